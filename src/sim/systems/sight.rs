//! What guards see of the burglar, and how fast their suspicion rises.

use super::glow;
use crate::geom::Vec2;
use crate::sim::brain::{GuardMut, Stimulus};
use crate::sim::components::{Burglar, Velocity};
use crate::sim::context::StepContext;
use crate::sim::{Cause, Event, Exposure, Phase, TICK, ticks};

pub fn run(ctx: &mut StepContext) {
    let (pos, burglar, boomerang) = (ctx.burglar_pos(), *ctx.burglar::<Burglar>(), ctx.boomerang());
    let hiding = burglar.hiding_in.is_some();
    let just_caught = boomerang.flight.caught_at == Some(ctx.tick());

    for mut me in &mut ctx.world.query::<GuardMut>() {
        let traits = me.guard.traits();
        if !traits.guards {
            continue;
        }
        me.senses.spill = None;
        if me.brain.asleep {
            glow::feel(&mut me, ctx, (!boomerang.stowed).then_some(boomerang.pos));
            continue;
        }
        if me.senses.is_dazzled(ctx.tick()) {
            me.senses.sees_burglar = false;
            continue;
        }
        // Throwing it again at once is no way to hide from a guard who saw the catch.
        let exposure = if me.senses.saw_catch { Exposure::HouseLight } else { burglar.exposure };
        // A guard who saw the burglar get into a hiding place goes on noticing, until the chase begins.
        if !hiding {
            let range = traits.sight_range(exposure, ctx.tuning);
            me.senses.sees_burglar = ctx.query().in_view(me.body.pos, me.guard.facing, range, pos);
        }
        let followed_home = me.senses.watching_glow && boomerang.phase == Phase::Returning;
        let at_catch = just_caught || followed_home || me.senses.saw_catch;
        if me.senses.sees_burglar {
            let cause = match exposure {
                _ if at_catch => Cause::Catch,
                Exposure::HouseLight if traits.sees_light => Cause::Light,
                Exposure::Glow if traits.sees_light => Cause::Glow,
                _ => Cause::Near,
            };
            see_burglar(&mut me, ctx, pos, hiding, cause);
        } else {
            drain_suspicion(&mut me, ctx);
        }

        let chasing = me.brain.is_chasing();
        let saw_catch = at_catch && me.senses.sees_burglar && !chasing;
        if !std::mem::replace(&mut me.senses.saw_catch, saw_catch) && saw_catch {
            me.react(Stimulus::Catch, ctx);
        }
        if chasing && hiding && std::mem::take(&mut me.senses.sees_burglar) {
            me.react(Stimulus::WentIntoHiding, ctx);
        } else if me.brain.has_cornered() && !hiding {
            me.react(Stimulus::LeftHiding, ctx);
        }
        glow::notice(&mut me, ctx, &boomerang);
    }
}

fn see_burglar(me: &mut GuardMut, ctx: &mut StepContext, pos: Vec2, hiding: bool, cause: Cause) {
    let (tuning, tick) = (ctx.tuning, ctx.tick());
    let looked_away =
        tick - std::mem::replace(&mut me.senses.last_saw_at, tick) > ticks(tuning.linger_seconds);
    let first = !me.brain.is_chasing() && (me.senses.suspicion == 0.0 || looked_away);
    if first {
        ctx.emit(Event::Noticed { guard: me.guard.id, cause });
    }
    if !me.brain.is_chasing() {
        me.senses.cause = Some(cause);
    }

    let distance = if me.senses.saw_catch { 0.0 } else { me.body.pos.distance(pos) };
    let farness = (distance / tuning.sight_lit.max(1.0)).min(1.0);
    let seconds =
        tuning.notice_near_seconds + (tuning.notice_far_seconds - tuning.notice_near_seconds) * farness;
    let sharpened = seconds * (1.0 - tuning.wariness_step * f32::from(me.brain.wariness));
    me.senses.suspicion += TICK / sharpened.max(tuning.notice_near_seconds);
    if me.senses.suspicion >= 1.0 || me.brain.is_chasing() {
        me.senses.suspicion = 1.0;
        let velocity = ctx.burglar::<Velocity>().now;
        me.react(Stimulus::Sighting { pos, velocity, hiding }, ctx);
    } else {
        me.react(Stimulus::Glimpse { pos, first }, ctx);
    }
}

fn drain_suspicion(me: &mut GuardMut, ctx: &StepContext) {
    let senses = &mut *me.senses;
    let held = ctx.tick() - senses.last_saw_at <= ticks(ctx.tuning.meter_hold_seconds);
    if senses.suspicion > 0.0 && !held && !me.brain.is_chasing() {
        senses.suspicion = (senses.suspicion - TICK / ctx.tuning.meter_drain_seconds).max(0.0);
    }
}
