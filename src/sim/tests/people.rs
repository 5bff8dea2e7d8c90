//! What the boomerang does to people: lanterns, pockets and dazzling.

use super::*;
use crate::geom::{Vec2, vec2};
use crate::sim::*;

fn lantern_changes(scene: &Scene) -> Vec<u32> {
    scene.when(|event| matches!(event, Event::Lantern { .. }))
}

fn dazzles(scene: &Scene) -> Vec<u32> {
    scene.when(|event| matches!(event, Event::Dazzled { .. }))
}

#[test]
fn a_watchman_whose_lantern_is_snuffed_stands_four_seconds_and_still_sees() {
    let mut scene = Room::draw("@....W.........1").route(0, "W1").play();
    scene.throw(scene.at('W') + Vec2::X * 0.5);
    scene.until(1.0, |scene| scene.guard(0).lantern == Some(false));
    scene.wait(0.2);
    let (pos, dark) = (scene.guard(0).pos, scene.sim.snapshot());
    assert_eq!(scene.sim.query().lights().len(), 1);
    scene.until(4.0, |scene| {
        assert_eq!(scene.guard(0).pos, pos);
        scene.guard(0).lantern == Some(true)
    });
    assert_eq!(lantern_changes(&scene)[1] - lantern_changes(&scene)[0], ticks(4.0));
    assert_eq!(scene.barks(0), [Bark::LanternOut]);

    scene.sim.restore(&dark);
    scene.teleport(pos + Vec2::X * 1.9);
    scene.until(1.0, |scene| scene.guard(0).alert == Alert::Chasing);
    scene.until(1.5, |scene| scene.sim.outcome() == Outcome::Caught);
    assert_eq!(scene.guard(0).lantern, Some(false), "a chaser does not stop for it");
}

#[test]
fn snuffing_a_lantern_over_and_over_finds_it_shielded_and_brings_the_watchman() {
    let mut scene = Scene::new("@.......W...");
    while scene.sim.outcome() == Outcome::Playing && scene.sim.seconds() < 60.0 {
        scene.throw_and_catch(scene.guard(0).pos - Vec2::X * 0.6);
        scene.wait(1.9);
    }
    let changes = lantern_changes(&scene);
    assert!(
        changes.len() >= 3 && changes[1..].chunks_exact(2).all(|lit| lit[1] - lit[0] >= ticks(8.0)),
        "{changes:?}"
    );
    assert_eq!(scene.sim.outcome(), Outcome::Caught);
}

#[test]
fn a_quick_pass_from_behind_lifts_a_key_off_a_belt_unnoticed() {
    for past in [-0.5, 0.0] {
        let mut scene = Room::draw("@.....F... ########## k#########").on_belt(("key", 0), 0).play();
        scene.throw_and_catch(scene.at('F') + Vec2::X * past);
        scene.wait(5.0);
        assert_eq!((scene.whereabouts("key"), scene.alerts(0)), (vec![Whereabouts::Taken], vec![]));
    }
}

#[test]
fn what_hangs_from_a_belt_is_not_where_it_was_placed() {
    let mut scene = Room::draw("@.o..#F").on_belt(("loot", 0), 0).play();
    scene.throw_and_catch(vec2(3.5, 0.5));
    scene.walk_by("o");
    assert_eq!(scene.whereabouts("loot"), [Whereabouts::OnBelt]);
}

#[test]
fn a_hand_lifts_it_from_behind_while_the_light_is_elsewhere_and_not_from_the_front() {
    for (side, lifted) in [(-1.0, true), (1.0, false)] {
        let mut scene =
            hall(2, 2).with('h', 5, 2).with('F', 20, 15).with('k', 0, 0).on_belt(("key", 0), 0).play();
        scene.throw(scene.at('h'));
        scene.teleport(scene.at('F') + Vec2::X * side * 0.8);
        scene.wait(0.3);
        assert_eq!(
            (scene.whereabouts("key") == [Whereabouts::Taken], scene.alerts(0).is_empty()),
            (lifted, lifted)
        );
    }
}

#[test]
fn a_dazzled_chaser_stands_blind_for_two_seconds_and_no_one_else_is_dazzled() {
    let mut scene = hall(26, 15).with('F', 20, 15).play();
    scene.throw_and_catch(scene.at('F'));
    assert!(dazzles(&scene).is_empty());
    scene.teleport(vec2(25.5, 15.5));
    scene.until(3.0, |scene| scene.guard(0).alert == Alert::Chasing);
    scene.throw(scene.guard(0).pos);
    scene.until(1.0, |scene| scene.guard(0).dazzled);
    scene.wait(0.2);
    let pos = scene.guard(0).pos;
    scene.watch(1.75, |scene| assert!(scene.guard(0).pos == pos && !scene.guard(0).sees_burglar));
    scene.until(2.0, |scene| scene.sim.outcome() == Outcome::Caught);
}

#[test]
fn dazzling_one_chaser_again_and_again_does_not_save_the_burglar() {
    let mut scene = hall(26, 15).with('F', 20, 15).play();
    scene.until(3.0, |scene| scene.guard(0).alert == Alert::Chasing);
    while scene.sim.outcome() == Outcome::Playing && scene.sim.seconds() < 10.0 {
        scene.throw(scene.guard(0).pos);
    }
    assert_eq!((dazzles(&scene).len(), scene.sim.outcome()), (1, Outcome::Caught));
}
