//! The short plans that the search tries before it makes for the goal: wait, wander, hide, lure, work something.

use super::aim::{self, SHORT_OF_THE_WALL};
use super::cost_field::steps_from;
use super::guide::Manner;
use super::halt::MoveResult;
use super::moves::Pace;
use super::subgoal::{Subgoal, carrier};
use super::subgoal_search::SubgoalSearch;
use super::tricks::Trick;
use crate::geom::{Vec2, centre_of, direction};
use crate::sim::objects::{
    Chime, Flame, HidingPlace, Hook, Letter, Pickup, Sensor, Shield, Stairs, Trigger, Usable,
};
use crate::sim::{Event, Object, Phase, Whereabouts, WorldQuery, ticks};

const MAX_WANDER: u32 = 7;
/// Things farther off than this are not thrown at, or gone to on an errand.
const ERRAND_RANGE: f32 = 26.0;
const MAX_WAIT_SECONDS: f32 = 30.0;

type ActionFn<'a> = fn(&mut SubgoalSearch<'a>) -> MoveResult;

impl<'a> SubgoalSearch<'a> {
    /// Each action, how often a direct and an inventive search choose it, and whether it is a throw.
    const ACTIONS: [(ActionFn<'a>, [u32; 2], bool); 12] = [
        (|_| Ok(()), [10, 5], false),
        (Self::wait_a_while, [24, 12], false),
        (Self::wait_for_change, [0, 5], false),
        (Self::step_aside, [20, 14], false),
        (Self::use_something, [4, 4], false),
        (Self::errand, [0, 14], false),
        (Self::call_it_home, [1, 4], false),
        (Self::throw_silently, [22, 14], true),
        (Self::lure, [14, 8], true),
        (Self::throw_at_something, [6, 16], true),
        (Self::throw_at_someone, [1, 4], true),
        (Self::throw_at_goal, [1, 4], true),
    ];

    /// Plays a random action or two from where the bot is, and then advances.
    pub fn try_random_action(&mut self) -> MoveResult {
        self.random_action()?;
        while self.inventive && self.chance(0.3) {
            self.archive_state()?;
            self.random_action()?;
        }
        let (pace, manner) =
            (self.random_pace(), if self.chance(0.5) { Manner::Safest } else { Manner::Shortest });
        self.advance(pace, manner)
    }

    fn random_action(&mut self) -> MoveResult {
        let (may_throw, column) =
            (self.bot.constraints.allows_throw(self.bot.hands.throws), usize::from(self.inventive));
        let allowed = || {
            Self::ACTIONS
                .into_iter()
                .filter(move |&(.., throws)| may_throw || !throws)
                .map(move |(action, weights, _)| (action, weights[column]))
        };
        let mut roll = self.rng.u32(..allowed().map(|(_, weight)| weight).sum::<u32>());
        for (action, weight) in allowed() {
            match roll.checked_sub(weight) {
                Some(rest) => roll = rest,
                None => return action(self),
            }
        }
        Ok(())
    }

    fn wait_a_while(&mut self) -> MoveResult {
        let query = self.bot.sim.query();
        let until_chime = query.each::<Chime>().map(|(_, chime)| query.chime_phase(&chime));
        match until_chime.map(|(since, period)| period - since).min() {
            // A throw takes a moment to land.
            Some(wait) if wait < ticks(60.0) && self.chance(0.4) => {
                self.bot.wait(wait.saturating_sub(self.rng.u32(..3) * 15))?
            }
            _ => self.pause(0.2, 14.0)?,
        }
        self.archive_state()
    }

    /// For a door to open, or a light or a sensor to change.
    fn wait_for_change(&mut self) -> MoveResult {
        if !self.bot.sim.level_data().has_wiring {
            return self.wait_a_while();
        }
        for _ in 0..ticks(MAX_WAIT_SECONDS) {
            self.bot.wait(1)?;
            if self.bot.sim.events().iter().any(|event| matches!(event, Event::Toggled { .. })) {
                break;
            }
        }
        self.archive_state()
    }

    fn step_aside(&mut self) -> MoveResult {
        for _ in 0..self.rng.u32(1..=3) {
            self.wander()?;
        }
        if self.chance(0.4) { self.wait_a_while() } else { Ok(()) }
    }

    /// Uses whatever is at hand: shuts a door, throws a switch, sits out some time in a wardrobe.
    fn use_something(&mut self) -> MoveResult {
        if self.bot.sim.usable().is_none() {
            return self.step_aside();
        }
        self.bot.interact()?;
        self.archive_state()?;
        if self.bot.sim.burglar().hiding_in.is_some() || self.chance(0.5) {
            self.wait_a_while()
        } else {
            Ok(())
        }
    }

    /// Goes to any of the things nearby, and does whatever can be done to it.
    fn errand(&mut self) -> MoveResult {
        let is_worth_it = |query: WorldQuery, object| {
            is_worth_a_throw(query, object)
                || query.has::<Trigger>(object)
                || query.has::<Usable>(object) && !query.has::<Letter>(object)
        };
        let Some(object) = self.random_object(is_worth_it) else { return self.step_aside() };
        let query = self.bot.sim.query();
        let (errand, hides) = (
            if query.has::<Pickup>(object) { Subgoal::Fetch(object) } else { Subgoal::Work(object) },
            query.has::<HidingPlace>(object),
        );
        let has_choice = query.responds_to_boomerang(object) && query.hand_reach(object).is_some()
            || query.has::<Sensor>(object);
        let (pace, manner) = (
            self.random_pace(),
            if has_choice && self.chance(0.5) { Manner::OnFoot } else { Manner::Shortest },
        );
        self.run_errand(errand, pace, manner)?;
        self.archive_state()?;
        if hides || self.chance(0.2) { self.wait_a_while() } else { Ok(()) }
    }

    /// Now or in a moment, so that it may come home while the burglar is on the move.
    fn call_it_home(&mut self) -> MoveResult {
        if self.bot.sim.phase() != Phase::Flying {
            return self.wait_a_while();
        }
        self.bot.hands.recall_at = Some(self.bot.sim.tick() + self.rng.u32(..3) * self.rng.u32(..60));
        if self.chance(0.5) { self.bot.wait_for_boomerang() } else { Ok(()) }
    }

    /// Throws the light away, silently and far, and mostly leaves it hovering.
    fn throw_silently(&mut self) -> MoveResult {
        if self.chance(0.3) {
            self.pause(0.2, 8.0)?;
        }
        self.get_ready()?;
        let from = self.bot.pos();
        let lines: Vec<Vec2> =
            (0..self.rng.u32(1..=5)).map(|_| self.random_line(SHORT_OF_THE_WALL)).collect();
        let mut target = lines.into_iter().max_by_key(|end| end.distance(from).to_bits()).unwrap_or(from);
        if self.chance(0.3) {
            target = from.lerp(target, 0.4 + 0.6 * self.rng.f32());
        }
        let longest = self.longest_hold(target);
        let held = if self.chance(0.75) { longest } else { self.rng.u32(..2) * self.rng.u32(..longest) };
        self.bot.throw(target, held)?;
        if self.chance(0.4) { self.pause(0.2, 1.2) } else { Ok(()) }
    }

    /// Bangs on a wall, gets out of the way, and gives the household time to fall for it.
    fn lure(&mut self) -> MoveResult {
        if !self.bot.may(Trick::Bang) {
            return self.throw_silently();
        }
        self.get_ready()?;
        let target = self.random_line(-SHORT_OF_THE_WALL);
        self.bot.throw(target, 0)?;
        self.follow_up()
    }

    /// Snuffs, trips, charges, lights or fetches something, hangs on a hook, or glances off a shield.
    fn throw_at_something(&mut self) -> MoveResult {
        let (from, inventive) = (self.bot.pos(), self.inventive && self.chance(0.4));
        let in_line = |query: WorldQuery, object: Object| {
            query.has::<Shield>(object) && query.flight_hit(from, object.pos).is_none()
                || is_worth_a_throw(query, object)
                    && (inventive || aim::direct(query, from, object, 3).is_some())
        };
        let Some(object) = self.random_object(in_line) else { return self.throw_silently() };
        if self.chance(0.2) {
            self.pause(0.2, 8.0)?;
        }
        if self.bot.sim.query().has::<Shield>(object) {
            self.get_ready()?;
            let target = object.pos + direction(self.rng.f32() * 360.0) * self.rng.f32() * 0.45;
            let held = self.longest_hold(target) * self.rng.u32(..2);
            self.bot.throw(target, held)?;
        } else {
            self.throw_at(object)?;
        }
        if self.chance(0.5) { self.follow_up() } else { Ok(()) }
    }

    /// Snuffs a lantern, or goes for a belt.
    fn throw_at_someone(&mut self) -> MoveResult {
        let (sim, pos) = (&*self.bot.sim, self.bot.pos());
        let has_belt = |guard| {
            sim.level_data().belt_of(guard).any(|object| sim.query().is_at(object, Whereabouts::OnBelt))
        };
        let guards = sim.guards().into_iter().enumerate().filter(|&(index, guard)| {
            guard.pos.distance(pos) < ERRAND_RANGE && (guard.lantern == Some(true) || has_belt(index))
        });
        let Some(guard) = self.rng.choice(Vec::from_iter(guards.map(|(index, _)| index))) else {
            return self.throw_silently();
        };
        if self.chance(0.5) {
            self.pause(0.2, 8.0)?;
        }
        self.throw_at_guard(guard)
    }

    fn throw_at_goal(&mut self) -> MoveResult {
        let sim = &*self.bot.sim;
        let Some(object) = self.subgoal.object().filter(|&object| sim.query().responds_to_boomerang(object))
        else {
            return self.throw_at_something();
        };
        match carrier(sim, object) {
            Some(guard) => self.pick_pocket(guard)?,
            None => self.throw_at(object)?,
        }
        if self.chance(0.5) {
            self.wander()?;
        }
        self.bot.wait_for_boomerang()
    }

    fn follow_up(&mut self) -> MoveResult {
        if self.chance(0.5) {
            self.wander()?;
        }
        if self.chance(0.8) {
            self.pause(0.5, 7.0)?;
            self.archive_state()?;
        }
        if self.chance(0.25) { self.throw_silently() } else { Ok(()) }
    }

    fn wander(&mut self) -> MoveResult {
        self.bot.leave_wardrobe()?;
        let (heading, pace) = (direction(self.rng.f32() * 360.0), self.random_pace());
        for _ in 0..self.rng.u32(1..=MAX_WANDER) {
            let cell = self.bot.cell();
            let along =
                |&(next, length): &(_, f32)| (centre_of(next) - centre_of(cell)).dot(heading) / length;
            let steps = steps_from(self.bot.sim.query(), cell).filter(|step| along(step) > 0.0);
            let Some((next, _)) = steps.max_by_key(|step| along(step).to_bits()) else { break };
            self.bot.step_to(next, self.runs(pace))?;
            self.archive_state()?;
        }
        Ok(())
    }

    /// The first few that chance picks are looked at, as asking may be slow.
    fn random_object(&mut self, wanted: impl Fn(WorldQuery, Object) -> bool) -> Option<Object> {
        const MAX_LOOKED_AT: usize = 40;
        let (query, pos) = (self.bot.sim.query(), self.bot.pos());
        // Another floor may lie anywhere on the map.
        let range = if query.level_data.objects_with::<Stairs>().is_empty() {
            ERRAND_RANGE
        } else {
            4.0 * ERRAND_RANGE
        };
        let mut near: Vec<Object> = query
            .level_data
            .objects()
            .iter()
            .copied()
            .filter(|object| object.pos.distance(pos) < range)
            .collect();
        self.rng.shuffle(&mut near);
        near.into_iter().take(MAX_LOOKED_AT).find(|&object| wanted(query, object))
    }

    /// Short waits are as likely as long ones, by ratio.
    fn pause(&mut self, min: f32, max: f32) -> MoveResult {
        self.bot.wait(ticks(min * libm::powf(max / min, self.rng.f32())))
    }

    fn random_pace(&mut self) -> Pace {
        [Pace::RunUnheard, Pace::RunUnheard, Pace::RunUnheard, Pace::Walk, Pace::Run, Pace::Run]
            [self.rng.u32(..5 + u32::from(self.inventive)) as usize]
    }
}

fn is_worth_a_throw(query: WorldQuery, object: Object) -> bool {
    let is_spent = query.has::<Flame>(object) && !query.is_on(object)
        || query.has::<Pickup>(object) && !query.is_at(object, Whereabouts::InPlace);
    query.responds_to_boomerang(object) && !is_spent
        || query.has::<Hook>(object)
        || query.has::<Sensor>(object)
}
