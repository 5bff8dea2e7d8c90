//! Announces each change of a guard's alert level.

use crate::sim::brain::GuardMut;
use crate::sim::context::OwnContext;
use crate::sim::{Event, ticks};

pub fn run(ctx: &mut OwnContext) {
    for GuardMut { body, guard, senses, brain } in ctx.world.query_mut::<GuardMut>() {
        let level = brain.alert_level(senses.suspicion, ctx.tick);
        brain.calming = if level < brain.alert { brain.calming + 1 } else { 0 };
        if level > brain.alert || brain.calming >= ticks(ctx.tuning.calm_seconds) {
            ctx.events.push(Event::Alert {
                guard: guard.id,
                pos: body.pos,
                level,
                rising: level > brain.alert,
            });
            (brain.alert, brain.calming) = (level, 0);
        }
    }
}
