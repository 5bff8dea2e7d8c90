//! The kit's tiles by name, and autotiling: which piece of a family fits among its neighbours.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use crate::geom::{Cell, SIDES};
use crate::level::files::embedded;
use crate::level::{Tile, kit};

/// The layers of a sketched map, bottom first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum SketchLayer {
    Ground,
    Rugs,
    Furniture,
    Decoration,
}

/// The tiles that one word of a legend stands for.
#[derive(Clone, Debug)]
pub struct Brush {
    pub word: String,
    pub class: Option<Tile>,
    pub layer: SketchLayer,
    /// Global ids, by the suffix of their names. Variants share a suffix.
    gids_by_suffix: BTreeMap<String, Vec<u32>>,
}

/// On which sides a cell has more of the same.
#[derive(Clone, Copy, Debug)]
pub struct Neighbours {
    pub left: bool,
    pub right: bool,
    pub up: bool,
    pub down: bool,
}

impl Neighbours {
    /// `joined` is asked of each step to a side.
    pub fn from_fn(joined: impl Fn(Cell) -> bool) -> Self {
        let [right, down, left, up] = SIDES.map(joined);
        Self { left, right, up, down }
    }
}

/// The words at the end of a name that say which piece of something it is.
const SUFFIX_WORDS: &[&str] = &[
    "top", "middle", "bottom", "left", "centre", "right", "across", "along", "down", "small", "corner",
    "end", "post", "n", "e", "s", "w", "nw", "ne", "sw", "se",
];

/// What a class means as a word of the legend.
const CLASS_BRUSHES: [(&str, &[&str]); 3] =
    [("wall", &["wall-stone"]), ("carpet", &["rug-red", "runner-red"]), ("low", &["table-wood", "table"])];

pub struct TilePalette(BTreeMap<String, Brush>);

impl TilePalette {
    pub fn of_kit() -> Self {
        let reader = |path: &Path| embedded(path).ok_or(io::Error::from(io::ErrorKind::NotFound));
        let tileset = tiled::Loader::with_reader(reader).load_tsx_tileset(kit::TILESET);
        let tileset = tileset.expect("the kit's tileset is embedded");
        let mut palette = Self(BTreeMap::new());
        // In order of id, since a variant is picked by its index.
        for (id, tile) in tileset.tiles().collect::<BTreeMap<_, _>>() {
            if let Some(tiled::PropertyValue::StringValue(name)) = tile.properties.get("name") {
                palette.add(name, tile.user_type.parse().ok(), id + 1);
            }
        }
        for (word, families) in CLASS_BRUSHES {
            let mut brush = Brush { word: word.to_owned(), ..palette.0[families[0]].clone() };
            families[1..]
                .iter()
                .for_each(|&family| brush.gids_by_suffix.extend(palette.0[family].gids_by_suffix.clone()));
            palette.0.insert(word.to_owned(), brush);
        }
        palette
    }

    /// Lists a tile under its name, and under each family that its name makes it a piece or a variant of.
    fn add(&mut self, name: &str, class: Option<Tile>, gid: u32) {
        let layer = match class {
            Some(Tile::Wall) if !name.starts_with("wall-") => SketchLayer::Furniture,
            Some(Tile::Floor | Tile::Creaky | Tile::Wall | Tile::Window) => SketchLayer::Ground,
            Some(Tile::Carpet) => SketchLayer::Rugs,
            Some(Tile::Low | Tile::Curtain) => SketchLayer::Furniture,
            None => SketchLayer::Decoration,
        };
        let mut insert = |word: &str, suffix: &str| {
            let fresh = || Brush { word: word.to_owned(), class, layer, gids_by_suffix: BTreeMap::new() };
            let brush = self.0.entry(word.to_owned()).or_insert_with(fresh);
            brush.gids_by_suffix.entry(suffix.to_owned()).or_default().push(gid);
        };
        let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end_matches('-');
        insert(stem, "");
        if stem != name {
            insert(name, "");
        }
        let mut family = stem;
        while let Some((shorter, _)) = family.rsplit_once('-').filter(|(_, last)| SUFFIX_WORDS.contains(last))
        {
            family = shorter;
            insert(family, &stem[family.len() + 1..]);
        }
    }

    pub fn get(&self, word: &str) -> Option<&Brush> {
        self.0.get(word)
    }

    pub fn brushes_with(&self, gid: u32) -> Vec<&Brush> {
        let is_class = |brush: &&Brush| CLASS_BRUSHES.iter().any(|(word, _)| *word == brush.word);
        let mut found = Vec::from_iter(self.0.values().filter(|brush| brush.has(gid) && !is_class(brush)));
        found.sort_by_key(|brush| brush.word.len());
        found
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

impl Brush {
    pub fn has(&self, gid: u32) -> bool {
        self.gids_by_suffix.values().any(|gids| gids.contains(&gid))
    }

    /// The tiles that fit among these neighbours, or `None` if the family has no piece of that shape.
    pub fn variants(&self, neighbours: impl FnOnce() -> Neighbours) -> Option<&Vec<u32>> {
        match self.gids_by_suffix.get("") {
            Some(whole) if self.gids_by_suffix.len() == 1 => Some(whole),
            _ => suffixes(neighbours()).iter().find_map(|&suffix| self.gids_by_suffix.get(suffix)),
        }
    }

    /// One of them, scattered by the cell.
    pub fn tile(&self, cell: Cell, neighbours: impl FnOnce() -> Neighbours) -> Option<u32> {
        let variants = self.variants(neighbours)?;
        let hash = xxhash_rust::xxh3::xxh3_64(&[cell.x.to_le_bytes(), cell.y.to_le_bytes()].concat());
        Some(variants[(hash % variants.len() as u64) as usize])
    }
}

/// The suffixes that would suit a cell, best first.
fn suffixes(Neighbours { left, right, up, down }: Neighbours) -> &'static [&'static str] {
    match [[left, right], [up, down]] {
        [[false, false], [false, false]] => &["", "small", "post-across", "across", "down", "middle-centre"],
        [[false, true], [false, false]] => &["left", "across-left", "end-w", "across", "", "middle-left"],
        [[true, true], [false, false]] => &["centre", "across-centre", "across", "", "middle-centre"],
        [[true, false], [false, false]] => &["right", "across-right", "end-e", "across", "", "middle-right"],
        [[false, false], [false, true]] => &["top", "down-top", "end-n", "along", "", "top-centre"],
        [[false, false], [true, true]] => &["middle", "down-middle", "down", "along", "", "middle-centre"],
        [[false, false], [true, false]] => &["bottom", "down-bottom", "end-s", "along", "", "bottom-centre"],
        [[false, true], [false, true]] => &["top-left", "corner-nw", "across", ""],
        [[true, true], [false, true]] => &["top-centre", "post-across", "across", ""],
        [[true, false], [false, true]] => &["top-right", "corner-ne", "across", ""],
        [[false, true], [true, true]] => &["middle-left", "post-down", "along", "post-across", ""],
        [[true, true], [true, true]] => &["middle-centre", "post-across", "across", ""],
        [[true, false], [true, true]] => &["middle-right", "post-down", "along", "post-across", ""],
        [[false, true], [true, false]] => &["bottom-left", "corner-sw", "across", ""],
        [[true, true], [true, false]] => &["bottom-centre", "post-across", "across", ""],
        [[true, false], [true, false]] => &["bottom-right", "corner-se", "across", ""],
    }
}
