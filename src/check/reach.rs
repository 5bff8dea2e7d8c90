//! What the burglar can get to, with the keys and switches that he finds on the way and no one to stop him.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::geom::{self, Area, Buckets, Cell, Grid, SIDES, Vec2, cell_of, cells_between, centre_of, vec2};
use crate::level::{Level, ObjectId, SwitchTarget, Tile};
use crate::sim::{LevelData, WorldQuery, WorldState};

/// Keeps a point that is clamped to a cell inside it.
const INSIDE: f32 = 1e-3;
/// Throws are the slow part. After this many, whatever lies within range is taken to be hit.
const MAX_THROWS: u32 = 300_000;

/// How the burglar comes by something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    Free,
    /// Only if the door with this index, which he cannot open, were open.
    Behind(usize),
}

/// What is missing from these is out of reach whatever the doors do.
pub struct Reach {
    pub cells: Grid<Option<Access>>,
    pub things: HashMap<ObjectId, Access>,
    /// Some things count as reached without a throw at them having been tried.
    pub guessed: bool,
}

/// Something to take or to use.
struct Target<'a> {
    id: ObjectId,
    pos: Vec2,
    arm: f32,
    by_boomerang: bool,
    gives: Gift<'a>,
}

#[derive(Clone, Copy)]
enum Gift<'a> {
    Nothing,
    Key(&'a str),
    OpensDoor(usize),
}

struct Explorer<'a> {
    level_data: &'a LevelData,
    state: WorldState,
    targets: &'a [Target<'a>],
    at_hand: &'a Buckets,
    in_range: &'a Buckets,
    reach: Reach,
    /// Whether each target is reached.
    got: Vec<bool>,
    access: Access,
    keys: BTreeSet<&'a str>,
    /// The doors that he has come to and not opened, by the key that they ask for.
    locked: BTreeMap<&'a str, Vec<usize>>,
    to_enter: Vec<Cell>,
    /// A set, as many doors that open at once call for the same throws.
    to_throw_from: BTreeSet<[i32; 2]>,
    throws_left: u32,
}

/// Each cell is entered once and looks only at the things near it, so the time is linear in the map's size.
pub fn explore(query: WorldQuery) -> Reach {
    let (level_data, level) = (query.level_data, &query.level_data.level);
    let targets = targets(level_data);
    let around = |half: &dyn Fn(&Target) -> Vec2| {
        Buckets::new(&level.tiles, targets.iter().map(|target| Area::around(target.pos, half(target))))
    };
    let at_hand = around(&|target| Vec2::splat(target.arm + 1.0));
    let in_range = around(&|target| if target.by_boomerang { throw_range(level_data) } else { Vec2::ZERO });
    let mut explorer = Explorer {
        level_data,
        state: query.state.clone(),
        targets: &targets,
        at_hand: &at_hand,
        in_range: &in_range,
        reach: Reach { cells: level.tiles.map(|_| None), things: HashMap::new(), guessed: false },
        got: vec![false; targets.len()],
        access: Access::Free,
        keys: BTreeSet::new(),
        locked: BTreeMap::new(),
        to_enter: vec![cell_of(level.start)],
        to_throw_from: BTreeSet::new(),
        throws_left: MAX_THROWS,
    };
    explorer.go_on();
    // Forcing the remaining doors one at a time shows what lies behind each.
    while let Some(door) = explorer.next_locked_door() {
        explorer.access = Access::Behind(door);
        explorer.open(door);
        explorer.go_on();
    }
    explorer.reach
}

/// How far from a cell's centre a throw from somewhere in that cell might touch something.
fn throw_range(level_data: &LevelData) -> Vec2 {
    vec2(level_data.tuning.throw_reach_across, level_data.tuning.throw_reach_down)
        + level_data.tuning.touch_radius
        + 1.0
}

fn targets(level_data: &LevelData) -> Vec<Target<'_>> {
    let Level { loot, keys, switches, wardrobes, .. } = &level_data.level;
    let (take, work) = (level_data.tuning.take_reach, level_data.tuning.use_reach);
    let target = |id, pos, arm, by_boomerang, gives| Target { id, pos, arm, by_boomerang, gives };
    let switches = switches.iter().map(|switch| match switch.target {
        Some(SwitchTarget::Door(door)) => target(switch.id, switch.pos, work, true, Gift::OpensDoor(door)),
        _ => target(switch.id, switch.pos, work, true, Gift::Nothing),
    });
    switches
        .chain(loot.iter().map(|loot| target(loot.id, loot.pos, take, loot.small, Gift::Nothing)))
        .chain(keys.iter().map(|key| target(key.id, key.pos, take, true, Gift::Key(&key.name))))
        .chain(wardrobes.iter().map(|wardrobe| target(wardrobe.id, wardrobe.pos, work, false, Gift::Nothing)))
        .collect()
}

