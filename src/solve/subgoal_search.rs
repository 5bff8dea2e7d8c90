//! The state of the search for one subgoal: where it has been, where it was noticed, and its successes.

use std::collections::HashMap;

use fastrand::Rng;

use super::archive::{Archive, evaluate};
use super::bot::{Bot, Node};
use super::constraints::Constraints;
use super::cost_field::CostField;
use super::halt::{Halt, MoveResult};
use super::pool::{Obstacle, SearchResult, Success};
use super::slack::window_of;
use super::subgoal::{Approach, Subgoal};
use crate::geom::{Cell, centre_of};
use crate::level::{ObjectId, Tile};
use crate::sim::objects::Exit;
use crate::sim::{Outcome, Sim, TICK, ticks};

/// The steps spent without getting nearer before a first attempt gives up, their growth with each further
/// attempt, and the most.
const PATIENCE: (f32, f32, f32) = (100_000.0, 1.5, 4_000_000.0);
/// Each cell reached for the first time buys this share of the patience.
const PATIENCE_PER_NEW_CELL: f32 = 0.01;
/// After a success it looks for a better one, for this many steps and this share of those spent so far.
const REFINE_STEPS: (u64, f32) = (30_000, 0.3);
const GREED: (f32, f32) = (0.06, 0.35);
const MAX_SUCCESSES: usize = 4;
/// A success that is noticed within this long, if the burglar stands still, counts as this many seconds later.
const EXPOSED: (f32, f32) = (1.5, 8.0);
/// A failed search leaves the next attempt its states this far short of the nearest.
const FRONTIER_SETBACK: (f32, f32) = (3.0, 6.0);
const CREAK_COST: f32 = 4.0;
const EXIT_COST: f32 = 200.0;

pub struct SubgoalSearch<'a> {
    pub bot: Bot<'a>,
    pub rng: &'a mut Rng,
    pub constraints: Constraints,
    pub subgoal: Subgoal,
    pub approaches: Vec<Approach>,
    pub field: CostField,
    /// Like `field`, but it avoids creaky boards and the cells where the burglar has been noticed.
    pub safe_field: CostField,
    pub archive: Archive,
    /// Where tries have ended, how often, and who last noticed the burglar there.
    failures: HashMap<Cell, (u32, ObjectId)>,
    nearest: (f32, Cell),
    /// Each with its cost, the cheapest first.
    successes: Vec<(f32, Node)>,
    patience: f32,
    give_up_at: u64,
}

pub fn has_won(sim: &Sim, constraints: Constraints) -> bool {
    let done = |subgoal: &Subgoal| !subgoal.is_required() || subgoal.is_done(sim);
    sim.outcome() == Outcome::Escaped && Subgoal::all(sim.query(), constraints).iter().all(done)
}

fn field_to(
    sim: &Sim,
    subgoal: Subgoal,
    approaches: &[Approach],
    failures: Option<&HashMap<Cell, (u32, ObjectId)>>,
) -> CostField {
    let level = sim.level();
    let exits: Vec<_> = sim.query().zones::<Exit>().map(|(_, area)| area).collect();
    let would_leave = subgoal != Subgoal::Leave && sim.state().prizes_left == 0;
    let extra_cost = |cell: Cell| {
        let exit = would_leave && exits.iter().any(|exit| exit.contains(centre_of(cell)));
        let danger = failures.map_or(0.0, |failures| {
            let noticed = failures.get(&cell).map_or(0.0, |&(count, _)| (count as f32).sqrt() * 2.0);
            noticed + f32::from(level.tile(cell) == Tile::Creaky) * CREAK_COST
        });
        danger + f32::from(exit) * EXIT_COST
    };
    CostField::new(
        sim.query(),
        approaches.iter().map(|way| (way.cell, way.cost + extra_cost(way.cell))),
        extra_cost,
    )
}

impl<'a> SubgoalSearch<'a> {
    pub fn new(
        bot: Bot<'a>,
        subgoal: Subgoal,
        constraints: Constraints,
        attempt: u32,
        rng: &'a mut Rng,
    ) -> Self {
        let approaches = subgoal.approaches(bot.sim, constraints);
        let patience = (PATIENCE.0 * PATIENCE.1.powi(attempt as i32)).min(PATIENCE.2);
        Self {
            field: field_to(bot.sim, subgoal, &approaches, None),
            safe_field: field_to(bot.sim, subgoal, &approaches, Some(&HashMap::new())),
            nearest: (f32::INFINITY, bot.cell()),
            archive: Archive::new(GREED.0 + (GREED.1 - GREED.0) * rng.f32()),
            bot,
            rng,
            constraints,
            subgoal,
            approaches,
            failures: HashMap::new(),
            successes: Vec::new(),
            patience,
            give_up_at: patience as u64,
        }
    }

