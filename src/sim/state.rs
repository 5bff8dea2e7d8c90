//! All that changes in a run, apart from those who move.

use std::collections::VecDeque;

use serde::Serialize;

use super::Outcome;
use crate::geom::{Vec2, centre_of};
use crate::level::Level;

/// The lists of doors, lights, loot, keys and plants run parallel to the level's.
#[derive(Clone, Debug, Serialize)]
pub struct WorldState {
    /// How many steps have been taken, which is the number of the next.
    pub tick: u32,
    pub outcome: Outcome,
    pub ever_chased: bool,
    pub door_open: Vec<bool>,
    pub light_on: Vec<bool>,
    pub switch_flipped: Vec<bool>,
    pub loot: Vec<Whereabouts>,
    pub keys: Vec<Whereabouts>,
    /// The tick on which each plant goes dark.
    pub plant_glows_until: Vec<u32>,
    pub prizes_left: usize,
    /// When a prize last left its place.
    pub(super) prize_gone_at: Option<u32>,
    /// What is out of place, and has not been noticed yet.
    pub(super) clues: Vec<Clue>,
    /// Where the burglar has been and when, oldest first. Kept only in a house with a hound.
    pub scent: VecDeque<(Vec2, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Whereabouts {
    InPlace,
    OnBoomerang,
    Taken,
}

/// With an index into the level's loot or keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Item {
    Loot(usize),
    Key(usize),
}

impl Item {
    pub fn pos(self, level: &Level) -> Vec2 {
        match self {
            Self::Loot(index) => level.loot[index].pos,
            Self::Key(index) => level.keys[index].pos,
        }
    }
}

/// With an index into the level's list of that kind.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Clue {
    MissingLoot(usize),
    OpenDoor(usize),
    LightOut(usize),
    GlowingPlant(usize),
}

impl Clue {
    pub fn pos(self, level: &Level) -> Vec2 {
        match self {
            Self::MissingLoot(index) => level.loot[index].pos,
            Self::OpenDoor(index) => centre_of(level.doors[index].cell),
            Self::LightOut(index) => level.lights[index].pos,
            Self::GlowingPlant(index) => level.plants[index].pos,
        }
    }
}

impl WorldState {
    pub(super) fn new(level: &Level) -> Self {
        Self {
            tick: 0,
            outcome: Outcome::Playing,
            ever_chased: false,
            door_open: level.doors.iter().map(|door| door.open).collect(),
            light_on: level.lights.iter().map(|light| light.on).collect(),
            switch_flipped: vec![false; level.switches.len()],
            loot: vec![Whereabouts::InPlace; level.loot.len()],
            keys: vec![Whereabouts::InPlace; level.keys.len()],
            plant_glows_until: vec![0; level.plants.len()],
            prizes_left: level.loot.iter().filter(|loot| loot.prize).count(),
            prize_gone_at: None,
            clues: Vec::new(),
            scent: VecDeque::new(),
        }
    }

    pub fn whereabouts(&self, item: Item) -> Whereabouts {
        match item {
            Item::Loot(index) => self.loot[index],
            Item::Key(index) => self.keys[index],
        }
    }

    pub fn plant_glows(&self, plant: usize) -> bool {
        self.tick < self.plant_glows_until[plant]
    }

    pub(super) fn set_clue(&mut self, clue: Clue, present: bool) {
        self.clues.retain(|&other| other != clue);
        if present {
            self.clues.push(clue);
        }
    }
}
