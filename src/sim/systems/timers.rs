//! What objects do by themselves: clocks strike, and charges run out.

use crate::sim::context::StepContext;
use crate::sim::objects::{Charge, Chime};
use crate::sim::{Event, Noise};

pub fn strike_clocks(ctx: &mut StepContext) {
    for &clock in ctx.level_data.objects_with::<Chime>() {
        if ctx.level_data.has_wiring {
            let striking =
                ctx.query().get::<Chime>(clock).is_some_and(|chime| ctx.query().is_striking(&chime));
            ctx.force_active(clock, striking);
        }
        let query = ctx.query();
        if ctx.tick() > 0 && query.get::<Chime>(clock).is_some_and(|chime| query.chime_phase(&chime).0 == 0) {
            let range = ctx.tuning.chime_range;
            ctx.emit(Event::Noise { kind: Noise::Chime, pos: clock.pos, range, covered: false });
        }
    }
}

pub fn next_tick(ctx: &mut StepContext) {
    ctx.state.tick += 1;
    if ctx.tick() > ctx.state.charged_until {
        return;
    }
    for &object in ctx.level_data.objects_with::<Charge>() {
        if ctx.query().get::<Charge>(object).is_some_and(|charge| charge.until == ctx.tick()) {
            ctx.set_active(object, false);
        }
    }
}