    pub fn has_patience(&self) -> bool {
        self.bot.spent < self.give_up_at
    }

    pub fn update_safe_field(&mut self) {
        self.safe_field = field_to(self.bot.sim, self.subgoal, &self.approaches, Some(&self.failures));
    }

    /// Offers the bot's state to the archive.
    pub fn archive_state(&mut self) -> MoveResult {
        let cell = self.bot.cell();
        let distance = self.field.distance(cell);
        let soonest =
            self.bot.sim.tick() as f32 * TICK + distance / self.bot.sim.tuning().burglar_speed_cap();
        if !distance.is_finite() || self.successes.first().is_some_and(|(best, _)| soonest > best + 1.0) {
            return Err(Halt::Blocked);
        }
        let known = self.archive.cells_reached();
        self.archive.offer(&mut self.bot, distance);
        if !self.is_refining() {
            let new_cells = (self.archive.cells_reached() - known) as f32;
            self.give_up_at += (new_cells * self.patience * PATIENCE_PER_NEW_CELL) as u64;
            if distance < self.nearest.0 {
                self.nearest = (distance, cell);
                self.give_up_at = self.give_up_at.max(self.bot.spent + self.patience as u64);
            }
        }
        Ok(())
    }

    pub fn is_refining(&self) -> bool {
        !self.successes.is_empty()
    }

    pub fn record(&mut self, moved: MoveResult) {
        match moved {
            Err(Halt::NoticedBy(guard)) => {
                let failure = self.failures.entry(self.bot.cell()).or_insert((0, guard));
                *failure = (failure.0 + 1, guard);
            }
            Err(Halt::Done) => {
                if !self.is_refining() {
                    self.give_up_at =
                        self.bot.spent + REFINE_STEPS.0 + (self.bot.spent as f32 * REFINE_STEPS.1) as u64;
                }
                let (node, (_, cost)) = (self.bot.node(), evaluate(self.bot.sim));
                let exposed =
                    (0..ticks(EXPOSED.0)).any(|_| matches!(self.bot.wait(1), Err(Halt::NoticedBy(_))));
                self.successes.push((cost + f32::from(exposed) * EXPOSED.1, node));
                self.successes.sort_by_key(|(cost, _)| cost.to_bits());
                self.successes.dedup_by_key(|(_, node)| node.snapshot.tick());
                self.successes.truncate(MAX_SUCCESSES);
            }
            Ok(()) | Err(Halt::Blocked) => {}
        }
    }

    pub fn result(self, needs_window: bool, stop: &dyn Fn() -> bool) -> SearchResult {
        let (sim, constraints) = (self.bot.sim, self.constraints);
        let mut successes = Vec::new();
        for (cost, node) in &self.successes {
            if needs_window
                && (stop()
                    || window_of(sim.level_data(), &node.log.inputs(), constraints.window)
                        < constraints.window)
            {
                continue;
            }
            sim.restore(&node.snapshot);
            let done = Subgoal::all(sim.query(), constraints)
                .into_iter()
                .map(|subgoal| subgoal.is_done(sim))
                .collect();
            successes.push(Success { node: node.clone(), cost: *cost, done, won: has_won(sim, constraints) });
        }
        if !successes.is_empty() {
            return SearchResult::Succeeded(successes);
        }

        let (distance, cell) = self.nearest;
        let too_tight = !self.successes.is_empty() && !stop();
        let near_the_front = |at: &Cell| self.field.distance(*at) <= distance + FRONTIER_SETBACK.1;
        let worst =
            self.failures.iter().filter(|(at, _)| near_the_front(at)).max_by_key(|(_, (count, _))| *count);
        let frontier_node =
            self.archive.states_between(distance + FRONTIER_SETBACK.0, distance + FRONTIER_SETBACK.1);
        SearchResult::Failed {
            frontier_node: frontier_node
                .filter(|_| !too_tight)
                .min_by_key(|node| node.snapshot.tick())
                .cloned()
                .map(Box::new),
            obstacle: Obstacle {
                subgoal: self.subgoal,
                what: self.subgoal.describe(sim.query()),
                nearest: cell,
                distance,
                noticed: worst.map(|(&at, &(_, guard))| (guard, at)),
                too_tight,
            },
        }
    }
}
