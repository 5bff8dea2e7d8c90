//! Parsing a file within the limits, and reading its attributes with errors that give the line.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use roxmltree::{Document, Node, ParsingOptions};

use super::json::LINE;
use crate::level::files::beside;
use crate::level::{Diagnostic, ObjectId, SourceLocation, limits, quoted};

/// Lines are counted ahead for each block of this many bytes, so that finding one is quick.
const BLOCK_BYTES: usize = 1024;
/// No position or size in pixels is further from zero.
const MAX_PIXELS: f64 = 1e8;

pub struct XmlFile<'a> {
    pub path: &'a Path,
    pub file: SourceLocation,
    document: Document<'a>,
    line_of_block: Vec<usize>,
    /// It was made from JSON, and each element says what line of that it came from.
    from_json: bool,
}

impl<'a> XmlFile<'a> {
    /// Parses a file whose outermost element must be `root`, and takes its nodes from `nodes_left`.
    pub fn parse(
        path: &'a Path,
        source: &'a str,
        root: &str,
        from_json: bool,
        nodes_left: &mut usize,
    ) -> Result<Self, Diagnostic> {
        let file = SourceLocation::file(path.display());
        let text = source.trim_start();
        let first_line = 1 + count(&source.as_bytes()[..source.len() - text.len()], b'\n');
        let at = |offset: usize| file.line(first_line + count(&text.as_bytes()[..offset], b'\n'));
        let extension = match root {
            "map" => ".tmx",
            "tileset" => ".tsx",
            _ => ".tx",
        };
        let wrong_kind = |what: &str| {
            file.diagnostic(format!(
                "{what}, not a Tiled {root}; save a {root} from Tiled as XML ({extension})"
            ))
        };
        match text.chars().next() {
            None => return Err(wrong_kind("the file is empty")),
            Some('<') => {}
            Some(_) => return Err(wrong_kind("this is some other kind of file")),
        }
        // Fix: `tiled` accepts the markers of a merge conflict.
        if let Some(offset) = ["\n<<<<<<<", "\n>>>>>>>"].iter().find_map(|marker| text.find(marker)) {
            return Err(at(offset + 1).diagnostic("a merge conflict is marked here; resolve it"));
        }
        if let Some(offset) = costly_markup(text) {
            return Err(at(offset).diagnostic("Tiled writes no such XML; save the file again from Tiled"));
        }
        let too_many = || {
            file.diagnostic(format!(
                "the level has more than the limit of {} XML nodes or attributes; \
                 set Tile Layer Format to CSV or Base64 in the map's properties",
                limits::XML_NODES
            ))
        };
        let attributes = count(text.as_bytes(), b'=');
        if attributes.max(count(text.as_bytes(), b'<')) > *nodes_left {
            return Err(too_many());
        }
        let options =
            ParsingOptions { allow_dtd: true, nodes_limit: *nodes_left as u32, ..Default::default() };
        let document = Document::parse_with_options(text, options).map_err(|error| match error {
            roxmltree::Error::NodesLimitReached => too_many(),
            roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => {
                at(text.len()).diagnostic("the file is cut off; save it again, or restore an earlier copy")
            }
            error => file.line(first_line - 1 + error.pos().row as usize).diagnostic(format!(
                "the XML is damaged ({error:.200}); mend it, or restore an earlier copy"
            )),
        })?;
        *nodes_left = nodes_left.saturating_sub(attributes.max(document.descendants().len()));
        let found = document.root_element().tag_name().name();
        if found != root {
            return Err(wrong_kind(&format!("this is a {} file", quoted(found))));
        }
        let mut line_of_block = vec![first_line];
        for (index, block) in text.as_bytes().chunks(BLOCK_BYTES).enumerate() {
            line_of_block.push(line_of_block[index] + count(block, b'\n'));
        }
        let xml = Self { path, file, document, line_of_block, from_json };
        for node in xml.document.descendants() {
            if let Some(long) =
                node.attributes().find(|attribute| attribute.value().len() > limits::VALUE_BYTES)
            {
                return Err(Element { xml: &xml, node }.too_long(long.name()));
            }
        }
        Ok(xml)
    }

    pub fn root(&self) -> Element<'_> {
        Element { xml: self, node: self.document.root_element() }
    }

    pub fn location_at(&self, offset: usize) -> SourceLocation {
        let in_block = &self.document.input_text().as_bytes()[offset - offset % BLOCK_BYTES..offset];
        self.file.line(self.line_of_block[offset / BLOCK_BYTES] + count(in_block, b'\n'))
    }
}

fn count(bytes: &[u8], needle: u8) -> usize {
    bytes.iter().filter(|&&byte| byte == needle).count()
}

/// Finds entities, namespaces and long lists of attributes, which can cost a parser far more than their size.
fn costly_markup(text: &str) -> Option<usize> {
    let too_many_attributes = || {
        let (mut from, mut attributes) = (0, 0);
        text.match_indices('=').map(|(offset, _)| offset).find(|&offset| {
            if text[from..offset].contains('<') {
                attributes = 0;
            }
            from = offset;
            attributes += usize::from(text[offset + 1..].trim_start().starts_with(['"', '\'']));
            attributes > limits::ELEMENT_ATTRIBUTES
        })
    };
    let namespaces = || text.match_indices("xmlns").nth(limits::ELEMENT_ATTRIBUTES).map(|(offset, _)| offset);
    text.find("<!ENTITY").or_else(namespaces).or_else(too_many_attributes)
}

