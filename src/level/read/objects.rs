//! From Tiled's objects to a level's start, guards, routes and other objects.

use std::collections::BTreeMap;

use super::pictures::class_of;
use super::properties::{self, unknown_on_object};
use super::shapes::Outline;
use super::{Findings, FlatLayer};
use crate::geom::{Area, Vec2, cell_of, centre_of};
use crate::level::classes::{Class, Shape};
use crate::level::diagnostic::suggestion;
use crate::level::limits::count_route_points;
use crate::level::property::{PropertyType, Value, Values};
use crate::level::*;

/// An object of a known class, whose references are not checked yet.
struct RawObject {
    class: Class,
    outline: Outline,
    /// `Some` for a line: whether it is closed.
    looped: Option<bool>,
    /// Degrees, where that is what gives its `facing`.
    rotation: Option<f32>,
    values: Values,
    location: SourceLocation,
}

/// Fills the level's lists, notes each object's tile in `locations`, and gives the id of the start.
pub fn read(
    map: &tiled::Map,
    layers: &[FlatLayer],
    locations: &mut BTreeMap<ObjectId, SourceLocation>,
    level: &mut Level,
    findings: &mut Findings,
) -> Result<Option<ObjectId>, Diagnostic> {
    let mut objects = BTreeMap::new();
    let mut route_points = 0;
    for flat in layers {
        for object in flat.layer.as_object_layer().iter().flat_map(|layer| layer.objects()) {
            let id = ObjectId(object.id());
            let Some(location) = locations.get_mut(&id) else { continue };
            let outline = Outline::of(&object, flat.offset, map.tile_width.into());
            location.tile = Some(cell_of(outline.centre));
            if let Some(mut raw) = classify(&object, outline, location, findings)? {
                if raw.class.shape() == Shape::Line {
                    count_route_points(&mut route_points, raw.outline.points.len(), location)?;
                }
                keep_near_map(&mut raw, level, findings);
                objects.insert(id, raw);
            }
        }
    }

    let classes: BTreeMap<_, _> = objects.iter().map(|(&id, raw)| (id, raw.class)).collect();
    let centres: BTreeMap<_, _> = objects.iter().map(|(&id, raw)| (id, raw.outline.centre)).collect();
    let ids_of = |name| classes.iter().filter(move |(_, class)| class.name() == name).map(|(&id, _)| id);
    let (start, routes) = (ids_of("start").next(), Vec::from_iter(ids_of("route")));
    for (id, RawObject { class, outline, looped, rotation, mut values, location }) in objects {
        let mut mistake = |message: &str| findings.mistakes.push(location.diagnostic(message));
        check_values(class, &mut values, &classes, &mut mistake);
        let pos = outline.centre;
        match class.name() {
            "start" if start == Some(id) => level.start = pos,
            "start" => mistake("the level has a `start` already; keep only one"),
            "guard" => level.guards.push(guard(id, pos, rotation, &values, &routes)),
            "route" => {
                if looped.is_none() {
                    mistake("the route is not a line; draw it as a polygon or a polyline");
                }
                let points = if looped.is_some() { outline.points } else { vec![pos] };
                let wait = values.number("wait").unwrap_or_default();
                level.routes.push(Route { id, points, looped: looped == Some(true), wait });
            }
            _ => {
                if let Some(((_, facing), rotation)) =
                    values.0.iter_mut().find(|(name, _)| *name == "facing").zip(rotation)
                {
                    *facing = Value::Number(rotation.into());
                }
                let area = (class.shape() == Shape::Area).then(|| outline.area());
                let pos = if class.shape() == Shape::Tile { centre_of(cell_of(pos)) } else { pos };
                // What hangs from a belt starts where its carrier does.
                let carrier = values.reference("carrier").map(|carrier| centres[&carrier]);
                level.add(ObjectDef {
                    id,
                    class,
                    pos: carrier.or(area.map(Area::centre)).unwrap_or(pos),
                    area,
                    values,
                });
            }
        }
    }
    Ok(start)
}

fn normalised(degrees: f32) -> f32 {
    (degrees.rem_euclid(360.0) + 0.0) % 360.0
}

fn guard(id: ObjectId, pos: Vec2, rotation: Option<f32>, values: &Values, routes: &[ObjectId]) -> Guard {
    let route = |name| values.reference(name).and_then(|route| routes.binary_search(&route).ok());
    let looks = match values.get("looks") {
        Some(Value::Angles(angles)) => Some(Vec::from_iter(angles.iter().copied().map(normalised))),
        _ => None,
    };
    let facing = values.number("facing").map(normalised).or(looks.as_ref().map(|looks| looks[0]));
    Guard {
        id,
        pos,
        role: values.text("role").and_then(|role| role.parse().ok()).expect("the choices are roles"),
        facing: facing.unwrap_or_default(),
        rotation: rotation.filter(|&rotation| facing.is_none() && rotation != 0.0),
        route: route("route"),
        route_after: route("route_after"),
        wander: values.flag("wander"),
        speed: values.number("speed"),
        looks: looks.zip(values.number("look_seconds")),
    }
}

