//! Animation clips, and the one state machine that plays them for every character.

use serde::Serialize;

use crate::geom::Vec2;

/// In rising priority.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Anim {
    #[default]
    Idle,
    Walk,
    Run,
    Use,
    Throw,
    Caught,
}

struct Clip {
    frames: u32,
    ticks_a_frame: u32,
    /// It plays to its end, unless a higher one cuts in.
    one_shot: bool,
}

impl Anim {
    const fn clip(self) -> Clip {
        let (frames, ticks_a_frame, one_shot) = match self {
            Self::Idle => (2, 45, false),
            Self::Walk => (6, 6, false),
            Self::Run => (4, 6, false),
            Self::Use => (2, 7, true),
            Self::Throw => (3, 4, true),
            Self::Caught => (1, u32::MAX, true),
        };
        Clip { frames, ticks_a_frame, one_shot }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    Left,
    Right,
    Up,
    #[default]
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

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Animation {
    pub anim: Anim,
    pub facing: Facing,
    /// How many ticks the clip has been shown for.
    shown: u32,
    /// And how many the facing.
    faced: u32,
}

impl Animation {
    /// Starts a one-shot, unless a higher one is playing.
    pub fn start(&mut self, anim: Anim, toward: Vec2) {
        if !self.is_busy() || anim >= self.anim {
            (self.anim, self.shown) = (anim, 0);
            self.face(toward);
        }
    }

    /// A one-shot has ticks left to show.
    pub fn is_busy(&self) -> bool {
        let clip = self.anim.clip();
        clip.one_shot && self.shown < clip.frames * clip.ticks_a_frame
    }

    /// Shows one more tick of the one-shot, or else of this looping clip.
    pub fn advance(&mut self, looping: Anim, toward: Vec2) {
        if !self.is_busy() {
            if self.anim != looping {
                (self.anim, self.shown) = (looping, 0);
            }
            self.face(toward);
        }
        (self.shown, self.faced) = (self.shown + 1, self.faced + 1);
    }

    /// The facing is so new that another would be a flicker.
    pub fn has_just_turned(&self) -> bool {
        const TICKS: u32 = 8;
        self.faced < TICKS
    }

    /// Holds the first frame of standing, as when pressed against something.
    pub fn stand_stock_still(&mut self) {
        if self.anim == Anim::Idle {
            self.shown = 1;
        }
    }

    /// Counted from 0.
    pub fn frame(&self) -> u32 {
        let clip = self.anim.clip();
        self.shown.saturating_sub(1) / clip.ticks_a_frame % clip.frames
    }

    fn face(&mut self, toward: Vec2) {
        // On a diagonal either axis will do, and keeping the old one stops a flicker between them.
        const NEARLY_DOMINANT: f32 = 0.98;
        if self.facing.vector().dot(toward) < toward.abs().max_element() * NEARLY_DOMINANT {
            (self.facing, self.faced) = (Facing::of(toward), 0);
        }
    }
}
