//! A pack: a folder, or a zip of one, whose `pack.toml` lists levels in order. The campaign is one.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, LazyLock};

use toml::{Spanned, Value};

use super::archive::{Archive, Source};
use super::files::{Volume, beside, embedded, normalised};
use super::{Diagnostic, SourceLocation, limits, quoted};
use crate::spelling::nearest_word;
use crate::text::{decode, line_at};

pub const MANIFEST: &str = "pack.toml";
const MAX_MANIFEST_BYTES: u64 = 1 << 20;
const KEYS: [&str; 4] = ["title", "author", "levels", "id"];
const PROOFS: &str = "solutions";

pub const FIRST_EDITION: &str = "first-edition";

/// Their levels' names begin with their folders, so that they share one file of progress.
pub(super) static BUILT_IN: LazyLock<[Arc<Pack>; 3]> = LazyLock::new(|| {
    ["", "puzzles", FIRST_EDITION].map(|folder| {
        let mut pack = Pack::read(folder.into(), Volume::Embedded).expect("the game's own packs are valid");
        pack.names
            .iter_mut()
            .filter(|_| !folder.is_empty())
            .for_each(|name| *name = format!("{folder}/{name}"));
        Arc::new(pack)
    })
});

pub struct Pack {
    /// Of its folder or its zip. The campaign's is empty.
    pub path: PathBuf,
    pub title: String,
    pub author: String,
    /// What its editions have in common, and no other pack has.
    pub id: Option<String>,
    /// The path of each level's map.
    pub maps: Vec<PathBuf>,
    /// What progress knows each level by: its path in the pack, in lower case and with no extension.
    pub names: Vec<String>,
    pub(super) volume: Volume,
}

