//! From Tiled's objects to the things in a level.

use std::collections::BTreeMap;

use super::properties::{Values, unknown_on_object};
use super::shapes::Outline;
use super::{Findings, FlatLayer};
use crate::geom::{Area, Vec2, cell_of, centre_of};
use crate::level::classes::{Class, names};
use crate::level::diagnostic::suggestion;
use crate::level::limits::count_route_points;
use crate::level::*;

/// An object of a known class.
struct Thing {
    class: Class,
    outline: Outline,
    /// `Some` for a line: whether it is closed.
    looped: Option<bool>,
    values: Values,
    location: SourceLocation,
    /// Its index among the things of its class.
    index: usize,
}

/// Fills the level's lists, notes each object's tile in `places`, and gives the id of the start.
pub fn read(
    map: &tiled::Map,
    layers: &[FlatLayer],
    places: &mut BTreeMap<ObjectId, SourceLocation>,
    level: &mut Level,
    findings: &mut Findings,
) -> Result<Option<ObjectId>, Diagnostic> {
    let mut things = BTreeMap::new();
    let mut route_points = 0;
    for flat in layers {
        for object in flat.layer.as_object_layer().iter().flat_map(|layer| layer.objects()) {
            let Some(location) = places.get_mut(&object.id()) else { continue };
            let outline = Outline::of(&object, flat.offset, map.tile_width.into());
            location.tile = Some(cell_of(outline.centre));
            if let Some(mut thing) = thing(&object, outline, location, findings)? {
                if thing.class == Class::Route {
                    count_route_points(&mut route_points, thing.outline.points.len(), location)?;
                }
                keep_near_map(&mut thing, level, findings);
                things.insert(object.id(), thing);
            }
        }
    }
    let mut counts = BTreeMap::new();
    for thing in things.values_mut() {
        let count = counts.entry(thing.class as usize).or_default();
        thing.index = *count;
        *count += 1;
    }
    for &id in things.keys() {
        add(id, &things, level, &mut findings.mistakes);
    }
    Ok(things.iter().find(|(_, thing)| thing.class == Class::Start).map(|(&id, _)| id))
}

fn thing(
    object: &tiled::Object,
    outline: Outline,
    location: &SourceLocation,
    findings: &mut Findings,
) -> Result<Option<Thing>, Diagnostic> {
    let missing = || location.diagnostic("its tile is beyond its tileset; give the object another tile");
    let tile = object.get_tile().map(|placed| placed.get_tile().ok_or_else(missing)).transpose()?;
    let name = match (object.user_type.as_str(), &tile) {
        ("", Some(tile)) => &tile.user_type,
        (own, _) => own,
    };
    let Ok(class) = name.parse::<Class>() else {
        if let Ok(tile) = name.parse::<Tile>() {
            let message = format!("`{tile}` is a class of tile, not of object; paint it on a tile layer");
            findings.mistakes.push(location.diagnostic(message));
        } else if !name.is_empty() {
            let advice = match name.parse::<Role>() {
                Ok(role) => format!("did you mean `guard`, with `role` set to {role}?"),
                Err(_) => suggestion(name, &names::<Class>()),
            };
            findings.mistakes.push(location.diagnostic(format!("unknown class {}; {advice}", quoted(name))));
        }
        return Ok(None);
    };
    unknown_on_object(&object.properties, class, location, findings);
    let mut sources = vec![&object.properties];
    sources.extend(tile.as_ref().map(|tile| &tile.properties));
    let values = Values::read(class.properties(), &sources, |_| location, findings);
    let looped = match object.shape {
        tiled::ObjectShape::Polygon { .. } => Some(true),
        tiled::ObjectShape::Polyline { .. } => Some(false),
        _ => None,
    };
    Ok(Some(Thing { class, outline, looped, values, location: location.clone(), index: 0 }))
}

