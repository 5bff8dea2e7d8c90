//! The butler's chores: relighting a candle, shutting a door.

use super::actor::Actor;
use super::walking::WalkStatus;
use crate::sim::brain::Chore;

impl Actor<'_, '_> {
    pub(super) fn do_chore(&mut self, chore: Chore) {
        let (object, tuning) = (chore.object(), self.ctx.tuning);
        let is_on = self.ctx.query().is_on(object);
        let needed = match chore {
            Chore::Relight(_) => !is_on,
            Chore::Shut(_) => is_on && !self.ctx.crowd.is_door_in_use(object.pos, self.me.body.slot),
        };
        let is_within =
            |actor: &Self, reach| actor.ctx.query().has_clear_line(actor.me.body.pos, reach, object.pos);
        let walking =
            needed && !is_within(self, tuning.use_reach) && !self.should_give_up(self.me.brain.task_since());
        if walking && self.walk_to(object.pos, tuning.patrol_speed) == WalkStatus::Going {
            return;
        }
        let mut done = !needed;
        if needed && is_within(self, tuning.chore_reach) {
            self.start_using(object.pos - self.me.body.pos);
            done = self.ctx.set_active(object, !is_on);
        }
        self.stop_walking();
        self.end_task(done);
    }
}
