//! The boomerang's three states, and what it does on its way.

use proptest::prelude::*;

use super::random::{self, Player, assert_sound};
use super::*;
use crate::geom::{Vec2, direction, vec2};
use crate::sim::*;
use crate::testing::seeded;

fn throws(scene: &Scene) -> Vec<u32> {
    scene.when(|event| matches!(event, Event::Throw { .. }))
}

fn glow(scene: &Scene) -> Option<LightSource> {
    scene.sim.query().lights().into_iter().find(|light| light.kind == LightKind::Glow)
}

#[test]
fn held_it_goes_where_the_burglar_goes_and_glows() {
    let mut scene = hall(5, 5).play();
    scene.input.walk = Vec2::ONE;
    scene.watch(1.0, |scene| {
        assert_eq!(scene.phase(), Phase::Held);
        assert_eq!(glow(scene).map(|glow| (glow.pos, glow.radius)), Some((scene.burglar().pos, 2.5)));
    });
}

#[test]
fn it_flies_straight_at_nine_from_the_step_of_the_click_and_turns_silently() {
    for degrees in (0..360).step_by(25) {
        let (mut scene, heading) = (hall(20, 15).play(), direction(degrees as f32));
        let (from, target) = (scene.at('@'), scene.at('@') + heading * 6.1);
        scene.throw(target);
        while scene.phase() == Phase::Flying {
            let boomerang = scene.sim.boomerang();
            assert!(boomerang.pos.abs_diff_eq(from + heading * 9.0 * scene.sim.seconds(), 1e-3));
            assert_near(boomerang.spin, (scene.sim.tick() * 12 % 360) as f32, 0.01);
            scene.step();
        }
        assert_eq!(scene.phase(), Phase::Returning);
        scene.until(1.0, |scene| scene.phase() == Phase::Held);
        let expected = [Event::Throw { target }, Event::Turn { pos: target }, Event::Catch { pos: from }];
        assert_eq!(scene.pick(Some), expected);
    }
}

#[test]
fn it_bangs_on_a_wall_a_window_a_shut_door_and_the_edge_of_the_map() {
    for row in ["@...#...", "@...=...", "@...+...", "@..."] {
        for speed in [9, 40] {
            let mut scene = Room::draw(row).tuned(&format!("throw_speed = {speed}")).play();
            scene.throw_and_catch(vec2(7.5, 0.5));
            let bangs =
                scene.pick(
                    |event| if let Event::Bang { pos, normal } = event { Some((pos, normal)) } else { None },
                );
            assert!(matches!(bangs[..], [(pos, Vec2::NEG_X)] if (pos.x - 4.0).abs() < 0.01), "{bangs:?}");
            assert_eq!(scene.noises(Noise::Bang), [12.0]);
        }
    }
}

#[test]
fn it_passes_over_furniture_and_through_an_open_door() {
    let mut scene = Scene::new("@.T./.1");
    scene.throw_and_catch(scene.at('1'));
    assert_eq!(scene.count(|event| event == Event::Turn { pos: scene.at('1') }), 1);
}

#[test]
fn two_walls_that_touch_at_a_corner_stop_it() {
    for picture in
        ["@.#. ..#. ##.. ...1", "1.#. ..#. ##.. ...@", ".#.@ .#.. ..## 1...", ".#.1 .#.. ..## @..."]
    {
        let mut scene = Scene::new(picture);
        scene.throw_and_catch(scene.at('1'));
        assert_eq!(scene.count(is_bang), 1, "{picture}");
    }
}

#[test]
fn moving_bends_its_way_home_and_the_burglar_cannot_outrun_it() {
    for keys in ["", "return_speed = 1"] {
        let mut scene = hall(5, 2).tuned(keys).play();
        scene.throw(vec2(10.5, 2.5));
        scene.until(1.0, |scene| scene.phase() == Phase::Returning);
        (scene.input.walk, scene.input.run) = (Vec2::Y, true);
        scene.until(4.5, |scene| scene.phase() == Phase::Held);
        assert!(scene.sim.boomerang().pos.y > 4.0 && scene.burglar().vel.y == 5.0);
    }
}

#[test]
fn it_comes_home_through_a_wall_in_silence_and_dark_inside_it() {
    let mut scene = Scene::new("@........1 ########## 2.........");
    scene.throw(scene.at('1'));
    scene.teleport(scene.at('2'));
    let mut steps_in_wall = 0;
    scene.until(3.0, |scene| {
        let in_wall = (1.0..2.0).contains(&scene.sim.boomerang().pos.y);
        steps_in_wall += u32::from(in_wall);
        assert_eq!(glow(scene).is_none(), in_wall);
        assert!(!in_wall || !scene.burglar().lit());
        scene.phase() == Phase::Held
    });
    assert!(steps_in_wall > 5);
    assert_eq!(scene.count(is_bang), 0);
}

#[test]
fn it_comes_home_from_underfoot_and_from_a_wall_at_no_distance() {
    let mut scene = Scene::new(".. .@");
    scene.throw_and_catch(scene.at('@'));
    scene.input.walk = Vec2::ONE;
    scene.wait(1.0);
    for degrees in 0..360 {
        scene.throw(scene.burglar().pos + direction(degrees as f32) * 5.0);
        scene.until(1.0, |scene| scene.phase() == Phase::Held);
    }
    assert_eq!((throws(&scene).len(), scene.count(is_bang)), (361, 360));
}

