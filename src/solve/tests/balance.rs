//! Whether the rules play as they should: a busy house needs the boomerang, and a chase is worth running.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use crate::geom::{Cell, cell_of, cells_between, centre_of, direction, ivec2};
use crate::level::{self, LevelSource};
use crate::sim::tests::Room;
use crate::sim::{Activity, Alert, Input, LevelData, Outcome, Sim, Tuning, ticks};
use crate::solve::bot::{Bot, Tolerance};
use crate::solve::cost_field::{CostField, LOCKED_DOOR_COST};
use crate::solve::{Constraints, Problem, solve};

/// Six rooms of 10 by 7, each with a few pillars and two patrols, and a doorway to each neighbour. The way in is
/// a porch at one corner, and the prize is in the opposite one.
fn random_house(seed: u64) -> Room {
    const ROOM: Cell = ivec2(10, 7);
    const PORCH: i32 = 5;
    let (rng, mut house) =
        (&mut Rng::with_seed(seed), Room::empty(ivec2(PORCH + 3 * (ROOM.x + 1), 2 * ROOM.y + 1)));
    house.level.tiles.cells().for_each(|cell| house.put('#', cell));
    cells_between(Cell::ZERO, ivec2(PORCH - 1, ROOM.y - 1)).for_each(|cell| house.put('.', cell));
    for room in cells_between(Cell::ZERO, ivec2(2, 1)) {
        let corner = ivec2(PORCH + 1, 0) + room * (ROOM + 1);
        cells_between(corner, corner + ROOM - 1).for_each(|cell| house.put('.', cell));
        for _ in 0..3 {
            house.put('#', corner + ivec2(rng.i32(2..ROOM.x - 2), rng.i32(2..ROOM.y - 2)));
        }
        let mut floor: Vec<_> = cells_between(corner, corner + ROOM - 1)
            .filter(|&cell| !house.level.tile(cell).stops_walkers())
            .collect();
        rng.shuffle(&mut floor);
        for points in floor.chunks(3).take(2) {
            house.put(if rng.bool() { 'W' } else { 'F' }, points[0]);
            house.give_route(
                house.level.guards.len() - 1,
                points.iter().copied().map(centre_of).collect(),
                true,
            );
        }
        if room != Cell::Y {
            house.put('.', corner + ivec2(-1, if room.x == 0 { ROOM.y - 1 } else { rng.i32(0..ROOM.y) }));
        }
        if room.y > 0 {
            house.put('.', corner + ivec2(rng.i32(0..ROOM.x), -1));
        }
    }
    let last = house.level.tiles.size() - 1;
    house.with('@', 1, 0).with('E', 0, 0).with('*', last.x, last.y)
}

#[test]
#[ignore = "a measurement that takes minutes: see docs/solver.md"]
fn a_busy_house_needs_the_boomerang() {
    let wins = |no_throw: bool| {
        let constraints = Constraints { max_throws: no_throw.then_some(0), ..Constraints::UNSEEN };
        let won: Vec<_> = (1..=20)
            .filter(|&seed| {
                solve(
                    &Problem::new(&Sim::new(random_house(seed).level_data()), constraints, seed),
                    Duration::from_secs(10),
                    |_| {},
                )
                .is_ok()
            })
            .collect();
        println!("no_throw {no_throw}: won {} of 20: {won:?}", won.len());
        won.len()
    };
    let (with, without) = (wins(false), wins(true));
    assert!(with >= 18 && without <= 5);
}

/// Steps in front of some guard, and waits to be chased.
fn provoke_chase(level_data: &Arc<LevelData>, rng: &mut Rng) -> Option<Sim> {
    let mut sim = Sim::new(level_data.clone());
    (0..rng.u32(..ticks(20.0))).for_each(|_| _ = sim.step(&Input::default()));
    let guard = rng.choice(sim.guards()).filter(|guard| guard.activity == Activity::Duty)?;
    let pos = guard.pos + direction(guard.facing + rng.f32() * 80.0 - 40.0) * (2.0 + rng.f32() * 5.0);
    let region = level_data.region(cell_of(pos));
    if region != level_data.region(cell_of(guard.pos))
        || region != level_data.region(cell_of(level_data.level.start))
    {
        return None;
    }
    sim.step(&Input { teleport: Some(pos), ..Input::default() });
    (0..ticks(2.0))
        .any(|_| {
            sim.step(&Input::default());
            sim.alert() == Alert::Chasing
        })
        .then_some(sim)
}

/// Runs for the farthest floor that no guard who is after the burglar is nearer to, and thinks again every 0.3 s.
fn flee(bot: &mut Bot) {
    const REACTION: f32 = 0.3;
    _ = bot.wait(ticks(REACTION));
    while bot.sim.alert() == Alert::Chasing && bot.sim.outcome() == Outcome::Playing {
        let query = bot.sim.query();
        let pursuers = bot.sim.guards().into_iter().filter(|guard| guard.alert >= Alert::Searching);
        let theirs = CostField::toward(query, pursuers.map(|guard| (cell_of(guard.pos), 0.0)), |_| 0.0);
        let own = CostField::toward(query, [(bot.cell(), 0.0)], |_| 0.0);
        let is_safe = |cell: Cell| own.distance(cell) < theirs.distance(cell).min(LOCKED_DOOR_COST);
        let refuge = bot
            .sim
            .level()
            .tiles
            .cells()
            .filter(|&cell| is_safe(cell))
            .max_by_key(|&cell| theirs.distance(cell).to_bits());
        let (way, until) = (
            CostField::toward(query, refuge.map(|cell| (cell, 0.0)), |_| 0.0),
            bot.sim.tick() + ticks(REACTION),
        );
        while bot.sim.tick() < until && bot.sim.outcome() == Outcome::Playing {
            _ = match way.downhill(bot.sim.query(), bot.cell()) {
                Some(step) => bot.take(step, true),
                None => bot.wait(1),
            };
        }
    }
}

/// On the first edition's maps, which never change, so that it measures the rules alone.
#[test]
fn a_burglar_who_only_flees_lasts_five_seconds_and_is_mostly_caught() {
    let (rng, mut chases) = (&mut Rng::with_seed(1), Vec::new());
    for name in level::campaign() {
        let level_data = Arc::new(LevelData::new(
            level::load(&LevelSource::Campaign(name).first_edition()).unwrap().level,
            Tuning::default(),
        ));
        for mut sim in (0..60).filter_map(|_| provoke_chase(&level_data, rng)).take(15) {
            let began = sim.seconds();
            flee(&mut Bot::new(&mut sim, Tolerance::Uncaught, Constraints::default(), &|_| false));
            chases.push((sim.seconds() - began, sim.outcome() == Outcome::Caught));
        }
    }
    chases.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (median, caught) = (chases[chases.len() / 2].0, chases.iter().filter(|(_, caught)| *caught).count());
    println!("{} chases: median {median:.1} s, {caught} caught", chases.len());
    assert!(chases.len() > 100 && median >= 5.0 && caught * 3 >= chases.len() * 2);
}
