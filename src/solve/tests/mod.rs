mod balance;
mod campaign;
mod puzzles;

use std::sync::Arc;

use crate::replay::Replay;
use crate::sim::{LevelData, Sim};

fn played(level_data: &Arc<LevelData>, replay: &Replay) -> Sim {
    let mut sim = Sim::new(level_data.clone());
    replay.inputs().for_each(|input| _ = sim.step(&input));
    sim
}
