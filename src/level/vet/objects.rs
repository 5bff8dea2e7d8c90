//! Vetting objects, their templates and their properties.

use std::collections::HashMap;

use super::tilesets::first_gid;
use super::xml::{Element, number};
use super::{GID_BITS, Vet};
use crate::level::markup::Markup;
use crate::level::{Diagnostic, ObjectId, limits, quoted};

const LAST_ID: i64 = ObjectId::MAX as i64;

/// The id that Tiled would give to the first object that has none.
pub fn first_free_id(map: Element) -> i64 {
    let id =
        |text: Option<&str>| text.and_then(|text| text.trim().parse::<ObjectId>().ok()).map_or(0, i64::from);
    let objects = map.node.descendants().filter(|node| node.has_tag_name("object"));
    let highest = objects.map(|object| id(object.attribute("id"))).max().unwrap_or(0);
    id(map.text("nextobjectid")).max(highest + 1)
}

/// Each `<property>` of an element, with its name as the game reads it.
pub fn properties_of(owner: Element) -> impl Iterator<Item = (String, Element)> {
    let properties = owner.all("properties").flat_map(|properties| properties.all("property"));
    properties.map(|property| (property.text("name").unwrap_or_default().to_lowercase(), property))
}

pub fn value_of(property: Element) -> String {
    property.text("value").map_or_else(|| property.content().trim().to_owned(), str::to_owned)
}

impl Vet<'_> {
    pub(super) fn map_object(&mut self, object: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        if self.vetted.objects.len() == limits::OBJECTS {
            let limit = limits::OBJECTS;
            return Err(
                object.diagnostic(format!("the map has more than the limit of {limit} objects; remove some"))
            );
        }
        let id = object.whole("id", 0..=LAST_ID)?.filter(|&id| id != 0).unwrap_or_else(|| {
            self.next_id += 1;
            (self.next_id - 1).min(LAST_ID)
        }) as ObjectId;
        let mut location = object.location();
        location.object = Some(id);
        if let Some(first) = self.vetted.objects.insert(id, location) {
            let line = first.line.unwrap_or(1);
            return Err(
                object.diagnostic(format!("the object on line {line} has the same id; give one a new id"))
            );
        }
        out.open("object").set("id", id);
        if let Some(path) = object.path("template")? {
            let template = self.linked(object, path, "template", Self::template)?;
            // `tiled` gives each object its own copy.
            self.description_bytes += self.vetted.documents[template].len();
            out.set("template", template);
        }
        out.maybe("gid", gid(object, self.vetted.first_gids.first().copied())?);
        self.object(object, out)
    }

    fn template(&mut self, template: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        template.holds_only_elements()?;
        let object = template.child("object");
        let object =
            object.ok_or_else(|| template.diagnostic("the template has no object; save it again"))?;
        if object.text("template").is_some() {
            return Err(
                object.diagnostic("a template may not refer to a template; remove `template` from it")
            );
        }
        out.open("template");
        let tileset = template.child("tileset");
        let first = tileset.map(first_gid).transpose()?;
        if let Some(tileset) = tileset {
            // `tiled` takes it that a template's tileset starts at 1.
            self.tileset_in_use(tileset, 1, out)?;
        }
        out.open("object").maybe("gid", gid(object, first)?.zip(first).map(|(gid, first)| gid - first + 1));
        self.object(object, out)
    }

    /// What an object has both in a map and in a template.
    fn object(&mut self, object: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        object.holds_only_elements()?;
        out.maybe("type", object.class());
        for name in ["x", "y", "width", "height", "rotation"] {
            out.maybe(name, object.number(name)?);
        }
        for name in ["polygon", "polyline"] {
            if let Some(shape) = object.child(name) {
                out.open(name).set("points", points(shape)?).close();
            }
        }
        if object.child("point").is_some() {
            out.open("point").close();
        }
        self.properties(object, out)?;
        out.close();
        self.check_size(object, out)
    }

    pub(super) fn properties(&mut self, owner: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        owner.all("properties").try_for_each(Element::holds_only_elements)?;
        let mut seen = HashMap::new();
        for (name, property) in properties_of(owner) {
            let value = value_of(property);
            if value.len() > limits::VALUE_BYTES {
                return Err(property.too_long(&name));
            }
            if seen.is_empty() {
                out.open("properties");
            }
            out.open("property").set("name", &name).set("value", &value).close();
            self.check_size(property, out)?;
            if seen.get(&name).is_some_and(|first| *first != value) {
                return Err(property.diagnostic(format!("{} is given two values; remove one", quoted(&name))));
            }
            seen.insert(name, value);
        }
        if !seen.is_empty() {
            out.close();
        }
        Ok(())
    }
}

/// A tile object's global id, without the flags: a flip does not move its centre.
fn gid(object: Element, lowest: Option<u32>) -> Result<Option<u32>, Diagnostic> {
    match object.whole("gid", 0..=u32::MAX.into())?.map(|gid| gid as u32 & GID_BITS) {
        None | Some(0) => Ok(None),
        Some(gid) if lowest.is_some_and(|lowest| gid >= lowest) => Ok(Some(gid)),
        Some(gid) => {
            Err(object.diagnostic(format!("tile id {gid} is in no tileset; give the object another tile")))
        }
    }
}

fn points(shape: Element) -> Result<String, Diagnostic> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(format!("{},{}", number(x)?, number(y)?))
    };
    let pairs = shape.text("points").unwrap_or_default().split_whitespace().take(limits::ROUTE_POINTS + 1);
    match pairs.map(point).collect::<Option<Vec<_>>>() {
        Some(points) if (1..=limits::ROUTE_POINTS).contains(&points.len()) => Ok(points.join(" ")),
        _ => Err(shape.bad("points", format!("1 to {} pairs of numbers like 8,16", limits::ROUTE_POINTS))),
    }
}
