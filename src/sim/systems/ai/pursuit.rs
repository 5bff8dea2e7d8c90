//! Running after the burglar, and following the trail.

use super::actor::{Actor, WalkStatus};
use crate::geom::{DistanceField, Vec2, centre_of};
use crate::sim::brain::Stimulus;
use crate::sim::ticks;

/// A chaser this near to where the burglar was last seen runs on without braking.
const RUN_ON_FROM: f32 = 0.9;
/// In choosing where to run on to, what a tile along the floor counts for, beside one along the burglar's heading.
const DISTANCE_WEIGHT: f32 = 0.5;
/// A hunter picks up the trail from this near, and so cuts its corners and its loops.
const TRAIL_RANGE: f32 = 2.0;

impl Actor<'_, '_> {
    pub(super) fn chase(&mut self, last_seen: Vec2, cornered: bool) {
        let (sees, tuning) = (self.me.senses.sees_burglar, self.ctx.tuning);
        if let Some(stairs) = self.me.brain.chase.stairs {
            let progress = self.climb(stairs, self.me.guard.traits().chase_speed(tuning));
            if progress != WalkStatus::Going || self.should_give_up(self.me.senses.last_saw_at) {
                self.me.brain.chase.stairs = None;
            }
            return;
        }
        let lost = !sees && !cornered;
        if lost && self.me.brain.chase.onward.is_none() && self.me.body.pos.distance(last_seen) <= RUN_ON_FROM
        {
            self.me.brain.chase.onward = self.way_onward(last_seen);
        }
        let tired = lost && self.ctx.tick() - self.me.senses.last_saw_at >= ticks(tuning.chase_keep_seconds);
        let speed = if tired { tuning.lost_speed } else { self.me.guard.traits().chase_speed(tuning) };
        let progress = self.walk_to(self.me.brain.chase.onward.filter(|_| lost).unwrap_or(last_seen), speed);
        if !sees && (progress != WalkStatus::Going || self.should_give_up(self.me.senses.last_saw_at)) {
            self.stop_walking();
            self.end_task(false);
        }
    }

    /// Where the burglar would be by going on the same way, round any corner.
    fn way_onward(&self, last_seen: Vec2) -> Option<Vec2> {
        let (query, range, heading) =
            (self.ctx.query(), self.ctx.tuning.chase_on_distance, self.me.brain.chase.heading);
        if range == 0.0 {
            return None;
        }
        let doors = self.me.guard.traits().doors();
        let floor = DistanceField::new(last_seen, range, |cell| (!query.blocks(cell, doors)).then_some(0.0));
        let scored = floor.reached().map(|(cell, distance)| {
            (centre_of(cell), (centre_of(cell) - last_seen).dot(heading) + distance * DISTANCE_WEIGHT)
        });
        scored.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(spot, _)| spot)
    }

    pub(super) fn is_hunting(&self) -> bool {
        let tick = self.ctx.tick();
        let hunt_is_on = |gone_at| tick - gone_at < ticks(self.ctx.tuning.hunt_seconds);
        self.me.guard.traits().hunts
            && self.ctx.state.prize_gone_at.is_some_and(hunt_is_on)
            && tick >= self.me.brain.withdrawn_until
    }

    pub(super) fn hunt(&mut self) {
        let (tuning, trail, pos) = (self.ctx.tuning, &self.ctx.state.trail, self.me.body.pos);
        let followed = self.me.senses.scent_followed;
        let mut fresher = trail.iter().rev().take_while(|(_, laid)| *laid > followed);
        let near = fresher.find(|(point, _)| self.ctx.query().has_clear_line(pos, TRAIL_RANGE, *point));
        let followed = near.map_or(followed, |&(_, laid)| laid);
        let next = trail.iter().copied().find(|(_, laid)| *laid > followed);
        let Some((goal, laid)) = next.or(trail.back().copied()).filter(|_| self.is_hunting()) else {
            return self.end_task(false);
        };
        let going = self.walk_between_floors(goal, tuning.hunt_speed) == WalkStatus::Going;
        self.me.senses.scent_followed = if going { followed } else { laid };
        if !going && next.is_none() {
            self.end_task(true);
        } else if (self.ctx.tick() - self.me.brain.task_since())
            .is_multiple_of(ticks(tuning.hunt_call_seconds))
        {
            self.me.react(Stimulus::HuntingCall, self.ctx);
        }
    }
}
