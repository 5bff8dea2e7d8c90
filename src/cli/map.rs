//! `map`: draws a level's plan.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::inputs::{LevelArguments, Setup, ensure_not_among};
use crate::plan;

/// Draw a level's plan, with how much of the time each tile is watched
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    level: LevelArguments,
    /// The picture to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
    /// Also draw this run's path, throws and bangs
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
}

pub fn run(Arguments { level, output, replay }: Arguments) -> Result<ExitCode> {
    // This also keeps a slip of the hand from overwriting the level.
    let is_png = output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(is_png, "{}: the plan is a PNG picture; give it a name that ends in .png", output.display());
    let Setup { draft, level_data, replay, .. } = level.load(replay.as_deref())?;
    ensure_not_among(&output, &draft.files, "picture")?;

    let name = level.level.file_stem().unwrap_or_default().to_string_lossy();
    let png = plan::draw(&level_data, &name, replay.as_ref())?.encode_png()?;
    std::fs::write(&output, png).with_context(|| format!("cannot write {}", output.display()))?;
    Ok(ExitCode::SUCCESS)
}
