//! The boomerang's three states.

use super::{passing, pickup};
use crate::geom::{Vec2, cell_of, direction};
use crate::sim::components::{Body, Boomerang, Burglar};
use crate::sim::context::StepContext;
use crate::sim::flight::Leg;
use crate::sim::objects::{Hook, Object};
use crate::sim::{Event, Input, Noise, Phase, TICK, ticks};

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
        Phase::Flying => match fly(boomerang, ctx, input) {
            FlightStep::Onward => Phase::Flying,
            FlightStep::AtTarget if input.hover && hover(boomerang, ctx) => Phase::Flying,
            FlightStep::AtHook(hook) => {
                lodge(boomerang, ctx, hook);
                Phase::Flying
            }
            FlightStep::AtShield { shield, next } => {
                ricochet(boomerang, ctx, shield, next);
                Phase::Flying
            }
            FlightStep::AtTarget | FlightStep::Spent => {
                boomerang.flight.hooked_until = None;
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
    if boomerang.phase == Phase::Flying {
        ctx.crowd.boomerang = Some(boomerang.pos);
    }
    if !boomerang.flight.crossed_wall {
        passing::run(boomerang, ctx);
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
    /// It is on its way, or on its hook.
    Onward,
    AtTarget,
    AtHook(Object),
    AtShield {
        shield: Object,
        next: Leg,
    },
    /// It was recalled, its time on the hook is up, or it has met one shield too many.
    Spent,
    Hit {
        normal: Vec2,
    },
}

fn fly(boomerang: &mut Boomerang, ctx: &StepContext, input: &Input) -> FlightStep {
    let (leg, query) = (boomerang.flight.leg, ctx.query());
    match boomerang.flight.hooked_until {
        Some(until) if input.recall || ctx.tick() >= until => return FlightStep::Spent,
        Some(_) => return FlightStep::Onward,
        None if input.recall && ctx.tuning.can_recall > 0.0 => return FlightStep::Spent,
        None => {}
    }
    let (stride, heading) = (ctx.tuning.throw_speed * TICK, direction(leg.angle));
    let arrives = (leg.to - boomerang.pos).dot(heading) <= stride;
    let next = if arrives { leg.to } else { boomerang.pos + heading * stride };
    let hit = query.flight_hit(boomerang.pos, next);
    boomerang.pos = hit.map_or(next, |hit| hit.pos);
    match (hit, leg.meets) {
        (Some(hit), _) => FlightStep::Hit { normal: hit.normal },
        _ if !arrives => FlightStep::Onward,
        (_, None) => FlightStep::AtTarget,
        (_, Some(shield)) if let Some(next) = query.ricochet(leg, &|_| true) => {
            FlightStep::AtShield { shield, next }
        }
        _ => query.hook_at_end(leg).map_or(FlightStep::Spent, FlightStep::AtHook),
    }
}

fn lodge(boomerang: &mut Boomerang, ctx: &mut StepContext, hook: Object) {
    let seconds = ctx.query().get::<Hook>(hook).map_or(0.0, |hook| hook.seconds);
    (boomerang.prev_pos, boomerang.pos) = (boomerang.pos, hook.pos);
    boomerang.flight.hooked_until = Some(ctx.after(seconds));
    ctx.emit(Event::Hooked { object: hook });
}

fn ricochet(boomerang: &mut Boomerang, ctx: &mut StepContext, shield: Object, next: Leg) {
    boomerang.flight.leg = next;
    ctx.emit(Event::Ricochet { object: shield, pos: boomerang.pos });
    ctx.make_noise(Noise::Clink, boomerang.pos, ctx.tuning.clink_range, boomerang.flight.from);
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
    let heading = direction(boomerang.flight.leg.angle);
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
