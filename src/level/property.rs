//! A property of an object or a map: its type, and reading its value.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::diagnostic::{quoted, suggestion};
use super::{ObjectId, limits};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Property {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: PropertyType,
    /// As it is written in a map; empty where the property is simply unset.
    #[serde(default)]
    pub default: String,
    /// The mistake to report when it is unset.
    pub missing: Option<String>,
    /// The format that brought it in, if later than 1.
    pub format: Option<u32>,
    /// It may be given again as `name2`, `name3` and so on.
    #[serde(default)]
    pub repeats: bool,
    /// The name of its drop-down in Tiled, where another class has other choices under this one's name.
    drop_down: Option<String>,
    /// Which repeat this is, from 2.
    #[serde(skip)]
    pub repeat: Option<usize>,
    #[cfg_attr(not(test), expect(dead_code, reason = "only the manual's generator reads it"))]
    pub about: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PropertyType {
    Flag,
    /// From the first to the second.
    Whole(f64, f64),
    Number(f64, f64),
    Text,
    /// Text in which letter case does not matter.
    Name,
    Choice(Vec<String>),
    /// Degrees, with spaces or commas between.
    Angles,
    /// To an object with the class or component named `to`, which a message calls `wanted`.
    Reference {
        to: String,
        wanted: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Value {
    Unset,
    Flag(bool),
    Number(f64),
    Text(String),
    Reference(ObjectId),
    Angles(Vec<f32>),
}

/// A value for every property of a class, in the class's order.
#[derive(Clone, Debug, PartialEq)]
pub struct Values(pub Vec<(&'static str, Value)>);

/// Why a property's value will not do.
pub struct BadValue {
    pub message: String,
    /// It is past a limit, rather than a slip that a draft can be played with.
    pub refused: bool,
}

/// The names of an enum's variants.
pub fn names<E: IntoEnumIterator + Into<&'static str>>() -> Vec<&'static str> {
    E::iter().map(Into::into).collect()
}

impl Values {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(&Value::Flag(true))
    }

    pub fn number(&self, name: &str) -> Option<f32> {
        // Adding zero turns -0 into 0, which has other bits in a fingerprint.
        if let Value::Number(number) = *self.get(name)? { Some(number as f32 + 0.0) } else { None }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.get(name)? { Some(text) } else { None }
    }

    pub fn reference(&self, name: &str) -> Option<ObjectId> {
        if let Value::Reference(id) = *self.get(name)? { Some(id) } else { None }
    }
}

impl Property {
    /// A key of the tuning, as a map sets it.
    pub(super) fn of_tuning(key: &str, range: &RangeInclusive<f32>) -> Self {
        // By way of its digits, or 0.1 would lie just below its own bound.
        let [min, max] =
            [range.start(), range.end()].map(|bound| bound.to_string().parse().expect("it is a number"));
        let (default, missing, repeats, drop_down, repeat, about) = Default::default();
        Self {
            name: key.to_owned(),
            kind: PropertyType::Number(min, max),
            format: Some(2),
            default,
            missing,
            repeats,
            drop_down,
            repeat,
            about,
        }
    }

    pub fn drop_down(&self) -> Option<&str> {
        matches!(self.kind, PropertyType::Choice(_)).then(|| self.drop_down.as_deref().unwrap_or(&self.name))
    }

    pub(super) fn with_repeats(&self) -> impl Iterator<Item = Self> {
        let repeat = |number| Self {
            name: format!("{}{number}", self.name),
            missing: None,
            format: Some(2),
            repeat: Some(number),
            ..self.clone()
        };
        std::iter::once(self.clone()).chain((2..=limits::TARGETS).filter(|_| self.repeats).map(repeat))
    }

    pub fn default_value(&self) -> Value {
        self.parse(&self.default).unwrap_or(Value::Unset)
    }

    /// Reads a trimmed value, whatever type Tiled stored it as.
    pub fn parse(&self, text: &str) -> Result<Value, BadValue> {
        if text.is_empty() {
            return Ok(Value::Unset);
        }
        let bad = |advice: &str, refused| {
            Err(BadValue { message: format!("`{}` is {}; {advice}", self.name, quoted(text)), refused })
        };
        if text.chars().nth(limits::TEXT_LETTERS).is_some() {
            return bad(&format!("shorten it to {} letters or fewer", limits::TEXT_LETTERS), true);
        }
        match &self.kind {
            PropertyType::Text | PropertyType::Name => Ok(Value::Text(text.to_owned())),
            PropertyType::Angles => {
                let words = text.split([' ', ',', '\t', '\n']).filter(|word| !word.is_empty());
                match words
                    .map(|word| word.parse().ok().filter(|angle: &f32| angle.abs() <= 3600.0))
                    .collect::<Option<Vec<_>>>()
                {
                    Some(angles) if !angles.is_empty() => Ok(Value::Angles(angles)),
                    _ => bad("write angles with spaces between, as in `0 90 180`", false),
                }
            }
            PropertyType::Flag => match text.to_lowercase().as_str() {
                "true" | "yes" | "1" => Ok(Value::Flag(true)),
                "false" | "no" | "0" => Ok(Value::Flag(false)),
                _ => bad(&suggestion(text, &["true", "false"]), false),
            },
            PropertyType::Choice(choices) if choices.contains(&text.to_lowercase()) => {
                Ok(Value::Text(text.to_lowercase()))
            }
            PropertyType::Choice(choices) => {
                bad(&suggestion(text, &Vec::from_iter(choices.iter().map(String::as_str))), false)
            }
            PropertyType::Reference { .. } => match text.parse() {
                Ok(0) => Ok(Value::Unset),
                Ok(id) => Ok(Value::Reference(ObjectId(id))),
                Err(_) => bad("give the property the type `object`, and pick the object", false),
            },
            &PropertyType::Whole(min, max) | &PropertyType::Number(min, max) => {
                let whole = matches!(self.kind, PropertyType::Whole(..));
                let range = if max.is_infinite() { "up".to_owned() } else { format!("to {max}") };
                let advice =
                    || format!("use a {}number from {min} {range}", if whole { "whole " } else { "" });
                match text.parse::<f64>() {
                    Ok(number) if !number.is_finite() || number.abs() > max => bad(&advice(), true),
                    Ok(number) if number >= min && (!whole || number.fract() == 0.0) => {
                        Ok(Value::Number(number))
                    }
                    _ => bad(&advice(), false),
                }
            }
        }
    }
}

impl PropertyType {
    /// Tiled's name for the type. It writes none for text.
    pub fn in_tiled(&self) -> Option<&'static str> {
        match self {
            Self::Flag => Some("bool"),
            Self::Whole(..) => Some("int"),
            Self::Number(..) => Some("float"),
            Self::Reference { .. } => Some("object"),
            Self::Text | Self::Name | Self::Choice(_) | Self::Angles => None,
        }
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Unset => Ok(()),
            Self::Flag(flag) => flag.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
            Self::Reference(id) => id.fmt(out),
            Self::Angles(angles) => Vec::from_iter(angles.iter().map(f32::to_string)).join(" ").fmt(out),
        }
    }
}
