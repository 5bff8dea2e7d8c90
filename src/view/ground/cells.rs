//! Each cell's layers as one opaque picture, so that the house is drawn in a single pass.

use std::collections::HashMap;

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::masonry::{self, Neighbourhood};
use super::tile_layers::{TileInstance, TileLayers};
use crate::geom::{Cell, Grid, IVec2, Vec2, cells_between, ivec2};
use crate::level::{Level, Scenery, Tile};
use crate::view::art::{CellArtId, blank};
use crate::view::chalk;
use crate::view::structure::{Structure, StructureMap};

const UNKNOWN: u32 = u32::MAX;

/// All that decides a cell's picture. Cells that look alike share one.
#[derive(Clone, PartialEq, Eq, Hash)]
struct CellLayers {
    tiles: Vec<TileInstance>,
    wall: Option<Neighbourhood>,
    /// What the rules have here, where that comes from a hidden layer and no tile shows it.
    hidden_class: Option<Tile>,
    /// The tiles from this index on are a pillar, which is drawn as a separate sprite.
    pillar_start: usize,
}

pub struct CellArt {
    tile_layers: TileLayers,
    /// Filled lazily as cells come into view. The border holds the fronts and tops of the outermost walls.
    ids: Grid<u32>,
    classes: Grid<Tile>,
    unique_layers: Vec<CellLayers>,
    id_by_layers: HashMap<CellLayers, u32>,
}

impl CellArt {
    pub fn new(level: &Level, scenery: &Scenery) -> Self {
        let ids = Grid::filled(level.tiles.origin() - 2, level.tiles.size() + 4, UNKNOWN);
        Self {
            tile_layers: TileLayers::new(scenery),
            ids,
            classes: level.tiles.clone(),
            unique_layers: Vec::new(),
            id_by_layers: HashMap::new(),
        }
    }

    pub fn set_time(&mut self, seconds: f32) {
        self.tile_layers.milliseconds = (f64::from(seconds) * 1000.0) as u64;
    }

    pub fn clear_cache(&mut self) {
        self.tile_layers.clear_cache();
    }

    /// Call it when the structure of this cell has changed.
    pub fn forget_around(&mut self, cell: Cell) {
        cells_between(cell - 2, cell + 2).for_each(|cell| self.ids.set(cell, UNKNOWN));
    }

    /// No light comes past the border, so any id will do there.
    #[inline]
    pub fn id(&mut self, cell: Cell, structures: &StructureMap) -> CellArtId {
        let cell = cell.clamp(self.ids.origin(), self.ids.origin() + self.ids.size() - 1);
        let known = self.ids.get(cell).filter(|&known| known != UNKNOWN);
        CellArtId(known.unwrap_or_else(|| self.assign_id(cell, structures)))
    }

    /// Its colours, with its chalk lines as alpha.
    pub fn picture(&mut self, id: CellArtId, side: u32) -> Pixmap {
        let layers = &self.unique_layers[id.0 as usize];
        let mut picture = blank(Vec2::splat(side as f32));
        if let Some(neighbours) = layers.wall {
            layers.tiles.iter().for_each(|&tile| self.tile_layers.paint(tile, &mut picture));
            let is_own = |&tile: &TileInstance| !self.tile_layers.sprite(tile).from_kit;
            let has_kit_wall = layers
                .tiles
                .iter()
                .any(|tile| !is_own(tile) && self.tile_layers.sprite(*tile).class == Some(Tile::Wall));
            if has_kit_wall || !layers.tiles.iter().any(is_own) {
                masonry::decorate(&mut picture, neighbours)
            } else {
                masonry::hatch(&mut picture)
            }
            return picture;
        }
        let mut lines = vec![0.0; (side * side) as usize];
        for (index, &tile) in layers.tiles.iter().enumerate() {
            let mut layer = blank(Vec2::splat(side as f32));
            self.tile_layers.paint(tile, &mut layer);
            let class = self
                .tile_layers
                .sprite(tile)
                .class
                .or(layers.hidden_class.filter(|_| index + 1 == layers.tiles.len()));
            sketch_onto(&mut lines, &layer, tile, class, &self.tile_layers);
            if index < layers.pillar_start {
                picture.draw_pixmap(
                    0,
                    0,
                    layer.as_ref(),
                    &PixmapPaint::default(),
                    Transform::identity(),
                    None,
                );
            }
        }
        for (pixel, line) in picture.data_mut().as_chunks_mut::<4>().0.iter_mut().zip(lines) {
            pixel[3] = (line * 255.0) as u8;
        }
        picture
    }

