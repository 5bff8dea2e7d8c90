//! What is left behind if the game ever panics.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::replay::Replay;

/// Saves the replay of the run under way, given with its level, and returns the message to exit with.
pub fn report(run: Option<(Replay, &str)>) -> String {
    let Some((replay, level)) = run else { return "the game has crashed outside a level".into() };
    let data = directories::BaseDirs::new().map(|folders| folders.data_dir().join("gloomerang"));
    let folders: Vec<PathBuf> = data.into_iter().chain([std::env::temp_dir()]).collect();
    save_replay(&replay, level, &folders)
}

/// Uses the first of the folders that can be written to.
pub(super) fn save_replay(replay: &Replay, level: &str, folders: &[PathBuf]) -> String {
    match folders.iter().find_map(|folder| write(replay, folder).ok()) {
        Some(path) => format!(
            "the game has crashed. The run is saved, and this plays it again:\n  \
             gloomerang play \"{level}\" --replay \"{}\"",
            path.display()
        ),
        None => "the game has crashed, and there was nowhere to save the run".into(),
    }
}

fn write(replay: &Replay, folder: &Path) -> io::Result<PathBuf> {
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().prefix("crash-").suffix(".replay").tempfile_in(folder)?;
    file.write_all(replay.to_string().as_bytes())?;
    Ok(file.keep()?.1)
}
