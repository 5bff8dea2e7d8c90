//! How far the player has come in a pack. That of the game's own packs is a file of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use directories::BaseDirs;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::file::Document;
use crate::level::pack::FIRST_EDITION;
use crate::sim::{Mark, Sim, TICKS_PER_SECOND};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Those that were robbed or skipped, by name. Names that this release lacks are kept.
    levels: BTreeMap<String, LevelRecord>,
}

/// The best of every run through a level. One that was only skipped has no time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, expecting = "struct Record")]
pub struct LevelRecord {
    pub marks: BTreeSet<Mark>,
    pub best_seconds: Option<f64>,
    pub best_loot: u64,
    /// One escape met every side objective.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub objectives: bool,
    /// One escape earned all three marks, with no rewind.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub perfect: bool,
}

impl LevelRecord {
    pub fn from_escape(sim: &Sim, perfect: bool) -> Self {
        let hundredths = (f64::from(sim.tick()) * 100.0 / f64::from(TICKS_PER_SECOND)).round();
        Self {
            marks: sim.marks().into_iter().collect(),
            best_seconds: Some(hundredths / 100.0),
            best_loot: sim.haul().value_taken,
            perfect,
            objectives: !sim.objectives().is_empty() && sim.objectives().iter().all(|&(_, met)| met),
        }
    }

    pub fn robbed(&self) -> bool {
        self.best_seconds.is_some()
    }
}

impl Progress {
    pub fn of(&self, level: &str) -> Option<&LevelRecord> {
        self.levels.get(level)
    }

    /// Keeps the better of each part.
    pub fn record(&mut self, level: &str, run: LevelRecord) {
        let best = self.levels.entry(level.to_owned()).or_default();
        best.marks.extend(run.marks);
        best.objectives |= run.objectives;
        best.perfect |= run.perfect;
        best.best_seconds = best.best_seconds.into_iter().chain(run.best_seconds).reduce(f64::min);
        best.best_loot = best.best_loot.max(run.best_loot);
    }

    #[cfg(test)]
    pub fn skip(&mut self, level: &str) {
        self.record(level, LevelRecord::default());
    }

    /// The first level is open, and so is each that is done or follows one that is.
    pub fn is_open(&self, levels: &[String], index: usize) -> bool {
        index == 0 || levels[index - 1..=index].iter().any(|level| self.of(level).is_some())
    }

    /// How many marks are earned, and how many there are.
    pub fn marks(&self, levels: &[String]) -> (usize, usize) {
        let earned = levels.iter().filter_map(|level| self.of(level)).map(|record| record.marks.len());
        (earned.sum(), levels.len() * Mark::iter().len())
    }

    /// The first level that is neither robbed nor skipped.
    pub fn next(&self, levels: &[String]) -> Option<usize> {
        let awaits = |level: &String| {
            self.of(level).is_none_or(|record| !record.robbed() && self.in_first_edition(level).is_some())
        };
        levels.iter().position(awaits)
    }

    /// What was done in the first edition of a campaign level, if that was robbed.
    pub fn in_first_edition(&self, level: &str) -> Option<&LevelRecord> {
        self.of(&format!("{FIRST_EDITION}/{level}")).filter(|record| record.robbed())
    }

    /// The best hauls of these levels together.
    pub fn loot(&self, levels: &[String]) -> u64 {
        levels
            .iter()
            .filter_map(|level| self.of(level))
            .fold(0, |sum, record| sum.saturating_add(record.best_loot))
    }
}

impl Document for Progress {
    const NAME: &str = "progress";
    const VERSION: i64 = 2;

    fn home(folders: &BaseDirs) -> &Path {
        folders.data_dir()
    }

    fn validate(&self) -> Result<(), String> {
        let invalid =
            |record: &LevelRecord| record.best_seconds.is_some_and(|time| !(0.0..f64::MAX).contains(&time));
        match self.levels.iter().find(|(_, record)| invalid(record)) {
            Some((level, _)) => Err(format!("`best_seconds` of {} is no time", crate::level::quoted(level))),
            None => Ok(()),
        }
    }

    /// Version 1 knew only the first edition. Its marks and open rooms count for today's too, but its times and hauls do not.
    fn migrate(&mut self, version: i64) {
        for (level, record) in if version < 2 { std::mem::take(&mut self.levels) } else { BTreeMap::new() } {
            self.record(&level, LevelRecord { marks: record.marks.clone(), ..LevelRecord::default() });
            self.record(&format!("{FIRST_EDITION}/{level}"), record);
        }
    }

    fn merge(&mut self, saved: Self) {
        for (level, record) in saved.levels {
            self.record(&level, record);
        }
    }
}
