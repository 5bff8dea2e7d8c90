//! The checks ahead of the `tiled` crate.
//!
//! That crate trusts its input and reports no lines, so it never sees a designer's file. Each is checked here
//! and written out again with only what the game reads: classes as `type`, tilesets in order, properties as
//! text under lower-case names, and files and layers under their numbers in [`Vetted`].

mod cells;
mod objects;
mod tilesets;
mod xml;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

pub use cells::Patch;
use xml::{Element, Xml};

use super::classes::FORMAT;
use super::diagnostic::SourceLocation;
use super::files::Files;
use super::markup::Markup;
use super::{Diagnostic, ObjectId, limits, quoted};
use crate::text::decode;

/// The bits of a global tile id that are not flags.
pub const GID_BITS: u32 = 0x0FFF_FFFF;

/// A map that is safe to give to `tiled`, and what that crate would lose.
#[derive(Default)]
pub struct Vetted {
    /// The clean files, each named by its index. The map is the last.
    pub documents: Vec<String>,
    /// Tile layers, each named by its index.
    pub layers: Vec<Vec<Patch>>,
    /// Images, each named by its index, and where each is asked for.
    pub images: Vec<(PathBuf, SourceLocation)>,
    /// Where the tiles of each tileset are described. A tileset is named by its index.
    pub tiles: Vec<HashMap<u32, SourceLocation>>,
    /// The first global id of each of the map's tilesets, in rising order.
    pub first_gids: Vec<u32>,
    pub objects: BTreeMap<ObjectId, SourceLocation>,
    pub map_properties: HashMap<String, SourceLocation>,
}

pub fn vet(path: &Path, bytes: &[u8], files: &mut Files) -> Result<Vetted, Diagnostic> {
    let mut vet = Vet {
        files,
        vetted: Vetted::default(),
        known: HashMap::new(),
        infinite: false,
        next_id: 1,
        nodes_left: limits::XML_NODES,
        cells_left: limits::CELLS,
        layers_left: limits::LAYERS,
        tiles_left: limits::TILES,
        description_bytes: 0,
    };
    vet.document(path, bytes, "map", Vet::map)?;
    Ok(vet.vetted)
}

struct Vet<'a> {
    files: &'a mut Files,
    vetted: Vetted,
    /// The document that each tileset or template became.
    known: HashMap<(PathBuf, &'static str), usize>,
    infinite: bool,
    /// For objects that have no id.
    next_id: i64,
    nodes_left: usize,
    cells_left: usize,
    layers_left: usize,
    tiles_left: u32,
    description_bytes: usize,
}

/// Checks an element and writes its clean form.
type Rewrite<'a> = fn(&mut Vet<'a>, Element, &mut Markup) -> Result<(), Diagnostic>;

impl<'a> Vet<'a> {
    fn document(
        &mut self,
        path: &Path,
        bytes: &[u8],
        root: &str,
        rewrite: Rewrite<'a>,
    ) -> Result<usize, Diagnostic> {
        let not_text =
            |error| SourceLocation::file(path.display()).diagnostic(format!("not a Tiled {root}: {error}"));
        let text = decode(bytes).map_err(not_text)?;
        let xml = Xml::parse(path, &text, root, &mut self.nodes_left)?;
        let mut out = Markup::default();
        rewrite(self, xml.root(), &mut out)?;
        self.check_size(xml.root(), &out)?;
        self.description_bytes += out.bytes_written();
        self.vetted.documents.push(out.finish());
        Ok(self.vetted.documents.len() - 1)
    }

    /// The document that a file named by `user` becomes.
    fn linked(
        &mut self,
        user: Element,
        path: PathBuf,
        root: &'static str,
        rewrite: Rewrite<'a>,
    ) -> Result<usize, Diagnostic> {
        let key = (path, root);
        if let Some(&index) = self.known.get(&key) {
            return Ok(index);
        }
        let bytes = self.files.read(&key.0).map_err(|error| {
            let path = key.0.display();
            user.diagnostic(format!(
                "cannot read the {root} {path}: {error}; put it there, or correct the path"
            ))
        })?;
        let index = self.document(&key.0, &bytes, root, rewrite)?;
        self.known.insert(key, index);
        Ok(index)
    }

