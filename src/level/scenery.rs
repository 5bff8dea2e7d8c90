//! How a level's tiles look. The rules never read this.

use std::sync::Arc;

use super::Tile;
use crate::geom::{Cell, IVec2, Vec2};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenery {
    pub images: Vec<TilesetImage>,
    pub sprites: Vec<TileSprite>,
    /// Bottom layer first.
    pub layers: Vec<TileLayer>,
}

/// A tileset's image, with its transparent colour already cut out.
pub type TilesetImage = Arc<image::RgbaImage>;

/// How one tile of a tileset is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct TileSprite {
    /// An index into [`Scenery::images`].
    pub image: usize,
    /// Its top-left corner and its size in the image, in pixels.
    pub source: (IVec2, IVec2),
    /// How large it is drawn, in tiles. As in Tiled, it stands on its cell's bottom-left corner.
    pub size: Vec2,
    /// The tileset's drawing offset, in tiles.
    pub offset: Vec2,
    /// Tells a pillar on a floor from a picture on a wall.
    pub class: Option<Tile>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TileLayer {
    /// The layer's and its groups' drawing offsets, in tiles.
    pub offset: Vec2,
    /// The layer's and its groups' tints and opacities, multiplied, as RGBA from 0 to 1.
    pub tint: [f32; 4],
    /// Sorted by row, then column. Empty cells are left out.
    pub tiles: Vec<PlacedTile>,
}

/// A tile placed in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedTile {
    pub cell: Cell,
    /// An index into [`Scenery::sprites`].
    pub sprite: u32,
    pub flip: Flip,
}

/// As in Tiled: the diagonal flip (x and y swapped) comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flip {
    pub diagonal: bool,
    pub horizontal: bool,
    pub vertical: bool,
}
