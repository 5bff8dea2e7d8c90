//! One attempt at a level, in real time: what controls it, and the route it has taken. Nothing here draws.

mod clock;
mod recorder;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use clock::StepClock;
pub use clock::{MAX_FRAME_SECONDS, TimeStep};
pub use recorder::Recorder;

use crate::controls::InputBuffer;
use crate::geom::Vec2;
use crate::replay::{Replay, Run};
use crate::sim::{Event, Input, LevelData, Outcome, Phase, Sim, ticks};

/// A click this soon after a throw is the second half of a double click.
const DOUBLE_CLICK_SECONDS: f32 = 0.3;

pub struct Heist {
    run: Run,
    clock: StepClock,
    /// A replay that plays instead of the player.
    script: Option<Replay>,
    /// Rewinding stops here, after the step that placed the burglar.
    first_tick: u32,
    pub trace: RunTrace,
}

/// The route and the throws, for the result screen.
#[derive(Default)]
pub struct RunTrace {
    /// Where the burglar was after each step.
    pub path: Vec<Vec2>,
    pub throws: Vec<TracedThrow>,
}

pub struct TracedThrow {
    pub tick: u32,
    pub from: Vec2,
    pub to: Vec2,
    pub banged: bool,
}

impl Heist {
    pub fn new(level_data: Arc<LevelData>, script: Option<Replay>, start_at: Option<Vec2>) -> Self {
        let (clock, trace) = Default::default();
        let mut heist = Self { run: Run::new(level_data), clock, script, first_tick: 0, trace };
        if let Some(pos) = start_at {
            heist.teleport(pos);
            heist.first_tick = 1;
        }
        heist
    }

    pub fn sim(&self) -> &Sim {
        self.run.sim()
    }

    pub fn replay(&self) -> Replay {
        self.run.replay()
    }

    pub fn script(&self) -> Option<&Replay> {
        self.script.as_ref()
    }

    /// It has ended, or its script has.
    pub fn is_over(&self) -> bool {
        let sim = self.sim();
        sim.outcome() != Outcome::Playing || self.script().is_some_and(|script| sim.tick() >= script.ticks())
    }

    pub fn interpolation(&self) -> f32 {
        self.clock.interpolation()
    }

    pub fn rewind_speed(&self) -> Option<f32> {
        self.clock.rewind_speed()
    }

    /// Advances by this much time, and calls `observe` after every step.
    pub fn advance(&mut self, seconds: f32, buffer: &mut InputBuffer, mut observe: impl FnMut(&Sim)) {
        for _ in 0..self.clock.forward(seconds, buffer.has_click()) {
            let input = buffer.take();
            if !self.is_over() {
                self.step(self.scripted().unwrap_or_else(|| with_recall(input, self.sim())));
                observe(self.sim());
            }
        }
        if self.is_over() {
            self.clock.stop();
        }
    }

    /// Takes exactly one step, whatever the clock says.
    pub fn single_step(&mut self, buffer: &mut InputBuffer, observe: impl FnMut(&Sim)) {
        self.clock.stop();
        self.advance(0.0, buffer, observe);
        self.clock.stop();
    }

    pub fn freeze(&mut self) {
        self.clock.stop();
    }

    /// Rewinds for this long, and returns whether that undid anything.
    pub fn rewind(&mut self, seconds: f32) -> bool {
        let now = self.sim().tick();
        let tick = now.saturating_sub(self.clock.backward(seconds)).max(self.first_tick);
        self.run.rewind_to(tick);
        self.trace.path.truncate(tick as usize);
        self.trace.throws.retain(|throw| throw.tick < tick);
        tick < now
    }

    /// Moves the burglar, in a step that is recorded like any other.
    pub fn teleport(&mut self, pos: Vec2) {
        if !self.is_over() {
            self.step(Input { teleport: Some(pos), ..self.scripted().unwrap_or_default() });
        }
    }

    fn scripted(&self) -> Option<Input> {
        self.script().map(|script| script.input_at(self.sim().tick()))
    }

    fn step(&mut self, input: Input) {
        let tick = self.sim().tick();
        self.run.step(&input);
        let (sim, RunTrace { path, throws }) = (self.run.sim(), &mut self.trace);
        let from = sim.burglar().pos;
        path.push(from);
        for event in sim.events() {
            match (*event, throws.last_mut()) {
                (Event::Throw { target }, _) => {
                    throws.push(TracedThrow { tick, from, to: target, banged: false })
                }
                (Event::Bang { pos, .. }, Some(throw)) => (throw.to, throw.banged) = (pos, true),
                _ => {}
            }
        }
    }
}

/// Makes a fresh click during the way out a recall.
fn with_recall(input: Input, sim: &Sim) -> Input {
    let boomerang = sim.boomerang();
    if input.throw.is_none() || boomerang.phase != Phase::Flying {
        return input;
    }
    Input { recall: sim.tick() - boomerang.thrown_at >= ticks(DOUBLE_CLICK_SECONDS), throw: None, ..input }
}
