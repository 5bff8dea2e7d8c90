//! Loot, doors, keys, switches, wardrobes, the way out and the marks.

use super::*;
use crate::geom::{Vec2, vec2};
use crate::sim::*;

#[test]
fn the_exit_opens_once_every_prize_is_taken() {
    let mut scene = Scene::new("*.@.E.1.*.$");
    scene.walk_by("1");
    scene.walk_to(vec2(0.5, 0.5));
    scene.walk_by("1");
    assert_eq!(scene.sim.outcome(), Outcome::Playing);
    scene.walk_by("*E");
    assert_eq!((scene.sim.outcome(), scene.sim.haul().value_taken), (Outcome::Escaped, 1000));
    assert_eq!(scene.count(|event| matches!(event, Event::Loot { value: 500, prize: true, .. })), 2);
    assert_eq!(scene.log.last().map(|&(_, event)| event), Some(Event::Escaped));
}

#[test]
fn with_no_prize_the_burglar_only_has_to_get_across() {
    let mut scene = Scene::new("$.@..E");
    scene.walk_by("E");
    assert_eq!((scene.sim.outcome(), scene.sim.haul().value_taken), (Outcome::Escaped, 0));
}

#[test]
fn the_burglar_takes_loot_from_a_table_but_not_through_a_wall_or_window() {
    for (tile, taken) in [('T', 100), ('#', 0), ('=', 0)] {
        let room = Room::draw("@...").with(tile, 2, 0).with('$', 3, 0).tuned("take_reach = 2");
        let mut scene = room.play();
        scene.input.walk = Vec2::X;
        scene.wait(1.0);
        assert_eq!(scene.sim.haul().value_taken, taken);
    }
}

#[test]
fn with_a_heavy_prize_the_burglar_cannot_run() {
    let mut scene = hall(1, 1).with('*', 5, 1).set(("loot", 0), "heavy", true).play();
    (scene.input.walk, scene.input.run) = (Vec2::X, true);
    scene.wait(0.4);
    assert_eq!(scene.burglar().vel.x, 5.0);
    scene.wait(1.0);
    let noises = scene.noises(Noise::Running).len();
    scene.wait(2.0);
    assert_eq!((scene.burglar().vel.x, scene.burglar().pose.anim), (3.0, Anim::Walk));
    assert_eq!(scene.noises(Noise::Running).len(), noises);
}

#[test]
fn a_door_opens_and_shuts_from_beside_it_and_never_on_anyone() {
    let mut scene = Scene::new("@.1+.");
    let mut is_open_after_use_at = |symbol| {
        scene.walk_to(scene.at(symbol));
        scene.wait(0.3);
        scene.interact();
        scene.are_on("door")[0]
    };
    assert_eq!(['@', '1', '+', '1'].map(&mut is_open_after_use_at), [false, true, true, false]);

    let mut scene = Room::draw("@/.").with('c', 1, 0).route(0, "c").play();
    scene.interact();
    assert!(scene.are_on("door")[0]);
}

#[test]
fn a_locked_door_needs_its_own_key() {
    for (name, opens) in [("brass", true), ("iron", false)] {
        let mut scene = Room::draw("k..@L.").set(("key", 0), "key", name).play();
        scene.interact();
        assert_eq!(scene.pick(Some), [Event::Locked { pos: scene.at('L') }]);
        scene.walk_by("k@");
        scene.interact();
        assert_eq!(scene.count(|event| matches!(event, Event::Key { .. })), 1);
        assert_eq!(scene.are_on("door")[0], opens);
    }
}

#[test]
fn a_switch_works_its_light_or_its_door() {
    let mut scene = Room::draw("s@..l").wire(("switch", 0), ("light", 0)).play();
    for exposure in [Exposure::Glow, Exposure::HouseLight] {
        scene.interact();
        assert_eq!(scene.burglar().exposure, exposure);
    }
    let mut scene = Room::draw("s@..L").wire(("switch", 0), ("door", 0)).play();
    for open in [true, false] {
        scene.interact();
        assert_eq!(scene.are_on("door"), [open]);
    }
}

#[test]
fn nothing_is_used_through_a_wall() {
    let mut scene = Room::draw("@#s").tuned("use_reach = 2").play();
    scene.interact();
    assert_eq!((scene.sim.usable(), scene.log.len()), (None, 0));
}

#[test]
fn a_charged_plant_lights_the_burglar_until_it_fades() {
    let mut scene = Scene::new("@.p");
    scene.throw_and_catch(scene.at('p'));
    assert_eq!(scene.burglar().exposure, Exposure::HouseLight);
    assert_near(scene.until(15.0, |scene| scene.burglar().exposure == Exposure::Glow), 12.0, 0.3);
}

#[test]
fn a_wardrobe_hides_burglar_and_glow_from_a_watchman_who_walks_right_by() {
    let mut scene = Room::draw("W...............H@..1").route(0, "W1").play();
    scene.interact();
    scene.input.walk = Vec2::X;
    scene.throw(scene.at('1'));
    scene.until(20.0, |scene| scene.guard(0).pos.x > 20.0);
    assert!(
        !scene.burglar().lit()
            && scene.sim.query().lights().iter().all(|light| light.kind != LightKind::Glow)
    );
    assert_eq!((scene.burglar().pos, scene.phase(), scene.alerts(0)), (scene.at('@'), Phase::Held, vec![]));
    scene.interact();
    scene.wait(0.2);
    assert!(scene.burglar().lit() && scene.burglar().pos.x > scene.at('@').x);
}

#[test]
fn each_mark_is_earned_on_its_own() {
    use Mark::*;
    let marks = |way: &str, dawdle: f32| {
        let room = Room::draw("$.@..E ##.### F=1###").edit(|level| level.par = Some(6.0));
        let mut scene = room.tuned("sight_glow = 2.2").play();
        for symbol in way.chars() {
            scene.walk_to(scene.at(symbol));
            scene.wait(if symbol == '1' { 1.0 } else { dawdle });
        }
        assert_eq!(scene.sim.outcome(), Outcome::Escaped);
        scene.sim.marks()
    };
    assert_eq!(marks("$E", 0.0), [Unseen, AllLoot, UnderPar]);
    assert_eq!(marks("E", 0.0), [Unseen, UnderPar]);
    assert_eq!(marks("$E", 5.0), [Unseen, AllLoot]);
    assert_eq!(marks("1@E", 0.0), [UnderPar]);
}
