//! The tiles that show in a cell, and their pixels as Tiled would draw them.

use std::collections::HashMap;

use glam::{Affine2, BVec2};
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use resvg::tiny_skia::{
    FilterQuality, IntSize, Paint, Pattern, Pixmap, PixmapPaint, Rect, SpreadMode, Transform,
};

use crate::geom::{Area, CORNERS, Cell, IVec2, Vec2, cell_of, vec2};
use crate::level::{Picture, PlacedTile, Scenery, TileSprite, limits};

/// A tile that is enlarged this much or more is taken for pixel art, and keeps its hard pixels.
const PIXEL_ART_MIN_SCALE: f32 = 2.0;
/// The most pixels along the side of one scaled tile. A larger one is stretched from that.
const MAX_TILE_PIXELS: f32 = 4096.0;
const MAX_CACHED_PIXELS: usize = 48 << 20;

/// A tile that shows in some cell. It says all that decides its pixels there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileInstance {
    layer: usize,
    sprite: usize,
    /// Diagonal, horizontal, vertical.
    flip: [bool; 3],
    /// The cell that it was placed in, relative to the one that it shows in.
    pub anchor: IVec2,
    /// Its index among its layer's pictures. A picture's anchor is cell 0,0.
    picture: Option<usize>,
    /// The sprite whose pixels it shows now.
    frame: usize,
}

pub struct TileLayers {
    pub scenery: Scenery,
    /// The most that any look covers, from the top left of its cell.
    overhang: Area,
    scaled: HashMap<(usize, usize, Option<[u32; 2]>), Pixmap>,
    scaled_pixels: usize,
    /// The time of the animations.
    pub milliseconds: u64,
}

impl TileLayers {
    pub fn new(scenery: &Scenery) -> Self {
        let mut is_placed = vec![false; scenery.sprites.len()];
        scenery
            .layers
            .iter()
            .flat_map(|layer| &layer.tiles)
            .for_each(|placed| is_placed[placed.sprite as usize] = true);
        let boxes = scenery
            .sprites
            .iter()
            .zip(is_placed)
            .filter_map(|(sprite, is_placed)| is_placed.then_some(sprite))
            .flat_map(|sprite| [false, true].map(|transposed| bounds(sprite, transposed)));
        let cell = Area { min: Vec2::ZERO, max: Vec2::ONE };
        let overhang =
            boxes.fold(cell, |all, one| Area { min: all.min.min(one.min), max: all.max.max(one.max) });
        Self { scenery: scenery.clone(), overhang, scaled: HashMap::new(), scaled_pixels: 0, milliseconds: 0 }
    }

    pub fn clear_cache(&mut self) {
        self.scaled.clear();
        self.scaled_pixels = 0;
    }

    pub fn sprite(&self, tile: TileInstance) -> &TileSprite {
        &self.scenery.sprites[tile.sprite]
    }

    /// In the order in which they are drawn.
    pub fn tiles(&self, cell: Cell) -> Vec<TileInstance> {
        const EPSILON: f32 = 1e-3;
        let mut tiles = Vec::new();
        for (index, layer) in self.scenery.layers.iter().enumerate() {
            let shown =
                (0..layer.pictures.len()).rev().filter(|&picture| covers(&layer.pictures[picture], cell));
            let picture = |picture: usize| {
                let sprite = layer.pictures[picture].sprite as usize;
                TileInstance {
                    layer: index,
                    sprite,
                    frame: self.frame(sprite),
                    flip: [false; 3],
                    anchor: -cell,
                    picture: Some(picture),
                }
            };
            tiles
                .extend(Vec::from_iter(shown.take(limits::PICTURES_PER_CELL).map(picture)).into_iter().rev());
            let first_of_layer = tiles.len();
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
                    picture: None,
                    frame: self.frame(sprite as usize),
                };
                tiles.extend(row.map(tile).filter(|&tile| {
                    let Area { min, max } = self.area(tile);
                    min.max_element() < 1.0 - EPSILON && max.min_element() > EPSILON
                }));
            }
            let order = IVec2::from(self.scenery.reversed.map(|reversed| if reversed { -1 } else { 1 }));
            tiles[first_of_layer..].sort_by_key(|tile| (tile.anchor.y * order.y, tile.anchor.x * order.x));
        }
        tiles
    }

    /// Draws a tile onto its cell's picture, which is one tile square.
    pub fn paint(&mut self, tile: TileInstance, picture: &mut Pixmap) {
        let side = picture.width() as f32;
        if self.scaled_pixels > MAX_CACHED_PIXELS {
            self.clear_cache();
        }
        let (area, scenery) = (self.area(tile), &self.scenery);
        let pixmap = self
            .scaled
            .entry((
                tile.layer,
                tile.frame,
                drawn_size(scenery, tile).map(|size| size.to_array().map(f32::to_bits)),
            ))
            .or_insert_with(|| {
                let pixmap = scaled(scenery, tile, side);
                self.scaled_pixels += pixmap.pixels().len();
                pixmap
            });
        if let Some(index) = tile.picture {
            return paint_picture(&scenery.layers[tile.layer].pictures[index], pixmap, -tile.anchor, picture);
        }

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

    fn frame(&self, sprite: usize) -> usize {
        let frames = &self.scenery.sprites[sprite].frames;
        let Some(&(_, length)) = frames.last() else { return sprite };
        frames[frames.partition_point(|&(_, end)| u64::from(end) <= self.milliseconds % u64::from(length))].0
            as usize
    }

    /// From the top left of the cell that it shows in.
    fn area(&self, tile: TileInstance) -> Area {
        let Area { min, max } = bounds(self.sprite(tile), tile.flip[0]);
        let shift = tile.anchor.as_vec2() + self.scenery.layers[tile.layer].offset;
        Area { min: min + shift, max: max + shift }
    }
}

