//! How a level's tiles look. The rules never read this.

use std::sync::Arc;

use glam::Affine2;

use super::Tile;
use crate::geom::{Cell, IVec2, Vec2};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenery {
    pub images: Vec<TilesetImage>,
    pub sprites: Vec<TileSprite>,
    /// Bottom layer first. Hidden ones are left out.
    pub layers: Vec<TileLayer>,
    /// Tiles that overlap are drawn from the right, and from the bottom.
    pub reversed: [bool; 2],
}

impl Scenery {
    pub fn is_opaque(&self, sprite: &TileSprite) -> bool {
        const NEARLY_OPAQUE: u8 = 250;
        let (corner, size) = (sprite.source.0.as_uvec2(), sprite.source.1.as_uvec2());
        let sheet = &self.images[sprite.image];
        (0..size.y)
            .all(|y| (0..size.x).all(|x| sheet.get_pixel(corner.x + x, corner.y + y)[3] >= NEARLY_OPAQUE))
    }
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
    /// It is from the kit, whose walls get coping stones and skirting. Any other is drawn just as it is.
    pub from_kit: bool,
    /// An animation's sprites, each with the millisecond at which it ends.
    pub frames: Vec<(u32, u32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TileLayer {
    /// The layer's and its groups' drawing offsets, in tiles.
    pub offset: Vec2,
    /// The layer's and its groups' tints and opacities, multiplied, as RGBA from 0 to 1.
    pub tint: [f32; 4],
    /// Sorted by row, then column. Empty cells are left out.
    pub tiles: Vec<PlacedTile>,
    /// In the order of drawing.
    pub pictures: Vec<Picture>,
}

/// An image layer, or a tile object that is only decoration.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// An index into [`Scenery::sprites`].
    pub sprite: u32,
    /// From its unit square to the level's tiles.
    pub transform: Affine2,
    pub opacity: f32,
    /// Across and down.
    pub repeats: [bool; 2],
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
