//! A level and its tuning, with the indexes that make questions about them quick. It never changes in play.

use super::state::Item;
use super::{Traits, Tuning};
use crate::geom::{Area, Buckets, Cell, Grid, SIDES, Vec2, centre_of};
use crate::level::{Level, LightKind, Tile};

/// No tuning lets the burglar or a step of the boomerang reach farther.
const FARTHEST_TOUCH: f32 = 2.0;
const NO_DOOR: u16 = u16::MAX;
const NO_REGION: u32 = 0;

pub struct LevelData {
    pub level: Level,
    pub tuning: Tuning,
    squares: Grid<Square>,
    regions: Grid<u32>,
    things: Index<Thing>,
    chores: Index<Thing>,
    shiners: Index<Thing>,
    pub(super) has_hound: bool,
}

/// A cell's tile and door, side by side for the sake of the cache.
#[derive(Clone, Copy)]
pub(super) struct Square {
    pub tile: Tile,
    door: u16,
}

impl Square {
    pub fn door(self) -> Option<usize> {
        (self.door != NO_DOOR).then_some(self.door.into())
    }
}

/// Something that stands in the house, with an index into the level's list of that kind.
#[derive(Clone, Copy, Debug)]
pub(super) enum Thing {
    Item(Item),
    Door(usize),
    Switch(usize),
    Wardrobe(usize),
    Plant(usize),
    Light(usize),
}

impl LevelData {
    pub fn new(level: Level, tuning: Tuning) -> Self {
        let mut squares = level.tiles.map(|tile| Square { tile, door: NO_DOOR });
        for (index, door) in level.doors.iter().enumerate() {
            squares.set(door.cell, Square { tile: level.tile(door.cell), door: index as u16 });
        }
        let all = things(&level);
        let index = |reach: &dyn Fn(Thing) -> Option<f32>| Index::new(&level, &all, reach);
        let things = index(&|_| Some(FARTHEST_TOUCH));
        let chores = index(&|thing| match thing {
            Thing::Light(light) => {
                (level.lights[light].kind == LightKind::Candle).then_some(tuning.sight_clues)
            }
            Thing::Door(_) => Some(tuning.sight_clues),
            _ => None,
        });
        let shiners = index(&|thing| match thing {
            Thing::Light(light) => Some(light_radius(&level, &tuning, light)),
            Thing::Plant(_) => Some(tuning.plant_radius),
            _ => None,
        });
        let has_hound = level.guards.iter().any(|guard| Traits::of(guard.role).follows_scent);
        Self { regions: regions(&level), level, tuning, squares, things, chores, shiners, has_hound }
    }

    /// Differs when the level or the rules do.
    pub fn fingerprint(&self) -> u64 {
        super::snapshot::digest(&(&self.level, &self.tuning))
    }

    pub fn light_radius(&self, light: usize) -> f32 {
        light_radius(&self.level, &self.tuning, light)
    }

    pub fn door_at(&self, cell: Cell) -> Option<usize> {
        self.square(cell).door()
    }

    /// One number for all the cells that a walker with every key can reach from this one.
    pub fn region(&self, cell: Cell) -> Option<u32> {
        self.regions.get(cell).filter(|&region| region != NO_REGION)
    }

    /// Where a throw at `target` is aimed, drawn in along its line to the boomerang's reach.
    pub fn throw_target(&self, from: Vec2, target: Vec2) -> Vec2 {
        let reach = Vec2::new(self.tuning.throw_reach_across, self.tuning.throw_reach_down);
        let excess = ((target - from).abs() / reach).max_element();
        if excess > 1.0 { from + (target - from) / excess } else { target }
    }

    pub(super) fn square(&self, cell: Cell) -> Square {
        self.squares.get(cell).unwrap_or(Square { tile: Tile::Wall, door: NO_DOOR })
    }

    /// All that might be within touch of this point, and where each stands.
    pub(super) fn things_near(&self, point: Vec2) -> impl Iterator<Item = (Thing, Vec2)> {
        self.things.near(point)
    }

    /// The doors and candles that a butler might see from this point.
    pub(super) fn chores_near(&self, point: Vec2) -> impl Iterator<Item = (Thing, Vec2)> {
        self.chores.near(point)
    }

    /// The lights and plants that might shine on this point.
    pub(super) fn shiners_near(&self, point: Vec2) -> impl Iterator<Item = (Thing, Vec2)> {
        self.shiners.near(point)
    }
}

fn light_radius(level: &Level, tuning: &Tuning, light: usize) -> f32 {
    let light = &level.lights[light];
    light.radius.unwrap_or(tuning.radius_of(light.kind))
}

fn things(level: &Level) -> Vec<(Thing, Vec2)> {
    let mut all = Vec::new();
    all.extend(level.loot.iter().enumerate().map(|(i, loot)| (Thing::Item(Item::Loot(i)), loot.pos)));
    all.extend(level.keys.iter().enumerate().map(|(i, key)| (Thing::Item(Item::Key(i)), key.pos)));
    all.extend(level.doors.iter().enumerate().map(|(i, door)| (Thing::Door(i), centre_of(door.cell))));
    all.extend(level.switches.iter().enumerate().map(|(i, switch)| (Thing::Switch(i), switch.pos)));
    all.extend(level.wardrobes.iter().enumerate().map(|(i, wardrobe)| (Thing::Wardrobe(i), wardrobe.pos)));
    all.extend(level.plants.iter().enumerate().map(|(i, plant)| (Thing::Plant(i), plant.pos)));
    all.extend(level.lights.iter().enumerate().map(|(i, light)| (Thing::Light(i), light.pos)));
    all
}

fn regions(level: &Level) -> Grid<u32> {
    let mut regions = level.tiles.map(|_| NO_REGION);
    let mut count = NO_REGION;
    let mut open = Vec::new();
    for seed in level.tiles.cells() {
        count += 1;
        open.push(seed);
        while let Some(cell) = open.pop() {
            if !level.tile(cell).stops_walkers() && regions.get(cell) == Some(NO_REGION) {
                regions.set(cell, count);
                open.extend(SIDES.map(|side| cell + side));
            }
        }
    }
    regions
}

struct Index<T> {
    entries: Vec<(T, Vec2)>,
    buckets: Buckets,
}

impl<T: Copy> Index<T> {
    /// Keeps those that have a reach.
    fn new(level: &Level, all: &[(T, Vec2)], reach: &dyn Fn(T) -> Option<f32>) -> Self {
        let reaching = all
            .iter()
            .filter_map(|&(entry, pos)| Some(((entry, pos), Area::around(pos, Vec2::splat(reach(entry)?)))));
        let (entries, areas): (Vec<_>, Vec<_>) = reaching.unzip();
        Self { entries, buckets: Buckets::new(&level.tiles, areas) }
    }

    fn near(&self, point: Vec2) -> impl Iterator<Item = (T, Vec2)> {
        self.buckets.near(point).map(|index| self.entries[index])
    }
}
