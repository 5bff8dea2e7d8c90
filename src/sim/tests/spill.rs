//! Light that gives itself away: the held glow, the thrown one, and curtains.

use super::*;
use crate::geom::{Vec2, vec2};
use crate::sim::*;

/// A footman who faces east at 20,15, and who is on a round if he `patrols`, but stands still on it.
fn footman(patrols: bool) -> Room {
    let mut room = hall(1, 1).with('F', 20, 15);
    if patrols {
        room.give_route(0, vec![room.at('F')], false);
        room.level.routes[0].wait = 600.0;
    }
    room
}

fn is_noticed(scene: &Scene) -> bool {
    scene.causes().contains(&Cause::Spill)
}

#[test]
fn a_held_glow_is_noticed_on_a_guard_and_on_floor_in_the_cone_within_seven() {
    for (offset, noticed) in [
        ((-2.4, 0.0), true),
        ((-2.6, 0.0), false),
        ((9.4, 0.0), true),
        ((9.6, 0.0), false),
        ((1.0, 4.5), true),
        ((0.0, 4.5), false),
    ] {
        let mut scene = footman(false).play();
        scene.teleport(scene.at('F') + Vec2::from(offset));
        scene.wait(0.35);
        assert_eq!((scene.alerts(0), scene.guard(0).facing), (vec![], 0.0));
        scene.wait(0.08);
        assert_eq!(is_noticed(&scene), noticed, "{offset:?}");
    }
}

#[test]
fn it_is_noticed_round_a_corner_and_through_a_doorway_but_not_through_a_wall_door_or_curtain() {
    for (gap, noticed) in [('.', true), ('/', true), ('#', false), ('+', false), ('|', false)] {
        let mut scene = Scene::new(&format!("F......... #####{gap}#### .....@...."));
        scene.wait(1.0);
        assert_eq!(scene.causes(), if noticed { vec![Cause::Spill] } else { vec![] }, "{gap}");
    }
}

#[test]
fn a_patrol_goes_to_look_a_second_after_turning_and_a_sentry_stays() {
    for patrols in [true, false] {
        let mut scene = footman(patrols).play();
        scene.teleport(scene.at('F') + Vec2::X * 9.0);
        scene.watch(1.35, |scene| assert_eq!(scene.guard(0).pos, scene.at('F')));
        scene.wait(0.4);
        assert_eq!(scene.guard(0).pos != scene.at('F'), patrols);
    }
}

#[test]
fn the_first_rules_ignore_it() {
    let mut scene = footman(true).under(Rules::First).play();
    scene.teleport(scene.at('F') - Vec2::X);
    scene.wait(5.0);
    assert_eq!(scene.alerts(0), []);
}

fn flash(scene: &mut Scene, seconds: f32) {
    scene.teleport(scene.guard(0).pos + Vec2::X * 9.0);
    scene.wait(seconds);
    scene.teleport(Vec2::ONE);
}

#[test]
fn luring_by_spill_again_and_again_sends_even_a_sentry_running_at_the_burglar() {
    let mut scene = footman(false).play();
    for _ in 0..3 {
        assert_eq!(scene.guard(0).pos, scene.at('F'));
        scene.wait(5.0);
        flash(&mut scene, 0.6);
    }
    assert_eq!(scene.barks(0), [Bark::SawSpill, Bark::SawSpill, Bark::SawThrough]);
    assert_eq!(
        (scene.guard(0).focus, scene.guard(0).pose.anim),
        (Some(scene.at('F') + Vec2::X * 9.0), Anim::Run)
    );
}

#[test]
fn the_owner_follows_a_spill_only_once() {
    let mut scene = footman(true).edit(|level| level.guards[0].role = crate::level::Role::Owner).play();
    for lured in [true, false] {
        let facing = crate::geom::direction(scene.guard(0).facing);
        scene.teleport(scene.guard(0).pos + facing * 9.0);
        scene.wait(1.5);
        assert_eq!(scene.guard(0).activity == Activity::Investigating, lured);
        scene.teleport(Vec2::ONE);
        scene.wait(40.0);
    }
    assert_eq!(scene.barks(0).last(), Some(&Bark::NotAgain));
}

#[test]
fn a_thrown_glow_draws_the_eyes_sooner_in_the_cone_than_on_the_back_and_they_follow_it_home() {
    for (offset, from, seconds) in [((1.0, 4.5), (-4.0, 9.0), 0.4), ((-2.4, 0.0), (-9.0, 0.0), 1.2)] {
        let mut scene = footman(false).tuned("whirr_range = 0").play();
        scene.teleport(scene.at('F') + Vec2::from(from));
        scene.input.hover = true;
        scene.throw(scene.at('F') + Vec2::from(offset));
        scene.until(2.0, |scene| scene.guard(0).spill.is_some());
        assert_near(scene.until(2.0, is_noticed), seconds, 0.04);
        scene.until(4.0, |scene| scene.phase() == Phase::Held);
        let toward = (scene.burglar().pos - scene.at('F')).normalize();
        assert!(crate::geom::direction(scene.guard(0).facing).dot(toward) > 0.95);
    }
}

#[test]
fn throwing_and_recalling_in_quick_bursts_adds_up() {
    let mut scene = footman(false).play();
    scene.teleport(scene.at('F') + vec2(-2.5, 4.5));
    for burst in 0..4 {
        assert!(burst != 1 || !is_noticed(&scene), "one short flash is safe");
        scene.throw(scene.at('F') + vec2(9.0, 4.5));
        scene.wait(0.45);
        scene.recall();
        scene.until(1.0, |scene| scene.phase() == Phase::Held);
    }
    assert!(is_noticed(&scene));
}

#[test]
fn a_curtain_stops_light_and_sight_and_lets_walkers_noise_and_the_boomerang_through() {
    let mut scene = Scene::new("F.l|...@");
    scene.wait(2.0);
    assert_eq!((scene.burglar().exposure, scene.alerts(0)), (Exposure::Glow, vec![]));
    scene.throw_and_catch(vec2(2.5, 0.5));
    assert_eq!(scene.count(is_bang), 0);
    scene.throw(vec2(9.0, 0.5));
    scene.until(6.0, |scene| scene.sim.outcome() == Outcome::Caught);
    assert!(scene.barks(0).contains(&Bark::HeardNoise));
}

#[test]
fn whoever_stands_in_a_curtain_is_seen_from_both_sides_and_shines_on_both() {
    let mut scene = Room::draw("F...|...F ....|.... ######### @########").facing(1, 180.0).play();
    scene.teleport(vec2(4.5, 1.05));
    assert!(scene.guard(0).sees_burglar && scene.guard(1).sees_burglar);
    assert_eq!([3.0, 6.0].map(|x| scene.sim.query().exposure_at(vec2(x, 0.5))), [Exposure::Glow; 2]);
}
