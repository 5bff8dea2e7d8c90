//! The runs that a player can watch or race: his own best, and Aunt Philippa's.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use directories::UserDirs;

use super::store::Saver;
use crate::disk::replace;
use crate::level::Level;
use crate::replay::{Replay, Run};
use crate::sim::{LevelData, Outcome, Sim, TICKS_PER_SECOND};
use crate::view::Double;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rival {
    OwnBest,
    Philippa,
}

/// A run that escapes from the level as it now is.
pub struct KeptRun {
    pub replay: Replay,
    /// With the numbers that the run was made with.
    pub level_data: Arc<LevelData>,
    marks: usize,
}

#[derive(Default)]
pub struct Rivals {
    own_best: Option<KeptRun>,
    philippa: Option<KeptRun>,
    /// Where the player's best is kept.
    path: Option<PathBuf>,
}

/// A kept run that keeps time with the player's.
pub struct Ghost {
    pub rival: Rival,
    script: Replay,
    run: Run,
}

impl KeptRun {
    fn of(replay: Replay, level: &Level) -> Option<Self> {
        let level_data = Arc::new(LevelData::new(level.clone(), replay.tuning(level)));
        let marks = replay.prove(&level_data, |_, _| {}).ok()?.marks().len();
        Some(Self { replay, level_data, marks })
    }

    pub fn seconds(&self) -> f64 {
        seconds_of(&self.replay)
    }

    fn rank(&self) -> (usize, Reverse<u32>) {
        (self.marks, Reverse(self.replay.ticks()))
    }

    /// Writes it among the player's documents, with a line that says how to watch it.
    pub fn export(&self, argument: &str, name: &str) -> io::Result<PathBuf> {
        let folders = UserDirs::new().ok_or(io::Error::other("there is no home folder"))?;
        self.export_to(
            folders.document_dir().filter(|folder| folder.is_dir()).unwrap_or(folders.home_dir()),
            argument,
            name,
        )
    }

    pub(super) fn export_to(&self, folder: &Path, argument: &str, name: &str) -> io::Result<PathBuf> {
        let advice = format!(
            "# Watch it: gloomerang play \"{}\" --replay THIS-FILE",
            argument.replace(char::is_control, " ")
        );
        let (text, path) = (
            format!("{}{advice}\n", self.replay),
            folder.join(format!("gloomerang-{name}-{:.2}s.replay", self.seconds())),
        );
        if !Replay::may_replace(&path) {
            return Err(io::Error::other(format!("{} exists and is not a replay", path.display())));
        }
        replace(&path, &text).map(|()| path)
    }
}

pub fn seconds_of(replay: &Replay) -> f64 {
    f64::from(replay.ticks()) / f64::from(TICKS_PER_SECOND)
}

impl Rivals {
    pub fn load(level: &Level, path: Option<PathBuf>, model_run: Option<Replay>) -> Self {
        let own_best = path.as_deref().and_then(|path| KeptRun::of(Replay::read(path).ok()?, level));
        Self { own_best, philippa: model_run.and_then(|replay| KeptRun::of(replay, level)), path }
    }

    pub fn get(&self, rival: Rival) -> Option<&KeptRun> {
        match rival {
            Rival::OwnBest => self.own_best.as_ref(),
            Rival::Philippa => self.philippa.as_ref(),
        }
    }

    /// Keeps this escape if it has more marks than the best so far, or as many in less time.
    pub fn offer(&mut self, replay: Replay, end: &Sim, saver: &mut Saver) {
        let run = KeptRun { replay, level_data: end.level_data().clone(), marks: end.marks().len() };
        if self.own_best.as_ref().is_some_and(|best| best.rank() >= run.rank()) {
            return;
        }
        let replay = self.own_best.insert(run).replay.clone();
        let Some(path) = self.path.clone() else { return };
        saver.submit(move || {
            let written = std::fs::create_dir_all(path.with_file_name(""))
                .and_then(|()| replace(&path, &replay.to_string()));
            Vec::from_iter(written.err().map(|error| format!("Your best run could not be saved: {error}")))
        });
    }

    pub fn ghost(&self, rival: Rival) -> Option<Ghost> {
        self.get(rival).map(|kept| Ghost {
            rival,
            script: kept.replay.clone(),
            run: Run::new(kept.level_data.clone()),
        })
    }
}

impl Ghost {
    pub fn follow(&mut self, tick: u32) {
        self.run.rewind_to(tick);
        for tick in self.run.sim().tick()..tick.min(self.script.ticks()) {
            self.run.step(&self.script.input_at(tick));
        }
    }

    /// None once it has got away, and while it hides.
    pub fn double(&self) -> Option<Double> {
        let sim = self.run.sim();
        (sim.outcome() == Outcome::Playing && sim.burglar().hiding_in.is_none()).then(|| Double::of(sim))
    }
}