    fn check_size(&self, element: Element, out: &Markup) -> Result<(), Diagnostic> {
        if self.description_bytes + out.bytes_written() > limits::DESCRIPTION_BYTES {
            return Err(element.diagnostic(format!(
                "objects, properties and templates take more than the limit of {} MB; use fewer",
                limits::DESCRIPTION_BYTES >> 20
            )));
        }
        Ok(())
    }

    fn map(&mut self, map: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        check_format(map)?;
        let orientation = map.text("orientation").unwrap_or("orthogonal");
        if !orientation.eq_ignore_ascii_case("orthogonal") {
            return Err(map.diagnostic(format!(
                "the map is {}, and only orthogonal maps are supported; change Orientation in its properties",
                quoted(orientation)
            )));
        }
        self.infinite = map.text("infinite") == Some("1");
        if !self.infinite {
            cells::size(map)?;
        }
        let (width, height) = tilesets::tile_size(map, 1)?;
        if width != height {
            return Err(map.diagnostic(format!(
                "tiles are {width} x {height} pixels, and must be square; change them in the map's properties"
            )));
        }
        out.open("map")
            .set("version", "1.8")
            .set("orientation", "orthogonal")
            .set("width", 0)
            .set("height", 0);
        out.set("tilewidth", width).set("tileheight", height);
        self.map_tilesets(map, out)?;
        self.properties(map, out)?;
        for (name, property) in objects::properties_of(map) {
            self.vetted.map_properties.insert(name, property.location());
        }
        self.next_id = objects::first_free_id(map);
        self.layers(map, 0, out)
    }

    fn layers(&mut self, parent: Element, depth: usize, out: &mut Markup) -> Result<(), Diagnostic> {
        parent.holds_only_elements()?;
        if depth > limits::GROUP_DEPTH {
            let limit = limits::GROUP_DEPTH;
            return Err(parent
                .diagnostic(format!("groups are nested deeper than the limit of {limit}; ungroup some")));
        }
        for layer in parent.children() {
            let Some(kind) = ["layer", "objectgroup", "group"].into_iter().find(|&kind| kind == layer.name())
            else {
                continue;
            };
            if layer.text("name").is_some_and(|name| name.starts_with('_')) {
                continue;
            }
            self.layers_left = self.layers_left.checked_sub(1).ok_or_else(|| {
                layer.diagnostic(format!(
                    "the map has more than the limit of {} layers; merge some",
                    limits::LAYERS
                ))
            })?;
            layer.holds_only_elements()?;
            out.open(kind).maybe("tintcolor", layer.colour("tintcolor")?);
            for name in ["offsetx", "offsety", "opacity"] {
                out.maybe(name, layer.number(name)?);
            }
            match kind {
                "layer" => {
                    out.set("id", self.vetted.layers.len()).set("width", 0).set("height", 0);
                    self.vetted.layers.push(cells::patches(layer, self.infinite, &mut self.cells_left)?);
                }
                "objectgroup" => layer.all("object").try_for_each(|object| self.map_object(object, out))?,
                _ => self.layers(layer, depth + 1, out)?,
            }
            out.close();
        }
        Ok(())
    }
}

/// Comes first, since a later format may allow what this one refuses.
fn check_format(map: Element) -> Result<(), Diagnostic> {
    for (_, property) in objects::properties_of(map).filter(|(name, _)| name == "format") {
        let value = objects::value_of(property);
        if let Some(format) =
            value.parse::<f32>().ok().filter(|&format| format.is_finite() && format > FORMAT)
        {
            return Err(property.diagnostic(format!(
                "the level has format {format}, and this version reads up to {FORMAT}; get a newer Gloomerang"
            )));
        }
    }
    Ok(())
}
