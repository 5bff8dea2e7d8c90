//! Each cell's layers as one opaque picture, so that the house is drawn in a single pass.

use std::collections::HashMap;

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::masonry::{self, Surroundings};
use super::stamps::{Piece, Stamps};
use crate::geom::{Cell, Grid, IVec2, Vec2, ivec2};
use crate::level::{Level, Scenery, Tile};
use crate::view::art::{CellArtId, blank};
use crate::view::build::{Build, Builds, is_opaque};
use crate::view::chalk;

const UNKNOWN: u32 = u32::MAX;

/// All that decides a cell's picture. Cells that look alike share one.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Recipe {
    pieces: Vec<Piece>,
    wall: Option<Surroundings>,
    /// The pieces from this one on stand free of the floor, and make a picture of their own.
    standing_from: usize,
}

pub struct Cells {
    stamps: Stamps,
    /// Worked out as cells come into view. It has a border for the outermost walls: their faces and their tops.
    kinds: Grid<u32>,
    recipes: Vec<Recipe>,
    numbers: HashMap<Recipe, u32>,
}

impl Cells {
    pub fn new(level: &Level, scenery: &Scenery) -> Self {
        let kinds = Grid::filled(level.tiles.origin() - 2, level.tiles.size() + 4, UNKNOWN);
        Self { stamps: Stamps::new(scenery), kinds, recipes: Vec::new(), numbers: HashMap::new() }
    }

    pub fn forget_pixels(&mut self) {
        self.stamps.forget_pixels();
    }

    /// No light comes past the border, so any kind will do there.
    #[inline]
    pub fn kind(&mut self, cell: Cell, builds: &Builds) -> CellArtId {
        let cell = cell.clamp(self.kinds.origin(), self.kinds.origin() + self.kinds.size() - 1);
        let known = self.kinds.get(cell).filter(|&known| known != UNKNOWN);
        CellArtId(known.unwrap_or_else(|| self.work_out(cell, builds)))
    }

    /// Its colours, with its chalk lines as alpha.
    pub fn picture(&mut self, kind: CellArtId, side: u32) -> Pixmap {
        let recipe = &self.recipes[kind.0 as usize];
        let mut picture = blank(Vec2::splat(side as f32));
        if let Some(around) = recipe.wall {
            recipe.pieces.iter().for_each(|&piece| self.stamps.paint(piece, &mut picture));
            masonry::dress(&mut picture, around);
            return picture;
        }
        let mut lines = vec![0.0; (side * side) as usize];
        for (index, &piece) in recipe.pieces.iter().enumerate() {
            let mut layer = blank(Vec2::splat(side as f32));
            self.stamps.paint(piece, &mut layer);
            sketch_onto(&mut lines, &layer, piece, &self.stamps);
            if index < recipe.standing_from {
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
    pub fn standing_picture(&mut self, kind: CellArtId, side: u32) -> Pixmap {
        let recipe = &self.recipes[kind.0 as usize];
        let mut picture = blank(Vec2::splat(side as f32));
        recipe.pieces[recipe.standing_from..]
            .iter()
            .for_each(|&piece| self.stamps.paint(piece, &mut picture));
        picture
    }

    fn work_out(&mut self, cell: Cell, builds: &Builds) -> u32 {
        let (build, pieces) = (builds.at(cell), self.stamps.pieces(cell));
        let around = |index: usize| match builds.at(cell + ivec2(index as i32 % 3, index as i32 / 3) - 1) {
            Build::Standing => Build::Open,
            build => build,
        };
        let stands = |&piece: &Piece| {
            build == Build::Standing
                && piece.home == IVec2::ZERO
                && self.stamps.look(piece).class == Some(Tile::Wall)
        };

        let recipe = Recipe {
            wall: build.is_masonry().then(|| std::array::from_fn(around)),
            standing_from: pieces.iter().rposition(stands).unwrap_or(pieces.len()),
            pieces,
        };
        let number = *self.numbers.entry(recipe).or_insert_with_key(|recipe| {
            self.recipes.push(recipe.clone());
            self.recipes.len() as u32 - 1
        });
        self.kinds.set(cell, number);
        number
    }
}

/// How boldly the blueprint shows a tile's outline and the strokes within it. What matters in play stands out.
fn weights(class: Tile) -> (f32, f32) {
    match class {
        Tile::Floor => (0.0, 0.24),
        Tile::Carpet => (0.45, 0.28),
        Tile::Creaky => (0.0, 0.7),
        Tile::Low => (0.75, 0.4),
        Tile::Window => (0.0, 0.55),
        Tile::Wall => (1.0, 0.5),
    }
}

/// A layer hides the lines beneath it, and adds its own.
fn sketch_onto(lines: &mut [f32], layer: &Pixmap, piece: Piece, stamps: &Stamps) {
    let look = stamps.look(piece);
    let Some((bold, fine)) = look.class.map(weights) else { return };
    let side = layer.width() as usize;
    // Furniture that fills its tile has no outline but the tile's own.
    let boxed = look.class == Some(Tile::Low) && look.source.1.x < 64 && is_opaque(look, &stamps.scenery);
    let own = chalk::outline(layer, side as f32).into_iter().zip(chalk::strokes(layer, side as f32));
    for (index, (outline, stroke)) in own.enumerate() {
        let at_edge = [index % side, index / side].iter().any(|&at| at == 0 || at == side - 1);
        let outline = if boxed && at_edge { 0.6 } else { outline };
        let showing = 1.0 - f32::from(layer.pixels()[index].alpha()) / 255.0;
        lines[index] = (lines[index] * showing).max(outline * bold).max(stroke.sqrt() * fine);
    }
}
