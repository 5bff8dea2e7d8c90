//! How a guard goes after the burglar: a chase, a call for help, a hunt.

use super::decide::GuardMut;
use super::task::{ChaseProgress, Task, Urgency};
use crate::geom::Vec2;
use crate::sim::components::Lantern;
use crate::sim::context::StepContext;
use crate::sim::event::{Bark, Event, Noise};
use crate::sim::time::ticks;

impl GuardMut<'_> {
    pub(super) fn start_chase(&mut self, pos: Vec2, velocity: Vec2, hiding: bool, ctx: &mut StepContext) {
        ctx.state.ever_chased = true;
        ctx.emit(Event::Spotted { guard: self.guard.id });
        // A burglar who is in hiding already gets the bark for that instead.
        if !hiding {
            self.bark(Bark::Spotted, ctx);
        }
        self.begin(Task::Chase { last_seen: pos, cornered: false }, ctx);
        self.stare_at(pos, ctx.tuning.startle_seconds, ctx);
        self.keep_chasing(pos, velocity, false, ctx);
    }

    pub(super) fn keep_chasing(&mut self, pos: Vec2, velocity: Vec2, cornered: bool, ctx: &mut StepContext) {
        self.brain.task = Task::Chase { last_seen: pos, cornered };
        let heading = velocity.try_normalize().unwrap_or((pos - self.body.pos).normalize_or_zero());
        self.brain.chase = ChaseProgress { heading, ..ChaseProgress::default() };
        if (ctx.tick() - self.brain.task_since).is_multiple_of(ticks(ctx.tuning.shout_every)) {
            ctx.make_noise(Noise::Shout(self.guard.role), self.body.pos, ctx.tuning.shout_range, pos);
        }
    }

    pub(super) fn follow_lead(&mut self, last_seen: Vec2, pos: Vec2) {
        self.brain.task = Task::Chase { last_seen: pos, cornered: false };
        self.brain.chase = ChaseProgress {
            heading: (pos - last_seen).try_normalize().unwrap_or(self.brain.chase.heading),
            ..ChaseProgress::default()
        };
    }

    /// A thrown glow leads a chaser astray, until it has done so too often.
    pub(super) fn make_for_glow(&mut self, glow: Vec2, throw: u32, thrown_from: Vec2, ctx: &StepContext) {
        self.brain.tricks.throws.add(throw, ctx.tick(), ticks(ctx.tuning.trick_memory_seconds));
        self.brain.chase.onward = Some(if self.has_noticed_too_many(ctx) { thrown_from } else { glow });
    }

    pub(super) fn answer_shout(&mut self, burglar: Vec2, doorway: Option<Vec2>, ctx: &mut StepContext) {
        self.wake(ctx);
        if !matches!(self.brain.task, Task::Investigate { urgency: Urgency::Called, .. }) {
            self.bark(if doorway.is_some() { Bark::CuttingOff } else { Bark::AnsweredShout }, ctx);
        }
        self.brain.stare = None;
        self.investigate(doorway.unwrap_or(burglar), Urgency::Called, ctx);
    }

    pub(super) fn start_hunt(&mut self, burglar: Vec2, ctx: &mut StepContext) {
        if ctx.tuning.hunt_speed == 0.0 {
            self.investigate(burglar, Urgency::Sure, ctx);
            return self.bark(Bark::Hunting, ctx);
        }
        self.begin(Task::Hunt, ctx);
        let is_first = self.guard.lantern.is_none();
        if is_first {
            self.guard.lantern = Some(Lantern::LIT);
            ctx.emit(Event::Lantern { guard: self.guard.id, pos: self.body.pos, on: true });
        }
        self.bark(if is_first { Bark::Hunting } else { Bark::OnTheTrail }, ctx);
    }
}
