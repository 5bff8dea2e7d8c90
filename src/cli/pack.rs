//! `pack`: checks and proves a folder of levels, and gathers it into one file to send.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::solve::search_seconds;
use super::tell;
use crate::check::{Severity, check_proved};
use crate::level::pack::MANIFEST;
use crate::level::{self, LevelSource, Pack};
use crate::replay::{Replay, Usage};
use crate::sim::{LevelData, Sim};
use crate::solve::{Constraints, Problem, solve};
use crate::text::decode;

/// A path and its bytes.
type File = (PathBuf, Vec<u8>);

/// Check and prove a folder of levels, and gather it into a zip to send
#[derive(clap::Args)]
pub struct Arguments {
    /// A folder with a pack.toml
    folder: PathBuf,
    /// The zip to write. It replaces only an earlier pack
    #[arg(short, long, value_name = "FILE.zip")]
    output: PathBuf,
    /// How long the solver may search for a win in each level that has no proof
    #[arg(long, value_name = "N", default_value = "60", value_parser = search_seconds)]
    seconds: f32,
}

pub fn run(Arguments { folder, output, seconds }: Arguments) -> Result<ExitCode> {
    let name = output.display();
    ensure!(
        output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")),
        "{name}: a pack's name must end in .zip"
    );
    ensure!(
        !output.exists() || output.is_file() && Pack::open(&output).is_ok(),
        "{name} exists and is not a pack; write to another"
    );
    ensure!(folder.is_dir(), "{}: there is no such folder", folder.display());
    let pack = Arc::new(Pack::open(&folder)?);
    let mut temporary = tempfile::NamedTempFile::new_in(output.with_file_name("."))
        .with_context(|| format!("cannot write {name}"))?;

    let mut files = BTreeMap::from([(pack.path.join(MANIFEST), manifest_with_id(&pack, &folder)?)]);
    for index in 0..pack.maps.len() {
        let source = LevelSource::in_pack(&pack, index);
        let draft = level::load(&source)?;
        let level_data = Arc::new(LevelData::new(draft.level.clone(), draft.level.player_tuning()));
        let (mut proofs, usage) = own_proofs(&pack, index, &level_data)?;
        let findings = check_proved(&draft, &level_data.tuning, &usage);
        findings.iter().for_each(tell);
        ensure!(
            findings.iter().all(|finding| finding.severity != Severity::Error),
            "{} has errors, so nothing was packed",
            source.argument()
        );
        if proofs.is_empty() {
            proofs.push(solved(&pack, index, &level_data, Duration::from_secs_f32(seconds))?);
        }
        files.extend(proofs);
        if draft.level.par.is_none() {
            tell(format_args!(
                "warning: {} has no `par`, so its third mark cannot be earned; `solve` suggests one",
                source.argument()
            ));
        }
        for path in draft.files {
            files.insert(path.clone(), pack.read_file(&path)?);
        }
    }

    write_zip(&mut temporary, &pack.path, &files).with_context(|| format!("cannot write {name}"))?;
    let packed = Arc::new(Pack::from_zip(&output, Box::new(temporary.reopen()?))?);
    (0..packed.maps.len())
        .try_for_each(|index| level::load(&LevelSource::in_pack(&packed, index)).map(drop))?;
    drop(packed);
    std::fs::set_permissions(temporary.path(), pack.path.join(MANIFEST).metadata()?.permissions())?;
    temporary.persist(&output).with_context(|| format!("cannot write {name}"))?;
    writeln!(
        io::stdout(),
        "Wrote {name}: “{}”, {} files.\n  Play it: gloomerang play {name}",
        pack.title,
        files.len()
    )?;
    Ok(ExitCode::SUCCESS)
}

/// Unless the author gives one, packs made from the same folder are editions of one.
fn manifest_with_id(pack: &Pack, folder: &Path) -> Result<Vec<u8>> {
    let text = decode(&pack.read_file(&pack.path.join(MANIFEST))?)?;
    let has_id = pack.id.is_some()
        || text
            .lines()
            .any(|line| line.split('=').next().is_some_and(|key| key.trim().eq_ignore_ascii_case("id")));
    let id = xxhash_rust::xxh3::xxh3_64(folder.canonicalize()?.as_os_str().as_encoded_bytes());
    Ok(if has_id { text } else { format!("id = \"{id:016x}\"\n{text}") }.into_bytes())
}

/// Those that hold, and what they get to.
fn own_proofs(pack: &Pack, index: usize, level_data: &Arc<LevelData>) -> Result<(Vec<File>, Usage)> {
    let (map, mut proofs, mut usage) = (pack.maps[index].display(), Vec::new(), Usage::default());
    for path in pack.proofs(index) {
        let bytes = pack.read_file(&path).with_context(|| path.display().to_string())?;
        let replay = decode(&bytes).map_err(anyhow::Error::from).and_then(|text| Ok(Replay::parse(&text)?));
        let mut with_this = usage.clone();
        match replay.and_then(|replay| replay.prove(level_data, |sim, _| with_this.observe(sim))) {
            Ok(_) => {
                writeln!(io::stdout(), "{map}: proved by {}", path.display())?;
                proofs.push((path, bytes));
                usage = with_this;
            }
            Err(why) => tell(format_args!("warning: {} is left out: {why}", path.display())),
        }
    }
    Ok((proofs, usage))
}

fn solved(pack: &Pack, index: usize, level_data: &Arc<LevelData>, time: Duration) -> Result<File> {
    let map = pack.maps[index].display();
    tell(format_args!("{map}: it has no proof, so the solver searches for one"));
    let Ok(found) =
        solve(&Problem::new(&Sim::new(level_data.clone()), Constraints::default(), 1), time, |_| {})
    else {
        bail!(
            "{map}: no win was found, so nothing was packed. Give it more --seconds, or win it yourself:\n  gloomerang play \"{map}\" --record \"{}\"",
            pack.proof_path(index).display()
        );
    };
    writeln!(io::stdout(), "{map}: proved by the solver")?;
    Ok((pack.proof_path(index), Replay::new(level_data).followed_by(found).to_string().into_bytes()))
}

fn write_zip(
    out: &mut tempfile::NamedTempFile,
    root: &Path,
    files: &BTreeMap<PathBuf, Vec<u8>>,
) -> Result<()> {
    let mut zip = ZipWriter::new(out);
    for (path, bytes) in files {
        zip.start_file(
            path.strip_prefix(root)?.to_string_lossy().replace('\\', "/"),
            SimpleFileOptions::default(),
        )?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    Ok(())
}
