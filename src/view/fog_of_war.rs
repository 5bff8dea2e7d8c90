//! The cells that the player has seen. They stay revealed after a rewind.

use std::collections::{HashMap, HashSet};

use super::curves::smoothstep;
use super::light::LightMap;
use crate::geom::{Cell, Grid, SIDES, cell_of, cells_between, centre_of};
use crate::level::ObjectId;
use crate::sim::objects::Door;
use crate::sim::{Object, Phase, Sim, WorldQuery};

/// A cell is seen once this much light falls on some of it.
const MIN_REVEAL_LIGHT: f32 = 0.16;
const TOUCH_TILES: f32 = 1.8;
const FADE_IN_SECONDS: f32 = 0.5;
const GLOW_REVEAL_INTERVAL_TICKS: u32 = 4;
const NEVER: f32 = f32::INFINITY;

pub struct FogOfWar {
    first_seen: Grid<f32>,
    /// When the thrown glow last shone on each cell that it has. It shows up tracks and secret doors.
    scouted: HashMap<Cell, f32>,
    /// The doors that were open when they were last seen.
    open_doors: HashSet<ObjectId>,
    now: f32,
}

impl FogOfWar {
    pub fn new(sim: &Sim) -> Self {
        Self {
            first_seen: sim.level().tiles.map(|_| NEVER),
            scouted: HashMap::new(),
            open_doors: open_doors(sim),
            now: 0.0,
        }
    }

    /// For a changed level, keeps the cells that it shares with the old one.
    pub fn carry_over(&mut self, sim: &Sim) {
        let old = std::mem::replace(self, Self { now: self.now, ..Self::new(sim) });
        for cell in old.first_seen.cells().filter(|&cell| old.has_seen(cell)) {
            self.first_seen.set(cell, f32::NEG_INFINITY);
        }
        self.scouted = old.scouted;
    }

    /// Call after a rewind, so that doors opened in the undone time are drawn shut again.
    pub fn sync_doors(&mut self, sim: &Sim) {
        self.open_doors = open_doors(sim);
    }

    pub fn reveal_lit(&mut self, sim: &Sim, light: &LightMap, now: f32) {
        self.now = now;
        for cell in light.all_cells().filter(|&cell| light.peak(cell) >= MIN_REVEAL_LIGHT) {
            self.reveal(sim, cell);
        }
    }

    /// Call after every step.
    pub fn observe(&mut self, sim: &Sim) {
        if sim.tick().is_multiple_of(GLOW_REVEAL_INTERVAL_TICKS) {
            self.reveal_glow(sim);
            self.reveal_by_touch(sim);
        }
    }

    /// The glow also reveals cells beyond the window, and in steps for which no frame is drawn.
    fn reveal_glow(&mut self, sim: &Sim) {
        let Some(glow) = sim.query().glow() else { return };
        let (query, thrown) = (sim.query(), sim.boomerang().phase != Phase::Held);
        // The long axis of the oval sweeps this far.
        let radius = if thrown { glow.radius.max(sim.tuning().glow_length) } else { glow.radius };
        for cell in cells_between(cell_of(glow.pos - radius), cell_of(glow.pos + radius)) {
            if (thrown || !self.has_seen(cell)) && query.shines_on(glow.pos, radius, centre_of(cell)) {
                self.reveal(sim, cell);
                let doors = SIDES
                    .map(|side| cell + side)
                    .into_iter()
                    .filter(|&next| query.shut_door_at(next).is_some());
                self.scouted.extend(doors.chain([cell]).filter(|_| thrown).map(|cell| (cell, self.now)));
            }
        }
    }

    /// With the glow away, the burglar still feels what is next to him.
    fn reveal_by_touch(&mut self, sim: &Sim) {
        let pos = sim.burglar_pos();
        for cell in cells_between(cell_of(pos) - 1, cell_of(pos) + 1) {
            if !self.has_seen(cell) && sim.query().shines_on(pos, TOUCH_TILES, centre_of(cell)) {
                self.reveal(sim, cell);
            }
        }
    }

    /// Seconds since the thrown glow shone on this cell, if it ever has.
    pub fn scouted_ago(&self, cell: Cell) -> Option<f32> {
        self.scouted.get(&cell).map(|time| self.now - time)
    }

    /// Whether the player knows that this is a door. A secret one must have been found, or opened.
    pub fn knows_door(&self, query: WorldQuery, door: Object) -> bool {
        let cell = cell_of(door.pos);
        if query.is_secret(door) { self.scouted.contains_key(&cell) } else { self.has_seen(cell) }
    }

    pub fn reveal_all(&mut self) {
        self.first_seen = self.first_seen.map(|_| f32::NEG_INFINITY);
    }

    pub fn has_seen(&self, cell: Cell) -> bool {
        self.first_seen.get(cell).is_some_and(|time| time != NEVER)
    }

    /// From 0 to 1: a cell fades into the blueprint.
    #[inline]
    pub fn opacity(&self, cell: Cell) -> f32 {
        self.first_seen.get(cell).map_or(0.0, |time| smoothstep(0.0, FADE_IN_SECONDS, self.now - time))
    }

    pub fn door_open(&self, door: Object) -> bool {
        self.open_doors.contains(&door.id)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.first_seen.cells().filter(|&cell| self.has_seen(cell))
    }

    fn reveal(&mut self, sim: &Sim, cell: Cell) {
        // The blueprint draws the walls beside a seen floor, so reveal the doors and pillars there too.
        let query = sim.query();
        let beside = SIDES
            .map(|side| cell + side)
            .into_iter()
            .filter(|&next| !query.stops_light(cell) && query.stops_light(next));
        for cell in beside.chain([cell]) {
            if !self.has_seen(cell) {
                self.first_seen.set(cell, self.now);
            }
            if let Some(door) = sim.level_data().door_at(cell) {
                _ = if query.is_on(door) {
                    self.scouted.entry(cell).or_insert(f32::NEG_INFINITY);
                    self.open_doors.insert(door.id)
                } else {
                    self.open_doors.remove(&door.id)
                };
            }
        }
    }
}

fn open_doors(sim: &Sim) -> HashSet<ObjectId> {
    let doors = sim.level_data().objects_with::<Door>().iter();
    doors.filter(|&&door| sim.query().is_on(door)).map(|door| door.id).collect()
}
