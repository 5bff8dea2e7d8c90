//! Sums the forces on each body into its velocity, and moves it as far as walls and other bodies allow.

use crate::geom::{Vec2, disc_fits, push_out_of_tiles};
use crate::sim::components::{Body, Intent, Presence, Velocity};
use crate::sim::context::StepContext;
use crate::sim::crowd::BURGLAR_SLOT;
use crate::sim::{TICK, Tuning};

/// Less than any body's radius, so that a centre never enters a wall.
const MAX_SUBSTEP: f32 = 0.11;
const TOUCH_SLACK: f32 = 1e-4;

pub fn run(ctx: &mut StepContext) {
    for (body, velocity, intent) in &mut ctx.world.query::<(&mut Body, &mut Velocity, &Intent)>() {
        if body.presence != Presence::Solid {
            (velocity.now, velocity.attempted) = (Vec2::ZERO, Vec2::ZERO);
            continue;
        }
        velocity.attempted = accelerate(velocity.now, intent, ctx.tuning).clamp_length_max(velocity.cap);
        velocity.now = velocity.attempted;
        if velocity.now == Vec2::ZERO {
            continue;
        }
        let travel = velocity.now * TICK;
        let substeps = (travel.length() / MAX_SUBSTEP) as u32 + 1;
        let mut deflected = false;
        for _ in 0..substeps {
            let aim = body.pos + travel / substeps as f32;
            body.pos = slide(ctx, body, aim, velocity.now);
            deflected |= body.pos != aim;
        }
        if deflected {
            velocity.now = ((body.pos - body.prev_pos) / TICK).clamp_length_max(velocity.attempted.length());
        }
        ctx.crowd.agents[body.slot].pos = body.pos;
    }

    if ctx.crowd.any_neighbours {
        for (body, velocity) in &mut ctx.world.query::<(&Body, &mut Velocity)>() {
            velocity.now = (velocity.now + ctx.crowd.agents[body.slot].shove).clamp_length_max(velocity.cap);
        }
    }
}

/// Walking pulls the velocity toward the intent, and friction pulls it toward rest.
fn accelerate(velocity: Vec2, intent: &Intent, tuning: &Tuning) -> Vec2 {
    let seconds =
        if intent.heading == Vec2::ZERO { tuning.slow_down_seconds } else { tuning.speed_up_seconds };
    let max_change = intent.speed.max(velocity.length()) / seconds * TICK;
    let change = intent.heading * intent.speed - velocity;
    if change.length_squared() <= max_change * max_change {
        intent.heading * intent.speed
    } else {
        velocity + change.normalize() * max_change
    }
}

/// Where a body that makes for `aim` comes to. If it cannot get clear of everything, it stays.
fn slide(ctx: &mut StepContext, body: &Body, aim: Vec2, velocity: Vec2) -> Vec2 {
    let radius = ctx.tuning.body_radius;
    let apart = radius * 2.0;
    let mut pos = aim;
    let mut bumped = None;
    for _ in 0..4 {
        let query = ctx.query();
        pos = push_out_of_tiles(pos, radius, |cell| query.stops_walkers(cell));
        let overlaps = |&other: &usize| ctx.crowd.agents[other].pos.distance(pos) < apart - TOUCH_SLACK;
        let Some(other) = ctx.crowd.neighbours(body.slot).find(overlaps) else {
            if bumped.is_some() && !disc_fits(pos, radius, |cell| query.stops_walkers(cell)) {
                break;
            }
            shove(ctx, body, bumped, velocity);
            // Being squeezed out from between two others must not be faster than walking.
            return if pos.distance(body.pos) <= aim.distance(body.pos) + TOUCH_SLACK {
                pos
            } else {
                body.pos
            };
        };
        let centre = ctx.crowd.agents[other].pos;
        pos = centre + (pos - centre).normalize_or_zero() * apart;
        bumped = Some(other);
    }
    shove(ctx, body, bumped, velocity);
    body.pos
}

/// The burglar shoves no one: a cat in the way stays in the way.
fn shove(ctx: &mut StepContext, body: &Body, other: Option<usize>, velocity: Vec2) {
    if let Some(other) = other.filter(|_| body.slot != BURGLAR_SLOT) {
        let other = &mut ctx.crowd.agents[other];
        let away = (other.pos - body.pos).normalize_or_zero();
        other.shove += away * velocity.dot(away).max(0.0) * ctx.tuning.shove_share;
    }
}