#[derive(Clone, Copy)]
pub struct Element<'a> {
    pub xml: &'a XmlFile<'a>,
    pub node: Node<'a, 'a>,
}

impl<'a> Element<'a> {
    pub fn name(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn location(self) -> SourceLocation {
        let object =
            (self.name() == "object").then(|| self.attribute("id")?.parse().ok().map(ObjectId)).flatten();
        let in_json =
            self.node.attribute(LINE).filter(|_| self.xml.from_json).and_then(|line| line.parse().ok());
        SourceLocation {
            object,
            ..in_json.map_or_else(
                || self.xml.location_at(self.node.range().start),
                |line| self.xml.file.line(line),
            )
        }
    }

    pub fn diagnostic(self, message: impl std::fmt::Display) -> Diagnostic {
        self.location().diagnostic(message)
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    pub fn children_named(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.name() == name)
    }

    pub fn child(self, name: &'static str) -> Option<Self> {
        self.children_named(name).next()
    }

    /// The text between its tags.
    pub fn text(self) -> String {
        self.node.children().filter(Node::is_text).filter_map(|node| node.text()).collect()
    }

    /// Refuses text between elements, which is what a half-resolved merge leaves.
    pub fn reject_stray_text(self) -> Result<(), Diagnostic> {
        for node in self.node.children().filter(Node::is_text) {
            let stray = node.text().unwrap_or_default().trim();
            if !stray.is_empty() {
                let raw = &node.document().input_text()[node.range()];
                let location = self.xml.location_at(node.range().end - raw.trim_start().len());
                return Err(location.diagnostic(format!("stray text {}; delete it", quoted(stray))));
            }
        }
        Ok(())
    }

    /// An attribute, trimmed. An empty one counts as absent.
    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.node.attribute(name).map(str::trim).filter(|text| !text.is_empty())
    }

    /// Fix: `tiled` lets a template's class override an instance's `class`, so it is written as `type`.
    pub fn class(self) -> Option<&'a str> {
        self.attribute("type").or(self.attribute("class"))
    }

    pub fn flag(self, name: &str) -> Option<bool> {
        self.attribute(name).map(|text| text != "0" && !text.eq_ignore_ascii_case("false"))
    }

    pub fn invalid(self, name: &str, expected: impl std::fmt::Display) -> Diagnostic {
        let found = self.attribute(name).map_or("missing".to_owned(), quoted);
        self.diagnostic(format!("`{name}` of <{}> is {found}; it must be {expected}", self.name()))
    }

    pub fn too_long(self, name: &str) -> Diagnostic {
        let limit = limits::VALUE_BYTES >> 20;
        self.diagnostic(format!("{} is longer than the limit of {limit} MB; shorten it", quoted(name)))
    }

    pub fn integer(self, name: &str, range: RangeInclusive<i64>) -> Result<Option<i64>, Diagnostic> {
        self.attribute(name).map(|_| self.required_integer(name, range)).transpose()
    }

    pub fn required_integer(self, name: &str, range: RangeInclusive<i64>) -> Result<i64, Diagnostic> {
        let value =
            self.attribute(name).and_then(|text| text.parse().ok()).filter(|value| range.contains(value));
        value.ok_or_else(|| {
            self.invalid(name, format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    /// Fix: `tiled` accepts NaN and infinity.
    pub fn number(self, name: &str) -> Result<Option<f64>, Diagnostic> {
        let invalid = || self.invalid(name, format!("a number no further from 0 than {MAX_PIXELS}"));
        self.attribute(name).map(|text| number(text).ok_or_else(invalid)).transpose()
    }

    pub fn colour(self, name: &str) -> Result<Option<&'a str>, Diagnostic> {
        match self.attribute(name) {
            Some(text) if text.parse::<tiled::Color>().is_err() => {
                Err(self.invalid(name, "a colour like #ff8800"))
            }
            text => Ok(text),
        }
    }

    /// The file that an attribute names. Fix: `tiled` takes a backslash for part of a name.
    pub fn path(self, name: &str) -> Result<Option<PathBuf>, Diagnostic> {
        const MAX_PATH_BYTES: usize = 4096;
        match self.attribute(name) {
            // On Windows such a path would call another computer.
            Some(text)
                if text.len() > MAX_PATH_BYTES
                    || matches!(text.as_bytes(), [b'/' | b'\\', b'/' | b'\\', ..]) =>
            {
                Err(self.invalid(name, "the path of a file on this computer"))
            }
            text => Ok(text.map(|text| beside(self.xml.path, text))),
        }
    }
}

/// Rounds to the six digits that Tiled saves, so that saving a map again moves nothing in it.
pub fn number(text: &str) -> Option<f64> {
    let value = text.parse::<f64>().ok().filter(|value| value.abs() <= MAX_PIXELS)?;
    let mut scale = 1e-3;
    for finer in [1e-2, 1e-1, 1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9] {
        if value.abs() * finer < 1e6 {
            scale = finer;
        }
    }
    Some((value * scale).round() / scale)
}
