//! How a guard answers what may be a trick: the glow, a noise, something out of place.

use super::decide::GuardMut;
use super::memory::Trick;
use super::task::{Chore, Task, Urgency};
use crate::geom::Vec2;
use crate::sim::context::{PendingNoise, StepContext};
use crate::sim::event::{Bark, Noise};
use crate::sim::objects::Object;
use crate::sim::state::{Clue, ClueKind};
use crate::sim::time::ticks;

impl GuardMut<'_> {
    pub(super) fn watch_glow(
        &mut self,
        pos: Vec2,
        throw: u32,
        thrown_from: Vec2,
        hook: Option<Object>,
        ctx: &mut StepContext,
    ) -> bool {
        let is_new = self.brain.tricks.throws.add(throw, ctx.tick(), ticks(ctx.tuning.trick_memory_seconds));
        if self.sees_through(throw, thrown_from, ctx) {
            return true;
        }
        if hook.is_some_and(|hook| self.goes_to_unhook(hook, throw, ctx)) {
            return true;
        }
        if is_new {
            self.bark(Bark::SawGlow, ctx);
        }
        self.stare_at(pos, ctx.tuning.linger_seconds, ctx);
        false
    }

    /// The guard decides once for each throw.
    fn goes_to_unhook(&mut self, hook: Object, throw: u32, ctx: &mut StepContext) -> bool {
        let undecided =
            !self.keeps_post() && std::mem::replace(&mut self.brain.tricks.throw_hooked, throw) != throw;
        if undecided && !self.knows_trick(Trick::Hook, ctx) {
            self.bark(Bark::SawHooked, ctx);
            self.stare_at(hook.pos, ctx.tuning.reaction_seconds, ctx);
            self.begin(Task::Unhook(hook), ctx);
        }
        self.brain.task == Task::Unhook(hook)
    }

    pub(super) fn see_spill(&mut self, source: Vec2, since: u32, ctx: &mut StepContext) {
        let (tick, tuning) = (ctx.tick(), ctx.tuning);
        let is_new =
            since == tick && self.brain.tricks.spills.add(tick + 1, tick, ticks(tuning.trick_memory_seconds));
        let too_many = self.has_noticed_too_many(ctx);
        if is_new && too_many {
            self.bark(Bark::SawThrough, ctx);
        } else if is_new {
            self.brain.tricks.knows_spill = self.knows_trick(Trick::Spill, ctx);
            if !self.brain.tricks.knows_spill {
                self.bark(Bark::SawSpill, ctx);
            }
        }
        let is_lured = tick - since >= ticks(tuning.spill_look_seconds)
            && !self.keeps_post()
            && !self.brain.tricks.knows_spill;
        // One who could not get to it, and searches instead, finishes that search.
        let has_tried = matches!(self.brain.task, Task::Search { .. }) && self.brain.task_since > since;
        if !is_lured && !too_many {
            self.stare_at(source, tuning.linger_seconds, ctx);
        } else if !has_tried {
            if self.brain.is_at_ease() && !too_many {
                self.bark(Bark::FollowedSpill, ctx);
            }
            self.brain.stare = None;
            self.investigate(source, if too_many { Urgency::Called } else { Urgency::Curious }, ctx);
        }
    }

    pub(super) fn lose_lantern(&mut self, throw: u32, thrown_from: Vec2, ctx: &mut StepContext) {
        self.brain.tricks.throws.add(throw, ctx.tick(), ticks(ctx.tuning.trick_memory_seconds));
        self.brain.uneasy_until = ctx.after(ctx.tuning.relight_seconds);
        if !self.sees_through(throw, thrown_from, ctx) {
            self.bark(Bark::LanternOut, ctx);
        }
    }

    pub(super) fn hear(
        &mut self,
        noise: PendingNoise,
        throw: u32,
        answered: bool,
        ctx: &mut StepContext,
    ) -> bool {
        let was_asleep = self.brain.asleep;
        self.wake(ctx);
        let tricks = &mut self.brain.tricks;
        let trick = match noise.kind {
            Noise::Bell { alarm: true } => {
                self.brain.stare = None;
                self.bark(Bark::HeardAlarm, ctx);
                self.investigate(noise.pos, Urgency::Called, ctx);
                return true;
            }
            Noise::Clink => Some((Trick::Clink, &mut tricks.throws)),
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
        if noise.kind == (Noise::Bell { alarm: false }) && self.knows_trick(Trick::Bell, ctx) {
            return false;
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

    pub(super) fn find_clue(&mut self, clue: Clue, can_fix: bool, ctx: &mut StepContext) {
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
            let short_of_it = (self.body.pos - clue.object.pos).clamp_length_max(ctx.tuning.clue_distance);
            self.investigate(clue.object.pos + short_of_it, urgency, ctx);
        }
    }

    /// Says whether this is one trick too many. Then the guard makes for the thrower, whatever else the throw does.
    fn sees_through(&mut self, throw: u32, thrown_from: Vec2, ctx: &mut StepContext) -> bool {
        if !self.has_noticed_too_many(ctx) {
            return false;
        }
        if std::mem::replace(&mut self.brain.tricks.throw_seen_through, throw) != throw {
            if self.brain.is_at_ease() || self.brain.focus() != Some(thrown_from) {
                self.bark(Bark::SawThrough, ctx);
            }
            (self.brain.stare, self.senses.watching_glow) = (None, false);
            self.investigate(thrown_from, Urgency::Sure, ctx);
        }
        true
    }

    pub(super) fn has_noticed_too_many(&self, ctx: &StepContext) -> bool {
        self.brain.tricks_noticed(ctx.tick(), ctx.tuning) as f32 >= ctx.tuning.tricks_to_see_through
    }

    /// Whether this guard learns, and has been lured by this trick before.
    fn knows_trick(&mut self, trick: Trick, ctx: &mut StepContext) -> bool {
        let known = self.guard.traits().learns && self.brain.tricks.learn(trick);
        if known {
            self.bark(Bark::NotAgain, ctx);
        }
        known
    }
}
