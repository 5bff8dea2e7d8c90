//! What validation gathers, and what is left of the limits that a level's files share.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use super::cells::Chunk;
use super::json;
use super::xml::{Element, XmlFile};
use crate::level::files::Files;
use crate::level::markup::Markup;
use crate::level::{Diagnostic, ObjectId, SourceLocation, limits};
use crate::text::decode;

/// A map that is safe to give to `tiled`, and what that crate would lose.
#[derive(Default)]
pub struct ValidatedMap {
    /// The rewritten files, each named by its index. The map is the last.
    pub documents: Vec<String>,
    /// Tile layers, each named by its index.
    pub layers: Vec<Vec<Chunk>>,
    /// Images, each named by its index, and where each is asked for.
    pub images: Vec<(PathBuf, SourceLocation)>,
    /// Where the tiles of each tileset are described. A tileset is named by its index.
    pub tiles: Vec<HashMap<u32, SourceLocation>>,
    /// The first global id of each of the map's tilesets, in rising order. `tiled` does not keep them.
    pub first_gids: Vec<u32>,
    pub objects: BTreeMap<ObjectId, SourceLocation>,
    pub map_properties: HashMap<String, SourceLocation>,
    /// The render order: from the right, and from the bottom.
    pub reversed: [bool; 2],
    /// What Tiled shows and the game leaves out.
    pub omissions: Vec<Diagnostic>,
}

/// The index of the document or image that has this name in a rewritten file.
pub fn index_in(path: &Path) -> Option<usize> {
    path.to_str()?.parse().ok()
}

pub struct Validator<'a> {
    files: &'a mut Files,
    pub validated: ValidatedMap,
    /// The document that each tileset or template became.
    linked: HashMap<(PathBuf, &'static str), usize>,
    pub infinite: bool,
    /// For objects that have no id.
    pub next_id: i64,
    nodes_left: usize,
    pub cells_left: usize,
    pub layers_left: usize,
    pub tiles_left: u32,
    pub description_bytes: usize,
}

/// Checks an element and writes it out again.
pub type Rewrite<'a> = fn(&mut Validator<'a>, Element, &mut Markup) -> Result<(), Diagnostic>;

impl<'a> Validator<'a> {
    pub fn new(files: &'a mut Files) -> Self {
        Self {
            files,
            validated: ValidatedMap::default(),
            linked: HashMap::new(),
            infinite: false,
            next_id: 1,
            nodes_left: limits::XML_NODES,
            cells_left: limits::CELLS,
            layers_left: limits::LAYERS,
            tiles_left: limits::TILES,
            description_bytes: 0,
        }
    }

    /// Checks and rewrites a file, and gives the index of its document.
    pub fn document(
        &mut self,
        path: &Path,
        bytes: &[u8],
        root: &'static str,
        rewrite: Rewrite<'a>,
    ) -> Result<usize, Diagnostic> {
        let not_text =
            |error| SourceLocation::file(path.display()).diagnostic(format!("not a Tiled {root}: {error}"));
        let text = decode(bytes).map_err(not_text)?;
        let is_json = text.trim_start().starts_with('{');
        let text =
            if is_json { json::to_xml(&text, root, &SourceLocation::file(path.display()))? } else { text };
        let xml = XmlFile::parse(path, &text, root, is_json, &mut self.nodes_left)?;
        let mut out = Markup::default();
        rewrite(self, xml.root(), &mut out)?;
        self.check_size(xml.root(), &out)?;
        self.description_bytes += out.bytes_written();
        self.validated.documents.push(out.finish());
        Ok(self.validated.documents.len() - 1)
    }

    /// The document that a file named by `referrer` becomes.
    pub fn linked_document(
        &mut self,
        referrer: Element,
        path: PathBuf,
        root: &'static str,
        rewrite: Rewrite<'a>,
    ) -> Result<usize, Diagnostic> {
        let key = (path, root);
        if let Some(&index) = self.linked.get(&key) {
            return Ok(index);
        }
        let bytes = self.files.read(&key.0).map_err(|error| {
            let path = key.0.display();
            referrer.diagnostic(format!(
                "cannot read the {root} {path}: {error}; put it there, or correct the path"
            ))
        })?;
        let index = self.document(&key.0, &bytes, root, rewrite)?;
        self.linked.insert(key, index);
        Ok(index)
    }

    /// Limit: bounds the XML that `tiled` is given.
    pub fn check_size(&self, element: Element, out: &Markup) -> Result<(), Diagnostic> {
        if self.description_bytes + out.bytes_written() > limits::DESCRIPTION_BYTES {
            return Err(element.diagnostic(format!(
                "objects, properties and templates take more than the limit of {} MB; use fewer",
                limits::DESCRIPTION_BYTES >> 20
            )));
        }
        Ok(())
    }
}
