//! The tiles that show in a cell, and their pixels as Tiled would draw them.

use std::collections::HashMap;

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use resvg::tiny_skia::{FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};

use crate::geom::{Area, Cell, IVec2, Vec2, cell_of, vec2};
use crate::level::{PlacedTile, Scenery, TileSprite};

/// A tile that is enlarged this much or more is taken for pixel art, and keeps its hard pixels.
const PIXEL_ART_MIN_SCALE: f32 = 2.0;
/// The most pixels along the side of one scaled tile. A larger one is stretched from that.
const MAX_TILE_PIXELS: f32 = 2048.0;

/// A tile that shows in some cell. It says all that decides its pixels there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileInstance {
    layer: usize,
    sprite: usize,
    /// Diagonal, horizontal, vertical.
    flip: [bool; 3],
    /// The cell that it was placed in, relative to the one that it shows in.
    pub anchor: IVec2,
}

pub struct TileLayers {
    pub scenery: Scenery,
    /// The most that any look covers, from the top left of its cell.
    overhang: Area,
    scaled: HashMap<(usize, usize), Pixmap>,
}

impl TileLayers {
    pub fn new(scenery: &Scenery) -> Self {
        let boxes = scenery
            .sprites
            .iter()
            .flat_map(|sprite| [false, true].map(|transposed| bounds(sprite, transposed)));
        let cell = Area { min: Vec2::ZERO, max: Vec2::ONE };
        let overhang =
            boxes.fold(cell, |all, one| Area { min: all.min.min(one.min), max: all.max.max(one.max) });
        Self { scenery: scenery.clone(), overhang, scaled: HashMap::new() }
    }

    pub fn clear_cache(&mut self) {
        self.scaled.clear();
    }

    pub fn sprite(&self, tile: TileInstance) -> &TileSprite {
        &self.scenery.sprites[tile.sprite]
    }

    /// In the order in which they are drawn.
    pub fn tiles(&self, cell: Cell) -> Vec<TileInstance> {
        const EPSILON: f32 = 1e-3;
        let mut tiles = Vec::new();
        for (index, layer) in self.scenery.layers.iter().enumerate() {
            let (Some(top), Some(bottom)) = (layer.tiles.first(), layer.tiles.last()) else { continue };
            let own = cell.as_vec2() - layer.offset;
            let first = cell_of(own - self.overhang.max + 1.0 + EPSILON);
            let last = cell_of(own - self.overhang.min + 1.0 - EPSILON);
            for y in first.y.max(top.cell.y)..=last.y.min(bottom.cell.y) {
                let start =
                    layer.tiles.partition_point(|placed| (placed.cell.y, placed.cell.x) < (y, first.x));
                let row = layer.tiles[start..]
                    .iter()
                    .take_while(|placed| placed.cell.y == y && placed.cell.x <= last.x);
                let tile = |&PlacedTile { cell: anchor, sprite, flip }| TileInstance {
                    layer: index,
                    sprite: sprite as usize,
                    flip: [flip.diagonal, flip.horizontal, flip.vertical],
                    anchor: anchor - cell,
                };
                tiles.extend(row.map(tile).filter(|&tile| {
                    let Area { min, max } = self.area(tile);
                    min.max_element() < 1.0 - EPSILON && max.min_element() > EPSILON
                }));
            }
        }
        tiles
    }

    /// Draws a tile onto its cell's picture, which is one tile square.
    pub fn paint(&mut self, tile: TileInstance, picture: &mut Pixmap) {
        let side = picture.width() as f32;
        let area = self.area(tile);
        let scenery = &self.scenery;
        let pixmap =
            self.scaled.entry((tile.layer, tile.sprite)).or_insert_with(|| scaled(scenery, tile, side));

        let [diagonal, horizontal, vertical] = tile.flip;
        let mut transform = Transform::from_scale(1.0 / pixmap.width() as f32, 1.0 / pixmap.height() as f32);
        for (flipped, flip) in [
            (diagonal, Transform::from_row(0.0, 1.0, 1.0, 0.0, 0.0, 0.0)),
            (horizontal, Transform::from_row(-1.0, 0.0, 0.0, 1.0, 1.0, 0.0)),
            (vertical, Transform::from_row(1.0, 0.0, 0.0, -1.0, 0.0, 1.0)),
        ] {
            if flipped {
                transform = transform.post_concat(flip);
            }
        }
        let (corner, size) = ((area.min * side).round(), (area.size() * side).round());
        let transform = transform.post_scale(size.x, size.y).post_translate(corner.x, corner.y);
        let paint = PixmapPaint { quality: FilterQuality::Nearest, ..Default::default() };
        picture.draw_pixmap(0, 0, pixmap.as_ref(), &paint, transform, None);
    }

    /// From the top left of the cell that it shows in.
    fn area(&self, tile: TileInstance) -> Area {
        let Area { min, max } = bounds(self.sprite(tile), tile.flip[0]);
        let shift = tile.anchor.as_vec2() + self.scenery.layers[tile.layer].offset;
        Area { min: min + shift, max: max + shift }
    }
}

/// From the top left of its cell, on whose bottom-left corner it stands.
fn bounds(sprite: &TileSprite, transposed: bool) -> Area {
    let size = if transposed { vec2(sprite.size.y, sprite.size.x) } else { sprite.size };
    let min = sprite.offset + vec2(0.0, 1.0 - size.y);
    Area { min, max: min + size }
}

/// Tinted and premultiplied.
fn scaled(scenery: &Scenery, tile: TileInstance, pixels_per_tile: f32) -> Pixmap {
    let (sprite, tint) = (&scenery.sprites[tile.sprite], scenery.layers[tile.layer].tint);
    let (corner, size) = (sprite.source.0.as_uvec2(), sprite.source.1.as_uvec2());
    let source = RgbaImage::from_fn(size.x, size.y, |x, y| {
        let pixel = scenery.images[sprite.image].get_pixel(corner.x + x, corner.y + y).0;
        let alpha = f32::from(pixel[3]) * tint[3];
        let channel = |index: usize| f32::from(pixel[index]) * tint[index] * alpha / 255.0;
        Rgba([channel(0), channel(1), channel(2), alpha].map(|value| value.round() as u8))
    });
    let wanted =
        (sprite.size * pixels_per_tile).round().clamp(Vec2::ONE, Vec2::splat(MAX_TILE_PIXELS)).as_uvec2();
    let blocky = wanted.x as f32 >= size.x as f32 * PIXEL_ART_MIN_SCALE && size.x < 64;
    let filter = if blocky { FilterType::Nearest } else { FilterType::CatmullRom };
    let mut pixels = imageops::resize(&source, wanted.x, wanted.y, filter);
    // The filter overshoots, and a premultiplied colour must not pass its alpha.
    pixels.pixels_mut().for_each(|pixel| pixel.0 = pixel.0.map(|channel| channel.min(pixel[3])));
    let size = IntSize::from_wh(wanted.x, wanted.y).expect("the size is not zero");
    Pixmap::from_vec(pixels.into_raw(), size).expect("the pixels fill the size")
}
