//! Speed, walls and bodies.

use proptest::prelude::*;

use super::random::{self, Player, assert_sound};
use super::*;
use crate::geom::{SIDES, Vec2, direction, vec2};
use crate::sim::*;
use crate::testing::seeded;

#[test]
fn the_burglar_gains_and_loses_speed_in_about_a_tenth_of_a_second() {
    for (run, speed) in [(false, 3.0), (true, 5.0)] {
        let mut scene = hall(5, 5).play();
        (scene.input.walk, scene.input.run) = (Vec2::X, run);
        assert_near(scene.until(1.0, |scene| scene.burglar().vel.x == speed), 0.12, 0.02);
        scene.input.walk = Vec2::ZERO;
        assert_near(scene.until(1.0, |scene| scene.burglar().vel == Vec2::ZERO), 0.1, 0.02);
    }
}

#[test]
fn the_burglar_walks_three_tiles_and_runs_five_in_sixty_steps_in_any_direction() {
    for (run, speed) in [(false, 3.0), (true, 5.0)] {
        for walk in [Vec2::X, Vec2::NEG_Y, Vec2::ONE, vec2(-1.0, 1.0), vec2(300.0, -7.0)] {
            let mut scene = hall(20, 15).play();
            (scene.input.walk, scene.input.run) = (walk, run);
            scene.wait(0.5);
            let from = scene.burglar().pos;
            (0..60).for_each(|_| scene.step());
            assert!((scene.burglar().pos - from).abs_diff_eq(walk.normalize() * speed, 0.01));
        }
    }
}

#[test]
fn a_key_changes_the_velocity_and_only_that_moves_the_burglar() {
    let mut scene = hall(5, 5).play();
    for walk in [Vec2::X, Vec2::NEG_X, Vec2::ZERO] {
        scene.input.walk = walk;
        let mut last = scene.burglar();
        scene.watch(0.4, |scene| {
            let now = scene.burglar();
            assert!((now.pos - last.pos).abs_diff_eq(now.vel * TICK, 1e-5));
            assert!(now.vel.distance(last.vel) <= 0.51);
            assert_eq!(now.prev_pos, last.pos);
            last = now;
        });
    }
}

#[test]
fn a_shove_adds_to_the_velocity_but_never_past_the_cap() {
    let room = Room::draw(".c.@...................2").route(0, "c2").tuned("patrol_speed = 20");
    let mut scene = room.clone().play();
    scene.until(1.0, |scene| scene.burglar().vel.x > 1.0);

    let mut scene = room.tuned("walk_speed = 1\nrun_speed = 1").play();
    scene.input.walk = Vec2::X;
    scene.watch(3.0, |scene| assert!(scene.burglar().vel.length() <= 1.001));
}

#[test]
fn the_burglar_stops_flush_against_walls_windows_furniture_and_shut_doors() {
    for row in ["@..#.", "@..=.", "@..T.", "@..+.", "@.."] {
        let mut scene = Scene::new(row);
        (scene.input.walk, scene.input.run) = (Vec2::X, true);
        scene.wait(2.0);
        assert_near(scene.burglar().pos.x, 3.0 - 0.24, 1e-4);
        assert_near(scene.burglar().vel.length(), 0.0, 1e-3);
    }
}

#[test]
fn the_burglar_slides_along_a_wall_without_catching_on_its_seams() {
    let mut scene = Scene::new("########## @......... ..........");
    scene.input.walk = vec2(1.0, -1.0);
    scene.wait(1.0);
    scene.watch(2.0, |scene| {
        assert_near(scene.burglar().vel.x, 2.12, 0.02);
        assert_near(scene.burglar().pos.y, 1.24, 1e-4);
    });
}

#[test]
fn the_burglar_is_steered_round_a_door_frame() {
    for offset in [-0.65, -0.5, -0.3, 0.3, 0.5, 0.65] {
        let room = Room::draw("...#... @...... ...#...").edit(|level| level.start.y += offset);
        let mut scene = room.play();
        scene.input.walk = Vec2::X;
        let straight = 5.0 / 3.0;
        scene.until(straight + 0.35, |scene| scene.burglar().pos.x > 5.5);
    }
}

#[test]
fn the_burglar_cannot_leave_a_map_with_no_outer_wall() {
    for side in SIDES {
        let mut scene = Scene::new("... .@. ...");
        (scene.input.walk, scene.input.run) = (side.as_vec2(), true);
        scene.wait(2.0);
        assert!(scene.burglar().pos.abs_diff_eq(Vec2::splat(1.5) + side.as_vec2() * 1.26, 1e-3));
    }
}

#[test]
fn the_burglar_cannot_squeeze_between_two_corners() {
    for degrees in 0..=90 {
        let mut scene = Scene::new("@# #.");
        (scene.input.walk, scene.input.run) = (direction(degrees as f32), true);
        scene.watch(1.0, |scene| assert!(scene.burglar().pos.max_element() < 0.77));
    }
}

#[test]
fn two_pass_in_a_corridor_one_tile_wide_without_breaking_step() {
    let room = Room::draw("1F........F2 ############ @###########").route(0, "21").route(1, "12");
    let mut scene = room.facing(1, 180.0).play();
    scene.until(5.0, |scene| scene.guard(0).pos.x > 4.0);
    scene.until(3.0, |scene| {
        assert_sound(&scene.sim);
        assert_eq!([0, 1].map(|index| scene.guard(index).pose.anim), [Anim::Walk; 2]);
        scene.guard(0).pos.x > scene.guard(1).pos.x + 2.0
    });
}

#[test]
fn those_who_are_placed_on_one_spot_start_side_by_side() {
    let room = (0..6).fold(hall(30, 20), |room, _| room.with('F', 0, 0));
    room.play().watch(5.0, |scene| assert_sound(&scene.sim));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_body_ends_in_a_wall_or_in_another(seed: u64, fast: bool) {
        let hurry = "walk_speed = 12\nrun_speed = 20\npatrol_speed = 15\nchase_speed = 20";
        let mut sim = Sim::new(random::room(seed, 12).tuned(if fast { hurry } else { "" }).level_data());
        let (start, mut player) = (sim.snapshot(), Player::new(seed));
        for _ in 0..ticks(20.0) {
            sim.step(&player.input(&sim));
            assert_sound(&sim);
            if sim.outcome() != Outcome::Playing {
                sim.restore(&start);
            }
        }
    }
}
