//! Picks each character's clip and facing from its action, and from how it really moved.

use crate::geom::{Vec2, direction};
use crate::sim::animation::Animation;
use crate::sim::components::{Action, Body, Guard, Intent, Velocity};
use crate::sim::context::OwnContext;
use crate::sim::{Anim, TICK};

/// The share of full speed from which a guard who stood is seen to walk.
const MIN_WALK_SHARE: f32 = 0.25;
/// A guard's body faces along the cone while the cosine to the velocity is above this: a swerve is a sidestep.
const SIDESTEP: f32 = 0.2;

pub fn run(ctx: &mut OwnContext) {
    let characters =
        ctx.world.query_mut::<(&Body, &Velocity, &Intent, &Action, &mut Animation, Option<&Guard>)>();
    for (body, velocity, intent, action, animation, guard) in characters {
        // A guard in a queue inches forward, and the feet must not flutter with it.
        let inching = guard.is_some()
            && animation.anim == Anim::Idle
            && body.pos.distance(body.prev_pos) < intent.speed * MIN_WALK_SHARE * TICK;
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
            // Coasting to a stop after a throw must not turn the burglar away from it.
            None if intent.heading == Vec2::ZERO => Vec2::ZERO,
            None => velocity.attempted,
        };
        animation.advance(action, ctx.tick, looping, toward);
        if !moved && intent.heading != Vec2::ZERO {
            animation.hold_idle_frame();
        }
    }
}
