//! The tiles that show in a cell, and their pixels as Tiled would draw them.

use std::collections::HashMap;

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use resvg::tiny_skia::{FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};

use crate::geom::{Area, Cell, IVec2, Vec2, cell_of, vec2};
use crate::level::{PlacedTile, Scenery, TileSprite};

/// A tile that is enlarged this much or more is taken for pixel art, and keeps its hard pixels.
const PIXEL_ART: f32 = 2.0;
/// The most pixels along the side of one scaled tile. A larger one is stretched from that.
const LARGEST: f32 = 2048.0;

/// A tile that shows in some cell. It says all that decides its pixels there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    layer: usize,
    look: usize,
    /// Diagonal, horizontal, vertical.
    flip: [bool; 3],
    /// The cell that it was placed in, from the one that it shows in.
    pub home: IVec2,
}

pub struct Stamps {
    pub scenery: Scenery,
    /// The most that any look covers, from the top left of its cell.
    overhang: Area,
    scaled: HashMap<(usize, usize), Pixmap>,
}

impl Stamps {
    pub fn new(scenery: &Scenery) -> Self {
        let boxes = scenery.sprites.iter().flat_map(|look| [false, true].map(|turned| covered(look, turned)));
        let cell = Area { min: Vec2::ZERO, max: Vec2::ONE };
        let overhang =
            boxes.fold(cell, |all, one| Area { min: all.min.min(one.min), max: all.max.max(one.max) });
        Self { scenery: scenery.clone(), overhang, scaled: HashMap::new() }
    }

    pub fn forget_pixels(&mut self) {
        self.scaled.clear();
    }

    pub fn look(&self, piece: Piece) -> &TileSprite {
        &self.scenery.sprites[piece.look]
    }

    /// In the order in which they are drawn.
    pub fn pieces(&self, cell: Cell) -> Vec<Piece> {
        const HAIR: f32 = 1e-3;
        let mut pieces = Vec::new();
        for (index, layer) in self.scenery.layers.iter().enumerate() {
            let (Some(top), Some(bottom)) = (layer.tiles.first(), layer.tiles.last()) else { continue };
            let own = cell.as_vec2() - layer.offset;
            let first = cell_of(own - self.overhang.max + 1.0 + HAIR);
            let last = cell_of(own - self.overhang.min + 1.0 - HAIR);
            for y in first.y.max(top.cell.y)..=last.y.min(bottom.cell.y) {
                let start = layer.tiles.partition_point(|stamp| (stamp.cell.y, stamp.cell.x) < (y, first.x));
                let row = layer.tiles[start..]
                    .iter()
                    .take_while(|stamp| stamp.cell.y == y && stamp.cell.x <= last.x);
                let piece = |&PlacedTile { cell: home, sprite: look, flip }| Piece {
                    layer: index,
                    look: look as usize,
                    flip: [flip.diagonal, flip.horizontal, flip.vertical],
                    home: home - cell,
                };
                pieces.extend(row.map(piece).filter(|&piece| {
                    let Area { min, max } = self.area(piece);
                    min.max_element() < 1.0 - HAIR && max.min_element() > HAIR
                }));
            }
        }
        pieces
    }

    /// Draws a piece onto its cell's picture, which is one tile square.
    pub fn paint(&mut self, piece: Piece, picture: &mut Pixmap) {
        let side = picture.width() as f32;
        let area = self.area(piece);
        let scenery = &self.scenery;
        let tile =
            self.scaled.entry((piece.layer, piece.look)).or_insert_with(|| scaled(scenery, piece, side));

        let [diagonal, horizontal, vertical] = piece.flip;
        let mut transform = Transform::from_scale(1.0 / tile.width() as f32, 1.0 / tile.height() as f32);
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
        picture.draw_pixmap(0, 0, tile.as_ref(), &paint, transform, None);
    }

    /// From the top left of the cell that it shows in.
    fn area(&self, piece: Piece) -> Area {
        let Area { min, max } = covered(self.look(piece), piece.flip[0]);
        let shift = piece.home.as_vec2() + self.scenery.layers[piece.layer].offset;
        Area { min: min + shift, max: max + shift }
    }
}

/// From the top left of its cell, on whose bottom-left corner it stands.
fn covered(look: &TileSprite, turned: bool) -> Area {
    let size = if turned { vec2(look.size.y, look.size.x) } else { look.size };
    let min = look.offset + vec2(0.0, 1.0 - size.y);
    Area { min, max: min + size }
}

/// Tinted and premultiplied.
fn scaled(scenery: &Scenery, piece: Piece, pixels_per_tile: f32) -> Pixmap {
    let (look, tint) = (&scenery.sprites[piece.look], scenery.layers[piece.layer].tint);
    let (corner, size) = (look.source.0.as_uvec2(), look.source.1.as_uvec2());
    let source = RgbaImage::from_fn(size.x, size.y, |x, y| {
        let pixel = scenery.images[look.image].get_pixel(corner.x + x, corner.y + y).0;
        let alpha = f32::from(pixel[3]) * tint[3];
        let channel = |index: usize| f32::from(pixel[index]) * tint[index] * alpha / 255.0;
        Rgba([channel(0), channel(1), channel(2), alpha].map(|value| value.round() as u8))
    });
    let wanted = (look.size * pixels_per_tile).round().clamp(Vec2::ONE, Vec2::splat(LARGEST)).as_uvec2();
    let blocky = wanted.x as f32 >= size.x as f32 * PIXEL_ART && size.x < 64;
    let filter = if blocky { FilterType::Nearest } else { FilterType::CatmullRom };
    let mut pixels = imageops::resize(&source, wanted.x, wanted.y, filter);
    // The filter overshoots, and a premultiplied colour must not pass its alpha.
    pixels.pixels_mut().for_each(|pixel| pixel.0 = pixel.0.map(|channel| channel.min(pixel[3])));
    let size = IntSize::from_wh(wanted.x, wanted.y).expect("the size is not zero");
    Pixmap::from_vec(pixels.into_raw(), size).expect("the pixels fill the size")
}