impl<'a> Explorer<'a> {
    fn query(&self) -> WorldQuery<'_> {
        WorldQuery { level_data: self.level_data, state: &self.state }
    }

    fn is_reached(&self, cell: Cell) -> bool {
        self.reach.cells.get(cell).flatten().is_some()
    }

    /// Walks wherever he can before each throw, since walking is the cheaper to try.
    fn go_on(&mut self) {
        loop {
            if let Some(cell) = self.to_enter.pop() {
                self.enter(cell);
            } else if let Some(cell) = self.to_throw_from.pop_last() {
                self.gather(self.in_range, cell.into(), Self::can_hit);
            } else {
                return;
            }
        }
    }

    fn enter(&mut self, cell: Cell) {
        let level = &self.level_data.level;
        if self.is_reached(cell) || level.tile(cell).stops_walkers() {
            return;
        }
        if let Some(door) = self.query().shut_door_at(cell) {
            match level.doors[door].key.as_deref().filter(|key| !self.keys.contains(key)) {
                Some(key) => return self.locked.entry(key).or_default().push(door),
                None => self.state.door_open[door] = true,
            }
        }
        self.reach.cells.set(cell, Some(self.access));
        self.to_enter.extend(SIDES.map(|side| cell + side));
        self.gather(self.at_hand, cell, Self::can_touch);
        if self.overlooks_low(cell) {
            self.to_throw_from.insert(cell.into());
        }
    }

    /// A throw gets no further than his feet do until it crosses something low, so it is tried only from there.
    fn overlooks_low(&self, cell: Cell) -> bool {
        SIDES.iter().any(|&side| self.level_data.level.tile(cell + side) == Tile::Low)
    }

    fn gather(&mut self, near: &Buckets, cell: Cell, gets: fn(&mut Self, Cell, &Target) -> bool) {
        for index in near.near(centre_of(cell)) {
            let target = &self.targets[index];
            if self.got[index] || !gets(self, cell, target) {
                continue;
            }
            self.got[index] = true;
            self.reach.things.insert(target.id, self.access);
            match target.gives {
                // Behind a forced door a key opens nothing, so that each door answers for its own room.
                Gift::Key(_) if self.access != Access::Free => {}
                Gift::Nothing => {}
                Gift::Key(name) => {
                    self.keys.insert(name);
                    let doors = self.locked.remove(name).unwrap_or_default();
                    self.to_enter
                        .extend(doors.into_iter().map(|door| self.level_data.level.doors[door].cell));
                }
                Gift::OpensDoor(door) => self.open(door),
            }
        }
    }

    /// Opens a door from afar, which may let him through, or else his boomerang.
    fn open(&mut self, door: usize) {
        if std::mem::replace(&mut self.state.door_open[door], true) {
            return;
        }
        let cell = self.level_data.level.doors[door].cell;
        if SIDES.iter().any(|&side| self.is_reached(cell + side)) {
            return self.to_enter.push(cell);
        }
        let range = throw_range(self.level_data).as_ivec2();
        for from in cells_between(cell - range, cell + range) {
            if self.is_reached(from) && self.overlooks_low(from) {
                self.to_throw_from.insert(from.into());
            }
        }
    }

    fn next_locked_door(&mut self) -> Option<usize> {
        loop {
            let mut waiting = self.locked.first_entry()?;
            match waiting.get_mut().pop() {
                Some(door) if !self.state.door_open[door] => return Some(door),
                Some(_) => {}
                None => _ = waiting.remove(),
            }
        }
    }

    /// Where in a cell he can stand that is nearest to a point.
    fn stand(&self, cell: Cell, toward: Vec2) -> Vec2 {
        let spot = toward.clamp(cell.as_vec2() + INSIDE, cell.as_vec2() + (1.0 - INSIDE));
        geom::push_out_of_tiles(spot, self.level_data.tuning.body_radius, |cell| {
            self.query().stops_walkers(cell)
        })
    }

    fn can_touch(&mut self, cell: Cell, target: &Target) -> bool {
        if centre_of(cell).distance(target.pos) > target.arm + 1.0 {
            return false;
        }
        let from = self.stand(cell, target.pos);
        // Its own cell is not in the way: a switch may be set into a wall.
        let between = |cell| cell != cell_of(target.pos) && self.query().stops_boomerang(cell);
        from.distance(target.pos) <= target.arm && geom::first_hit(from, target.pos, between).is_none()
    }

    fn can_hit(&mut self, cell: Cell, target: &Target) -> bool {
        let centre = centre_of(cell);
        if !target.by_boomerang || (target.pos - centre).abs().cmpgt(throw_range(self.level_data)).any() {
            return false;
        }
        if self.throws_left == 0 {
            self.reach.guessed = true;
            return true;
        }
        self.throws_left -= 1;
        let (query, touch) = (self.query(), self.level_data.tuning.touch_radius);
        let hits = |from: Vec2, aim: Vec2| {
            let end = self.level_data.throw_target(from, aim);
            query.within_reach(query.flight_hit(from, end).map_or(end, |hit| hit.pos), touch, target.pos)
        };
        // From either side of the cell, at the thing or just past either side of it.
        let side = (target.pos - centre).normalize_or_zero().perp();
        let graze = side * (touch - INSIDE);
        let mut spots =
            [target.pos, centre + side, centre - side].into_iter().map(|toward| self.stand(cell, toward));
        spots.any(|from| [Vec2::ZERO, graze, -graze].iter().any(|&past| hits(from, target.pos + past)))
    }
}
