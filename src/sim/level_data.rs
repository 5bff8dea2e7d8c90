//! A level and its tuning, with the indexes that make questions about them quick. It never changes in play.

use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet};

use hecs::{BuiltEntityClone, Component, World};

use super::objects::{Door, Flame, Light, Object, Pickup, Source, Stairs, prefab};
use super::roles::Traits;
use super::time::ticks;
use crate::geom::{Area, Buckets, Cell, Grid, SIDES, Vec2, cell_of, cells_between, direction};
use crate::level::{Level, ObjectId, Tile};
use crate::tuning::Tuning;

/// No tuning lets the burglar or a step of the boomerang reach farther.
pub(super) const MAX_TOUCH_DISTANCE: f32 = 2.0;
const NO_DOOR: u16 = u16::MAX;
const NO_REGION: u32 = 0;

pub struct LevelData {
    pub level: Level,
    pub tuning: Tuning,
    /// In the order in which objects act: by class, and then by id.
    objects: Vec<Object>,
    /// One for each of `objects`.
    prefabs: Vec<BuiltEntityClone>,
    by_id: BTreeMap<ObjectId, Object>,
    by_component: BTreeMap<TypeId, Vec<Object>>,
    cells: Grid<CellData>,
    regions: Grid<u32>,
    touchable: SpatialIndex,
    chores: SpatialIndex,
    lights: SpatialIndex,
    pub(super) has_hound: bool,
    pub(super) has_butler: bool,
    pub(super) has_hunter: bool,
    pub has_wiring: bool,
    /// The objects that some source points at.
    wired: BTreeSet<ObjectId>,
    /// Where each of the stairs leads.
    stairs: BTreeMap<ObjectId, Object>,
    /// What hangs from a belt, with its carrier's index among the guards, in order of that.
    belts: Vec<(usize, Object)>,
    /// Of half a guard's field of view.
    pub(super) cone_cosine: f32,
}

/// A cell's tile and door, side by side for the sake of the cache.
#[derive(Clone, Copy)]
struct CellData {
    tile: Tile,
    /// An index into the objects.
    door: u16,
}

impl LevelData {
    pub fn new(mut level: Level, tuning: Tuning) -> Self {
        for guard in level.guards.iter_mut().filter(|_| tuning.facing_from_rotation > 0.0) {
            guard.facing = guard.rotation.unwrap_or(guard.facing);
        }
        let mut defs: Vec<_> = level.objects.iter().collect();
        defs.sort_by_key(|def| (def.class, def.id));
        let prefabs: Vec<_> = defs.iter().map(|def| prefab(def, &tuning)).collect();

        // hecs numbers entities in order of spawning, so these are the entities of every run.
        let mut world = World::new();
        let spawned = defs.iter().zip(&prefabs);
        let objects: Vec<_> = spawned
            .map(|(def, prefab)| Object { id: def.id, pos: def.pos, entity: world.spawn(prefab) })
            .collect();
        let is_door = |object: Object| object.get::<Door>(&world).is_some();

        let mut by_component = BTreeMap::<_, Vec<_>>::new();
        let mut cells = level.tiles.map(|tile| CellData { tile, door: NO_DOOR });
        for (index, &object) in objects.iter().enumerate() {
            let entity = world.entity(object.entity).expect("it was just spawned");
            entity.component_types().for_each(|kind| by_component.entry(kind).or_default().push(object));
            if is_door(object) {
                let cell = cell_of(object.pos);
                cells.set(cell, CellData { tile: level.tile(cell), door: index as u16 });
            }
        }
        let index = |reach: &dyn Fn(Object) -> Option<f32>| SpatialIndex::new(&level, &objects, reach);
        let is_chore = |object: Object| is_door(object) || object.get::<Flame>(&world).is_some();
        let on_belt = |&object: &Object| {
            let carrier = object.get::<Pickup>(&world)?.carrier?;
            Some((level.guards.binary_search_by_key(&carrier, |guard| guard.id).ok()?, object))
        };
        let mut belts: Vec<_> = objects.iter().filter_map(on_belt).collect();
        belts.sort_by_key(|&(guard, _)| guard);
        let by_id: BTreeMap<_, _> = objects.iter().map(|&object| (object.id, object)).collect();
        let flights = objects
            .iter()
            .filter_map(|&from| Some((from, *by_id.get(&from.get::<Stairs>(&world)?.target?)?)))
            .filter(|(from, to)| from != to);
        // The ways back come first, so that a `target` of their own replaces them.
        let stairs = flights
            .clone()
            .map(|(from, to)| (to.id, from))
            .chain(flights.map(|(from, to)| (from.id, to)))
            .collect();
        let wired = objects
            .iter()
            .filter_map(|object| object.get::<Source>(&world))
            .flat_map(|source| source.targets.clone())
            .collect();
        Self {
            has_wiring: by_component.contains_key(&TypeId::of::<Source>()),
            wired,
            stairs,
            by_id,
            regions: regions(&level),
            touchable: index(&|_| Some(MAX_TOUCH_DISTANCE)),
            chores: index(&|object| is_chore(object).then_some(tuning.sight_clues)),
            lights: index(&|object| object.get::<Light>(&world).map(|light| light.radius)),
            has_hound: level.guards.iter().any(|guard| Traits::of(guard.role).follows_scent),
            has_butler: level.guards.iter().any(|guard| Traits::of(guard.role).tidies),
            has_hunter: level.guards.iter().any(|guard| Traits::of(guard.role).hunts),
            belts,
            cone_cosine: direction(tuning.cone_degrees / 2.0).x,
            by_component,
            cells,
            objects,
            prefabs,
            level,
            tuning,
        }
    }

