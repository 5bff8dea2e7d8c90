//! From tile layers to the grid of rules and the scenery.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use glam::DVec2;

use super::findings::Findings;
use super::layers::FlatLayer;
use super::pictures;
use super::sprites::SpriteLoader;
use super::used_tile::UsedTile;
use crate::geom::{Cell, Grid, IVec2, Vec2, cells_between};
use crate::level::files::Files;
use crate::level::validate::{Chunk, GID_MASK, ValidatedMap};
use crate::level::{
    Diagnostic, Flip, PlacedTile, Scenery, SourceLocation, Tile, TileLayer, TileSprite, limits,
};

const FLIPPED_HORIZONTALLY: u32 = 1 << 31;
const FLIPPED_VERTICALLY: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;

pub fn read(
    map: &tiled::Map,
    flat_layers: &[FlatLayer],
    validated: &mut ValidatedMap,
    file: &SourceLocation,
    files: &mut Files,
    findings: &mut Findings,
) -> Result<(Grid<Tile>, Scenery), Diagnostic> {
    let mut raw_layers = Vec::new();
    for flat in flat_layers.iter().filter(|flat| flat.layer.as_tile_layer().is_some()) {
        let chunks = std::mem::take(&mut validated.layers[flat.layer.id() as usize]);
        raw_layers.push(RawLayer {
            chunks,
            offset: flat.offset / f64::from(map.tile_width),
            tint: flat.tint.into(),
        });
    }
    // Each tile in use gets the index of its sprite as it is first met.
    let mut sprite_indices = HashMap::new();
    let mut used = Vec::new();
    let mut bounds = CellBounds::default();
    let mut last = 0;
    for (cell, bits, line) in raw_layers.iter().flat_map(RawLayer::cells) {
        let location = || file.line(line).tile(cell);
        bounds.add(cell);
        bounds.check().map_err(|message| location().diagnostic(message))?;
        let gid = bits & GID_MASK;
        if std::mem::replace(&mut last, gid) != gid
            && let Entry::Vacant(entry) = sprite_indices.entry(gid)
        {
            entry.insert(used.len() as u32);
            used.push(UsedTile::find(gid, map, validated, location(), findings)?);
        }
    }
    // Images before placed tiles: decoding the one and holding the other each take up to half of a level's memory.
    let mut loader = SpriteLoader::new(&validated.images, files, map.tile_width);
    let sprites: Vec<u32> =
        used.iter().map(|tile| loader.add_tile(tile, findings)).collect::<Result<_, _>>()?;
    sprite_indices.values_mut().for_each(|index| *index = sprites[*index as usize]);
    let mut pictures = Vec::new();
    for flat in flat_layers {
        pictures.push(pictures::read(
            flat,
            map.tile_width.into(),
            &validated.objects,
            &mut loader,
            findings,
        )?);
    }

    let mut raw_layers = raw_layers.into_iter();
    let mut layers = Vec::new();
    for (flat, pictures) in flat_layers.iter().zip(pictures) {
        let raw = flat.layer.as_tile_layer().and_then(|_| raw_layers.next());
        layers.push(raw.map_or(
            TileLayer { offset: Vec2::ZERO, tint: flat.tint.into(), tiles: Vec::new(), pictures },
            |raw| raw.place_tiles(&sprite_indices),
        ));
    }
    let grid = class_grid(&layers, &loader.sprites);
    // A hidden layer has given its rules, and that is all.
    let shown = layers
        .into_iter()
        .zip(flat_layers)
        .filter(|(layer, flat)| flat.visible && !(layer.tiles.is_empty() && layer.pictures.is_empty()));
    let layers = shown.map(|(layer, _)| layer).collect();
    Ok((
        grid,
        Scenery { images: loader.images, sprites: loader.sprites, layers, reversed: validated.reversed },
    ))
}

/// A tile layer that still holds global ids.
struct RawLayer {
    chunks: Vec<Chunk>,
    /// In tiles.
    offset: DVec2,
    tint: [f32; 4],
}

impl RawLayer {
    /// A layer moved in Tiled takes its rules along, to the nearest cell.
    fn shift(&self) -> DVec2 {
        (self.offset + 0.49).floor().clamp(DVec2::splat(-1e6), DVec2::splat(1e6))
    }

    /// Each cell that is not empty, with its global id and flags, and the line that it is written on.
    fn cells(&self) -> impl Iterator<Item = (Cell, u32, usize)> {
        self.chunks.iter().flat_map(|chunk| {
            let first = chunk.origin + self.shift().as_ivec2();
            let cells = cells_between(first, first + chunk.size - 1).zip(&chunk.gids);
            cells.filter(|&(_, bits)| bits & GID_MASK != 0).map(move |(cell, &bits)| {
                let row = if chunk.one_row_per_line { (cell.y - first.y) as usize } else { 0 };
                (cell, bits, chunk.line + row)
            })
        })
    }

    fn place_tiles(self, sprite_indices: &HashMap<u32, u32>) -> TileLayer {
        let mut last = (0, 0);
        let place = |(cell, bits, _): (Cell, u32, usize)| {
            let gid = bits & GID_MASK;
            if gid != last.0 {
                last = (gid, sprite_indices[&gid]);
            }
            let flip = Flip {
                diagonal: bits & FLIPPED_DIAGONALLY != 0,
                horizontal: bits & FLIPPED_HORIZONTALLY != 0,
                vertical: bits & FLIPPED_VERTICALLY != 0,
            };
            PlacedTile { cell, sprite: last.1, flip }
        };
        let mut tiles: Vec<_> = self.cells().map(place).collect();
        tiles.sort_by_key(|placed| (placed.cell.y, placed.cell.x));
        TileLayer {
            offset: (self.offset - self.shift()).as_vec2(),
            tint: self.tint,
            tiles,
            pictures: Vec::new(),
        }
    }
}

/// The grid ends where classed tiles end, so a map gives the same one whether it is finite or infinite.
fn class_grid(layers: &[TileLayer], sprites: &[TileSprite]) -> Grid<Tile> {
    let tiles = layers.iter().flat_map(|layer| &layer.tiles);
    let classed = tiles.filter_map(|placed| Some((placed.cell, sprites[placed.sprite as usize].class?)));
    let mut bounds = CellBounds::default();
    classed.clone().for_each(|(cell, _)| bounds.add(cell));
    let (min, max) = bounds.0.unwrap_or_default();
    let mut grid = Grid::filled(min, max - min + 1, Tile::Wall);
    classed.for_each(|(cell, class)| grid.set(cell, class));
    grid
}

/// The first and last corners of the cells met so far.
#[derive(Default)]
struct CellBounds(Option<(Cell, Cell)>);

impl CellBounds {
    fn add(&mut self, cell: Cell) {
        let (min, max) = self.0.unwrap_or((cell, cell));
        self.0 = Some((min.min(cell), max.max(cell)));
    }

    fn check(&self) -> Result<(), String> {
        let (min, max) = self.0.unwrap_or_default();
        let (side, far) = (limits::MAP_SIDE, limits::FROM_ORIGIN);
        if (max - min).cmpge(IVec2::splat(side)).any() {
            Err(format!(
                "the tiles spread over more than the limit of {side} x {side}; erase the outlying ones"
            ))
        } else if max.max(-min).max_element() > far {
            Err(format!("this is further than the limit of {far} tiles from tile 0,0; move the level nearer"))
        } else {
            Ok(())
        }
    }
}
