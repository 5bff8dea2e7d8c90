//! What the house does by itself: clocks strike, and plants fade.

use crate::sim::state::Clue;
use crate::sim::step::Step;
use crate::sim::{Event, Noise};

pub fn run(step: &mut Step) {
    for (index, clock) in step.level.clocks.iter().enumerate() {
        if step.tick() > 0 && step.query().chime_phase(index).0 == 0 {
            let range = step.tuning.chime_range;
            step.emit(Event::Noise { kind: Noise::Chime, pos: clock.pos, range, covered: false });
        }
    }
    let state = &mut *step.state;
    let faded = |clue: &Clue| matches!(*clue, Clue::GlowingPlant(plant) if state.tick >= state.plant_glows_until[plant]);
    state.clues.retain(|clue| !faded(clue));
}
