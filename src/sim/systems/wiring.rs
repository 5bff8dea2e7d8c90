//! Sources that work by themselves, and the changes that wait for their time.

use crate::geom::Area;
use crate::sim::LightKind;
use crate::sim::brain::{GuardMut, Stimulus};
use crate::sim::context::StepContext;
use crate::sim::crowd::BURGLAR_SLOT;
use crate::sim::objects::{Relay, Sensor, Trigger, TriggeredBy, Zone};

pub fn run(ctx: &mut StepContext) {
    if !ctx.level_data.has_wiring {
        return;
    }
    read_sensors(ctx);
    read_triggers(ctx);
    read_relays(ctx);
    let tick = ctx.tick();
    while let Some(due) = ctx.state.scheduled.first_entry().filter(|first| first.key().0 <= tick) {
        let ((_, id), on) = due.remove_entry();
        ctx.force_active(ctx.level_data.object(id).expect("only objects are scheduled"), on);
    }
    for door in std::mem::take(&mut ctx.state.closing) {
        if !ctx.force_active(door, false) {
            ctx.state.closing.push(door);
        }
    }
    signal_guards(ctx);
}

fn read_triggers(ctx: &mut StepContext) {
    for &object in ctx.level_data.objects_with::<Trigger>() {
        let trigger = *object.get::<Trigger>(ctx.world).expect("it is a trigger");
        let area: Area = object.get::<Zone>(ctx.world).expect("a trigger is an area").0;
        let has_burglar = area.contains(ctx.burglar_pos());
        if has_burglar {
            ctx.meet_objective(object);
        }
        let has_guard = || ctx.crowd.agents[BURGLAR_SLOT + 1..].iter().any(|agent| area.contains(agent.pos));
        let is_occupied = has_burglar || trigger.by == TriggeredBy::Anyone && has_guard();
        if is_occupied || !trigger.once {
            ctx.force_active(object, is_occupied);
        }
    }
}

fn read_relays(ctx: &mut StepContext) {
    for &object in ctx.level_data.objects_with::<Relay>() {
        let Relay { needs, delay } = *object.get::<Relay>(ctx.world).expect("it is a relay");
        let has_enough = ctx.state.holders.get(&object.id).is_some_and(|&count| count >= needs);
        let changed = if has_enough {
            ctx.state.satisfied.insert(object.id)
        } else {
            ctx.state.satisfied.remove(&object.id)
        };
        if changed {
            ctx.state.scheduled.insert((ctx.after(delay), object.id), has_enough);
        }
    }
}

fn signal_guards(ctx: &mut StepContext) {
    if ctx.state.signalled.is_empty() {
        return;
    }
    let mut signalled = std::mem::take(&mut ctx.state.signalled);
    signalled.sort_unstable();
    for mut me in &mut ctx.world.query::<GuardMut>() {
        if let Some(route) = ctx.level.guards[me.guard.index]
            .route_after
            .filter(|_| signalled.binary_search(&me.guard.id).is_ok())
        {
            me.react(Stimulus::Signal { route }, ctx);
        }
    }
}

fn read_sensors(ctx: &mut StepContext) {
    for &object in ctx.level_data.objects_with::<Sensor>() {
        let mut sensor = object.get_mut::<Sensor>(ctx.world).expect("it is a sensor");
        if ctx.tick() < sensor.steady_until {
            continue;
        }
        let counts = |kind| !sensor.green || matches!(kind, LightKind::Glow | LightKind::Plant);
        let lit = ctx.query().is_lit_by(object.pos, counts);
        if lit != ctx.query().is_on(object) {
            sensor.steady_until = ctx.after(ctx.tuning.sensor_seconds);
            ctx.set_active(object, lit);
        }
    }
}
