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
const LEAST_HEADWAY: f32 = 0.05;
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
        (self.walk.goal, self.walk.stalled) = (None, 0);
        self.walk.path.clear();
    }

    fn follow_path(&mut self, goal: Vec2, speed: f32) -> Progress {
        if self.me.body.presence != Presence::Solid {
            return Progress::NoWay;
        }
        if self.walk.goal != Some(goal) {
            (self.walk.goal, self.walk.since) = (Some(goal), self.step.tick());
            self.plan(goal);
        } else if self.walk.stalled >= REPLAN_AFTER {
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
        if !chasing && angle_between(self.me.guard.facing, angle).abs() > SET_OFF_ANGLE
            || self.open_door(heading)
        {
            return Progress::Going;
        }
        if distance < self.walk.nearest - LEAST_HEADWAY {
            (self.walk.nearest, self.walk.stalled) = (distance, 0);
        } else {
            self.walk.stalled += 1;
        }
        let ease = if is_last { (distance / (speed * BRAKING)).min(1.0) } else { 1.0 };
        (self.intent.heading, self.intent.speed) = (heading * ease, speed);
        self.intent.running = speed > self.step.tuning.investigate_speed.max(self.step.tuning.patrol_speed);
        Progress::Going
    }

    fn plan(&mut self, goal: Vec2) {
        let opens_doors = self.me.guard.traits().opens_doors;
        self.walk.path = self.step.place().find_path(self.me.body.pos, goal, opens_doors).unwrap_or_default();
        self.walk.path.reverse();
        (self.walk.nearest, self.walk.stalled) = (f32::MAX, 0);
    }

    fn cut_corner(&mut self) {
        let &[.., next, corner] = &self.walk.path[..] else { return };
        let (pos, place) = (self.me.body.pos, self.step.place());
        let solid = |cell| place.bars(cell, self.me.guard.traits().opens_doors);
        let distance = pos.distance(corner);
        if distance <= ARRIVED_WITHIN * 2.0
            || distance <= CORNER_CUT && disc_passes(pos, next, self.step.tuning.body_radius, solid)
        {
            self.walk.path.pop();
            self.walk.nearest = f32::MAX;
        }
    }

    /// Opens the shut door that he has come to, if there is one and he can.
    fn open_door(&mut self, heading: Vec2) -> bool {
        let (pos, traits) = (self.me.body.pos, self.me.guard.traits());
        if !traits.opens_doors || self.step.level.doors.is_empty() {
            return false;
        }
        // Both shoulders too, as he may come at it aslant.
        let shoulder = heading.perp() * self.step.tuning.body_radius * 0.9;
        let ahead =
            pos + heading * DOOR_REACH.min(pos.distance(self.walk.path[self.walk.path.len() - 1]) + 0.2);
        let cells = [ahead, ahead + shoulder, ahead - shoulder].map(cell_of);
        let Some(door) = cells.into_iter().find_map(|cell| self.step.stage.door_at(cell)) else {
            return false;
        };
        let was_shut = !self.step.house.door_open[door];
        // He locks up again what he had to unlock.
        if traits.tidies || was_shut && self.step.level.doors[door].key.is_some() {
            self.walk.door_behind = Some(door);
        }
        if was_shut {
            self.step.set_door(door, true);
            self.animation.start(Anim::Use, heading);
        }
        was_shut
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
