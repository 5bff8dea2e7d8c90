//! `check`: finds the mistakes in levels.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::inputs::TuningArgument;
use super::tell;
use crate::check::{Finding, Severity, check_proved};
use crate::level::{self, Diagnostic, Level, LevelSource, Pack};
use crate::replay::{Replay, Usage};
use crate::sim::{LevelData, Tuning};
use crate::tuning_file;

/// Find the mistakes in levels
#[derive(clap::Args)]
pub struct Arguments {
    /// Maps, packs, or names of campaign levels
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
    /// A run that escapes. Whatever it gets to counts as within reach. It may be given more than once
    #[arg(long, value_name = "FILE")]
    replay: Vec<PathBuf>,
    #[command(flatten)]
    tuning: TuningArgument,
}

/// Programs are written against these names: add to them, but never rename or remove.
#[derive(Serialize)]
struct Verdict {
    level: String,
    errors: usize,
    warnings: usize,
    problems: Vec<Finding>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let tuned = |base| tuning_file::read(base, arguments.tuning.path.as_deref());
    // A bad tuning file is refused before any level is read.
    tuned(Tuning::default())?;
    let mut status = ExitCode::SUCCESS;
    let levels = Vec::from_iter(arguments.levels.iter().flat_map(|path| sources(path)));
    ensure!(
        arguments.replay.is_empty() || levels.len() == 1,
        "a replay proves one level; name only that one"
    );
    for (name, source) in levels {
        let draft =
            source.and_then(|source| level::load_unfinished(&source).map_err(|error| *error.diagnostic));
        let readable = draft.is_ok();
        let problems = match draft {
            Ok(draft) => {
                let tuning = tuned(draft.level.player_tuning())?;
                check_proved(&draft, &tuning, &usage(&arguments.replay, &draft.level, &tuning)?)
            }
            Err(diagnostic) => vec![Finding { severity: Severity::Error, diagnostic }],
        };
        let errors = problems.iter().filter(|finding| finding.severity == Severity::Error).count();
        if errors > 0 {
            status = ExitCode::FAILURE;
        }
        if !readable {
            tell(&problems[0]);
        }
        let verdict = Verdict { level: name, errors, warnings: problems.len() - errors, problems };
        // A reader who has seen enough, as in `check ... | head`, does not make a bad level good.
        match (readable || arguments.json).then(|| print(&verdict, arguments.json)) {
            Some(Err(error)) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
            _ => {}
        }
    }
    Ok(status)
}

fn usage(replays: &[PathBuf], level: &Level, tuning: &Tuning) -> Result<Usage> {
    let mut usage = Usage::default();
    for path in replays {
        let level_data = Arc::new(LevelData::new(level.clone(), tuning.clone()));
        Replay::read(path)?
            .prove(&level_data, |sim, _| usage.observe(sim))
            .with_context(|| format!("{} is no proof", path.display()))?;
    }
    Ok(usage)
}

/// The levels that an argument stands for, each with its name.
fn sources(path: &Path) -> Vec<(String, Result<LevelSource, Diagnostic>)> {
    let name = path.display().to_string();
    match LevelSource::find(path) {
        Ok(LevelSource::File(path)) if Pack::is_at(&path) => match Pack::open(&path).map(Arc::new) {
            Ok(pack) => (0..pack.maps.len())
                .map(|index| LevelSource::in_pack(&pack, index))
                .map(|source| (source.argument(), Ok(source)))
                .collect(),
            Err(diagnostic) => vec![(name, Err(diagnostic))],
        },
        found => vec![(name, found.map_err(|error| *error.diagnostic))],
    }
}

fn print(verdict: &Verdict, json: bool) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let Verdict { level, errors, warnings, problems } = verdict;
    if json {
        serde_json::to_writer(&mut out, verdict)?;
        writeln!(out)?;
    } else if problems.is_empty() {
        writeln!(out, "{level}: no mistakes found")?;
    } else {
        problems.iter().try_for_each(|finding| writeln!(out, "{finding}"))?;
        writeln!(out, "{level}: {}, {}", counted(*errors, "error"), counted(*warnings, "warning"))?;
    }
    out.flush()
}
