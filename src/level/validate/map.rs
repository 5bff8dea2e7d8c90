//! Validating a map and its layers.

use std::path::Path;

use super::properties::{properties_of, value_of};
use super::validator::{ValidatedMap, Validator};
use super::xml::Element;
use super::{cells, objects, tilesets};
use crate::level::classes::FORMAT;
use crate::level::files::Files;
use crate::level::markup::Markup;
use crate::level::{Diagnostic, limits, quoted};

pub fn validate(path: &Path, bytes: &[u8], files: &mut Files) -> Result<ValidatedMap, Diagnostic> {
    let mut validator = Validator::new(files);
    validator.document(path, bytes, "map", Validator::map)?;
    Ok(validator.validated)
}

impl Validator<'_> {
    fn map(&mut self, map: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        check_format(map)?;
        let orientation = map.attribute("orientation").unwrap_or("orthogonal");
        if !orientation.eq_ignore_ascii_case("orthogonal") {
            return Err(map.diagnostic(format!(
                "the map is {}, and only orthogonal maps are supported; change Orientation in its properties",
                quoted(orientation)
            )));
        }
        self.infinite = map.attribute("infinite") == Some("1");
        if !self.infinite {
            cells::size(map)?;
        }
        let (width, height) = tilesets::tile_size(map, 1)?;
        if width != height {
            return Err(map.diagnostic(format!(
                "tiles are {width} x {height} pixels, and must be square; change them in the map's properties"
            )));
        }
        // `tiled` requires a size, but is given no cells.
        out.open("map")
            .set("version", "1.8")
            .set("orientation", "orthogonal")
            .set("width", 0)
            .set("height", 0);
        out.set("tilewidth", width).set("tileheight", height);
        let order = map.attribute("renderorder").unwrap_or_default();
        self.validated.reversed = [order.starts_with("left"), order.ends_with("up")];
        self.map_tilesets(map, out)?;
        self.properties(map, out)?;
        for (name, property) in properties_of(map) {
            self.validated.map_properties.insert(name, property.location());
        }
        self.next_id = objects::first_free_id(map);
        self.layers(map, 0, out)
    }

    fn warn_of_effects(&mut self, layer: Element) -> Result<(), Diagnostic> {
        let has_parallax = [layer.number("parallaxx")?, layer.number("parallaxy")?]
            .into_iter()
            .flatten()
            .any(|factor| factor != 1.0);
        let has_blending = layer.attribute("mode").is_some_and(|mode| mode != "normal");
        for (_, effect) in
            [(has_parallax, "parallax"), (has_blending, "blend mode")].into_iter().filter(|&(has, _)| has)
        {
            self.validated.omissions.push(layer.diagnostic(format!("the game draws this layer without its {effect}; reset that, to see in Tiled what a player sees")));
        }
        Ok(())
    }

    /// Limit: `tiled` recurses into groups without a bound. `_notes` are left out.
    fn layers(&mut self, parent: Element, depth: usize, out: &mut Markup) -> Result<(), Diagnostic> {
        parent.reject_stray_text()?;
        if depth > limits::GROUP_DEPTH {
            let limit = limits::GROUP_DEPTH;
            return Err(parent
                .diagnostic(format!("groups are nested deeper than the limit of {limit}; ungroup some")));
        }
        for layer in parent.children() {
            let Some(kind) = ["layer", "objectgroup", "imagelayer", "group"]
                .into_iter()
                .find(|&kind| kind == layer.name())
            else {
                continue;
            };
            if layer.attribute("name").is_some_and(|name| name.starts_with('_')) {
                continue;
            }
            self.layers_left = self.layers_left.checked_sub(1).ok_or_else(|| {
                layer.diagnostic(format!(
                    "the map has more than the limit of {} layers; merge some",
                    limits::LAYERS
                ))
            })?;
            layer.reject_stray_text()?;
            out.open(kind).maybe("tintcolor", layer.colour("tintcolor")?);
            for name in ["offsetx", "offsety", "opacity"] {
                out.maybe(name, layer.number(name)?);
            }
            for name in ["visible", "repeatx", "repeaty"] {
                out.maybe(name, layer.flag(name).map(u8::from));
            }
            self.warn_of_effects(layer)?;
            match kind {
                "layer" => {
                    out.set("id", self.validated.layers.len()).set("width", 0).set("height", 0);
                    self.validated.layers.push(cells::decode_layer(
                        layer,
                        self.infinite,
                        &mut self.cells_left,
                    )?);
                }
                "objectgroup" => {
                    out.set(
                        "draworder",
                        if layer.attribute("draworder") == Some("index") { "index" } else { "topdown" },
                    );
                    layer.children_named("object").try_for_each(|object| self.map_object(object, out))?
                }
                // Tiled saves a layer that has no image yet with an empty one.
                "imagelayer"
                    if layer.child("image").is_none_or(|image| image.attribute("source").is_none()) => {}
                "imagelayer" => self.image(layer, out)?,
                _ => self.layers(layer, depth + 1, out)?,
            }
            out.close();
        }
        Ok(())
    }
}

/// Comes first, since a later format may allow what this one refuses.
fn check_format(map: Element) -> Result<(), Diagnostic> {
    for (_, property) in properties_of(map).filter(|(name, _)| name == "format") {
        let value = value_of(property);
        if let Some(format) =
            value.parse::<f32>().ok().filter(|&format| format.is_finite() && format > FORMAT)
        {
            return Err(property.diagnostic(format!(
                "the level has format {format}, and this version reads up to {FORMAT}; get a newer Gloomerang"
            )));
        }
    }
    Ok(())
}
