mod balance;
mod campaign;
mod exercises;
mod puzzles;

use std::sync::Arc;

use crate::replay::Replay;
use crate::sim::{LevelData, Sim};

fn played(level_data: &Arc<LevelData>, replay: &Replay) -> Sim {
    replay.play(level_data, |_, _| {})
}
