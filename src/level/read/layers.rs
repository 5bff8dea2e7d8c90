//! Flattening groups of layers, which `tiled` leaves to its caller.

use glam::{DVec2, Vec4, dvec2};

/// A layer with what its groups add to it.
pub struct FlatLayer<'map> {
    pub layer: tiled::Layer<'map>,
    /// In pixels.
    pub offset: DVec2,
    pub tint: Vec4,
    pub visible: bool,
}

/// The map's layers, bottom first.
pub fn flatten(map: &tiled::Map) -> Vec<FlatLayer<'_>> {
    let mut flat = Vec::new();
    flatten_group(map.layers(), DVec2::ZERO, Vec4::ONE, true, &mut flat);
    flat
}

fn flatten_group<'map>(
    layers: impl Iterator<Item = tiled::Layer<'map>>,
    offset: DVec2,
    tint: Vec4,
    visible: bool,
    flat: &mut Vec<FlatLayer<'map>>,
) {
    for layer in layers {
        let offset = offset + dvec2(layer.offset_x.into(), layer.offset_y.into());
        let own_tint = layer.tint_color.map_or(Vec4::ONE, |colour| {
            Vec4::from([colour.red, colour.green, colour.blue, colour.alpha].map(f32::from)) / 255.0
        });
        let tint = tint * own_tint * Vec4::ONE.truncate().extend(layer.opacity.clamp(0.0, 1.0));
        let visible = visible && layer.visible;
        match layer.as_group_layer() {
            Some(group) => flatten_group(group.layers(), offset, tint, visible, flat),
            None => flat.push(FlatLayer { layer, offset, tint, visible }),
        }
    }
}
