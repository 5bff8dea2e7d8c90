//! What all the searchers have achieved, and where the next leg should start.

use std::fmt::{self, Display};

use fastrand::Rng;

use super::Wish;
use super::errand::Errand;
use super::field::LOCKED_DOOR_TOLL;
use super::pilot::Node;
use super::trail::Trail;
use crate::geom::Cell;
use crate::level::ObjectId;
use crate::sim::Sim;

const STATES_PER_FOOTHOLD: usize = 8;
const BRIDGEHEADS_PER_FOOTHOLD: usize = 4;
/// A foothold one errand further on gets e to this power times as many attempts.
const FAVOUR_OF_DEPTH: f32 = 1.3;

pub struct Pool {
    footholds: Vec<Foothold>,
    /// Which of [`Errand::all`] a win requires.
    required: Vec<bool>,
    win: Option<Arrival>,
}

/// States in which the same errands are done.
struct Foothold {
    done: Vec<bool>,
    /// Each with its cost, the cheapest first.
    states: Vec<(f32, Node)>,
    /// States part of the way to an errand, left by legs that failed.
    bridgeheads: Vec<(Errand, Node)>,
    attempts: u32,
    failures: u32,
    obstacle: Option<Obstacle>,
}

pub struct Task {
    foothold: usize,
    pub starts: Vec<Node>,
    pub bridgeheads: Vec<(Errand, Node)>,
    /// How many legs from here have failed.
    pub attempt: u32,
}

pub enum LegResult {
    Arrived(Vec<Arrival>),
    Stopped { obstacle: Obstacle, bridgehead: Option<Box<Node>> },
}

pub struct Arrival {
    pub node: Node,
    pub cost: f32,
    /// For each of [`Errand::all`].
    pub done: Vec<bool>,
    pub won: bool,
}

/// What stopped a leg.
#[derive(Clone, Debug)]
pub struct Obstacle {
    pub errand: Errand,
    pub what: String,
    pub nearest: Cell,
    /// From there to the goal, in tiles.
    pub distance: f32,
    /// Who noticed him most often near there, and where.
    pub noticed: Option<(ObjectId, Cell)>,
    /// It got there, but never with the leeway that was asked for.
    pub too_tight: bool,
}

/// How far the search has got.
#[derive(Clone, Debug)]
pub struct Headway {
    /// Of the loot that a win requires.
    pub taken: usize,
    pub wanted: usize,
    pub obstacle: Option<Obstacle>,
}

impl Foothold {
    fn new(done: Vec<bool>) -> Self {
        Self { done, states: Vec::new(), bridgeheads: Vec::new(), attempts: 0, failures: 0, obstacle: None }
    }

    fn depth(&self) -> usize {
        self.done.iter().filter(|&&done| done).count()
    }
}

impl Pool {
    pub fn new(start: &Sim, wish: Wish) -> Self {
        let errands = Errand::all(start.level(), wish);
        let mut first = Foothold::new(errands.iter().map(|errand| errand.is_done(start)).collect());
        first.states.push((0.0, Node::start(start)));
        Self {
            footholds: vec![first],
            required: errands.iter().map(|errand| errand.is_required()).collect(),
            win: None,
        }
    }

    /// Mostly from the furthest foothold, but the more that fails, the further back too: it may be a trap.
    pub fn next_task(&mut self, rng: &mut Rng) -> Task {
        let claim = |foothold: &Foothold| {
            foothold.depth() as f32 * FAVOUR_OF_DEPTH - (1.0 + foothold.attempts as f32).ln()
        };
        let claims = self.footholds.iter().map(claim).enumerate();
        let index = claims.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index);
        let foothold = &mut self.footholds[index];
        foothold.attempts += 1;
        Task {
            foothold: index,
            starts: foothold.states.iter().map(|(_, node)| node.clone()).collect(),
            bridgeheads: if rng.bool() { foothold.bridgeheads.clone() } else { Vec::new() },
            // Coming back to a foothold that has succeeded is a sign to try another errand from it.
            attempt: foothold.failures.max(foothold.attempts.saturating_sub(2).min(2)),
        }
    }

    /// Says whether the search is won.
    pub fn accept(&mut self, task: &Task, result: LegResult) -> bool {
        match result {
            LegResult::Arrived(arrivals) => arrivals.into_iter().for_each(|arrival| self.add(arrival)),
            LegResult::Stopped { obstacle, bridgehead } => {
                let foothold = &mut self.footholds[task.foothold];
                foothold.failures += 1;
                foothold.bridgeheads.splice(..0, bridgehead.map(|node| (obstacle.errand, *node)));
                foothold.bridgeheads.truncate(BRIDGEHEADS_PER_FOOTHOLD);
                let telling =
                    |obstacle: &Obstacle| (!obstacle.errand.is_required(), obstacle.distance.to_bits());
                if foothold.obstacle.as_ref().is_none_or(|known| telling(&obstacle) <= telling(known)) {
                    foothold.obstacle = Some(obstacle);
                }
            }
        }
        self.win.is_some()
    }

    fn add(&mut self, arrival: Arrival) {
        if arrival.won {
            self.win = self.win.take().filter(|win| win.cost <= arrival.cost).or(Some(arrival));
            return;
        }
        let index =
            self.footholds.iter().position(|foothold| foothold.done == arrival.done).unwrap_or_else(|| {
                self.footholds.push(Foothold::new(arrival.done));
                self.footholds.len() - 1
            });
        let Foothold { states, failures, .. } = &mut self.footholds[index];
        // Where the cheapest states have led nowhere, a dearer one must get its turn.
        if *failures > 0 && states.len() == STATES_PER_FOOTHOLD {
            states.remove((*failures as usize + arrival.node.snapshot.tick() as usize) % STATES_PER_FOOTHOLD);
        }
        states.push((arrival.cost, arrival.node));
        states.sort_by_key(|(cost, _)| cost.to_bits());
        states.truncate(STATES_PER_FOOTHOLD);
    }

    pub fn win(&self) -> Option<&Trail> {
        self.win.as_ref().map(|win| &win.node.trail)
    }

    pub fn headway(&self) -> Headway {
        let taken = |foothold: &Foothold| {
            foothold.done.iter().zip(&self.required).filter(|&(done, needed)| *done && *needed).count()
        };
        let furthest = self
            .footholds
            .iter()
            .max_by_key(|foothold| (taken(foothold), foothold.obstacle.is_some(), foothold.depth()));
        Headway {
            taken: furthest.map_or(0, taken),
            wanted: self.required.iter().filter(|&&required| required).count(),
            obstacle: furthest.and_then(|foothold| foothold.obstacle.clone()),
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
        } else if *distance >= LOCKED_DOOR_TOLL {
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
