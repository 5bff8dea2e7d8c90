//! Jobs done by hand: the butler's candles and doors, a snuffed lantern, the boomerang on a hook.

use super::actor::{Actor, WalkStatus};
use crate::sim::brain::Chore;
use crate::sim::components::Lantern;
use crate::sim::{Event, Object};

impl Actor<'_, '_> {
    pub(super) fn do_chore(&mut self, chore: Chore) {
        let (object, tuning) = (chore.object(), self.ctx.tuning);
        let is_on = self.ctx.query().is_on(object);
        let needed = match chore {
            Chore::Relight(_) => !is_on,
            Chore::Shut(_) => is_on && !self.ctx.crowd.is_door_in_use(object.pos, self.me.body.slot),
        };

        let walking = needed
            && !self.is_within(tuning.use_reach, object)
            && !self.should_give_up(self.me.brain.task_since());
        if walking && self.walk_to(object.pos, tuning.patrol_speed) == WalkStatus::Going {
            return;
        }
        let mut done = !needed;
        if needed && self.is_within(tuning.chore_reach, object) {
            self.start_using(object.pos - self.me.body.pos);
            done = self.ctx.set_active(object, !is_on);
        }
        self.stop_walking();
        self.end_task(done);
    }

    /// Says whether the guard stands still for it. A chaser does not.
    pub(super) fn relight_lantern(&mut self) -> bool {
        let Some(Lantern::Out { ticks_left }) = self.me.guard.lantern.filter(|_| !self.me.brain.is_chasing())
        else {
            return false;
        };
        self.me.guard.lantern = Some(match ticks_left {
            2.. => Lantern::Out { ticks_left: ticks_left - 1 },
            _ => {
                self.ctx.emit(Event::Lantern { guard: self.me.guard.id, pos: self.me.body.pos, on: true });
                Lantern::Lit { shielded_until: self.ctx.after(self.ctx.tuning.lantern_shield_seconds) }
            }
        });
        true
    }

    pub(super) fn unhook(&mut self, hook: Object) {
        let (needed, tuning) = (self.ctx.boomerang().hook() == Some(hook), self.ctx.tuning);
        let walking = needed
            && !self.is_within(tuning.use_reach, hook)
            && !self.should_give_up(self.me.brain.task_since());
        if walking && self.walk_to(hook.pos, tuning.investigate_speed) == WalkStatus::Going {
            return;
        }
        let done = needed && self.is_within(tuning.chore_reach, hook);
        if done {
            self.start_using(hook.pos - self.me.body.pos);
            self.ctx.boomerang().flight.hooked_until = Some(self.ctx.tick());
            self.ctx.emit(Event::KnockedDown { pos: hook.pos });
            // So the guard's eyes follow it home.
            self.me.senses.watching_glow = true;
        }
        self.stop_walking();
        self.end_task(done);
    }

    fn is_within(&self, reach: f32, object: Object) -> bool {
        self.ctx.query().has_clear_line(self.me.body.pos, reach, object.pos)
    }
}
