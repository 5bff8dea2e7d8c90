//! What is particular to each role.

use super::*;
use crate::geom::{Vec2, vec2};
use crate::sim::*;

#[test]
fn a_watchman_carries_a_light_that_falls_on_the_burglar_and_a_footman_none() {
    for (row, lantern) in [("@..W", true), ("@..F", false)] {
        let scene = Scene::new(row);
        assert_eq!(scene.sim.query().lights().iter().any(|light| light.kind == LightKind::Lantern), lantern);
        assert_eq!(scene.burglar().exposure, if lantern { Exposure::HouseLight } else { Exposure::Glow });
    }
    assert_eq!(Scene::new("@...W").burglar().exposure, Exposure::Glow);
}

#[test]
fn a_sleeper_sees_nothing_until_the_glow_falls_on_the_bed() {
    let mut scene = Scene::new("S.1..l@");
    scene.wait(10.0);
    assert_eq!((scene.guard(0).activity, scene.alerts(0)), (Activity::Asleep, vec![]));
    scene.walk_by("1");
    scene.until(0.5, |scene| scene.barks(0).contains(&Bark::Woke));
    scene.until(3.0, |scene| scene.sim.outcome() == Outcome::Caught);
}

#[test]
fn a_sleeper_wakes_to_a_thrown_glow_but_not_through_a_wall() {
    for (row, wakes) in [("S.1......@", true), ("S#1......@", false)] {
        let mut scene = Room::draw(row).tuned("whirr_range = 0").play();
        scene.input.hover = true;
        scene.throw_and_catch(scene.at('1'));
        assert_eq!(scene.barks(0).contains(&Bark::Woke), wakes);
    }
}

#[test]
fn a_sleeper_gets_out_of_bed_for_a_noise_and_back_into_it() {
    let mut scene = Room::draw("1.....T. ........ ######## @#######").with('S', 6, 0).play();
    scene.teleport(scene.at('1'));
    scene.throw_and_catch(vec2(-1.0, 0.5));
    scene.teleport(scene.at('@'));
    scene.until(5.0, |scene| scene.guard(0).pos.x < 0.5);
    scene.until(20.0, |scene| scene.guard(0).activity == Activity::Asleep);
    assert_eq!(scene.guard(0).pos, scene.at('S'));
    assert_eq!(scene.barks(0), [Bark::Woke, Bark::Searching, Bark::GaveUp]);
}

#[test]
fn the_butler_relights_every_candle_and_goes_back_to_the_round() {
    let room = Room::draw(
        "B...............2...... ...................TTT1 ####################### @######################",
    );
    let mut scene = room.with('i', 19, 1).with('i', 20, 1).with('i', 21, 1).route(0, "B2").play();
    scene.teleport(scene.at('1'));
    scene.throw_and_catch(scene.at('1') - Vec2::X * 3.0);
    scene.teleport(scene.at('@'));
    assert_eq!(scene.are_on("light"), [false; 3]);
    scene.until(20.0, |scene| scene.are_on("light") == [true; 3]);
    scene.until(20.0, |scene| scene.guard(0).pos.x < 1.0);
    assert_eq!(scene.barks(0), [Bark::LightOut]);
}

#[test]
fn the_butler_leaves_alone_a_candle_out_of_reach() {
    let mut scene = Room::draw("B..=.i#@").set(("light", 0), "on", false).play();
    scene.watch(30.0, |scene| assert_eq!(scene.guard(0).pos, scene.at('B')));
}

#[test]
fn the_butler_shuts_a_door_seen_open_and_one_passed_through_just_once() {
    let mut scene = Scene::new("B..../.#@");
    scene.wait(20.0);
    assert_eq!(scene.door_changes(), [false]);
    assert!(scene.guard(0).pos.distance(scene.at('B')) < 0.1);

    let mut scene = Room::draw("B..../....1#@").route(0, "B1").play();
    scene.until(10.0, |scene| scene.guard(0).pos.x > 10.0);
    assert_eq!(scene.door_changes(), [false]);
    scene.until(10.0, |scene| scene.guard(0).pos.x < 1.0);
    assert_eq!(scene.door_changes(), [false, true, false]);
}

