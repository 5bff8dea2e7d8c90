//! What all of the household do: rounds, noises, the glow, searches, and things out of place.

use super::*;
use crate::geom::{Vec2, angle_between, angle_of, vec2};
use crate::sim::*;

fn speed(guard: GuardState) -> f32 {
    guard.pos.distance(guard.prev_pos) / TICK
}

fn looks_at(guard: GuardState, point: Vec2) -> bool {
    angle_between(guard.facing, angle_of(point - guard.pos)).abs() < 10.0
}

/// The burglar bangs on the west edge from `1`, and is gone to `@`.
fn lure(scene: &mut Scene) {
    scene.teleport(scene.at('1'));
    scene.throw_and_catch(scene.at('1') - Vec2::X * 5.0);
    scene.teleport(scene.at('@'));
}

#[test]
fn a_guard_with_no_route_keeps_the_post() {
    let mut scene = Room::draw("..F..#@").facing(0, 135.0).play();
    scene
        .watch(30.0, |scene| assert_eq!((scene.guard(0).pos, scene.guard(0).facing), (scene.at('F'), 135.0)));
}

#[test]
fn a_wanderer_strolls_about_the_post() {
    let mut scene = hall(0, 0).with('F', 20, 15).edit(|level| level.guards[0].wander = true).play();
    let mut walked = 0.0;
    scene.watch(120.0, |scene| {
        walked += speed(scene.guard(0)) * TICK;
        assert!(scene.guard(0).pos.distance(scene.at('F')) < 6.2);
    });
    assert!(walked > 50.0);
}

#[test]
fn a_polyline_is_walked_there_and_back_and_a_polygon_round_with_a_wait_at_each_point() {
    for (looped, order) in [(false, "1232123"), (true, "1231231")] {
        let room = Room::draw("1F...2 ...... .....3 ###### @#####").route(0, "123");
        let mut scene =
            room.edit(|level| (level.routes[0].looped, level.routes[0].wait) = (looped, 2.0)).play();
        for symbol in order.chars() {
            let is_there = |scene: &Scene| scene.guard(0).pos.distance(scene.at(symbol)) < 0.15;
            scene.until(5.0, |scene| {
                assert!(speed(scene.guard(0)) < 1.501);
                is_there(scene)
            });
            assert_near(scene.until(4.0, |scene| !is_there(scene)), 2.5, 0.5);
        }
    }
}

#[test]
fn a_path_is_straight_where_it_can_be_and_not_in_stair_steps() {
    let room = Room::draw(
        "F........#..... .........#..... .........#..... ............... .........#....1 ############### @##############",
    );
    let mut scene = room.route(0, "F1").play();
    let mut turned = 0.0;
    let mut facing = 0.0;
    let seconds = scene.until(15.0, |scene| {
        turned +=
            angle_between(std::mem::replace(&mut facing, scene.guard(0).facing), scene.guard(0).facing).abs();
        scene.guard(0).pos.distance(scene.at('1')) < 0.15
    });
    assert!(turned < 60.0, "the guard turned {turned} degrees");
    assert_near(seconds, scene.at('F').distance(scene.at('1')) / 1.5, 0.4);
}

#[test]
fn a_patrol_opens_doors_and_locks_again_what_was_locked() {
    let mut scene = Room::draw("F..+..L...1#@").route(0, "F1").play();
    scene.until(10.0, |scene| scene.guard(0).pos.x > 10.0);
    assert_eq!(scene.are_on("door"), [true, false]);
    scene.wait(30.0);
    assert_eq!(scene.alerts(0), [], "the guard took that door for a burglar's doing");
}

