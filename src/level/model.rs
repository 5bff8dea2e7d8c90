//! The part of a level that the rules read. Every list is in order of object id.

use serde::Serialize;
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use super::ObjectId;
use super::classes::{Class, Variant};
use super::property::Values;
use crate::geom::{Area, Cell, Grid, Vec2, cell_of};
use crate::tuning::{Rules, Tuning};

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub title: Option<String>,
    pub briefing: Option<String>,
    /// It replaces "Find the prize, then the exit".
    pub goal: Option<String>,
    /// Its own values of tuning keys.
    pub tuning: Vec<(&'static str, f32)>,
    /// Seconds.
    pub par: Option<f32>,
    /// The version of the rules that it was made for, if it says.
    pub rules: Option<u32>,
    pub tiles: Grid<Tile>,
    pub start: Vec2,
    pub guards: Vec<Guard>,
    pub routes: Vec<Route>,
    /// All other objects. The simulation makes an entity of each.
    pub objects: Vec<ObjectDef>,
}

impl Level {
    /// A level with nothing in it but the burglar.
    pub fn bare(tiles: Grid<Tile>, start: Vec2) -> Self {
        let (title, briefing, goal, tuning, guards, routes, objects) = Default::default();
        Self { title, briefing, goal, tuning, par: None, rules: None, tiles, start, guards, routes, objects }
    }

    /// What a player of this level gets.
    pub fn player_tuning(&self) -> Tuning {
        self.tuning_under(self.rules.and_then(Rules::numbered).unwrap_or_default())
    }

    /// The first release ignored a level's own values, so its rules do too, unless the level asks for those rules.
    pub fn tuning_under(&self, rules: Rules) -> Tuning {
        let heeds_level = rules != Rules::First || self.rules == Some(Rules::First as u32);
        Tuning::of(rules).with(if heeds_level { &self.tuning } else { &[] })
    }

    /// A solid object makes the floor under it low furniture.
    pub fn add(&mut self, object: ObjectDef) {
        let cell = cell_of(object.pos);
        if object.class.row().solid && !self.tile(cell).stops_walkers() {
            self.tiles.set(cell, Tile::Low);
        }
        self.objects.push(object);
    }

    /// Beyond the map's edge all is wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell).unwrap_or(Tile::Wall)
    }
}

/// A tile's class. Fingerprints hold these by position, so add new ones at the end.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Display, EnumIter, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Tile {
    Floor,
    Carpet,
    Creaky,
    Low,
    Window,
    Wall,
    Curtain,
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
        matches!(self, Self::Wall | Self::Curtain)
    }
}

/// An object as the map gives it.
#[derive(Clone, Debug, PartialEq)]
pub struct ObjectDef {
    pub id: ObjectId,
    pub class: Class,
    pub pos: Vec2,
    /// For a class whose shape is an area.
    pub area: Option<Area>,
    pub values: Values,
}

impl ObjectDef {
    pub fn variant(&self) -> &'static Variant {
        let value = |name: &str| self.values.get(name).map(ToString::to_string);
        self.class.variant(value).expect("every class of object has a variant for all values")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guard {
    pub id: ObjectId,
    pub pos: Vec2,
    pub role: Role,
    pub facing: f32,
    /// An index into [`Level::routes`].
    pub route: Option<usize>,
    pub wander: bool,
    /// How it is turned in Tiled, where that stands in for `facing`.
    pub rotation: Option<f32>,
    /// On duty, in place of the tuning's.
    pub speed: Option<f32>,
    /// The angles that the guard turns through at a post, and the seconds for each.
    pub looks: Option<(Vec<f32>, f32)>,
    /// The route that the guard takes once signalled.
    pub route_after: Option<usize>,
}

impl Guard {
    /// One who keeps a post, and faces east.
    pub fn new(id: ObjectId, pos: Vec2, role: Role) -> Self {
        let (route, rotation, speed, looks, route_after) = Default::default();
        Self { id, pos, role, facing: 0.0, route, wander: false, rotation, speed, looks, route_after }
    }

    pub fn routes(&self) -> impl Iterator<Item = usize> {
        self.route.into_iter().chain(self.route_after)
    }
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

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub id: ObjectId,
    /// At least one.
    pub points: Vec<Vec2>,
    /// A polygon loops; a polyline is walked there and back.
    pub looped: bool,
    /// Seconds at each point.
    pub wait: f32,
}
