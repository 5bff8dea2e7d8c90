//! Parsing the words that describe an object, such as `lamp 3,4 radius=5`.

use std::collections::BTreeMap;

use crate::level::classes::{Class, Shape, Variant};
use crate::level::diagnostic::suggestion;
use crate::level::property::{Property, PropertyType};
use crate::level::{SourceLocation, limits, quoted};
use crate::spelling::nearest_word;

/// An object as a sketch describes it.
pub struct ObjectSpec {
    pub class: Class,
    pub location: SourceLocation,
    pub name: Option<String>,
    pub places: Vec<String>,
    pub looped: bool,
    pub properties: BTreeMap<&'static str, String>,
}

pub fn unknown_word<'a>(word: &str, tiles: impl Iterator<Item = &'a str>) -> String {
    let variants = Class::variants().map(|(_, variant)| variant.name.as_str());
    let objects: Vec<_> = Class::names().into_iter().chain(variants).chain(["floor"]).collect();
    let advice = nearest_word(word, tiles.chain(objects)).map_or_else(
        || "use a class of object or, in the legend, the `name` of a tile in the kit".to_owned(),
        |meant| format!("did you mean `{meant}`?"),
    );
    format!("unknown word {}; {advice}", quoted(word))
}

/// Splits at spaces, except between double quotes. There, `\"` is a quote.
pub fn split_words(text: &str) -> Result<Vec<String>, String> {
    let (mut words, mut in_quotes) = (vec![String::new()], false);
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let word = words.last_mut().expect("there is always a word");
        match letter {
            '\\' if in_quotes && letters.peek() == Some(&'"') => word.extend(letters.next()),
            '"' => in_quotes = !in_quotes,
            _ if !letter.is_whitespace() || in_quotes => word.push(letter),
            _ if word.is_empty() => {}
            _ if words.len() > 2 * limits::ROUTE_POINTS => {
                return Err("the line is too long; shorten it".into());
            }
            _ => words.push(String::new()),
        }
    }
    words.retain(|word| !word.is_empty());
    if in_quotes { Err("a quotation is not closed; add a `\"`".into()) } else { Ok(words) }
}

/// The object that these words describe, if the first is a class or a variant of one.
pub fn parse_object(words: &[String], location: &SourceLocation) -> Result<Option<ObjectSpec>, String> {
    let Some((first, rest)) = words.split_first() else { return Ok(None) };
    let (class, properties) = match (Class::named(first), Variant::named(first)) {
        (Some(class), _) => (class, BTreeMap::new()),
        (_, Some((class, variant))) => {
            (class, variant.when.iter().map(|(name, value)| (name.as_str(), value.clone())).collect())
        }
        _ => return Ok(None),
    };
    let mut object = ObjectSpec {
        class,
        location: location.clone(),
        name: None,
        places: vec![],
        looped: false,
        properties,
    };
    for word in rest {
        match word.split_once('=').filter(|(name, _)| !name.is_empty()) {
            Some((name, value)) if name.eq_ignore_ascii_case("name") => {
                object.name = Some(value.to_lowercase().chars().take(limits::TEXT_LETTERS).collect());
            }
            Some((name, value)) => set_property(class.properties(), name, value, &mut object.properties)?,
            None if class.shape() == Shape::Line && word.eq_ignore_ascii_case("loop") => object.looped = true,
            None if word.len() > 1 && word.chars().all(|letter| letter.is_ascii_alphabetic()) => {
                set_property(class.properties(), word, "true", &mut object.properties)?;
            }
            None => object.places.push(word.clone()),
        }
    }
    Ok(Some(object))
}

pub fn set_property(
    known: &'static [Property],
    name: &str,
    value: &str,
    properties: &mut BTreeMap<&'static str, String>,
) -> Result<(), String> {
    let Some(property) = known.iter().find(|property| property.name.eq_ignore_ascii_case(name)) else {
        let names: Vec<_> = known
            .iter()
            .filter(|property| property.repeat.is_none())
            .map(|property| property.name.as_str())
            .collect();
        let advice = if names.is_empty() { "remove it".to_owned() } else { suggestion(name, &names) };
        return Err(format!("unknown property {}; {advice}", quoted(name)));
    };
    let text = match property.kind {
        PropertyType::Reference { .. } => value.trim().chars().take(limits::TEXT_LETTERS).collect(),
        _ => property.parse(value.trim()).map_err(|bad| bad.message)?.to_string(),
    };
    match properties.insert(&property.name, text) {
        Some(_) => Err(format!("`{}` is given twice; remove one", property.name)),
        None => Ok(()),
    }
}
