//! How large a level may be. Together these keep a refusal within 2 s and 500 MB.

use super::{Diagnostic, SourceLocation};

/// Tiles across and down.
pub const MAP_SIDE: i32 = 1024;
/// How many tiles from tile 0,0 an infinite map may be drawn; further out, positions lose their precision.
pub const FROM_ORIGIN: i32 = 8192;
/// Cells in all tile layers together, once unpacked.
pub const CELLS: usize = 16 << 20;
pub const LAYERS: usize = 1000;
pub const GROUP_DEPTH: usize = 32;
pub const OBJECTS: usize = 10_000;
/// Targets of one source.
pub const TARGETS: usize = 32;
pub const ROUTE_POINTS: usize = 1000;
/// Points in all routes together.
pub const ALL_ROUTE_POINTS: usize = 100_000;
/// Letters in a title, a hint or a key's name.
pub const TEXT_LETTERS: usize = 1000;

/// Bytes in one file.
pub const FILE_BYTES: u64 = 64 << 20;
/// Bytes in all of a level's files.
pub const LEVEL_BYTES: u64 = 128 << 20;
pub const FILES: usize = 4096;
/// XML nodes, and also attributes, in all of a level's files.
pub const XML_NODES: usize = 2_500_000;
pub const ELEMENT_ATTRIBUTES: usize = 64;
/// Bytes in one attribute or property, whether or not the game reads it.
pub const VALUE_BYTES: usize = 1 << 20;
/// Bytes of XML apart from tile data, with a template counted at each use.
pub const DESCRIPTION_BYTES: usize = 16 << 20;

/// Bytes, and objects in braces, in one JSON file.
pub const JSON_BYTES: usize = 16 << 20;
pub const JSON_OBJECTS: usize = 300_000;
/// Pictures that are drawn over one tile. Those below them are left out.
pub const PICTURES_PER_CELL: usize = 64;

pub const TILESETS: usize = 256;
/// Tiles in all tilesets together.
pub const TILES: u32 = 1 << 18;
/// Pixels across and down in one image.
pub const IMAGE_SIDE: u32 = 8192;
/// Pixels in all images together.
pub const PIXELS: u64 = 32 << 20;

pub const PACK_LEVELS: usize = 200;
/// Files and folders in a zip.
pub const ZIP_ENTRIES: usize = 10_000;
/// Bytes in all the files of a zip, once inflated.
pub const ZIP_BYTES: u64 = 256 << 20;

/// Adds the points of the route at `location` to the level's total, which has a limit.
pub fn count_route_points(
    total: &mut usize,
    points: usize,
    location: &SourceLocation,
) -> Result<(), Diagnostic> {
    *total += points;
    let limit = ALL_ROUTE_POINTS;
    if *total > limit {
        return Err(location.diagnostic(format!(
            "the routes have more than the limit of {limit} points in all; remove some"
        )));
    }
    Ok(())
}
