//! `new`: starts a level, with the designer's kit beside it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::tell;
use crate::level::{self, LevelSource, kit, sketch};
use crate::text::{decode, read_bytes};

/// Start a level that is ready to play and to open in Tiled
#[derive(clap::Args)]
pub struct Arguments {
    /// The map to write. An existing file is never overwritten
    #[arg(value_name = "FILE.tmx")]
    file: PathBuf,
    /// A text sketch to make the map from, or the name of a campaign level to copy, such as 03-kitchen
    #[arg(long, value_name = "SKETCH.txt|NAME")]
    from: Option<PathBuf>,
}

pub fn run(Arguments { file, from }: Arguments) -> Result<ExitCode> {
    let name = file.display();
    let is_map = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tmx"));
    ensure!(is_map, "{name}: a level's name must end in .tmx");
    ensure!(
        file.symlink_metadata().is_err(),
        "{name} already exists, and is never overwritten; pick another name"
    );

    let title = file.file_stem().unwrap_or_default().to_string_lossy();
    let map = match &from {
        Some(name) if !name.exists() && name.extension().is_none() => {
            decode(&LevelSource::find(name)?.read()?)?
        }
        Some(path) => {
            let bytes = read_bytes(path, sketch::LIMIT);
            let bytes = bytes.with_context(|| format!("{}: cannot read the sketch", path.display()))?;
            sketch::to_map(&path.to_string_lossy(), &bytes, &title)?
        }
        None => sketch::to_map("starter", sketch::STARTER.as_bytes(), &title)?,
    };
    let draft = level::load_bytes("the sketched map", map.as_bytes()).map_err(|error| {
        anyhow::anyhow!("{}: {}", from.as_ref().unwrap_or(&file).display(), error.diagnostic.message)
    })?;

    let folder = file.parent().unwrap_or(Path::new(""));
    let mut kept = Vec::new();
    for (path, bytes) in kit::files() {
        if !lay(&folder.join(path), bytes)? {
            kept.push(path);
        }
    }
    if !kept.is_empty() {
        tell(format_args!(
            "note: kept your {}. `gloomerang kit` adds what is new in this version's kit, and keeps your changes",
            kept.join(", ")
        ));
    }
    let session = folder.join(kit::SESSION.0);
    if session.symlink_metadata().is_err() {
        create(&session, kit::SESSION.1.as_bytes())?;
    }
    create(&file, map.as_bytes())?;
    for mistake in draft.mistakes {
        tell(format_args!("warning: {}", level::Diagnostic { file: name.to_string().into(), ..mistake }));
    }
    let mut out = io::stdout();
    writeln!(out, "Wrote {name}, with the designer's kit beside it.")?;
    writeln!(out, "  Play it: gloomerang play {name}")?;
    writeln!(out, "  Edit it: tiled {} {name}", folder.join(kit::PROJECT).display())?;
    Ok(ExitCode::SUCCESS)
}

/// Writes a file of the kit, unless the designer has one of that name. Says whether it now is this version's.
fn lay(path: &Path, bytes: &[u8]) -> Result<bool> {
    if path.symlink_metadata().is_err() {
        create(path, bytes)?;
    }
    Ok(read_bytes(path, level::limits::FILE_BYTES).is_ok_and(|theirs| theirs == bytes))
}

/// Writes a whole new file, or leaves none.
pub fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
        fs::File::create_new(path)?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path))
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
