//! Copies of a run that set off late from its pauses, so that the search drops a tight move as it makes it.
//!
//! One is late from the start, which tests the run against every patrol. The other is late from the
//! latest pause, which tests it against the burglar's own lures and hovers.

use super::halt::{Halt, MoveResult};
use super::slack::is_idle;
use crate::geom::Vec2;
use crate::sim::{Event, Input, Sim, Snapshot};

const MAX_RUNS: usize = 2;
/// A copy that strays this far from the run has met a door or a cat that it did not.
const SAME_PLACE: f32 = 0.1;

pub struct DelayedRuns {
    /// The first `active` are in use: the one from the start, then that from the latest pause.
    sims: Vec<Sim>,
    active: usize,
    delay: u32,
    /// The steps of the run that they have yet to play.
    behind: Vec<Followed>,
}

struct Followed {
    input: Input,
    pos: Vec2,
    /// The run as it was, if this input ends a pause.
    pause: Option<Snapshot>,
}

impl DelayedRuns {
    /// With no `delay` there are none.
    pub fn new(sim: &Sim, delay: u32) -> Self {
        let count = if delay > 0 { MAX_RUNS } else { 0 };
        Self {
            sims: (0..count).map(|_| Sim::new(sim.level_data().clone())).collect(),
            active: 0,
            delay,
            behind: Vec::new(),
        }
    }

    pub fn snapshots(&self) -> Vec<Snapshot> {
        self.sims[..self.active].iter().map(Sim::snapshot).collect()
    }

    pub fn restore(&mut self, snapshots: &[Snapshot]) {
        self.behind.clear();
        self.active = snapshots.len().min(self.sims.len());
        self.sims.iter_mut().zip(snapshots).for_each(|(sim, snapshot)| sim.restore(snapshot));
    }

    /// Notes the input that `run` is about to get. `paused`: its last input was idle.
    pub fn follow(&mut self, run: &Sim, input: &Input, paused: bool) {
        if !self.sims.is_empty() {
            let burglar = run.burglar();
            let sets_off = paused && !is_idle(input) && burglar.vel == Vec2::ZERO;
            self.behind.push(Followed {
                input: *input,
                pos: burglar.pos,
                pause: sets_off.then(|| run.snapshot()),
            });
        }
    }

    /// Plays what they have noted. Most moves lead to nothing worth keeping, and are spared this.
    pub fn catch_up(&mut self) -> MoveResult {
        for Followed { input, pos, pause } in self.behind.drain(..) {
            if let Some(pause) = pause {
                self.active = (self.active + 1).min(MAX_RUNS);
                let newest = &mut self.sims[self.active - 1];
                newest.restore(&pause);
                let waiting = Input { hover: input.hover, ..Input::default() };
                (0..self.delay).try_for_each(|_| step(newest, &waiting))?;
            }
            self.sims[..self.active].iter_mut().try_for_each(|sim| {
                if sim.burglar_pos().distance(pos) > SAME_PLACE {
                    Err(Halt::Blocked)
                } else {
                    step(sim, &input)
                }
            })?;
        }
        Ok(())
    }
}

fn step(sim: &mut Sim, input: &Input) -> MoveResult {
    sim.step(input).iter().try_for_each(|event| match *event {
        Event::Spotted { guard } | Event::Caught { guard } => Err(Halt::NoticedBy(guard)),
        _ => Ok(()),
    })
}