fn classify(
    object: &tiled::Object,
    outline: Outline,
    location: &SourceLocation,
    findings: &mut Findings,
) -> Result<Option<RawObject>, Diagnostic> {
    let (tile, name) = (object.get_tile().map(|placed| placed.get_tile()), &class_of(object));
    let Some(class) = Class::named(name) else {
        if let Ok(tile) = name.parse::<Tile>() {
            let message = format!("`{tile}` is a class of tile, not of object; paint it on a tile layer");
            findings.mistakes.push(location.diagnostic(message));
        } else if !name.is_empty() {
            let advice = match name.parse::<Role>() {
                Ok(role) => format!("did you mean `guard`, with `role` set to {role}?"),
                Err(_) => suggestion(name, &Class::names()),
            };
            findings.mistakes.push(location.diagnostic(format!("unknown class {}; {advice}", quoted(name))));
        }
        return Ok(None);
    };
    let tile = tile
        .map(|tile| {
            tile.ok_or_else(|| {
                location.diagnostic("its tile is beyond its tileset; give the object another tile")
            })
        })
        .transpose()?;
    unknown_on_object(&object.properties, class, location, findings);
    let mut sources = vec![&object.properties];
    sources.extend(tile.as_ref().map(|tile| &tile.properties));
    let values = properties::read(class.properties(), &sources, |_| location, findings);
    let has_facing = sources.iter().any(|source| matches!(source.get("facing"), Some(tiled::PropertyValue::StringValue(text)) if !text.is_empty()));
    let is_turned = object.rotation != 0.0 && values.get("facing").is_some();
    let default = class
        .properties()
        .iter()
        .find(|property| property.name == "facing")
        .and_then(|property| property.default.parse().ok());
    let shown = normalised(default.unwrap_or(0.0) + object.rotation);
    if is_turned && has_facing && values.number("facing").map(normalised) != Some(shown) {
        findings.warnings.push(location.diagnostic(format!("the {class} is turned to {shown} in Tiled, but its `facing` counts instead; remove one of the two")));
    }
    // An icon points somewhere even when it is not turned.
    let rotation = (!has_facing && (is_turned || tile.is_some() && default.is_none())).then_some(shown);
    let looped = match object.shape {
        tiled::ObjectShape::Polygon { .. } => Some(true),
        tiled::ObjectShape::Polyline { .. } => Some(false),
        _ => None,
    };
    Ok(Some(RawObject { class, outline, looped, rotation, values, location: location.clone() }))
}

/// Clamps whatever strays to the ring of cells around the map, so that no rule meets a huge number.
fn keep_near_map(raw: &mut RawObject, level: &Level, findings: &mut Findings) {
    let (first, size) = (level.tiles.origin(), level.tiles.size());
    let near = Area { min: centre_of(first - 1), max: centre_of(first + size) };
    let Outline { points, centre } = &mut raw.outline;
    let outside = |point: &Vec2| level.tiles.get(cell_of(*point)).is_none();
    let stray = match raw.class.shape() {
        Shape::Line => points.iter().copied().find(outside),
        // An area may hang over the edge; `check` sees to it that an exit can be reached.
        Shape::Area => None,
        Shape::Point | Shape::Tile => Some(*centre).filter(outside),
    };
    if let Some(point) = stray {
        let message = format!("the {} lies outside the map's tiles; move it onto them", raw.class);
        findings.mistakes.push(raw.location.tile(cell_of(point)).diagnostic(message));
    }
    for point in points.iter_mut().chain([centre]) {
        *point = point.clamp(near.min, near.max);
    }
}

/// Reports required values that are missing, and unsets references to the wrong object or to none.
fn check_values(
    class: Class,
    values: &mut Values,
    classes: &BTreeMap<ObjectId, Class>,
    mistake: &mut impl FnMut(&str),
) {
    for (property, (name, value)) in class.properties().iter().zip(&mut values.0) {
        match (&*value, &property.kind) {
            (Value::Unset, _) => property.missing.iter().for_each(|message| mistake(message)),
            (Value::Reference(target), PropertyType::Reference { to, wanted }) => {
                let found = classes.get(target);
                if !found.is_some_and(|class| class.name() == to || class.row().components.contains_key(to)) {
                    let found =
                        found.map_or("which is not in the level".into(), |class| format!("a `{class}`"));
                    mistake(&format!("`{name}` refers to object {target}, {found}; pick {wanted}"));
                    *value = Value::Unset;
                }
            }
            _ => {}
        }
    }
}
