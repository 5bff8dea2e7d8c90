//! `solve`: searches for a winning run and writes it as a replay.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::inputs::{LevelArguments, Setup};
use super::tell;
use crate::check::{Finding, Severity, check};
use crate::replay::Replay;
use crate::sim::{Mark, Outcome, Sim, TICK, ticks};
use crate::solve::{Constraints, SolveProgress, narrowest_window, solve, suggested_par};

const MAX_SECONDS: f32 = 7.0 * 24.0 * 3600.0;
const MAX_WINDOW_SECONDS: f32 = 10.0;
/// Where there is no terminal to draw a bar on, progress is a line this often.
const SECONDS_BETWEEN_LINES: u64 = 5;

/// Search for a winning run, and write it as a replay
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    level: LevelArguments,
    /// No one may ever give chase
    #[arg(long)]
    unseen: bool,
    /// Take all the loot, not only the prizes
    #[arg(long)]
    all_loot: bool,
    /// Never throw the boomerang
    #[arg(long)]
    no_throw: bool,
    /// Accept only an unseen run that leaves this much leeway at each pause on its way to the prize
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| seconds(text, MAX_WINDOW_SECONDS))]
    window: Option<f32>,
    /// Give up after this long
    #[arg(long, value_name = "N", default_value = "60", value_parser = search_seconds)]
    seconds: f32,
    /// Write the replay here, rather than to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn search_seconds(text: &str) -> Result<f32, String> {
    seconds(text, MAX_SECONDS)
}

fn seconds(text: &str, most: f32) -> Result<f32, String> {
    let number = text.trim().parse().ok().filter(|seconds| (0.0..=most).contains(seconds));
    number.ok_or(format!("give a number of seconds from 0 to {most}"))
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments { unseen, all_loot, no_throw, window, seconds, .. } = arguments;
    let Setup { draft, level_data, .. } = arguments.level.load(None)?;
    let constraints = Constraints {
        unseen: unseen || window.is_some(),
        all_loot,
        no_throw,
        window: window.map_or(0, ticks),
    };
    // Before the search, so that minutes of it are not lost to a bad path.
    if let Some(path) = &arguments.output {
        super::inputs::ensure_not_among(path, &draft.files, "file")?;
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        ensure!(
            folder.is_dir() && !path.is_dir(),
            "cannot write {}: it is not a file in a folder that exists",
            path.display()
        );
    }

    let began = Instant::now();
    let bar = ProgressBar::new(seconds.ceil() as u64)
        .with_style(ProgressStyle::with_template("{spinner} {pos}/{len} s  {wide_msg}")?);
    let found = solve(&level_data, constraints, Duration::from_secs_f32(seconds), |progress| {
        let second = began.elapsed().as_secs();
        if bar.is_hidden() && second / SECONDS_BETWEEN_LINES > bar.position() / SECONDS_BETWEEN_LINES {
            tell(format_args!("{second} s: {}", describe(progress)));
        }
        bar.set_position(second);
        bar.set_message(describe(progress));
    });
    bar.finish_and_clear();
    let took = began.elapsed().as_secs_f32();
    let replay = match found {
        Ok(replay) => replay,
        Err(progress) => {
            tell(format_args!("No run found in {took:.0} s. So far: {}.", describe(&progress)));
            let is_error = |finding: &Finding| finding.severity == Severity::Error;
            match check(&draft, &level_data.tuning).into_iter().find(is_error) {
                Some(first) => tell(format_args!(
                    "`check` finds errors, which may be why. The first: {}",
                    first.diagnostic
                )),
                None => tell("There may still be one: try more --seconds, or play it yourself."),
            }
            return Ok(ExitCode::FAILURE);
        }
    };

    // From the text, as `sim` will read it.
    let text = replay.to_string();
    let mut sim = Sim::new(level_data.clone());
    Replay::parse(&text)?.inputs().for_each(|input| _ = sim.step(&input));
    ensure!(
        sim.outcome() == Outcome::Escaped,
        "the run that was found does not play back; please report this"
    );
    let summary = summarise(&sim, &replay, took);
    match &arguments.output {
        Some(path) => {
            std::fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
            writeln!(io::stdout(), "{summary}\nWrote {}", path.display())?;
        }
        None => {
            tell(summary);
            io::stdout().write_all(text.as_bytes())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn describe(progress: &SolveProgress) -> String {
    let loot = format!("{} of {} wanted loot taken", progress.taken, progress.wanted);
    match &progress.obstacle {
        Some(obstacle) if progress.wanted == 0 => obstacle.to_string(),
        Some(obstacle) => format!("{loot}; {obstacle}"),
        None => loot,
    }
}

fn summarise(sim: &Sim, replay: &Replay, took: f32) -> String {
    let throws = replay.inputs().filter(|input| input.throw.is_some()).count();
    let (length, loot) = (sim.seconds(), sim.haul().value_taken);
    let manner = if sim.marks().contains(&Mark::Unseen) {
        let enough = ticks(1.0);
        match narrowest_window(sim.level_data(), replay, enough) {
            window if window >= enough => "unseen, with windows of 1 s or more".to_owned(),
            window => format!("unseen, with a narrowest window of {:.1} s", window as f32 * TICK),
        }
    } else {
        "chased on the way".to_owned()
    };
    format!(
        "Found a win in {took:.1} s: out after {length:.1} s with loot {loot} and {throws} throws, {manner}.\n\
         Suggested par: {} s",
        suggested_par(length)
    )
}
