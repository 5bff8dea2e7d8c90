//! From a stimulus to a guard's next task. `lures.rs` and `pursuit.rs` have the longer answers.

use hecs::Query;

use super::stimulus::Stimulus;
use super::task::{Brain, ChaseProgress, DutyProgress, SearchProgress, Stare, Task, Urgency};
use crate::geom::Vec2;
use crate::sim::components::{Body, Guard, Presence, Senses};
use crate::sim::context::StepContext;
use crate::sim::event::{Bark, Cause, Event, Noise};
use crate::sim::roles::Duty;

/// A search centres on its cause if the guard got this near, and otherwise on where the guard stands.
const REACHED_CAUSE: f32 = 1.5;

/// One of the household, as the systems borrow it.
#[derive(Query)]
pub struct GuardMut<'a> {
    pub body: &'a mut Body,
    pub guard: &'a mut Guard,
    pub senses: &'a mut Senses,
    pub brain: &'a mut Brain,
}

impl GuardMut<'_> {
    /// Decides the next task. For a noise or a glow, says whether the guard goes after it.
    pub fn react(&mut self, stimulus: Stimulus, ctx: &mut StepContext) -> bool {
        match (stimulus, self.brain.task) {
            (Stimulus::Glimpse { pos, first }, _) => self.glimpse(pos, first, ctx),
            (Stimulus::Sighting { pos, velocity, .. }, Task::Chase { cornered, .. }) => {
                self.keep_chasing(pos, velocity, cornered, ctx)
            }
            (Stimulus::Sighting { pos, velocity, hiding }, _) => self.start_chase(pos, velocity, hiding, ctx),
            (Stimulus::Lead { pos }, Task::Chase { last_seen, cornered: false }) => {
                self.follow_lead(last_seen, pos)
            }
            (Stimulus::Glow { pos, throw, thrown_from, .. }, Task::Chase { .. }) => {
                self.make_for_glow(pos, throw, thrown_from, ctx)
            }
            (Stimulus::Lead { .. }, _) => {}
            (Stimulus::Dazzle, _) => self.bark(Bark::Dazzled, ctx),
            (Stimulus::DoorSlammed, _) => self.bark(Bark::DoorSlammed, ctx),
            (Stimulus::Catch, _) => self.bark(Bark::SawCatch, ctx),
            (Stimulus::WentIntoHiding, Task::Chase { last_seen, .. }) => {
                self.brain.task = Task::Chase { last_seen, cornered: true };
                self.bark(Bark::SawHiding, ctx);
            }
            (Stimulus::LeftHiding, Task::Chase { last_seen, .. }) => {
                self.brain.task = Task::Chase { last_seen, cornered: false };
            }
            (Stimulus::TookStairs { from, to }, Task::Chase { .. }) => {
                self.brain.task = Task::Chase { last_seen: to.pos, cornered: false };
                self.brain.chase = ChaseProgress { stairs: Some(from), ..ChaseProgress::default() };
            }
            (Stimulus::WentIntoHiding | Stimulus::LeftHiding | Stimulus::TookStairs { .. }, _) => {}
            (Stimulus::Signal { route }, _) => self.change_route(route, ctx),
            (Stimulus::Glow { pos, throw, thrown_from, hook }, _) => {
                return self.watch_glow(pos, throw, thrown_from, hook, ctx);
            }
            (Stimulus::Spill { source, since }, _) => self.see_spill(source, since, ctx),
            (Stimulus::LanternOut { .. }, Task::Chase { .. }) => {}
            (Stimulus::LanternOut { throw, thrown_from }, _) => self.lose_lantern(throw, thrown_from, ctx),
            (Stimulus::GlowOnFace { pos }, _) => {
                self.wake(ctx);
                self.stare_at(pos, ctx.tuning.stare_seconds, ctx);
            }
            (Stimulus::Noise { noise, doorway, .. }, _) if matches!(noise.kind, Noise::Shout(_)) => {
                self.answer_shout(noise.culprit, doorway, ctx);
                return true;
            }
            (Stimulus::Noise { noise, throw, answered, .. }, _) => {
                return self.hear(noise, throw, answered, ctx);
            }
            (Stimulus::Clue { clue, can_fix }, _) => self.find_clue(clue, can_fix, ctx),
            (Stimulus::Untidy(chore), _) => self.begin(Task::Chore(chore), ctx),
            (Stimulus::Scent { pos }, _) => {
                if self.brain.is_at_ease() {
                    self.bark(Bark::Scent, ctx);
                }
                self.begin(Task::Track { at: pos }, ctx);
            }
            (Stimulus::Touch { pos }, _) => {
                self.brain.asleep = false;
                if !self.brain.is_chasing() {
                    self.senses.cause = Some(Cause::Near);
                }
                self.begin(Task::Chase { last_seen: pos, cornered: true }, ctx);
                self.bark(Bark::Gotcha, ctx);
            }
            (Stimulus::PrizeGone { burglar }, _) => self.start_hunt(burglar, ctx),
            (Stimulus::HuntingCall, _) => self.bark(Bark::OnTheTrail, ctx),
            (Stimulus::TaskEnded { .. }, Task::Hunt) => {
                self.brain.withdrawn_until =
                    ctx.after(ctx.tuning.search_seconds + ctx.tuning.withdraw_seconds);
                self.start_search(self.body.pos, Bark::Searching, ctx);
            }
            (Stimulus::TaskEnded { succeeded }, Task::Unhook(hook)) => {
                self.start_search(hook.pos, if succeeded { Bark::KnockedDown } else { Bark::Searching }, ctx)
            }
            (Stimulus::TaskEnded { .. }, Task::Investigate { at, .. } | Task::Track { at }) => {
                self.start_search(at, Bark::Searching, ctx);
            }
            (Stimulus::TaskEnded { .. }, Task::Chase { last_seen, .. }) => {
                self.brain.chase.lost_at = Some(last_seen);
                self.start_search(last_seen, Bark::LostHim, ctx);
            }
            (Stimulus::TaskEnded { .. }, Task::Search { .. }) => self.give_up(ctx),
            (Stimulus::TaskEnded { succeeded }, Task::Chore(_) | Task::Duty) => {
                if !succeeded {
                    self.brain.cooldown_until = ctx.after(ctx.tuning.chore_retry_seconds);
                }
                self.begin(Task::Duty, ctx);
            }
        }
        false
    }

    fn change_route(&mut self, route: usize, ctx: &mut StepContext) {
        if std::mem::replace(&mut self.guard.duty, Duty::Patrol(route)) != Duty::Patrol(route) {
            self.wake(ctx);
            self.brain.duty = DutyProgress::toward(&ctx.level.routes[route].points, self.body.pos);
            self.bark(Bark::Signalled, ctx);
        }
    }

    fn glimpse(&mut self, pos: Vec2, first: bool, ctx: &mut StepContext) {
        if first {
            self.bark(Bark::Glimpsed, ctx);
        }
        self.stare_at(pos, ctx.tuning.linger_seconds, ctx);
        if self.senses.suspicion >= ctx.tuning.meter_curious && !self.keeps_post() {
            self.investigate(pos, Urgency::Curious, ctx);
        }
    }

    /// A sentry stays for a mere light or glimpse, or either would be a better lure than a bang.
    pub(super) fn keeps_post(&self) -> bool {
        self.guard.duty == Duty::Post && self.brain.is_at_ease()
    }

    /// Goes to look, no less urgently than the task in hand.
    pub(super) fn investigate(&mut self, at: Vec2, urgency: Urgency, ctx: &StepContext) {
        let so_far = match self.brain.task {
            Task::Duty | Task::Chore(_) | Task::Unhook(_) => Urgency::Curious,
            Task::Investigate { urgency, .. } => urgency,
            Task::Track { .. } | Task::Search { .. } | Task::Chase { .. } | Task::Hunt => Urgency::Sure,
        };
        self.begin(Task::Investigate { at, urgency: urgency.max(so_far) }, ctx);
    }

    fn start_search(&mut self, cause: Vec2, bark: Bark, ctx: &mut StepContext) {
        let centre = if self.body.pos.distance(cause) <= REACHED_CAUSE { cause } else { self.body.pos };
        let look_until = ctx.after(ctx.tuning.search_first_look_seconds);
        self.brain.search = SearchProgress { spot: None, look_until };
        self.begin(Task::Search { centre }, ctx);
        self.bark(bark, ctx);
    }

    fn give_up(&mut self, ctx: &mut StepContext) {
        self.begin(Task::Duty, ctx);
        self.brain.uneasy_until = ctx.after(ctx.tuning.uneasy_seconds);
        self.brain.wariness = (self.brain.wariness + 1).min(ctx.tuning.max_wariness as u8);
        self.bark(if ctx.tick() < self.brain.withdrawn_until { Bark::Withdrew } else { Bark::GaveUp }, ctx);
    }

    pub(super) fn wake(&mut self, ctx: &mut StepContext) {
        if std::mem::take(&mut self.brain.asleep) {
            (self.senses.stirring, self.brain.duty.settled) = (0, None);
            if self.body.presence == Presence::Away {
                self.body.presence = Presence::Emerging;
            }
            self.bark(Bark::Woke, ctx);
        }
    }

    pub(super) fn begin(&mut self, task: Task, ctx: &StepContext) {
        (self.brain.task, self.brain.task_since) = (task, ctx.tick());
        (self.brain.duty.settled, self.brain.duty.stroll) = (None, None);
    }

    pub(super) fn stare_at(&mut self, at: Vec2, seconds: f32, ctx: &StepContext) {
        self.brain.stare = Some(Stare { at, until: ctx.after(seconds) });
    }

    pub(super) fn bark(&self, about: Bark, ctx: &mut StepContext) {
        ctx.emit(Event::Bark { guard: self.guard.id, role: self.guard.role, pos: self.body.pos, about });
    }
}
