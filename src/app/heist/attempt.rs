//! One run from the start of a level, with what has been rewound of it and can still be run forward again.

use std::sync::Arc;

use crate::geom::Vec2;
use crate::replay::{Replay, Run};
use crate::sim::{Event, Input, LevelData, Phase, Sim};

pub struct Attempt {
    pub run: Run,
    pub trace: RunTrace,
    pub was_rewound: bool,
    /// The inputs as they were before a rewind, and the tick up to which the run still follows them.
    undone: Option<(Replay, u32)>,
}

/// The route and the throws, for the result screen and the time line.
#[derive(Default)]
pub struct RunTrace {
    /// Where the burglar was after each step.
    pub path: Vec<Vec2>,
    pub throws: Vec<TracedThrow>,
}

pub struct TracedThrow {
    pub tick: u32,
    pub from: Vec2,
    /// Where it met shields.
    pub glances: Vec<Vec2>,
    pub to: Vec2,
    pub banged: bool,
}

impl Attempt {
    pub fn new(level_data: Arc<LevelData>) -> Self {
        Self { run: Run::new(level_data), trace: RunTrace::default(), was_rewound: false, undone: None }
    }

    pub fn sim(&self) -> &Sim {
        self.run.sim()
    }

    /// The tick at which running forward would stop.
    pub fn end(&self) -> u32 {
        self.undone.as_ref().map_or(0, |(inputs, _)| inputs.ticks()).max(self.sim().tick())
    }

    pub fn can_redo(&self) -> bool {
        self.undone.is_some()
    }

    pub fn forget_undone(&mut self) {
        self.undone = None;
    }

    pub fn rewind_to(&mut self, tick: u32) {
        if tick < self.sim().tick() {
            let (_, followed) = self.undone.get_or_insert_with(|| (self.run.replay(), tick));
            *followed = tick.min(*followed);
            self.was_rewound = true;
            self.run.rewind_to(tick);
            self.trace.path.truncate(tick as usize);
            self.trace.throws.retain(|throw| throw.tick < tick);
        }
    }

    /// Plays this many of the undone steps again, from where the rewind stopped.
    pub fn redo(&mut self, steps: u32) {
        let Some(&(_, followed)) = self.undone.as_ref() else { return };
        self.rewind_to(followed);
        let Some((inputs, _)) = self.undone.take() else { return };
        let end = inputs.ticks().min(followed + steps);
        (followed..end).for_each(|tick| self.step(inputs.input_at(tick)));
        self.undone = (end < inputs.ticks()).then_some((inputs, end));
    }

    pub fn step(&mut self, input: Input) {
        let tick = self.sim().tick();
        self.run.step(&input);
        let (sim, RunTrace { path, throws }) = (self.run.sim(), &mut self.trace);
        let from = sim.burglar_pos();
        path.push(from);
        for event in sim.events() {
            match (*event, throws.last_mut()) {
                (Event::Throw { target }, _) => {
                    throws.push(TracedThrow { tick, from, glances: Vec::new(), to: target, banged: false })
                }
                (Event::Bang { pos, .. }, Some(throw)) => (throw.to, throw.banged) = (pos, true),
                (Event::Ricochet { pos, .. }, Some(throw)) => throw.glances.push(pos),
                _ => {}
            }
        }
        // Off a shield it no longer ends where it was aimed.
        let boomerang = sim.boomerang();
        if let Some(throw) = throws.last_mut().filter(|throw| !throw.glances.is_empty() && !throw.banged)
            && boomerang.phase == Phase::Flying
        {
            throw.to = boomerang.pos;
        }
    }
}
