//! Validating objects and their templates.

use super::cells::GID_MASK;
use super::tilesets::first_gid;
use super::validator::Validator;
use super::xml::{Element, number};
use crate::level::markup::Markup;
use crate::level::{Diagnostic, ObjectId, limits};

const MAX_ID: i64 = u32::MAX as i64;

/// The id that Tiled would give to the first object that has none.
pub fn first_free_id(map: Element) -> i64 {
    let id = |text: Option<&str>| text.and_then(|text| text.trim().parse::<u32>().ok()).map_or(0, i64::from);
    let objects = map.node.descendants().filter(|node| node.has_tag_name("object"));
    let highest = objects.map(|object| id(object.attribute("id"))).max().unwrap_or(0);
    id(map.attribute("nextobjectid")).max(highest + 1)
}

impl Validator<'_> {
    pub(super) fn map_object(&mut self, object: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        if self.validated.objects.len() == limits::OBJECTS {
            let limit = limits::OBJECTS;
            return Err(
                object.diagnostic(format!("the map has more than the limit of {limit} objects; remove some"))
            );
        }
        let id = object.integer("id", 0..=MAX_ID)?.filter(|&id| id != 0).unwrap_or_else(|| {
            self.next_id += 1;
            (self.next_id - 1).min(MAX_ID)
        });
        let id = ObjectId(id as u32);
        let mut location = object.location();
        location.object = Some(id);
        // Fix: `tiled` accepts an id twice.
        if let Some(first) = self.validated.objects.insert(id, location) {
            let line = first.line.unwrap_or(1);
            return Err(
                object.diagnostic(format!("the object on line {line} has the same id; give one a new id"))
            );
        }
        out.open("object").set("id", id);
        if let Some(path) = object.path("template")? {
            let template = self.linked_document(object, path, "template", Self::template)?;
            // Limit: `tiled` gives each object its own copy.
            self.description_bytes += self.validated.documents[template].len();
            out.set("template", template);
        }
        out.maybe("gid", gid(object, self.validated.first_gids.first().copied())?);
        self.object(object, out)
    }

    fn template(&mut self, template: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        template.reject_stray_text()?;
        let object = template.child("object");
        let object =
            object.ok_or_else(|| template.diagnostic("the template has no object; save it again"))?;
        // Fix: a template that refers to itself overflows the stack in `tiled`.
        if object.attribute("template").is_some() {
            return Err(
                object.diagnostic("a template may not refer to a template; remove `template` from it")
            );
        }
        out.open("template");
        let tileset = template.child("tileset");
        let first = tileset.map(first_gid).transpose()?;
        if let Some(tileset) = tileset {
            // Fix: `tiled` assumes that a template's tileset starts at 1.
            self.tileset_reference(tileset, 1, out)?;
        }
        out.open("object").maybe("gid", gid(object, first)?.zip(first).map(|(gid, first)| gid - first + 1));
        self.object(object, out)
    }

    /// What an object has both in a map and in a template.
    fn object(&mut self, object: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        object.reject_stray_text()?;
        out.maybe("type", object.class()).maybe("visible", object.flag("visible").map(u8::from));
        if object.child("text").is_some() && object.flag("visible") != Some(false) {
            self.validated.omissions.push(object.diagnostic("the game shows no text object; make it a `hint` or a `letter`, or move it to a layer whose name starts with `_`"));
        }
        for name in ["x", "y", "width", "height", "rotation", "opacity"] {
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
}

/// A tile object's global id, with its flips.
/// Fix: `tiled` takes the fourth flag for part of the id, and drops an id below every tileset's.
fn gid(object: Element, lowest: Option<u32>) -> Result<Option<u32>, Diagnostic> {
    const FLIPS: u32 = 0b111 << 29;
    let bits = object.integer("gid", 0..=u32::MAX.into())?.unwrap_or(0) as u32;
    match bits & GID_MASK {
        0 => Ok(None),
        gid if lowest.is_some_and(|lowest| gid >= lowest) => Ok(Some(gid | bits & FLIPS)),
        gid => {
            Err(object.diagnostic(format!("tile id {gid} is in no tileset; give the object another tile")))
        }
    }
}

/// Limit: bounds the points of a line, each of which must be a finite number.
fn points(shape: Element) -> Result<String, Diagnostic> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(format!("{},{}", number(x)?, number(y)?))
    };
    let pairs =
        shape.attribute("points").unwrap_or_default().split_whitespace().take(limits::ROUTE_POINTS + 1);
    match pairs.map(point).collect::<Option<Vec<_>>>() {
        Some(points) if (1..=limits::ROUTE_POINTS).contains(&points.len()) => Ok(points.join(" ")),
        _ => {
            Err(shape.invalid("points", format!("1 to {} pairs of numbers like 8,16", limits::ROUTE_POINTS)))
        }
    }
}