    /// The pillar alone, premultiplied.
    pub fn pillar_picture(&mut self, id: CellArtId, side: u32) -> Pixmap {
        let layers = &self.unique_layers[id.0 as usize];
        let mut picture = blank(Vec2::splat(side as f32));
        layers.tiles[layers.pillar_start..]
            .iter()
            .for_each(|&tile| self.tile_layers.paint(tile, &mut picture));
        picture
    }

    fn assign_id(&mut self, cell: Cell, structures: &StructureMap) -> u32 {
        let (structure, tiles) = (structures.at(cell), self.tile_layers.tiles(structures.looks_like(cell)));
        let neighbours =
            |index: usize| match structures.at(cell + ivec2(index as i32 % 3, index as i32 / 3) - 1) {
                Structure::Pillar => Structure::Open,
                structure => structure,
            };
        let is_pillar = |&tile: &TileInstance| {
            structure == Structure::Pillar
                && tile.anchor == IVec2::ZERO
                && self.tile_layers.sprite(tile).class == Some(Tile::Wall)
        };

        let animates = tiles.iter().any(|&tile| !self.tile_layers.sprite(tile).frames.is_empty());
        let is_shown =
            |class: &Tile| tiles.iter().any(|&tile| self.tile_layers.sprite(tile).class == Some(*class));
        let layers = CellLayers {
            hidden_class: self.classes.get(cell).filter(|class| !is_shown(class)),
            wall: structure.is_wall().then(|| std::array::from_fn(neighbours)),
            pillar_start: tiles.iter().rposition(is_pillar).unwrap_or(tiles.len()),
            tiles,
        };
        let number = *self.id_by_layers.entry(layers).or_insert_with_key(|layers| {
            self.unique_layers.push(layers.clone());
            self.unique_layers.len() as u32 - 1
        });
        self.ids.set(cell, if animates { UNKNOWN } else { number });
        number
    }
}

/// How boldly the blueprint shows a tile's outline and the strokes within it. What matters in play stands out.
fn line_weights(class: Tile) -> (f32, f32) {
    match class {
        Tile::Floor => (0.0, 0.24),
        Tile::Carpet => (0.45, 0.28),
        Tile::Creaky => (0.0, 0.7),
        Tile::Low => (0.75, 0.4),
        Tile::Curtain => (0.9, 0.7),
        Tile::Window => (0.0, 0.55),
        Tile::Wall => (1.0, 0.5),
    }
}

/// A layer hides the lines beneath it, and adds its own.
fn sketch_onto(
    lines: &mut [f32],
    layer: &Pixmap,
    tile: TileInstance,
    class: Option<Tile>,
    tile_layers: &TileLayers,
) {
    let sprite = tile_layers.sprite(tile);
    let Some((outline_weight, stroke_weight)) = class.map(line_weights) else { return };
    let side = layer.width() as usize;
    // Furniture that fills its tile has no outline but the tile's own.
    let boxed = class == Some(Tile::Low) && sprite.source.1.x < 64 && tile_layers.scenery.is_opaque(sprite);
    let own = chalk::outline(layer, side as f32).into_iter().zip(chalk::strokes(layer, side as f32));
    for (index, (outline, stroke)) in own.enumerate() {
        let at_edge = [index % side, index / side].iter().any(|&at| at == 0 || at == side - 1);
        let outline = if boxed && at_edge { 0.6 } else { outline };
        let transparency = 1.0 - f32::from(layer.pixels()[index].alpha()) / 255.0;
        lines[index] =
            (lines[index] * transparency).max(outline * outline_weight).max(stroke.sqrt() * stroke_weight);
    }
}
