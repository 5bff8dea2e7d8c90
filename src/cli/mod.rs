//! The command line: one file a command.

mod bench;
mod check;
mod generate;
mod inputs;
mod kit;
mod map;
mod new;
mod pack;
mod play;
mod progress;
mod review;
mod sim;
mod solve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A top-down stealth game: rob a dark mansion by the light of a glow-stick boomerang.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// With none, the game starts at its title screen.
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Arguments),
    Sim(sim::Arguments),
    Solve(solve::Arguments),
    Check(check::Arguments),
    Review(review::Arguments),
    Map(map::Arguments),
    New(new::Arguments),
    Generate(generate::Arguments),
    Kit(kit::Arguments),
    Pack(pack::Arguments),
    Bench(bench::Arguments),
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let result: anyhow::Result<ExitCode> = match Arguments::parse().command {
        None => crate::app::play_menus(None, None).map(|()| ExitCode::SUCCESS),
        Some(command) => match command {
            Command::Play(arguments) => play::run(arguments),
            Command::Sim(arguments) => sim::run(arguments),
            Command::Solve(arguments) => solve::run(arguments),
            Command::Check(arguments) => check::run(arguments),
            Command::Review(arguments) => review::run(arguments),
            Command::Map(arguments) => map::run(arguments),
            Command::New(arguments) => new::run(arguments),
            Command::Generate(arguments) => generate::run(arguments),
            Command::Kit(arguments) => kit::run(arguments),
            Command::Pack(arguments) => pack::run(arguments),
            Command::Bench(arguments) => bench::run(arguments),
        },
    };
    result.unwrap_or_else(|error| {
        // The reader of our output has seen enough, as in `sim ... | head`.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        tell(format_args!("error: {error:#}"));
        ExitCode::FAILURE
    })
}

/// Writes a message to standard error. Unlike `eprintln!`, it survives a closed pipe.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
