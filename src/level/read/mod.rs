//! From a vetted map to a level.

mod looks;
mod objects;
mod properties;
mod shapes;
mod tiles;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use glam::{DVec2, Vec4, dvec2};

use super::classes::MAP_PROPERTIES;
use super::diagnostic::SourceLocation;
use super::files::Files;
use super::vet::{Vetted, vet};
use super::{Diagnostic, Level, LevelSource, LoadError, ObjectId, Scenery};
use properties::Values;

/// A level as its designer left it.
#[derive(Clone, Debug)]
pub struct Draft {
    pub level: Level,
    pub scenery: Scenery,
    /// Mistakes of design: warnings in play, errors for `check`.
    pub mistakes: Vec<Diagnostic>,
    /// Every file on disk that was tried, a missing image included.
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
    playable(read(source)?)
}

/// Reads a map from memory, as if it lay beside the campaign and its kit. Nothing on disk is touched.
pub fn load_bytes(name: &str, bytes: &[u8]) -> Result<Draft, LoadError> {
    let read = read_map(Path::new(name), bytes, &mut Files::embedded());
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

/// What is found wrong with a map that can be read to its end.
#[derive(Default)]
struct Findings {
    mistakes: Vec<Diagnostic>,
    /// Those that it cannot be played with.
    refusals: Vec<Diagnostic>,
}

fn read(source: &LevelSource) -> Result<(Draft, Vec<Diagnostic>), LoadError> {
    let (path, mut files) = match source {
        LevelSource::Campaign(name) => (PathBuf::from(format!("{name}.tmx")), Files::embedded()),
        LevelSource::File(path) => (path.clone(), Files::on_disk()),
    };
    let unreadable =
        |error| SourceLocation::file(path.display()).diagnostic(format!("cannot read the level: {error}"));
    let read = files.read(&path).map_err(unreadable).and_then(|bytes| read_map(&path, &bytes, &mut files));
    read.map_err(|diagnostic| LoadError { diagnostic: diagnostic.into(), files: files.tried })
}

fn read_map(path: &Path, bytes: &[u8], files: &mut Files) -> Result<(Draft, Vec<Diagnostic>), Diagnostic> {
    let file = SourceLocation::file(path.display());
    let mut vetted = vet(path, bytes, files)?;
    let map = resolve(&vetted).map_err(|error| file.diagnostic(format!("cannot read the level: {error}")))?;
    let mut findings = Findings::default();

    let location_of = |name: &str| vetted.map_properties.get(name).unwrap_or(&file);
    properties::misspelt_on_map(&map.properties, location_of, &mut findings);
    let values = Values::read(MAP_PROPERTIES, &[&map.properties], location_of, &mut findings);

    let mut layers = Vec::new();
    flatten(map.layers(), DVec2::ZERO, Vec4::ONE, &mut layers);
    let (tiles, scenery) = tiles::read(&map, &layers, &mut vetted, &file, files, &mut findings)?;
    let mut level = Level::bare(tiles, glam::Vec2::ZERO);
    level.title = values.text("title");
    level.par = values.number("par");
    let start = objects::read(&map, &layers, &mut vetted.objects, &mut level, &mut findings)?;
    if start.is_none() {
        let message = "the level has no `start`; add an object of that class where the burglar begins";
        findings.refusals.push(file.line(1).diagnostic(message));
    }

    let Findings { mistakes, refusals } = findings;
    let (files, objects) = (files.tried.clone(), vetted.objects);
    Ok((Draft { level, scenery, mistakes, files, start, map: file.line(1), objects }, refusals))
}

fn resolve(vetted: &Vetted) -> tiled::Result<tiled::Map> {
    let reader = |path: &Path| {
        let document = index_in(path).and_then(|index| vetted.documents.get(index));
        document.map(String::as_bytes).ok_or(io::Error::from(io::ErrorKind::NotFound))
    };
    tiled::Loader::with_reader(reader).load_tmx_map((vetted.documents.len() - 1).to_string())
}

/// The number under which vetting filed a document or an image.
fn index_in(path: &Path) -> Option<usize> {
    path.to_str()?.parse().ok()
}

/// A layer with what its groups add to it.
struct FlatLayer<'map> {
    layer: tiled::Layer<'map>,
    /// In pixels.
    offset: DVec2,
    tint: Vec4,
}

fn flatten<'map>(
    layers: impl Iterator<Item = tiled::Layer<'map>>,
    offset: DVec2,
    tint: Vec4,
    flat: &mut Vec<FlatLayer<'map>>,
) {
    for layer in layers {
        let offset = offset + dvec2(layer.offset_x.into(), layer.offset_y.into());
        let own_tint = layer.tint_color.map_or(Vec4::ONE, |colour| {
            Vec4::from([colour.red, colour.green, colour.blue, colour.alpha].map(f32::from)) / 255.0
        });
        let tint = tint * own_tint * Vec4::ONE.truncate().extend(layer.opacity.clamp(0.0, 1.0));
        match layer.as_group_layer() {
            Some(group) => flatten(group.layers(), offset, tint, flat),
            None => flat.push(FlatLayer { layer, offset, tint }),
        }
    }
}
