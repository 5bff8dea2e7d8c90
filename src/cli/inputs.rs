//! What several commands take: a level, a tuning file, a replay.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::tell;
use crate::level::{self, Draft, LevelSource, Pack};
use crate::replay::Replay;
use crate::sim::LevelData;
use crate::tuning_file;

#[derive(clap::Args)]
pub struct TuningArgument {
    /// A TOML file whose keys override the game's own numbers
    #[arg(long = "tuning", value_name = "FILE")]
    pub path: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct LevelArguments {
    /// A .tmx file, or the name of a campaign level, such as 01-cellar
    pub level: PathBuf,
    #[command(flatten)]
    pub tuning: TuningArgument,
}

/// A level as a command plays it, with the replay that it was given.
pub struct Setup {
    pub source: LevelSource,
    pub draft: Draft,
    pub level_data: Arc<LevelData>,
    pub replay: Option<Replay>,
}

impl LevelArguments {
    pub fn name(&self) -> String {
        self.level.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Reads it all, and warns of the level's mistakes and of a replay from another level. The replay decides the
    /// rules and the edition, and the tuning file overrides its numbers.
    pub fn load(&self, replay_path: Option<&Path>) -> Result<Setup> {
        let mut source = LevelSource::find(&self.level)?;
        if let LevelSource::File(path) = &source
            && Pack::is_at(path)
        {
            anyhow::bail!(
                "{} is a pack; name one of its levels, such as {}",
                path.display(),
                Pack::open(path)?.maps[0].display()
            );
        }
        let replay = replay_path.map(Replay::read).transpose()?;
        if let Some(replay) = &replay {
            source = replay.edition_of(source);
        }
        let draft = level::load(&source)?;
        for mistake in &draft.mistakes {
            tell(format_args!("warning: {mistake}"));
        }
        let base =
            replay.as_ref().map_or_else(|| draft.level.player_tuning(), |replay| replay.tuning(&draft.level));
        let level_data =
            LevelData::new(draft.level.clone(), tuning_file::read(base, self.tuning.path.as_deref())?);
        let recorded = replay.as_ref().and_then(|replay| replay.fingerprint);
        if let Some(path) = replay_path.filter(|_| recorded.is_some_and(|it| it != level_data.fingerprint()))
        {
            let path = path.display();
            tell(format_args!(
                "warning: {path} was recorded on another level or with other rules, and may play differently"
            ));
        }
        Ok(Setup { source, draft, level_data: Arc::new(level_data), replay })
    }
}

/// A slip in `-o` must not cost a designer the level.
pub fn ensure_not_among(output: &Path, inputs: &[PathBuf], kind: &str) -> Result<()> {
    let is_output = |input: &PathBuf| {
        input.canonicalize().is_ok_and(|input| output.canonicalize().is_ok_and(|it| it == input))
    };
    anyhow::ensure!(
        !inputs.iter().any(is_output),
        "{}: the level uses this {kind}; write to another",
        output.display()
    );
    Ok(())
}