#[test]
fn a_click_in_flight_is_thrown_only_if_it_comes_just_before_the_catch() {
    let (first, second) = (vec2(12.0, 5.5), vec2(5.5, 9.0));
    let mut plain = hall(5, 5).play();
    plain.throw_and_catch(first);
    let caught = plain.sim.tick() - 1;
    for early in 0..caught {
        let mut scene = hall(5, 5).play();
        scene.throw(first);
        scene.until(5.0, |scene| scene.sim.tick() == caught - early);
        scene.throw(second);
        scene.wait(3.0);
        assert_eq!(scene.log[..3], plain.log, "the click changed the flight");
        assert_eq!(throws(&scene), if early <= ticks(0.15) { vec![0, caught + 1] } else { vec![0] });
    }
}

#[test]
fn a_target_out_of_reach_is_drawn_in_along_its_line() {
    for (click, drawn_in) in
        [((32.0, 4.0), (16.0, 2.0)), ((-6.0, -27.0), (-2.0, -9.0)), ((16.0, 9.0), (16.0, 9.0))]
    {
        let mut scene = hall(20, 15).play();
        scene.throw(scene.at('@') + Vec2::from(click));
        let targets =
            scene.pick(|event| if let Event::Throw { target } = event { Some(target) } else { None });
        assert!(targets[0].abs_diff_eq(scene.at('@') + Vec2::from(drawn_in), 1e-4));
    }
}

#[test]
fn it_hovers_and_whirrs_while_the_button_is_down_for_two_seconds_at_most() {
    for (held, hovered, whirrs) in [(5.0, 2.0, true), (0.7, 0.7, true), (0.1, 0.1, false)] {
        let (mut scene, target) = (hall(5, 5).play(), vec2(10.0, 5.0));
        scene.input.hover = true;
        scene.throw(target);
        scene.until(1.0, |scene| scene.sim.boomerang().pos == target);
        let arrived = scene.sim.seconds();
        while scene.phase() == Phase::Flying {
            let boomerang = scene.sim.boomerang();
            scene.input.hover = scene.sim.seconds() - arrived < held;
            scene.step();
            assert!(boomerang.pos == target && boomerang.spin != scene.sim.boomerang().spin);
        }
        assert_near(scene.sim.seconds() - arrived, hovered, 0.04);
        assert_eq!(scene.noises(Noise::Whirr).first(), whirrs.then_some(&6.0));
    }
}

fn table_of_things() -> Room {
    Room::draw("..........  @.i.s.p.o1  ..........  l.........").wire(("switch", 0), ("light", 1))
}

/// Whether the candle is out, the switch tripped, the plant charged and the loot fetched.
fn touched(scene: &Scene) -> [bool; 4] {
    let lights = scene.are_on("light");
    [!lights[0], !lights[1], scene.are_on("plant")[0], scene.whereabouts("loot")[0] == Whereabouts::Taken]
}

#[test]
fn it_snuffs_trips_charges_and_fetches_on_its_way_out() {
    let mut scene = table_of_things().play();
    scene.throw(scene.at('1'));
    scene.until(2.0, |scene| scene.phase() == Phase::Returning);
    assert_eq!(touched(&scene), [true, true, true, false]);
    assert_eq!(scene.sim.boomerang().carrying, Some(scene.objects("loot")[0]));
    scene.until(2.0, |scene| scene.phase() == Phase::Held);
    assert_eq!((touched(&scene), scene.sim.haul().value_taken), ([true; 4], 100));
}

#[test]
fn it_does_so_on_its_way_home_too_but_not_after_crossing_a_wall() {
    for wall in [false, true] {
        let room = Room::draw("...........@ .1i.s.p.o... ............ l...........")
            .wire(("switch", 0), ("light", 1))
            .edit(|level| level.start = vec2(11.5, 2.5));
        let mut scene = if wall { room.with('=', 9, 1) } else { room }.play();
        scene.input.hover = true;
        scene.throw(vec2(11.5, 1.5));
        scene.teleport(scene.at('1'));
        scene.until(5.0, |scene| scene.phase() == Phase::Held);
        assert_eq!(touched(&scene), [!wall; 4]);
    }
}

#[test]
fn it_brings_only_the_first_key_or_small_loot_and_leaves_lamps_alight() {
    let mut scene = Scene::new("@.$.l.k.o.1");
    scene.throw_and_catch(scene.at('1'));
    assert_eq!(
        (&scene.whereabouts("key")[..], &scene.whereabouts("loot")[..]),
        (&[Whereabouts::Taken][..], &[Whereabouts::InPlace; 2][..])
    );
    assert!(scene.are_on("light")[0]);
}

#[test]
fn it_touches_nothing_behind_the_wall_that_it_strikes() {
    let room =
        Room::draw("@..#o").tuned("touch_radius = 1").edit(|level| level.nth("loot", 0).pos.x = 4.0 - 0.01);
    let mut scene = room.play();
    scene.throw_and_catch(vec2(4.5, 0.5));
    assert_eq!(scene.sim.haul().value_taken, 0);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn it_never_flies_through_a_wall_and_always_comes_home(seed: u64) {
        let (mut sim, mut player) = (Sim::new(random::room(seed, 0).level_data()), Player::new(seed));
        let (mut last_held, mut catches) = (0, 0);
        for _ in 0..ticks(30.0) {
            let before = sim.boomerang().phase;
            sim.step(&player.input(&sim));
            assert_sound(&sim);
            let after = sim.boomerang().phase;
            prop_assert!(!matches!((before, after), (Phase::Flying, Phase::Held) | (Phase::Returning, Phase::Flying)));
            if after == Phase::Held {
                (last_held, catches) = (sim.tick(), catches + u32::from(before != after));
            }
            // The longest way out, with four ricochets, a hook, and the way home.
prop_assert!(sim.tick() - last_held < ticks(18.0));
        }
        prop_assert!(catches > 0);
    }
}
