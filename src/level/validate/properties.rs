//! Validating custom properties.

use std::collections::HashMap;

use super::validator::Validator;
use super::xml::Element;
use crate::level::markup::Markup;
use crate::level::{Diagnostic, limits, quoted};

/// Each `<property>` of an element, with its name as the game reads it.
pub fn properties_of(owner: Element) -> impl Iterator<Item = (String, Element)> {
    let properties =
        owner.children_named("properties").flat_map(|properties| properties.children_named("property"));
    properties.map(|property| (property.attribute("name").unwrap_or_default().to_lowercase(), property))
}

pub fn value_of(property: Element) -> String {
    property.attribute("value").map_or_else(|| property.text().trim().to_owned(), str::to_owned)
}

impl Validator<'_> {
    /// Fix: each is written as a string, since `tiled` refuses the whole map for one unset colour or mistyped
    /// value. Names are lower-cased, so that an instance overrides its template in any case.
    pub(super) fn properties(&mut self, owner: Element, out: &mut Markup) -> Result<(), Diagnostic> {
        owner.children_named("properties").try_for_each(Element::reject_stray_text)?;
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
