//! Random rooms, a random player, and what must hold whatever they do.

use fastrand::Rng;

use super::Room;
use crate::geom::{Cell, Vec2, cell_of, centre_of, disc_fits, ivec2, vec2};
use crate::level::Tile;
use crate::sim::*;

/// A few rooms with doorways and clutter, one of everything, and up to `max_guards` of the household.
/// There is no outer wall, and everything stands where the burglar could get to.
pub fn room(seed: u64, max_guards: usize) -> Room {
    let rng = &mut Rng::with_seed(seed);
    let mut room = walls(rng);
    let level_data = room.level_data();
    let cells: Vec<Cell> = room.level.tiles.cells().collect();
    let size_of = |region| cells.iter().filter(|&&cell| level_data.region(cell) == Some(region)).count();
    let largest = cells
        .iter()
        .step_by(7)
        .filter_map(|&cell| level_data.region(cell))
        .max_by_key(|&region| size_of(region));
    let is_free = |&cell: &Cell| level_data.region(cell) == largest && level_data.door_at(cell).is_none();
    let mut free: Vec<Cell> = cells.iter().copied().filter(is_free).collect();
    rng.shuffle(&mut free);

    let roles = (0..rng.usize(max_guards.min(1)..=max_guards)).map(|_| one_of(rng, "WWFFSBDOc"));
    let symbols: Vec<char> = "@".chars().chain(roles).chain("$o*kiilssHHpC".chars()).collect();
    for (&symbol, &cell) in symbols.iter().zip(free.iter().cycle()) {
        room.put(symbol, cell);
    }
    room = room.wire(("switch", 0), ("light", 2));
    if let Some(door) = rng.choice(0..room.level.all("door").len()) {
        room = room.wire(("switch", 1), ("door", door));
    }
    for guard in 0..room.level.guards.len() {
        room.level.guards[guard].facing = rng.f32() * 360.0;
        match rng.u8(..6) {
            0 => {}
            1 => room.level.guards[guard].wander = true,
            _ => {
                let points = (0..rng.usize(2..5)).map(|_| centre_of(free[rng.usize(..free.len())])).collect();
                room.give_route(guard, points, rng.bool());
            }
        }
    }
    let room = with_gadgets(room, &free, rng);
    with_wiring(room, &free, rng)
}

/// A trigger that feeds a loop of relays, which works a light; and a stop.
fn with_wiring(mut room: Room, free: &[Cell], rng: &mut Rng) -> Room {
    "trr".chars().for_each(|symbol| room.put(symbol, free[rng.usize(..free.len())]));
    if let Some(route) = room.level.routes.first() {
        room.put('x', cell_of(route.points[0]));
        room = room.set(("stop", 0), "wait", 1);
    }
    let light = room.level.all("light")[0].id;
    room.wire(("trigger", 0), ("relay", 0))
        .wire(("relay", 0), ("relay", 1))
        .wire(("relay", 1), ("relay", 0))
        .set(("relay", 1), "delay", rng.f32() * 2.0)
        .set(("relay", 1), "target2", light)
        .set(("trigger", 0), "by", "anyone")
}

/// Adds what the second rules brought in, and leaves the household every way that it had.
fn with_gadgets(mut room: Room, free: &[Cell], rng: &mut Rng) -> Room {
    for (symbol, &cell) in "hhh|||eeb".chars().zip(free.iter().rev().cycle()) {
        room.put(symbol, cell);
    }
    room = room
        .wire(("sensor", 0), ("bell", 0))
        .set(("sensor", 0), "green", true)
        .wire(("sensor", 1), ("light", 2));
    if let Some(door) = rng.choice(0..room.level.all("door").len()) {
        // This door tries to shut on a boomerang that hangs in it.
        let cell = cell_of(room.level.all("door")[door].pos);
        room = room
            .with('h', cell.x, cell.y)
            .with('e', cell.x, cell.y)
            .wire(("sensor", 2), ("door", door))
            .set(("door", door), "open", true);
    }
    let mut solid: Vec<Cell> =
        room.level.tiles.cells().filter(|&cell| room.level.tile(cell).stops_walkers()).collect();
    rng.shuffle(&mut solid);
    let is_passage = |cell: Cell| free.contains(&(cell - Cell::X)) && free.contains(&(cell + Cell::X));
    if let Some(cell) = solid.iter().position(|&cell| is_passage(cell)).map(|index| solid.remove(index)) {
        room = room.with('.', cell.x, cell.y).with('?', cell.x, cell.y);
    }
    let open_between = |from: Cell, to: Cell| {
        from.y == to.y && to.x > from.x + 1 && (from.x + 1..to.x).all(|x| free.contains(&ivec2(x, from.y)))
    };
    let facing_pair =
        solid.iter().find_map(|&from| Some([from, *solid.iter().find(|&&to| open_between(from, to))?]));
    let others = solid
        .iter()
        .filter(|cell| facing_pair.is_none_or(|pair| !pair.contains(cell)))
        .take(3)
        .map(|&cell| (cell, rng.u32(..24) * 15));
    let shields: Vec<_> = facing_pair.into_iter().flatten().map(|cell| (cell, 0)).chain(others).collect();
    for (index, (cell, facing)) in shields.into_iter().enumerate() {
        room =
            room.with('T', cell.x, cell.y).with('z', cell.x, cell.y).set(("shield", index), "facing", facing);
    }
    match rng.choice(0..room.level.guards.len()) {
        Some(guard) => room.on_belt(("loot", 1), guard),
        None => room,
    }
}

