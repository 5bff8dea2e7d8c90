//! Following a path, through doors.

use super::Actor;
use crate::geom::{Vec2, angle_between, angle_of, cell_of, centre_of, disc_passes};
use crate::sim::Anim;
use crate::sim::components::Presence;

const ARRIVED_WITHIN: f32 = 0.06;
/// Kept from his goal by others for this many ticks, he makes do with being this near.
const CROWDED_OUT: (u32, f32) = (30, 1.0);
/// After this many ticks without headway he plans again from where he has been pushed to.
const REPLAN_AFTER: u32 = 45;
const MIN_HEADWAY: f32 = 0.05;
/// In ticks. Out of a long jam he pushes on for some way, and out of a short one hardly at all.
const MAX_HELD_UP: u32 = 240;
const RELIEF_OF_HEADWAY: u32 = 8;
/// This near a corner he takes the next one as soon as he can, which rounds it.
const CORNER_CUT: f32 = 0.8;
/// He eases off over this distance for each unit of speed, so as not to overshoot.
const BRAKING: f32 = 0.1;
/// He turns on the spot until he faces his way within this many degrees.
const SET_OFF_ANGLE: f32 = 50.0;
const DOOR_REACH: f32 = 0.55;
/// He shuts a door once he is this far beyond its centre, and forgets it if he is this far.
const DOOR_BEHIND: (f32, f32) = (0.9, 2.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Going,
    /// At the goal, or as near as he can get.
    Arrived,
    NoWay,
}

impl Actor<'_, '_> {
    pub(super) fn walk_to(&mut self, goal: Vec2, speed: f32) -> Progress {
        let progress = self.follow_path(goal, speed);
        if progress != Progress::Going {
            self.stop_walking();
        }
        // A chaser keeps his eyes on the burglar, whichever way his feet must go.
        if self.me.mind.sees && self.me.mind.is_chasing() {
            self.look_at(goal);
        }
        progress
    }

    pub(super) fn stop_walking(&mut self) {
        (self.walk.goal, self.walk.stalled, self.walk.held_up) = (None, 0, 0);
        self.walk.path.clear();
    }

    fn follow_path(&mut self, goal: Vec2, speed: f32) -> Progress {
        if self.me.body.presence != Presence::Solid {
            return Progress::NoWay;
        }
        // A moving goal that is still round a corner keeps its path while it keeps its cell.
        let same_cell = self.walk.path.len() > 1 && self.walk.goal.map(cell_of) == Some(cell_of(goal));
        if self.walk.goal != Some(goal) && !same_cell {
            (self.walk.goal, self.walk.since) = (Some(goal), self.step.tick());
            self.plan(goal);
        } else if self.walk.stalled >= REPLAN_AFTER {
            // Or he might try the same way round someone again and again.
            self.walk.held_up = MAX_HELD_UP;
            self.plan(goal);
        }
        self.cut_corner();
        let Some(&corner) = self.walk.path.last() else { return Progress::NoWay };
        let offset = corner - self.me.body.pos;
        let distance = offset.length();
        let is_last = self.walk.path.len() == 1;
        let crowded_out = self.walk.stalled >= CROWDED_OUT.0 && distance <= CROWDED_OUT.1;
        if is_last && (distance <= ARRIVED_WITHIN || crowded_out) {
            return Progress::Arrived;
        }

        let chasing = self.me.mind.is_chasing();
        let (heading, angle) = (offset.normalize_or_zero(), angle_of(offset));
        if !(chasing && self.me.mind.sees) {
            self.turn_to(angle);
        }
        if !chasing && angle_between(self.me.guard.facing, angle).abs() > SET_OFF_ANGLE {
            return Progress::Going;
        }
        if let Some(progress) = self.meet_door(heading, distance) {
            return progress;
        }
        self.note_headway(distance);
        let lunging = chasing && self.me.mind.sees && cell_of(corner) == cell_of(goal);
        let ease = if is_last && !lunging { (distance / (speed * BRAKING)).min(1.0) } else { 1.0 };
        (self.intent.heading, self.intent.speed) = (heading * ease, speed);
        self.intent.running = speed > self.step.tuning.investigate_speed.max(self.step.tuning.patrol_speed);
        Progress::Going
    }

    fn note_headway(&mut self, distance: f32) {
        let walk = &mut *self.walk;
        if distance >= walk.nearest - MIN_HEADWAY {
            (walk.stalled, walk.held_up) = (walk.stalled + 1, (walk.held_up + 1).min(MAX_HELD_UP));
            return;
        }
        // The first measure of a new leg is no headway.
        if walk.nearest != f32::MAX {
            walk.held_up = walk.held_up.saturating_sub(RELIEF_OF_HEADWAY);
        }
        (walk.nearest, walk.stalled) = (distance, 0);
    }

    fn plan(&mut self, goal: Vec2) {
        let opens_doors = self.me.guard.traits().opens_doors;
        let find = |opens_doors| self.step.query().find_path(self.me.body.pos, goal, opens_doors);
        // An animal that is shut out goes as far as the door.
        let path = find(opens_doors).or_else(|| if opens_doors { None } else { find(true) });
        self.walk.path = path.unwrap_or_default();
        self.walk.path.reverse();
        (self.walk.nearest, self.walk.stalled) = (f32::MAX, 0);
    }

    fn cut_corner(&mut self) {
        let &[.., next, corner] = &self.walk.path[..] else { return };
        let (pos, query) = (self.me.body.pos, self.step.query());
        let solid = |cell| query.bars(cell, self.me.guard.traits().opens_doors);
        let distance = pos.distance(corner);
        if distance <= ARRIVED_WITHIN * 2.0
            || distance <= CORNER_CUT && disc_passes(pos, next, self.step.tuning.body_radius, solid)
        {
            self.walk.path.pop();
            self.walk.nearest = f32::MAX;
        }
    }

    /// Deals with the door that he has come to. A shut one stops him, at least while he opens it.
    fn meet_door(&mut self, heading: Vec2, to_corner: f32) -> Option<Progress> {
        let (pos, traits) = (self.me.body.pos, self.me.guard.traits());
        // Both shoulders too, as he may come at it aslant.
        let shoulder = heading.perp() * self.step.tuning.body_radius * 0.9;
        let ahead = pos + heading * DOOR_REACH.min(to_corner + self.step.tuning.body_radius * 0.9);
        let cells = [ahead, ahead + shoulder, ahead - shoulder].map(cell_of);
        let doors = cells.into_iter().filter_map(|cell| self.step.level_data.door_at(cell));
        let door = doors.min_by_key(|&door| self.step.state.door_open[door])?;
        let was_shut = !self.step.state.door_open[door];
        if !traits.opens_doors {
            return was_shut.then_some(Progress::NoWay);
        }
        // He locks up again what he had to unlock.
        if traits.tidies || was_shut && self.step.level.doors[door].key.is_some() {
            self.walk.door_behind = Some(door);
        }
        if was_shut {
            self.step.set_door(door, true);
            self.animation.start(Anim::Use, heading);
        }
        was_shut.then_some(Progress::Going)
    }

    pub(super) fn shut_door_behind(&mut self) {
        let Some(door) = self.walk.door_behind else { return };
        let offset = self.me.body.pos - centre_of(self.step.level.doors[door].cell);
        let leaving =
            offset.dot(self.me.body.pos - self.walk.path.last().copied().unwrap_or(self.me.body.pos)) <= 0.0;
        let distance = offset.length();
        if distance > DOOR_BEHIND.1 || distance > DOOR_BEHIND.0 && leaving && self.step.set_door(door, false)
        {
            self.walk.door_behind = None;
        }
    }
}
