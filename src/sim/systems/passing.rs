//! What the boomerang does to the objects and the people that it passes over.

use super::pickup;
use crate::geom::Vec2;
use crate::sim::brain::{GuardMut, Stimulus};
use crate::sim::components::{Boomerang, Flight, Lantern};
use crate::sim::context::StepContext;
use crate::sim::crowd::BURGLAR_SLOT;
use crate::sim::objects::{Charge, Flame, Object, Pickup, Trippable};
use crate::sim::{Event, Whereabouts, ticks};

pub fn run(boomerang: &mut Boomerang, ctx: &mut StepContext) {
    touch_objects(boomerang, ctx);
    // On a hook it is over everyone's head.
    if boomerang.hook().is_none() {
        touch_household(boomerang, ctx);
    }
}

fn touch_objects(boomerang: &mut Boomerang, ctx: &mut StepContext) {
    let flight = &mut boomerang.flight;
    for object in ctx.level_data.objects_near(boomerang.pos) {
        if !ctx.query().boomerang_touches(boomerang.prev_pos, boomerang.pos, object) {
            continue;
        }
        let was_on = ctx.query().is_on(object);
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
        if ctx.query().is_on(object) != was_on {
            ctx.emit(Event::Brushed { object: Some(object) });
        }
        fetch(flight, ctx, object, Whereabouts::InPlace, object.pos);
    }
}

fn touch_household(boomerang: &mut Boomerang, ctx: &mut StepContext) {
    let Boomerang { prev_pos, pos, ref mut flight, .. } = *boomerang;
    let touches = |ctx: &StepContext, guard| ctx.query().boomerang_touches_guard(prev_pos, pos, guard);
    if !ctx.crowd.agents[BURGLAR_SLOT + 1..].iter().any(|agent| touches(ctx, agent.pos)) {
        return;
    }
    for mut me in &mut ctx.world.query::<GuardMut>() {
        if touches(ctx, me.body.pos) {
            dazzle(&mut me, ctx);
            snuff_lantern(&mut me, ctx, flight);
            for object in ctx.level_data.belt_of(me.guard.index) {
                fetch(flight, ctx, object, Whereabouts::OnBelt, me.body.pos);
            }
        }
    }
}

/// Picks up a pickup that is at `from`, if the boomerang carries nothing yet.
fn fetch(flight: &mut Flight, ctx: &mut StepContext, object: Object, from: Whereabouts, pos: Vec2) {
    let fetchable = ctx.query().get::<Pickup>(object).is_some_and(|pickup| pickup.fetchable);
    if fetchable && flight.carrying.is_none() && ctx.query().is_at(object, from) {
        flight.carrying = Some(object);
        pickup::move_to(ctx, object, Whereabouts::OnBoomerang);
        ctx.emit(Event::Snatch { pos });
        ctx.emit(Event::Brushed { object: Some(object) });
    }
}

fn dazzle(me: &mut GuardMut, ctx: &mut StepContext) {
    let shielded = me.senses.shields_eyes(ctx.tick(), ctx.tuning);
    if me.brain.is_chasing() && !shielded && ctx.tuning.dazzle_seconds > 0.0 {
        me.senses.dazzled_until = Some(ctx.after(ctx.tuning.dazzle_seconds));
        ctx.emit(Event::Dazzled { guard: me.guard.id, pos: me.body.pos });
        me.react(Stimulus::Dazzle, ctx);
    }
}

fn snuff_lantern(me: &mut GuardMut, ctx: &mut StepContext, flight: &Flight) {
    let exposed =
        me.guard.lantern.is_some_and(|lantern| lantern.is_lit() && !lantern.is_shielded(ctx.tick()));
    if exposed && ctx.tuning.relight_seconds > 0.0 {
        me.guard.lantern = Some(Lantern::Out { ticks_left: ticks(ctx.tuning.relight_seconds) });
        ctx.emit(Event::Lantern { guard: me.guard.id, pos: me.body.pos, on: false });
        ctx.emit(Event::Brushed { object: None });
        me.react(Stimulus::LanternOut { throw: flight.number, thrown_from: flight.from }, ctx);
    }
}
