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
fn running_alone_never_saves_the_burglar() {
    for gap in [2, 4, 5] {
        let mut scene = Room::empty(ivec2(80, 1)).with('F', 0, 0).with('@', gap, 0).play();
        until_chased(&mut scene);
        (scene.input.walk, scene.input.run) = (Vec2::X, true);
        scene.wait(0.7);
        assert_near(speed(&scene), 6.5, 0.01);
        assert_eq!(scene.guard(0).pose.anim, Anim::Run);
        scene.until(6.0, |scene| scene.sim.outcome() == Outcome::Caught);
    }
}

#[test]
fn a_chaser_who_loses_sight_goes_to_the_last_known_position_searches_and_returns() {
    let mut scene = Room::draw("F2....1... ########## @#########").route(0, "F2").play();
    scene.teleport(scene.at('1'));
    until_chased(&mut scene);
    scene.teleport(scene.at('@'));
    scene.wait(0.8);
    assert_near(speed(&scene), 3.5, 0.01);
    assert_eq!(scene.guard(0).lost_at, Some(scene.at('1')));
    scene.until(3.0, |scene| scene.guard(0).activity == Activity::Searching);
    assert!(scene.guard(0).pos.distance(scene.at('1')) < 0.2);
    scene.until(20.0, |scene| scene.guard(0).pos.x < 0.6 && scene.guard(0).alert == Alert::Calm);
    use Alert::*;
    assert_eq!(scene.alerts(0), [Suspicious, Chasing, Searching, Suspicious, Calm]);
    assert_eq!(scene.barks(0), [Bark::Glimpsed, Bark::Spotted, Bark::LostHim, Bark::GaveUp]);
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
    scene.throw(scene.at('4'));
    scene.walk_to(scene.at('H') + vec2(-0.5, 0.5));
    scene.interact();
    scene.until(40.0, |scene| scene.sim.alert() == Alert::Calm && scene.guard(0).pos.x < 3.0);
    scene.interact();
    scene.walk_by("324E");
    assert_eq!((scene.sim.outcome(), scene.sim.marks()), (Outcome::Escaped, vec![Mark::AllLoot]));
}

#[test]
fn a_chase_can_be_escaped_through_a_door_with_no_wardrobe() {
    let mut scene = Scene::new(
        "F.....@1#######
         #######/#######
         #######2.......
         #######.#######
         #######.#######
         #######3......4",
    );
    until_chased(&mut scene);
    scene.input.run = true;
    scene.walk_by("12");
    scene.interact();
    scene.input.run = false;
    scene.walk_by("34");
    scene.until(40.0, |scene| scene.sim.alert() == Alert::Calm);
    assert_eq!(scene.sim.outcome(), Outcome::Playing);
}
