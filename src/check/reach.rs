//! A flood fill of where the burglar can get to, with the keys and switches on the way and no guards.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use crate::geom::{Area, Buckets, Cell, Grid, SIDES, Vec2, cell_of, cells_between, centre_of, vec2};
use crate::level::{ObjectId, Tile};
use crate::replay::Usage;
use crate::sim::objects::{Door, Key, Shield, Source};
use crate::sim::{LevelData, Object, Sim, WorldQuery};

/// Throws are the slow part. After this many, whatever lies within range is taken to be hit.
const MAX_THROWS: u32 = 300_000;

/// Each round may open doors to more, and takes a pass over the whole map.
const MAX_TRICK_ROUNDS: usize = 16;
const MAX_BELT_POINTS: usize = 16;

/// How the burglar comes by something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    Free,
    /// Only if this door, which the burglar cannot open, were open.
    Behind(ObjectId),
}

/// What is missing from these is out of reach whatever the doors do.
pub struct Reach {
    pub cells: Grid<Option<Access>>,
    pub objects: HashMap<ObjectId, Access>,
    /// Some objects count as reached without a throw at them having been tried.
    pub guessed: bool,
    /// What counts as reached only because a bent or glancing throw might get there.
    pub doubtful: Vec<Object>,
    /// The cells that the boomerang might pass over, beyond those that are walked.
    pub air: HashSet<Cell>,
}

impl Reach {
    pub fn is_free(&self, cell: Cell) -> bool {
        self.cells.get(cell) == Some(Some(Access::Free))
    }
}

/// Something to take or to use.
struct Reachable {
    object: Object,
    hand_reach: f32,
    by_boomerang: bool,
}

struct Explorer<'a> {
    level_data: &'a LevelData,
    /// Never stepped: it only holds the doors that have been opened.
    sim: Sim,
    targets: &'a [Reachable],
    at_hand: &'a Buckets,
    in_range: &'a Buckets,
    reach: Reach,
    /// Whether each target is reached.
    reached: Vec<bool>,
    access: Access,
    keys: BTreeSet<String>,
    barred: Option<Object>,
    /// The doors that were met and not opened, by the key that they ask for.
    locked: BTreeMap<String, Vec<Object>>,
    to_enter: Vec<Cell>,
    /// A set, as many doors that open at once call for the same throws.
    to_throw_from: BTreeSet<[i32; 2]>,
    throws_left: u32,
}

/// All that is there to be taken or used. A door is only a way to them.
pub fn needed_objects(query: WorldQuery) -> impl Iterator<Item = Object> {
    let objects = query.level_data.objects().iter().copied();
    objects.filter(move |&object| query.hand_reach(object).is_some() && !query.has::<Door>(object))
}

/// What the burglar begins with, where that is not the level's start alone.
#[derive(Default)]
pub struct Outset<'a> {
    /// All that these runs got to is within reach.
    pub proved: Option<&'a Usage>,
    /// He stands in this cell, this door is shut for good, and he has the key of every other.
    pub shut_in: Option<(Cell, Object)>,
}

