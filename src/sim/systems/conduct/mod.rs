//! Turns each guard's task into an intent and a gaze.

mod duty;
mod search;
mod walking;

use hecs::World;

use crate::geom::{Vec2, angle_of, turn_toward};
use crate::sim::clips::Animation;
use crate::sim::components::{Intent, Member};
use crate::sim::mind::{Chore, Task, Urgency};
use crate::sim::path::Walk;
use crate::sim::step::Step;
use crate::sim::{Anim, Bark, TICK, ticks};
use walking::Progress;

/// However far or crowded the way, he gives it up after this long, so that every alert ends.
const MAX_ERRAND_SECONDS: f32 = 30.0;
/// A chore that could not be done is left alone for this long.
const CHORE_RETRY_SECONDS: f32 = 20.0;
/// For a chaser, and for eyes that follow the glow.
const HASTY_TURN_FACTOR: f32 = 3.0;

/// A guard, with all that his conduct reads and changes.
struct Actor<'a, 's> {
    me: Member<'a>,
    intent: &'a mut Intent,
    walk: &'a mut Walk,
    animation: &'a mut Animation,
    step: &'a mut Step<'s>,
}

pub fn run(world: &mut World, step: &mut Step) {
    let (burglar, _) = step.burglar_in(world);
    for (me, intent, walk, animation) in world.query_mut::<(Member, &mut Intent, &mut Walk, &mut Animation)>()
    {
        *intent = Intent { speed: step.tuning.patrol_speed, ..Intent::default() };
        Actor { me, intent, walk, animation, step }.act(burglar.pos);
    }
}

impl Actor<'_, '_> {
    fn act(&mut self, burglar: Vec2) {
        let (tick, tuning) = (self.step.tick(), self.step.tuning);
        self.shut_door_behind();
        self.me.mind.stare = self.me.mind.stare.filter(|stare| tick < stare.until);
        if let Some(stare) = self.me.mind.stare {
            return self.look_at(stare.at);
        }
        if self.animation.is_busy() {
            return;
        }
        match self.me.mind.task {
            Task::Duty | Task::Search { .. } if self.is_hunting() && !self.is_mid_search() => {
                self.me.mind.investigate(burglar, Urgency::Sure, tick);
                self.step.say(&self.me, Bark::Hunting);
            }
            Task::Duty => self.do_duty(),
            Task::Chore(chore) => self.do_chore(chore),
            Task::Investigate { at, urgency: Urgency::Called } => self.go_and_search(at, tuning.lost_speed),
            Task::Investigate { at, .. } | Task::Track { at } => {
                self.go_and_search(at, tuning.investigate_speed)
            }
            Task::Search { centre, spot, look_until } => self.search(centre, spot, look_until),
            Task::Chase { last_seen, cornered } => self.chase(last_seen, cornered),
        }
    }

    fn is_hunting(&self) -> bool {
        let hunt_is_on = |gone_at| self.step.tick() - gone_at < ticks(self.step.tuning.hunt_seconds);
        self.me.guard.traits().hunts && self.step.state.prize_gone_at.is_some_and(hunt_is_on)
    }

    fn go_and_search(&mut self, at: Vec2, speed: f32) {
        if self.walk_to(at, speed) != Progress::Going || self.too_long_since(self.me.mind.task_since) {
            self.begin_search(at, Bark::Searching);
        }
    }

    fn chase(&mut self, last_seen: Vec2, cornered: bool) {
        let (sees, tuning) = (self.me.mind.sees, self.step.tuning);
        let progress =
            self.walk_to(last_seen, if sees || cornered { tuning.chase_speed } else { tuning.lost_speed });
        if !sees && (progress != Progress::Going || self.too_long_since(self.me.mind.last_saw_at)) {
            self.begin_search(last_seen, Bark::LostHim);
        }
    }

    fn do_chore(&mut self, chore: Chore) {
        let pos = chore.pos(self.step.level);
        let needed = match chore {
            Chore::Relight(light) => !self.step.state.light_on[light],
            Chore::Shut(door) => {
                self.step.state.door_open[door] && !self.step.door_is_in_use(door, self.me.body.slot)
            }
        };
        let near = |actor: &Self, reach| actor.step.query().within_reach(actor.me.body.pos, reach, pos);
        let reach = self.step.tuning.use_reach;
        let walking = needed && !near(self, reach) && !self.too_long_since(self.me.mind.task_since);
        if walking && self.walk_to(pos, self.step.tuning.patrol_speed) == Progress::Going {
            return;
        }
        let done = !needed
            || near(self, Chore::MAX_REACH) && {
                self.animation.start(Anim::Use, pos - self.me.body.pos);
                match chore {
                    Chore::Relight(light) => {
                        self.step.set_light(light, true);
                        true
                    }
                    Chore::Shut(door) => self.step.set_door(door, false),
                }
            };
        if !done {
            self.me.mind.cooldown_until = self.step.after(CHORE_RETRY_SECONDS);
        }
        self.stop_walking();
        self.me.mind.begin(Task::Duty, self.step.tick());
    }

    fn too_long_since(&self, tick: u32) -> bool {
        self.step.tick() - tick > ticks(MAX_ERRAND_SECONDS)
    }

    fn look_at(&mut self, point: Vec2) {
        if point != self.me.body.pos {
            self.turn_to(angle_of(point - self.me.body.pos));
        }
    }

    fn turn_to(&mut self, angle: f32) {
        let haste = if self.me.mind.is_chasing() || self.me.mind.watching { HASTY_TURN_FACTOR } else { 1.0 };
        self.me.guard.facing =
            turn_toward(self.me.guard.facing, angle, self.step.tuning.turn_speed * haste * TICK);
    }

    /// `purpose` tells apart the rolls that one guard makes on one tick.
    fn dice(&self, purpose: u32) -> f32 {
        self.step.dice([self.me.guard.id, purpose])
    }
}
