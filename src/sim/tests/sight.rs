//! Who is lit, and who sees the burglar.

use proptest::prelude::*;

use super::random::{self, Player};
use super::*;
use crate::geom::{Vec2, direction, vec2, visible_edges};
use crate::sim::*;
use crate::testing::seeded;

/// The burglar stands at this offset from a footman who faces east.
fn before_a_footman(offset: Vec2, exposure: Exposure) -> Scene {
    let room = hall(0, 0).with('F', 20, 15).edit(|level| level.start = vec2(20.5, 15.5) + offset);
    match exposure {
        Exposure::Glow => room.play(),
        Exposure::HouseLight => {
            room.with('l', 0, 0).edit(|level| level.nth("light", 0).pos = level.start).play()
        }
        Exposure::Hidden => {
            // The glow is left behind in a far corner.
            let pos = room.level.start;
            let mut scene = room.with('@', 0, 0).tuned("hover_seconds = 60").play();
            scene.input.hover = true;
            scene.throw(Vec2::ONE);
            scene.teleport(pos);
            scene
        }
    }
}

fn is_seen(mut scene: Scene) -> bool {
    scene.step();
    scene.guard(0).sees_burglar
}

#[test]
fn a_guard_sees_eleven_tiles_in_house_light_seven_by_the_glow_and_two_in_the_dark() {
    for (exposure, range) in [(Exposure::HouseLight, 11.0), (Exposure::Glow, 7.0), (Exposure::Hidden, 2.0)] {
        assert_eq!(before_a_footman(Vec2::X * range, exposure).burglar().exposure, exposure);
        assert!(is_seen(before_a_footman(Vec2::X * (range - 0.05), exposure)));
        assert!(!is_seen(before_a_footman(Vec2::X * (range + 0.05), exposure)));
    }
}

#[test]
fn a_cone_spans_a_hundred_degrees() {
    for (degrees, seen) in [(49.0, true), (-49.0, true), (51.0, false), (-51.0, false), (180.0, false)] {
        assert_eq!(is_seen(before_a_footman(direction(degrees) * 4.0, Exposure::Glow)), seen);
    }
}

#[test]
fn sight_and_light_pass_windows_furniture_and_open_doors_but_no_wall_shut_door_or_corner() {
    for (picture, passes) in [
        ("?.=.@", true),
        ("?.T.@", true),
        ("?./.@", true),
        ("?.#.@", false),
        ("?.+.@", false),
        ("?.# ..# ##@", false),
        ("?.. ..# .#@", false),
        ("?.. ..+ .#@", false),
    ] {
        let seen = is_seen(Room::draw(&picture.replace('?', "F")).facing(0, 20.0).play());
        assert_eq!(seen, passes, "sight in {picture}");
        let lit = Scene::new(&picture.replace('?', "l")).burglar().exposure == Exposure::HouseLight;
        assert_eq!(lit, passes, "light in {picture}");
    }
}

#[test]
fn in_flight_it_lights_the_burglar_within_its_inner_circle_whatever_its_spin() {
    let mut scene = hall(5, 5).play();
    scene.input.hover = true;
    scene.throw(vec2(8.5, 5.5));
    scene.watch(3.0, |scene| {
        assert_eq!(scene.burglar().lit(), scene.sim.boomerang().pos.distance(scene.burglar().pos) <= 2.5);
    });
}

#[test]
fn being_noticed_takes_six_tenths_of_a_second_at_least_and_longer_from_afar() {
    let times = [0.6, 3.0, 6.0, 10.9].map(|distance| {
        let mut scene = before_a_footman(Vec2::X * distance, Exposure::HouseLight);
        let seconds = scene.until(2.0, |scene| scene.guard(0).alert == Alert::Chasing);
        assert_eq!(scene.alerts(0), [Alert::Suspicious, Alert::Chasing]);
        assert_eq!(scene.barks(0), [Bark::Glimpsed, Bark::Spotted]);
        seconds
    });
    assert!(times[0] >= 0.6 && times.is_sorted_by(|near, far| near < far), "{times:?}");
}

#[test]
fn the_meter_holds_for_four_seconds_and_then_drains() {
    let mut scene = before_a_footman(Vec2::X * 5.0, Exposure::Glow);
    scene.wait(0.3);
    scene.teleport(Vec2::ONE);
    let suspicion = scene.guard(0).suspicion;
    assert!(suspicion > 0.2);
    assert_near(scene.until(5.0, |scene| scene.guard(0).suspicion < suspicion), 4.0, 0.05);
    scene.until(2.0, |scene| scene.guard(0).alert == Alert::Calm);
    assert_eq!((scene.guard(0).suspicion, scene.guard(0).pos), (0.0, scene.at('F')));
}

#[test]
fn a_sentry_holds_the_post_after_a_glimpse() {
    let mut scene = before_a_footman(Vec2::X * 5.0, Exposure::Glow);
    scene.until(1.0, |scene| scene.guard(0).suspicion > 0.7);
    scene.teleport(Vec2::ONE);
    scene.watch(10.0, |scene| assert_eq!(scene.guard(0).pos, scene.at('F')));
    assert_eq!(scene.alerts(0), [Alert::Suspicious, Alert::Calm]);
}

#[test]
fn a_long_glimpse_brings_a_patrol_to_look() {
    let mut room = hall(25, 15).with('F', 20, 15);
    room.give_route(0, vec![vec2(20.5, 15.5), vec2(21.5, 15.5)], false);
    let mut scene = room.play();
    let seen_at = scene.burglar().pos;
    scene.until(1.0, |scene| scene.guard(0).suspicion > 0.7);
    scene.teleport(Vec2::ONE);
    scene.until(5.0, |scene| scene.guard(0).pos.distance(seen_at) < 0.2);
    assert!(!scene.sim.state().ever_chased);
}

/// Whether the point is in the light as it is drawn, with its edges moved out by `margin`.
fn is_drawn_lit(sim: &Sim, point: Vec2, margin: f32) -> bool {
    sim.query().lights().iter().filter(|light| light.pos.distance(point) <= light.radius + margin).any(
        |light| {
            let mut covered = margin > 0.0 && light.pos == point;
            let inside = |a: Vec2, b: Vec2| (b - a).normalize_or_zero().perp_dot(point - a) >= -margin;
            visible_edges(
                light.pos,
                light.radius,
                // A curtain is drawn in the light that falls on either side of it.
                |cell| sim.query().opaque_from(light.pos)(cell) && sim.query().opaque_from(point)(cell),
                |edge| {
                    covered |= inside(light.pos, edge.from)
                        && inside(edge.from, edge.to)
                        && inside(edge.to, light.pos);
                },
            );
            covered
        },
    )
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_burglar_is_lit_exactly_where_light_is_drawn_and_a_guard_who_sees_shows_it(seed: u64) {
        let (mut sim, mut player) = (Sim::new(random::room(seed, 3).level_data()), Player::new(seed));
        while sim.seconds() < 15.0 && sim.outcome() == Outcome::Playing {
            sim.step(&player.input(&sim));
            let burglar = sim.burglar();
            if burglar.hiding_in.is_none() && sim.outcome() == Outcome::Playing {
                let margin = if burglar.lit() { 0.01 } else { -0.01 };
                prop_assert_eq!(is_drawn_lit(&sim, burglar.pos, margin), burglar.lit(), "tick {}", sim.tick());
            }
            for guard in sim.guards() {
                prop_assert!(!guard.sees_burglar || guard.suspicion > 0.0 && guard.alert > Alert::Calm);
            }
        }
    }
}
