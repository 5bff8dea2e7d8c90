//! Sources and the targets that they work.

use super::*;
use crate::geom::{Vec2, vec2};
use crate::sim::*;

#[test]
fn a_sensor_holds_a_door_open_while_the_hooked_glow_lights_it() {
    let mut scene = Room::draw("@...he ...... ###L## ...1..").wire(("sensor", 0), ("door", 0)).play();
    scene.throw(scene.at('h'));
    scene.walk_to(scene.at('L') - Vec2::Y);
    scene.interact();
    scene.walk_by("L");
    scene.recall();
    scene.teleport(scene.at('L') + Vec2::Y * 0.4);
    scene.wait(2.0);
    assert_eq!((scene.are_on("sensor"), scene.door_changes()), (vec![false], vec![true]), "it waits for him");
    scene.walk_by("1");
    assert_eq!(scene.door_changes(), [true, false]);
}

#[test]
fn any_light_works_a_sensor_and_only_the_glow_or_a_lily_a_green_one() {
    for (thing, green_counts) in [('i', false), ('l', false), ('W', false), ('p', true)] {
        for green in [false, true] {
            let mut scene = Room::draw(&format!("@.....{thing}.e")).set(("sensor", 0), "green", green).play();
            if thing == 'p' {
                scene.throw_and_catch(scene.at('p'));
            }
            scene.wait(1.0);
            assert_eq!(scene.are_on("sensor"), [!green || green_counts], "{thing}");
        }
    }
}

#[test]
fn a_sensor_that_puts_out_its_own_light_changes_twice_a_second() {
    let mut scene = Room::draw("@#e.l").wire(("sensor", 0), ("light", 0)).play();
    scene.wait(5.0);
    let changes =
        scene.when(|event| matches!(event, Event::Toggled { object, .. } if object.pos == scene.at('e')));
    assert_eq!(changes, Vec::from_iter((0..10).map(|change| change * ticks(0.5))));
}

#[test]
fn a_target_is_held_until_the_last_of_its_sources_lets_go() {
    let room = Room::draw("@.....e...1...e#l")
        .with('p', 6, 0)
        .wire(("sensor", 0), ("light", 0))
        .wire(("sensor", 1), ("light", 0));
    let mut scene = room.tuned("plant_seconds = 5").play();
    scene.throw_and_catch(scene.at('p'));
    scene.teleport(scene.at('e'));
    scene.wait(8.0);
    assert_eq!((scene.are_on("sensor"), scene.are_on("light")), (vec![false, true], vec![false]));
    scene.teleport(scene.at('1'));
    assert_eq!(scene.are_on("light"), [true]);
}

#[test]
fn a_door_that_is_held_shut_is_locked_to_the_burglar_and_not_to_the_household() {
    let room = Room::draw("e@/.. ##### F./.1").wire(("sensor", 0), ("door", 0)).route(0, "F1");
    let other = room.level.all("door")[1].id;
    let mut scene = room.set(("sensor", 0), "target2", other).play();
    scene.step();
    scene.interact();
    assert_eq!(
        (scene.are_on("door"), scene.count(|event| matches!(event, Event::Locked { .. }))),
        (vec![false; 2], 1)
    );
    scene.until(5.0, |scene| scene.guard(0).pos.x > 4.2);
    assert_eq!(scene.door_changes(), [false, false, true, false]);
}

#[test]
fn he_cannot_shut_a_locked_door_that_no_key_fits() {
    for (key, tuning, shuts) in [("brass", 0, true), ("none", 0, false), ("none", 1, true)] {
        let room = Room::draw("k#@/.").set(("door", 0), "key", key);
        let mut scene = room.tuned(&format!("can_shut_keyless_doors = {tuning}")).play();
        scene.interact();
        assert_eq!(scene.are_on("door"), [!shuts], "{key} {tuning}");
    }
}

#[test]
fn no_door_shuts_on_a_hooked_boomerang() {
    let room = Room::draw("@..../.").with('h', 5, 0).with('e', 5, 0).wire(("sensor", 0), ("door", 0));
    let mut scene = room.tuned("glow_radius = 0.5").play();
    scene.throw(vec2(5.5, 0.5));
    scene.watch(9.0, |scene| assert!(scene.door_changes().is_empty()));
    assert!(scene.is_hooked());
    scene.until(3.0, |scene| scene.phase() == Phase::Held);
    assert_eq!(scene.door_changes().first(), Some(&false));
}

#[test]
fn a_green_sensor_wired_to_a_bell_is_a_tripwire() {
    for alarm in [false, true] {
        let room = Room::draw("@.....e ####### F...b.F").wire(("sensor", 0), ("bell", 0)).set(
            ("sensor", 0),
            "green",
            true,
        );
        let mut scene = room.set(("bell", 0), "alarm", alarm).play();
        scene.throw_and_catch(scene.at('e'));
        assert_eq!((scene.noises(Noise::Bell { alarm }), scene.sim.state().ever_chased), (vec![12.0], alarm));
        assert_eq!([0, 1].map(|guard| scene.guard(guard).alert == Alert::Searching), [alarm; 2]);
    }
}

