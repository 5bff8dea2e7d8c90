//! Loading a level: validate its files, have `tiled` resolve them, and read the result.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use super::findings::Findings;
use super::{layers, objects, properties, tiles};
use crate::level::classes::map_properties;
use crate::level::files::{Files, Volume};
use crate::level::validate::{ValidatedMap, index_in, validate};
use crate::level::{Diagnostic, Level, LevelSource, LoadError, ObjectId, Scenery, SourceLocation};
use crate::tuning::Tuning;

/// A loaded level, with its mistakes of design.
#[derive(Clone, Debug)]
pub struct Draft {
    pub level: Level,
    pub scenery: Scenery,
    /// Mistakes of design: warnings in play, errors for `check`.
    pub mistakes: Vec<Diagnostic>,
    /// What only `check` speaks of.
    pub warnings: Vec<Diagnostic>,
    /// The style and difficulty of a room for generated mansions.
    pub room: Option<(String, u8)>,
    /// Every file outside the binary that was tried, a missing image included.
    pub files: Vec<PathBuf>,
    /// The id of the `start`. Only [`load_unfinished`] gives a draft with none.
    pub start: Option<ObjectId>,
    map: SourceLocation,
    objects: BTreeMap<ObjectId, SourceLocation>,
}

impl Draft {
    /// Where an object is written, or with `None` the map itself.
    pub fn location(&self, object: Option<ObjectId>) -> &SourceLocation {
        object.and_then(|id| self.objects.get(&id)).unwrap_or(&self.map)
    }
}

/// Reads a level that can be played.
pub fn load(source: &LevelSource) -> Result<Draft, LoadError> {
    let mut draft = playable(read(source)?)?;
    if source.is_first_edition() {
        // Its maps are as they were released, and cannot say so themselves.
        draft.level.rules = Some(1);
    }
    Ok(draft)
}

/// Reads a map from memory, as if it lay beside the campaign and its kit. Nothing on disk is touched.
pub fn load_bytes(name: &str, bytes: &[u8]) -> Result<Draft, LoadError> {
    let read = read_map(Path::new(name), bytes, &mut Files::of(Volume::Embedded));
    playable(read.map_err(|diagnostic| LoadError { diagnostic: diagnostic.into(), files: Vec::new() })?)
}

/// Also reads a level with no start or with a value past its limit, and counts those among its mistakes.
pub fn load_unfinished(source: &LevelSource) -> Result<Draft, LoadError> {
    let (mut draft, refusals) = read(source)?;
    draft.mistakes.extend(refusals);
    Ok(draft)
}

fn playable((draft, refusals): (Draft, Vec<Diagnostic>)) -> Result<Draft, LoadError> {
    match refusals.into_iter().next() {
        Some(diagnostic) => Err(LoadError { diagnostic: diagnostic.into(), files: draft.files }),
        None => Ok(draft),
    }
}

fn read(source: &LevelSource) -> Result<(Draft, Vec<Diagnostic>), LoadError> {
    let (path, volume) = source.map();
    let mut files = Files::of(volume);
    let unreadable =
        |error| SourceLocation::file(path.display()).diagnostic(format!("cannot read the level: {error}"));
    let read = files.read(&path).map_err(unreadable).and_then(|bytes| read_map(&path, &bytes, &mut files));
    read.map_err(|diagnostic| LoadError { diagnostic: diagnostic.into(), files: files.tried })
}

fn read_map(path: &Path, bytes: &[u8], files: &mut Files) -> Result<(Draft, Vec<Diagnostic>), Diagnostic> {
    let file = SourceLocation::file(path.display());
    let mut validated = validate(path, bytes, files)?;
    let map =
        resolve(&validated).map_err(|error| file.diagnostic(format!("cannot read the level: {error}")))?;
    let mut findings = Findings { warnings: std::mem::take(&mut validated.omissions), ..Findings::default() };

    let location_of = |name: &str| validated.map_properties.get(name).unwrap_or(&file);
    properties::misspelt_on_map(&map.properties, location_of, &mut findings);
    let values = properties::read(map_properties(), &[&map.properties], location_of, &mut findings);

    let layers = layers::flatten(&map);
    let (tiles, scenery) = tiles::read(&map, &layers, &mut validated, &file, files, &mut findings)?;
    let mut level = Level::bare(tiles, glam::Vec2::ZERO);
    [level.title, level.briefing, level.goal] =
        ["title", "briefing", "goal"].map(|name| values.text(name).map(str::to_owned));
    level.tuning = Tuning::KEYS.iter().filter_map(|&(key, _)| Some((key, values.number(key)?))).collect();
    level.par = values.number("par");
    level.rules = values.number("rules").map(|rules| rules as u32);
    let start = objects::read(&map, &layers, &mut validated.objects, &mut level, &mut findings)?;
    if start.is_none() {
        let message = "the level has no `start`; add an object of that class where the burglar begins";
        findings.refusals.push(file.line(1).diagnostic(message));
    }

    let Findings { mistakes, warnings, refusals } = findings;
    let (files, objects) = (files.tried.clone(), validated.objects);
    let room =
        values.text("room").map(|style| (style.to_owned(), values.number("difficulty").unwrap_or(1.0) as u8));
    Ok((
        Draft { level, scenery, room, mistakes, warnings, files, start, map: file.line(1), objects },
        refusals,
    ))
}

fn resolve(validated: &ValidatedMap) -> tiled::Result<tiled::Map> {
    let reader = |path: &Path| {
        let document = index_in(path).and_then(|index| validated.documents.get(index));
        document.map(String::as_bytes).ok_or(io::Error::from(io::ErrorKind::NotFound))
    };
    tiled::Loader::with_reader(reader).load_tmx_map((validated.documents.len() - 1).to_string())
}