/// The part of a picture's own plane, in which it is the unit square, that it paints in this cell.
fn part_in(picture: &Picture, cell: Cell) -> Area {
    let inverse = picture.transform.inverse();
    let corners = CORNERS.map(|corner| inverse.transform_point2((cell + corner).as_vec2()));
    let (min, max) = corners
        .into_iter()
        .fold((Vec2::MAX, Vec2::MIN), |(min, max), corner| (min.min(corner), max.max(corner)));
    // Wider than the cell, so that only the picture's own edges are smoothed.
    let (repeats, margin) = (BVec2::new(picture.repeats[0], picture.repeats[1]), (max - min) / 8.0);
    let (min, max) = (min - margin, max + margin);
    Area {
        min: Vec2::select(repeats, min, min.max(Vec2::ZERO)),
        max: Vec2::select(repeats, max, max.min(Vec2::ONE)),
    }
}

fn covers(picture: &Picture, cell: Cell) -> bool {
    picture.transform.matrix2.determinant() != 0.0 && part_in(picture, cell).size().min_element() > 0.0
}

fn paint_picture(picture: &Picture, pixmap: &Pixmap, cell: Cell, onto: &mut Pixmap) {
    let (Area { min, max }, side) = (part_in(picture, cell), onto.width() as f32);
    let to_unit = Transform::from_scale(1.0 / pixmap.width() as f32, 1.0 / pixmap.height() as f32);
    let spread = if picture.repeats == [false; 2] { SpreadMode::Pad } else { SpreadMode::Repeat };
    let paint = Paint {
        shader: Pattern::new(pixmap.as_ref(), spread, FilterQuality::Bilinear, picture.opacity, to_unit),
        ..Paint::default()
    };
    let [a, b, c, d, x, y] = (Affine2::from_translation(-cell.as_vec2()) * picture.transform)
        .to_cols_array()
        .map(|part| part * side);
    if let Some(rect) = Rect::from_ltrb(min.x, min.y, max.x, max.y) {
        onto.fill_rect(rect, &paint, Transform::from_row(a, b, c, d, x, y), None);
    }
}

/// From the top left of its cell, on whose bottom-left corner it stands.
fn bounds(sprite: &TileSprite, transposed: bool) -> Area {
    let size = if transposed { vec2(sprite.size.y, sprite.size.x) } else { sprite.size };
    let min = sprite.offset + vec2(0.0, 1.0 - size.y);
    Area { min, max: min + size }
}

/// For a picture, its size in tiles, to the next quarter.
fn drawn_size(scenery: &Scenery, tile: TileInstance) -> Option<Vec2> {
    let axes = scenery.layers[tile.layer].pictures[tile.picture?].transform.matrix2;
    Some((vec2(axes.x_axis.length(), axes.y_axis.length()) * 4.0).ceil() / 4.0)
}

/// Tinted and premultiplied.
fn scaled(scenery: &Scenery, tile: TileInstance, pixels_per_tile: f32) -> Pixmap {
    let (sprite, tint) = (&scenery.sprites[tile.frame], scenery.layers[tile.layer].tint);
    let (corner, size) = (sprite.source.0.as_uvec2(), sprite.source.1.as_uvec2());
    let source = RgbaImage::from_fn(size.x, size.y, |x, y| {
        let pixel = scenery.images[sprite.image].get_pixel(corner.x + x, corner.y + y).0;
        let alpha = f32::from(pixel[3]) * tint[3];
        let channel = |index: usize| f32::from(pixel[index]) * tint[index] * alpha / 255.0;
        Rgba([channel(0), channel(1), channel(2), alpha].map(|value| value.round() as u8))
    });
    let wanted = (drawn_size(scenery, tile).unwrap_or(sprite.size) * pixels_per_tile)
        .round()
        .clamp(Vec2::ONE, Vec2::splat(MAX_TILE_PIXELS))
        .as_uvec2();
    let blocky = wanted.x as f32 >= size.x as f32 * PIXEL_ART_MIN_SCALE && size.x < 64;
    let filter = if blocky { FilterType::Nearest } else { FilterType::CatmullRom };
    let mut pixels = imageops::resize(&source, wanted.x, wanted.y, filter);
    // The filter overshoots, and a premultiplied colour must not pass its alpha.
    pixels.pixels_mut().for_each(|pixel| pixel.0 = pixel.0.map(|channel| channel.min(pixel[3])));
    let size = IntSize::from_wh(wanted.x, wanted.y).expect("the size is not zero");
    Pixmap::from_vec(pixels.into_raw(), size).expect("the pixels fill the size")
}
