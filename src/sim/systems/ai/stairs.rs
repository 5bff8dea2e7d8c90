//! A guard's way from one floor to another.

use super::actor::{Actor, WalkStatus};
use crate::geom::Vec2;
use crate::sim::components::Presence;
use crate::sim::{Event, Object};

/// A guard takes the stairs from this near.
const STAIRS_REACH: f32 = 0.7;

impl Actor<'_, '_> {
    pub(super) fn walk_between_floors(&mut self, goal: Vec2, speed: f32) -> WalkStatus {
        match self.ctx.level_data.first_flight(self.me.body.pos, goal) {
            Some(stairs) if self.climb(stairs, speed) == WalkStatus::NoWay => WalkStatus::NoWay,
            Some(_) => WalkStatus::Going,
            None => self.walk_to(goal, speed),
        }
    }

    /// The guard has arrived once at their other end.
    pub(super) fn climb(&mut self, from: Object, speed: f32) -> WalkStatus {
        let is_near = self.ctx.query().has_clear_line(self.me.body.pos, STAIRS_REACH, from.pos);
        let Some(to) = self.ctx.level_data.stairs_from(from).filter(|_| is_near) else {
            return if self.walk_to(from.pos, speed) == WalkStatus::Going {
                WalkStatus::Going
            } else {
                WalkStatus::NoWay
            };
        };
        self.stop_walking();
        self.me.body.put_at(to.pos, Presence::Emerging);
        self.ctx.crowd.agents[self.me.body.slot].pos = to.pos;
        self.ctx.emit(Event::Climbed { from, to, guard: Some(self.me.guard.id) });
        WalkStatus::Arrived
    }
}
