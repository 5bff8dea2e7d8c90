use proptest::prelude::*;

use super::map::{DangerMap, SEEN, WATCHED};
use crate::geom::{Area, CORNERS, Vec2, cell_of, disc_fits, ivec2, vec2};
use crate::sim::tests::Room;
use crate::sim::tests::random::{self, Player};
use crate::sim::*;
use crate::testing::seeded;

fn map_of(sim: &Sim, guards: &[GuardState]) -> DangerMap {
    let mut map = DangerMap::default();
    map.update(sim, guards, Area { min: Vec2::ZERO, max: vec2(32.0, 18.0) });
    map
}

/// Takes one step from the snapshot, with the burglar put there, and gives the guards.
fn guards_after(sim: &mut Sim, from: &Snapshot, teleport: Option<Vec2>) -> Vec<GuardState> {
    sim.restore(from);
    sim.step(&Input { teleport, hover: true, ..Input::default() });
    sim.guards()
}

proptest! {
#![proptest_config(seeded(40))]

#[test]
fn the_floor_drawn_as_dangerous_is_the_floor_where_the_rules_would_see_the_burglar(seed: u64, steps in 0..300, thrown: bool) {
let (mut sim, mut player, mut rng) = (Sim::new(random::room(seed, 5).level_data()), Player::new(seed), fastrand::Rng::with_seed(seed));
// The glow is either in his hand or off him, since on its way between the two the picture goes by how he is lit now.
let is_ready = |sim: &Sim| {
let away = sim.boomerang().phase == Phase::Flying && sim.boomerang().pos.distance(sim.burglar_pos()) > 3.0;
sim.tick() > steps as u32 && if thrown { away } else { sim.boomerang().phase == Phase::Held }
};
while !is_ready(&sim) && sim.outcome() == Outcome::Playing && sim.seconds() < 30.0 { sim.step(&Input { interact: false, ..player.input(&sim) }); }
let now = sim.snapshot();
let (before, guards) = (sim.guards(), guards_after(&mut sim, &now, None));
prop_assume!(is_ready(&sim) && sim.outcome() == Outcome::Playing);
let maps: Vec<_> = guards.iter().map(|guard| map_of(&sim, &[*guard])).collect();
let (size, mut compared) = (sim.level().tiles.size().as_vec2(), 0);
for _ in 0..600 {
let point = vec2(rng.f32(), rng.f32()) * size;
// A texel on an edge is rightly half in, so only points that agree with those around them are judged.
let around = CORNERS.map(|corner| point + (corner.as_vec2() - 0.5) * 0.3);
if !around.iter().all(|&spot| disc_fits(spot, 0.25, |cell| sim.query().stops_walkers(cell)) && guards.iter().all(|guard| guard.pos.distance(spot) > 0.8)) { continue; }
let trials = around.map(|spot| guards_after(&mut sim, &now, Some(spot)));
let there = guards_after(&mut sim, &now, Some(point));
let point = sim.burglar_pos();
// The picture cannot know that the glow, brought there, would work a sensor and so a door or a lamp.
if sim.events().iter().any(|event| matches!(event, Event::Toggled { .. })) { continue; }
// Turning to a burglar who appears from nowhere takes a step longer, but steering round him does not.
for (index, map) in maps.iter().enumerate().filter(|&(index, _)| there[index].pos == guards[index].pos && there[index].facing == guards[index].facing) {
let seen = there[index].sees_burglar;
let is_steady = before[index].saw_catch == guards[index].saw_catch && !(16..240).contains(&map.at(point)[SEEN]);
if is_steady && trials.iter().all(|guards| guards[index].sees_burglar == seen) {
prop_assert_eq!(map.at(point)[SEEN] > 127, seen, "{:?} at {} in {:?}", there[index], point, sim.level().tile(cell_of(point)));
compared += 1;
} } }
prop_assume!(compared > 0);
} }

#[test]
fn the_strong_tone_shrinks_as_the_light_leaves_and_the_faint_one_stays() {
    let mut scene =
        Room::empty(ivec2(30, 18)).with('F', 10, 9).with('l', 23, 9).with('@', 2, 2).with('h', 2, 7).play();
    let tones = |sim: &Sim| {
        [1.5, 6.5, 7.5, 10.5, 11.5].map(|away| {
            let texel = map_of(sim, &sim.guards()).at(vec2(10.5 + away, 9.5));
            [texel[SEEN] > 127, texel[WATCHED] > 127].map(u8::from)
        })
    };
    assert_eq!(tones(&scene.sim), [[1, 1], [1, 1], [0, 0], [1, 0], [0, 0]]);
    scene.throw(scene.at('h'));
    scene.wait(1.0);
    assert_eq!(tones(&scene.sim), [[1, 1], [0, 1], [0, 0], [1, 0], [0, 0]]);
}
