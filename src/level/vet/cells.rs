//! Unpacking a tile layer. The `tiled` crate inflates without bound and never counts the cells, so it is done here.

use std::io::{self, Read};

use base64::Engine;

use super::xml::Element;
use crate::geom::{Cell, IVec2, ivec2};
use crate::level::{Diagnostic, limits, quoted};

/// A rectangle of a tile layer: all of it, or one chunk of an infinite map.
pub struct Patch {
    pub origin: Cell,
    pub size: IVec2,
    /// Tiled's global tile ids with their flags, row by row.
    pub gids: Vec<u32>,
    /// Where its first row is written.
    pub line: usize,
    /// Each further row is on the next line.
    pub row_a_line: bool,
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
        match data.text("encoding").map(str::to_lowercase).as_deref() {
            None => Ok(Self::Elements),
            Some("csv") => Ok(Self::Csv),
            Some("base64") => {
                let compression = data.text("compression").map(str::parse).transpose();
                compression.map(Self::Base64).map_err(|_| data.bad("compression", "zlib, gzip or zstd"))
            }
            Some(_) => Err(data.bad("encoding", "csv or base64")),
        }
    }
}

/// Unpacks a `<layer>`, and takes its cells from `cells_left`.
pub fn patches(layer: Element, infinite: bool, cells_left: &mut usize) -> Result<Vec<Patch>, Diagnostic> {
    let data = layer.child("data").ok_or_else(|| layer.diagnostic("the layer has no <data>; delete it"))?;
    let encoding = Encoding::of(data)?;
    if data.child("chunk").is_some() || (infinite && data.child("tile").is_none() && is_blank(data)) {
        data.holds_only_elements()?;
        let far = i64::from(limits::FROM_ORIGIN);
        let chunk = |chunk: Element| {
            let origin =
                ivec2(chunk.required("x", -far..=far)? as i32, chunk.required("y", -far..=far)? as i32);
            patch(encoding, chunk, origin, size(chunk)?, cells_left)
        };
        return data.all("chunk").map(chunk).collect();
    }
    Ok(vec![patch(encoding, data, Cell::ZERO, size(layer)?, cells_left)?])
}

fn is_blank(element: Element) -> bool {
    element.holds_only_elements().is_ok()
}

/// The `width` and `height` of a map, a layer or a chunk.
pub fn size(element: Element) -> Result<IVec2, Diagnostic> {
    let (width, height) =
        (element.required("width", 1..=i64::MAX)?, element.required("height", 1..=i64::MAX)?);
    let side = limits::MAP_SIDE;
    if width.max(height) > side.into() {
        return Err(element.diagnostic(format!(
            "the {} is {width} x {height} tiles, larger than the limit of {side} x {side}; make it smaller",
            element.name()
        )));
    }
    Ok(ivec2(width as i32, height as i32))
}

fn patch(
    encoding: Encoding,
    holder: Element,
    origin: Cell,
    size: IVec2,
    cells_left: &mut usize,
) -> Result<Patch, Diagnostic> {
    // Starting a decompressor costs about what a chunk of Tiled's usual size does.
    const MIN_COST: usize = 16 * 16;
    let wanted = (size.x * size.y) as usize;
    *cells_left = cells_left.checked_sub(wanted.max(MIN_COST)).ok_or_else(|| {
        holder
            .diagnostic(format!("the layers hold more than the limit of {} cells; merge some", limits::CELLS))
    })?;
    let text = holder.content();
    let mut patch = Patch {
        origin,
        size,
        gids: Vec::new(),
        line: holder.location().line.unwrap_or(1),
        row_a_line: false,
    };
    patch.gids = match encoding {
        Encoding::Elements => {
            let gid = |tile: Element| Ok(tile.whole("gid", 0..=u32::MAX.into())?.unwrap_or(0) as u32);
            holder.all("tile").map(gid).collect::<Result<_, Diagnostic>>()?
        }
        Encoding::Csv => {
            patch.row_a_line =
                text.starts_with('\n') && text.trim_end().lines().count() == 1 + size.y as usize;
            csv(holder, &text, wanted)?
        }
        Encoding::Base64(compression) => base64(compression, &text, wanted).map_err(|error| {
            holder.diagnostic(format!("the layer's data is damaged ({error}); restore an earlier copy"))
        })?,
    };
    if patch.gids.len() != wanted {
        let found = if patch.gids.len() > wanted { "more".to_owned() } else { patch.gids.len().to_string() };
        return Err(holder.diagnostic(format!(
            "{} x {} tiles need {wanted} cells, but the layer's data has {found}; \
             mend it, or restore an earlier copy",
            size.x, size.y
        )));
    }
    patch.line += usize::from(patch.row_a_line);
    Ok(patch)
}

/// Reads one cell more than is wanted, at most.
fn csv(holder: Element, text: &str, wanted: usize) -> Result<Vec<u32>, Diagnostic> {
    let mut gids = Vec::with_capacity(wanted);
    let mut offset = 0;
    for field in text.trim_end().split_terminator(',').take(wanted + 1) {
        gids.push(field.trim_ascii().parse().map_err(|_| {
            let before = &text[..offset + field.len() - field.trim_start().len()];
            let location = holder.location();
            let location = location.line(location.line.unwrap_or(1) + before.matches('\n').count());
            location
                .diagnostic(format!("{} in the layer's data is not a tile id; mend it", quoted(field.trim())))
        })?);
        offset += field.len() + 1;
    }
    Ok(gids)
}

/// Inflates one cell more than is wanted, at most.
fn base64(compression: Option<Compression>, text: &str, wanted: usize) -> io::Result<Vec<u32>> {
    const CELL_BYTES: usize = size_of::<u32>();
    let letters: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let packed = base64::engine::general_purpose::STANDARD.decode(letters).map_err(io::Error::other)?;
    let packed = packed.as_slice();
    let source: Box<dyn Read> = match compression {
        None => Box::new(packed),
        Some(Compression::Zlib) => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        Some(Compression::Gzip) => Box::new(flate2::bufread::GzDecoder::new(packed)),
        Some(Compression::Zstd) => Box::new(zstd::Decoder::with_buffer(packed)?),
    };
    let mut bytes = Vec::new();
    source.take(((wanted + 1) * CELL_BYTES) as u64).read_to_end(&mut bytes)?;
    match bytes.as_chunks::<CELL_BYTES>() {
        (cells, []) => Ok(cells.iter().copied().map(u32::from_le_bytes).collect()),
        _ => Err(io::Error::other("it ends in the middle of a cell")),
    }
}
