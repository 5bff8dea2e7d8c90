//! `map`: draws a level's plan.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::inputs::{LevelArguments, Setup, ensure_not_among};
use crate::level::Draft;
use crate::plan::{self, Heatmap};
use resvg::tiny_skia::Pixmap;

/// The longest that the household is followed for, in real time.
const WATCHING_TIME: Duration = Duration::from_secs(16);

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
    let Setup { draft, level_data, replay, .. } = level.load(replay.as_deref())?;
    ensure_fit_for_plan(&output, &draft)?;
    let heatmap = Heatmap::within(&level_data, WATCHING_TIME);
    write_plan(&output, &plan::draw(&level_data, &level.name(), &heatmap, replay.as_ref(), &[])?)?;
    Ok(ExitCode::SUCCESS)
}

pub fn ensure_fit_for_plan(output: &Path, draft: &Draft) -> Result<()> {
    // This also keeps a slip of the hand from overwriting the level.
    let is_png = output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(is_png, "{}: the plan is a PNG picture; give it a name that ends in .png", output.display());
    let mut start = [0; 4];
    let is_other = std::fs::File::open(output)
        .and_then(|mut file| file.read(&mut start))
        .is_ok_and(|read| read > 0 && start != *b"\x89PNG");
    ensure!(!is_other, "{} exists and is not a PNG picture; write to another", output.display());
    ensure_not_among(output, &draft.files, "picture")
}

pub fn write_plan(output: &Path, plan: &Pixmap) -> Result<()> {
    std::fs::write(output, plan.encode_png()?).with_context(|| format!("cannot write {}", output.display()))
}
