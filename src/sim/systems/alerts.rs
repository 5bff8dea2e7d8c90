//! Announces each change of a guard's alert level.

use crate::sim::brain::GuardMut;
use crate::sim::context::StepContext;
use crate::sim::{Event, ticks};

pub fn run(ctx: &mut StepContext) {
    for GuardMut { body, guard, senses, brain } in &mut ctx.world.query::<GuardMut>() {
        let level = brain.alert_level(senses.suspicion, ctx.tick());
        brain.calming = if level < brain.alert { brain.calming + 1 } else { 0 };
        if level > brain.alert || brain.calming >= ticks(ctx.tuning.calm_seconds) {
            ctx.emit(Event::Alert { guard: guard.id, pos: body.pos, level, rising: level > brain.alert });
            (brain.alert, brain.calming) = (level, 0);
        }
    }
}
