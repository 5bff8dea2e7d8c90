//! The part of a level that the rules read. Every list is in order of object id.

use serde::Serialize;
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use crate::geom::{Area, Cell, Grid, Vec2};

/// An object's id in Tiled.
pub type ObjectId = u32;

/// What is serialised is the level's fingerprint, so words that change no rule are skipped.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Level {
    #[serde(skip)]
    pub title: Option<String>,
    /// Seconds.
    pub par: Option<f32>,
    pub tiles: Grid<Tile>,
    pub start: Vec2,
    pub exits: Vec<Exit>,
    pub loot: Vec<Loot>,
    pub guards: Vec<Guard>,
    pub routes: Vec<Route>,
    pub doors: Vec<Door>,
    pub keys: Vec<Key>,
    pub lights: Vec<Light>,
    pub switches: Vec<Switch>,
    pub wardrobes: Vec<Spot>,
    pub plants: Vec<Spot>,
    pub clocks: Vec<Clock>,
    #[serde(skip)]
    pub hints: Vec<Hint>,
}

impl Level {
    /// A level with nothing in it but the burglar.
    pub fn bare(tiles: Grid<Tile>, start: Vec2) -> Self {
        Self {
            title: None,
            par: None,
            tiles,
            start,
            exits: Vec::new(),
            loot: Vec::new(),
            guards: Vec::new(),
            routes: Vec::new(),
            doors: Vec::new(),
            keys: Vec::new(),
            lights: Vec::new(),
            switches: Vec::new(),
            wardrobes: Vec::new(),
            plants: Vec::new(),
            clocks: Vec::new(),
            hints: Vec::new(),
        }
    }

    /// Beyond the map's edge all is wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell).unwrap_or(Tile::Wall)
    }
}

/// A tile's class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Tile {
    Floor,
    Carpet,
    Creaky,
    Low,
    Window,
    Wall,
}

impl Tile {
    pub fn stops_walkers(self) -> bool {
        matches!(self, Self::Low | Self::Window | Self::Wall)
    }

    /// The boomerang and noise.
    pub fn stops_flight(self) -> bool {
        matches!(self, Self::Window | Self::Wall)
    }

    pub fn stops_light(self) -> bool {
        self == Self::Wall
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Exit {
    pub id: ObjectId,
    pub area: Area,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Loot {
    pub id: ObjectId,
    pub pos: Vec2,
    pub value: u32,
    pub prize: bool,
    pub heavy: bool,
    pub small: bool,
    #[serde(skip)]
    pub look: LootLook,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum LootLook {
    /// The game picks one that suits.
    #[default]
    Any,
    Coins,
    Purse,
    Ring,
    Goblet,
    Candlestick,
    Necklace,
    Gem,
    Crown,
    Statue,
    Bottle,
    Casket,
    Tureen,
    Book,
    Orchid,
    Pendulum,
    Collar,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Guard {
    pub id: ObjectId,
    pub pos: Vec2,
    pub role: Role,
    pub facing: f32,
    /// An index into [`Level::routes`].
    pub route: Option<usize>,
    pub wander: bool,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Display, EnumIter, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Role {
    Watchman,
    Footman,
    Sleeper,
    Butler,
    Hound,
    Owner,
    Cat,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Route {
    pub id: ObjectId,
    /// At least one.
    pub points: Vec<Vec2>,
    /// A polygon loops; a polyline is walked there and back.
    pub looped: bool,
    /// Seconds at each point.
    pub wait: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Door {
    pub id: ObjectId,
    pub cell: Cell,
    pub open: bool,
    /// Trimmed and in lower case, as is [`Key::name`].
    pub key: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Key {
    pub id: ObjectId,
    pub pos: Vec2,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Light {
    pub id: ObjectId,
    pub pos: Vec2,
    pub kind: LightKind,
    /// The tuning's radius for its kind where `None`.
    pub radius: Option<f32>,
    pub on: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum LightKind {
    Candle,
    Lamp,
    Moon,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Switch {
    pub id: ObjectId,
    pub pos: Vec2,
    pub target: Option<SwitchTarget>,
}

/// An index into [`Level::lights`] or [`Level::doors`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum SwitchTarget {
    Light(usize),
    Door(usize),
}

/// An object that has a place and no properties.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Spot {
    pub id: ObjectId,
    pub pos: Vec2,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Clock {
    pub id: ObjectId,
    pub pos: Vec2,
    /// Seconds between chimes; the tuning's where `None`.
    pub every: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub id: ObjectId,
    pub area: Area,
    pub text: String,
}
