//! What is drawn off the grid: image layers, and tile objects that are only decoration.

use std::collections::BTreeMap;

use glam::{Affine2, Vec2};

use super::shapes::Outline;
use super::sprites::SpriteLoader;
use super::used_tile::UsedTile;
use super::{Findings, FlatLayer};
use crate::level::classes::Class;
use crate::level::{Diagnostic, ObjectId, Picture, SourceLocation};

/// Those of one layer, in the order of drawing.
pub fn read(
    flat: &FlatLayer,
    tile_pixels: f64,
    locations: &BTreeMap<ObjectId, SourceLocation>,
    loader: &mut SpriteLoader,
    findings: &mut Findings,
) -> Result<Vec<Picture>, Diagnostic> {
    if let Some(layer) = flat.layer.as_image_layer() {
        let sprite =
            layer.image.as_ref().map(|image| loader.add_image(image, findings)).transpose()?.flatten();
        let picture = |sprite: u32| Picture {
            sprite,
            transform: Affine2::from_scale_angle_translation(
                loader.sprites[sprite as usize].size,
                0.0,
                (flat.offset / tile_pixels).as_vec2(),
            ),
            opacity: 1.0,
            repeats: [layer.repeat_x, layer.repeat_y],
        };
        return Ok(Vec::from_iter(sprite.map(picture)));
    }
    let Some(layer) = flat.layer.as_object_layer() else { return Ok(Vec::new()) };
    let mut objects: Vec<_> = layer
        .objects()
        .filter(|object| object.visible && Class::named(&class_of(object)).is_none())
        .collect();
    if layer.draw_order == tiled::DrawOrder::TopDown {
        objects.sort_by(|one, other| one.y.total_cmp(&other.y));
    }
    let mut pictures = Vec::new();
    for object in &objects {
        let Some((placed, location)) = object.get_tile().zip(locations.get(&ObjectId(object.id()))) else {
            continue;
        };
        let missing = || location.diagnostic("its tile is beyond its tileset; give the object another tile");
        let tile =
            UsedTile::plain(placed.get_tileset(), placed.id(), location.clone()).ok_or_else(missing)?;
        let &[corner, right, _, down] = &Outline::of(object, flat.offset, tile_pixels).points[..] else {
            continue;
        };
        let scale =
            Vec2::from([placed.flip_h, placed.flip_v].map(|flipped| if flipped { -1.0 } else { 1.0 }));
        let flip = Affine2::from_scale_angle_translation(scale, 0.0, (1.0 - scale) / 2.0);
        pictures.push(Picture {
            sprite: loader.add_plain(&tile, true, findings)?,
            transform: Affine2::from_cols(right - corner, down - corner, corner) * flip,
            opacity: object.opacity.clamp(0.0, 1.0),
            repeats: [false; 2],
        });
    }
    Ok(pictures)
}

/// Its own, or else its tile's.
pub fn class_of(object: &tiled::Object) -> String {
    match object.get_tile().and_then(|placed| placed.get_tile()) {
        Some(tile) if object.user_type.is_empty() => tile.user_type.clone(),
        _ => object.user_type.clone(),
    }
}
