//! What guards notice of the glow: the boomerang in flight, and the light that it spills, thrown or held.

use crate::geom::Vec2;
use crate::sim::brain::{GuardMut, Stimulus};
use crate::sim::components::{Boomerang, Senses};
use crate::sim::context::StepContext;
use crate::sim::{Cause, Event, Phase, TICK, ticks};

/// How the glow shows to one guard in this step.
#[derive(Clone, Copy)]
struct GlowSign {
    spot: Vec2,
    /// How long this would take to draw the guard's eyes.
    seconds: f32,
}

pub fn notice(me: &mut GuardMut, ctx: &mut StepContext, boomerang: &Boomerang) {
    let heeds = me.guard.traits().sees_light && !me.senses.sees_burglar;
    let sign = heeds.then(|| sign_of_glow(me, ctx, boomerang)).flatten();
    let was_watching = std::mem::take(&mut me.senses.watching_glow);
    let Boomerang { pos, phase, flight, .. } = boomerang;
    let glow =
        Stimulus::Glow { pos: *pos, throw: flight.number, thrown_from: flight.from, hook: boomerang.hook() };
    if me.brain.is_chasing() {
        attend(me.senses, None, ctx);
        if sign.is_some() && ctx.tuning.chase_on_distance > 0.0 {
            me.react(if *phase == Phase::Held { Stimulus::Lead { pos: *pos } } else { glow }, ctx);
        }
        return;
    }

    let drawn = attend(me.senses, sign, ctx);
    let first = drawn && me.senses.attentive_since == Some(ctx.tick());
    if first && ctx.tuning.spill_range > 0.0 {
        me.senses.cause = Some(Cause::Spill);
        ctx.emit(Event::Noticed { guard: me.guard.id, cause: Cause::Spill });
    }
    // Once it has the guard's eyes it keeps them, however fast it crosses the cone, up to the catch.
    let keeps_eyes =
        heeds && was_watching && ctx.query().shines_on(*pos, ctx.tuning.sight_flying, me.body.pos);
    if keeps_eyes || drawn && *phase != Phase::Held {
        let goes_after_it = me.react(glow, ctx);
        me.senses.watching_glow = *phase != Phase::Held && !goes_after_it;
    } else if let Some(since) = me.senses.attentive_since.filter(|_| drawn) {
        me.react(Stimulus::Spill { source: *pos, since }, ctx);
    }
}

fn sign_of_glow(me: &GuardMut, ctx: &StepContext, boomerang: &Boomerang) -> Option<GlowSign> {
    let (query, tuning, eye, facing, glow) =
        (ctx.query(), ctx.tuning, me.body.pos, me.guard.facing, boomerang.pos);
    let (thrown, range) = (boomerang.phase != Phase::Held, tuning.sight_flying);
    if thrown && query.in_view(eye, facing, range, glow) && query.shines_on(glow, range, eye) {
        Some(GlowSign { spot: glow, seconds: tuning.spill_seconds })
    } else if boomerang.stowed || tuning.spill_range == 0.0 {
        None
    } else if query.shines_on(glow, tuning.glow_radius, eye) {
        Some(GlowSign {
            spot: eye,
            seconds: if thrown { tuning.spill_back_seconds } else { tuning.spill_seconds },
        })
    } else {
        query.spill_in_view(eye, facing, glow).map(|spot| GlowSign { spot, seconds: tuning.spill_seconds })
    }
}

/// Says whether the glow has the guard's eyes. Attention fades slowly, so that short flashes add up.
fn attend(senses: &mut Senses, sign: Option<GlowSign>, ctx: &StepContext) -> bool {
    let change = sign.map_or(-TICK / ctx.tuning.spill_fade_seconds, |sign| TICK / sign.seconds.max(TICK));
    senses.attention = (senses.attention + change).clamp(0.0, 1.0);
    senses.spill = sign.map(|sign| sign.spot);
    if senses.attention == 0.0 {
        senses.attentive_since = None;
    } else if senses.attention == 1.0 {
        senses.attentive_since.get_or_insert(ctx.tick());
    }
    senses.attention == 1.0
}

/// A sleeper stirs while the glow is on the bed.
pub fn feel(sleeper: &mut GuardMut, ctx: &mut StepContext, glow: Option<Vec2>) {
    let on_face = glow.filter(|&glow| ctx.query().shines_on(glow, ctx.tuning.glow_radius, sleeper.body.pos));
    let Some(pos) = on_face else {
        sleeper.senses.stirring = sleeper.senses.stirring.saturating_sub(1);
        return;
    };
    sleeper.senses.stirring += 1;
    if sleeper.senses.stirring >= ticks(ctx.tuning.wake_seconds) {
        sleeper.react(Stimulus::GlowOnFace { pos }, ctx);
    }
}
