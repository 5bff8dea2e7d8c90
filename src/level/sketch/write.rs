//! Writing a sketched level as Tiled would save it.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::objects::{PlacedObject, is_rectangle};
use super::paint::GidLayers;
use super::palette::SketchLayer;
use super::parse::Sketch;
use crate::geom::{Vec2, ivec2};
use crate::level::classes::{Shape, map_properties};
use crate::level::kit::{self, TILE_PIXELS};
use crate::level::markup::Markup;
use crate::level::property::Property;

/// The global id of the first icon, which leaves the mansion's tileset room to grow.
const FIRST_ICON: u32 = 2001;

pub fn map(sketch: &Sketch, layers: &GidLayers, objects: &[PlacedObject]) -> String {
    let size = sketch.size;
    let object_layer = layers.len() + 1;
    let mut out = Markup::with_declaration();
    out.open("map").set("version", "1.8").set("orientation", "orthogonal").set("renderorder", "right-down");
    out.set("width", size.x)
        .set("height", size.y)
        .set("tilewidth", TILE_PIXELS)
        .set("tileheight", TILE_PIXELS);
    out.set("infinite", 0).set("backgroundcolor", "#1b1524");
    out.set("nextlayerid", object_layer + 1).set("nextobjectid", objects.len() + 1);
    properties(map_properties(), &sketch.properties, &mut out);
    out.open("tileset").set("firstgid", 1).set("source", kit::TILESET).close();
    out.open("tileset").set("firstgid", FIRST_ICON).set("source", kit::ICON_TILESET).close();
    for ((layer, gids), id) in SketchLayer::iter().zip(layers).zip(1..) {
        out.open("layer").set("id", id).set("name", layer).set("width", size.x).set("height", size.y);
        out.open("data").set("encoding", "csv");
        for y in 0..size.y {
            let row: Vec<_> = (0..size.x).map(|x| gids.get(ivec2(x, y)).unwrap_or(0).to_string()).collect();
            out.line(&(row.join(",") + if y + 1 < size.y { "," } else { "" }));
        }
        out.close().close();
    }
    out.open("objectgroup").set("id", object_layer).set("name", "objects");
    for (placed, id) in objects.iter().zip(1..) {
        object(placed, id, &mut out);
    }
    out.finish()
}

fn object(placed: &PlacedObject, id: usize, out: &mut Markup) {
    let class = placed.spec.class;
    let pixels: Vec<_> = placed.points.iter().map(|&point| point * TILE_PIXELS).collect();
    let icon = kit::icon(class, &placed.properties).filter(|_| !is_rectangle(class));
    let (origin, size) = match icon {
        Some(_) => (pixels[0], Some(Vec2::splat(TILE_PIXELS))),
        None => (pixels[0], is_rectangle(class).then(|| pixels[1] - pixels[0])),
    };
    out.open("object").set("id", id).maybe("name", placed.spec.name.as_ref()).set("type", class);
    out.maybe("gid", icon.map(|icon| FIRST_ICON + icon)).set("x", origin.x).set("y", origin.y);
    out.maybe("width", size.map(|size| size.x)).maybe("height", size.map(|size| size.y));
    // Tiled shows only the rotation, and the first rules read only the property.
    let default = class
        .properties()
        .iter()
        .find(|property| property.name == "facing")
        .and_then(|property| property.default.parse::<f32>().ok());
    let facing = placed.properties.get("facing").and_then(|facing| facing.parse::<f32>().ok());
    out.maybe("rotation", facing.map(|facing| facing - default.unwrap_or(0.0)).filter(|&turn| turn != 0.0));
    properties(class.properties(), &placed.properties, out);
    if class.shape() == Shape::Line {
        let points =
            pixels.iter().map(|&point| point - pixels[0]).map(|point| format!("{},{}", point.x, point.y));
        let shape = if placed.spec.looped { "polygon" } else { "polyline" };
        out.open(shape).set("points", points.collect::<Vec<_>>().join(" ")).close();
    }
    out.close();
}

fn properties(known: &[Property], values: &BTreeMap<&str, String>, out: &mut Markup) {
    if values.is_empty() {
        return;
    }
    out.open("properties");
    for (property, value) in
        known.iter().filter_map(|property| Some((property, values.get(property.name.as_str())?)))
    {
        out.open("property").set("name", &property.name).maybe("type", property.kind.in_tiled());
        out.maybe("propertytype", property.drop_down());
        out.set("value", value).close();
    }
    out.close();
}
