//! Tiled's JSON formats, rewritten as its XML so that one validator reads both. `tiled` reads no JSON.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::level::markup::Markup;
use crate::level::{Diagnostic, SourceLocation, limits, quoted};

/// The attribute that holds an element's line in the JSON.
pub const LINE: &str = "json-line";
/// Each list, with the element that wraps it if any, and that of its items.
const LISTS: [(&str, Option<&str>, &str); 5] = [
    ("properties", Some("properties"), "property"),
    ("tilesets", None, "tileset"),
    ("tiles", None, "tile"),
    ("objects", None, "object"),
    ("animation", Some("animation"), "frame"),
];
/// The objects within objects that become elements of the same name.
const PARTS: [&str; 4] = ["object", "tileset", "tileoffset", "text"];
const IMAGE: [(&str, &str); 4] =
    [("image", "source"), ("imagewidth", "width"), ("imageheight", "height"), ("transparentcolor", "trans")];

/// Values stay text until they are needed, so that a layer's cells are never held as a tree.
type Fields<'a> = BTreeMap<String, &'a RawValue>;

struct Rewriter<'a> {
    text: &'a str,
    file: &'a SourceLocation,
    line_ends: Vec<usize>,
    out: Markup,
}

/// `root` is the element that the file must amount to.
pub fn to_xml(text: &str, root: &'static str, file: &SourceLocation) -> Result<String, Diagnostic> {
    if text.len() > limits::JSON_BYTES || text.matches('{').count() > limits::JSON_OBJECTS {
        return Err(file.diagnostic(format!(
            "a JSON file may hold {} MB and {} objects at most; save it from Tiled as XML",
            limits::JSON_BYTES >> 20,
            limits::JSON_OBJECTS
        )));
    }
    let damaged = |error: serde_json::Error| {
        file.line(error.line())
            .diagnostic(format!("the JSON is damaged ({error}); mend it, or restore an earlier copy"))
    };
    let whole: &RawValue = serde_json::from_str(text).map_err(damaged)?;
    let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut rewriter = Rewriter { text, file, line_ends, out: Markup::default() };
    let fields: Fields = rewriter.parse(whole, "the file")?;
    let has_its_parts = fields.contains_key(match root {
        "map" => "layers",
        "tileset" => "tilewidth",
        _ => "object",
    });
    if !fields.get("type").copied().and_then(scalar).map_or(has_its_parts, |kind| kind == root) {
        return Err(
            file.diagnostic(format!("this is JSON, but not a Tiled {root}; save a {root} from Tiled"))
        );
    }
    rewriter.element(root, whole, 0)?;
    Ok(rewriter.out.finish())
}

/// A string, a number or a flag, as XML would have it.
fn scalar(value: &RawValue) -> Option<String> {
    match value.get() {
        "true" => Some("1".into()),
        "false" => Some("0".into()),
        "null" => None,
        text if text.starts_with('"') => serde_json::from_str(text).ok(),
        text => (!text.starts_with(['[', '{'])).then(|| text.to_owned()),
    }
}

impl<'a> Rewriter<'a> {
    fn line_of(&self, value: &RawValue) -> usize {
        let offset = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    fn parse<T: serde::Deserialize<'a>>(&self, value: &'a RawValue, name: &str) -> Result<T, Diagnostic> {
        serde_json::from_str(value.get()).map_err(|_| self.file.line(self.line_of(value)).diagnostic(format!("{} is not as Tiled has written it since version 1.2; open the file in Tiled, and save it again", quoted(name))))
    }

