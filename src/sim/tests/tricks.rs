//! The cheap ways through a guarded hall, none of which may work, and the honest one.

use super::*;
use crate::geom::{Vec2, vec2};
use crate::sim::*;

/// A footman stands by the north side of a long dark hall, this far from the way along its south side.
fn guarded_hall(distance: i32) -> Room {
    let south = 9 + distance;
    Room::empty(ivec2(30, south + 1))
        .with('F', 15, 9)
        .facing(0, 90.0)
        .with('@', 1, south)
        .with('E', 29, south)
}

#[test]
fn running_straight_through_gets_the_burglar_chased() {
    for distance in 1..=6 {
        let mut scene = guarded_hall(distance).play();
        scene.input.run = true;
        scene.walk_by("E");
        assert!(scene.sim.state().ever_chased, "at {distance}\n{}", scene.story());
    }
}

#[test]
fn hovering_it_behind_again_and_again_is_no_way_across_unseen() {
    for distance in 2..=6 {
        // From all of these one throw is too short, and it comes home in the middle of the hall.
        for (start, behind) in (1..=7).flat_map(|start| [(start, 2.0), (start, 4.0)]) {
            let mut scene = guarded_hall(distance).with('@', start, 9 + distance).play();
            (scene.input.walk, scene.input.hover) = (Vec2::X, true);
            while scene.sim.outcome() == Outcome::Playing {
                scene.throw(scene.at('F') - Vec2::Y * behind);
            }
            assert!(scene.sim.state().ever_chased, "{behind} behind\n{}", scene.story());
        }
    }
}

#[test]
fn a_quick_throw_hides_the_burglar_from_a_first_glimpse_but_not_from_one_who_saw_it_come_home() {
    let mut scene = hall(26, 15).with('F', 20, 15).play();
    scene.input.hover = true;
    scene.throw_and_catch(vec2(33.0, 15.5));
    assert!(scene.guard(0).suspicion > 0.0 && !scene.sim.state().ever_chased);
    scene.throw(vec2(33.0, 15.5));
    scene.until(0.4, |scene| scene.sim.state().ever_chased);
}

#[test]
fn banging_the_same_wall_over_and_over_brings_the_guard_to_the_thrower() {
    for pause in [0.0, 2.0, 6.0, 20.0] {
        let mut scene = Scene::new(
            "..........
             .TTTTTTTT@
             .#########
             ......F###",
        );
        while scene.sim.outcome() == Outcome::Playing && scene.sim.seconds() < 90.0 {
            scene.throw_and_catch(vec2(-1.0, 0.5));
            scene.wait(pause);
        }
        assert_eq!(scene.sim.outcome(), Outcome::Caught, "{}", scene.story());
    }
}

#[test]
fn ducking_into_a_wardrobe_in_plain_view_gets_the_burglar_pulled_out() {
    for seen_for in [0.05, 0.5, 1.3] {
        let mut scene = Scene::new("F.....@H");
        scene.wait(seen_for);
        scene.interact();
        assert_eq!(scene.burglar().hiding_in, Some(scene.objects("wardrobe")[0]));
        scene.until(2.0, |scene| scene.guard(0).alert == Alert::Chasing);
        assert!(scene.sim.seconds() >= 0.6);
        scene.until(3.0, |scene| scene.sim.outcome() == Outcome::Caught);
        assert_eq!(scene.barks(0).iter().filter(|&&remark| remark == Bark::SawHiding).count(), 1);
    }
}

#[test]
fn one_well_placed_throw_does_get_the_burglar_across_unseen() {
    let mut scene = guarded_hall(3).play();
    scene.walk_to(vec2(11.0, 12.5));
    scene.input.hover = true;
    scene.throw(vec2(3.0, 4.0));
    scene.walk_by("E");
    assert!(scene.sim.marks().contains(&Mark::Unseen), "{}", scene.story());
}
