//! The search for one errand.

use std::collections::HashMap;

use fastrand::Rng;

use super::Wish;
use super::archive::{Archive, appraise};
use super::errand::{Approach, Errand};
use super::field::Field;
use super::gambit::Pace;
use super::leeway::window_of;
use super::pilot::{Halt, Moved, Nerve, Node, Pilot};
use super::pool::{Arrival, LegResult, Obstacle, Task};
use crate::geom::{Cell, centre_of};
use crate::level::{ObjectId, Tile};
use crate::sim::{Outcome, Sim, TICK, ticks};

/// The steps spent without getting nearer before a first attempt gives up, their growth with each further
/// attempt, and the most.
const PATIENCE: (f32, f32, f32) = (100_000.0, 1.5, 4_000_000.0);
/// Each cell reached for the first time buys this share of the patience.
const PATIENCE_PER_NEW_CELL: f32 = 0.01;
/// After a success it looks for a better one, for this many steps and this share of those spent so far.
const POLISH: (u64, f32) = (30_000, 0.3);
const GREED: (f32, f32) = (0.06, 0.35);
/// The wary field is made anew after this many tries, and one more for every so many cells that it has.
const TRIES_BETWEEN_FIELDS: (u32, u32) = (150, 50);
/// What a try counts as beyond its steps, so that even one that takes none uses up patience.
const STEPS_PER_TRY: u64 = 10;
const ARRIVALS_KEPT: usize = 4;
/// An arrival that is noticed within this long, if he stands still, counts as this many seconds later.
const EXPOSED: (f32, f32) = (1.5, 8.0);
/// A failed leg leaves the next attempt its states this far short of the nearest.
const BRIDGEHEAD: (f32, f32) = (3.0, 6.0);
const CREAK_TOLL: f32 = 4.0;
const EXIT_TOLL: f32 = 200.0;

pub struct Leg<'a> {
    pub pilot: Pilot<'a>,
    pub rng: &'a mut Rng,
    pub wish: Wish,
    pub errand: Errand,
    pub approaches: Vec<Approach>,
    pub field: Field,
    /// Like `field`, but it shuns creaky boards and the cells where he has been noticed.
    pub wary_field: Field,
    pub archive: Archive,
    /// Where tries have ended, how often, and who last noticed him there.
    failures: HashMap<Cell, (u32, ObjectId)>,
    nearest: (f32, Cell),
    /// Each with its cost, the cheapest first.
    arrivals: Vec<(f32, Node)>,
    patience: f32,
    give_up_at: u64,
}

pub fn search(sim: &mut Sim, task: &Task, wish: Wish, rng: &mut Rng, stop: &dyn Fn() -> bool) -> LegResult {
    sim.restore(&task.starts[0].snapshot);
    let errand = choose_errand(&Errand::ranked(sim, wish), task.attempt, rng);
    let needs_window =
        wish.window > 0 && (sim.state().prizes_left > 0 || !sim.level().loot.iter().any(|loot| loot.prize));
    let is_done = |sim: &Sim| {
        errand.is_done(sim)
            && (errand == Errand::Leave || sim.outcome() == Outcome::Playing || has_won(sim, wish))
    };
    let window = if needs_window { wish.window } else { 0 };
    let pilot = Pilot::new(sim, choose_nerve(wish, task.attempt, rng), window, &is_done);
    let mut leg = Leg::new(pilot, errand, wish, task.attempt, rng);
    leg.explore(task, stop);
    leg.result(needs_window, stop)
}

fn has_won(sim: &Sim, wish: Wish) -> bool {
    let done = |errand: &Errand| !errand.is_required() || errand.is_done(sim);
    sim.outcome() == Outcome::Escaped && Errand::all(sim.level(), wish).iter().all(done)
}

/// The likeliest at first, and after failures any, the likelier more often.
fn choose_errand(ranked: &[Errand], attempt: u32, rng: &mut Rng) -> Errand {
    let passed_over = if attempt < 2 { 0 } else { (0..).take_while(|_| rng.bool()).count() };
    ranked[passed_over % ranked.len()]
}

/// A run in which no one so much as glimpses him leaves the most room for a person, so it is tried first.
fn choose_nerve(wish: Wish, attempt: u32, rng: &mut Rng) -> Nerve {
    let caution = if wish.window > 0 { 0.75 } else { 0.4 };
    match () {
        _ if attempt < 2 || rng.f32() < caution => Nerve::Unglimpsed,
        _ if wish.unseen || rng.bool() => Nerve::Unchased,
        _ => Nerve::Uncaught,
    }
}

fn field_to(
    sim: &Sim,
    errand: Errand,
    approaches: &[Approach],
    failures: Option<&HashMap<Cell, (u32, ObjectId)>>,
) -> Field {
    let level = sim.level();
    let would_leave = errand != Errand::Leave && sim.state().prizes_left == 0;
    let toll = |cell: Cell| {
        let exit = would_leave && level.exits.iter().any(|exit| exit.area.contains(centre_of(cell)));
        let wariness = failures.map_or(0.0, |failures| {
            let noticed = failures.get(&cell).map_or(0.0, |&(count, _)| (count as f32).sqrt() * 2.0);
            noticed + f32::from(level.tile(cell) == Tile::Creaky) * CREAK_TOLL
        });
        wariness + f32::from(exit) * EXIT_TOLL
    };
    Field::new(sim.query(), approaches.iter().map(|way| (way.cell, way.cost + toll(way.cell))), toll)
}