/// Draws whatever strays in to the ring of cells around the map, so that no rule meets a huge number.
fn keep_near_map(thing: &mut Thing, level: &Level, findings: &mut Findings) {
    let (first, size) = (level.tiles.origin(), level.tiles.size());
    let near = Area { min: centre_of(first - 1), max: centre_of(first + size) };
    let Outline { points, centre } = &mut thing.outline;
    let outside = |point: &Vec2| level.tiles.get(cell_of(*point)).is_none();
    let stray = match thing.class {
        Class::Route => points.iter().copied().find(outside),
        // These may hang over the edge; `check` sees to it that an exit can be reached.
        Class::Exit | Class::Hint => None,
        _ => Some(*centre).filter(outside),
    };
    if let Some(point) = stray {
        let message = format!("the {} lies outside the map's tiles; move it onto them", thing.class);
        findings.mistakes.push(thing.location.tile(cell_of(point)).diagnostic(message));
    }
    for point in points.iter_mut().chain([centre]) {
        *point = point.clamp(near.min, near.max);
    }
}

fn add(id: ObjectId, things: &BTreeMap<ObjectId, Thing>, level: &mut Level, mistakes: &mut Vec<Diagnostic>) {
    let Thing { class, outline, looped, values, location, index } = &things[&id];
    let pos = outline.centre;
    let mut mistake = |message: &str| mistakes.push(location.diagnostic(message));
    let mut referred = |name: &str, wanted: &[Class], what: &str| {
        let target = values.reference(name)?;
        let thing = things.get(&target);
        if !thing.is_some_and(|thing| wanted.contains(&thing.class)) {
            let found =
                thing.map_or("which is not in the level".into(), |thing| format!("a `{}`", thing.class));
            mistake(&format!("`{name}` refers to object {target}, {found}; pick {what}"));
            return None;
        }
        thing
    };
    let key_name = || values.text("key").map(|name| name.to_lowercase());
    match class {
        Class::Start if *index == 0 => level.start = pos,
        Class::Start => mistake("the level has a `start` already; keep only one"),
        Class::Exit => level.exits.push(Exit { id, area: outline.area() }),
        Class::Loot => level.loot.push(Loot {
            id,
            pos,
            value: values.number("value").unwrap_or_default() as u32,
            prize: values.flag("prize"),
            heavy: values.flag("heavy"),
            small: values.flag("small"),
            look: values.choice("look"),
        }),
        Class::Guard => level.guards.push(Guard {
            id,
            pos,
            role: values.choice("role"),
            facing: (values.number("facing").unwrap_or_default().rem_euclid(360.0) + 0.0) % 360.0,
            route: referred("route", &[Class::Route], "a route").map(|route| route.index),
            wander: values.flag("wander"),
        }),
        Class::Route => {
            if looped.is_none() {
                mistake("the route is not a line; draw it as a polygon or a polyline");
            }
            let points = if looped.is_some() { outline.points.clone() } else { vec![pos] };
            let wait = values.number("wait").unwrap_or_default();
            level.routes.push(Route { id, points, looped: *looped == Some(true), wait });
        }
        Class::Door => {
            level.doors.push(Door { id, cell: cell_of(pos), open: values.flag("open"), key: key_name() });
        }
        Class::Key => {
            if key_name().is_none() {
                mistake("the key has no name; set `key` to the name that its door asks for");
            }
            level.keys.push(Key { id, pos, name: key_name().unwrap_or_default() });
        }
        Class::Light => level.lights.push(Light {
            id,
            pos,
            kind: values.choice("kind"),
            radius: values.number("radius"),
            on: values.flag("on"),
        }),
        Class::Switch => {
            let target = referred("target", &[Class::Light, Class::Door], "a light or a door");
            let target = target.map(|thing| match thing.class {
                Class::Light => SwitchTarget::Light(thing.index),
                _ => SwitchTarget::Door(thing.index),
            });
            if values.reference("target").is_none() {
                mistake("the switch does nothing; set `target` to a light or a door");
            }
            level.switches.push(Switch { id, pos, target });
        }
        Class::Wardrobe => level.wardrobes.push(Spot { id, pos }),
        Class::Plant => level.plants.push(Spot { id, pos }),
        Class::Clock => level.clocks.push(Clock { id, pos, every: values.number("every") }),
        Class::Hint => match values.text("text") {
            Some(text) => level.hints.push(Hint { id, area: outline.area(), text }),
            None => mistake("the hint says nothing; set its `text`"),
        },
    }
}
