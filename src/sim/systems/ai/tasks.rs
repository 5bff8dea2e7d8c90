//! One step of each task.

use super::actor::Actor;
use super::walking::WalkStatus;
use crate::geom::Vec2;
use crate::sim::brain::{GuardMut, Stimulus, Task, Urgency};
use crate::sim::components::{Action, Intent};
use crate::sim::context::StepContext;
use crate::sim::path::PathFollower;
use crate::sim::ticks;

pub fn run(ctx: &mut StepContext) {
    let burglar = ctx.burglar_pos();
    let mut guards = ctx.world.query::<(GuardMut, &mut Intent, &mut PathFollower, &mut Action)>();
    for (me, intent, path, action) in &mut guards {
        *intent = Intent { speed: ctx.tuning.patrol_speed, ..Intent::default() };
        Actor { me, intent, path, action, ctx }.act(burglar);
    }
}

impl Actor<'_, '_> {
    fn act(&mut self, burglar: Vec2) {
        let (tick, tuning) = (self.ctx.tick(), self.ctx.tuning);
        self.shut_door_behind();
        self.me.brain.stare = self.me.brain.stare.filter(|stare| tick < stare.until);
        if let Some(stare) = self.me.brain.stare {
            return self.look_at(stare.at);
        }
        if self.action.current(tick).is_some() {
            return;
        }
        match self.me.brain.task() {
            Task::Duty | Task::Search { .. } if self.is_hunting() && !self.is_mid_search() => {
                self.me.react(Stimulus::PrizeGone { burglar }, self.ctx);
            }
            Task::Duty => self.do_duty(),
            Task::Chore(chore) => self.do_chore(chore),
            Task::Investigate { at, urgency: Urgency::Called } => self.go_to(at, tuning.lost_speed),
            Task::Investigate { at, .. } | Task::Track { at } => self.go_to(at, tuning.investigate_speed),
            Task::Search { centre } => self.search(centre),
            Task::Chase { last_seen, cornered } => self.chase(last_seen, cornered),
        }
    }

    fn is_hunting(&self) -> bool {
        let hunt_is_on = |gone_at| self.ctx.tick() - gone_at < ticks(self.ctx.tuning.hunt_seconds);
        self.me.guard.traits().hunts && self.ctx.state.prize_gone_at.is_some_and(hunt_is_on)
    }

    fn go_to(&mut self, at: Vec2, speed: f32) {
        let progress = self.walk_to(at, speed);
        if progress != WalkStatus::Going || self.should_give_up(self.me.brain.task_since()) {
            self.stop_walking();
            self.end_task(progress == WalkStatus::Arrived);
        }
    }

    fn chase(&mut self, last_seen: Vec2, cornered: bool) {
        let (sees, tuning) = (self.me.senses.sees_burglar, self.ctx.tuning);
        let progress =
            self.walk_to(last_seen, if sees || cornered { tuning.chase_speed } else { tuning.lost_speed });
        if !sees && (progress != WalkStatus::Going || self.should_give_up(self.me.senses.last_saw_at)) {
            self.stop_walking();
            self.end_task(false);
        }
    }
}
