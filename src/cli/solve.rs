//! `solve`: searches for a winning run and writes it as a replay.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use strum::IntoEnumIterator;

use super::inputs::{LevelArguments, Setup};
use super::progress::Progress;
use super::tell;
use crate::background::Background;
use crate::check::{Severity, check};
use crate::level::suggestion;
use crate::replay::Replay;
use crate::sim::{LevelData, Mark, Outcome, Sim, TICK, ticks};
use crate::solve::{
    Constraints, Problem, SolveProgress, Trick, Window, narrowest_window, solve, suggested_par,
};

const MAX_SECONDS: f32 = 7.0 * 24.0 * 3600.0;
const MAX_WINDOW_SECONDS: f32 = 10.0;
/// What follows the search may run this far past its time.
const AFTERWORD: Duration = Duration::from_millis(700);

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
    #[arg(long, conflicts_with = "max_throws")]
    no_throw: bool,
    /// Throw it at most this often
    #[arg(long, value_name = "N")]
    max_throws: Option<u32>,
    /// Use none of these tricks: bang, hover, recall, bend, hook, shield, curtain, snuff, fetch, pocket, plant, switch, sensor, chime, wardrobe, run
    #[arg(long, value_name = "TRICK,...", value_delimiter = ',', value_parser = trick)]
    without: Vec<Trick>,
    /// Begin with this run. The limits on throws and tricks count from its end
    #[arg(long, value_name = "REPLAY")]
    after: Option<PathBuf>,
    /// The same seed gives the same replay on any machine, if it ends in time [default: by chance]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Accept only an unseen run that leaves this much leeway at each pause on its way to the prize
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| seconds(text, MAX_WINDOW_SECONDS))]
    window: Option<f32>,
    /// Accept only an unseen run that still wins with any one throw off by this many tiles
    #[arg(long, value_name = "TILES", value_parser = aim)]
    aim: Option<f32>,
    /// Give up after this long
    #[arg(long, value_name = "N", default_value = "60", value_parser = search_seconds)]
    seconds: f32,
    /// Write the replay here, rather than to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn trick(text: &str) -> Result<Trick, String> {
    let names: Vec<String> = Trick::iter().map(|trick| trick.to_string()).collect();
    text.trim().parse().map_err(|_| suggestion(text, &Vec::from_iter(names.iter().map(String::as_str))))
}

fn aim(text: &str) -> Result<f32, &'static str> {
    text.trim()
        .parse()
        .ok()
        .filter(|tiles| (0.0..=1.0).contains(tiles))
        .ok_or("give a number of tiles from 0 to 1")
}

pub fn search_seconds(text: &str) -> Result<f32, String> {
    seconds(text, MAX_SECONDS)
}

