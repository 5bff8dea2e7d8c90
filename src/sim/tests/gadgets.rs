//! Recall, hooks, shields, secret doors, and switches in walls.

use super::*;
use crate::geom::{Vec2, vec2};
use crate::sim::*;

fn ricochets(scene: &Scene) -> Vec<Vec2> {
    scene.pick(|event| if let Event::Ricochet { pos, .. } = event { Some(pos) } else { None })
}

fn turn(scene: &Scene) -> Vec2 {
    scene.pick(|event| if let Event::Turn { pos } = event { Some(pos) } else { None })[0]
}

#[test]
fn a_recall_turns_it_for_home_in_silence_but_not_under_the_first_rules() {
    for rules in Rules::ALL {
        let mut scene = Room::draw("@.......#").under(rules).play();
        scene.throw(vec2(12.0, 0.5));
        scene.wait(0.4);
        scene.recall();
        scene.wait(3.0);
        assert_eq!(
            (scene.phase(), scene.noises(Noise::Bang).len()),
            (Phase::Held, usize::from(rules == Rules::First))
        );
    }
}

#[test]
fn it_lodges_on_a_hook_that_it_passes_and_spins_there_in_silence_for_its_seconds() {
    for (seconds, lodged) in [("", 10.0), ("3", 3.0)] {
        let mut scene = Room::draw("@...h....#").set(("hook", 0), "seconds", seconds).play();
        scene.input.hover = true;
        scene.throw(vec2(12.0, 0.8));
        scene.until(1.0, Scene::is_hooked);
        let spin = scene.sim.boomerang().spin;
        scene.step();
        assert_eq!((scene.phase(), scene.sim.boomerang().pos), (Phase::Flying, scene.at('h')));
        assert!(scene.sim.boomerang().spin != spin && !scene.burglar().lit());
        assert_near(scene.until(11.0, |scene| scene.phase() == Phase::Returning), lodged, 0.03);
        assert_eq!(scene.count(|event| matches!(event, Event::Noise { .. })), 0);
    }
}

#[test]
fn it_misses_a_hook_that_is_wide_overhead_or_on_its_way_home() {
    let mut scene = Scene::new("@..h..1 ......2");
    scene.throw_and_catch(scene.at('2') + Vec2::Y * 0.3);
    scene.teleport(scene.at('h') - Vec2::X * 0.2);
    scene.throw(scene.at('1'));
    scene.teleport(scene.at('@'));
    scene.wait(2.0);
    assert_eq!((scene.phase(), scene.count(|event| matches!(event, Event::Hooked { .. }))), (Phase::Held, 0));
}

#[test]
fn walking_round_and_recalling_takes_it_over_what_lies_between_unless_a_wall_does() {
    for wall in [false, true] {
        let room = Room::draw("@...h ..... ....T ....T ....1").with('o', 4, 3);
        let mut scene = if wall { room.with('#', 4, 1) } else { room }.play();
        scene.throw(scene.at('h'));
        scene.until(1.0, Scene::is_hooked);
        scene.teleport(scene.at('1'));
        scene.recall();
        scene.until(1.0, |scene| scene.phase() == Phase::Held);
        assert_eq!(scene.sim.haul().pieces_taken, usize::from(!wall));
    }
}

#[test]
fn a_patrol_who_sees_it_on_a_hook_knocks_it_down_and_a_sentry_only_stares() {
    for patrols in [true, false] {
        let room = Room::draw("F2....h ######. ######. ######1 ####### @######");
        let mut scene = if patrols { room.route(0, "F2") } else { room }.play();
        scene.teleport(scene.at('1'));
        scene.throw(scene.at('h'));
        scene.teleport(scene.at('@'));
        scene.wait(5.0);
        assert_eq!((scene.is_hooked(), scene.barks(0).contains(&Bark::KnockedDown)), (!patrols, patrols));
        assert!(patrols || scene.guard(0).pos == scene.at('F'));
    }
}

#[test]
fn hopping_from_hook_to_hook_past_a_guard_who_is_looking_gets_the_burglar_chased() {
    for (distance, spacing, aside) in
        (3..=6).flat_map(|distance| [(distance, 5, -3), (distance, 5, 3), (distance, 4, 4)])
    {
        let lane = 12 + distance;
        let room = hall(4, lane).with('F', 20, 12).facing(0, 90.0);
        let mut scene =
            (0..7).fold(room, |room, hook| room.with('h', 7 + spacing * hook, lane + aside)).play();
        for hook in scene.objects("hook") {
            scene.throw(hook.pos);
            scene.walk_to(hook.pos + vec2(2.0, -aside as f32));
            scene.recall();
            scene.until(3.0, |scene| scene.phase() == Phase::Held || scene.sim.outcome() != Outcome::Playing);
        }
        assert!(scene.sim.state().ever_chased, "{distance} {spacing} {aside}\n{}", scene.story());
    }
}

#[test]
fn it_glances_off_either_face_of_a_shield_with_a_clink_and_flies_on_for_eight() {
    for (from, onward) in
        [(Vec2::NEG_X, Vec2::NEG_Y), (Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X), (Vec2::NEG_Y, Vec2::NEG_X)]
    {
        // A click anywhere in its tile will do.
        for short in [0.4, 0.0, -3.0] {
            let mut scene = hall(1, 1).with('z', 20, 15).play();
            scene.teleport(scene.at('z') + from * 4.0);
            scene.throw_and_catch(scene.at('z') + from * short);
            assert!(matches!(ricochets(&scene)[..], [pos] if pos.abs_diff_eq(scene.at('z'), 1e-3)));
            assert!(turn(&scene).abs_diff_eq(scene.at('z') + onward * 8.0, 1e-2));
            assert_eq!(scene.noises(Noise::Clink), [4.0]);
        }
    }
}

