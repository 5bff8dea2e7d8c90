//! `review`: says what a level asks of a player.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::inputs::{LevelArguments, Setup};
use super::map::{ensure_fit_for_plan, write_plan};
use super::progress::Progress;
use super::solve::search_seconds;
use crate::plan::{self, Heatmap};
use crate::review::{Review, review};

/// The share of the time for which the household may be followed.
const WATCHING: f32 = 0.25;

/// Say what a level asks of a player: its throws, tricks, windows and dull spots
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    level: LevelArguments,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Search for this long at most, in all
    #[arg(long, value_name = "N", default_value = "60", value_parser = search_seconds)]
    seconds: f32,
    /// Also draw the findings on the level's plan
    #[arg(short, long, value_name = "FILE.png")]
    output: Option<PathBuf>,
}

#[derive(Serialize)]
struct Page<'a> {
    level: String,
    #[serde(flatten)]
    review: &'a Review,
}

pub fn run(Arguments { level, json, seconds, output }: Arguments) -> Result<ExitCode> {
    let (began, time) = (Instant::now(), Duration::from_secs_f32(seconds));
    let Setup { draft, level_data, .. } = level.load(None)?;
    output.iter().try_for_each(|output| ensure_fit_for_plan(output, &draft))?;
    let mut bar = Progress::new(seconds);
    let heatmap = Heatmap::within(&level_data, time.mul_f32(WATCHING).max(Duration::from_secs(1)));
    let review =
        review(&level_data, &heatmap, time.saturating_sub(began.elapsed()), &mut |message| bar.show(message));
    drop(bar);
    let name = level.level.display().to_string();
    match json {
        true => writeln!(io::stdout(), "{}", serde_json::to_string(&Page { level: name, review: &review })?)?,
        false => writeln!(io::stdout(), "{name}\n{review}")?,
    }
    if let Some(output) = output {
        write_plan(
            &output,
            &plan::draw(&level_data, &level.name(), &heatmap, review.run.as_ref(), &review.notes())?,
        )?;
    }
    Ok(ExitCode::SUCCESS)
}
