//! From tile layers to the grid of rules and the scenery.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use glam::DVec2;

use super::looks::Looks;
use super::{Findings, FlatLayer};
use crate::geom::{Cell, Grid, IVec2, cells_between};
use crate::level::classes::{Class, names};
use crate::level::diagnostic::suggestion;
use crate::level::files::Files;
use crate::level::vet::{GID_BITS, Patch, Vetted};
use crate::level::{Diagnostic, Flip, PlacedTile, Scenery, SourceLocation, Tile, TileLayer, limits, quoted};

const FLIPPED_HORIZONTALLY: u32 = 1 << 31;
const FLIPPED_VERTICALLY: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;

pub fn read(
    map: &tiled::Map,
    flat_layers: &[FlatLayer],
    vetted: &mut Vetted,
    file: &SourceLocation,
    files: &mut Files,
    findings: &mut Findings,
) -> Result<(Grid<Tile>, Scenery), Diagnostic> {
    let mut plies = Vec::new();
    for flat in flat_layers.iter().filter(|flat| flat.layer.as_tile_layer().is_some()) {
        let patches = std::mem::take(&mut vetted.layers[flat.layer.id() as usize]);
        plies.push(Ply { patches, offset: flat.offset / f64::from(map.tile_width), tint: flat.tint.into() });
    }
    // Each tile in use gets a number as it is first met, which is also the index of its look.
    let mut numbers = HashMap::new();
    let mut used = Vec::new();
    let mut extent = Extent::default();
    let mut last = 0;
    for (cell, bits, line) in plies.iter().flat_map(Ply::cells) {
        let location = || file.line(line).tile(cell);
        extent.add(cell);
        extent.check().map_err(|message| location().diagnostic(message))?;
        let gid = bits & GID_BITS;
        if std::mem::replace(&mut last, gid) != gid
            && let Entry::Vacant(number) = numbers.entry(gid)
        {
            number.insert(used.len() as u32);
            used.push(Used::find(gid, map, vetted, location(), findings)?);
        }
    }
    // Images before stamps: decoding the one and holding the other each take up to half of a level's memory.
    let mut looks = Looks::new(&vetted.images, files, map.tile_width);
    let list = used.iter().map(|tile| looks.look(tile, findings)).collect::<Result<_, _>>()?;
    let layers: Vec<_> = plies.into_iter().map(|ply| ply.stamped(&numbers)).collect();
    Ok((rules(&layers, &used), Scenery { images: looks.sheets, sprites: list, layers }))
}

/// A tile layer that still holds global ids.
struct Ply {
    patches: Vec<Patch>,
    /// In tiles.
    offset: DVec2,
    tint: [f32; 4],
}

impl Ply {
    /// A layer moved in Tiled takes its rules along, to the nearest cell.
    fn shift(&self) -> DVec2 {
        (self.offset + 0.49).floor().clamp(DVec2::splat(-1e6), DVec2::splat(1e6))
    }

    /// Each cell that is not empty, with its global id and flags, and the line that it is written on.
    fn cells(&self) -> impl Iterator<Item = (Cell, u32, usize)> {
        self.patches.iter().flat_map(|patch| {
            let first = patch.origin + self.shift().as_ivec2();
            let cells = cells_between(first, first + patch.size - 1).zip(&patch.gids);
            cells.filter(|&(_, bits)| bits & GID_BITS != 0).map(move |(cell, &bits)| {
                let row = if patch.row_a_line { (cell.y - first.y) as usize } else { 0 };
                (cell, bits, patch.line + row)
            })
        })
    }

    fn stamped(self, numbers: &HashMap<u32, u32>) -> TileLayer {
        let mut last = (0, 0);
        let stamp = |(cell, bits, _): (Cell, u32, usize)| {
            let gid = bits & GID_BITS;
            if gid != last.0 {
                last = (gid, numbers[&gid]);
            }
            let flip = Flip {
                diagonal: bits & FLIPPED_DIAGONALLY != 0,
                horizontal: bits & FLIPPED_HORIZONTALLY != 0,
                vertical: bits & FLIPPED_VERTICALLY != 0,
            };
            PlacedTile { cell, sprite: last.1, flip }
        };
        let mut stamps: Vec<_> = self.cells().map(stamp).collect();
        stamps.sort_by_key(|stamp| (stamp.cell.y, stamp.cell.x));
        TileLayer { offset: (self.offset - self.shift()).as_vec2(), tint: self.tint, tiles: stamps }
    }
}

/// The grid ends where classed tiles end, so a map gives the same one whether it is finite or infinite.
fn rules(layers: &[TileLayer], used: &[Used]) -> Grid<Tile> {
    let stamps = layers.iter().flat_map(|layer| &layer.tiles);
    let classed = stamps.filter_map(|stamp| Some((stamp.cell, used[stamp.sprite as usize].class?)));
    let mut extent = Extent::default();
    classed.clone().for_each(|(cell, _)| extent.add(cell));
    let (min, max) = extent.0.unwrap_or_default();
    let mut grid = Grid::filled(min, max - min + 1, Tile::Wall);
    classed.for_each(|(cell, class)| grid.set(cell, class));
    grid
}

/// The first and last corners of the cells met so far.
#[derive(Default)]
struct Extent(Option<(Cell, Cell)>);

impl Extent {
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

/// A tile that some layer uses.
pub struct Used<'map> {
    pub tile: tiled::Tile<'map>,
    pub id: u32,
    pub class: Option<Tile>,
    /// Where it is first used.
    pub location: SourceLocation,
}

impl<'map> Used<'map> {
    fn find(
        gid: u32,
        map: &'map tiled::Map,
        vetted: &Vetted,
        location: SourceLocation,
        findings: &mut Findings,
    ) -> Result<Self, Diagnostic> {
        let found = vetted.first_gids.iter().rposition(|&first| first <= gid).and_then(|index| {
            let id = gid - vetted.first_gids[index];
            Some((id, map.tilesets()[index].get_tile(id)?))
        });
        let (id, tile) = found.ok_or_else(|| {
            location.diagnostic(format!("tile id {gid} is beyond the map's tilesets; paint the cell again"))
        })?;
        let name = &tile.user_type;
        let class = name.parse().ok();
        if let Ok(object) = name.parse::<Class>() {
            let message = format!("`{object}` is a class of object, not of tile; put it on an object layer");
            findings.mistakes.push(location.diagnostic(message));
        } else if class.is_none() && !name.is_empty() {
            let described =
                tile.tileset().name.parse().ok().and_then(|set: usize| vetted.tiles[set].get(&id));
            let location = SourceLocation { tile: location.tile, ..described.unwrap_or(&location).clone() };
            let advice = suggestion(name, &names::<Tile>());
            findings
                .mistakes
                .push(location.diagnostic(format!("unknown tile class {}; {advice}", quoted(name))));
        }
        Ok(Self { tile, id, class, location })
    }
}
