//! What all the searchers have achieved, and where the next search should start.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::sync::Arc;

use fastrand::Rng;

use super::bot::Node;
use super::constraints::Constraints;
use super::cost_field::LOCKED_DOOR_COST;
use super::input_log::InputLog;
use super::subgoal::Subgoal;
use crate::geom::Cell;
use crate::level::ObjectId;
use crate::sim::Sim;

const STATES_PER_CHECKPOINT: usize = 8;
const FRONTIER_PER_CHECKPOINT: usize = 4;
const FAILURES_OF_A_DEAD_END: u32 = 2;
/// A search that fails takes about this many times as long as one that does not.
const ATTEMPTS_PER_FAILURE: u32 = 5;
/// A checkpoint one subgoal further on gets e to this power times as many attempts.
const DEPTH_WEIGHT: f32 = 1.3;
/// For all the checkpoints. Past it, the oldest give up their states but one.
pub const MEMORY_BYTES: usize = 64 << 20;

pub struct Pool {
    checkpoints: Vec<Checkpoint>,
    /// Which of [`Subgoal::all`] a win requires.
    required: Vec<bool>,
    win: Option<Success>,
}

/// States in which the same subgoals are done.
struct Checkpoint {
    done: Vec<bool>,
    /// Each with its cost, the cheapest first.
    states: Vec<(f32, Arc<Node>)>,
    /// States part of the way to a subgoal, left by searches that failed.
    frontier: Vec<(Subgoal, Arc<Node>)>,
    attempts: u32,
    failures: u32,
    obstacle: Option<Obstacle>,
    /// How it has been reached.
    likenesses: BTreeSet<Likeness>,
}

pub struct Job {
    checkpoint: usize,
    pub seed: u64,
    pub starts: Vec<Arc<Node>>,
    pub frontier: Vec<(Subgoal, Arc<Node>)>,
    /// The states from which later searches keep failing.
    pub dead_ends: Vec<Likeness>,
    /// How many searches from here have failed, or will have if this one is to count.
    pub attempt: u32,
}

pub enum SearchResult {
    Succeeded(Vec<Success>),
    Failed { obstacle: Obstacle, frontier_node: Option<Box<Node>> },
}

/// Numbers that are equal for states that are alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Likeness {
    pub house: u64,
    pub situation: u64,
}

pub struct Success {
    pub node: Node,
    pub cost: f32,
    pub likeness: Likeness,
    /// For each of [`Subgoal::all`].
    pub done: Vec<bool>,
    pub won: bool,
}

/// What stopped a search.
#[derive(Clone, Debug)]
pub struct Obstacle {
    pub subgoal: Subgoal,
    pub what: String,
    pub nearest: Cell,
    /// From there to the goal, in tiles.
    pub distance: f32,
    /// Who noticed the burglar most often near there, and where.
    pub noticed: Option<(ObjectId, Cell)>,
    /// It got there, but never with the slack that was asked for.
    pub too_tight: bool,
}

/// How far the search has got.
#[derive(Clone, Debug, Default)]
pub struct SolveProgress {
    /// Of the loot that a win requires.
    pub taken: usize,
    pub wanted: usize,
    pub obstacle: Option<Obstacle>,
}

impl Checkpoint {
    fn new(done: Vec<bool>) -> Self {
        Self {
            done,
            states: Vec::new(),
            frontier: Vec::new(),
            attempts: 0,
            failures: 0,
            obstacle: None,
            likenesses: BTreeSet::new(),
        }
    }

    fn depth(&self) -> usize {
        self.done.iter().filter(|&&done| done).count()
    }
}

impl Pool {
    pub fn new(start: &Sim, constraints: Constraints) -> Self {
        let subgoals = Subgoal::all(start.query(), constraints);
        let mut first = Checkpoint::new(subgoals.iter().map(|subgoal| subgoal.is_done(start)).collect());
        first.states.push((0.0, Arc::new(Node::start(start.snapshot()))));
        Self {
            checkpoints: vec![first],
            required: subgoals.iter().map(|subgoal| subgoal.is_required()).collect(),
            win: None,
        }
    }