    /// A world with the level's objects as they start, and nothing else.
    pub(super) fn spawn_objects(&self) -> World {
        let mut world = World::new();
        self.prefabs.iter().for_each(|prefab| _ = world.spawn(prefab));
        world
    }

    /// Differs when the level or the rules do.
    pub fn fingerprint(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(
            &[self.level.fingerprint_bytes(), self.tuning.fingerprint_bytes()].concat(),
        )
    }

    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    pub fn object(&self, id: ObjectId) -> Option<Object> {
        self.by_id.get(&id).copied()
    }

    /// In the order in which objects act.
    pub fn objects_with<C: Component>(&self) -> &[Object] {
        self.by_component.get(&TypeId::of::<C>()).map_or(&[], Vec::as_slice)
    }

    /// What hangs from belts at the start, each with its carrier's index among the guards.
    pub fn belts(&self) -> &[(usize, Object)] {
        &self.belts
    }

    /// What hangs from the belt of the guard with this index at the start.
    pub fn belt_of(&self, guard: usize) -> impl Iterator<Item = Object> {
        let from = self.belts.partition_point(|&(carrier, _)| carrier < guard);
        self.belts[from..]
            .iter()
            .take_while(move |&&(carrier, _)| carrier == guard)
            .map(|&(_, object)| object)
    }

    /// Whether some source points at this object or guard.
    pub fn is_wired(&self, id: ObjectId) -> bool {
        self.wired.contains(&id)
    }

    /// Where these stairs lead.
    pub fn stairs_from(&self, stairs: Object) -> Option<Object> {
        self.stairs.get(&stairs.id).copied()
    }

    /// Each way by stairs, from its foot to its head.
    pub fn flights(&self) -> impl Iterator<Item = (Object, Object)> {
        self.stairs.iter().map(|(from, &to)| (self.by_id[from], to))
    }

    /// Where a guard at his post is to look on this tick.
    pub fn post_facing(&self, guard: usize, tick: u32) -> f32 {
        let placed = &self.level.guards[guard];
        let look =
            |(angles, seconds): &(Vec<f32>, f32)| angles[(tick / ticks(*seconds)) as usize % angles.len()];
        placed.looks.as_ref().map_or(placed.facing, look)
    }

    pub fn door_at(&self, cell: Cell) -> Option<Object> {
        self.cell(cell).1
    }

    /// One number for all the cells that a walker with every key can reach from this one.
    pub fn region(&self, cell: Cell) -> Option<u32> {
        self.regions.get(cell).filter(|&region| region != NO_REGION)
    }

    /// That of this point or, for one in a bed, of the floor beside it.
    pub fn region_near(&self, point: Vec2) -> Option<u32> {
        let cell = cell_of(point);
        self.region(cell).or_else(|| cells_between(cell - 1, cell + 1).find_map(|cell| self.region(cell)))
    }

    /// Where a throw at `target` is aimed, clamped along its line to the boomerang's reach.
    pub fn throw_target(&self, from: Vec2, target: Vec2) -> Vec2 {
        let reach = Vec2::new(self.tuning.throw_reach_across, self.tuning.throw_reach_down);
        let excess = ((target - from).abs() / reach).max_element();
        if excess > 1.0 { from + (target - from) / excess } else { target }
    }

    /// A cell's tile, and the door in it.
    #[inline]
    pub(super) fn cell(&self, cell: Cell) -> (Tile, Option<Object>) {
        let CellData { tile, door } =
            self.cells.get(cell).unwrap_or(CellData { tile: Tile::Wall, door: NO_DOOR });
        (tile, (door != NO_DOOR).then(|| self.objects[usize::from(door)]))
    }

    /// All that might be within touch of this point.
    pub(super) fn objects_near(&self, point: Vec2) -> impl Iterator<Item = Object> {
        self.touchable.near(point)
    }

    /// The doors and flames that a butler might see from this point.
    pub(super) fn chores_near(&self, point: Vec2) -> impl Iterator<Item = Object> {
        self.chores.near(point)
    }

    /// The objects whose light might fall on this point.
    pub fn lights_near(&self, point: Vec2) -> impl Iterator<Item = Object> {
        self.lights.near(point)
    }
}

/// Numbers the connected parts of the floor by flood fill.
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

/// Finds the objects that reach a point.
struct SpatialIndex {
    entries: Vec<(Object, f32)>,
    buckets: Buckets,
}

impl SpatialIndex {
    /// Keeps those that have a reach.
    fn new(level: &Level, objects: &[Object], reach: &dyn Fn(Object) -> Option<f32>) -> Self {
        let entries: Vec<_> = objects.iter().filter_map(|&object| Some((object, reach(object)?))).collect();
        let areas = entries.iter().map(|&(object, reach)| Area::around(object.pos, Vec2::splat(reach)));
        Self { buckets: Buckets::new(&level.tiles, areas), entries }
    }

    fn near(&self, point: Vec2) -> impl Iterator<Item = Object> {
        /// The caller's own test, not rounding here, must decide a case on the very edge.
        const MARGIN: f32 = 1.001;
        let entries = self.buckets.near(point).map(|index| self.entries[index]);
        entries
            .filter(move |(object, reach)| object.pos.distance_squared(point) <= reach * reach * MARGIN)
            .map(|(object, _)| object)
    }
}