#[test]
fn a_noise_sends_the_nearest_to_look_search_and_go_back_and_the_others_only_turn() {
    let mut scene = Scene::new("........F.. 1.......... ..........F ########### @##########");
    let (post, other_post, noise) = (scene.guard(0).pos, scene.guard(1).pos, vec2(0.0, 1.5));
    lure(&mut scene);
    scene.wait(2.0);
    assert_near(speed(scene.guard(0)), 2.2, 0.01);
    assert!(looks_at(scene.guard(1), noise));

    scene.until(4.0, |scene| scene.guard(0).activity == Activity::Searching);
    assert!(scene.guard(0).pos.distance(noise) < 0.4);
    let mut walked = 0.0;
    let searched = scene.until(10.0, |scene| {
        walked += speed(scene.guard(0)) * TICK;
        assert!(scene.guard(0).pos.distance(noise) <= 4.0);
        scene.guard(0).activity != Activity::Searching
    });
    assert_near(searched, 8.0, 0.1);
    assert!(walked > 3.0);
    scene.wait(1.5);
    assert_near(speed(scene.guard(0)), 1.5, 0.01);

    scene.until(10.0, |scene| scene.guard(0).pos.distance(post) < 0.1 && scene.guard(0).facing == 0.0);
    assert_eq!(scene.alerts(0), [Alert::Suspicious, Alert::Searching, Alert::Suspicious, Alert::Calm]);
    assert_eq!(scene.barks(0), [Bark::HeardNoise, Bark::Searching, Bark::GaveUp]);
    assert_eq!(scene.alerts(1), [Alert::Suspicious, Alert::Calm]);
    assert_eq!((scene.barks(1), scene.guard(1).pos), (vec![Bark::TurnedToNoise], other_post));
}

#[test]
fn nearest_is_measured_along_the_floor() {
    let mut scene = Scene::new("1.....F ####.## F....## ####### @######");
    lure(&mut scene);
    assert_eq!([0, 1].map(|index| scene.barks(index)), [[Bark::HeardNoise], [Bark::TurnedToNoise]]);
}

#[test]
fn a_search_looks_behind_things() {
    let mut scene = Scene::new("......... 1.......F .##...... .2#...... ######### @########");
    lure(&mut scene);
    scene.until(14.0, |scene| scene.guard(0).pos.distance(scene.at('2')) < 0.6);
}

#[test]
fn a_search_by_a_railing_stays_on_one_side_of_it() {
    let mut scene = Scene::new("........F.. TTTTTTTTTT. ........... ########### @##########");
    scene.teleport(vec2(0.5, 0.5));
    scene.throw_and_catch(vec2(-1.0, 3.0));
    scene.teleport(scene.at('@'));
    scene.until(15.0, |scene| scene.guard(0).activity == Activity::Searching);
    scene.watch(7.9, |scene| assert!(scene.guard(0).pos.distance(vec2(0.0, 1.3)) <= 4.0));
}

#[test]
fn a_guard_calms_down_but_is_quicker_to_notice_ever_after() {
    let time_to_notice = |scared: bool| {
        let mut scene = Scene::new("1....F.....2 ############ @###########");
        if scared {
            lure(&mut scene);
        }
        scene.wait(60.0);
        assert_eq!(scene.guard(0).alert, Alert::Calm);
        scene.teleport(scene.at('2'));
        scene.until(2.0, |scene| scene.guard(0).alert == Alert::Chasing)
    };
    assert!(time_to_notice(true) < time_to_notice(false) - 0.05);
}

#[test]
fn a_third_bang_in_a_short_while_sends_a_guard_toward_the_thrower() {
    for (pause, sees_through) in [(5.0, true), (35.0, false)] {
        let mut scene = Scene::new("......1 .###### ....F## ####### @######");
        for _ in 0..3 {
            scene.wait(pause);
            scene.teleport(scene.at('1'));
            scene.throw(vec2(-1.0, 0.5));
            scene.teleport(scene.at('@'));
            scene.until(2.0, |scene| scene.phase() == Phase::Returning);
        }
        assert_eq!(scene.barks(0).contains(&Bark::SawThrough), sees_through);
        assert_eq!(scene.guard(0).focus == Some(scene.at('1')), sees_through);
    }
}

#[test]
fn a_guard_watches_a_flying_glow_within_eleven_all_the_way_home() {
    for (x, drawn) in [(15.3, true), (16.8, false)] {
        let mut scene = hall(15, 23).with('F', 5, 15).edit(|level| level.start.x = x).play();
        scene.throw_and_catch(vec2(x, 15.5));
        assert_eq!(scene.barks(0) == [Bark::SawGlow], drawn);
    }
    let mut scene = hall(4, 23).with('F', 5, 15).play();
    scene.throw_and_catch(vec2(11.0, 15.5));
    scene.wait(0.3);
    assert!(looks_at(scene.guard(0), scene.burglar().pos));
    assert_eq!((scene.guard(0).alert, scene.guard(0).pos), (Alert::Suspicious, scene.at('F')));
}

