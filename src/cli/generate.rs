//! `generate`: makes a mansion from a seed, with its proof.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::new::{ensure_new_map, lay_kit, say_how_to_open};
use crate::disk::create;
use crate::generate::{Catalogue, Seed, Story, USUAL_DIFFICULTY, generate, today};
use crate::replay::Replay;
use crate::sim::TICK;
use crate::solve::all_cores;

/// Make a mansion from a seed, with a proof that it can be robbed unseen
#[derive(clap::Args)]
pub struct Arguments {
    /// Any text. Letter case and surrounding spaces do not matter [default: today's date in UTC]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    /// From 1 to 5
    #[arg(long, value_name = "N", default_value_t = USUAL_DIFFICULTY, value_parser = clap::value_parser!(u8).range(1..=5))]
    difficulty: u8,
    /// Use the rooms in this folder too
    #[arg(long, value_name = "FOLDER")]
    rooms: Option<PathBuf>,
    /// The map to write, with the proof beside it as FILE.replay. An existing map is never overwritten
    #[arg(short, long, value_name = "FILE.tmx")]
    output: PathBuf,
}

pub fn run(Arguments { seed, difficulty, rooms, output }: Arguments) -> Result<ExitCode> {
    let (seed, proof_path) = (
        Seed::new(&seed.unwrap_or_else(|| today().to_string()), difficulty),
        output.with_extension("replay"),
    );
    ensure_new_map(&output)?;
    ensure!(
        Replay::may_replace(&proof_path),
        "{} exists and is not a replay; pick another name",
        proof_path.display()
    );
    let own_rooms = rooms.as_deref().map(Catalogue::with_folder).transpose()?;
    let mansion =
        generate(&seed, own_rooms.as_ref().unwrap_or_else(|| Catalogue::built_in()), all_cores(), &|| false)
            .context("no house of these rooms could be proved; try each with `solve --window 0.5`")?;

    lay_kit(&output)?;
    std::fs::write(&proof_path, mansion.proof.to_string())
        .with_context(|| format!("cannot write {}", proof_path.display()))?;
    create(&output, mansion.map.as_bytes())?;
    let (story, throws) =
        (Story::of(&seed), mansion.proof.inputs().filter(|input| input.throw.is_some()).count());
    writeln!(io::stdout(), "{}. {}", story.title, story.briefing)?;
    writeln!(
        io::stdout(),
        "Robbed unseen in {:.1} s with {throws} throws: {}. Houses thrown away: {}.",
        mansion.proof.ticks() as f32 * TICK,
        proof_path.display(),
        mansion.thrown_away
    )?;
    say_how_to_open(&output)
}
