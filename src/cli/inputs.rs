//! What several commands take: a level, a tuning file, a replay.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::tell;
use crate::level::{self, Draft, LevelSource};
use crate::replay::Replay;
use crate::sim::{LevelData, Tuning};

#[derive(clap::Args)]
pub struct TuningArgument {
    /// A TOML file whose keys override the game's own numbers
    #[arg(long = "tuning", value_name = "FILE")]
    pub path: Option<PathBuf>,
}

impl TuningArgument {
    pub fn read(&self) -> Result<Tuning> {
        crate::tuning_file::read(self.path.as_deref())
    }
}

#[derive(clap::Args)]
pub struct LevelArguments {
    /// A .tmx file, or the name of a campaign level, such as 01-cellar
    pub level: PathBuf,
    #[command(flatten)]
    pub tuning: TuningArgument,
}

impl LevelArguments {
    /// Reads the level and its tuning, and warns of the level's mistakes.
    pub fn load(&self) -> Result<(Draft, Arc<LevelData>)> {
        let draft = level::load(&LevelSource::find(&self.level)?)?;
        for mistake in &draft.mistakes {
            tell(format_args!("warning: {mistake}"));
        }
        let level_data = LevelData::new(draft.level.clone(), self.tuning.read()?);
        Ok((draft, Arc::new(level_data)))
    }
}

/// Reads a replay, and warns if it was recorded on another stage.
pub fn read_replay(path: &Path, level_data: &LevelData) -> Result<Replay> {
    let replay = Replay::read(path)?;
    if replay.fingerprint.is_some_and(|recorded| recorded != level_data.fingerprint()) {
        let path = path.display();
        tell(format_args!(
            "warning: {path} was recorded on another level or with other rules, and may play differently"
        ));
    }
    Ok(replay)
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
