//! `kit`: brings a designer's kit up to date.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::tell;
use crate::disk::create;
use crate::level::{kit, kit_update, limits};
use crate::text::read_bytes;

/// Bring the designer's kit in a folder up to date. It keeps your changes, and touches no map
#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that holds the maps and `kit`
    #[arg(default_value = ".")]
    folder: PathBuf,
}

pub fn run(Arguments { folder }: Arguments) -> Result<ExitCode> {
    ensure!(folder.is_dir(), "{}: there is no such folder", folder.display());
    let (mut out, mut added, mut status) = (io::stdout(), 0, ExitCode::SUCCESS);
    for (name, ours) in kit::files() {
        let path = folder.join(name);
        if path.symlink_metadata().is_err() {
            create(&path, ours)?;
            added += 1;
            continue;
        }
        let theirs = read_bytes(&path, limits::FILE_BYTES)
            .with_context(|| format!("cannot read {}", path.display()))?;
        match kit_update::merged(name, &theirs, ours) {
            Ok(merged) if merged == theirs => {}
            Ok(merged) => {
                let mut backups = (1..).map(|number| path.with_added_extension(format!("old-{number}")));
                let backup =
                    backups.find(|name| name.symlink_metadata().is_err()).expect("numbers do not run out");
                create(&backup, &theirs)?;
                std::fs::write(&path, merged).with_context(|| format!("cannot write {}", path.display()))?;
                writeln!(out, "Updated {}. It was as in {}.", path.display(), backup.display())?;
            }
            Err(why) => {
                tell(format_args!("error: {} stays as it is: {why:#}", path.display()));
                status = ExitCode::FAILURE;
            }
        }
    }
    writeln!(
        out,
        "Added {added} files. Open the project again in Tiled, and drag new objects from kit/objects."
    )?;
    Ok(status)
}
