//! An XML writer that escapes all values and text.

use std::fmt::{Display, Write};

/// A document being written, indented as Tiled indents.
#[derive(Default)]
pub struct Markup {
    text: String,
    open: Vec<&'static str>,
    in_tag: bool,
}

impl Markup {
    pub fn with_declaration() -> Self {
        Self { text: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".to_owned(), ..Self::default() }
    }

    pub fn open(&mut self, name: &'static str) -> &mut Self {
        self.end_tag();
        let _ = write!(self.text, "{:1$}<{name}", "", self.open.len());
        self.open.push(name);
        self.in_tag = true;
        self
    }

    /// Gives the element just opened an attribute.
    pub fn set(&mut self, name: &str, value: impl Display) -> &mut Self {
        let _ = write!(self.text, " {name}=\"{}\"", escaped(&value.to_string()));
        self
    }

    pub fn maybe(&mut self, name: &str, value: Option<impl Display>) -> &mut Self {
        match value {
            Some(value) => self.set(name, value),
            None => self,
        }
    }

    /// Writes a line of text inside the open element.
    pub fn line(&mut self, text: &str) -> &mut Self {
        self.end_tag();
        let _ = writeln!(self.text, "{}", escaped(text));
        self
    }

    /// Writes text inside the open element, on the line of its tag.
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.text.extend(std::mem::take(&mut self.in_tag).then_some('>'));
        self.text.push_str(&escaped(text));
        self
    }

    pub fn close(&mut self) -> &mut Self {
        let name = self.open.pop().expect("an element is open");
        if std::mem::take(&mut self.in_tag) {
            self.text.push_str("/>\n");
        } else {
            let _ = writeln!(self.text, "{:1$}</{name}>", "", self.open.len());
        }
        self
    }

    pub fn bytes_written(&self) -> usize {
        self.text.len()
    }

    /// Closes whatever is still open.
    pub fn finish(mut self) -> String {
        while !self.open.is_empty() {
            self.close();
        }
        self.text
    }

    fn end_tag(&mut self) {
        if std::mem::take(&mut self.in_tag) {
            self.text.push_str(">\n");
        }
    }
}

fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => out.push_str("&amp;"),
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '"' => out.push_str("&quot;"),
            '\n' => out.push_str("&#10;"),
            // XML has no way to write most of these.
            '\0'..' ' | '\u{FFFE}' | '\u{FFFF}' => out.push(' '),
            character => out.push(character),
        }
    }
    out
}
