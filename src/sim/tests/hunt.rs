//! The owner, once a prize is gone.

use super::*;
use crate::sim::*;

#[test]
fn the_owner_lights_a_lantern_and_follows_the_trail_that_the_burglar_took_calling_out() {
    let room = Room::draw("O..+........1 ####.#######. ####.#######. ####4#######. ####3.......2 ####.######## ####.........  ############5").with('*', 5, 0).with('@', 7, 0).facing(0, 180.0);
    let mut scene = room.tuned("sight_lit = 2\nsight_glow = 2\nspill_range = 0").play();
    scene.wait(5.0);
    assert_eq!((scene.alerts(0), scene.guard(0).lantern), (vec![], None));
    scene.walk_to(scene.at('*') + crate::geom::Vec2::X * 0.8);
    scene.walk_by("123");
    assert_eq!((scene.barks(0)[0], scene.guard(0).lantern), (Bark::Hunting, Some(true)));
    assert!(scene.guard(0).pos.x > 8.0, "he goes the long way round too");
    assert_near(scene.guard(0).pos.distance(scene.guard(0).prev_pos) / TICK, 2.7, 0.1);
    scene.until(15.0, |scene| scene.sim.outcome() == Outcome::Caught);
    assert!(scene.barks(0).contains(&Bark::OnTheTrail));
}

#[test]
fn where_the_trail_ends_the_owner_searches_withdraws_for_ten_seconds_and_comes_back() {
    let mut scene = Room::draw("O.......... ##########. H*@........").facing(0, 180.0).play();
    scene.walk_by("*");
    scene.interact();
    for _ in 0..8 {
        scene.until(20.0, |scene| scene.guard(0).activity == Activity::Searching);
        assert!(scene.guard(0).pos.distance(scene.burglar().pos) < 2.0);
        scene.until(9.0, |scene| scene.guard(0).activity == Activity::Duty);
        assert_near(scene.until(11.0, |scene| scene.guard(0).activity == Activity::Hunting), 10.0, 0.1);
    }
}

#[test]
fn under_the_first_rules_the_hunt_ends() {
    let mut scene = Room::draw("O.... ##### *.@..").under(Rules::First).play();
    scene.walk_by("*");
    scene.wait(120.0);
    assert_eq!(scene.alerts(0), [Alert::Searching, Alert::Suspicious, Alert::Calm]);
}
