//! The use button.

use crate::sim::brain::{GuardMut, Stimulus};
use crate::sim::components::{Action, ActionKind, Body, Burglar, Presence};
use crate::sim::context::StepContext;
use crate::sim::crowd::BURGLAR_SLOT;
use crate::sim::objects::{HidingPlace, Letter, Object};
use crate::sim::{Event, Input, Phase};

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
    } else if let Some(to) = ctx.level_data.stairs_from(object) {
        if ctx.boomerang().phase == Phase::Held {
            body.put_at(to.pos, Presence::Emerging);
            drop((body, burglar));
            climbed(ctx, object, to);
        }
    } else if ctx.query().has::<Letter>(object) {
        ctx.emit(Event::Read { object });
    } else {
        ctx.operate(object);
    }
}

fn climbed(ctx: &mut StepContext, from: Object, to: Object) {
    ctx.crowd.agents[BURGLAR_SLOT].pos = to.pos;
    ctx.emit(Event::Climbed { from, to, guard: None });
    for mut me in &mut ctx.world.query::<GuardMut>() {
        if me.senses.sees_burglar {
            me.react(Stimulus::TookStairs { from, to }, ctx);
        }
    }
}
