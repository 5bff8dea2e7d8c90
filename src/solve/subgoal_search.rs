//! The state of the search for one subgoal: where it has been, where it was noticed, and its successes.

use std::collections::BTreeSet;
use std::rc::Rc;

use fastrand::Rng;

use super::archive::{Archive, evaluate, house_state};
use super::bot::{Bot, Node};
use super::constraints::{Constraints, Problem};
use super::guide::{Guide, Guides, Manner};
use super::halt::{Halt, MoveResult};
use super::pool::{Likeness, Obstacle, SearchResult, Success};
use super::slack::{survives_poor_aim, too_tight};
use super::subgoal::Subgoal;
use crate::geom::Cell;
use crate::sim::{Outcome, Sim, TICK, ticks};

/// The steps spent without getting nearer before a first attempt gives up, their growth with each further attempt, and the most.
const PATIENCE: (f32, f32, f32) = (60_000.0, 1.4, 1_000_000.0);
/// Each place reached for the first time buys this share of the patience, up to this many times it in all.
const PATIENCE_PER_NEW_PLACE: (f32, f32) = (0.01, 3.0);
/// For each step of patience.
const TRIES_PER_PLACE: f32 = 0.0002;
/// After a success it looks for a better one, for this many steps and this share of those spent so far.
const REFINE_STEPS: (u64, f32) = (6_000, 0.25);
/// The range of how much a tile nearer the goal is favoured, by a direct search and by an inventive one.
const GREED: [(f32, f32); 2] = [(0.06, 0.35), (0.01, 0.2)];
const MAX_SUCCESSES: usize = 4;
/// A success that is noticed, or rings an alarm, within this long, if the burglar stands still, counts as this many seconds later.
const EXPOSED: (f32, f32) = (1.5, 8.0);
/// A failed search leaves the next attempt its states this far short of the nearest.
const FRONTIER_SETBACK: (f32, f32) = (3.0, 6.0);
/// Filling this many cells of a field is as much work as a step.
const CELLS_PER_STEP: u64 = 8;

pub struct SubgoalSearch<'a> {
    pub bot: Bot<'a>,
    pub rng: &'a mut Rng,
    pub subgoal: Subgoal,
    /// It tries whatever can be done to the house, rather than only getting past the guards.
    pub inventive: bool,
    /// A success is none if its house, or its situation, is one of these.
    pub dead_ends: BTreeSet<u64>,
    pub guides: Guides,
    pub archive: Archive,
    /// The least remoteness so far, its cell, and the distance from there.
    nearest: (f32, Cell, f32),
    /// Each with its cost, the cheapest first.
    successes: Vec<(f32, Likeness, Node)>,
    patience: f32,
    bought: f32,
    give_up_at: u64,
}

pub fn has_won(sim: &Sim, constraints: Constraints) -> bool {
    sim.outcome() == Outcome::Escaped
        && (!constraints.all_loot || sim.haul().pieces_taken == sim.haul().pieces)
}

impl<'a> SubgoalSearch<'a> {
    pub fn new(bot: Bot<'a>, subgoal: Subgoal, attempt: u32, inventive: bool, rng: &'a mut Rng) -> Self {
        let patience = (PATIENCE.0 * libm::powf(PATIENCE.1, attempt as f32)).min(PATIENCE.2);
        let greed = GREED[usize::from(inventive)];
        Self {
            guides: Guides::new(bot.sim, bot.constraints.allows_throw(0)),
            nearest: (f32::INFINITY, bot.cell(), f32::INFINITY),
            archive: Archive::new(greed.0 + (greed.1 - greed.0) * rng.f32(), inventive),
            bot,
            rng,
            subgoal,
            inventive,
            dead_ends: BTreeSet::new(),
            successes: Vec::new(),
            patience,
            bought: 0.0,
            give_up_at: patience as u64,
        }
    }

    /// One that is boxed in gives up early, as it soon has tried everything.
    pub fn has_patience(&self, tries: u32) -> bool {
        self.bot.spent < self.give_up_at
            && (tries as f32) < self.patience * TRIES_PER_PLACE * self.archive.cells_reached() as f32
    }

    pub fn guide(&mut self, subgoal: Subgoal, manner: Manner) -> Rc<Guide> {
        let guide = self.guides.to(subgoal, manner, self.bot.sim);
        self.bot.spent += std::mem::take(&mut self.guides.cells_filled) / CELLS_PER_STEP;
        guide
    }

