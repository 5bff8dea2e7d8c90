//! Sums the forces on each body into its velocity, and moves it as far as walls and other bodies allow.

use hecs::World;

use crate::geom::{Vec2, disc_fits, push_out_of_tiles};
use crate::sim::components::{BURGLAR_SLOT, Body, Intent, Presence, Velocity};
use crate::sim::step::Step;
use crate::sim::{TICK, Tuning};

/// Less than any body's radius, so that a centre never enters a wall.
const MAX_STRIDE: f32 = 0.11;
/// The share of his speed into another that a guard passes on as a shove.
const SHOVE_SHARE: f32 = 0.5;
const TOUCH_SLACK: f32 = 1e-4;

pub fn run(world: &mut World, step: &mut Step) {
    for (body, velocity, intent) in world.query_mut::<(&mut Body, &mut Velocity, &Intent)>() {
        if body.presence != Presence::Solid {
            (velocity.now, velocity.attempted) = (Vec2::ZERO, Vec2::ZERO);
            continue;
        }
        velocity.attempted = accelerate(velocity.now, intent, step.tuning).clamp_length_max(velocity.cap);
        velocity.now = velocity.attempted;
        if velocity.now == Vec2::ZERO {
            continue;
        }
        let travel = velocity.now * TICK;
        let strides = (travel.length() / MAX_STRIDE) as u32 + 1;
        let mut deflected = false;
        for _ in 0..strides {
            let aim = body.pos + travel / strides as f32;
            body.pos = slide(step, body, aim, velocity.now);
            deflected |= body.pos != aim;
        }
        if deflected {
            velocity.now = ((body.pos - body.prev_pos) / TICK).clamp_length_max(velocity.attempted.length());
        }
        step.crowd.people[body.slot].pos = body.pos;
    }

    if step.crowd.anyone_has_company {
        for (body, velocity) in world.query_mut::<(&Body, &mut Velocity)>() {
            velocity.now = (velocity.now + step.crowd.people[body.slot].shove).clamp_length_max(velocity.cap);
        }
    }
}

/// Walking pulls the velocity toward the intent, and friction pulls it toward rest.
fn accelerate(velocity: Vec2, intent: &Intent, tuning: &Tuning) -> Vec2 {
    let seconds =
        if intent.heading == Vec2::ZERO { tuning.slow_down_seconds } else { tuning.speed_up_seconds };
    let most = intent.speed.max(velocity.length()) / seconds * TICK;
    let change = intent.heading * intent.speed - velocity;
    if change.length_squared() <= most * most {
        intent.heading * intent.speed
    } else {
        velocity + change.normalize() * most
    }
}

/// Where a body that makes for `aim` comes to. If it cannot get clear of everything, it stays.
fn slide(step: &mut Step, body: &Body, aim: Vec2, velocity: Vec2) -> Vec2 {
    let radius = step.tuning.body_radius;
    let apart = radius * 2.0;
    let mut pos = aim;
    let mut bumped = None;
    for _ in 0..4 {
        let query = step.query();
        pos = push_out_of_tiles(pos, radius, |cell| query.stops_walkers(cell));
        let overlaps = |&other: &usize| step.crowd.people[other].pos.distance(pos) < apart - TOUCH_SLACK;
        let Some(other) = step.crowd.neighbours(body.slot).find(overlaps) else {
            if bumped.is_some() && !disc_fits(pos, radius, |cell| query.stops_walkers(cell)) {
                break;
            }
            shove(step, body, bumped, velocity);
            // Being squeezed out from between two others must not be faster than walking.
            return if pos.distance(body.pos) <= aim.distance(body.pos) + TOUCH_SLACK {
                pos
            } else {
                body.pos
            };
        };
        let centre = step.crowd.people[other].pos;
        pos = centre + (pos - centre).normalize_or_zero() * apart;
        bumped = Some(other);
    }
    shove(step, body, bumped, velocity);
    body.pos
}

/// The burglar shoves no one: a cat in his way stays in his way.
fn shove(step: &mut Step, body: &Body, other: Option<usize>, velocity: Vec2) {
    if let Some(other) = other.filter(|_| body.slot != BURGLAR_SLOT) {
        let other = &mut step.crowd.people[other];
        let away = (other.pos - body.pos).normalize_or_zero();
        other.shove += away * velocity.dot(away).max(0.0) * SHOVE_SHARE;
    }
}