    fn items(&self, fields: &Fields<'a>, name: &str) -> Result<Vec<&'a RawValue>, Diagnostic> {
        fields.get(name).map_or(Ok(Vec::new()), |list| self.parse(list, name))
    }

    fn open(&mut self, name: &'static str, value: &RawValue) {
        let line = self.line_of(value);
        self.out.open(name).set(LINE, line);
    }

    fn element(&mut self, name: &'static str, value: &'a RawValue, depth: usize) -> Result<(), Diagnostic> {
        // One past the limit, which the validator then names.
        if depth > limits::GROUP_DEPTH + 5 {
            return Ok(());
        }
        let fields: Fields = self.parse(value, name)?;
        let text = |key: &str| fields.get(key).copied().and_then(scalar);
        let name = match (name, text("type").as_deref()) {
            ("layer", Some("objectgroup")) => "objectgroup",
            ("layer", Some("imagelayer")) => "imagelayer",
            ("layer", Some("group")) => "group",
            _ => name,
        };
        self.open(name, value);
        let is_attribute = |key: &&String| {
            key.bytes().all(|byte| byte.is_ascii_lowercase())
                && !["", "data", "xmlns"].contains(&key.as_str())
        };
        for key in fields.keys().filter(is_attribute).take(limits::ELEMENT_ATTRIBUTES - 1) {
            self.out.maybe(key, text(key));
        }
        if text("image").is_some() {
            self.open("image", fields["image"]);
            IMAGE.into_iter().for_each(|(key, attribute)| _ = self.out.maybe(attribute, text(key)));
            self.out.close();
        }
        self.shape(&fields)?;
        for (key, wrapper, item) in LISTS.into_iter().filter(|(key, ..)| fields.contains_key(*key)) {
            wrapper.into_iter().for_each(|wrapper| self.open(wrapper, fields[key]));
            self.items(&fields, key)?
                .into_iter()
                .try_for_each(|value| self.element(item, value, depth + 1))?;
            wrapper.into_iter().for_each(|_| _ = self.out.close());
        }
        for part in PARTS {
            if let Some(value) = fields.get(part).filter(|value| value.get().starts_with('{')) {
                self.element(part, value, depth + 1)?;
            }
        }
        self.items(&fields, "layers")?
            .into_iter()
            .try_for_each(|layer| self.element("layer", layer, depth + 1))?;
        match name {
            "layer" => self.layer_data(&fields, value, depth)?,
            "chunk" => self.cells(&fields),
            _ => {}
        }
        self.out.close();
        Ok(())
    }

    fn shape(&mut self, fields: &Fields<'a>) -> Result<(), Diagnostic> {
        #[derive(serde::Deserialize)]
        struct Point {
            x: f64,
            y: f64,
        }
        for name in ["polygon", "polyline"] {
            let Some(&value) = fields.get(name) else { continue };
            let points =
                self.parse::<Vec<Point>>(value, name)?.into_iter().map(|Point { x, y }| format!("{x},{y}"));
            self.open(name, value);
            self.out
                .set("points", points.take(limits::ROUTE_POINTS + 1).collect::<Vec<_>>().join(" "))
                .close();
        }
        if fields.get("point").is_some_and(|flag| flag.get() == "true") {
            self.out.open("point").close();
        }
        Ok(())
    }

    fn layer_data(&mut self, fields: &Fields<'a>, layer: &RawValue, depth: usize) -> Result<(), Diagnostic> {
        let text = |key: &str| fields.get(key).copied().and_then(scalar);
        self.open("data", fields.get("data").copied().unwrap_or(layer));
        self.out
            .set("encoding", text("encoding").unwrap_or("csv".into()))
            .maybe("compression", text("compression"));
        self.cells(fields);
        self.items(fields, "chunks")?
            .into_iter()
            .try_for_each(|chunk| self.element("chunk", chunk, depth + 1))?;
        self.out.close();
        Ok(())
    }

    /// A list of numbers is CSV already.
    fn cells(&mut self, fields: &Fields) {
        if let Some(data) = fields.get("data") {
            self.out.text(
                &scalar(data)
                    .unwrap_or_else(|| data.get().trim_matches(['[', ']']).replace(['\r', '\n'], " ")),
            );
        }
    }
}
