//! A guard's everyday round: a post, a patrol or wandering.

use super::actor::{Actor, WalkStatus};
use crate::geom::{Vec2, cell_of, direction, disc_fits, disc_passes};
use crate::level::{self, Route};
use crate::sim::components::Presence;
use crate::sim::{Alert, Duty, TICKS_PER_SECOND, ticks};

/// A sleeper climbs into a bed from this near.
const BEDSIDE: f32 = 2.0;
/// The wait after an unreachable point, rather than plan anew on every step.
const NO_WAY_SECONDS: f32 = 1.0;

impl Actor<'_, '_> {
    pub(super) fn do_duty(&mut self) {
        let level = self.ctx.level;
        let placed = &level.guards[self.me.guard.index];
        let traits = self.me.guard.traits();
        let waiting = self.ctx.tick() < self.me.brain.duty.wait_until;
        match self.me.guard.duty {
            Duty::Post => self.keep_post(placed),
            _ if waiting => {
                self.me.brain.asleep = traits.sleeps && self.is_drowsy();
                if let Some(angle) = self.me.brain.duty.facing {
                    self.turn_to(angle);
                }
            }
            Duty::Patrol(route) => self.patrol(&level.routes[route]),
            Duty::Wander => self.wander(placed.pos),
        }
    }

    /// The household keeps to its floor, so stairs serve only one whom a chase has led off it.
    fn walk_on_duty(&mut self, goal: Vec2) -> WalkStatus {
        let (placed, level_data) = (&self.ctx.level.guards[self.me.guard.index], self.ctx.level_data);
        let speed = placed.speed.unwrap_or(self.ctx.tuning.patrol_speed);
        match level_data.region_near(self.me.body.pos) == level_data.region_near(placed.pos) {
            true => self.walk_to(goal, speed),
            false => self.walk_between_floors(goal, speed),
        }
    }

    fn is_drowsy(&self) -> bool {
        self.me.brain.alert == Alert::Calm
    }

    fn patrol(&mut self, route: &Route) {
        self.me.brain.asleep = false;
        let count = route.points.len();
        let legs = if route.looped { count } else { (count * 2 - 2).max(1) };
        let leg = self.me.brain.duty.leg % legs;
        let point = route.points[if leg < count { leg } else { legs - leg }];
        let (wait, facing) = match self.walk_on_duty(point) {
            WalkStatus::Going => return,
            WalkStatus::Arrived => self
                .ctx
                .query()
                .stop_at(point)
                .map_or((route.wait, None), |(_, stop)| (stop.wait, stop.facing)),
            WalkStatus::NoWay => (route.wait.max(NO_WAY_SECONDS), None),
        };
        self.me.brain.duty.facing = facing;
        (self.me.brain.duty.leg, self.me.brain.duty.wait_until) = ((leg + 1) % legs, self.ctx.after(wait));
    }

    fn keep_post(&mut self, placed: &level::Guard) {
        let pos = self.me.body.pos;
        let settled =
            self.me.brain.duty.settled.is_some_and(|spot| spot.distance(pos) <= self.ctx.tuning.post_slack);
        if !settled {
            self.me.brain.asleep = false;
            let arrived = self.walk_on_duty(placed.pos) != WalkStatus::Going;
            self.me.brain.duty.settled = arrived.then_some(pos);
            return;
        }
        self.turn_to(self.ctx.level_data.post_facing(self.me.guard.index, self.ctx.tick()));
        if self.me.guard.traits().sleeps && !self.me.brain.asleep && self.is_drowsy() {
            self.me.brain.asleep = true;
            if self.ctx.query().stops_walkers(cell_of(placed.pos)) && pos.distance(placed.pos) <= BEDSIDE {
                self.me.body.put_at(placed.pos, Presence::Away);
                self.me.brain.duty.settled = Some(placed.pos);
            }
        }
    }

    fn wander(&mut self, post: Vec2) {
        self.me.brain.asleep = false;
        let Some(goal) = self.me.brain.duty.stroll.or_else(|| self.pick_stroll(post)) else { return };
        self.me.brain.duty.stroll = Some(goal);
        let blocked = self.path.stalled > TICKS_PER_SECOND / 2;
        if blocked || self.walk_on_duty(goal) != WalkStatus::Going {
            self.stop_walking();
            self.me.brain.duty.stroll = None;
            let tuning = self.ctx.tuning;
            let pause =
                self.random_between(tuning.stroll_pause_min_seconds, tuning.stroll_pause_max_seconds, 0);
            self.me.brain.duty.wait_until = self.ctx.after(pause);
        }
    }

    /// One try at a place in a straight line. Where it fails, the next step tries another.
    fn pick_stroll(&self, post: Vec2) -> Option<Vec2> {
        let (pos, tuning, query) = (self.me.body.pos, self.ctx.tuning, self.ctx.query());
        let patience = ticks(tuning.stroll_pause_max_seconds + tuning.stroll_retry_seconds);
        let is_stuck = tuning.stroll_retry_seconds > 0.0
            && self.me.guard.still_for > patience
            && pos.distance(post) > tuning.post_slack;
        if is_stuck || pos.distance(post) > tuning.wander_radius + 1.0 {
            return Some(post);
        }
        let goal = pos
            + direction(self.random(1) * 360.0)
                * self.random_between(tuning.stroll_min, tuning.stroll_max, 2);
        let solid = |cell| query.stops_walkers(cell);
        let fits =
            disc_fits(goal, tuning.body_radius, solid) && disc_passes(pos, goal, tuning.body_radius, solid);
        (fits && goal.distance(post) <= tuning.wander_radius).then_some(goal)
    }

    fn random_between(&self, min: f32, max: f32, purpose: u32) -> f32 {
        min + (max - min) * self.random(purpose)
    }
}
