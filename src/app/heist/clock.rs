//! Turns the time between frames into whole steps.

use crate::sim::TICK;

/// A longer frame is a stall, and the world does not jump to make up for it.
pub const MAX_FRAME_SECONDS: f32 = 0.15;
/// Rewinding starts at this many times real speed, and doubles every so often up to the last.
const FIRST_REWIND_SPEED: f32 = 2.0;
const REWIND_DOUBLING_SECONDS: f32 = 0.8;
const LAST_REWIND_SPEED: f32 = 120.0;

#[derive(Default)]
pub struct Clock {
    /// Ticks that have passed and are not yet stepped. Below 0 after a step taken early.
    owed: f32,
    rewinding_for: Option<f32>,
}

impl Clock {
    /// How many steps this much time brings. In a `hurry` the next is taken early and paid for later.
    pub fn forward(&mut self, seconds: f32, hurry: bool) -> u32 {
        if self.rewinding_for.take().is_some() {
            self.owed = 1.0;
        }
        self.owed += seconds / TICK;
        let steps = (self.owed as u32).max(u32::from(hurry && self.owed >= 0.0));
        self.owed -= steps as f32;
        steps
    }

    /// How many steps this much rewinding undoes.
    pub fn backward(&mut self, seconds: f32) -> u32 {
        let held = self.rewinding_for.unwrap_or_else(|| {
            self.owed = 1.0;
            0.0
        });
        self.rewinding_for = Some(held + seconds);
        self.owed += seconds * self.rewind_speed().unwrap_or_default() / TICK;
        let steps = self.owed as u32;
        self.owed -= steps as f32;
        steps
    }

    /// Time stands still, on the latest step.
    pub fn stop(&mut self) {
        *self = Self { owed: 1.0, rewinding_for: None };
    }

    pub fn rewind_speed(&self) -> Option<f32> {
        let doublings = self.rewinding_for? / REWIND_DOUBLING_SECONDS;
        Some((FIRST_REWIND_SPEED * doublings.exp2()).min(LAST_REWIND_SPEED))
    }

    /// Where to draw, from 0 at the step before to 1 at the latest.
    pub fn between(&self) -> f32 {
        let share = self.owed.clamp(0.0, 1.0);
        if self.rewinding_for.is_some() { 1.0 - share } else { share }
    }
}
