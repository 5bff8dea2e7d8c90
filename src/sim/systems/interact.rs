//! The use button.

use crate::sim::components::{Action, ActionKind, Body, Burglar, Presence};
use crate::sim::context::StepContext;
use crate::sim::objects::HidingPlace;
use crate::sim::{Event, Input};

pub fn run(ctx: &mut StepContext, input: &Input) {
    if !input.interact {
        return;
    }
    let (mut body, mut burglar) = (ctx.burglar::<Body>(), ctx.burglar::<Burglar>());
    if let Some(object) = burglar.hiding_in.take() {
        body.presence = Presence::Emerging;
        return ctx.emit(Event::Hid { object, entered: false });
    }
    let Some(object) = ctx.query().usable_from(body.pos) else { return };
    ctx.burglar::<Action>().start(ActionKind::Use, object.pos - body.pos, ctx.tick(), ctx.tuning);
    if ctx.query().is_locked(object) {
        ctx.emit(Event::Locked { pos: object.pos });
    } else if ctx.query().has::<HidingPlace>(object) {
        (burglar.hiding_in, body.presence) = (Some(object), Presence::Away);
        ctx.emit(Event::Hid { object, entered: true });
    } else {
        ctx.operate(object);
    }
}
