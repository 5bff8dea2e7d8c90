//! Which clip plays, and which way it faces.

use super::*;
use crate::geom::{Vec2, vec2};
use crate::sim::*;

const FACINGS: [Facing; 4] = [Facing::Left, Facing::Right, Facing::Up, Facing::Down];

#[test]
fn the_burglar_faces_the_dominant_axis_and_keeps_that_facing_at_rest() {
    for facing in FACINGS {
        let mut scene = hall(20, 15).play();
        scene.input.walk = facing.vector() + facing.vector().perp() * 0.7;
        scene.wait(0.3);
        assert_eq!((scene.burglar().pose.anim, scene.burglar().pose.facing), (Anim::Walk, facing));
        scene.input.walk = Vec2::ZERO;
        scene.wait(0.3);
        assert_eq!((scene.burglar().pose.anim, scene.burglar().pose.facing), (Anim::Idle, facing));
    }
}

#[test]
fn a_diagonal_does_not_flicker_between_two_facings() {
    let mut scene = hall(2, 2).play();
    scene.input.walk = Vec2::X;
    scene.wait(0.3);
    scene.input.walk = Vec2::ONE;
    scene.watch(3.0, |scene| assert_eq!(scene.burglar().pose.facing, Facing::Right));
}

#[test]
fn walking_and_running_loop_through_their_frames() {
    for (run, anim, frames) in
        [(false, Anim::Walk, vec![0, 1, 2, 3, 4, 5, 0]), (true, Anim::Run, vec![0, 1, 2, 3, 0, 1, 2])]
    {
        let mut scene = hall(2, 2).play();
        (scene.input.walk, scene.input.run) = (Vec2::X, run);
        let mut shown = Vec::new();
        scene.watch(0.7, |scene| shown.push((scene.burglar().pose.anim, scene.burglar().pose.frame)));
        shown.dedup();
        assert_eq!(shown, frames.into_iter().map(|frame| (anim, frame)).collect::<Vec<_>>());
    }
}

#[test]
fn pressed_against_a_wall_or_a_body_the_burglar_stands_on_the_first_frame() {
    for room in [Room::draw("@.#"), Room::draw("@.c.").route(0, "c")] {
        let mut scene = room.play();
        scene.input.walk = Vec2::X;
        scene.wait(1.0);
        let standing = Pose { anim: Anim::Idle, frame: 0, facing: Facing::Right };
        scene.watch(3.0, |scene| assert_eq!(scene.burglar().pose, standing));
    }
}

#[test]
fn a_throw_faces_its_target_holds_the_burglar_for_a_fifth_of_a_second_and_falls_back() {
    for facing in FACINGS {
        let mut scene = hall(20, 15).play();
        let start = scene.burglar().pos;
        scene.input.walk = -facing.vector();
        scene.throw(start + facing.vector() * 5.0 + facing.vector().perp());
        let mut frames = Vec::new();
        let seconds = scene.until(1.0, |scene| {
            let BurglarState { pose, pos, .. } = scene.burglar();
            if pose.anim == Anim::Throw {
                assert_eq!((pose.facing, pos), (facing, start));
                frames.push(pose.frame);
            }
            pose.anim == Anim::Walk
        });
        frames.dedup();
        assert_eq!(frames, [0, 1, 2]);
        assert_near(seconds, 0.2, 0.02);
    }
}

#[test]
fn a_throw_with_no_key_held_ends_standing_and_facing_its_target() {
    let mut scene = hall(20, 15).play();
    (scene.input.walk, scene.input.run) = (Vec2::X, true);
    scene.wait(0.5);
    scene.input.walk = Vec2::ZERO;
    scene.throw(vec2(10.0, 15.0));
    scene.wait(0.3);
    assert_eq!((scene.burglar().pose.anim, scene.burglar().pose.facing), (Anim::Idle, Facing::Left));
}

#[test]
fn use_outranks_walking_a_throw_outranks_use_and_capture_outranks_all() {
    let mut scene = Scene::new("s@....... .........");
    scene.input.walk = Vec2::Y;
    scene.interact();
    assert_eq!((scene.burglar().pose.anim, scene.burglar().pose.facing), (Anim::Use, Facing::Left));
    scene.throw(vec2(8.0, 0.5));
    scene.interact();
    assert_eq!(scene.burglar().pose.anim, Anim::Throw);

    let mut scene = Scene::new("@.F.");
    scene.input.walk = Vec2::X;
    scene.until(1.0, |scene| scene.burglar().pos.x > 1.93);
    scene.throw(vec2(0.0, 0.5));
    scene.wait(0.1);
    assert_eq!((scene.sim.outcome(), scene.burglar().pose.anim), (Outcome::Caught, Anim::Caught));
}

#[test]
fn a_guard_walks_facing_forward_and_stands_to_turn() {
    let mut scene = Room::draw("1F....2 ....... ....... 4.....3 ####### @######").route(0, "234321").play();
    let mut seen = Vec::new();
    scene.watch(25.0, |scene| {
        let GuardState { pos, prev_pos, pose, .. } = scene.guard(0);
        if pose.anim == Anim::Walk {
            assert!((pos - prev_pos).dot(pose.facing.vector()) > 0.0, "{}", scene.story());
        }
        seen.push((pose.anim, pose.facing));
    });
    assert!(FACINGS.iter().all(|&facing| seen.contains(&(Anim::Walk, facing))));
    assert!(seen.iter().any(|&(anim, _)| anim == Anim::Idle));
}
