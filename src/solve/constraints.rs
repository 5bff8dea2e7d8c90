//! What is to be solved.

use std::sync::Arc;

use super::tricks::Tricks;
use crate::level::ObjectId;
use crate::sim::{LevelData, Sim, Snapshot};

/// What kind of win is wanted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Constraints {
    pub unseen: bool,
    pub all_loot: bool,
    pub max_throws: Option<u32>,
    pub without: Tricks,
    /// The slack, in ticks, that every pause on the way to the prize must leave.
    pub window: u32,
    /// Any one throw may be this many tiles off.
    pub aim: f32,
}

impl Constraints {
    pub const UNSEEN: Self =
        Self { unseen: true, all_loot: false, max_throws: None, without: Tricks::NONE, window: 0, aim: 0.0 };

    pub fn allows_throw(self, thrown: u32) -> bool {
        self.max_throws.is_none_or(|max| thrown < max)
    }
}

#[derive(Clone)]
pub struct Problem {
    pub level_data: Arc<LevelData>,
    pub start: Snapshot,
    pub constraints: Constraints,
    pub seed: u64,
    /// The things to go for, in order, where the caller knows the level. It spares the search its wrong guesses.
    pub itinerary: Vec<ObjectId>,
}

impl Problem {
    /// From this moment of a run.
    pub fn new(sim: &Sim, constraints: Constraints, seed: u64) -> Self {
        Self {
            level_data: sim.level_data().clone(),
            start: sim.snapshot(),
            constraints,
            seed,
            itinerary: Vec::new(),
        }
    }

    pub fn sim(&self) -> Sim {
        let mut sim = Sim::new(self.level_data.clone());
        sim.restore(&self.start);
        sim
    }
}
