//! The values of an object's or a map's properties.

use tiled::{Properties, PropertyValue};

use super::Findings;
use crate::level::classes::{Class, map_properties};
use crate::level::diagnostic::suggestion;
use crate::level::property::{Property, PropertyType, Value, Values};
use crate::level::{SourceLocation, quoted};
use crate::spelling::nearest_word;

/// Of one object's or map's unknown properties only this many are named, or a template could multiply them into millions.
const MAX_NAMED: usize = 8;

/// Takes each value from the first of `sources` that has one. A missing or bad one becomes the default.
pub fn read<'a>(
    known: &'static [Property],
    sources: &[&Properties],
    location_of: impl Fn(&str) -> &'a SourceLocation,
    findings: &mut Findings,
) -> Values {
    let mut value = |property: &Property| {
        let text = match sources.iter().find_map(|source| source.get(&property.name)) {
            Some(PropertyValue::StringValue(text)) if !text.is_empty() => text,
            _ => &property.default,
        };
        match (property.parse(text), &property.kind) {
            (Ok(Value::Text(name)), PropertyType::Name) => Value::Text(name.to_lowercase()),
            (Ok(value), _) => value,
            (Err(bad), _) => {
                let list = if bad.refused { &mut findings.refusals } else { &mut findings.mistakes };
                list.push(location_of(&property.name).diagnostic(bad.message));
                property.default_value()
            }
        }
    };
    Values(known.iter().map(|property| (property.name.as_str(), value(property))).collect())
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
    let known: Vec<_> = class.properties().iter().map(|property| property.name.as_str()).collect();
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
    let known: Vec<_> = map_properties().iter().map(|property| property.name.as_str()).collect();
    let is_near_miss = |name: &&str| nearest_word(name, known.iter().copied()).is_some();
    for name in unknown(given, &known).into_iter().filter(is_near_miss).take(MAX_NAMED) {
        let message = format!("a map has no property {}; {}", quoted(name), suggestion(name, &known));
        findings.mistakes.push(location_of(name).diagnostic(message));
    }
}
