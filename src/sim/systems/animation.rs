//! Picks each character's clip and facing from how he really moved.

use hecs::World;

use crate::geom::{Vec2, direction};
use crate::sim::Anim;
use crate::sim::clips::Animation;
use crate::sim::components::{Body, Guard, Intent, Velocity};

pub fn run(world: &mut World) {
    let characters = world.query_mut::<(&Body, &Velocity, &Intent, &mut Animation, Option<&Guard>)>();
    for (body, velocity, intent, animation, guard) in characters {
        let moved = body.really_moved();
        let looping = match (moved, intent.running) {
            (false, _) => Anim::Idle,
            (true, false) => Anim::Walk,
            (true, true) => Anim::Run,
        };
        let toward = match guard {
            Some(guard) if !moved => direction(guard.facing),
            // Coasting to a stop after a throw must not turn him away from it.
            None if intent.heading == Vec2::ZERO => Vec2::ZERO,
            _ => velocity.attempted,
        };
        animation.advance(looping, toward);
    }
}