#[test]
fn one_switch_flips_three_lamps_and_a_timed_one_holds_them_until_it_springs_back() {
    let mut room = Room::draw("@s#l#l#l");
    for (name, index) in ["target", "target2", "target3"].into_iter().zip(0..) {
        let id = room.level.all("light")[index].id;
        room = room.set(("switch", 0), name, id);
    }
    let (mut plain, mut timed) = (room.clone().play(), room.set(("switch", 0), "seconds", 4).play());
    for scene in [&mut plain, &mut timed] {
        scene.interact();
        scene.wait(3.0);
        assert_eq!(scene.are_on("light"), [false; 3]);
        scene.interact();
    }
    assert_eq!(plain.are_on("light"), [true; 3]);
    assert_near(timed.until(5.0, |scene| scene.are_on("light") == [true; 3]), 4.0, 0.05);
}

#[test]
fn a_prize_drops_a_gate_opens_an_exit_and_is_still_missed() {
    let room = Room::draw("E@.*./.").set(("exit", 0), "open", false).wire(("loot", 0), ("door", 0));
    let exit = room.level.all("exit")[0].id;
    let mut scene = room.set(("loot", 0), "target2", exit).play();
    scene.walk_by("*");
    assert_eq!(
        (scene.are_on("door"), scene.are_on("exit"), scene.sim.state().clues.len()),
        (vec![false], vec![true], 1)
    );
    scene.walk_by("E");
    assert_eq!(scene.sim.outcome(), Outcome::Escaped);
}

#[test]
fn a_barred_exit_lets_no_one_out() {
    let mut scene = Room::draw("E@").set(("exit", 0), "open", false).play();
    scene.walk_by("E");
    assert_eq!(scene.sim.outcome(), Outcome::Playing);
}

#[test]
fn a_trigger_is_on_while_someone_who_counts_is_in_it_or_once_for_good() {
    let lit_after = |text: &str, name, value| {
        let mut scene =
            Room::draw(text).wire(("trigger", 0), ("light", 0)).set(("trigger", 0), name, value).play();
        scene.walk_by("t1");
        scene.are_on("light")[0]
    };
    assert_eq!(["false", "true"].map(|once| lit_after("@t.1#l", "once", once)), [true, false]);
    for (by, counts) in [("burglar", false), ("anyone", true)] {
        let mut scene = Room::draw("@#F").with('t', 2, 0).set(("trigger", 0), "by", by).play();
        scene.step();
        assert_eq!(scene.are_on("trigger"), [counts]);
    }
}

#[test]
fn a_relay_counts_its_sources_and_follows_them_late() {
    let room = Room::draw("s@..1s#r#l")
        .wire(("switch", 0), ("relay", 0))
        .wire(("switch", 1), ("relay", 0))
        .wire(("relay", 0), ("light", 0));
    let mut scene = room.set(("relay", 0), "needs", 2).set(("relay", 0), "delay", 1.5).play();
    scene.interact();
    scene.walk_by("1");
    scene.watch(2.0, |scene| assert_eq!(scene.are_on("light"), [true]));
    for lit in [false, true] {
        scene.interact();
        assert_near(scene.until(2.0, |scene| scene.are_on("light") == [lit]), 1.5, 0.05);
    }
}

#[test]
fn a_loop_of_relays_latches_and_the_game_goes_on() {
    let mut scene = Room::draw("@t.1#rrr")
        .wire(("trigger", 0), ("relay", 0))
        .wire(("relay", 0), ("relay", 1))
        .wire(("relay", 1), ("relay", 2))
        .wire(("relay", 2), ("relay", 0))
        .play();
    scene.walk_by("t1");
    scene.wait(2.0);
    assert_eq!((scene.are_on("trigger"), scene.are_on("relay")), (vec![false], vec![true; 3]));
}

#[test]
fn a_clock_holds_its_target_while_it_chimes() {
    let mut scene = Room::draw("@#C#l").wire(("clock", 0), ("light", 0)).set(("clock", 0), "every", 5).play();
    assert_near(scene.until(6.0, |scene| scene.are_on("light") == [false]), 5.0, 0.05);
    assert_near(
        scene.until(6.0, |scene| scene.are_on("light") == [true]),
        scene.sim.tuning().chime_seconds,
        0.05,
    );
}

#[test]
fn a_signal_wakes_a_guard_and_gives_him_another_round() {
    let mut room = Room::draw("@s#S...1..2").route(0, "12");
    room.level.guards[0].route_after = room.level.guards[0].route.take();
    let id = room.level.guards[0].id;
    let mut scene = room.set(("switch", 0), "target", id).play();
    scene.watch(3.0, |scene| assert_eq!(scene.guard(0).activity, Activity::Asleep));
    scene.interact();
    scene.until(10.0, |scene| scene.guard(0).pos.distance(scene.at('2')) < 0.2);
    assert_eq!(scene.barks(0), [Bark::Woke, Bark::Signalled]);
}
