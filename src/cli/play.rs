//! `play`: straight into one level.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::inputs::{LevelArguments, Setup};
use crate::app::{self, PlayOptions};
use crate::geom::{Vec2, vec2};
use crate::level::{LevelSource, Pack};
use crate::sim::{Input, Sim};

const MAX_SIDE: u32 = 8192;

/// Play one level, reloading it whenever it is saved; or a pack, keeping its progress
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    level: LevelArguments,
    /// Start here, in tiles; the centre of the top-left tile is 0.5,0.5
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    at: Option<Vec2>,
    /// Keep the run in this replay file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Watch this replay
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    size: Option<(u32, u32)>,
}

pub fn run(Arguments { level, at, record, replay, size }: Arguments) -> Result<ExitCode> {
    if let Ok(LevelSource::File(path)) = LevelSource::find(&level.level)
        && Pack::is_at(&path)
    {
        let pack = Pack::open(&path)?;
        ensure!(
            at.is_none() && record.is_none() && replay.is_none() && level.tuning.path.is_none(),
            "--at, --record, --replay and --tuning are for one level, such as {}",
            pack.maps[0].display()
        );
        return app::play_menus(Some(pack), size).map(|()| ExitCode::SUCCESS);
    }
    let Setup { source, draft, level_data, replay: script } = level.load(replay.as_deref())?;
    if let (Some(watched), Some(Ok(recorded))) = (&replay, record.as_ref().map(|path| path.canonicalize())) {
        ensure!(watched.canonicalize()? != recorded, "--record would overwrite the replay being watched");
    }
    if let Some(at) = at {
        let mut trial = Sim::new(level_data.clone());
        trial.step(&Input { teleport: Some(at), ..Input::default() });
        let near = trial.burglar().pos.distance(at) <= 1.0;
        ensure!(near, "--at {},{}: there is no floor to stand on there", at.x, at.y);
    }
    app::play_level(PlayOptions {
        source,
        draft,
        level_data,
        tuning_file: level.tuning.path,
        start_at: at,
        script,
        record,
        size,
    })?;
    Ok(ExitCode::SUCCESS)
}

fn point(text: &str) -> Result<Vec2, &'static str> {
    let number = |text: &str| text.trim().parse::<f32>().ok().filter(|number| number.is_finite());
    let point = text.split_once(',').and_then(|(x, y)| Some(vec2(number(x)?, number(y)?)));
    point.ok_or("write two numbers with a comma between, as 4.5,7.5")
}

pub fn window_size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or(format!("write a width and a height from 1 to {MAX_SIDE}, as 1280x720"))
}
