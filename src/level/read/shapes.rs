//! Where Tiled shows an object: `tiled` leaves rotation and alignment to its caller.

use glam::{DVec2, dvec2};
use tiled::{ObjectAlignment, ObjectShape};

use crate::geom::{Area, Vec2};

/// Positions are rounded to this many steps a tile, so that a map's size in pixels changes no rule.
const STEPS_PER_TILE: f64 = 1024.0;

/// An object's shape, in tiles.
pub struct Outline {
    /// A line's points, or the corners of anything else.
    pub points: Vec<Vec2>,
    pub centre: Vec2,
}

impl Outline {
    /// `offset` is its layer's, in pixels.
    pub fn of(object: &tiled::Object, offset: DVec2, tile_pixels: f64) -> Self {
        let local: Vec<DVec2> = match &object.shape {
            ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => {
                points.iter().map(|&(x, y)| dvec2(x.into(), y.into())).collect()
            }
            &ObjectShape::Rect { width, height } => {
                let (corner, size) = rectangle(object, dvec2(width.into(), height.into()));
                [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y].map(|part| corner + size * part).into()
            }
            _ => vec![DVec2::ZERO],
        };
        let (sin, cos) = libm::sincos(f64::from(object.rotation).to_radians());
        let origin = offset + dvec2(object.x.into(), object.y.into());
        let in_tiles = |point: DVec2| {
            let exact = (origin + dvec2(cos, sin).rotate(point)) / tile_pixels;
            ((exact * STEPS_PER_TILE).round() / STEPS_PER_TILE + 0.0).as_vec2()
        };
        let min = local.iter().copied().fold(DVec2::INFINITY, DVec2::min);
        let max = local.iter().copied().fold(DVec2::NEG_INFINITY, DVec2::max);
        Self { centre: in_tiles((min + max) / 2.0), points: local.into_iter().map(in_tiles).collect() }
    }

    /// Its axis-aligned bounding box. Where that has no width or height, as a point's, it gets one tile.
    pub fn area(&self) -> Area {
        let min = self.points.iter().copied().fold(self.centre, Vec2::min);
        let max = self.points.iter().copied().fold(self.centre, Vec2::max);
        let padding = Vec2::select(min.cmpeq(max), Vec2::splat(0.5), Vec2::ZERO);
        Area { min: min - padding, max: max + padding }
    }
}

/// The top-left corner, from the object's origin, and the size. A tile object hangs from its tileset's anchor.
fn rectangle(object: &tiled::Object, size: DVec2) -> (DVec2, DVec2) {
    let Some(placed) = object.get_tile() else { return (DVec2::ZERO, size) };
    let tileset = placed.get_tileset();
    let natural = match placed.get_tile().and_then(|tile| tile.image_rect) {
        Some(rect) => dvec2(rect.width.into(), rect.height.into()),
        None => dvec2(tileset.tile_width.into(), tileset.tile_height.into()),
    };
    let size = DVec2::select(size.cmpeq(DVec2::ZERO), natural, size);
    let anchor = match tileset.object_alignment {
        ObjectAlignment::TopLeft => dvec2(0.0, 0.0),
        ObjectAlignment::Top => dvec2(0.5, 0.0),
        ObjectAlignment::TopRight => dvec2(1.0, 0.0),
        ObjectAlignment::Left => dvec2(0.0, 0.5),
        ObjectAlignment::Center => dvec2(0.5, 0.5),
        ObjectAlignment::Right => dvec2(1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => dvec2(0.0, 1.0),
        ObjectAlignment::Bottom => dvec2(0.5, 1.0),
        ObjectAlignment::BottomRight => dvec2(1.0, 1.0),
    };
    let tileset_offset =
        dvec2(tileset.offset_x.into(), tileset.offset_y.into()) * size / natural.max(DVec2::ONE);
    (tileset_offset - size * anchor, size)
}
