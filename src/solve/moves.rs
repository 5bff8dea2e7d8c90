//! Getting to a subgoal and doing it, by hand or by any throw that works.

use super::aim::{self, SHORT_OF_THE_WALL};
use super::cost_field::CostField;
use super::guide::Manner;
use super::halt::{Halt, MoveResult};
use super::subgoal::{Means, Subgoal, carrier};
use super::subgoal_search::SubgoalSearch;
use super::tricks::Trick;
use crate::geom::{Vec2, cell_of, centre_of, direction, disc_passes, nearest_on_segment};
use crate::sim::objects::{Hook, Sensor, Trigger, Usable};
use crate::sim::{FlightEnd, FlightPath, Object, Phase, TICK, ticks};

/// Until the search has a success, an advance stops after this many cells that were reached before.
const MAX_ADVANCE: u32 = 24;
const MAX_ERRAND_STEPS: u32 = 70;
/// The last few steps to a thing take no longer than this.
const REACHING_TICKS: u32 = 45;
const STALKING_SECONDS: f32 = 5.0;
/// Running only out of earshot leaves this much to spare.
const EARSHOT_MARGIN: f32 = 1.5;
/// Long enough to come to rest.
const STEADY_TICKS: u32 = 10;
const SHIELD_SAMPLES: u8 = 13;
const BEND_SAMPLES: u32 = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Walk,
    Run,
    /// Running, but only out of earshot.
    RunUnheard,
}