impl<'a> Leg<'a> {
    pub fn new(pilot: Pilot<'a>, errand: Errand, wish: Wish, attempt: u32, rng: &'a mut Rng) -> Self {
        let approaches = errand.approaches(pilot.sim, wish);
        let patience = (PATIENCE.0 * PATIENCE.1.powi(attempt as i32)).min(PATIENCE.2);
        Self {
            field: field_to(pilot.sim, errand, &approaches, None),
            wary_field: field_to(pilot.sim, errand, &approaches, Some(&HashMap::new())),
            nearest: (f32::INFINITY, pilot.cell()),
            archive: Archive::new(GREED.0 + (GREED.1 - GREED.0) * rng.f32()),
            pilot,
            rng,
            wish,
            errand,
            approaches,
            failures: HashMap::new(),
            arrivals: Vec::new(),
            patience,
            give_up_at: patience as u64,
        }
    }

    fn explore(&mut self, task: &Task, stop: &dyn Fn() -> bool) {
        let bridgehead =
            task.bridgeheads.iter().filter(|(errand, _)| *errand == self.errand).map(|(_, node)| node);
        for start in task.starts.iter().chain(bridgehead.collect::<Vec<_>>()) {
            self.pilot.resume(start);
            let moved = self.note().and_then(|()| self.advance(Pace::Brisk, false));
            self.conclude(moved);
        }
        let cells = self.pilot.sim.level().tiles.size().element_product() as u32;
        let mut tries = 0;
        while self.pilot.spent < self.give_up_at && !stop() {
            let Some(node) = self.archive.pick() else { break };
            self.pilot.resume(node);
            self.pilot.spent += STEPS_PER_TRY;
            let moved = self.try_something();
            self.conclude(moved);
            tries += 1;
            if tries % (TRIES_BETWEEN_FIELDS.0 + cells / TRIES_BETWEEN_FIELDS.1) == 0 {
                self.wary_field =
                    field_to(self.pilot.sim, self.errand, &self.approaches, Some(&self.failures));
            }
        }
    }

    /// Offers the pilot's state to the archive.
    pub(super) fn note(&mut self) -> Moved {
        let cell = self.pilot.cell();
        let distance = self.field.distance(cell);
        let soonest =
            self.pilot.sim.tick() as f32 * TICK + distance / self.pilot.sim.tuning().burglar_speed_cap();
        if !distance.is_finite() || self.arrivals.first().is_some_and(|(best, _)| soonest > best + 1.0) {
            return Err(Halt::Blocked);
        }
        let known = self.archive.cells_reached();
        self.archive.offer(&mut self.pilot, distance);
        if !self.is_polishing() {
            let new_cells = (self.archive.cells_reached() - known) as f32;
            self.give_up_at += (new_cells * self.patience * PATIENCE_PER_NEW_CELL) as u64;
            if distance < self.nearest.0 {
                self.nearest = (distance, cell);
                self.give_up_at = self.give_up_at.max(self.pilot.spent + self.patience as u64);
            }
        }
        Ok(())
    }

    pub(super) fn is_polishing(&self) -> bool {
        !self.arrivals.is_empty()
    }

    fn conclude(&mut self, moved: Moved) {
        match moved {
            Err(Halt::NoticedBy(guard)) => {
                let failure = self.failures.entry(self.pilot.cell()).or_insert((0, guard));
                *failure = (failure.0 + 1, guard);
            }
            Err(Halt::Done) => {
                if !self.is_polishing() {
                    self.give_up_at =
                        self.pilot.spent + POLISH.0 + (self.pilot.spent as f32 * POLISH.1) as u64;
                }
                let (node, (_, cost)) = (self.pilot.node(), appraise(self.pilot.sim));
                let exposed =
                    (0..ticks(EXPOSED.0)).any(|_| matches!(self.pilot.wait(1), Err(Halt::NoticedBy(_))));
                self.arrivals.push((cost + f32::from(exposed) * EXPOSED.1, node));
                self.arrivals.sort_by_key(|(cost, _)| cost.to_bits());
                self.arrivals.dedup_by_key(|(_, node)| node.snapshot.tick());
                self.arrivals.truncate(ARRIVALS_KEPT);
            }
            Ok(()) | Err(Halt::Blocked) => {}
        }
    }

    fn result(self, needs_window: bool, stop: &dyn Fn() -> bool) -> LegResult {
        let (sim, wish) = (self.pilot.sim, self.wish);
        let mut arrivals = Vec::new();
        for (cost, node) in &self.arrivals {
            if needs_window
                && (stop() || window_of(sim.level_data(), &node.trail.inputs(), wish.window) < wish.window)
            {
                continue;
            }
            sim.restore(&node.snapshot);
            let done = Errand::all(sim.level(), wish).into_iter().map(|errand| errand.is_done(sim)).collect();
            arrivals.push(Arrival { node: node.clone(), cost: *cost, done, won: has_won(sim, wish) });
        }
        if !arrivals.is_empty() {
            return LegResult::Arrived(arrivals);
        }

        let (distance, cell) = self.nearest;
        let too_tight = !self.arrivals.is_empty() && !stop();
        let near_the_front = |at: &Cell| self.field.distance(*at) <= distance + BRIDGEHEAD.1;
        let worst =
            self.failures.iter().filter(|(at, _)| near_the_front(at)).max_by_key(|(_, (count, _))| *count);
        let bridgehead = self.archive.states_between(distance + BRIDGEHEAD.0, distance + BRIDGEHEAD.1);
        LegResult::Stopped {
            bridgehead: bridgehead
                .filter(|_| !too_tight)
                .min_by_key(|node| node.snapshot.tick())
                .cloned()
                .map(Box::new),
            obstacle: Obstacle {
                errand: self.errand,
                what: self.errand.describe(sim.level()),
                nearest: cell,
                distance,
                noticed: worst.map(|(&at, &(_, guard))| (guard, at)),
                too_tight,
            },
        }
    }
}
