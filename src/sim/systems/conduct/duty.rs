//! A guard's everyday round: his route, his post, or wandering.

use super::Actor;
use super::walking::Progress;
use crate::geom::{Vec2, cell_of, direction, disc_fits, disc_passes};
use crate::level::{self, Route};
use crate::sim::components::Presence;

/// Shoved farther than this from his post, he steps back to it.
const POST_SLACK: f32 = 0.3;
/// He climbs into a bed from this near.
const BEDSIDE: f32 = 2.0;
/// After a point that he cannot reach he waits this long, rather than plan anew on every step.
const NO_WAY_SECONDS: f32 = 1.0;
const STROLL_TILES: (f32, f32) = (1.5, 5.0);
const STROLL_PAUSE_SECONDS: (f32, f32) = (0.8, 3.0);

impl Actor<'_, '_> {
    pub(super) fn do_duty(&mut self) {
        let level = self.step.level;
        let placed = &level.guards[self.me.guard.index];
        let traits = self.me.guard.traits();
        let waiting = self.step.tick() < self.me.mind.duty.wait_until;
        match placed.route {
            None if !placed.wander && !traits.roams => self.keep_post(placed),
            _ if waiting => self.me.mind.asleep = traits.sleeps && self.is_drowsy(),
            Some(route) => self.patrol(&level.routes[route]),
            None => self.wander(placed.pos),
        }
    }

    fn is_drowsy(&self) -> bool {
        self.me.mind.alert == crate::sim::Alert::Calm
    }

    fn patrol(&mut self, route: &Route) {
        self.me.mind.asleep = false;
        let count = route.points.len();
        let legs = if route.looped { count } else { (count * 2 - 2).max(1) };
        let leg = self.me.mind.duty.leg % legs;
        let point = route.points[if leg < count { leg } else { legs - leg }];
        let wait = match self.walk_to(point, self.step.tuning.patrol_speed) {
            Progress::Going => return,
            Progress::Arrived => route.wait,
            Progress::NoWay => route.wait.max(NO_WAY_SECONDS),
        };
        (self.me.mind.duty.leg, self.me.mind.duty.wait_until) = ((leg + 1) % legs, self.step.after(wait));
    }

    fn keep_post(&mut self, placed: &level::Guard) {
        let pos = self.me.body.pos;
        let settled = self.me.mind.duty.settled.is_some_and(|spot| spot.distance(pos) <= POST_SLACK);
        if !settled {
            self.me.mind.asleep = false;
            let arrived = self.walk_to(placed.pos, self.step.tuning.patrol_speed) != Progress::Going;
            self.me.mind.duty.settled = arrived.then_some(pos);
            return;
        }
        self.turn_to(placed.facing);
        if self.me.guard.traits().sleeps && !self.me.mind.asleep && self.is_drowsy() {
            self.me.mind.asleep = true;
            if self.step.query().stops_walkers(cell_of(placed.pos)) && pos.distance(placed.pos) <= BEDSIDE {
                self.me.body.put_at(placed.pos, Presence::Away);
                self.me.mind.duty.settled = Some(placed.pos);
            }
        }
    }

    fn wander(&mut self, post: Vec2) {
        self.me.mind.asleep = false;
        let Some(goal) = self.me.mind.duty.stroll.or_else(|| self.pick_stroll(post)) else { return };
        self.me.mind.duty.stroll = Some(goal);
        let blocked = self.walk.stalled > crate::sim::TICKS_PER_SECOND / 2;
        if blocked || self.walk_to(goal, self.step.tuning.patrol_speed) != Progress::Going {
            self.stop_walking();
            self.me.mind.duty.stroll = None;
            self.me.mind.duty.wait_until = self.step.after(self.roll(STROLL_PAUSE_SECONDS, 0));
        }
    }

    /// One try at a place in a straight line. Where it fails, the next step tries another.
    fn pick_stroll(&self, post: Vec2) -> Option<Vec2> {
        let (pos, tuning, query) = (self.me.body.pos, self.step.tuning, self.step.query());
        if pos.distance(post) > tuning.wander_radius + 1.0 {
            return Some(post);
        }
        let goal = pos + direction(self.dice(1) * 360.0) * self.roll(STROLL_TILES, 2);
        let solid = |cell| query.stops_walkers(cell);
        let fits =
            disc_fits(goal, tuning.body_radius, solid) && disc_passes(pos, goal, tuning.body_radius, solid);
        (fits && goal.distance(post) <= tuning.wander_radius).then_some(goal)
    }

    fn roll(&self, (least, most): (f32, f32), purpose: u32) -> f32 {
        least + (most - least) * self.dice(purpose)
    }
}
