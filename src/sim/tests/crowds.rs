//! Guards get where they are going, whoever else is about.

use proptest::prelude::*;

use super::random::{self, Player, assert_sound};
use super::{Room, Scene};
use crate::geom::{Vec2, ivec2};
use crate::sim::*;
use crate::testing::seeded;

/// The burglar is walled in, so that the household has the house to itself.
fn without_burglar(mut room: Room) -> Room {
    let size = room.level.tiles.size();
    let mut tiles = crate::geom::Grid::filled(ivec2(0, 0), size + ivec2(0, 2), crate::level::Tile::Wall);
    room.level.tiles.cells().for_each(|cell| tiles.set(cell, room.level.tile(cell)));
    room.level.tiles = tiles;
    room.with('.', 0, size.y + 1).with('@', 0, size.y + 1)
}

/// Every guard on a route must get to each of its points, twice over, in little more than the time that it takes alone.
fn assert_routes_are_completed(scene: &mut Scene) {
    let (level, speed) = (scene.sim.level().clone(), scene.sim.tuning().patrol_speed);
    let length = |from: Vec2, to: Vec2| {
        let corners =
            scene.sim.query().find_path(from, to, Doors::Household).expect("the route can be walked");
        corners.iter().fold((from, 0.0), |(last, sum), &next| (next, sum + last.distance(next))).1
    };
    let mut longest: f32 = 0.0;
    let mut to_visit = Vec::new();
    for (index, guard) in level.guards.iter().enumerate() {
        // A shut door may keep an animal from its round.
        let able = Traits::of(guard.role).opens_doors || level.all("door").is_empty();
        let Some(route) = guard.route.filter(|_| able).map(|route| &level.routes[route].points) else {
            continue;
        };
        let stops: Vec<Vec2> =
            [scene.guard(index).pos].into_iter().chain(route.iter().copied()).chain([route[0]]).collect();
        longest = longest.max(stops.windows(2).map(|leg| length(leg[0], leg[1]) / speed + 2.0).sum());
        to_visit.push((index, route.repeat(2)));
    }
    scene.until(longest * 8.0, |scene| {
        assert_sound(&scene.sim);
        let guards = scene.sim.guards();
        for (index, points) in &mut to_visit {
            points.pop_if(|point| point.distance(guards[*index].pos) <= 1.05);
        }
        to_visit.iter().all(|(_, points)| points.is_empty())
    });
}

/// Two halls and a passage between them, one tile wide, with guards who cross from either side.
fn passage(seed: u64, length: i32, guards: usize, door: bool) -> Room {
    let rng = &mut fastrand::Rng::with_seed(seed);
    let mut room = Room::empty(ivec2(8 + length, 5));
    for cell in crate::geom::cells_between(ivec2(4, 0), ivec2(3 + length, 4)).filter(|cell| cell.y != 2) {
        room.put('#', cell);
    }
    if door {
        room.put(if rng.bool() { '+' } else { 'L' }, ivec2(4, 2));
    }
    for guard in 0..guards {
        let mut ends = [0, 5 + length].map(|x| ivec2(x + rng.i32(0..3), rng.i32(0..5)));
        ends.rotate_left(guard % 2);
        room.put(random::one_of(rng, "WFFB"), ends[0]);
        room.give_route(guard, ends.map(crate::geom::centre_of).to_vec(), false);
    }
    without_burglar(room)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn two_who_meet_in_a_doorway_get_through(seed: u64, door: bool) {
        assert_routes_are_completed(&mut passage(seed, 1, 2, door).play());
    }

    #[test]
    fn a_crowd_that_meets_in_a_corridor_gets_through(seed: u64, length in 1..9, guards in 3..13usize, door: bool) {
        assert_routes_are_completed(&mut passage(seed, length, guards, door).play());
    }

    #[test]
    fn one_who_stands_in_a_corridor_lets_others_by(seed: u64, length in 1..6, role in "[FSc]") {
        let room = passage(seed, length, 3, false).with(role.chars().next().unwrap_or('F'), 4 + length / 2, 2);
        assert_routes_are_completed(&mut room.play());
    }

    #[test]
    fn routes_are_completed_in_any_room(seed: u64) {
        assert_routes_are_completed(&mut without_burglar(random::room(seed, 10)).play());
    }

    #[test]
    fn after_any_mischief_every_alert_ends_and_the_rounds_go_on(seed: u64) {
        let room = without_burglar(random::room(seed, 6));
        let (cell, start) = (room.level.start, random::room(seed, 6).level.start);
        let (mut scene, mut player) = (room.play(), Player::new(seed));
        scene.teleport(start);
        let mut last_free = scene.sim.snapshot();
        for _ in 0..ticks(20.0) {
            scene.input = player.input(&scene.sim);
            scene.step();
            if scene.sim.outcome() == Outcome::Playing {
                last_free = scene.sim.snapshot();
            }
        }
        scene.sim.restore(&last_free);
        scene.input = Input::default();
        scene.teleport(cell);
        // The owner's hunt is the longest alert, and each clue left lying about is good for one more.
        scene.until(400.0, |scene| scene.sim.alert() == Alert::Calm && scene.sim.seconds() > 120.0);
        scene.wait(120.0);
        scene.until(60.0, |scene| scene.sim.alert() == Alert::Calm);
        assert_routes_are_completed(&mut scene);
    }
}

#[test]
fn rooms_that_once_jammed_do_not() {
    // One who brushed a secret door beside his own, one wedged against a door frame by a cat, and one who tried to pass between a watchman and a corner.
    for seed in [9509847204344078758, 11959455834356602016, 4672889197885967268] {
        assert_routes_are_completed(&mut without_burglar(random::room(seed, 10)).play());
    }
}

/// Counts what a player would take for a fault of the picture: a sprite that turns and turns back at once,
/// or starts and stops.
fn twitches(scene: &mut Scene, seconds: f32) -> usize {
    const BLINK: u32 = 5;
    let mut shown: Vec<_> = scene.sim.guards().iter().map(|guard| (guard.pose, guard.pose, 0)).collect();
    let mut count = 0;
    scene.watch(seconds, |scene| {
        for (guard, (earlier, last, since)) in scene.sim.guards().iter().zip(&mut shown) {
            let pose = Pose { frame: 0, ..guard.pose };
            if pose != *last {
                // A short halt at a corner, or a short step between two doors, is no twitch.
                let natural =
                    last.facing == pose.facing && (last.anim == Anim::Idle || pose.anim == Anim::Use);
                let twitched = pose == *earlier && scene.sim.tick() - *since < BLINK && !natural;
                count += usize::from(twitched);
                (*earlier, *last, *since) = (*last, pose, scene.sim.tick());
            }
        }
    });
    count
}

#[test]
fn no_one_twitches() {
    let lone: usize =
        (0..40).map(|seed| twitches(&mut without_burglar(random::room(seed, 1)).play(), 60.0)).sum();
    let pairs: usize = (0..20)
        .map(|seed| twitches(&mut passage(seed, 1 + seed as i32 % 4, 2, seed % 2 == 0).play(), 60.0))
        .sum();
    let crowds: usize = (0..5).map(|seed| twitches(&mut passage(seed, 5, 8, false).play(), 60.0)).sum();
    assert_eq!(lone, 0);
    // Someone who is jostled may take one short step. These are 40 minutes each of doing nothing but meet.
    assert!(pairs < 8 && crowds < 8, "{pairs} and {crowds}");
}