#[test]
fn repeated_throws_make_a_guard_come_and_look() {
    let mut scene = hall(4, 23).with('F', 5, 15).play();
    for _ in 0..3 {
        scene.wait(3.0);
        assert_eq!(scene.guard(0).pos, scene.at('F'));
        scene.throw_and_catch(vec2(11.0, 15.5));
    }
    assert_eq!(scene.barks(0)[..3], [Bark::SawGlow, Bark::SawGlow, Bark::SawThrough]);
    assert_eq!(scene.guard(0).goal, Some(scene.at('@')));
}

#[test]
fn the_bang_of_a_throw_that_was_seen_through_is_no_lure() {
    let mut scene = hall(30, 23).with('F', 30, 14).play();
    for target in [vec2(37.0, 15.0), vec2(37.0, 15.0), vec2(42.0, 14.6)] {
        scene.wait(3.0);
        scene.throw(target);
        scene.until(3.0, |scene| scene.phase() == Phase::Returning);
        scene.wait(if target.x > 40.0 { 0.1 } else { 2.0 });
    }
    assert_eq!((scene.count(is_bang), scene.guard(0).focus), (1, Some(scene.at('@'))));
}

/// The footman's round comes within sight of `?` after the burglar has been at it.
fn after_mischief(thing: char, mischief: impl Fn(&mut Scene)) -> Scene {
    let picture = "F...........2..?1. ################## @#################".replace('?', &thing.to_string());
    let mut scene = Room::draw(&picture).route(0, "F2").tuned("sight_flying = 6\nsight_lit = 6").play();
    scene.teleport(scene.at('1'));
    mischief(&mut scene);
    scene.teleport(scene.at('@'));
    scene.wait(60.0);
    scene
}

#[test]
fn a_guard_notices_missing_loot_an_open_door_a_snuffed_candle_and_a_glowing_plant_once() {
    let pass_over = |scene: &mut Scene| scene.throw_and_catch(scene.at('1') - Vec2::X * 1.5);
    for (thing, mischief, remark) in [
        ('o', &pass_over as &dyn Fn(&mut Scene), Bark::MissingLoot),
        ('+', &Scene::interact, Bark::OpenDoor),
        ('i', &pass_over, Bark::LightOut),
        ('p', &pass_over, Bark::GlowingPlant),
    ] {
        assert_eq!(after_mischief(thing, mischief).barks(0), [remark, Bark::Searching, Bark::GaveUp]);
        assert_eq!(after_mischief(thing, |_| {}).barks(0), []);
    }
}

#[test]
fn a_door_that_was_shut_again_is_no_clue() {
    let scene = after_mischief('+', |scene| (0..2).for_each(|_| scene.interact()));
    assert_eq!((scene.door_changes().len(), scene.barks(0)), (2, vec![]));
}

#[test]
fn a_row_of_snuffed_candles_is_one_discovery() {
    let room = Room::draw("F...............2..iii1 ####################### @######################");
    let mut scene = room.route(0, "F2").play();
    scene.teleport(scene.at('1'));
    scene.throw_and_catch(scene.at('1') - Vec2::X * 3.0);
    scene.teleport(scene.at('@'));
    scene.wait(90.0);
    assert_eq!(scene.barks(0), [Bark::LightOut, Bark::Searching, Bark::GaveUp]);
}

#[test]
fn a_wanderer_who_was_lured_into_the_next_room_strolls_again() {
    let room = Room::draw("......#..... ..F...#..... ......#1.... ............ ############ @###########");
    let mut scene = room.edit(|level| level.guards[0].wander = true).play();
    for _ in 0..6 {
        lure(&mut scene);
        scene.wait(60.0);
        scene.until(10.0, |scene| speed(scene.guard(0)) > 1.0);
    }
}

#[test]
fn a_guard_who_goes_to_look_at_a_lily_stays_out_of_its_pot() {
    let mut scene = Scene::new("......... F.....p.1 ......... ######### @########");
    scene.teleport(scene.at('1'));
    scene.throw(scene.at('p') + Vec2::X * 0.3);
    scene.teleport(scene.at('@'));
    scene.watch(15.0, |scene| {
        assert!(speed(scene.guard(0)) > 0.0 || scene.guard(0).pos.distance(scene.at('p')) > 0.7)
    });
    assert!(scene.barks(0).contains(&Bark::GlowingPlant) && scene.barks(0).contains(&Bark::Searching));
}
