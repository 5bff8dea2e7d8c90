//! The bytes from which a level's fingerprint is made.
//!
//! Stored replays hold fingerprints, so a level must give the same bytes in every release. What format 1 had keeps
//! that format's layout, class by class. Anything newer is appended only where a level uses it.

use serde::Serialize;

use super::property::{PropertyType, Value};
use super::{Guard, Level, ObjectDef, ObjectId, Route};
use crate::geom::cell_of;

/// The classes of format 1, with their properties. Words and pictures, which change no rule, are in no fingerprint.
const FORMAT_1: [(&str, &[&str]); 10] = [
    ("exit", &["way"]),
    ("loot", &["value", "prize", "heavy", "small", "look"]),
    ("door", &["open", "key"]),
    ("key", &["key"]),
    ("light", &["kind", "radius", "on"]),
    ("switch", &["target"]),
    ("wardrobe", &[]),
    ("plant", &[]),
    ("clock", &["every"]),
    ("hint", &["text"]),
];

#[derive(Serialize)]
enum SwitchTarget {
    /// With its index among the level's lights.
    Light(usize),
    Door(usize),
    Other(ObjectId),
}

impl Level {
    pub fn fingerprint_bytes(&self) -> Vec<u8> {
        let (lights, doors) = (self.each("light", |it| it.id), self.each("door", |it| it.id));
        let target = |id: ObjectId| match (lights.binary_search(&id), doors.binary_search(&id)) {
            (Ok(light), _) => SwitchTarget::Light(light),
            (_, Ok(door)) => SwitchTarget::Door(door),
            _ => SwitchTarget::Other(id),
        };
        let kind = |it: &ObjectDef| {
            ["candle", "lamp", "moon"].iter().position(|&kind| it.values.text("kind") == Some(kind))
        };
        let guard =
            |&Guard { id, pos, role, facing, route, wander, .. }| (id, pos, role, facing, route, wander);
        let route = |Route { id, points, looped, wait }: &Route| (*id, points.clone(), *looped, *wait);

        let mut bytes = to_bytes(&(
            (self.par, &self.tiles, self.start),
            self.each("exit", |it| (it.id, it.area.expect("an exit is an area"))),
            self.each("loot", |it| {
                let flags = ["prize", "heavy", "small"].map(|name| it.values.flag(name));
                (it.id, it.pos, it.values.number("value").unwrap_or_default() as u32, flags)
            }),
            Vec::from_iter(self.guards.iter().map(guard)),
            Vec::from_iter(self.routes.iter().map(route)),
            self.each("door", |it| (it.id, cell_of(it.pos), it.values.flag("open"), it.values.text("key"))),
            self.each("key", |it| (it.id, it.pos, it.values.text("key").unwrap_or_default())),
            self.each("light", |it| {
                (
                    it.id,
                    it.pos,
                    kind(it).unwrap_or(usize::MAX),
                    it.values.number("radius"),
                    it.values.flag("on"),
                )
            }),
            self.each("switch", |it| (it.id, it.pos, it.values.reference("target").map(target))),
            self.each("wardrobe", |it| (it.id, it.pos)),
            self.each("plant", |it| (it.id, it.pos)),
            self.each("clock", |it| (it.id, it.pos, it.values.number("every"))),
        ));
        bytes.extend(self.objects.iter().filter_map(newer_parts).flatten());
        for Guard { id, speed, looks, route_after, .. } in &self.guards {
            if speed.is_some() || looks.is_some() || route_after.is_some() {
                bytes.extend(to_bytes(&(id, speed, looks, route_after)));
            }
        }
        bytes
    }

    fn each<'a, T>(&'a self, class: &str, fields: impl Fn(&'a ObjectDef) -> T) -> Vec<T> {
        self.objects.iter().filter(|object| object.class.name() == class).map(fields).collect()
    }
}

/// An object of a newer class, or the newer properties that one of format 1 sets.
fn newer_parts(object: &ObjectDef) -> Option<Vec<u8>> {
    let known = FORMAT_1.iter().find(|(class, _)| *class == object.class.name()).map(|&(_, known)| known);
    let values = object.class.properties().iter().zip(&object.values.0);
    let newer: Vec<&(&str, Value)> = values
        .filter(|(property, (name, _))| {
            !matches!(property.kind, PropertyType::Text) && known.is_none_or(|known| !known.contains(name))
        })
        .filter_map(|(property, entry)| (entry.1 != property.default_value()).then_some(entry))
        .collect();
    (known.is_none() || !newer.is_empty())
        .then(|| to_bytes(&(object.id, object.class.name(), object.pos, object.area, newer)))
}

fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("plain data always serialises")
}
