//! The short plans that the search tries: wait, stray, hide, lure, meddle, and then make for the goal.

use super::errand::Errand;
use super::field::steps_from;
use super::leg::Leg;
use super::pilot::{Halt, Moved};
use crate::geom::{Vec2, cell_of, centre_of, direction};
use crate::level::LightKind;
use crate::sim::{Usable, ticks};

/// Until the leg has a success, an advance stops after this many cells that were reached before.
const MAX_ADVANCE: u32 = 24;
const MAX_STRAY: u32 = 7;
/// The last few steps to a thing take no longer than this.
const REACHING_TICKS: u32 = 45;
/// He runs, when he runs only out of earshot, with this much to spare.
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
    Brisk,
}

type Gambit<'a> = fn(&mut Leg<'a>) -> Moved;

impl<'a> Leg<'a> {
    /// Each gambit, how often it is chosen, and whether it needs the boomerang.
    const GAMBITS: [(Gambit<'a>, u32, bool); 7] = [
        (|_| Ok(()), 10, false),
        (Self::bide, 24, false),
        (Self::slip_aside, 20, false),
        (Self::meddle, 4, false),
        (Self::go_dark, 22, true),
        (Self::lure, 14, true),
        (Self::throw_at_something, 6, true),
    ];

    /// Plays one random gambit from where the pilot is, and then advances.
    pub(super) fn try_something(&mut self) -> Moved {
        let no_throw = self.wish.no_throw;
        let allowed = || Self::GAMBITS.into_iter().filter(move |&(_, _, throws)| !(throws && no_throw));
        let mut roll = self.rng.u32(..allowed().map(|(_, weight, _)| weight).sum::<u32>());
        for (gambit, weight, _) in allowed() {
            match roll.checked_sub(weight) {
                Some(rest) => roll = rest,
                None => {
                    gambit(self)?;
                    break;
                }
            }
        }
        let (pace, warily) = (self.any_pace(), self.chance(0.5));
        self.advance(pace, warily)
    }

    fn bide(&mut self) -> Moved {
        let query = self.pilot.sim.query();
        let until_chime = (0..query.level_data.level.clocks.len()).map(|clock| query.chime_phase(clock));
        match until_chime.map(|(since, period)| period - since).min() {
            Some(wait) if wait < ticks(60.0) && self.chance(0.3) => self.pilot.wait(wait)?,
            _ => self.pause(0.2, 14.0)?,
        }
        self.note()
    }

    fn slip_aside(&mut self) -> Moved {
        for _ in 0..self.rng.u32(1..=3) {
            self.stray()?;
        }
        if self.chance(0.4) { self.bide() } else { Ok(()) }
    }

    /// Uses whatever is at hand: shuts a door, throws a switch, sits out some time in a wardrobe.
    fn meddle(&mut self) -> Moved {
        let Some((usable, _)) = self.pilot.sim.usable() else { return self.slip_aside() };
        self.pilot.interact()?;
        self.note()?;
        if matches!(usable, Usable::Wardrobe(_)) || self.chance(0.5) { self.bide() } else { Ok(()) }
    }

    /// Throws the light away, silently and far, and mostly leaves it hovering.
    fn go_dark(&mut self) -> Moved {
        if self.chance(0.3) {
            self.pause(0.2, 8.0)?;
        }
        self.get_ready()?;
        let from = self.pilot.pos();
        let lines: Vec<Vec2> =
            (0..self.rng.u32(1..=5)).map(|_| self.any_line(from, SHORT_OF_THE_WALL)).collect();
        let mut target = lines.into_iter().max_by_key(|end| end.distance(from).to_bits()).unwrap_or(from);
        if self.chance(0.3) {
            target = from.lerp(target, 0.4 + 0.6 * self.rng.f32());
        }
        let tuning = self.pilot.sim.tuning();
        let longest = ticks(from.distance(target) / tuning.throw_speed + tuning.hover_seconds) + 1;
        let held = if self.chance(0.8) { longest } else { self.rng.u32(..longest) };
        self.pilot.throw(target, held)?;
        if self.chance(0.4) { self.pause(0.2, 1.2) } else { Ok(()) }
    }

    /// Bangs on a wall, gets out of the way, and gives the household time to fall for it.
    fn lure(&mut self) -> Moved {
        self.get_ready()?;
        let target = self.any_line(self.pilot.pos(), -SHORT_OF_THE_WALL);
        self.pilot.throw(target, 0)?;
        self.follow_up()
    }

    /// Snuffs a candle, trips a switch, charges a plant or fetches something small.
    fn throw_at_something(&mut self) -> Moved {
        self.get_ready()?;
        let (sim, from) = (&*self.pilot.sim, self.pilot.pos());
        let (level, state) = (sim.level(), sim.state());
        let candles = level
            .lights
            .iter()
            .zip(&state.light_on)
            .filter(|(light, on)| **on && light.kind == LightKind::Candle);
        let things = candles
            .map(|(light, _)| light.pos)
            .chain(level.switches.iter().map(|switch| switch.pos))
            .chain(level.plants.iter().map(|plant| plant.pos))
            .chain(level.keys.iter().map(|key| key.pos))
            .chain(level.loot.iter().filter(|loot| loot.small).map(|loot| loot.pos));
        let in_line = |&pos: &Vec2| {
            sim.level_data().throw_target(from, pos) == pos && sim.query().flight_hit(from, pos).is_none()
        };
        let things: Vec<Vec2> = things.filter(in_line).collect();
        let Some(target) = self.rng.choice(things) else { return self.go_dark() };
        self.pilot.throw(target, 0)?;
        self.follow_up()
    }

    fn follow_up(&mut self) -> Moved {
        if self.chance(0.5) {
            self.stray()?;
        }
        if self.chance(0.8) {
            self.pause(0.5, 7.0)?;
            self.note()?;
        }
        if self.chance(0.25) { self.go_dark() } else { Ok(()) }
    }

    fn stray(&mut self) -> Moved {
        self.pilot.leave_wardrobe()?;
        let (heading, pace) = (direction(self.rng.f32() * 360.0), self.any_pace());
        for _ in 0..self.rng.u32(1..=MAX_STRAY) {
            let cell = self.pilot.cell();
            let along =
                |&(next, length): &(_, f32)| (centre_of(next) - centre_of(cell)).dot(heading) / length;
            let steps = steps_from(self.pilot.sim.query(), cell).filter(|step| along(step) > 0.0);
            let Some((next, _)) = steps.max_by_key(|step| along(step).to_bits()) else { break };
            self.pilot.step_to(next, self.runs(pace))?;
            self.note()?;
        }
        Ok(())
    }

    /// Makes for the goal, by the shortest way or by one that shuns where he has been noticed.
    pub(super) fn advance(&mut self, pace: Pace, warily: bool) -> Moved {
        self.pilot.leave_wardrobe()?;
        let mut cells_left = MAX_ADVANCE;
        while cells_left > 0 {
            let field = if warily { &self.wary_field } else { &self.field };
            let Some(next) = field.downhill(self.pilot.sim.query(), self.pilot.cell()) else {
                return self.finish();
            };
            self.pilot.step_to(next, self.runs(pace))?;
            let known = self.archive.cells_reached();
            self.note()?;
            cells_left -= u32::from(self.archive.cells_reached() == known && !self.is_polishing());
        }
        Ok(())
    }

    /// Does the errand from a cell where it can be done.
    fn finish(&mut self) -> Moved {
        let cell = self.pilot.cell();
        let aim = self.errand.aim(self.pilot.sim.level(), self.pilot.pos());
        let by_throw = self.approaches.iter().find(|way| way.cell == cell).ok_or(Halt::Blocked)?.by_throw;
        for _ in 0..REACHING_TICKS {
            let (sim, pos) = (&*self.pilot.sim, self.pilot.pos());
            let at_hand = sim.usable().map(|(usable, _)| usable);
            if matches!(self.errand, Errand::Open { switch, .. } if at_hand == Some(Usable::Switch(switch))) {
                return self.pilot.interact();
            }
            if by_throw
                && sim.level_data().throw_target(pos, aim) == aim
                && sim.query().flight_hit(pos, aim).is_none()
            {
                self.get_ready()?;
                self.pilot.throw(aim, 0)?;
                self.note()?;
                return self.pilot.wait_for_boomerang();
            }
            // Lining up with it inside his own cell first keeps him from catching on a corner.
            let inset = 0.5 - sim.tuning().body_radius;
            let nearest = aim.clamp(centre_of(cell) - inset, centre_of(cell) + inset);
            let lined_up = cell_of(pos) != cell || pos.distance(nearest) < inset / 2.0;
            self.pilot.press_toward(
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

    fn get_ready(&mut self) -> Moved {
        self.pilot.leave_wardrobe()?;
        self.pilot.wait_for_boomerang()?;
        // A person stops to aim, and the window of each throw is then measured.
        self.pilot.wait(if self.wish.window > 0 { STEADY_TICKS } else { 0 })
    }

    /// The far end of a throw in a random direction, `short` of where it would strike.
    fn any_line(&mut self, from: Vec2, short: f32) -> Vec2 {
        const BEYOND_ANY_REACH: f32 = 1000.0;
        let heading = direction(self.rng.f32() * 360.0);
        let query = self.pilot.sim.query();
        let farthest = query.level_data.throw_target(from, from + heading * BEYOND_ANY_REACH);
        query.flight_hit(from, farthest).map_or(farthest, |hit| hit.pos - heading * short)
    }

    /// Short waits are as likely as long ones, by ratio.
    fn pause(&mut self, least: f32, most: f32) -> Moved {
        let seconds = least * (most / least).powf(self.rng.f32());
        self.pilot.wait(ticks(seconds))
    }

    fn any_pace(&mut self) -> Pace {
        [Pace::Brisk, Pace::Brisk, Pace::Brisk, Pace::Walk, Pace::Run][self.rng.usize(..5)]
    }

    fn runs(&self, pace: Pace) -> bool {
        let (sim, pos) = (&*self.pilot.sim, self.pilot.pos());
        let earshot = sim.tuning().run_range + EARSHOT_MARGIN;
        pace == Pace::Run
            || pace == Pace::Brisk && sim.guards().iter().all(|guard| guard.pos.distance(pos) > earshot)
    }

    fn chance(&mut self, share: f32) -> bool {
        self.rng.f32() < share
    }
}