/// Each cell is entered once and looks only at the objects near it, so the time is linear in the map's size.
pub fn explore(level_data: &Arc<LevelData>, outset: &Outset) -> Reach {
    let (level, sim) = (&level_data.level, Sim::new(level_data.clone()));
    let query = sim.query();
    let target = |object| Reachable {
        object,
        hand_reach: query.hand_reach(object).unwrap_or_default(),
        by_boomerang: query.responds_to_boomerang(object),
    };
    // What hangs from a belt comes within reach at each point of its carrier's route too.
    let on_route = level_data.belts().iter().flat_map(|&(guard, mut object)| {
        let points = level.guards[guard].route.map_or(&[][..], |route| &level.routes[route].points);
        points.iter().take(MAX_BELT_POINTS).map(move |&point| {
            object.pos = point;
            object
        })
    });
    let targets: Vec<_> = needed_objects(query).chain(on_route).map(target).collect();
    let held: Vec<Object> = query
        .each::<Source>()
        .filter(|&(object, ref source)| source.holds && query.hand_reach(object).is_none())
        .flat_map(|(source, _)| query.targets(source))
        .collect();
    let around = |half: &dyn Fn(&Reachable) -> Vec2| {
        Buckets::new(&level.tiles, targets.iter().map(|target| Area::around(target.object.pos, half(target))))
    };
    let at_hand = around(&|target| Vec2::splat(target.hand_reach + 1.0));
    let in_range = around(&|target| if target.by_boomerang { throw_range(level_data) } else { Vec2::ZERO });
    let keys =
        query.each::<Key>().filter(|_| outset.shut_in.is_some()).map(|(_, key)| key.name.clone()).collect();
    let mut explorer = Explorer {
        level_data,
        sim,
        targets: &targets,
        at_hand: &at_hand,
        in_range: &in_range,
        reach: Reach {
            cells: level.tiles.map(|_| None),
            objects: HashMap::new(),
            guessed: false,
            doubtful: Vec::new(),
            air: HashSet::new(),
        },
        reached: vec![false; targets.len()],
        access: Access::Free,
        keys,
        barred: outset.shut_in.map(|(_, door)| door),
        locked: BTreeMap::new(),
        to_enter: vec![outset.shut_in.map_or(cell_of(level.start), |(cell, _)| cell)],
        to_throw_from: BTreeSet::new(),
        throws_left: MAX_THROWS,
    };
    // Whether a sensor can be lit, or a relay satisfied, at the right moment is for the solver to say.
    held.into_iter().for_each(|door| explorer.open(door));
    outset.proved.into_iter().for_each(|usage| explorer.admit(usage));
    explorer.flood();
    for _ in 0..MAX_TRICK_ROUNDS {
        if !explorer.try_trick_throws() {
            break;
        }
        explorer.flood();
    }
    // Forcing the remaining doors one at a time shows what lies behind each.
    while let Some(door) = explorer.next_locked_door() {
        explorer.access = Access::Behind(door.id);
        explorer.open(door);
        explorer.flood();
    }
    explorer.reach
}

/// How far from a cell's centre a throw from somewhere in that cell might touch something.
fn throw_range(level_data: &LevelData) -> Vec2 {
    let tuning = &level_data.tuning;
    vec2(tuning.throw_reach_across, tuning.throw_reach_down) + tuning.touch_radius + 1.0
}

