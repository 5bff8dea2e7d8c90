//! What makes noise, how far it carries, and what covers it.

use super::*;
use crate::geom::{Vec2, direction, vec2};
use crate::level::{Role, Tile};
use crate::sim::*;

/// Whether the first guard hears a bang on the west edge of the map.
fn hears_bang(room: Room) -> bool {
    let mut scene = room.play();
    scene.throw_and_catch(scene.at('@') - Vec2::X * 5.0);
    assert_eq!(scene.count(is_bang), 1);
    scene.barks(0).contains(&Bark::HeardNoise)
}

#[test]
fn a_bang_carries_twelve_tiles_and_a_shut_door_takes_five_of_them() {
    for (row, heard) in [
        ("@..........F", true),
        ("@...........F", false),
        ("@./.T......F", true),
        ("@.+...F", true),
        ("@.+....F", false),
        ("@+.+F", false),
    ] {
        assert_eq!(hears_bang(Room::draw(row)), heard, "{row}");
    }
}

#[test]
fn noise_goes_round_corners_by_the_length_of_the_way() {
    assert!(hears_bang(Room::draw("@... ###. F...").facing(0, 180.0)));
    assert!(!hears_bang(Room::draw("@...... ######. F......").facing(0, 180.0)));
}

#[test]
fn noise_passes_no_wall_window_or_corner() {
    for picture in ["@#F", "@=F", "@# #F", "@= =F", "@.#. .#.. #.F."] {
        assert!(!hears_bang(Room::draw(picture)), "{picture}");
    }
}

#[test]
fn it_carries_as_far_in_every_direction() {
    let scene = hall(20, 15).play();
    let spread = scene.sim.query().noise_field(scene.at('@'), 12.0);
    for degrees in 0..360 {
        let reaches =
            |far: f32| spread.distance(crate::geom::cell_of(scene.at('@') + direction(degrees as f32) * far));
        assert!(reaches(11.1).is_some() && reaches(12.8).is_none(), "{degrees}");
    }
}

fn crossing(floor: &str, run: bool) -> Scene {
    let mut scene = Scene::new(&format!("@{}", floor.repeat(6)));
    (scene.input.walk, scene.input.run) = (Vec2::X, run);
    scene.wait(3.0);
    assert!(scene.count(|event| matches!(event, Event::Footstep { role: None, .. })) >= 4);
    scene
}

#[test]
fn walking_is_silent_running_carries_six_and_carpet_halves_it() {
    assert_eq!(crossing(".", false).count(|event| matches!(event, Event::Noise { .. })), 0);
    for (floor, range) in [(".", 6.0), (":", 3.0)] {
        let ranges = crossing(floor, true).noises(Noise::Running);
        assert!(ranges.len() >= 4 && ranges.iter().all(|&heard| heard == range), "{ranges:?}");
    }
}

#[test]
fn every_creaky_board_carries_five_at_any_pace() {
    for run in [false, true] {
        assert_eq!(crossing("~", run).noises(Noise::Creak), [5.0; 6]);
    }
}

#[test]
fn tapping_the_run_key_is_no_quieter_than_holding_it() {
    let mut scene = hall(1, 1).play();
    scene.input.walk = Vec2::X;
    for tap in 0..40 {
        scene.input.run = tap % 2 == 0;
        scene.wait(0.1);
    }
    let steps = scene.count(|event| matches!(event, Event::Footstep { .. }));
    assert!(steps > 10 && scene.noises(Noise::Running).len() == steps);
}

#[test]
fn a_guard_hears_running_feet_and_boards_from_behind_but_not_a_walk() {
    for (row, run, heard) in [("@..1.F", false, false), ("@..1.F", true, true), ("@.~1.F", false, true)] {
        let mut scene = Scene::new(row);
        scene.input.run = run;
        scene.walk_by("1");
        assert_eq!(scene.barks(0).contains(&Bark::HeardNoise), heard, "{row}");
    }
}

#[test]
fn a_guard_who_walks_has_footsteps_and_they_alarm_no_one() {
    let mut scene = Room::draw("F::~~::1.W ########## @#########").route(0, "F1").play();
    scene.wait(10.0);
    let surfaces = scene.pick(|event| match event {
        Event::Footstep { role: Some(Role::Footman), surface, .. } => Some(surface),
        _ => None,
    });
    assert!(surfaces.len() > 10 && surfaces.contains(&Tile::Carpet) && surfaces.contains(&Tile::Creaky));
    assert_eq!(scene.sim.alert(), Alert::Calm);
}

#[test]
fn one_who_stands_coughs_and_one_who_sleeps_snores_every_three_seconds() {
    let mut scene = Scene::new("F.S#@");
    scene.wait(13.0);
    for sleeping in [false, true] {
        let ticks = scene.when(|event| matches!(event, Event::Cough { asleep, .. } if asleep == sleeping));
        assert!(ticks.len() == 4 && ticks[0] < 180 && ticks.windows(2).all(|pair| pair[1] - pair[0] == 180));
    }
}

#[test]
fn a_chime_covers_a_bang_for_as_long_as_it_lasts() {
    for (wait, heard) in [(9.0, true), (10.2, false), (12.5, false), (13.2, true), (20.5, false)] {
        let mut scene = Room::draw("@...C...F").set(("clock", 0), "every", 10).play();
        scene.wait(wait);
        scene.throw_and_catch(vec2(-5.0, 0.5));
        assert_eq!(scene.barks(0).contains(&Bark::HeardNoise), heard, "at {wait}");
        assert_eq!(
            scene.count(|event| matches!(event, Event::Noise { covered: true, .. })),
            usize::from(!heard)
        );
        assert_eq!(scene.noises(Noise::Chime).len(), wait as usize / 10);
    }
}

#[test]
fn a_clock_behind_a_wall_covers_nothing() {
    let mut scene = Scene::new("@...F ##### C....");
    scene.wait(12.5);
    scene.throw_and_catch(vec2(-5.0, 0.5));
    assert_eq!(scene.barks(0), [Bark::HeardNoise]);
}

#[test]
fn a_walk_that_follows_a_rest_is_silent_wherever_the_run_before_it_ended() {
    let is_loud = |tuning: &str, run_seconds: f32| {
        let mut scene = hall(30, 5).tuned(tuning).play();
        (scene.input.walk, scene.input.run) = (Vec2::X, true);
        scene.wait(run_seconds);
        scene.input = Input::default();
        scene.wait(0.5);
        let of_the_run = scene.noises(Noise::Running).len();
        scene.walk_to(scene.burglar().pos - Vec2::X * 3.0);
        scene.noises(Noise::Running).len() > of_the_run
    };
    let any_is_loud = |tuning| (3..10).any(|tenths| is_loud(tuning, tenths as f32 / 10.0));
    assert_eq!(["", "rest_ends_run = 0"].map(any_is_loud), [false, true]);
}
