//! Decoding a tile layer's data, which `tiled` is never given.
//!
//! - Limit: it inflates without a bound, and keeps 16 bytes a cell against 4 here. At the limit of cells,
//!   those and the scenery together would pass 500 MB.
//! - Line: an error names the row that holds the bad cell.
//! - Fix: it does not count the cells, refuses `<tile>` elements, takes the fourth flag for part of the id,
//!   and empties a cell whose id is below every tileset's.

use std::io::{self, Read};

use base64::Engine;

use super::xml::Element;
use crate::geom::{Cell, IVec2, ivec2};
use crate::level::{Diagnostic, limits, quoted};

/// The bits of a global tile id that are not flags.
pub const GID_MASK: u32 = 0x0FFF_FFFF;

/// A rectangle of a tile layer. A finite map's layer is one chunk.
pub struct Chunk {
    pub origin: Cell,
    pub size: IVec2,
    /// Tiled's global tile ids with their flags, row by row.
    pub gids: Vec<u32>,
    /// Where its first row is written.
    pub line: usize,
    /// Each further row is on the next line.
    pub one_row_per_line: bool,
}

#[derive(Clone, Copy)]
enum Encoding {
    Elements,
    Csv,
    Base64(Option<Compression>),
}

#[derive(Clone, Copy, strum::EnumString)]
#[strum(ascii_case_insensitive)]
enum Compression {
    Zlib,
    Gzip,
    Zstd,
}

impl Encoding {
    fn of(data: Element) -> Result<Self, Diagnostic> {
        match data.attribute("encoding").map(str::to_lowercase).as_deref() {
            None => Ok(Self::Elements),
            Some("csv") => Ok(Self::Csv),
            Some("base64") => {
                let compression = data.attribute("compression").map(str::parse).transpose();
                compression.map(Self::Base64).map_err(|_| data.invalid("compression", "zlib, gzip or zstd"))
            }
            Some(_) => Err(data.invalid("encoding", "csv or base64")),
        }
    }
}

/// Decodes a `<layer>`, and takes its cells from `cells_left`.
pub fn decode_layer(
    layer: Element,
    infinite: bool,
    cells_left: &mut usize,
) -> Result<Vec<Chunk>, Diagnostic> {
    let data = layer.child("data").ok_or_else(|| layer.diagnostic("the layer has no <data>; delete it"))?;
    let encoding = Encoding::of(data)?;
    if data.child("chunk").is_some() || (infinite && data.child("tile").is_none() && is_blank(data)) {
        data.reject_stray_text()?;
        let far = i64::from(limits::FROM_ORIGIN);
        let chunk = |chunk: Element| {
            let origin = ivec2(
                chunk.required_integer("x", -far..=far)? as i32,
                chunk.required_integer("y", -far..=far)? as i32,
            );
            decode_chunk(encoding, chunk, origin, size(chunk)?, cells_left)
        };
        return data.children_named("chunk").map(chunk).collect();
    }
    Ok(vec![decode_chunk(encoding, data, Cell::ZERO, size(layer)?, cells_left)?])
}

fn is_blank(element: Element) -> bool {
    element.reject_stray_text().is_ok()
}

/// The `width` and `height` of a map, a layer or a chunk.
pub fn size(element: Element) -> Result<IVec2, Diagnostic> {
    let (width, height) =
        (element.required_integer("width", 1..=i64::MAX)?, element.required_integer("height", 1..=i64::MAX)?);
    let side = limits::MAP_SIDE;
    if width.max(height) > side.into() {
        return Err(element.diagnostic(format!(
            "the {} is {width} x {height} tiles, larger than the limit of {side} x {side}; make it smaller",
            element.name()
        )));
    }
    Ok(ivec2(width as i32, height as i32))
}

fn decode_chunk(
    encoding: Encoding,
    element: Element,
    origin: Cell,
    size: IVec2,
    cells_left: &mut usize,
) -> Result<Chunk, Diagnostic> {
    // Starting a decompressor costs about what a chunk of Tiled's usual size does.
    const MIN_COST: usize = 16 * 16;
    let expected = (size.x * size.y) as usize;
    *cells_left = cells_left.checked_sub(expected.max(MIN_COST)).ok_or_else(|| {
        element
            .diagnostic(format!("the layers hold more than the limit of {} cells; merge some", limits::CELLS))
    })?;
    let text = element.text();
    let mut chunk = Chunk {
        origin,
        size,
        gids: Vec::new(),
        line: element.location().line.unwrap_or(1),
        one_row_per_line: false,
    };
    chunk.gids = match encoding {
        Encoding::Elements => {
            let gid = |tile: Element| Ok(tile.integer("gid", 0..=u32::MAX.into())?.unwrap_or(0) as u32);
            element.children_named("tile").map(gid).collect::<Result<_, Diagnostic>>()?
        }
        Encoding::Csv => {
            chunk.one_row_per_line =
                text.starts_with('\n') && text.trim_end().lines().count() == 1 + size.y as usize;
            decode_csv(element, &text, expected)?
        }
        Encoding::Base64(compression) => decode_base64(compression, &text, expected).map_err(|error| {
            element.diagnostic(format!("the layer's data is damaged ({error}); restore an earlier copy"))
        })?,
    };
    if chunk.gids.len() != expected {
        let found =
            if chunk.gids.len() > expected { "more".to_owned() } else { chunk.gids.len().to_string() };
        return Err(element.diagnostic(format!(
            "{} x {} tiles need {expected} cells, but the layer's data has {found}; \
             mend it, or restore an earlier copy",
            size.x, size.y
        )));
    }
    chunk.line += usize::from(chunk.one_row_per_line);
    Ok(chunk)
}

/// Reads one cell more than is expected, at most.
fn decode_csv(element: Element, text: &str, expected: usize) -> Result<Vec<u32>, Diagnostic> {
    let mut gids = Vec::with_capacity(expected);
    let mut offset = 0;
    for field in text.trim_end().split_terminator(',').take(expected + 1) {
        gids.push(field.trim_ascii().parse().map_err(|_| {
            let before = &text[..offset + field.len() - field.trim_start().len()];
            let location = element.location();
            let location = location.line(location.line.unwrap_or(1) + before.matches('\n').count());
            location
                .diagnostic(format!("{} in the layer's data is not a tile id; mend it", quoted(field.trim())))
        })?);
        offset += field.len() + 1;
    }
    Ok(gids)
}

/// Inflates one cell more than is expected, at most.
fn decode_base64(compression: Option<Compression>, text: &str, expected: usize) -> io::Result<Vec<u32>> {
    const CELL_BYTES: usize = size_of::<u32>();
    let encoded: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let compressed = base64::engine::general_purpose::STANDARD.decode(encoded).map_err(io::Error::other)?;
    let compressed = compressed.as_slice();
    let source: Box<dyn Read> = match compression {
        None => Box::new(compressed),
        Some(Compression::Zlib) => Box::new(flate2::bufread::ZlibDecoder::new(compressed)),
        Some(Compression::Gzip) => Box::new(flate2::bufread::GzDecoder::new(compressed)),
        Some(Compression::Zstd) => Box::new(zstd::Decoder::with_buffer(compressed)?),
    };
    let mut bytes = Vec::new();
    source.take(((expected + 1) * CELL_BYTES) as u64).read_to_end(&mut bytes)?;
    match bytes.as_chunks::<CELL_BYTES>() {
        (cells, []) => Ok(cells.iter().copied().map(u32::from_le_bytes).collect()),
        _ => Err(io::Error::other("it ends in the middle of a cell")),
    }
}