    /// Offers the bot's state to the archive.
    pub fn archive_state(&mut self) -> MoveResult {
        let (cell, guide) = (self.bot.cell(), self.guide(self.subgoal, Manner::Shortest));
        let remoteness = guide.remoteness(cell);
        let soonest =
            self.bot.sim.tick() as f32 * TICK + remoteness / self.bot.sim.tuning().burglar_speed_cap();
        if !remoteness.is_finite() || self.successes.first().is_some_and(|(best, ..)| soonest > best + 1.0) {
            return Err(Halt::Blocked);
        }
        let known = self.archive.cells_reached();
        self.archive.offer(&mut self.bot, remoteness)?;
        if !self.is_refining() {
            if self.archive.cells_reached() > known && self.bought < PATIENCE_PER_NEW_PLACE.1 {
                self.bought += PATIENCE_PER_NEW_PLACE.0;
                self.give_up_at += (self.patience * PATIENCE_PER_NEW_PLACE.0) as u64;
            }
            if remoteness < self.nearest.0 {
                self.nearest = (remoteness, cell, guide.field.distance(cell));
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
                let failure = self.guides.failures.entry(self.bot.cell().to_array()).or_insert((0, guard));
                *failure = (failure.0 + 1, guard);
            }
            Err(Halt::Done)
                if self.bot.sim.outcome() == Outcome::Playing
                    && [house_state(self.bot.sim), evaluate(&self.bot).0]
                        .iter()
                        .any(|key| self.dead_ends.contains(key)) => {}
            Err(Halt::Done) => {
                let node = match self.bot.node() {
                    Ok(node) => node,
                    Err(halt) => return self.record(Err(halt)),
                };
                if !self.is_refining() {
                    self.give_up_at =
                        self.bot.spent + REFINE_STEPS.0 + (self.bot.spent as f32 * REFINE_STEPS.1) as u64;
                }
                let (situation, cost) = evaluate(&self.bot);
                let likeness = Likeness { house: house_state(self.bot.sim), situation };
                let exposed = (0..ticks(EXPOSED.0))
                    .any(|_| matches!(self.bot.wait(1), Err(Halt::NoticedBy(_) | Halt::Blocked)));
                self.successes.push((cost + f32::from(exposed) * EXPOSED.1, likeness, node));
                self.successes.sort_by_key(|(cost, ..)| cost.to_bits());
                self.successes.dedup_by_key(|(.., node)| node.snapshot.tick());
                if self.successes.len() > MAX_SUCCESSES {
                    // One that leaves the house as no cheaper one does may be the only one with a way on.
                    let is_repeat = |&index: &usize| {
                        self.successes[..index]
                            .iter()
                            .any(|other| other.1.house == self.successes[index].1.house)
                    };
                    self.successes.remove((1..=MAX_SUCCESSES).rfind(is_repeat).unwrap_or(MAX_SUCCESSES));
                }
            }
            Ok(()) | Err(Halt::Blocked) => {}
        }
    }

    pub fn result(self, problem: &Problem, stop: &dyn Fn() -> bool) -> SearchResult {
        let (sim, window, constraints) = (self.bot.sim, self.bot.constraints.window, problem.constraints);
        let (mut successes, mut suspect) = (Vec::new(), None);
        for (cost, likeness, node) in &self.successes {
            if window > 0 {
                // Measuring a window replays the whole run many times, so one success must do.
                if !successes.is_empty() {
                    break;
                }
                suspect = too_tight(problem, &node.log.inputs(), window, suspect, stop);
                if suspect.is_some() {
                    continue;
                }
            }
            if constraints.aim > 0.0 && !survives_poor_aim(problem, &node.log.inputs(), stop) {
                continue;
            }
            sim.restore(&node.snapshot);
            let done = Subgoal::all(sim.query(), constraints)
                .into_iter()
                .map(|subgoal| subgoal.is_done(sim))
                .collect();
            successes.push(Success {
                node: node.clone(),
                cost: *cost,
                likeness: *likeness,
                done,
                won: has_won(sim, constraints),
            });
        }
        if !successes.is_empty() {
            return SearchResult::Succeeded(successes);
        }
        let ((remoteness, cell, distance), too_tight) = (self.nearest, !self.successes.is_empty());
        let near_the_front =
            |at: [i32; 2]| (Cell::from_array(at) - cell).as_vec2().length() <= FRONTIER_SETBACK.1;
        let worst = self
            .guides
            .failures
            .iter()
            .filter(|&(&at, _)| near_the_front(at))
            .max_by_key(|(_, (count, _))| *count);
        let frontier =
            self.archive.states_between(remoteness + FRONTIER_SETBACK.0, remoteness + FRONTIER_SETBACK.1);
        SearchResult::Failed {
            frontier_node: frontier
                .filter(|_| !too_tight)
                .min_by_key(|node| node.snapshot.tick())
                .cloned()
                .map(Box::new),
            obstacle: Obstacle {
                subgoal: self.subgoal,
                what: self.subgoal.describe(sim.query()),
                nearest: cell,
                distance,
                noticed: worst.map(|(&at, &(_, guard))| (guard, Cell::from_array(at))),
                too_tight,
            },
        }
    }
}
