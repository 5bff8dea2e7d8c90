//! Writing files so that a failure or a kill leaves no half of one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

/// Writes a whole new file, or leaves none.
pub fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
        File::create_new(path)?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path))
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Replaces a file atomically, by writing a temporary file and renaming it. That always has the same name,
/// so a game that is killed leaves nothing that the next save does not clear.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = &fs::canonicalize(path).unwrap_or(path.to_owned());
    let temporary = path.with_added_extension("saving");
    let written = File::create(&temporary).and_then(|mut file| {
        file.write_all(text.as_bytes())?;
        file.sync_all()
    });
    written.and_then(|()| fs::rename(&temporary, path)).inspect_err(|_| _ = fs::remove_file(&temporary))
}