impl SubgoalSearch<'_> {
    /// Makes for the search's own subgoal, and does it.
    pub(super) fn advance(&mut self, pace: Pace, manner: Manner) -> MoveResult {
        self.bot.leave_wardrobe()?;
        let mut cells_left = MAX_ADVANCE;
        while cells_left > 0 {
            let guide = self.guide(self.subgoal, manner);
            let Some(step) = guide.field.downhill(self.bot.sim.query(), self.bot.cell()) else {
                self.finish(self.subgoal, guide.means_at(self.bot.cell()).ok_or(Halt::Blocked)?)?;
                self.archive_state()?;
                return self.bot.wait_for_boomerang();
            };
            self.bot.take(step, self.runs(pace))?;
            let known = self.archive.cells_reached();
            self.archive_state()?;
            cells_left -= u32::from(self.archive.cells_reached() == known && !self.is_refining());
        }
        Ok(())
    }

    /// Goes and does something else. A throw is not waited for.
    pub(super) fn run_errand(&mut self, errand: Subgoal, pace: Pace, manner: Manner) -> MoveResult {
        self.bot.leave_wardrobe()?;
        for _ in 0..MAX_ERRAND_STEPS {
            let guide = self.guide(errand, manner);
            let Some(step) = guide.field.downhill(self.bot.sim.query(), self.bot.cell()) else {
                return self.finish(errand, guide.means_at(self.bot.cell()).ok_or(Halt::Blocked)?);
            };
            self.bot.take(step, self.runs(pace))?;
            self.archive_state()?;
        }
        Ok(())
    }

    /// Does it from a cell where it can be done.
    fn finish(&mut self, subgoal: Subgoal, means: Means) -> MoveResult {
        let (cell, aim) = (self.bot.cell(), subgoal.aim(self.bot.sim.query(), self.bot.pos()));
        if let Some(guard) = subgoal.object().and_then(|object| carrier(self.bot.sim, object)) {
            return self.pick_pocket(guard);
        }
        for _ in 0..REACHING_TICKS {
            let (sim, pos) = (&*self.bot.sim, self.bot.pos());
            match subgoal.object() {
                Some(object) if means == Means::Trick => return self.throw_at(object),
                Some(object) if sim.query().has::<Usable>(object) && sim.usable() == Some(object) => {
                    return self.bot.interact();
                }
                Some(object)
                    if means == Means::Throw && aim::direct(sim.query(), pos, object, 3).is_some() =>
                {
                    return self.throw_at(object);
                }
                Some(object)
                    if subgoal.is_done(sim)
                        && (sim.query().has::<Trigger>(object)
                            || sim.query().has::<Sensor>(object)
                            || !matches!(subgoal, Subgoal::Work(_))) =>
                {
                    return Ok(());
                }
                _ => {}
            }
            // Lining up with it inside the cell first avoids catching on a corner.
            let inset = 0.5 - sim.tuning().body_radius;
            let nearest = aim.clamp(centre_of(cell) - inset, centre_of(cell) + inset);
            let lined_up = cell_of(pos) != cell || pos.distance(nearest) < inset / 2.0;
            self.bot.press_toward(
                if means == Means::Throw {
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

    /// From where the burglar stands: straight, off shields, or by a bent way home.
    pub(super) fn throw_at(&mut self, object: Object) -> MoveResult {
        if self.bot.sim.boomerang().hooked.is_some() && self.chance(0.5) {
            return self.bend_over(object);
        }
        self.get_ready()?;
        let (query, from) = (self.bot.sim.query(), self.bot.pos());
        let by_shield =
            || aim::off_shields(query, from, SHIELD_SAMPLES, |path| aim::works(query, path, object));
        let (lingers, straight) = (
            query.has::<Sensor>(object),
            aim::straight(query, from, object).filter(|_| !self.inventive || self.rng.u8(..8) > 0),
        );
        let Some(mut target) = straight.or_else(|| by_shield().filter(|_| self.bot.may(Trick::Shield)))
        else {
            return self.bend_over(object);
        };
        // Going on past it keeps the light away for longer, and may do a second thing.
        if self.inventive && straight.is_some() && !lingers && self.rng.u8(..3) == 0 {
            target = aim::short_of_walls(
                query,
                from,
                target + (target - from).normalize_or_zero() * self.rng.f32() * 12.0,
                SHORT_OF_THE_WALL,
            );
        }
        let held = if lingers || self.inventive && self.chance(0.3) { self.longest_hold(target) } else { 0 };
        self.bot.throw(target, held)
    }

    /// Throws to somewhere beyond it, or takes the hook that the boomerang is on, and walks to where the way home passes over it.
    fn bend_over(&mut self, object: Object) -> MoveResult {
        let level_data = self.bot.sim.level_data().clone();
        let (sim, from, tuning) = (&*self.bot.sim, self.bot.pos(), &level_data.tuning);
        if !self.bot.may(Trick::Bend) || !sim.query().responds_to_boomerang(object) {
            return Err(Halt::Blocked);
        }
        let spot = carrier(sim, object)
            .map_or(aim::spot_of(sim.query(), object, from), |guard| sim.guards()[guard].pos);
        let speed =
            if self.bot.may(Trick::Run) && self.rng.bool() { tuning.run_speed } else { tuning.walk_speed };
        let walks = CostField::from(sim.query(), cell_of(from), speed * tuning.hook_seconds);
        self.bot.spent += sim.level().tiles.size().element_product() as u64 / 16;
        let (target, stand) = match sim.boomerang().hooked {
            Some((hook, _)) => (
                None,
                self.rng.choice(aim::stands(
                    sim.query(),
                    hook.pos,
                    spot,
                    &walks,
                    speed * sim.seconds_to_catch(),
                )),
            ),
            None => (0..BEND_SAMPLES).find_map(|_| self.try_bend(spot, &walks, speed)).unzip(),
        };
        let path = stand.and_then(|stand| walks.path_to(self.bot.sim.query(), cell_of(stand)));
        let (stand, path) = stand.zip(path).ok_or(Halt::Blocked)?;
        if let Some(target) = target {
            self.bot.throw(target, self.longest_hold(target))?;
        }
        path.into_iter().try_for_each(|cell| self.bot.step_to(cell, speed > tuning.walk_speed))?;
        self.bot.stop_at(stand)?;
        self.bot.wait_for_boomerang()
    }

    /// A random throw and a place to stand for it, if there is one.
    fn try_bend(&mut self, spot: Vec2, walks: &CostField, speed: f32) -> Option<(Vec2, Vec2)> {
        let (from, line) = (self.bot.pos(), self.random_line(SHORT_OF_THE_WALL));
        let (query, tuning) = (self.bot.sim.query(), self.bot.sim.tuning());
        let hook = self.rng.choice(query.level_data.objects_with::<Hook>()).filter(|_| self.rng.bool());
        let target = hook
            .and_then(|&hook| aim::direct(query, from, hook, 5))
            .unwrap_or(from.lerp(line, 1.0 - self.rng.f32() * self.rng.f32()));
        let path = query.flight_path(from, target);
        let waits = match path.end {
            FlightEnd::Hook(hook) => query.get::<Hook>(hook)?.seconds,
            FlightEnd::Turn if self.bot.may(Trick::Hover) => tuning.hover_seconds,
            _ => 0.0,
        };
        let seconds = path.legs().map(|(from, to)| from.distance(to)).sum::<f32>() / tuning.throw_speed
            + waits
            - tuning.throw_seconds;
        Some((target, self.rng.choice(aim::stands(query, path.last(), spot, walks, speed * seconds))?))
    }

    /// By a throw, or by creeping up.
    pub(super) fn pick_pocket(&mut self, guard: usize) -> MoveResult {
        let by_hand = !self.bot.constraints.allows_throw(self.bot.hands.throws)
            || self.chance(if self.bot.sim.phase() == Phase::Held { 0.3 } else { 0.8 });
        if !by_hand {
            return self.throw_at_guard(guard);
        }
        let run = self.chance(0.2);
        for _ in 0..ticks(STALKING_SECONDS) {
            let (query, pos, tuning, them) =
                (self.bot.sim.query(), self.bot.pos(), self.bot.sim.tuning(), self.bot.sim.guards()[guard]);
            let back = them.pos - direction(them.facing) * tuning.take_reach * 0.8;
            if query.can_pick_pocket(pos, them.pos, them.facing, false) {
                return self.bot.wait(1);
            }
            let goal = if query.stops_walkers(cell_of(back)) {
                them.pos - (them.pos - pos).clamp_length_max(tuning.take_reach * 0.9)
            } else {
                back
            };
            if !disc_passes(pos, goal, tuning.body_radius / 2.0, |cell| query.stops_walkers(cell)) {
                break;
            }
            self.bot.press_toward(goal, run)?;
        }
        self.archive_state()
    }

    /// At where he will be: for his belt, or his lantern.
    pub(super) fn throw_at_guard(&mut self, guard: usize) -> MoveResult {
        self.get_ready()?;
        let (query, from, them) = (self.bot.sim.query(), self.bot.pos(), self.bot.sim.guards()[guard]);
        let ahead = them.pos
            + (them.pos - them.prev_pos) / TICK * from.distance(them.pos)
                / query.level_data.tuning.throw_speed;
        let passes = |path: &FlightPath| {
            path.legs().any(|(from, to)| {
                let nearest = nearest_on_segment(ahead, from, to);
                query.boomerang_touches_guard(nearest, nearest, ahead)
            })
        };
        let straight =
            Some(ahead).filter(|&aim| passes(&query.flight_path(from, aim)) && self.rng.u8(..6) > 0);
        let target = straight.or_else(|| aim::off_shields(query, from, SHIELD_SAMPLES, passes));
        let on_belt = query.level_data.belt_of(guard).next();
        match (target, on_belt) {
            (Some(target), _) => self.bot.throw(target, 0),
            (None, Some(object)) => self.bend_over(object),
            (None, None) => Err(Halt::Blocked),
        }
    }

    pub(super) fn get_ready(&mut self) -> MoveResult {
        self.bot.leave_wardrobe()?;
        self.bot.wait_for_boomerang()?;
        // A person stops to aim, and the window of each throw is then measured.
        self.bot.wait(if self.bot.constraints.window > 0 || self.bot.constraints.aim > 0.0 {
            STEADY_TICKS
        } else {
            0
        })
    }

    /// The ticks for which the button must stay down for a whole hover there.
    pub(super) fn longest_hold(&self, target: Vec2) -> u32 {
        let (tuning, path) =
            (self.bot.sim.tuning(), self.bot.sim.query().flight_path(self.bot.pos(), target));
        ticks(
            path.legs().map(|(from, to)| from.distance(to)).sum::<f32>() / tuning.throw_speed
                + tuning.hover_seconds,
        ) + 2
    }

    /// The far end of a throw in a random direction, `short` of where it would strike. By preference it forgives a poor aim.
    pub(super) fn random_line(&mut self, short: f32) -> Vec2 {
        const BEYOND_ANY_REACH: f32 = 1000.0;
        let (query, from) = (self.bot.sim.query(), self.bot.pos());
        let mut line = || {
            aim::short_of_walls(
                query,
                from,
                from + direction(self.rng.f32() * 360.0) * BEYOND_ANY_REACH,
                short,
            )
        };
        (0..3).map(|_| line()).find(|&end| aim::is_forgiving(query, from, end)).unwrap_or_else(line)
    }

    pub(super) fn runs(&self, pace: Pace) -> bool {
        let (sim, pos) = (&*self.bot.sim, self.bot.pos());
        pace == Pace::Run
            || pace == Pace::RunUnheard && !sim.is_anyone_within(sim.tuning().run_range + EARSHOT_MARGIN, pos)
    }

    pub(super) fn chance(&mut self, share: f32) -> bool {
        self.rng.f32() < share
    }
}
