//! `new`: starts a level, with the designer's kit beside it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::tell;
use crate::disk::create;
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
    ensure_new_map(&file)?;
    let title = file.file_stem().unwrap_or_default().to_string_lossy();
    let map = match &from {
        Some(name) if !name.exists() && name.extension().is_none() => {
            // The exercises lie a folder deeper than their kit.
            decode(&LevelSource::find(name)?.read()?)?.replace("=\"../kit/", "=\"kit/")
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

    lay_kit(&file)?;
    create(&file, map.as_bytes())?;
    for mistake in draft.mistakes {
        tell(format_args!(
            "warning: {}",
            level::Diagnostic { file: file.display().to_string().into(), ..mistake }
        ));
    }
    say_how_to_open(&file)
}

pub fn ensure_new_map(file: &Path) -> Result<()> {
    let name = file.display();
    let is_map = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tmx"));
    ensure!(is_map, "{name}: a level's name must end in .tmx");
    ensure!(
        file.symlink_metadata().is_err(),
        "{name} already exists, and is never overwritten; pick another name"
    );
    Ok(())
}

/// Writes whatever of the kit is not yet beside this map.
pub fn lay_kit(map: &Path) -> Result<()> {
    let kept = kit::lay(map.parent().unwrap_or(Path::new("")))?;
    if !kept.is_empty() {
        tell(format_args!(
            "note: kept your {}. `gloomerang kit` adds what is new in this version's kit, and keeps your changes",
            kept.join(", ")
        ));
    }
    Ok(())
}

pub fn say_how_to_open(map: &Path) -> Result<ExitCode> {
    let (name, mut out) = (map.display(), io::stdout());
    writeln!(out, "Wrote {name}, with the designer's kit beside it.")?;
    writeln!(out, "  Play it: gloomerang play {name}")?;
    writeln!(out, "  Edit it: tiled {} {name}", map.with_file_name(kit::PROJECT).display())?;
    Ok(ExitCode::SUCCESS)
}
