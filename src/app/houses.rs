//! Generated mansions, made away from the frame's thread and kept as ordinary maps.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::background::Background;
use crate::disk::replace;
use crate::generate::{Catalogue, Mansion, Seed, generate};
use crate::level::{self, Draft, kit};
use crate::replay::Replay;
use crate::solve::all_cores;

/// Beside the progress.
const FOLDER: &str = "houses";

pub struct House {
    pub map_path: PathBuf,
    pub draft: Draft,
    pub proof: Option<Replay>,
    /// Why it could not be kept. It plays all the same.
    pub trouble: Option<String>,
}

/// What the progress knows it by.
pub fn record_name(seed: &Seed) -> String {
    format!("{FOLDER}/{}", seed.file_stem())
}

pub fn best_run_path(data_folder: &Path, seed: &Seed) -> PathBuf {
    data_folder.join(format!("{}-best.replay", record_name(seed)))
}

pub fn obtain_later(seed: Seed, data_folder: Option<PathBuf>) -> Background<Result<House>> {
    Background::start(move |stop| obtain(&seed, data_folder.as_deref(), stop))
}

/// One that is kept is never made again, so a later generator spoils no run.
pub fn obtain(seed: &Seed, data_folder: Option<&Path>, stop: &(dyn Fn() -> bool + Sync)) -> Result<House> {
    let map_path = data_folder.unwrap_or(Path::new("")).join(format!("{}.tmx", record_name(seed)));
    if let Some(folder) = data_folder.filter(|_| map_path.exists()) {
        return kept(seed, folder);
    }
    let mansion = generate(seed, Catalogue::built_in(), all_cores(), stop)
        .context("That seed gives no house. Try another.")?;
    let trouble = data_folder
        .and_then(|_| keep(&mansion, &map_path).err())
        .map(|error| format!("The house could not be kept: {error:#}"));
    Ok(House {
        draft: level::load_bytes("mansion", mansion.map.as_bytes())?,
        proof: Some(mansion.proof),
        map_path,
        trouble,
    })
}

/// The map comes last, since it says that the rest is there.
fn keep(mansion: &Mansion, map_path: &Path) -> Result<()> {
    kit::lay(&map_path.with_file_name(""))?;
    replace(&map_path.with_extension("replay"), &mansion.proof.to_string())?;
    Ok(replace(map_path, &mansion.map)?)
}

pub fn kept(seed: &Seed, data_folder: &Path) -> Result<House> {
    let map_path = data_folder.join(format!("{}.tmx", record_name(seed)));
    let draft = level::load(&level::LevelSource::File(map_path.clone()))?;
    Ok(House { draft, proof: Replay::read(&map_path.with_extension("replay")).ok(), map_path, trouble: None })
}
