//! A level in real time: what controls it, and its going back and forth. Nothing here draws.

mod advice;
mod attempt;
mod clock;
mod recorder;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use strum::IntoEnumIterator;

pub use advice::Advice;
use attempt::Attempt;
pub use attempt::RunTrace;
use clock::StepClock;
pub use clock::{MAX_FRAME_SECONDS, TimeStep};
pub use recorder::Recorder;

use crate::controls::InputBuffer;
use crate::geom::Vec2;
use crate::replay::Replay;
use crate::sim::{Input, LevelData, Mark, Outcome, Phase, Sim, ticks};

/// A click this soon after a throw is the second half of a double click.
const DOUBLE_CLICK_SECONDS: f32 = 0.3;

/// A rewind rests this long at the start before it goes on into the run before a restart.
const REST_AT_START_SECONDS: f32 = 0.6;
/// So many restarts can be rewound.
const MAX_EARLIER: usize = 3;

pub struct Heist {
    attempt: Attempt,
    /// The attempts that restarts ended, the latest last, and those that a rewind has gone back out of.
    earlier: Vec<Attempt>,
    later: Vec<Attempt>,
    clock: StepClock,
    /// A replay that plays instead of the player.
    script: Option<Replay>,
    /// Rewinding stops here, after the step that placed the burglar.
    first_tick: u32,
    rested: f32,
    running_forward: bool,
}

impl Heist {
    pub fn new(level_data: Arc<LevelData>, script: Option<Replay>, start_at: Option<Vec2>) -> Self {
        let (clock, earlier, later) = Default::default();
        let mut heist = Self {
            attempt: Attempt::new(level_data),
            earlier,
            later,
            clock,
            script,
            first_tick: 0,
            rested: 0.0,
            running_forward: false,
        };
        if let Some(pos) = start_at {
            heist.teleport(pos);
            heist.first_tick = 1;
        }
        heist
    }

    /// One that has been played as far as this run goes.
    pub fn resumed(level_data: Arc<LevelData>, replay: &Replay, was_rewound: bool) -> Self {
        let mut heist = Self::new(level_data, None, None);
        for input in replay.inputs() {
            if !heist.is_over() {
                heist.attempt.step(input);
            }
        }
        heist.attempt.was_rewound = was_rewound;
        heist
    }

    /// The player has moved or thrown, in this attempt or one before a restart.
    pub fn has_begun(&self) -> bool {
        let RunTrace { path, throws } = &self.attempt.trace;
        self.script.is_none()
            && (path.last() != path.first()
                || !throws.is_empty()
                || self.attempt.was_rewound
                || self.follows_restart())
    }

    pub fn was_rewound(&self) -> bool {
        self.attempt.was_rewound
    }

    /// Makes this heist the restart of another, so that it can be rewound into that.
    pub fn follow(&mut self, ended: Self) {
        let path = &ended.attempt.trace.path;
        // Restarting twice over must not push out the run that matters.
        let is_worth_keeping =
            ended.attempt.can_redo() || path.last() != path.first() || !ended.attempt.trace.throws.is_empty();
        self.earlier = ended.earlier;
        self.earlier.extend(is_worth_keeping.then_some(ended.attempt));
        self.earlier.drain(..self.earlier.len().saturating_sub(MAX_EARLIER));
    }

    pub fn sim(&self) -> &Sim {
        self.attempt.sim()
    }

    pub fn replay(&self) -> Replay {
        self.attempt.run.replay()
    }

    pub fn trace(&self) -> &RunTrace {
        &self.attempt.trace
    }

    /// The tick at which running forward would stop.
    pub fn end(&self) -> u32 {
        self.attempt.end()
    }

    pub fn can_run_forward(&self) -> bool {
        self.attempt.can_redo() || !self.later.is_empty()
    }

    pub fn is_running_forward(&self) -> bool {
        self.running_forward
    }

    /// A rewind that goes on from the start will undo a restart.
    pub fn follows_restart(&self) -> bool {
        !self.earlier.is_empty()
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
        let (now, steps) = (self.sim().tick(), self.wind(seconds, false));
        self.attempt.rewind_to(now.saturating_sub(steps).max(self.first_tick));
        self.rested = if now == self.first_tick { self.rested + seconds } else { 0.0 };
        if let Some(earlier) = self.earlier.pop_if(|_| self.rested > REST_AT_START_SECONDS) {
            self.later.push(std::mem::replace(&mut self.attempt, earlier));
            self.clock.stop();
            self.rested = 0.0;
        }
        self.sim().tick() != now
    }

    /// At once, and counting as a rewind even if it undoes nothing.
    pub fn rewind_to(&mut self, tick: u32) {
        self.attempt.rewind_to(tick.max(self.first_tick));
        self.attempt.was_rewound = true;
        self.clock.stop();
    }

    /// All three marks in one run, with no rewind.
    pub fn is_perfect(&self) -> bool {
        self.sim().marks().len() == Mark::iter().len() && !self.attempt.was_rewound
    }

    /// Runs what was rewound forward again for this long.
    pub fn run_forward(&mut self, seconds: f32) {
        let steps = self.wind(seconds, true);
        if self.attempt.can_redo() {
            self.attempt.redo(steps);
        } else if let Some(later) = self.later.pop() {
            self.earlier.push(std::mem::replace(&mut self.attempt, later));
            self.clock.stop();
        }
    }

    /// A change of direction starts slowly again.
    fn wind(&mut self, seconds: f32, forward: bool) -> u32 {
        if std::mem::replace(&mut self.running_forward, forward) != forward {
            self.clock.stop();
        }
        self.clock.wind(seconds)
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

    /// Once the burglar moves, what was rewound can no longer follow.
    fn step(&mut self, input: Input) {
        if self.script.is_none() && (Input { run: false, hover: false, ..input }) != Input::default() {
            self.attempt.forget_undone();
            self.later.clear();
        }
        self.attempt.step(input);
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
