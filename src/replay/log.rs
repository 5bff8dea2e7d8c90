//! The inputs of a run, in memory.

use std::sync::Arc;

use crate::level::{Level, LevelSource};
use crate::sim::{Input, LevelData, Outcome, Rules, Sim, TICKS_PER_SECOND, Tuning};

/// A replay holds up to 24 hours of play.
pub const MAX_TICKS: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;

/// One input for each tick of a run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    /// Of the level and rules that it was recorded on.
    pub fingerprint: Option<u64>,
    pub rules: Rules,
    /// The values that it was made with, in place of the rules' and the level's.
    pub tuned: Vec<(&'static str, f32)>,
    /// The ticks on which the input is other than what stayed held, in order.
    pub(super) changes: Vec<(u32, Input)>,
    pub(super) ticks: u32,
}

impl Replay {
    /// An empty recording of this level.
    pub fn new(level_data: &LevelData) -> Self {
        let rules = level_data.tuning.rules;
        Self {
            fingerprint: Some(level_data.fingerprint()),
            rules,
            tuned: level_data.tuning.changes_from(&level_data.level.tuning_under(rules)),
            ..Self::default()
        }
    }

    /// The level that it means by this one: under the first rules, a campaign level is its first edition.
    pub fn edition_of(&self, source: LevelSource) -> LevelSource {
        if self.rules == Rules::First { source.first_edition() } else { source }
    }

    /// The numbers that it is played under on this level.
    pub fn tuning(&self, level: &Level) -> Tuning {
        level.tuning_under(self.rules).with(&self.tuned)
    }

    /// How many steps it takes.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// This, and then these inputs.
    pub fn followed_by(mut self, inputs: impl IntoIterator<Item = Input>) -> Self {
        inputs.into_iter().for_each(|input| self.push(&input));
        self
    }

    /// Adds one step.
    pub fn push(&mut self, input: &Input) {
        // Adding 0 turns -0 into 0, which the text does not tell apart from it.
        let input = Input { walk: input.walk + 0.0, ..*input };
        if input != self.input_at(self.ticks) {
            self.changes.push((self.ticks, input));
        }
        self.ticks += 1;
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        (0..self.ticks).map(|tick| self.input_at(tick))
    }

    pub fn input_at(&self, tick: u32) -> Input {
        match self.changes[..self.changes.partition_point(|&(at, _)| at <= tick)].last() {
            Some(&(at, input)) if at == tick => input,
            Some((_, earlier)) => still_held(earlier),
            None => Input::default(),
        }
    }

    /// Plays its inputs as a player of this level would give them, whatever rules it was made under.
    pub fn play(&self, level_data: &Arc<LevelData>, mut watch: impl FnMut(&Sim, &Input)) -> Sim {
        let mut sim = Sim::new(level_data.clone());
        self.inputs().all(|input| {
            sim.step(&input);
            watch(&sim, &input);
            sim.outcome() == Outcome::Playing
        });
        sim
    }

    /// The same, for a run that must escape.
    pub fn prove(&self, level_data: &Arc<LevelData>, watch: impl FnMut(&Sim, &Input)) -> anyhow::Result<Sim> {
        if let Some((tick, _)) = self.changes.iter().find(|(_, input)| input.teleport.is_some()) {
            anyhow::bail!("it teleports at tick {tick}, which no player can");
        }
        let sim = self.play(level_data, watch);
        anyhow::ensure!(
            sim.outcome() == Outcome::Escaped,
            "under the level's rules it does not escape, but {} at tick {}",
            if sim.outcome() == Outcome::Caught { "is caught" } else { "ends" },
            sim.tick()
        );
        Ok(sim)
    }

    /// Keeps the first steps only.
    pub(super) fn truncate(&mut self, ticks: u32) {
        self.changes.truncate(self.changes.partition_point(|&(at, _)| at < ticks));
        self.ticks = self.ticks.min(ticks);
    }
}

/// What is left of an input on the next tick: presses are over, and what is held stays.
pub(super) fn still_held(input: &Input) -> Input {
    Input { walk: input.walk, run: input.run, hover: input.hover, ..Input::default() }
}
