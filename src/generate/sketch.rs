//! A house as it is built up, and its text as a sketch, which `level::sketch` turns into a map.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use strum::IntoEnumIterator;

use crate::geom::{Cell, Vec2, centre_of};
use crate::level::ObjectId;
use crate::level::sketch::{self, Brush, SketchLayer};

/// Thousands of letters from here on have no meaning in a sketch.
const FIRST_SYMBOL: u32 = 0x4e00;

pub struct Sketch {
    pub properties: Vec<(&'static str, String)>,
    /// What becomes tile 0,0.
    origin: Cell,
    /// By layer, row and column: a word, and which room's it is, since pieces join only within one.
    tiles: BTreeMap<(SketchLayer, i32, i32), (&'static str, usize)>,
    objects: Vec<String>,
}

impl Sketch {
    pub fn new(origin: Cell) -> Self {
        Self { properties: Vec::new(), origin, tiles: BTreeMap::new(), objects: Vec::new() }
    }

    pub fn paint(&mut self, cell: Cell, brush: &'static Brush, room: usize) {
        let Cell { x, y } = cell - self.origin;
        self.tiles.insert((brush.layer, y, x), (&brush.word, room));
    }

    pub fn paint_word(&mut self, cell: Cell, word: &str) {
        self.paint(cell, sketch::brush(word).expect("the kit has the generator's tiles"), usize::MAX);
    }

    pub fn is_painted(&self, cell: Cell, layer: SketchLayer) -> bool {
        self.tiles.contains_key(&(layer, cell.y - self.origin.y, cell.x - self.origin.x))
    }

    /// `words` are its class and its properties, as a sketch has them.
    pub fn add(&mut self, words: &str, points: &[Vec2]) -> ObjectId {
        let places = points
            .iter()
            .map(|&point| point - self.origin.as_vec2())
            .map(|point| format!(" {:.2},{:.2}", point.x, point.y));
        self.objects.push(words.to_owned() + &String::from_iter(places));
        ObjectId(self.objects.len() as u32)
    }

    pub fn add_at(&mut self, words: &str, cell: Cell) {
        self.add(words, &[centre_of(cell)]);
    }
}

/// A value that stays one word of one line, whatever a designer wrote.
pub fn quoted(value: impl Display) -> String {
    format!("\"{} \"", value.to_string().replace(char::is_control, " ").replace('"', "\\\""))
}

impl Display for Sketch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.properties.iter().try_for_each(|(name, value)| writeln!(out, "{name}: {value}"))?;
        let (height, mut symbols) =
            (self.tiles.keys().map(|&(_, y, _)| y + 1).max().unwrap_or(0), BTreeMap::new());
        for layer in SketchLayer::iter() {
            writeln!(out, "[map]")?;
            for y in 0..height {
                let mut row = Vec::new();
                for (&(.., x), &tile) in self.tiles.range((layer, y, 0)..(layer, y + 1, 0)) {
                    let fresh = char::from_u32(FIRST_SYMBOL + symbols.len() as u32).expect("it is a letter");
                    row.resize(x as usize, ' ');
                    row.push(*symbols.entry(tile).or_insert(fresh));
                }
                writeln!(out, "{}", if row.is_empty() { "_".into() } else { String::from_iter(row) })?;
            }
        }
        writeln!(out, "[legend]")?;
        symbols.iter().try_for_each(|((word, _), symbol)| writeln!(out, "{symbol} = {word}"))?;
        writeln!(out, "[objects]\n{}", self.objects.join("\n"))
    }
}