impl Explorer<'_> {
    fn is_barred(&self, cell: Cell) -> bool {
        self.barred.is_some_and(|door| cell_of(door.pos) == cell)
    }

    fn is_reached(&self, cell: Cell) -> bool {
        self.reach.cells.get(cell).flatten().is_some()
    }

    fn admit(&mut self, usage: &Usage) {
        usage.cells().filter_map(|cell| self.level_data.door_at(cell)).for_each(|door| self.open(door));
        self.to_enter.extend(usage.cells());
        for index in
            (0..self.targets.len()).filter(|&index| usage.objects.contains(&self.targets[index].object.id))
        {
            self.gain(index);
        }
    }

    /// Walks as far as it can before each throw, since walking is the cheaper to try.
    fn flood(&mut self) {
        loop {
            if let Some(cell) = self.to_enter.pop() {
                self.enter(cell);
            } else if let Some(cell) = self.to_throw_from.pop_last() {
                self.collect(self.in_range, cell.into(), Self::can_hit);
            } else {
                return;
            }
        }
    }

    fn enter(&mut self, cell: Cell) {
        if self.is_reached(cell) || self.level_data.level.tile(cell).stops_walkers() || self.is_barred(cell) {
            return;
        }
        if let Some(door) = self.sim.query().shut_door_at(cell) {
            let key = self.sim.query().get::<Door>(door).and_then(|door| door.key.clone());
            match key.filter(|key| !self.keys.contains(key)) {
                Some(key) => return self.locked.entry(key).or_default().push(door),
                None => self.sim.force_open(door),
            }
        }
        self.reach.cells.set(cell, Some(self.access));
        self.to_enter.extend(SIDES.map(|side| cell + side));
        self.collect(self.at_hand, cell, Self::can_touch);
        if self.overlooks_low(cell) {
            self.to_throw_from.insert(cell.into());
        }
    }

    /// A throw gets no further than a walk until it crosses something low, so it is tried only from there.
    fn overlooks_low(&self, cell: Cell) -> bool {
        SIDES.iter().any(|&side| self.level_data.level.tile(cell + side) == Tile::Low)
    }

    fn collect(&mut self, near: &Buckets, cell: Cell, reaches: fn(&mut Self, Cell, &Reachable) -> bool) {
        for index in near.near(centre_of(cell)) {
            if !self.reached[index] && reaches(self, cell, &self.targets[index]) {
                self.gain(index);
            }
        }
    }

    fn gain(&mut self, index: usize) {
        let object = self.targets[index].object;
        self.reached[index] = true;
        self.reach.objects.entry(object.id).or_insert(self.access);
        let key = self.sim.query().get::<Key>(object).map(|key| key.name.clone());
        // Behind a forced door a key opens nothing, so that each door answers for its own room.
        if let Some(key) = key.filter(|_| self.access == Access::Free) {
            let doors = self.locked.remove(&key).unwrap_or_default();
            self.to_enter.extend(doors.into_iter().map(|door| cell_of(door.pos)));
            self.keys.insert(key);
        }
        self.sim.query().targets(object).into_iter().for_each(|wired| self.open(wired));
        self.to_enter.extend(self.level_data.stairs_from(object).map(|head| cell_of(head.pos)));
    }

    /// Gains whatever the boomerang might get to by any line, and says whether there was any.
    fn try_trick_throws(&mut self) -> bool {
        self.flood_air();
        let mut gained = false;
        for (index, target) in self.targets.iter().enumerate().filter(|(_, target)| target.by_boomerang) {
            let (object, query) = (target.object, self.sim.query());
            let mut around = cells_between(cell_of(object.pos) - 1, cell_of(object.pos) + 1);
            let passes = |cell: Cell| {
                let nearest = object.pos.clamp(cell.as_vec2() + 0.01, cell.as_vec2() + 0.99);
                self.reach.air.contains(&cell) && query.boomerang_touches(nearest, nearest, object)
            };
            if !self.reach.objects.contains_key(&object.id) && around.any(passes) {
                if !self.can_hit_off_shield(object) {
                    self.reach.doubtful.push(object);
                }
                self.gain(index);
                gained = true;
            }
        }
        gained
    }

    /// However far, since a bent way home has no simple limit.
    fn flood_air(&mut self) {
        let query = self.sim.query();
        let mut open = Vec::from_iter(
            self.reach.cells.cells().filter(|&cell| self.is_reached(cell) && self.overlooks_low(cell)),
        );
        let mut air = HashSet::new();
        while let Some(cell) = open.pop() {
            let is_air = |&next: &Cell| {
                !self.is_reached(next)
                    && !query.stops_boomerang(next)
                    && !self.is_barred(next)
                    && air.insert(next)
            };
            open.extend(SIDES.map(|side| cell + side).into_iter().filter(is_air));
        }
        self.reach.air = air;
    }

    /// Tries a throw at each shield nearby, from each cell around it.
    fn can_hit_off_shield(&mut self, object: Object) -> bool {
        let (query, tuning) = (self.sim.query(), &self.level_data.tuning);
        let (range, farthest) =
            (throw_range(self.level_data).as_ivec2(), tuning.max_ricochets * tuning.ricochet_distance);
        let shields = self.level_data.objects_with::<Shield>();
        for shield in shields.iter().filter(|shield| shield.pos.distance(object.pos) <= farthest) {
            let cell = cell_of(shield.pos);
            for from in cells_between(cell - range, cell + range)
                .filter(|&from| self.reach.cells.get(from).flatten().is_some())
            {
                let Some(left) = self.throws_left.checked_sub(shields.len() as u32) else { return false };
                self.throws_left = left;
                if query.path_touches(&query.flight_path(centre_of(from), shield.pos), object) {
                    return true;
                }
            }
        }
        false
    }

    /// Opens a door from afar, which may let the burglar through, or else the boomerang.
    fn open(&mut self, door: Object) {
        if !self.sim.query().has::<Door>(door) || self.sim.query().is_on(door) {
            return;
        }
        self.sim.force_open(door);
        let cell = cell_of(door.pos);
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

    fn next_locked_door(&mut self) -> Option<Object> {
        loop {
            let mut waiting = self.locked.first_entry()?;
            match waiting.get_mut().pop() {
                Some(door) if !self.sim.query().is_on(door) => return Some(door),
                Some(_) => {}
                None => _ = waiting.remove(),
            }
        }
    }

    fn can_touch(&mut self, cell: Cell, target: &Reachable) -> bool {
        centre_of(cell).distance(target.object.pos) <= target.hand_reach + 1.0
            && self.sim.query().can_reach_from_cell(cell, target.object)
    }

    fn can_hit(&mut self, cell: Cell, target: &Reachable) -> bool {
        let offset = target.object.pos - centre_of(cell);
        if !target.by_boomerang || offset.abs().cmpgt(throw_range(self.level_data)).any() {
            return false;
        }
        if self.throws_left == 0 {
            self.reach.guessed = true;
            return true;
        }
        self.throws_left -= 1;
        self.sim.query().can_hit_from_cell(cell, target.object)
    }
}