#[test]
fn a_shield_stops_a_walker_and_no_light_and_a_wall_beyond_it_still_bangs() {
    let mut scene = Scene::new("..... @.z.l");
    assert_eq!(scene.burglar().exposure, Exposure::HouseLight);
    scene.throw_and_catch(scene.at('z'));
    assert_eq!((ricochets(&scene).len(), scene.count(is_bang)), (1, 1));
    scene.input.walk = Vec2::X;
    scene.wait(2.0);
    assert!(scene.burglar().pos.x < 2.0);
}

#[test]
fn between_shields_that_face_each_other_it_glances_four_times_and_comes_home() {
    let mut scene =
        Room::draw("z..@..z").set(("shield", 0), "facing", 0).set(("shield", 1), "facing", 0).play();
    scene.throw_and_catch(vec2(6.5, 0.5));
    assert_eq!((ricochets(&scene).len(), scene.count(is_bang)), (4, 0));
}

proptest::proptest! {
#![proptest_config(crate::testing::seeded(200))]

#[test]
fn it_flies_the_path_that_was_foretold(seed: u64) {
// With no wiring, no door moves while it flies.
let room = random::room(seed, 0).edit(|level| level.objects.retain(|object| object.values.get("target").is_none()));
let (mut scene, mut rng) = (room.play(), fastrand::Rng::with_seed(seed));
let aim = rng.choice([scene.objects("shield"), scene.objects("hook")].concat()).unwrap().pos + (vec2(rng.f32(), rng.f32()) - 0.5) * 0.6;
let path = scene.sim.query().flight_path(scene.burglar().pos, aim);
scene.throw(aim);
scene.until(9.0, |scene| scene.phase() != Phase::Flying || scene.is_hooked());
assert!(scene.sim.boomerang().pos.abs_diff_eq(path.last(), 0.02), "{path:?}\n{}", scene.story());
assert_eq!((ricochets(&scene).len(), scene.count(is_bang)), (path.points.len() - 2, usize::from(matches!(path.end, FlightEnd::Bang(_)))));
} }

#[test]
fn the_burglar_can_use_a_secret_door_and_the_household_goes_round() {
    let mut scene = Room::draw("F.?.1 .###. ..... ##### @.?..").route(0, "F1").play();
    scene.until(8.0, |scene| scene.guard(0).pos.distance(scene.at('1')) < 0.2);
    scene.walk_to(vec2(1.5, 4.5));
    scene.interact();
    assert_eq!(scene.are_on("door"), [false, true]);

    let mut scene = Scene::new("F..?.@");
    scene.throw_and_catch(vec2(9.0, 0.5));
    scene.wait(30.0);
    assert_eq!((scene.door_changes(), scene.barks(0).last()), (vec![], Some(&Bark::GaveUp)));
}

#[test]
fn a_switch_in_a_wall_is_worked_by_hand_or_by_throw_only_from_its_nearer_side() {
    for (x, sides) in [(3.1, [true, false]), (3.5, [true, true]), (3.9, [false, true])] {
        for (side, works) in [-1.0, 1.0].into_iter().zip(sides) {
            let room = Room::draw("@..#...").with('s', 3, 0).edit(|level| level.nth("switch", 0).pos.x = x);
            let [mut by_hand, mut by_throw] =
                [0.8, 3.0].map(|away| room.clone().edit(|level| level.start.x = 3.5 + side * away).play());
            by_hand.interact();
            by_throw.throw_and_catch(vec2(x, 0.5));
            assert_eq!(
                [by_hand.are_on("switch")[0], by_throw.are_on("switch")[0]],
                [works; 2],
                "{x} from {side}"
            );
        }
    }
}

#[test]
fn a_wardrobe_is_within_reach_of_one_whose_drawing_touches_it() {
    for offset in [vec2(0.0, 1.6), vec2(0.8, -1.3)] {
        let mut scene = hall(1, 1).with('H', 20, 15).play();
        scene.teleport(scene.at('H') + offset);
        scene.interact();
        assert!(scene.burglar().hiding_in.is_some());
    }
}

#[test]
fn a_door_frame_is_rounded_from_a_direction_that_is_off_the_axis() {
    for degrees in [-30.0, -10.0, 0.0, 10.0] {
        let mut scene = Room::draw("..#.. .@... ..#..").edit(|level| level.start = vec2(1.75, 0.95)).play();
        scene.input.walk = crate::geom::direction(degrees);
        scene.until(1.0, |scene| scene.burglar().pos.x > 2.5);
    }
}

#[test]
fn the_time_to_the_catch_is_foretold() {
    for row in ["@........", "@....#...", "@....h...", "@..Z.....  ........."] {
        let mut scene = Scene::new(row);
        scene.throw(vec2(8.5, 0.5));
        let foretold = scene.sim.seconds_to_catch();
        assert_near(scene.until(15.0, |scene| scene.phase() == Phase::Held), foretold, 0.1);
    }
}
