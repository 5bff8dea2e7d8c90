//! Being chased, caught, and getting away.

use super::*;
use crate::geom::{Vec2, vec2};
use crate::sim::*;

fn speed(scene: &Scene) -> f32 {
    scene.guard(0).pos.distance(scene.guard(0).prev_pos) / TICK
}

fn until_chased(scene: &mut Scene) {
    scene.until(2.0, |scene| scene.guard(0).alert == Alert::Chasing);
}

#[test]
fn a_touch_catches_the_burglar_even_from_behind_and_ends_the_run() {
    let mut scene = Scene::new("@..F.");
    scene.walk_to(scene.at('F'));
    assert_eq!(scene.sim.outcome(), Outcome::Caught);
    assert_near(scene.burglar().pos.distance(scene.guard(0).pos), 0.48, 0.04);
    assert_eq!(scene.count(|event| event == Event::Caught { guard: scene.guard(0).id }), 1);

    let (hash, events) = (scene.sim.hash(), scene.log.len());
    scene.throw(Vec2::ZERO);
    assert_eq!((scene.sim.hash(), scene.log.len(), scene.sim.marks()), (hash, events, vec![]));
}

#[test]
fn each_role_chases_at_its_own_speed_after_a_startle_and_the_quick_ones_catch_a_runner() {
    for (role, pace) in [('F', 5.8), ('B', 4.5), ('D', 6.2)] {
        let mut scene = Room::empty(ivec2(200, 1)).with(role, 0, 0).with('@', 2, 0).play();
        until_chased(&mut scene);
        (scene.input.walk, scene.input.run) = (Vec2::X, true);
        scene.watch(0.55, |scene| assert_eq!(speed(scene), 0.0));
        scene.wait(0.3);
        assert_near(speed(&scene), pace, 0.01);
        scene.wait(20.0);
        assert_eq!(scene.sim.outcome() == Outcome::Caught, pace > 5.0, "{role}");
    }
}

#[test]
fn a_chaser_who_loses_sight_runs_on_round_the_corner_searches_and_returns() {
    let mut scene = Room::draw("F2....1 ######3 ######. ######. ######. ######. ######4 ####### @######")
        .route(0, "F2")
        .play();
    scene.teleport(scene.at('1'));
    until_chased(&mut scene);
    scene.input.run = true;
    scene.walk_by("3");
    scene.teleport(scene.at('@'));
    scene.wait(0.6);
    assert_near(speed(&scene), 5.8, 0.01);
    scene.until(3.0, |scene| scene.guard(0).activity == Activity::Searching);
    assert!(scene.guard(0).pos.y > 5.0);
    scene.until(25.0, |scene| scene.guard(0).pos.x < 0.6 && scene.guard(0).alert == Alert::Calm);
    use Alert::*;
    assert_eq!(scene.alerts(0), [Suspicious, Chasing, Searching, Suspicious, Calm]);
    assert_eq!(scene.barks(0), [Bark::Glimpsed, Bark::Spotted, Bark::LostHim, Bark::GaveUp]);
}

#[test]
fn a_chaser_who_has_lost_the_burglar_makes_for_any_glow() {
    let mut scene = hall(25, 15).with('F', 20, 15).with('h', 25, 22).with('#', 1, 0).with('#', 0, 1).play();
    until_chased(&mut scene);
    scene.throw(scene.at('h'));
    scene.teleport(Vec2::splat(0.5));
    scene.until(3.0, |scene| scene.guard(0).pos.distance(scene.at('h')) < 0.5);
}

#[test]
fn one_who_hears_the_shout_makes_for_a_doorway_ahead_of_the_burglar() {
    let mut scene = Room::draw("F....@...#... .........#... .........1... .........#... ..F......#...")
        .facing(1, 180.0)
        .play();
    until_chased(&mut scene);
    assert_eq!((scene.guard(1).focus, scene.barks(1)), (Some(scene.at('1')), vec![Bark::CuttingOff]));
}

fn door_shut_in_a_chasers_face() -> Scene {
    let mut scene = Scene::new("F..../@...");
    until_chased(&mut scene);
    scene.interact();
    scene.until(2.0, |scene| scene.barks(0).contains(&Bark::DoorSlammed));
    scene
}

#[test]
fn a_door_shut_in_a_chasers_face_holds_for_a_second_and_a_half() {
    assert_near(door_shut_in_a_chasers_face().until(2.0, |scene| scene.are_on("door")[0]), 1.5, 0.03);
}

