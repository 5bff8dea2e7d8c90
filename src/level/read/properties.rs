//! The values of an object's or a map's properties.

use std::str::FromStr;

use tiled::{Properties, PropertyValue};

use super::Findings;
use crate::level::classes::{Class, MAP_PROPERTIES, Property, Value};
use crate::level::diagnostic::suggestion;
use crate::level::{ObjectId, SourceLocation, quoted};
use crate::spelling::nearest_word;

/// Of one object's or map's unknown properties only this many are named, or a template could multiply them into millions.
const MAX_NAMED: usize = 8;

/// A value for every property of a class: the default, where none is given or it will not do.
pub struct Values(Vec<(&'static str, Value)>);

impl Values {
    /// Takes each value from the first of `sources` that has one.
    pub fn read<'a>(
        known: &[Property],
        sources: &[&Properties],
        location_of: impl Fn(&str) -> &'a SourceLocation,
        findings: &mut Findings,
    ) -> Self {
        let mut value = |property: &Property| {
            let text = match sources.iter().find_map(|source| source.get(property.name)) {
                Some(PropertyValue::StringValue(text)) if !text.is_empty() => text,
                _ => property.default,
            };
            property.parse(text).unwrap_or_else(|bad| {
                let list = if bad.refused { &mut findings.refusals } else { &mut findings.mistakes };
                list.push(location_of(property.name).diagnostic(bad.message));
                property.default_value()
            })
        };
        Self(known.iter().map(|property| (property.name, value(property))).collect())
    }

    fn get(&self, name: &str) -> &Value {
        &self.0.iter().find(|(known, _)| *known == name).expect("the property is in its class's table").1
    }

    pub fn flag(&self, name: &str) -> bool {
        *self.get(name) == Value::Flag(true)
    }

    pub fn number(&self, name: &str) -> Option<f32> {
        // Adding zero turns -0 into 0, which has other bits in a fingerprint.
        if let Value::Number(number) = *self.get(name) { Some(number as f32 + 0.0) } else { None }
    }

    pub fn text(&self, name: &str) -> Option<String> {
        if let Value::Text(text) = self.get(name) { Some(text.clone()) } else { None }
    }

    pub fn choice<T: FromStr>(&self, name: &str) -> T {
        self.text(name).and_then(|text| text.parse().ok()).expect("a choice has a default")
    }

    pub fn reference(&self, name: &str) -> Option<ObjectId> {
        if let Value::Reference(id) = *self.get(name) { Some(id) } else { None }
    }
}

/// The names, in order, that the game does not read. Those that start with `_` are the designer's notes.
fn unknown<'a>(given: &'a Properties, known: &[&str]) -> Vec<&'a str> {
    let names = given.keys().map(String::as_str);
    let mut names: Vec<_> = names.filter(|name| !name.starts_with('_') && !known.contains(name)).collect();
    names.sort_unstable();
    names
}

pub fn unknown_on_object(
    given: &Properties,
    class: Class,
    location: &SourceLocation,
    findings: &mut Findings,
) {
    let known: Vec<_> = class.properties().iter().map(|property| property.name).collect();
    for name in unknown(given, &known).into_iter().take(MAX_NAMED) {
        let advice = match nearest_word(name, known.iter().copied()) {
            Some(_) => suggestion(name, &known),
            None => "remove it, or start its name with `_` to keep it as a note".to_owned(),
        };
        findings
            .mistakes
            .push(location.diagnostic(format!("`{class}` has no property {}; {advice}", quoted(name))));
    }
}

/// A map may carry properties of the designer's own, such as an author, so only near misses count.
pub fn misspelt_on_map<'a>(
    given: &Properties,
    location_of: impl Fn(&str) -> &'a SourceLocation,
    findings: &mut Findings,
) {
    let known: Vec<_> = MAP_PROPERTIES.iter().map(|property| property.name).collect();
    let is_near_miss = |name: &&str| nearest_word(name, known.iter().copied()).is_some();
    for name in unknown(given, &known).into_iter().filter(is_near_miss).take(MAX_NAMED) {
        let message = format!("a map has no property {}; {}", quoted(name), suggestion(name, &known));
        findings.mistakes.push(location_of(name).diagnostic(message));
    }
}
