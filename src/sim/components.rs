//! The components of the burglar, the boomerang and the household. A guard's mind has a file of its own.

use hecs::{Bundle, Query};
use serde::Serialize;

use super::clips::{Animation, Facing};
use super::mind::Brain;
use super::path::Walk;
use super::state::Item;
use super::{LevelData, Traits};
use crate::geom::{Vec2, direction};
use crate::level::{ObjectId, Role};

/// The burglar's place in the crowd. Each guard's is one more than his index in the level.
pub const BURGLAR_SLOT: usize = 0;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Body {
    pub pos: Vec2,
    /// Where it was a step ago.
    pub prev_pos: Vec2,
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
    fn new(pos: Vec2, slot: usize) -> Self {
        Self { pos, prev_pos: pos, slot, presence: Presence::Emerging, stride: 0.0 }
    }

    pub fn put_at(&mut self, pos: Vec2, presence: Presence) {
        (self.pos, self.prev_pos, self.presence) = (pos, pos, presence);
    }

    /// Whether it covered ground in the last step, as against pressing on a wall.
    pub fn really_moved(&self) -> bool {
        const LEAST: f32 = 1.5e-3;
        self.pos.distance_squared(self.prev_pos) > LEAST * LEAST
    }
}

/// The sum of all forces on a body.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Velocity {
    pub now: Vec2,
    /// What it was in this step before walls and bodies took their share.
    pub attempted: Vec2,
    pub cap: f32,
}

/// What a body would like to do.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Intent {
    /// No longer than 1.
    pub heading: Vec2,
    pub speed: f32,
    pub running: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Burglar {
    pub exposure: Exposure,
    /// The wardrobe that he is in.
    pub wardrobe: Option<usize>,
    /// He carries something too heavy to run with.
    pub burdened: bool,
    /// So that letting go of the run key just before each footfall is no way to be quick and quiet.
    pub ran_this_stride: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Exposure {
    #[default]
    Hidden,
    /// Lit by his own glow alone.
    Glow,
    HouseLight,
}

#[derive(Clone, Debug, Serialize)]
pub struct Boomerang {
    pub phase: Phase,
    pub pos: Vec2,
    pub prev_pos: Vec2,
    /// Degrees.
    pub spin: f32,
    /// The latest throw.
    pub flight: Flight,
    /// A click made in flight, and its tick.
    pub click: Option<(Vec2, u32)>,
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
    pub target: Vec2,
    pub angle: f32,
    /// Ticks spent hovering.
    pub hovered: u32,
    /// What is left of the rebound from a wall.
    pub rebound: Vec2,
    pub crossed_wall: bool,
    pub carrying: Option<Item>,
    /// A switch trips once a throw, or the way home would undo the way out.
    pub tripped: Vec<usize>,
}

impl Boomerang {
    pub fn held_at(pos: Vec2) -> Self {
        Self { phase: Phase::Held, pos, prev_pos: pos, spin: 0.0, flight: Flight::default(), click: None }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Guard {
    /// Into the level's guards.
    pub index: usize,
    pub id: ObjectId,
    pub role: Role,
    /// Where he looks, in degrees.
    pub facing: f32,
    /// Ticks since he last moved.
    pub still_for: u32,
}

impl Guard {
    pub fn traits(&self) -> &'static Traits {
        Traits::of(self.role)
    }
}

#[derive(Bundle, Clone, Debug, Serialize)]
pub struct BurglarParts {
    pub body: Body,
    pub velocity: Velocity,
    pub intent: Intent,
    pub animation: Animation,
    pub burglar: Burglar,
}

impl BurglarParts {
    pub fn new(level_data: &LevelData) -> Self {
        Self {
            body: Body::new(level_data.level.start, BURGLAR_SLOT),
            velocity: Velocity { cap: level_data.tuning.burglar_speed_cap(), ..Velocity::default() },
            intent: Intent::default(),
            animation: Animation::default(),
            burglar: Burglar::default(),
        }
    }
}

#[derive(Bundle, Clone, Debug, Serialize)]
pub struct GuardParts {
    pub body: Body,
    pub velocity: Velocity,
    pub intent: Intent,
    pub animation: Animation,
    pub guard: Guard,
    pub mind: Brain,
    pub walk: Walk,
}

impl GuardParts {
    pub fn new(level_data: &LevelData, index: usize) -> Self {
        let placed = &level_data.level.guards[index];
        let facing = placed.facing.rem_euclid(360.0);
        let mut animation = Animation::default();
        animation.facing = Facing::of(direction(facing));
        Self {
            body: Body::new(placed.pos, index + 1),
            velocity: Velocity { cap: level_data.tuning.guard_speed_cap(), ..Velocity::default() },
            intent: Intent::default(),
            animation,
            guard: Guard { index, id: placed.id, role: placed.role, facing, still_for: 0 },
            mind: Brain::new(&level_data.level, placed),
            walk: Walk::default(),
        }
    }
}

/// One of the household, as the systems borrow him.
#[derive(Query)]
pub struct Member<'a> {
    pub body: &'a mut Body,
    pub guard: &'a mut Guard,
    pub mind: &'a mut Brain,
}
