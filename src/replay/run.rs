//! A run that can go backward: the inputs so far, and snapshots to play forward from.

use std::sync::Arc;

use super::log::{MAX_TICKS, Replay};
use crate::sim::{Event, Input, LevelData, Outcome, Sim, Snapshot, TICKS_PER_SECOND};

const TICKS_BETWEEN_SNAPSHOTS: u32 = TICKS_PER_SECOND;
/// Past either of these the snapshots thin out, the oldest most.
const SNAPSHOT_BUDGET_BYTES: usize = 16 << 20;
const MAX_SNAPSHOTS: usize = 600;

pub struct Run {
    sim: Sim,
    log: Replay,
    /// In order of tick. The first is the start.
    snapshots: Vec<Snapshot>,
    snapshot_bytes: usize,
}

impl Run {
    pub fn new(level_data: Arc<LevelData>) -> Self {
        let log = Replay::new(&level_data);
        let sim = Sim::new(level_data);
        let start = sim.snapshot();
        Self { sim, log, snapshot_bytes: start.size(), snapshots: vec![start] }
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    /// The run that stands.
    pub fn replay(&self) -> Replay {
        self.log.clone()
    }

    /// Once the run is over, or as long as a replay can be, time stands still.
    pub fn step(&mut self, input: &Input) -> &[Event] {
        if self.sim.tick() > MAX_TICKS {
            self.sim.forget_events();
            return &[];
        }
        if self.sim.outcome() != Outcome::Playing {
            return self.sim.step(input);
        }
        self.log.push(input);
        // From the log, which takes -0 for 0: the run must be what its replay will be.
        self.advance(&self.log.input_at(self.sim.tick()));
        self.sim.events()
    }

    /// Goes back to just before this step, and forgets what came after.
    pub fn rewind_to(&mut self, tick: u32) {
        if tick >= self.sim.tick() {
            return;
        }
        while let Some(later) = self.snapshots.pop_if(|snapshot| snapshot.tick() > tick) {
            self.snapshot_bytes -= later.size();
        }
        self.sim.restore(self.snapshots.last().expect("the start is never dropped"));
        self.log.truncate(tick);
        while self.sim.tick() < self.log.ticks() {
            self.advance(&self.log.input_at(self.sim.tick()));
        }
    }

    fn advance(&mut self, input: &Input) {
        self.sim.step(input);
        if self.sim.tick().is_multiple_of(TICKS_BETWEEN_SNAPSHOTS) {
            let snapshot = self.sim.snapshot();
            self.snapshot_bytes += snapshot.size();
            self.snapshots.push(snapshot);
            self.thin_out();
        }
    }

    /// Drops the snapshots that leave the smallest gap for their age.
    fn thin_out(&mut self) {
        while self.snapshots.len() > MAX_SNAPSHOTS || self.snapshot_bytes > SNAPSHOT_BUDGET_BYTES {
            let tick = |index: usize| self.snapshots[index].tick() as f32;
            let loss =
                |&index: &usize| (tick(index + 1) - tick(index - 1)) / (self.sim.tick() as f32 - tick(index));
            let Some(cheapest) = (1..self.snapshots.len() - 1).min_by(|a, b| loss(a).total_cmp(&loss(b)))
            else {
                break;
            };
            self.snapshot_bytes -= self.snapshots.remove(cheapest).size();
        }
    }

    #[cfg(test)]
    pub(super) fn history_bytes(&self) -> usize {
        let snapshots: usize = self.snapshots.iter().map(Snapshot::size).sum();
        snapshots + self.log.changes.capacity() * size_of::<(u32, Input)>()
    }
}