fn seconds(text: &str, most: f32) -> Result<f32, String> {
    let number = text.trim().parse().ok().filter(|seconds| (0.0..=most).contains(seconds));
    number.ok_or(format!("give a number of seconds from 0 to {most}"))
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let began = Instant::now();
    let Arguments { unseen, all_loot, no_throw, max_throws, window, seconds, .. } = arguments;
    let Setup { draft, level_data, .. } = arguments.level.load(None)?;
    let constraints = Constraints {
        unseen: unseen || window.is_some() || arguments.aim.is_some(),
        aim: arguments.aim.unwrap_or(0.0),
        all_loot,
        max_throws: if no_throw { Some(0) } else { max_throws },
        without: arguments.without.iter().copied().collect(),
        window: window.map_or(0, ticks),
    };
    // Before the search, so that minutes of it are not lost to a bad path.
    if let Some(path) = &arguments.output {
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        ensure!(
            folder.is_dir() && !path.is_dir(),
            "cannot write {}: it is not a file in a folder that exists",
            path.display()
        );
        super::inputs::ensure_not_among(path, &draft.files, "file")?;
        ensure!(Replay::may_replace(path), "{} exists and is not a replay; write to another", path.display());
    }
    let (opening, sim) = opening(arguments.after.as_deref(), &level_data, constraints)?;
    let problem =
        Problem::new(&sim, constraints, arguments.seed.unwrap_or_else(|| fastrand::u64(..1_000_000)));
    let deadline = began + Duration::from_secs_f32(seconds);
    let time_left = |extra| (deadline + extra).saturating_duration_since(Instant::now());
    let mut bar = Progress::new(seconds);
    let found = solve(&problem, time_left(Duration::ZERO), |progress| bar.show(&describe(progress)));
    drop(bar);
    let took = began.elapsed().as_secs_f32();
    let inputs = match found {
        Ok(inputs) => inputs,
        Err(progress) => {
            tell(format_args!("No run found in {took:.0} s. So far: {}.", describe(&progress)));
            let first_error = Background::start(move |_| {
                check(&draft, &level_data.tuning)
                    .into_iter()
                    .find(|finding| finding.severity == Severity::Error)
            });
            match first_error.wait(time_left(AFTERWORD)).flatten() {
                Some(first) => tell(format_args!(
                    "`check` finds errors, which may be why. The first: {}",
                    first.diagnostic
                )),
                None => tell("That is no proof that there is none: try more --seconds, or play it yourself."),
            }
            return Ok(ExitCode::FAILURE);
        }
    };
    let text = opening.followed_by(inputs.iter().copied()).to_string();
    // From the text, as `sim` will read it.
    let replay = Replay::parse(&text)?;
    let sim = replay.play(&level_data, |_, _| {});
    ensure!(
        sim.outcome() == Outcome::Escaped,
        "the run that was found does not play back; please report this"
    );
    let window = narrowest_window(&problem, &inputs, ticks(1.0), &|| time_left(AFTERWORD).is_zero());
    let summary =
        format!("Found a win in {took:.1} s: {}\nSeed: {}", summarise(&sim, &replay, window), problem.seed);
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

/// The run to begin with, under the level's rules, and where it leaves off.
fn opening(
    path: Option<&Path>,
    level_data: &Arc<LevelData>,
    constraints: Constraints,
) -> Result<(Replay, Sim)> {
    let Some(path) = path else { return Ok((Replay::new(level_data), Sim::new(level_data.clone()))) };
    let (replay, name) = (Replay::read(path)?, path.display());
    let sim = replay.play(level_data, |_, _| {});
    ensure!(
        sim.outcome() == Outcome::Playing,
        "{name}: under the level's rules the run is over at tick {}; cut it shorter",
        sim.tick() - 1
    );
    ensure!(
        !(constraints.unseen && sim.state().ever_chased),
        "{name}: the run is seen already; cut it shorter, or leave out --unseen"
    );
    Ok((Replay::new(level_data).followed_by(replay.inputs()), sim))
}

fn describe(progress: &SolveProgress) -> String {
    let loot = format!("{} of {} wanted loot taken", progress.taken, progress.wanted);
    match &progress.obstacle {
        Some(obstacle) if progress.wanted == 0 => obstacle.to_string(),
        Some(obstacle) => format!("{loot}; {obstacle}"),
        None => loot,
    }
}

fn summarise(sim: &Sim, replay: &Replay, window: Option<Window>) -> String {
    let throws = replay.inputs().filter(|input| input.throw.is_some()).count();
    let (length, loot) = (sim.seconds(), sim.haul().value_taken);
    let manner = match window {
        _ if !sim.marks().contains(&Mark::Unseen) => "chased on the way".to_owned(),
        None => "unseen".to_owned(),
        Some(window) if window.ticks >= ticks(1.0) => "unseen, with windows of 1 s or more".to_owned(),
        Some(window) => format!("unseen, with a narrowest window of {:.1} s", window.ticks as f32 * TICK),
    };
    format!(
        "out after {length:.1} s with loot {loot} and {throws} throws, {manner}.\nSuggested par: {} s",
        suggested_par(length)
    )
}
