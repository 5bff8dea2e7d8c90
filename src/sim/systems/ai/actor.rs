//! A guard, with all that carrying out a task reads and changes.

use crate::geom::{Vec2, angle_of, turn_toward};
use crate::sim::brain::{GuardMut, Stimulus};
use crate::sim::components::{Action, ActionKind, Intent};
use crate::sim::context::StepContext;
use crate::sim::path::PathFollower;
use crate::sim::{TICK, ticks};

pub struct Actor<'a, 'c> {
    pub me: GuardMut<'a>,
    pub intent: &'a mut Intent,
    pub path: &'a mut PathFollower,
    pub action: &'a mut Action,
    pub ctx: &'a mut StepContext<'c>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WalkStatus {
    Going,
    /// At the goal, or as near as can be.
    Arrived,
    NoWay,
}

impl Actor<'_, '_> {
    pub fn end_task(&mut self, succeeded: bool) {
        self.me.react(Stimulus::TaskEnded { succeeded }, self.ctx);
    }

    pub fn should_give_up(&self, since: u32) -> bool {
        self.ctx.tick() - since > ticks(self.ctx.tuning.give_up_seconds)
    }

    pub fn start_using(&mut self, toward: Vec2) {
        self.action.start(ActionKind::Use, toward, self.ctx.tick(), self.ctx.tuning);
    }

    pub fn look_at(&mut self, point: Vec2) {
        if point != self.me.body.pos {
            self.turn_to(angle_of(point - self.me.body.pos));
        }
    }

    pub fn turn_to(&mut self, angle: f32) {
        let (hasty, tuning) = (self.me.brain.is_chasing() || self.me.senses.watching_glow, self.ctx.tuning);
        let factor = if hasty { tuning.hasty_turn_factor } else { 1.0 };
        self.me.guard.facing = turn_toward(self.me.guard.facing, angle, tuning.turn_speed * factor * TICK);
    }

    /// From 0 up to 1. `purpose` tells apart the numbers that one guard draws on one tick.
    pub fn random(&self, purpose: u32) -> f32 {
        self.ctx.random([self.me.guard.id.0, purpose])
    }
}
