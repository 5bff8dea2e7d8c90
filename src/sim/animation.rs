//! Animation clips, and the one state machine that plays them for every character. No rule reads it.

use serde::Serialize;

use super::components::{Action, ActionKind};
use crate::geom::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Anim {
    Idle,
    Walk,
    Run,
    Use,
    Throw,
    Caught,
}

impl Anim {
    fn frames(self) -> u32 {
        match self {
            Self::Caught => 1,
            Self::Idle | Self::Use => 2,
            Self::Throw => 3,
            Self::Run => 4,
            Self::Walk => 6,
        }
    }

    /// The length of a clip that loops. The others last as long as their action.
    fn loop_ticks(self) -> u32 {
        self.frames() * if self == Self::Idle { 45 } else { 6 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    Left,
    Right,
    Up,
    Down,
}

impl Facing {
    /// By the dominant axis.
    pub fn of(vector: Vec2) -> Self {
        match (vector.x.abs() >= vector.y.abs(), vector.x < 0.0, vector.y < 0.0) {
            (true, true, _) => Self::Left,
            (true, false, _) => Self::Right,
            (false, _, true) => Self::Up,
            (false, _, false) => Self::Down,
        }
    }

    pub fn vector(self) -> Vec2 {
        match self {
            Self::Left => Vec2::NEG_X,
            Self::Right => Vec2::X,
            Self::Up => Vec2::NEG_Y,
            Self::Down => Vec2::Y,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Animation {
    pub anim: Anim,
    pub facing: Facing,
    /// The clip's length, and how long it has been shown, in ticks.
    length: u32,
    shown: u32,
    /// How long the facing has been shown.
    faced: u32,
}

impl Animation {
    pub fn facing(facing: Facing) -> Self {
        Self { anim: Anim::Idle, facing, length: Anim::Idle.loop_ticks(), shown: 0, faced: 0 }
    }

    /// Shows one more tick of the action while it lasts, or else of this looping clip.
    pub fn advance(&mut self, action: &Action, tick: u32, looping: Anim, toward: Vec2) {
        match action.current(tick) {
            Some(kind) if action.started_at == tick => {
                let anim = match kind {
                    ActionKind::Use => Anim::Use,
                    ActionKind::Throw => Anim::Throw,
                    ActionKind::Caught => Anim::Caught,
                };
                (self.anim, self.length, self.shown) = (anim, action.ticks, 0);
                self.face(action.toward);
            }
            Some(_) => {}
            None => {
                if self.anim != looping {
                    (self.anim, self.length, self.shown) = (looping, looping.loop_ticks(), 0);
                }
                self.face(toward);
            }
        }
        (self.shown, self.faced) = (self.shown + 1, self.faced + 1);
    }

    /// The facing is so new that another would be a flicker.
    pub fn has_just_turned(&self) -> bool {
        const TICKS: u32 = 8;
        self.faced < TICKS
    }

    /// Holds the first frame of standing, as when pressed against something.
    pub fn hold_idle_frame(&mut self) {
        if self.anim == Anim::Idle {
            self.shown = 1;
        }
    }

    /// Counted from 0.
    pub fn frame(&self) -> u32 {
        self.shown.saturating_sub(1) % self.length * self.anim.frames() / self.length
    }

    fn face(&mut self, toward: Vec2) {
        // On a diagonal either axis will do, and keeping the old one stops a flicker between them.
        const NEARLY_DOMINANT: f32 = 0.98;
        if self.facing.vector().dot(toward) < toward.abs().max_element() * NEARLY_DOMINANT {
            (self.facing, self.faced) = (Facing::of(toward), 0);
        }
    }
}
