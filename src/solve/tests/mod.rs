mod campaign;
mod puzzles;

use std::sync::Arc;

use crate::replay::Replay;
use crate::sim::{Sim, Stage};

fn played(stage: &Arc<Stage>, replay: &Replay) -> Sim {
    let mut sim = Sim::new(stage.clone());
    replay.inputs().for_each(|input| _ = sim.step(&input));
    sim
}