#[test]
fn slamming_one_door_for_ever_holds_a_chaser_only_once() {
    let mut scene = door_shut_in_a_chasers_face();
    for _ in 0..ticks(2.5) {
        scene.input.interact = scene.are_on("door")[0];
        scene.step();
    }
    assert_eq!((scene.door_changes(), scene.sim.outcome()), (vec![false, true], Outcome::Caught));
}

#[test]
fn a_chase_that_running_alone_loses_is_won_by_a_dazzle_a_door_and_a_wardrobe() {
    let outcome = |dazzle: bool, door: bool, wardrobe: bool| {
        let mut scene = Scene::new(&format!("F.@{}/1.....4H", ".".repeat(34)));
        until_chased(&mut scene);
        scene.input.run = true;
        if dazzle {
            scene.throw(scene.guard(0).pos);
        }
        scene.walk_by("1");
        scene.input.interact = door;
        scene.walk_by("4");
        scene.input.interact = wardrobe;
        scene.wait(20.0);
        scene.sim.outcome()
    };
    assert_eq!(outcome(true, true, true), Outcome::Playing);
    for [dazzle, door, wardrobe] in [[false; 3], [false, true, true]] {
        assert_eq!(outcome(dazzle, door, wardrobe), Outcome::Caught, "{dazzle} {door} {wardrobe}");
    }
}

#[test]
fn a_shout_brings_all_within_twelve_to_where_the_burglar_was_seen() {
    let room = hall(25, 15).with('F', 20, 15).with('F', 12, 15).with('S', 20, 26).with('F', 20, 2);
    let mut scene = room.facing(1, 180.0).facing(3, 180.0).play();
    until_chased(&mut scene);
    assert_eq!(scene.noises(Noise::Shout(crate::level::Role::Footman)), [12.0]);
    assert_eq!(
        [1, 2, 3].map(|index| scene.guard(index).focus),
        [Some(scene.at('@')), Some(scene.at('@')), None]
    );
    assert_eq!(scene.barks(1), [Bark::AnsweredShout]);
}

#[test]
fn a_chaser_goes_round_a_railing_and_through_a_door() {
    for picture in ["F..T..@ ...T... ...T... .......", "F..=..@ ...=... ...+..."] {
        Scene::new(picture).until(6.0, |scene| scene.sim.outcome() == Outcome::Caught);
    }
}

#[test]
fn one_who_cannot_get_at_the_burglar_stands_and_glares() {
    let mut scene = Scene::new("F..=.@ ...=..");
    scene.wait(4.0);
    scene.watch(5.0, |scene| {
        let guard = scene.guard(0);
        assert_eq!(
            (guard.alert, guard.pose.anim, guard.pose.facing),
            (Alert::Chasing, Anim::Idle, Facing::Right)
        );
    });
}

#[test]
fn a_chase_can_be_escaped_round_a_corner_with_the_light_thrown_away_and_a_wardrobe() {
    let mut scene = Scene::new(
        "F.....@1########
         #######.########
         #######.########
         #######.....H.##
         #######2...3..##
         #######.######## 
         #######.######## 
         #######4......E#",
    );
    until_chased(&mut scene);
    scene.input.run = true;
    scene.walk_by("12");
    scene.input.run = false;
    scene.input.hover = true;
    scene.throw(scene.at('4'));
    scene.walk_to(scene.at('H') + vec2(-0.5, 0.5));
    scene.interact();
    scene.until(40.0, |scene| scene.sim.alert() == Alert::Calm && scene.guard(0).pos.x < 3.0);
    scene.interact();
    scene.walk_by("324E");
    assert_eq!((scene.sim.outcome(), scene.sim.marks()), (Outcome::Escaped, vec![Mark::AllLoot]));
}

#[test]
fn a_chase_can_be_escaped_through_a_door_with_the_light_thrown_the_other_way() {
    let mut scene = Scene::new(
        "F.....@1#######
         #######/#######
         #######2......h
         #######.#######
         #######.#######
         #######3......4
         ##############.
         ##############.
         6.............5",
    );
    until_chased(&mut scene);
    scene.input.run = true;
    scene.walk_by("12");
    scene.interact();
    scene.throw(scene.at('h'));
    scene.walk_by("3456");
    scene.until(40.0, |scene| scene.sim.alert() == Alert::Calm);
    assert_eq!(scene.sim.outcome(), Outcome::Playing);
}

#[test]
fn a_chaser_behind_glass_remembers_the_burglar_where_he_was() {
    let mut scene = Scene::new("F..=..1 ####### @######");
    scene.teleport(scene.at('1'));
    until_chased(&mut scene);
    scene.teleport(scene.at('@'));
    scene.until(5.0, |scene| scene.guard(0).activity == Activity::Searching);
    assert_eq!(scene.guard(0).lost_at, Some(scene.at('1')));
}
