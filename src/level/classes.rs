//! The object classes and their properties. The reader, the sketch and Tiled's kit all follow this table.

use strum::{Display, EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::diagnostic::{quoted, suggestion};
use super::{LightKind, LootLook, ObjectId, Role, limits};

/// The newest `format` of level that this version reads.
pub const FORMAT: f32 = 1.0;

const DAY_SECONDS: f64 = 86_400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Class {
    Start,
    Exit,
    Loot,
    Guard,
    Route,
    Door,
    Key,
    Light,
    Switch,
    Wardrobe,
    Plant,
    Clock,
    Hint,
}

#[derive(Clone, Copy, Debug)]
pub struct Property {
    pub name: &'static str,
    pub kind: Kind,
    /// As it is written in a map; empty where the property is simply unset.
    pub default: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Flag,
    /// From the first to the second.
    Whole(f64, f64),
    Number(f64, f64),
    Text,
    Choice(fn() -> Vec<&'static str>),
    Reference,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Unset,
    Flag(bool),
    Number(f64),
    Text(String),
    Reference(ObjectId),
}

/// Why a property's value will not do.
pub struct BadValue {
    pub message: String,
    /// It is past a limit, rather than a slip that a draft can be played with.
    pub refused: bool,
}

pub const MAP_PROPERTIES: &[Property] = &[
    property("title", Kind::Text, ""),
    property("par", Kind::Number(0.1, DAY_SECONDS), ""),
    property("format", Kind::Whole(1.0, f64::MAX), "1"),
];

const fn property(name: &'static str, kind: Kind, default: &'static str) -> Property {
    Property { name, kind, default }
}

/// The names of an enum's variants.
pub fn names<E: IntoEnumIterator + Into<&'static str>>() -> Vec<&'static str> {
    E::iter().map(Into::into).collect()
}

impl Class {
    pub fn properties(self) -> &'static [Property] {
        const LOOT: &[Property] = &[
            property("value", Kind::Whole(0.0, 1e6), "100"),
            property("prize", Kind::Flag, "false"),
            property("heavy", Kind::Flag, "false"),
            property("small", Kind::Flag, "false"),
            property("look", Kind::Choice(names::<LootLook>), "any"),
        ];
        const GUARD: &[Property] = &[
            property("role", Kind::Choice(names::<Role>), "watchman"),
            property("facing", Kind::Number(-3600.0, 3600.0), "0"),
            property("route", Kind::Reference, ""),
            property("wander", Kind::Flag, "false"),
        ];
        const LIGHT: &[Property] = &[
            property("kind", Kind::Choice(names::<LightKind>), "candle"),
            property("radius", Kind::Number(0.1, limits::LIGHT_RADIUS), ""),
            property("on", Kind::Flag, "true"),
        ];
        const KEY: Property = property("key", Kind::Text, "");
        match self {
            Self::Start | Self::Exit | Self::Wardrobe | Self::Plant => &[],
            Self::Loot => LOOT,
            Self::Guard => GUARD,
            Self::Route => const { &[property("wait", Kind::Number(0.0, DAY_SECONDS), "0")] },
            Self::Door => const { &[property("open", Kind::Flag, "false"), KEY] },
            Self::Key => &[KEY],
            Self::Light => LIGHT,
            Self::Switch => const { &[property("target", Kind::Reference, "")] },
            Self::Clock => const { &[property("every", Kind::Number(1.0, DAY_SECONDS), "")] },
            Self::Hint => const { &[property("text", Kind::Text, "")] },
        }
    }
}

impl Property {
    pub fn default_value(&self) -> Value {
        self.parse(self.default).unwrap_or(Value::Unset)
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
        match self.kind {
            Kind::Text => Ok(Value::Text(text.to_owned())),
            Kind::Flag => match text.to_lowercase().as_str() {
                "true" | "yes" | "1" => Ok(Value::Flag(true)),
                "false" | "no" | "0" => Ok(Value::Flag(false)),
                _ => bad(&suggestion(text, &["true", "false"]), false),
            },
            Kind::Choice(choices) if choices().contains(&text.to_lowercase().as_str()) => {
                Ok(Value::Text(text.to_lowercase()))
            }
            Kind::Choice(choices) => bad(&suggestion(text, &choices()), false),
            Kind::Reference => match text.parse() {
                Ok(0) => Ok(Value::Unset),
                Ok(id) => Ok(Value::Reference(id)),
                Err(_) => bad("give the property the type `object`, and pick the object", false),
            },
            Kind::Whole(least, most) | Kind::Number(least, most) => {
                let whole = matches!(self.kind, Kind::Whole(..));
                let range = if most == f64::MAX { "up".to_owned() } else { format!("to {most}") };
                let advice =
                    || format!("use a {}number from {least} {range}", if whole { "whole " } else { "" });
                match text.parse::<f64>() {
                    Ok(number) if number.is_nan() || number.abs() > most => bad(&advice(), true),
                    Ok(number) if number >= least && (!whole || number.fract() == 0.0) => {
                        Ok(Value::Number(number))
                    }
                    _ => bad(&advice(), false),
                }
            }
        }
    }
}

impl Kind {
    /// Tiled's name for the type. It writes none for text.
    pub fn in_tiled(self) -> Option<&'static str> {
        match self {
            Self::Flag => Some("bool"),
            Self::Whole(..) => Some("int"),
            Self::Number(..) => Some("float"),
            Self::Reference => Some("object"),
            Self::Text | Self::Choice(_) => None,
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
        }
    }
}
