//! Picks each character's clip and facing from how he really moved.

use hecs::World;

use crate::geom::{Vec2, direction};
use crate::sim::clips::Animation;
use crate::sim::components::{Body, Guard, Intent, Velocity};
use crate::sim::{Anim, TICK};

/// The share of his speed from which a guard who stood is seen to walk.
const SETTING_OFF: f32 = 0.25;
/// A guard's body faces as he looks while the cosine to his velocity is above this: a swerve is a sidestep.
const SIDESTEP: f32 = 0.2;

pub fn run(world: &mut World) {
    let characters = world.query_mut::<(&Body, &Velocity, &Intent, &mut Animation, Option<&Guard>)>();
    for (body, velocity, intent, animation, guard) in characters {
        // A guard in a queue inches forward, and his feet must not flutter with it.
        let inching = guard.is_some()
            && animation.anim == Anim::Idle
            && body.pos.distance(body.prev_pos) < intent.speed * SETTING_OFF * TICK;
        let moved = body.really_moved() && !inching;
        let looping = match (moved, intent.running) {
            (false, _) => Anim::Idle,
            (true, false) => Anim::Walk,
            (true, true) => Anim::Run,
        };
        let toward = match guard {
            Some(_) if animation.has_just_turned() => Vec2::ZERO,
            Some(guard) => {
                let gaze = direction(guard.facing);
                let strays = moved && velocity.attempted.normalize_or_zero().dot(gaze) < SIDESTEP;
                if strays { velocity.attempted } else { gaze }
            }
            // Coasting to a stop after a throw must not turn him away from it.
            None if intent.heading == Vec2::ZERO => Vec2::ZERO,
            None => velocity.attempted,
        };
        animation.advance(looping, toward);
        if !moved && intent.heading != Vec2::ZERO {
            animation.stand_stock_still();
        }
    }
}