#[test]
fn the_hound_ignores_light_and_the_flying_glow_but_not_a_burglar_under_its_nose() {
    let mut scene = Scene::new("D.1.l@");
    scene.throw_and_catch(scene.at('1'));
    scene.wait(5.0);
    assert_eq!(scene.alerts(0), []);
    scene.teleport(vec2(2.3, 0.5));
    scene.until(3.0, |scene| scene.sim.outcome() == Outcome::Caught);
}

fn kennels(wait: f32) -> Room {
    Room::draw(
        "D..........5.#####
         ###########@....1#
         ################.#
         ########3.......2#",
    )
    .route(0, "D5")
    .edit(|level| (level.start, level.routes[0].wait) = (vec2(11.5, 0.5), wait))
}

#[test]
fn the_hound_follows_a_fresh_trail_round_corners_to_its_end_and_not_a_cold_one() {
    for (wait, found) in [(0.0, true), (15.0, false)] {
        let mut scene = kennels(wait).play();
        scene.walk_by("@123");
        scene.wait(30.0);
        assert_eq!(scene.barks(0).first() == Some(&Bark::Scent), found);
        assert_eq!(scene.sim.outcome() == Outcome::Caught, found, "{}", scene.story());
    }
}

#[test]
fn a_shut_door_stops_the_hound_who_comes_up_to_it_and_gives_up() {
    let mut scene = kennels(0.0).with('/', 16, 2).play();
    scene.walk_by("@12");
    scene.interact();
    scene.walk_by("3");
    scene.until(20.0, |scene| scene.guard(0).pos.distance(scene.at('1')) < 1.6);
    scene.until(30.0, |scene| scene.guard(0).pos.x < 1.0 && scene.sim.alert() == Alert::Calm);
    assert_eq!(scene.door_changes(), [false]);

    let mut scene = Scene::new("@.+...D");
    scene.throw_and_catch(vec2(-1.0, 0.5));
    scene.until(4.0, |scene| scene.guard(0).activity == Activity::Searching);
    assert!(scene.guard(0).pos.x < 3.7 && scene.door_changes().is_empty());
}

#[test]
fn the_owner_is_lured_once_by_each_trick() {
    let mut scene = Scene::new("1..2..O ####### @######");
    let mut is_lured = |target: Vec2| {
        scene.teleport(scene.at('1'));
        scene.input.hover = true;
        scene.throw(target);
        scene.teleport(scene.at('@'));
        let mut nearest = f32::MAX;
        scene.watch(40.0, |scene| nearest = nearest.min(scene.guard(0).pos.x));
        nearest < 6.0
    };
    let (bang, whirr) = (vec2(-1.0, 0.5), vec2(3.5, 0.5));
    assert_eq!([bang, bang, whirr, whirr, bang].map(&mut is_lured), [true, false, true, false, false]);
    assert_eq!(scene.barks(0).iter().filter(|&&remark| remark == Bark::NotAgain).count(), 3);
}

#[test]
fn the_cat_wanders_and_raises_no_alarm() {
    let mut scene = Scene::new("........ ...@c... ........ ...l....");
    let mut walked = 0.0;
    scene.throw_and_catch(vec2(20.0, 1.5));
    scene.watch(60.0, |scene| walked += scene.guard(0).pos.distance(scene.guard(0).prev_pos));
    assert!(walked > 20.0);
    assert_eq!((scene.alerts(0), scene.sim.outcome()), (vec![], Outcome::Playing));
    assert!(scene.noises(Noise::Yowl).is_empty());
}

#[test]
fn the_cat_is_in_the_way_and_its_yowl_brings_a_guard() {
    let mut scene = Room::draw("@.c.....F").route(0, "c").play();
    scene.input.walk = Vec2::X;
    scene.wait(1.0);
    assert!(scene.burglar().pos.x < 2.1);
    assert_eq!((scene.noises(Noise::Yowl), scene.barks(1)), (vec![8.0], vec![Bark::HeardNoise]));
}
