//! `bench`: how long frames and steps take.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::value_parser;

use super::inputs::{LevelArguments, Setup, TuningArgument};
use super::play::window_size;
use crate::app::bench::{self, BenchOptions};
use crate::app::window::DEFAULT_SIZE;
use crate::geom::centre_of;
use crate::level::{self, Guard, Level, ObjectId, Role, limits};
use crate::sim::LevelData;

/// Added guards start at least this far from the burglar, where the level has room.
const MIN_GUARD_DISTANCE: f32 = 4.0;

/// Draws frames as fast as it can, and prints their times as JSON
#[derive(clap::Args)]
pub struct Arguments {
    /// A .tmx file, or the name of a campaign level [default: the campaign's last]
    level: Option<PathBuf>,
    /// Add this many moving lights of radius 6, all in view
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=4096))]
    lights: u32,
    /// Add this many wandering watchmen and footmen, all over the level
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=limits::OBJECTS as i64))]
    guards: u32,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    size: Option<(u32, u32)>,
    /// How many frames to time
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(1..=1_000_000))]
    frames: u32,
    /// Play this replay, rather than stroll and throw at random
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
}

pub fn run(Arguments { level, lights, guards, size, frames, replay }: Arguments) -> Result<ExitCode> {
    let level =
        level.or_else(|| level::campaign().pop().map(PathBuf::from)).context("the campaign has no level")?;
    let Setup { draft, level_data, replay, .. } =
        LevelArguments { level, tuning: TuningArgument { path: None } }.load(replay.as_deref())?;
    let level_data =
        Arc::new(LevelData::new(with_guards(&level_data, guards as usize), level_data.tuning.clone()));
    let (lights, frames) = (lights as usize, frames as usize);
    let script = replay.map(|replay| replay.inputs().take(2 * frames + bench::WARM_UP).collect());
    let options = BenchOptions { level_data, scenery: draft.scenery, lights, frames, script };
    let timings = bench::run(options, size.unwrap_or(DEFAULT_SIZE))?;
    writeln!(io::stdout(), "{}", serde_json::to_string(&timings)?)?;
    Ok(ExitCode::SUCCESS)
}

/// No two share a tile until the floor is full.
fn with_guards(level_data: &LevelData, count: usize) -> Level {
    let mut level = level_data.level.clone();
    let free = |&cell: &_| !level.tile(cell).stops_walkers();
    let mut places: Vec<_> = level.tiles.cells().filter(free).collect();
    places.retain(|&cell| level_data.door_at(cell).is_none());
    fastrand::Rng::with_seed(1).shuffle(&mut places);
    places.sort_by_key(|&cell| centre_of(cell).distance(level.start) < MIN_GUARD_DISTANCE);
    let last_id = level.guards.last().map_or(0, |guard| guard.id.0);
    for (index, &cell) in places.iter().cycle().take(count).enumerate() {
        let (id, role) =
            (ObjectId(last_id.saturating_add(index as u32 + 1)), [Role::Watchman, Role::Footman][index % 2]);
        level.guards.push(Guard { wander: true, ..Guard::new(id, centre_of(cell), role) });
    }
    level
}