impl Pack {
    pub fn built_in() -> &'static [Arc<Self>] {
        &*BUILT_IN
    }

    pub fn campaign() -> &'static Arc<Self> {
        &BUILT_IN[0]
    }

    pub fn exercises() -> &'static Arc<Self> {
        &BUILT_IN[1]
    }

    /// The campaign as it was first released.
    pub fn first_edition() -> &'static Arc<Self> {
        &BUILT_IN[2]
    }

    pub fn is_campaign(&self) -> bool {
        std::ptr::eq(self, &**Self::campaign())
    }

    pub fn is_exercises(&self) -> bool {
        std::ptr::eq(self, &**Self::exercises())
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.volume, Volume::Embedded)
    }

    /// The text of Aunt Philippa's run through a level of the campaign or an exercise.
    pub fn model_run(&self, level: usize) -> Option<&'static str> {
        let (plain, name) = (self.proof_path(level), stem(&self.maps[level]));
        let found =
            embedded(&plain.with_file_name(format!("{name}-par.replay"))).or_else(|| embedded(&plain));
        std::str::from_utf8(found.filter(|_| self.is_built_in())?).ok()
    }

    /// Whether this is meant as a pack's path, rather than a level's.
    pub fn is_at(path: &Path) -> bool {
        path.is_dir() || has_extension(path, "zip") || is_manifest(path)
    }

    /// Takes the path of a folder, of its manifest or of a zip.
    pub fn open(path: &Path) -> Result<Self, Diagnostic> {
        let file = SourceLocation::file(path.display());
        if path.is_dir() || is_manifest(path) {
            let folder = normalised(if path.is_dir() { path } else { path.parent().unwrap_or(path) });
            return Self::read(folder.clone(), Volume::Folder(folder));
        }
        // Asked first, since opening a pipe waits for a writer.
        let open = || {
            if path.metadata()?.is_file() {
                File::open(path)
            } else {
                Err(io::Error::other("it is not a regular file"))
            }
        };
        let source = open().map_err(|error| file.diagnostic(format!("cannot read the pack: {error}")))?;
        Self::from_zip(path, Box::new(BufReader::new(source)))
    }

    pub fn from_zip(path: &Path, source: Box<dyn Source>) -> Result<Self, Diagnostic> {
        let archive = Archive::open(source, MANIFEST)
            .map_err(|message| SourceLocation::file(path.display()).diagnostic(message))?;
        Self::read(normalised(path), Volume::Zip(normalised(path), Arc::new(archive)))
    }

    pub fn read_file(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.volume.read(path, limits::FILE_BYTES).map(Vec::from)
    }

    /// The replays that are offered as proof of a level: `solutions/STEM*.replay` in its folder.
    pub fn proofs(&self, level: usize) -> Vec<PathBuf> {
        let folder = self.proof_path(level).with_file_name("");
        let mut files: Vec<PathBuf> = match &self.volume {
            Volume::Zip(root, archive) => archive
                .names()
                .map(|name| root.join(name))
                .filter(|path| path.with_file_name("").as_os_str().eq_ignore_ascii_case(&folder))
                .collect(),
            _ => folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect(),
        };
        // `vault-2.replay` is not for `vault` if there is a `vault-2`.
        let owner = |file: &Path| {
            self.maps
                .iter()
                .map(|map| stem(map))
                .filter(|name| stem(file).starts_with(name))
                .max_by_key(String::len)
        };
        files.retain(|file| has_extension(file, "replay") && owner(file) == Some(stem(&self.maps[level])));
        files.sort();
        files
    }

    /// Where a proof of this level belongs.
    pub fn proof_path(&self, level: usize) -> PathBuf {
        let map = &self.maps[level];
        map.with_file_name(PROOFS).join(map.file_name().unwrap_or_default()).with_extension("replay")
    }

    fn read(path: PathBuf, volume: Volume) -> Result<Self, Diagnostic> {
        let manifest = path.join(MANIFEST);
        let file = SourceLocation::file(manifest.display());
        let text = volume.read(&manifest, MAX_MANIFEST_BYTES).and_then(|bytes| decode(&bytes));
        let text = text
            .map_err(|error| {
                file.diagnostic(format!(
                    "cannot read the pack: {error}; a pack needs this file, with its `title` and its `levels`"
                ))
            })?
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let mut entries = entries(&text, &file)?;
        let mut words = |key: &str| match entries.remove(key) {
            None => Ok(None),
            Some((Value::String(words), _)) if words.chars().count() <= limits::TEXT_LETTERS => {
                Ok(Some(words.trim().replace(char::is_control, " ")).filter(|words| !words.is_empty()))
            }
            Some((_, at)) => Err(at.diagnostic(format!(
                "`{key}` must be text in quotes, of {} letters at most",
                limits::TEXT_LETTERS
            ))),
        };
        let (title, author, id) = (words("title")?, words("author")?.unwrap_or_default(), words("id")?);
        let title = title.ok_or_else(|| {
            file.diagnostic("the pack has no title; add a line like `title = \"The Opera House\"`")
        })?;
        let (levels, at) = entries.remove("levels").unwrap_or((Value::Boolean(false), file));
        let (maps, names) =
            level_paths(levels, &manifest).map_err(|message| at.diagnostic(message))?.into_iter().unzip();
        Ok(Self { path, title, author, id, maps, names, volume })
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The known keys, in any letter case. Others may be a later release's or the author's own, unless they look like slips.
fn entries(
    text: &str,
    file: &SourceLocation,
) -> Result<BTreeMap<String, (Value, SourceLocation)>, Diagnostic> {
    let table: BTreeMap<Spanned<String>, Value> = toml::from_str(text).map_err(|error| {
        file.line(line_at(text, error.span().map_or(0, |span| span.start)))
            .diagnostic(format!("{}; mend it", error.message().trim()))
    })?;
    let mut entries = BTreeMap::new();
    for (written, value) in table {
        let key = written.get_ref().trim().to_lowercase();
        let Some(meant) = nearest_word(&key, KEYS) else { continue };
        let at = file.line(line_at(text, written.span().start));
        if meant != key {
            return Err(at.diagnostic(format!("unknown key {}; did you mean `{meant}`?", quoted(&key))));
        }
        if entries.insert(key, (value, at.clone())).is_some() {
            return Err(at.diagnostic(format!("`{meant}` is set twice; remove one")));
        }
    }
    Ok(entries)
}

fn level_paths(levels: Value, manifest: &Path) -> Result<Vec<(PathBuf, String)>, String> {
    let listed = levels
        .try_into::<Vec<String>>()
        .ok()
        .filter(|listed| (1..=limits::PACK_LEVELS).contains(&listed.len()));
    let listed = listed.ok_or_else(|| {
        format!(
            "`levels` must list 1 to {} maps, as in `levels = [\"foyer.tmx\", \"stage.tmx\"]`",
            limits::PACK_LEVELS
        )
    })?;
    let mut found: Vec<(PathBuf, String)> = Vec::new();
    for written in listed.iter().map(|written| written.trim()) {
        let inside = beside(Path::new(MANIFEST), written);
        if inside.file_name().is_none()
            || !inside.components().all(|part| matches!(part, Component::Normal(_)))
        {
            return Err(format!(
                "{} is no file inside the pack; move the level into its folder",
                quoted(written)
            ));
        }
        let name = inside.with_extension("").to_string_lossy().replace('\\', "/").to_lowercase();
        if found.iter().any(|(_, other)| *other == name) {
            return Err(format!("{} is listed twice; remove one", quoted(written)));
        }
        found.push((manifest.with_file_name(inside), name));
    }
    Ok(found)
}
