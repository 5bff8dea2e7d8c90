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