    /// Mostly from the furthest checkpoint, but the more that fails, the further back too: it may be a trap.
    pub fn next_job(&mut self, rng: &mut Rng) -> Job {
        let priority = |checkpoint: &Checkpoint| {
            checkpoint.depth() as f32 * DEPTH_WEIGHT
                - libm::logf(1.0 + (checkpoint.attempts + ATTEMPTS_PER_FAILURE * checkpoint.failures) as f32)
        };
        let priorities = self.checkpoints.iter().map(priority).enumerate();
        let index = priorities.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index);
        let stuck =
            self.checkpoints.iter().filter(|checkpoint| checkpoint.failures >= FAILURES_OF_A_DEAD_END);
        let dead_ends = stuck.flat_map(|checkpoint| &checkpoint.likenesses).copied().collect();
        let checkpoint = &mut self.checkpoints[index];
        checkpoint.attempts += 1;
        Job {
            dead_ends,
            checkpoint: index,
            seed: rng.u64(..),
            starts: checkpoint.states.iter().map(|(_, node)| node.clone()).collect(),
            frontier: if rng.bool() { checkpoint.frontier.clone() } else { Vec::new() },
            // Coming back to a checkpoint that has succeeded is a sign to try another subgoal from it, and harder.
            attempt: (checkpoint.attempts - 1).min(2 + checkpoint.failures + checkpoint.attempts / 4),
        }
    }

    /// For a job that will never be accepted.
    pub fn withdraw(&mut self, job: &Job) {
        self.checkpoints[job.checkpoint].attempts -= 1;
    }

    /// Says whether it has got farther than any before.
    pub fn accept(&mut self, job: &Job, result: SearchResult) -> bool {
        let deepest = |pool: &Self| pool.checkpoints.iter().map(Checkpoint::depth).max();
        let before = deepest(self);
        match result {
            SearchResult::Succeeded(successes) => successes.into_iter().for_each(|success| self.add(success)),
            SearchResult::Failed { obstacle, frontier_node } => {
                let checkpoint = &mut self.checkpoints[job.checkpoint];
                checkpoint.failures += 1;
                checkpoint
                    .frontier
                    .splice(..0, frontier_node.map(|node| (obstacle.subgoal, Arc::from(node))));
                checkpoint.frontier.truncate(FRONTIER_PER_CHECKPOINT);
                let relevance =
                    |obstacle: &Obstacle| (!obstacle.subgoal.is_required(), obstacle.distance.to_bits());
                if checkpoint.obstacle.as_ref().is_none_or(|known| relevance(&obstacle) <= relevance(known)) {
                    checkpoint.obstacle = Some(obstacle);
                }
            }
        }
        self.trim();
        self.win.is_some() || deepest(self) > before
    }

    fn add(&mut self, success: Success) {
        if success.won {
            self.win = self.win.take().filter(|win| win.cost <= success.cost).or(Some(success));
            return;
        }
        let index =
            self.checkpoints.iter().position(|checkpoint| checkpoint.done == success.done).unwrap_or_else(
                || {
                    self.checkpoints.push(Checkpoint::new(success.done));
                    self.checkpoints.len() - 1
                },
            );
        let Checkpoint { states, failures, likenesses, .. } = &mut self.checkpoints[index];
        likenesses.insert(success.likeness);
        // Where the cheapest states have led nowhere, a dearer one must get its turn.
        if *failures > 0 && states.len() == STATES_PER_CHECKPOINT {
            states
                .remove((*failures as usize + success.node.snapshot.tick() as usize) % STATES_PER_CHECKPOINT);
        }
        states.push((success.cost, Arc::new(success.node)));
        states.sort_by_key(|(cost, _)| cost.to_bits());
        states.truncate(STATES_PER_CHECKPOINT);
    }

    fn trim(&mut self) {
        let size = |checkpoint: &Checkpoint| {
            checkpoint
                .states
                .iter()
                .map(|(_, node)| node)
                .chain(checkpoint.frontier.iter().map(|(_, node)| node))
                .map(|node| node.size())
                .sum::<usize>()
        };
        let mut total: usize = self.checkpoints.iter().map(size).sum();
        for checkpoint in &mut self.checkpoints {
            if total > MEMORY_BYTES {
                total -= size(checkpoint);
                checkpoint.states.truncate(1);
                checkpoint.frontier.clear();
                total += size(checkpoint);
            }
        }
    }

    pub fn win(&self) -> Option<&InputLog> {
        self.win.as_ref().map(|win| &win.node.log)
    }

    pub fn progress(&self) -> SolveProgress {
        let taken = |checkpoint: &Checkpoint| {
            checkpoint.done.iter().zip(&self.required).filter(|&(done, needed)| *done && *needed).count()
        };
        let furthest = self
            .checkpoints
            .iter()
            .max_by_key(|checkpoint| (taken(checkpoint), checkpoint.obstacle.is_some(), checkpoint.depth()));
        SolveProgress {
            taken: furthest.map_or(0, taken),
            wanted: self.required.iter().filter(|&&required| required).count(),
            obstacle: furthest.and_then(|checkpoint| checkpoint.obstacle.clone()),
        }
    }
}

impl Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { what, nearest: Cell { x, y }, distance, .. } = self;
        if self.too_tight {
            return write!(out, "it reached {what}, but never with the leeway asked for");
        } else if !distance.is_finite() {
            return write!(out, "from tile {x},{y} it saw no way to {what}; `check` may say why");
        } else if *distance >= LOCKED_DOOR_COST {
            write!(out, "on its way to {what} it got to tile {x},{y}, with a locked door still ahead")?;
        } else {
            write!(out, "on its way to {what} it got to tile {x},{y}, {distance:.0} tiles short")?;
        }
        match self.noticed {
            Some((guard, at)) => {
                write!(out, "; guard {guard} kept noticing it, most often at tile {},{}", at.x, at.y)
            }
            None => Ok(()),
        }
    }
}
