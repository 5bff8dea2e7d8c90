//! From a stimulus to a guard's next task.

use hecs::Query;

use super::memory::Trick;
use super::stimulus::Stimulus;
use super::task::{Brain, Chore, SearchProgress, Stare, Task, Urgency};
use crate::geom::Vec2;
use crate::sim::components::{Body, Guard, Presence, Senses};
use crate::sim::context::{PendingNoise, StepContext};
use crate::sim::event::{Bark, Event, Noise};
use crate::sim::roles::Duty;
use crate::sim::state::{Clue, ClueKind};
use crate::sim::time::ticks;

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
            (Stimulus::Sighting { pos, .. }, Task::Chase { cornered, .. }) => {
                self.keep_chasing(pos, cornered, ctx)
            }
            (Stimulus::Sighting { pos, hiding }, _) => self.start_chase(pos, hiding, ctx),
            (Stimulus::Catch, _) => self.bark(Bark::SawCatch, ctx),
            (Stimulus::WentIntoHiding, Task::Chase { last_seen, .. }) => {
                self.brain.task = Task::Chase { last_seen, cornered: true };
                self.bark(Bark::SawHiding, ctx);
            }
            (Stimulus::LeftHiding, Task::Chase { last_seen, .. }) => {
                self.brain.task = Task::Chase { last_seen, cornered: false };
            }
            (Stimulus::WentIntoHiding | Stimulus::LeftHiding, _) => {}
            (Stimulus::Glow { pos, throw, thrown_from }, _) => {
                return self.watch_glow(pos, throw, thrown_from, ctx);
            }
            (Stimulus::GlowOnFace { pos }, _) => {
                self.wake(ctx);
                self.stare_at(pos, ctx.tuning.stare_seconds, ctx);
            }
            (Stimulus::Noise { noise, throw, answered }, _) => return self.hear(noise, throw, answered, ctx),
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
                self.begin(Task::Chase { last_seen: pos, cornered: true }, ctx);
                self.bark(Bark::Gotcha, ctx);
            }
            (Stimulus::PrizeGone { burglar }, _) => {
                self.investigate(burglar, Urgency::Sure, ctx);
                self.bark(Bark::Hunting, ctx);
            }
            (Stimulus::TaskEnded { .. }, Task::Investigate { at, .. } | Task::Track { at }) => {
                self.start_search(at, Bark::Searching, ctx);
            }
            (Stimulus::TaskEnded { .. }, Task::Chase { last_seen, .. }) => {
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

    fn glimpse(&mut self, pos: Vec2, first: bool, ctx: &mut StepContext) {
        if first {
            self.bark(Bark::Glimpsed, ctx);
        }
        self.stare_at(pos, ctx.tuning.linger_seconds, ctx);
        // A sentry stays for a mere glimpse, or showing oneself for a moment would be a better lure than a bang.
        let keeps_post = self.guard.duty == Duty::Post && self.brain.is_at_ease();
        if self.senses.suspicion >= ctx.tuning.meter_curious && !keeps_post {
            self.investigate(pos, Urgency::Curious, ctx);
        }
    }

    fn start_chase(&mut self, pos: Vec2, hiding: bool, ctx: &mut StepContext) {
        ctx.state.ever_chased = true;
        ctx.emit(Event::Spotted { guard: self.guard.id });
        // A burglar who is in hiding already gets the bark for that instead.
        if !hiding {
            self.bark(Bark::Spotted, ctx);
        }
        self.begin(Task::Chase { last_seen: pos, cornered: false }, ctx);
        self.stare_at(pos, ctx.tuning.startle_seconds, ctx);
        self.shout(pos, ctx);
    }

    fn keep_chasing(&mut self, pos: Vec2, cornered: bool, ctx: &mut StepContext) {
        self.brain.task = Task::Chase { last_seen: pos, cornered };
        if (ctx.tick() - self.brain.task_since).is_multiple_of(ticks(ctx.tuning.shout_every)) {
            self.shout(pos, ctx);
        }
    }

    fn watch_glow(&mut self, pos: Vec2, throw: u32, thrown_from: Vec2, ctx: &mut StepContext) -> bool {
        let is_new = self.brain.tricks.throws.add(throw, ctx.tick(), ticks(ctx.tuning.trick_memory_seconds));
        if self.sees_through(throw, thrown_from, ctx) {
            return true;
        }
        if is_new {
            self.bark(Bark::SawGlow, ctx);
        }
        self.stare_at(pos, ctx.tuning.linger_seconds, ctx);
        false
    }

    fn hear(&mut self, noise: PendingNoise, throw: u32, answered: bool, ctx: &mut StepContext) -> bool {
        let was_asleep = self.brain.asleep;
        self.wake(ctx);
        let tricks = &mut self.brain.tricks;
        let trick = match noise.kind {
            Noise::Shout(_) => {
                self.answer_shout(noise.culprit, ctx);
                return true;
            }
            Noise::Bang => Some((Trick::Bang, &mut tricks.bangs)),
            Noise::Whirr => Some((Trick::Whirr, &mut tricks.throws)),
            _ => None,
        };
        let trick = trick.map(|(trick, streak)| {
            streak.add(throw, ctx.tick(), ticks(ctx.tuning.trick_memory_seconds));
            trick
        });
        let at_ease = self.brain.is_at_ease();
        if answered {
            if at_ease {
                if self.brain.stare.is_none() && !was_asleep {
                    self.bark(Bark::TurnedToNoise, ctx);
                }
                self.stare_at(noise.pos, ctx.tuning.stare_seconds, ctx);
            }
            return false;
        }
        if let Some(trick) = trick {
            if self.sees_through(throw, noise.culprit, ctx) {
                return true;
            }
            // A hover whirrs several times, and the guard decides once.
            if std::mem::replace(&mut self.brain.tricks.throw_heard, throw) == throw {
                return !at_ease;
            }
            if self.knows_trick(trick, ctx) {
                self.stare_at(noise.culprit, ctx.tuning.stare_seconds, ctx);
                return false;
            }
        }
        if at_ease {
            if !was_asleep {
                self.bark(Bark::HeardNoise, ctx);
            }
            self.stare_at(noise.pos, ctx.tuning.reaction_seconds, ctx);
        }
        self.investigate(noise.pos, Urgency::Curious, ctx);
        true
    }

    fn answer_shout(&mut self, burglar: Vec2, ctx: &mut StepContext) {
        if !matches!(self.brain.task, Task::Investigate { urgency: Urgency::Called, .. }) {
            self.bark(Bark::AnsweredShout, ctx);
        }
        self.brain.stare = None;
        self.investigate(burglar, Urgency::Called, ctx);
    }

    fn find_clue(&mut self, clue: Clue, can_fix: bool, ctx: &mut StepContext) {
        let (bark, trick) = match clue.kind {
            ClueKind::MissingLoot => (Bark::MissingLoot, None),
            ClueKind::OpenDoor => (Bark::OpenDoor, Some(Trick::OpenDoor)),
            ClueKind::Glowing => (Bark::GlowingPlant, Some(Trick::Plant)),
            ClueKind::LightOut => (Bark::LightOut, Some(Trick::LightOut)),
        };
        self.stare_at(clue.object.pos, ctx.tuning.double_take_seconds, ctx);
        if trick.is_some_and(|trick| self.knows_trick(trick, ctx)) {
            return;
        }
        self.bark(bark, ctx);
        if let Some(chore) = Chore::for_clue(clue, ctx.query()).filter(|_| self.guard.traits().tidies) {
            if can_fix {
                self.begin(Task::Chore(chore), ctx);
            }
            self.brain.uneasy_until = ctx.after(ctx.tuning.uneasy_seconds);
        } else {
            // A theft is no trick: it proves that someone is here.
            let urgency = if trick.is_some() { Urgency::Curious } else { Urgency::Sure };
            self.investigate(clue.object.pos, urgency, ctx);
        }
    }

    /// Says whether this is one trick too many. Then the guard makes for the thrower, whatever else the throw does.
    fn sees_through(&mut self, throw: u32, thrown_from: Vec2, ctx: &mut StepContext) -> bool {
        if (self.brain.tricks_noticed(ctx.tick(), ctx.tuning) as f32) < ctx.tuning.tricks_to_see_through {
            return false;
        }
        if std::mem::replace(&mut self.brain.tricks.throw_seen_through, throw) != throw {
            if self.brain.focus() != Some(thrown_from) {
                self.bark(Bark::SawThrough, ctx);
            }
            (self.brain.stare, self.senses.watching_glow) = (None, false);
            self.investigate(thrown_from, Urgency::Sure, ctx);
        }
        true
    }

    /// Whether this guard learns, and has been lured by this trick before.
    fn knows_trick(&mut self, trick: Trick, ctx: &mut StepContext) -> bool {
        let known = self.guard.traits().learns && self.brain.tricks.learn(trick);
        if known {
            self.bark(Bark::NotAgain, ctx);
        }
        known
    }

    /// Goes to look, no less urgently than the task in hand.
    fn investigate(&mut self, at: Vec2, urgency: Urgency, ctx: &StepContext) {
        let so_far = match self.brain.task {
            Task::Duty | Task::Chore(_) => Urgency::Curious,
            Task::Investigate { urgency, .. } => urgency,
            Task::Track { .. } | Task::Search { .. } | Task::Chase { .. } => Urgency::Sure,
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
        self.bark(Bark::GaveUp, ctx);
    }

    fn wake(&mut self, ctx: &mut StepContext) {
        if std::mem::take(&mut self.brain.asleep) {
            (self.senses.stirring, self.brain.duty.settled) = (0, None);
            if self.body.presence == Presence::Away {
                self.body.presence = Presence::Emerging;
            }
            self.bark(Bark::Woke, ctx);
        }
    }

    fn begin(&mut self, task: Task, ctx: &StepContext) {
        (self.brain.task, self.brain.task_since) = (task, ctx.tick());
        (self.brain.duty.settled, self.brain.duty.stroll) = (None, None);
    }

    fn stare_at(&mut self, at: Vec2, seconds: f32, ctx: &StepContext) {
        self.brain.stare = Some(Stare { at, until: ctx.after(seconds) });
    }

    fn shout(&self, burglar: Vec2, ctx: &mut StepContext) {
        ctx.make_noise(Noise::Shout(self.guard.role), self.body.pos, ctx.tuning.shout_range, burglar);
    }

    fn bark(&self, about: Bark, ctx: &mut StepContext) {
        ctx.emit(Event::Bark { guard: self.guard.id, role: self.guard.role, pos: self.body.pos, about });
    }
}
