//! The short plans that the search tries: wait, wander, hide, lure, use something, and then make for the goal.

use super::cost_field::steps_from;
use super::halt::{Halt, MoveResult};
use super::subgoal::Subgoal;
use super::subgoal_search::SubgoalSearch;
use crate::geom::{Vec2, cell_of, centre_of, direction};
use crate::sim::objects::{Chime, Flame, HidingPlace};
use crate::sim::{Object, Whereabouts, ticks};

/// Until the search has a success, an advance stops after this many cells that were reached before.
const MAX_ADVANCE: u32 = 24;
const MAX_WANDER: u32 = 7;
/// The last few steps to a thing take no longer than this.
const REACHING_TICKS: u32 = 45;
/// Running only out of earshot leaves this much to spare.
const EARSHOT_MARGIN: f32 = 1.5;
/// A silent throw stops this short of the wall.
const SHORT_OF_THE_WALL: f32 = 0.4;
/// Long enough to come to rest.
const STEADY_TICKS: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Walk,
    Run,
    /// Running, but only out of earshot.
    RunUnheard,
}

type ActionFn<'a> = fn(&mut SubgoalSearch<'a>) -> MoveResult;

impl<'a> SubgoalSearch<'a> {
    /// Each action, how often it is chosen, and whether it needs the boomerang.
    const ACTIONS: [(ActionFn<'a>, u32, bool); 7] = [
        (|_| Ok(()), 10, false),
        (Self::wait_a_while, 24, false),
        (Self::step_aside, 20, false),
        (Self::use_something, 4, false),
        (Self::throw_silently, 22, true),
        (Self::lure, 14, true),
        (Self::throw_at_something, 6, true),
    ];

    /// Plays one random action from where the bot is, and then advances.
    pub fn try_random_action(&mut self) -> MoveResult {
        let no_throw = self.constraints.no_throw;
        let allowed = || Self::ACTIONS.into_iter().filter(move |&(_, _, throws)| !(throws && no_throw));
        let mut roll = self.rng.u32(..allowed().map(|(_, weight, _)| weight).sum::<u32>());
        for (action, weight, _) in allowed() {
            match roll.checked_sub(weight) {
                Some(rest) => roll = rest,
                None => {
                    action(self)?;
                    break;
                }
            }
        }
        let (pace, safely) = (self.random_pace(), self.chance(0.5));
        self.advance(pace, safely)
    }

    fn wait_a_while(&mut self) -> MoveResult {
        let query = self.bot.sim.query();
        let until_chime = query.each::<Chime>().map(|(_, chime)| query.chime_phase(&chime));
        let soonest = until_chime.map(|(since, period)| period - since).min();
        match soonest {
            Some(wait) if wait < ticks(60.0) && self.chance(0.3) => self.bot.wait(wait)?,
            _ => self.pause(0.2, 14.0)?,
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
        let Some(object) = self.bot.sim.usable() else { return self.step_aside() };
        let hides = self.bot.sim.query().has::<HidingPlace>(object);
        self.bot.interact()?;
        self.archive_state()?;
        if hides || self.chance(0.5) { self.wait_a_while() } else { Ok(()) }
    }

    /// Throws the light away, silently and far, and mostly leaves it hovering.
    fn throw_silently(&mut self) -> MoveResult {
        if self.chance(0.3) {
            self.pause(0.2, 8.0)?;
        }
        self.get_ready()?;
        let from = self.bot.pos();
        let lines: Vec<Vec2> =
            (0..self.rng.u32(1..=5)).map(|_| self.random_line(from, SHORT_OF_THE_WALL)).collect();
        let mut target = lines.into_iter().max_by_key(|end| end.distance(from).to_bits()).unwrap_or(from);
        if self.chance(0.3) {
            target = from.lerp(target, 0.4 + 0.6 * self.rng.f32());
        }
        let tuning = self.bot.sim.tuning();
        let longest = ticks(from.distance(target) / tuning.throw_speed + tuning.hover_seconds) + 1;
        let held = if self.chance(0.8) { longest } else { self.rng.u32(..longest) };
        self.bot.throw(target, held)?;
        if self.chance(0.4) { self.pause(0.2, 1.2) } else { Ok(()) }
    }

    /// Bangs on a wall, gets out of the way, and gives the household time to fall for it.
    fn lure(&mut self) -> MoveResult {
        self.get_ready()?;
        let target = self.random_line(self.bot.pos(), -SHORT_OF_THE_WALL);
        self.bot.throw(target, 0)?;
        self.follow_up()
    }

    /// Snuffs a candle, trips a switch, charges a plant or fetches something small.
    fn throw_at_something(&mut self) -> MoveResult {
        self.get_ready()?;
        let (query, from) = (self.bot.sim.query(), self.bot.pos());
        let is_spent = |object| {
            query.has::<Flame>(object) && !query.is_on(object) || query.is_at(object, Whereabouts::Taken)
        };
        let worth_a_throw = |&&object: &&Object| {
            query.responds_to_boomerang(object)
                && !is_spent(object)
                && query.throw_touches(from, object.pos, object)
        };
        let things: Vec<Vec2> =
            query.level_data.objects().iter().filter(worth_a_throw).map(|object| object.pos).collect();
        let Some(target) = self.rng.choice(things) else { return self.throw_silently() };
        self.bot.throw(target, 0)?;
        self.follow_up()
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

    /// Makes for the goal, by the shortest way or by one that avoids where the burglar has been noticed.
    pub(super) fn advance(&mut self, pace: Pace, safely: bool) -> MoveResult {
        self.bot.leave_wardrobe()?;
        let mut cells_left = MAX_ADVANCE;
        while cells_left > 0 {
            let field = if safely { &self.safe_field } else { &self.field };
            let Some(next) = field.downhill(self.bot.sim.query(), self.bot.cell()) else {
                return self.finish();
            };
            self.bot.step_to(next, self.runs(pace))?;
            let known = self.archive.cells_reached();
            self.archive_state()?;
            cells_left -= u32::from(self.archive.cells_reached() == known && !self.is_refining());
        }
        Ok(())
    }

    /// Does the subgoal from a cell where it can be done.
    fn finish(&mut self) -> MoveResult {
        let cell = self.bot.cell();
        let aim = self.subgoal.aim(self.bot.sim.query(), self.bot.pos());
        let by_throw = self.approaches.iter().find(|way| way.cell == cell).ok_or(Halt::Blocked)?.by_throw;
        for _ in 0..REACHING_TICKS {
            let (sim, pos) = (&*self.bot.sim, self.bot.pos());
            if matches!(self.subgoal, Subgoal::Open { switch, .. } if sim.usable() == Some(switch)) {
                return self.bot.interact();
            }
            if by_throw
                && self.subgoal.object().is_some_and(|object| sim.query().throw_touches(pos, aim, object))
            {
                self.get_ready()?;
                self.bot.throw(aim, 0)?;
                self.archive_state()?;
                return self.bot.wait_for_boomerang();
            }
            // Lining up with it inside the cell first avoids catching on a corner.
            let inset = 0.5 - sim.tuning().body_radius;
            let nearest = aim.clamp(centre_of(cell) - inset, centre_of(cell) + inset);
            let lined_up = cell_of(pos) != cell || pos.distance(nearest) < inset / 2.0;
            self.bot.press_toward(
                if by_throw {
                    centre_of(cell)
                } else if lined_up {
                    aim
                } else {
                    nearest
                },
                false,
            )?;
        }
        Err(Halt::Blocked)
    }

    fn get_ready(&mut self) -> MoveResult {
        self.bot.leave_wardrobe()?;
        self.bot.wait_for_boomerang()?;
        // A person stops to aim, and the window of each throw is then measured.
        self.bot.wait(if self.constraints.window > 0 { STEADY_TICKS } else { 0 })
    }

    /// The far end of a throw in a random direction, `short` of where it would strike.
    fn random_line(&mut self, from: Vec2, short: f32) -> Vec2 {
        const BEYOND_ANY_REACH: f32 = 1000.0;
        let heading = direction(self.rng.f32() * 360.0);
        let query = self.bot.sim.query();
        let farthest = query.level_data.throw_target(from, from + heading * BEYOND_ANY_REACH);
        query.flight_hit(from, farthest).map_or(farthest, |hit| hit.pos - heading * short)
    }

    /// Short waits are as likely as long ones, by ratio.
    fn pause(&mut self, min: f32, max: f32) -> MoveResult {
        let seconds = min * (max / min).powf(self.rng.f32());
        self.bot.wait(ticks(seconds))
    }

    fn random_pace(&mut self) -> Pace {
        [Pace::RunUnheard, Pace::RunUnheard, Pace::RunUnheard, Pace::Walk, Pace::Run][self.rng.usize(..5)]
    }

    fn runs(&self, pace: Pace) -> bool {
        let (sim, pos) = (&*self.bot.sim, self.bot.pos());
        let earshot = sim.tuning().run_range + EARSHOT_MARGIN;
        pace == Pace::Run || pace == Pace::RunUnheard && !sim.is_anyone_within(earshot, pos)
    }

    fn chance(&mut self, share: f32) -> bool {
        self.rng.f32() < share
    }
}
