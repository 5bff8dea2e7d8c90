//! What a designer builds a mission from: stops, sentries, stairs, letters and side objectives.

use super::*;
use crate::geom::{Vec2, angle_between};
use crate::sim::*;

#[test]
fn a_guard_waits_at_a_stop_and_looks_its_way_and_at_no_other_point() {
    let mut scene = Room::draw("@#F...x")
        .route(0, "Fx")
        .set(("stop", 0), "wait", 6)
        .set(("stop", 0), "facing", 270)
        .play();
    let is_at = |scene: &Scene, place| scene.guard(0).pos.distance(scene.at(place)) < 0.15;
    scene.until(5.0, |scene| is_at(scene, 'x'));
    scene.wait(3.0);
    assert_near(angle_between(scene.guard(0).facing, 270.0), 0.0, 0.1);
    assert_near(scene.until(5.0, |scene| !is_at(scene, 'x')), 3.4, 0.4);
    scene.until(5.0, |scene| is_at(scene, 'F'));
    scene.until(1.2, |scene| !is_at(scene, 'F'));
}

#[test]
fn a_sentry_turns_through_his_looks_and_a_slow_guard_is_slow() {
    let room = Room::draw("@#F#F......1").route(1, "F1");
    let mut scene = room
        .edit(|level| {
            (level.guards[0].looks, level.guards[1].speed) = (Some((vec![0.0, 90.0, 200.0], 2.0)), Some(0.5))
        })
        .play();
    for angle in [0.0, 90.0, 200.0, 0.0] {
        scene.wait(1.9);
        assert_near(angle_between(scene.guard(0).facing, angle), 0.0, 0.1);
        scene.wait(0.1);
    }
    assert_near(scene.guard(1).pos.x - scene.at('F').x, 4.0, 0.15);
}

#[test]
fn a_sentry_shows_where_he_is_about_to_look() {
    let looks = Some((vec![0.0, 90.0, 90.0], 2.0));
    let mut scene = Room::draw("@#F#F").edit(|level| level.guards[0].looks = looks).play();
    for (seconds, next) in [(0.5, None), (0.5, Some(90.0)), (2.5, None), (2.0, Some(0.0))] {
        scene.wait(seconds);
        assert_eq!((scene.guard(0).turns_to, scene.guard(1).turns_to), (next, None));
    }
}

#[test]
fn rotation_gives_a_guard_his_facing_under_the_second_rules_only() {
    let facing = |rules| {
        Room::draw("@#F")
            .edit(|level| level.guards[0].rotation = Some(90.0))
            .under(rules)
            .play()
            .guard(0)
            .facing
    };
    assert_eq!(Rules::ALL.map(facing), [0.0, 90.0]);
}

fn two_floors(text: &str) -> Room {
    Room::draw(text).wire(("stairs", 0), ("stairs", 1))
}

fn is_upstairs(pos: Vec2) -> bool {
    pos.y > 2.0
}

#[test]
fn stairs_lead_there_and_back_but_not_without_the_boomerang() {
    let mut scene = two_floors("...@^ ##### ^....").play();
    scene.throw(scene.at('@') - Vec2::X * 3.0);
    scene.interact();
    assert!(!is_upstairs(scene.burglar().pos));
    scene.until(2.0, |scene| scene.phase() == Phase::Held);
    for upstairs in [true, false] {
        scene.interact();
        assert_eq!([scene.burglar().pos, scene.sim.boomerang().pos].map(is_upstairs), [upstairs; 2]);
        scene.wait(0.5);
    }
}

#[test]
fn only_a_chaser_who_saw_him_go_follows_and_he_comes_back_to_his_post() {
    let room = two_floors("F....@^...F ########### ^.......#.1");
    let mut scene = room.play();
    scene.until(3.0, |scene| scene.guard(0).alert == Alert::Chasing);
    scene.interact();
    scene.teleport(scene.at('1'));
    scene.until(4.0, |scene| is_upstairs(scene.guard(0).pos));
    let mut other_followed = false;
    scene.until(60.0, |scene| {
        other_followed |= is_upstairs(scene.guard(1).pos);
        !is_upstairs(scene.guard(0).pos) && scene.guard(0).pos.x < 0.7
            || scene.sim.outcome() != Outcome::Playing
    });
    assert_eq!((other_followed, scene.sim.outcome()), (false, Outcome::Playing));
}

#[test]
fn the_hunting_owner_follows_the_trail_upstairs() {
    let mut scene = two_floors("O......+@*^ ########### ^..........").facing(0, 180.0).play();
    scene.walk_by("*");
    scene.interact();
    scene.until(15.0, |scene| is_upstairs(scene.guard(0).pos));
}

#[test]
fn a_letter_is_read_and_an_objective_is_met_once() {
    let mut scene = Room::draw("n@.$.t.1")
        .set(("loot", 0), "objective", "Take it")
        .set(("trigger", 0), "objective", "Go there")
        .play();
    scene.interact();
    assert_eq!(scene.count(|event| matches!(event, Event::Read { .. })), 1);
    scene.walk_by("$");
    assert_eq!(scene.sim.objectives(), [("Take it".to_owned(), true), ("Go there".to_owned(), false)]);
    scene.walk_by("1t1");
    assert_eq!(scene.count(|event| matches!(event, Event::Objective { .. })), 2);
}
