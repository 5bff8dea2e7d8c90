//! Following a path.

use super::actor::{Actor, WalkStatus};
use crate::geom::{Vec2, angle_between, angle_of, cell_of, disc_passes};
use crate::sim::Doors;
use crate::sim::components::Presence;

const ARRIVED_WITHIN: f32 = 0.06;
/// A guard whom others keep from the goal for this many ticks makes do with being this near.
const CROWDED_OUT: (u32, f32) = (30, 1.0);
/// After this many ticks without progress the path is planned again.
const REPLAN_AFTER: u32 = 45;
const MIN_PROGRESS: f32 = 0.05;
/// In ticks. Out of a long jam a guard pushes on for some way, and out of a short one hardly at all.
const MAX_HELD_UP: u32 = 240;
const HELD_UP_RELIEF: u32 = 8;
/// This near a corner the next one is taken as soon as it is in line, which rounds it.
const CORNER_CUT: f32 = 0.8;
/// The braking distance for each unit of speed, so as not to overshoot.
const BRAKING: f32 = 0.1;

impl Actor<'_, '_> {
    pub(super) fn walk_to(&mut self, goal: Vec2, speed: f32) -> WalkStatus {
        let progress = self.follow_path(goal, speed);
        if progress != WalkStatus::Going {
            self.stop_walking();
        }
        // A chaser faces the burglar, whichever way the path goes.
        if self.me.senses.sees_burglar && self.me.brain.is_chasing() {
            self.look_at(goal);
        }
        progress
    }

    pub(super) fn stop_walking(&mut self) {
        (self.path.goal, self.path.stalled, self.path.held_up) = (None, 0, 0);
        self.path.corners.clear();
    }

    fn follow_path(&mut self, goal: Vec2, speed: f32) -> WalkStatus {
        if self.me.body.presence != Presence::Solid {
            return WalkStatus::NoWay;
        }
        // A moving goal that is still round a corner keeps its path while it keeps its cell.
        let same_cell = self.path.corners.len() > 1 && self.path.goal.map(cell_of) == Some(cell_of(goal));
        if self.path.goal != Some(goal) && !same_cell {
            (self.path.goal, self.path.since) = (Some(goal), self.ctx.tick());
            self.plan(goal);
        } else if self.path.stalled >= REPLAN_AFTER {
            // Or the guard might try the same way round someone again and again.
            self.path.held_up = MAX_HELD_UP;
            self.plan(goal);
        }
        self.cut_corner();
        let Some(&corner) = self.path.corners.last() else { return WalkStatus::NoWay };
        let offset = corner - self.me.body.pos;
        let distance = offset.length();
        let is_last = self.path.corners.len() == 1;
        let crowded_out = self.path.stalled >= CROWDED_OUT.0 && distance <= CROWDED_OUT.1;
        if is_last && (distance <= ARRIVED_WITHIN || crowded_out) {
            return WalkStatus::Arrived;
        }

        let chasing = self.me.brain.is_chasing();
        let (heading, angle) = (offset.normalize_or_zero(), angle_of(offset));
        if !(chasing && self.me.senses.sees_burglar) {
            self.turn_to(angle);
        }
        if !chasing && angle_between(self.me.guard.facing, angle).abs() > self.ctx.tuning.set_off_degrees {
            return WalkStatus::Going;
        }
        if let Some(progress) = self.meet_door(heading, distance) {
            return progress;
        }
        self.track_progress(distance);
        let lunging = chasing && self.me.senses.sees_burglar && cell_of(corner) == cell_of(goal);
        let ease = if is_last && !lunging { (distance / (speed * BRAKING)).min(1.0) } else { 1.0 };
        (self.intent.heading, self.intent.speed) = (heading * ease, speed);
        self.intent.running = speed > self.ctx.tuning.guard_walk_cap();
        WalkStatus::Going
    }

    fn track_progress(&mut self, distance: f32) {
        let path = &mut *self.path;
        if distance >= path.nearest - MIN_PROGRESS {
            (path.stalled, path.held_up) = (path.stalled + 1, (path.held_up + 1).min(MAX_HELD_UP));
            return;
        }
        // The first measure of a new leg is no progress.
        if path.nearest != f32::MAX {
            path.held_up = path.held_up.saturating_sub(HELD_UP_RELIEF);
        }
        (path.nearest, path.stalled) = (distance, 0);
    }

    fn plan(&mut self, goal: Vec2) {
        let find = |doors| self.ctx.query().find_path(self.me.body.pos, goal, doors);
        // One who is shut out goes as far as the door.
        let path = find(self.me.guard.traits().doors()).or_else(|| find(Doors::All));
        self.path.corners = path.unwrap_or_default();
        self.path.corners.reverse();
        (self.path.nearest, self.path.stalled) = (f32::MAX, 0);
    }

    fn cut_corner(&mut self) {
        let &[.., next, corner] = &self.path.corners[..] else { return };
        let (pos, query) = (self.me.body.pos, self.ctx.query());
        let solid = |cell| query.blocks(cell, self.me.guard.traits().doors());
        let distance = pos.distance(corner);
        if distance <= ARRIVED_WITHIN * 2.0
            || distance <= CORNER_CUT && disc_passes(pos, next, self.ctx.tuning.body_radius, solid)
        {
            self.path.corners.pop();
            self.path.nearest = f32::MAX;
        }
    }
}
