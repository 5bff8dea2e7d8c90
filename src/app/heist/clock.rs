//! A fixed timestep: turns the time between frames into whole steps.

use crate::sim::TICK;

/// A longer frame is a stall, and the world does not jump to make up for it.
pub const MAX_FRAME_SECONDS: f32 = 0.15;
/// Rewinding starts at this many times real speed, and doubles every so often up to the maximum.
const MIN_REWIND_SPEED: f32 = 1.0;
const REWIND_DOUBLING_SECONDS: f32 = 1.5;
const MAX_REWIND_SPEED: f32 = 120.0;

/// How far game time moves in a frame.
#[derive(Clone, Copy, Default)]
pub enum TimeStep {
    Seconds(f32),
    SingleTick,
    #[default]
    Frozen,
}

#[derive(Default)]
pub struct StepClock {
    /// Ticks that have passed and are not yet stepped. Below 0 after a step taken early.
    accumulator: f32,
    rewinding_for: Option<f32>,
}

impl StepClock {
    /// How many steps this much time brings. With `step_early` the next is taken now and paid for later.
    pub fn forward(&mut self, seconds: f32, step_early: bool) -> u32 {
        if self.rewinding_for.take().is_some() {
            self.accumulator = 1.0;
        }
        self.accumulator += seconds / TICK;
        let steps = (self.accumulator as u32).max(u32::from(step_early && self.accumulator >= 0.0));
        self.accumulator -= steps as f32;
        steps
    }

    /// How many steps this much rewinding undoes, or redoes.
    pub fn wind(&mut self, seconds: f32) -> u32 {
        let held = self.rewinding_for.unwrap_or_else(|| {
            self.accumulator = 1.0;
            0.0
        });
        self.rewinding_for = Some(held + seconds);
        self.accumulator += seconds * self.rewind_speed().unwrap_or_default() / TICK;
        let steps = self.accumulator as u32;
        self.accumulator -= steps as f32;
        steps
    }

    /// Stops time on the latest step.
    pub fn stop(&mut self) {
        *self = Self { accumulator: 1.0, rewinding_for: None };
    }

    pub fn rewind_speed(&self) -> Option<f32> {
        let doublings = self.rewinding_for? / REWIND_DOUBLING_SECONDS;
        Some((MIN_REWIND_SPEED * doublings.exp2()).min(MAX_REWIND_SPEED))
    }

    /// Where to draw, from 0 at the step before to 1 at the latest.
    pub fn interpolation(&self) -> f32 {
        let fraction = self.accumulator.clamp(0.0, 1.0);
        if self.rewinding_for.is_some() { 1.0 - fraction } else { fraction }
    }
}
