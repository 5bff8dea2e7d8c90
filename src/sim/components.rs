//! The components of the burglar, the boomerang and the household. Brains, paths and animations have files of their own.

use serde::Serialize;

use super::event::Cause;
use super::exposure::Exposure;
use super::flight::Leg;
use super::objects::Object;
use super::roles::{Duty, Traits};
use super::time::ticks;
use crate::geom::Vec2;
use crate::level::{ObjectId, Role};
use crate::tuning::Tuning;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Body {
    pub pos: Vec2,
    /// Where it was a step ago.
    pub prev_pos: Vec2,
    /// Its index in the crowd.
    pub slot: usize,
    pub presence: Presence,
    /// The share of a stride covered since the last footstep.
    pub stride: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Presence {
    Solid,
    /// In a wardrobe or a bed: it neither moves nor blocks.
    Away,
    /// It becomes solid at the nearest free spot.
    Emerging,
}

impl Body {
    pub fn new(pos: Vec2, slot: usize) -> Self {
        Self { pos, prev_pos: pos, slot, presence: Presence::Emerging, stride: 0.0 }
    }

    pub fn put_at(&mut self, pos: Vec2, presence: Presence) {
        (self.pos, self.prev_pos, self.presence) = (pos, pos, presence);
    }

    /// Whether it covered ground in the last step, as against pressing on a wall.
    pub fn really_moved(&self) -> bool {
        const MIN_DISTANCE: f32 = 1.5e-3;
        self.pos.distance_squared(self.prev_pos) > MIN_DISTANCE * MIN_DISTANCE
    }
}

/// The sum of all forces on a body.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Velocity {
    pub now: Vec2,
    /// What it was in this step before collisions.
    pub attempted: Vec2,
    pub cap: f32,
}

/// How a body would like to move.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Intent {
    /// No longer than 1.
    pub heading: Vec2,
    pub speed: f32,
    pub running: bool,
}

/// The latest thing that a character did that takes time. The animation follows it, never the other way round.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Action {
    pub kind: ActionKind,
    pub toward: Vec2,
    pub started_at: u32,
    /// How long it lasts.
    pub ticks: u32,
}

/// In rising priority.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize)]
pub enum ActionKind {
    #[default]
    Use,
    Throw,
    Caught,
}

impl Action {
    /// Does nothing while one of higher priority lasts.
    pub fn start(&mut self, kind: ActionKind, toward: Vec2, tick: u32, tuning: &Tuning) {
        if self.current(tick).is_none_or(|current| kind >= current) {
            let ticks = match kind {
                ActionKind::Use => ticks(tuning.use_seconds),
                ActionKind::Throw => ticks(tuning.throw_seconds),
                ActionKind::Caught => u32::MAX,
            };
            *self = Self { kind, toward, started_at: tick, ticks };
        }
    }

    pub fn current(&self, tick: u32) -> Option<ActionKind> {
        (tick - self.started_at < self.ticks).then_some(self.kind)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Burglar {
    pub exposure: Exposure,
    pub hiding_in: Option<Object>,
    /// Carries something too heavy to run with.
    pub burdened: bool,
    /// So that letting go of the run key just before each footstep is no way to be quick and quiet.
    pub ran_this_stride: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Boomerang {
    pub phase: Phase,
    pub pos: Vec2,
    pub prev_pos: Vec2,
    /// Degrees.
    pub spin: f32,
    /// It is in hand inside a hiding place, and gives no light.
    pub stowed: bool,
    /// The latest throw.
    pub flight: Flight,
    /// A click made in flight, and its tick.
    pub buffered_click: Option<(Vec2, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Held,
    Flying,
    Returning,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Flight {
    /// Which throw this is, from 1.
    pub number: u32,
    pub from: Vec2,
    pub thrown_at: u32,
    pub leg: Leg,
    /// While it is on a hook, the tick on which it lets go.
    pub hooked_until: Option<u32>,
    pub hover_ticks: u32,
    /// What is left of the rebound from a wall.
    pub rebound: Vec2,
    pub crossed_wall: bool,
    pub carrying: Option<Object>,
    /// A switch trips once a throw, or the way home would undo the way out.
    pub tripped: Vec<ObjectId>,
    /// The tick on which it came home.
    pub caught_at: Option<u32>,
}

impl Boomerang {
    /// The hook that it is lodged on.
    pub fn hook(&self) -> Option<Object> {
        self.flight.hooked_until.and(self.flight.leg.meets)
    }

    pub fn held_at(pos: Vec2) -> Self {
        let flight = Flight::default();
        Self {
            phase: Phase::Held,
            pos,
            prev_pos: pos,
            spin: 0.0,
            stowed: false,
            flight,
            buffered_click: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Guard {
    /// Into the level's guards.
    pub index: usize,
    pub id: ObjectId,
    pub role: Role,
    pub duty: Duty,
    /// The direction of the cone, in degrees.
    pub facing: f32,
    /// Ticks since the guard last moved.
    pub still_for: u32,
    pub lantern: Option<Lantern>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Lantern {
    /// It cannot be snuffed before this tick.
    Lit { shielded_until: u32 },
    /// It takes this many more ticks of standing still to relight.
    Out { ticks_left: u32 },
}

impl Lantern {
    pub const LIT: Self = Self::Lit { shielded_until: 0 };

    pub fn is_shielded(self, tick: u32) -> bool {
        matches!(self, Self::Lit { shielded_until } if tick < shielded_until)
    }

    pub fn is_lit(self) -> bool {
        matches!(self, Self::Lit { .. })
    }
}

impl Guard {
    pub fn traits(&self) -> &'static Traits {
        Traits::of(self.role)
    }
}

/// What a guard's senses keep from one step to the next.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Senses {
    /// From 0 to 1, where a chase begins.
    pub suspicion: f32,
    pub sees_burglar: bool,
    /// The burglar has stayed in sight since the guard saw the boomerang come home.
    pub saw_catch: bool,
    pub last_saw_at: u32,
    /// The guard's eyes follow the flying glow.
    pub watching_glow: bool,
    /// Ticks for which the glow has been on a sleeper's face.
    pub stirring: u32,
    /// The tick of the freshest scent followed so far.
    pub scent_followed: u32,
    /// What last gave the burglar away.
    pub cause: Option<Cause>,
    /// Where the glow falls that the guard could notice now.
    pub spill: Option<Vec2>,
    /// From 0 to 1, where the glow has the guard's eyes.
    pub attention: f32,
    /// When attention was first full, until it is gone.
    pub attentive_since: Option<u32>,
    /// The tick on which a dazzled guard sees again.
    pub dazzled_until: Option<u32>,
}

impl Senses {
    pub fn shields_eyes(&self, tick: u32, tuning: &Tuning) -> bool {
        self.dazzled_until.is_some_and(|until| tick < until + ticks(tuning.dazzle_shield_seconds))
    }

    pub fn is_dazzled(&self, tick: u32) -> bool {
        self.dazzled_until.is_some_and(|until| tick < until)
    }
}
