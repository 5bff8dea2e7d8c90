//! Following a path, through doors.

use super::actor::Actor;
use crate::geom::{Vec2, angle_between, angle_of, cell_of, disc_passes};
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
const DOOR_REACH: f32 = 0.55;
/// A door is shut from this far beyond its centre, and forgotten from this far.
const DOOR_BEHIND: (f32, f32) = (0.9, 2.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WalkStatus {
    Going,
    /// At the goal, or as near as can be.
    Arrived,
    NoWay,
}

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
        self.intent.running = speed > self.ctx.tuning.investigate_speed.max(self.ctx.tuning.patrol_speed);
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
        let opens_doors = self.me.guard.traits().opens_doors;
        let find = |opens_doors| self.ctx.query().find_path(self.me.body.pos, goal, opens_doors);
        // An animal that is shut out goes as far as the door.
        let path = find(opens_doors).or_else(|| if opens_doors { None } else { find(true) });
        self.path.corners = path.unwrap_or_default();
        self.path.corners.reverse();
        (self.path.nearest, self.path.stalled) = (f32::MAX, 0);
    }

    fn cut_corner(&mut self) {
        let &[.., next, corner] = &self.path.corners[..] else { return };
        let (pos, query) = (self.me.body.pos, self.ctx.query());
        let solid = |cell| query.blocks(cell, self.me.guard.traits().opens_doors);
        let distance = pos.distance(corner);
        if distance <= ARRIVED_WITHIN * 2.0
            || distance <= CORNER_CUT && disc_passes(pos, next, self.ctx.tuning.body_radius, solid)
        {
            self.path.corners.pop();
            self.path.nearest = f32::MAX;
        }
    }

    /// Opens the door ahead. A shut one stops the guard, at least for as long as that takes.
    fn meet_door(&mut self, heading: Vec2, to_corner: f32) -> Option<WalkStatus> {
        let (pos, traits) = (self.me.body.pos, self.me.guard.traits());
        // Both shoulders too, as the path may meet it aslant.
        let shoulder = heading.perp() * self.ctx.tuning.body_radius * 0.9;
        let ahead = pos + heading * DOOR_REACH.min(to_corner + self.ctx.tuning.body_radius * 0.9);
        let cells = [ahead, ahead + shoulder, ahead - shoulder].map(cell_of);
        let doors = cells.into_iter().filter_map(|cell| self.ctx.level_data.door_at(cell));
        let door = doors.min_by_key(|&door| self.ctx.query().is_on(door))?;
        let was_shut = !self.ctx.query().is_on(door);
        if !traits.opens_doors {
            return was_shut.then_some(WalkStatus::NoWay);
        }
        // The household locks up again what it had to unlock.
        if traits.tidies || was_shut && self.ctx.query().has_lock(door) {
            self.path.door_behind = Some(door);
        }
        if was_shut {
            self.ctx.set_active(door, true);
            self.start_using(heading);
        }
        was_shut.then_some(WalkStatus::Going)
    }

    pub(super) fn shut_door_behind(&mut self) {
        let Some(door) = self.path.door_behind else { return };
        let offset = self.me.body.pos - door.pos;
        let leaving = offset
            .dot(self.me.body.pos - self.path.corners.last().copied().unwrap_or(self.me.body.pos))
            <= 0.0;
        let distance = offset.length();
        if distance > DOOR_BEHIND.1 || distance > DOOR_BEHIND.0 && leaving && self.ctx.set_active(door, false)
        {
            self.path.door_behind = None;
        }
    }
}
