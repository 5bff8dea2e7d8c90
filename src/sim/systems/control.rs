//! Turns the player's input into the burglar's intent, and into a throw.

use hecs::World;

use crate::geom::{Vec2, angle_of, cell_of};
use crate::sim::clips::Animation;
use crate::sim::components::{Burglar, Flight, Intent};
use crate::sim::step::Step;
use crate::sim::{Anim, Event, Input, Phase, WorldQuery, ticks};

/// He is steered into an opening that his centre misses by this much at most.
const DOORWAY_FORGIVENESS: f32 = 0.2;

pub fn run(world: &mut World, step: &mut Step, input: &Input) {
    let (body, burglar) = step.burglar_in(world);
    let thrown = throw(world, step, input, body.pos, &burglar);

    let (intent, animation) = step.burglar_parts::<(&mut Intent, &mut Animation)>(world);
    if let Some(target) = thrown {
        animation.start(Anim::Throw, target - body.pos);
    }
    let throwing = animation.anim == Anim::Throw && animation.is_busy();
    let held = if throwing { Vec2::ZERO } else { input.walk.clamp_length_max(1.0) };
    let running = input.run && !burglar.burdened;
    *intent = Intent {
        heading: round_door_frame(step.query(), body.pos, held),
        speed: if running { step.tuning.run_speed } else { step.tuning.walk_speed },
        running,
    };
}

/// Lets the boomerang go if there is a click for it, and gives the target.
fn throw(world: &mut World, step: &mut Step, input: &Input, from: Vec2, burglar: &Burglar) -> Option<Vec2> {
    let boomerang = step.boomerang_in(world);
    if let Some(click) = input.throw {
        boomerang.click = Some((click, step.tick()));
    }
    if boomerang.phase != Phase::Held {
        return None;
    }
    // A kept click is thrown on the step after the catch.
    let (click, clicked_at) = boomerang.click.take()?;
    if step.tick() - clicked_at > ticks(step.tuning.throw_buffer_seconds) + 1 || burglar.wardrobe.is_some() {
        return None;
    }
    let target = step.level_data.throw_target(from, click);
    let number = boomerang.flight.number + 1;
    boomerang.flight = Flight { number, from, target, angle: angle_of(target - from), ..Flight::default() };
    (boomerang.phase, boomerang.pos) = (Phase::Flying, from);
    step.emit(Event::Throw { target });
    Some(target)
}

/// Bends a heading that only just meets a door frame, so that he slips round it.
fn round_door_frame(query: WorldQuery, pos: Vec2, heading: Vec2) -> Vec2 {
    if (heading.x == 0.0) == (heading.y == 0.0) {
        return heading;
    }
    let forward = heading.normalize_or_zero();
    let radius = query.level_data.tuning.body_radius;
    let blocked = |point| query.stops_walkers(cell_of(point));
    let ahead = pos + forward * (radius + 0.1);
    for side in [forward.perp(), -forward.perp()] {
        let opening = side * DOORWAY_FORGIVENESS;
        if blocked(ahead - side * radius * 0.9) && !blocked(ahead + opening) && !blocked(pos + opening) {
            return (forward * 1.1 + side).normalize() * heading.length();
        }
    }
    heading
}
