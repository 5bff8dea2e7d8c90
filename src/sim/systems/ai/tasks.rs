//! One step of each task.

use super::actor::{Actor, WalkStatus};
use crate::geom::Vec2;
use crate::sim::brain::{GuardMut, Stimulus, Task, Urgency};
use crate::sim::components::{Action, Intent};
use crate::sim::context::StepContext;
use crate::sim::path::PathFollower;

pub fn run(ctx: &mut StepContext) {
    let burglar = ctx.burglar_pos();
    let mut guards = ctx.world.query::<(GuardMut, &mut Intent, &mut PathFollower, &mut Action)>();
    for (me, intent, path, action) in &mut guards {
        *intent = Intent { speed: ctx.tuning.patrol_speed, ..Intent::default() };
        Actor { me, intent, path, action, ctx }.act(burglar);
        // Making room for another comes before the task.
        path.giving_way = path.giving_way.filter(|way| ctx.tick() < way.until);
        if let Some(way) = path.giving_way {
            (intent.heading, intent.speed) = (way.heading, intent.speed.max(ctx.tuning.patrol_speed));
        }
    }
}

impl Actor<'_, '_> {
    fn act(&mut self, burglar: Vec2) {
        let (tick, tuning) = (self.ctx.tick(), self.ctx.tuning);
        self.shut_door_behind();
        if self.me.senses.is_dazzled(tick) {
            return;
        }
        let relighting = self.relight_lantern();
        self.me.brain.stare = self.me.brain.stare.filter(|stare| tick < stare.until);
        if let Some(stare) = self.me.brain.stare {
            return self.look_at(stare.at);
        }
        if relighting || self.action.current(tick).is_some() {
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
            Task::Unhook(hook) => self.unhook(hook),
            Task::Hunt => self.hunt(),
            Task::Chase { last_seen, cornered } => self.chase(last_seen, cornered),
        }
    }

    fn go_to(&mut self, at: Vec2, speed: f32) {
        let progress = self.walk_to(at, speed);
        if progress != WalkStatus::Going || self.should_give_up(self.me.brain.task_since()) {
            self.stop_walking();
            self.end_task(progress == WalkStatus::Arrived);
        }
    }
}
