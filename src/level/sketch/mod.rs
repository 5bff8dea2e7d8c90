//! Turning a text sketch into a Tiled map. docs/sketches.md describes the format.

mod object_spec;
mod objects;
mod paint;
mod palette;
mod parse;
#[cfg(test)]
mod tests;
mod write;

use std::sync::LazyLock;

pub use palette::{Brush, Neighbours, SketchLayer};

use super::{Diagnostic, SourceLocation};
use crate::text::decode;

/// Bytes in a sketch.
pub const LIMIT: u64 = 8 << 20;

/// What `new` starts from when it is given no sketch.
pub const STARTER: &str = include_str!("starter.txt");

static PALETTE: LazyLock<palette::TilePalette> = LazyLock::new(palette::TilePalette::of_kit);

/// The brush that a word of the legend names.
pub fn brush(word: &str) -> Option<&'static Brush> {
    PALETTE.get(word)
}

/// Those that can paint the kit's tile with this global id, the most general first.
pub fn brushes_with(gid: u32) -> Vec<&'static Brush> {
    PALETTE.brushes_with(gid)
}

/// The text of a map that lies beside the kit. `title` is for a sketch that has none.
pub fn to_map(file_name: &str, bytes: &[u8], title: &str) -> Result<String, Diagnostic> {
    let file = SourceLocation::file(file_name);
    let text = decode(bytes).map_err(|error| file.diagnostic(error))?;
    let mut sketch = parse::parse(&text, &file, &PALETTE)?;
    sketch.properties.entry("title").or_insert_with(|| title.to_owned());
    if let format @ 2.. = sketch.format() {
        sketch.properties.entry("format").or_insert_with(|| format.to_string());
    }
    let layers = paint::paint(&sketch, &PALETTE)?;
    let objects = objects::place(&sketch)?;
    Ok(write::map(&sketch, &layers, &objects))
}