fn walls(rng: &mut Rng) -> Room {
    let size = ivec2(rng.i32(12..22), rng.i32(9..15));
    let mut room = Room::empty(size);
    let clutter = rng.f32() * 0.3;
    let cross = ivec2(rng.i32(3..size.x - 3), rng.i32(3..size.y - 3));
    for cell in room.level.tiles.cells() {
        let symbols = match (cell.x == cross.x, cell.y == cross.y) {
            (false, false) if rng.f32() < clutter => "###TT=:~",
            (false, false) => ".",
            _ => "############==T.++/L",
        };
        room.put(one_of(rng, symbols), cell);
    }
    room
}

pub fn one_of(rng: &mut Rng, symbols: &str) -> char {
    symbols.as_bytes()[rng.usize(..symbols.len())].into()
}

/// Holds keys for a while, and clicks and presses now and then.
pub struct Player {
    rng: Rng,
    held: Input,
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(!seed), held: Input::default() }
    }

    pub fn input(&mut self, sim: &Sim) -> Input {
        let rng = &mut self.rng;
        if rng.u8(..25) == 0 {
            let keys = ivec2(rng.i32(-1..=1), rng.i32(-1..=1)).as_vec2();
            self.held.walk = if rng.u8(..4) == 0 { anywhere(rng, 1.5) } else { keys };
        }
        self.held.run ^= rng.u8(..90) == 0;
        self.held.hover ^= rng.u8(..90) == 0;
        let throw = (rng.u8(..70) == 0).then(|| {
            let pos = sim.burglar().pos;
            let objects = sim.level_data().objects();
            match rng.u8(..8) {
                0 => pos,
                6.. if !objects.is_empty() => objects[rng.usize(..objects.len())].pos,
                // Exactly at the corners of tiles, where a gap would be.
                1 => cell_of(pos + anywhere(rng, 6.0)).as_vec2(),
                2 => pos + anywhere(rng, 40.0),
                _ => pos + anywhere(rng, 7.0),
            }
        });
        Input { throw, recall: rng.u8(..200) == 0, interact: rng.u8(..30) == 0, ..self.held }
    }
}

fn anywhere(rng: &mut Rng, reach: f32) -> Vec2 {
    (vec2(rng.f32(), rng.f32()) * 2.0 - 1.0) * reach
}

/// Checks what must hold after every step of every run.
#[track_caller]
pub fn assert_sound(sim: &Sim) {
    let (query, tuning, tick) = (sim.query(), sim.tuning(), sim.tick());
    let (burglar, boomerang) = (sim.burglar(), sim.boomerang());
    assert!(burglar.vel.length() <= tuning.burglar_speed_cap() + 1e-3, "tick {tick}: too fast");

    let in_bed = |guard: &GuardState| {
        guard.role == crate::level::Role::Sleeper && sim.level().tile(cell_of(guard.pos)) == Tile::Low
    };
    // One who comes off the stairs is given room on the next step.
    let has_climbed =
        |who| sim.events().iter().any(|event| matches!(*event, Event::Climbed { guard, .. } if guard == who));
    let guards = sim
        .guards()
        .into_iter()
        .filter(|guard| !in_bed(guard))
        .map(|guard| (guard.pos, guard.prev_pos, has_climbed(Some(guard.id))));
    // Pulled out of a wardrobe, the burglar is shown at its door.
    let in_the_open = burglar.hiding_in.is_none() && sim.outcome() != Outcome::Caught;
    let leaving_wardrobe = sim.events().iter().any(|event| matches!(event, Event::Hid { .. }));
    let bodies: Vec<_> = guards
        .chain((in_the_open && !leaving_wardrobe).then_some((
            burglar.pos,
            burglar.prev_pos,
            has_climbed(None),
        )))
        .collect();
    for (index, &(pos, prev_pos, has_climbed)) in bodies.iter().enumerate() {
        assert!(
            disc_fits(pos, tuning.body_radius, |cell| query.stops_walkers(cell)),
            "tick {tick}: {pos} is in a wall"
        );
        if has_climbed {
            continue;
        }
        assert!(
            pos.distance(prev_pos) <= tuning.guard_speed_cap().max(tuning.burglar_speed_cap()) * TICK + 1e-3,
            "tick {tick}: {pos} jumped"
        );
        for &(other, ..) in bodies[..index].iter().filter(|(.., has_climbed)| !has_climbed) {
            assert!(
                pos.distance(other) >= tuning.body_radius * 2.0 - 1e-3,
                "tick {tick}: {pos} overlaps {other}"
            );
        }
    }

    match boomerang.phase {
        Phase::Held => assert_eq!(boomerang.pos, burglar.pos, "tick {tick}: not in hand"),
        Phase::Flying => {
            assert!(!query.stops_boomerang(cell_of(boomerang.pos)), "tick {tick}: flying in a wall");
            let wall = |cell| sim.level().tile(cell).stops_flight();
            let hit = crate::geom::first_hit(boomerang.prev_pos, boomerang.pos, wall);
            assert_eq!(hit, None, "tick {tick}: flew through a wall");
        }
        Phase::Returning => assert!(boomerang.pos.is_finite(), "tick {tick}: lost"),
    }
}
