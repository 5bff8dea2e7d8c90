//! The boomerang's three states, and what it does to the objects that it passes over.

use super::pickup;
use crate::geom::{Vec2, cell_of, direction};
use crate::sim::components::{Body, Boomerang, Burglar};
use crate::sim::context::StepContext;
use crate::sim::objects::{Charge, Flame, Pickup, Trippable};
use crate::sim::{Event, Input, Noise, Phase, TICK, Whereabouts, ticks};

pub fn run(ctx: &mut StepContext, input: &Input) {
    let boomerang = &mut *ctx.boomerang();
    advance(boomerang, ctx, input);
    boomerang.stowed = boomerang.phase == Phase::Held && ctx.burglar::<Burglar>().hiding_in.is_some();
}

fn advance(boomerang: &mut Boomerang, ctx: &mut StepContext, input: &Input) {
    let body = *ctx.burglar::<Body>();
    boomerang.prev_pos = boomerang.pos;

    boomerang.phase = match boomerang.phase {
        Phase::Held => {
            (boomerang.pos, boomerang.prev_pos) = (body.pos, body.prev_pos);
            return;
        }
        Phase::Flying => match fly(boomerang, ctx) {
            FlightStep::Moving => Phase::Flying,
            FlightStep::Arrived if input.hover && hover(boomerang, ctx) => Phase::Flying,
            FlightStep::Arrived => {
                ctx.emit(Event::Turn { pos: boomerang.pos });
                Phase::Returning
            }
            FlightStep::Hit { normal } => {
                bang(boomerang, ctx, normal);
                Phase::Returning
            }
        },
        Phase::Returning => match fly_home(boomerang, ctx, body.pos) {
            false => Phase::Returning,
            true => {
                ctx.emit(Event::Catch { pos: boomerang.pos });
                Phase::Held
            }
        },
    };

    boomerang.spin = (boomerang.spin + ctx.tuning.spin_speed * TICK) % 360.0;
    if !boomerang.flight.crossed_wall {
        touch_objects(boomerang, ctx);
    }
    if boomerang.phase == Phase::Held {
        (boomerang.spin, boomerang.flight.caught_at) = (0.0, Some(ctx.tick()));
        if let Some(object) = boomerang.flight.carrying.take() {
            pickup::take(ctx, object, body.pos);
        }
    }
}

/// Before the first step, once the burglar is placed.
pub fn put_in_hand(ctx: &StepContext) {
    *ctx.boomerang() = Boomerang::held_at(ctx.burglar_pos());
}

enum FlightStep {
    Moving,
    Arrived,
    Hit { normal: Vec2 },
}

fn fly(boomerang: &mut Boomerang, ctx: &StepContext) -> FlightStep {
    let flight = &boomerang.flight;
    let stride = ctx.tuning.throw_speed * TICK;
    let heading = direction(flight.angle);
    let arrives = (flight.target - boomerang.pos).dot(heading) <= stride;
    let next = if arrives { flight.target } else { boomerang.pos + heading * stride };
    let hit = ctx.query().flight_hit(boomerang.pos, next);
    boomerang.pos = hit.map_or(next, |hit| hit.pos);
    match hit {
        Some(hit) => FlightStep::Hit { normal: hit.normal },
        None if arrives => FlightStep::Arrived,
        None => FlightStep::Moving,
    }
}

/// Spins in place for one more tick, if it has any left.
fn hover(boomerang: &mut Boomerang, ctx: &mut StepContext) -> bool {
    let (flight, tuning) = (&mut boomerang.flight, ctx.tuning);
    if flight.hover_ticks >= ticks(tuning.hover_seconds) {
        return false;
    }
    flight.hover_ticks += 1;
    let whirring_for = flight.hover_ticks.checked_sub(ticks(tuning.whirr_delay_seconds));
    if whirring_for.is_some_and(|elapsed| elapsed.is_multiple_of(ticks(tuning.whirr_every))) {
        ctx.make_noise(Noise::Whirr, boomerang.pos, tuning.whirr_range, flight.from);
    }
    true
}

fn bang(boomerang: &mut Boomerang, ctx: &mut StepContext, normal: Vec2) {
    let heading = direction(boomerang.flight.angle);
    // The strength is below 1, so that a rebound bends the way home and never reverses it.
    boomerang.flight.rebound = (heading - normal * heading.dot(normal) * 2.0) * ctx.tuning.rebound_strength;
    ctx.emit(Event::Bang { pos: boomerang.pos, normal });
    ctx.make_noise(Noise::Bang, boomerang.pos, ctx.tuning.bang_range, boomerang.flight.from);
}

/// Flies one step toward the burglar's hand, through anything, and says whether it got there.
fn fly_home(boomerang: &mut Boomerang, ctx: &StepContext, hand: Vec2) -> bool {
    let (flight, tuning, query) = (&mut boomerang.flight, ctx.tuning, ctx.query());
    let stride = tuning.return_speed.max(tuning.burglar_speed_cap() + tuning.return_margin) * TICK;
    let offset = hand - boomerang.pos;
    let arrives = offset.length() <= stride + tuning.body_radius;
    let next = if arrives {
        hand
    } else {
        boomerang.pos + (offset.normalize() + flight.rebound).normalize() * stride
    };
    flight.rebound *= tuning.rebound_fade;
    flight.crossed_wall |=
        query.stops_boomerang(cell_of(boomerang.pos)) || query.flight_hit(boomerang.pos, next).is_some();
    boomerang.pos = next;
    arrives
}

fn touch_objects(boomerang: &mut Boomerang, ctx: &mut StepContext) {
    let flight = &mut boomerang.flight;
    for object in ctx.level_data.objects_near(boomerang.pos) {
        if !ctx.query().boomerang_touches(boomerang.prev_pos, boomerang.pos, object) {
            continue;
        }
        if ctx.query().has::<Flame>(object) {
            ctx.set_active(object, false);
        }
        if ctx.query().has::<Trippable>(object) && !flight.tripped.contains(&object.id) {
            flight.tripped.push(object.id);
            ctx.crowd.boomerang = Some(boomerang.pos);
            ctx.operate(object);
        }
        if let Some(mut charge) = object.get_mut::<Charge>(ctx.world) {
            charge.until = ctx.after(charge.seconds);
            ctx.state.charged_until = ctx.state.charged_until.max(charge.until);
            ctx.set_active(object, true);
        }
        let fetchable = ctx.query().get::<Pickup>(object).is_some_and(|pickup| pickup.fetchable);
        if fetchable && flight.carrying.is_none() && ctx.query().is_at(object, Whereabouts::InPlace) {
            flight.carrying = Some(object);
            pickup::move_to(ctx, object, Whereabouts::OnBoomerang);
            ctx.emit(Event::Snatch { pos: object.pos });
        }
    }
}
