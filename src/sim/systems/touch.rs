//! What comes of the burglar's touching someone, or an exit.

use crate::sim::brain::{GuardMut, Stimulus};
use crate::sim::components::{Action, ActionKind, Body, Burglar, Intent, Presence};
use crate::sim::context::StepContext;
use crate::sim::objects::Exit;
use crate::sim::{Event, Noise, Outcome};

/// Bodies never overlap, so this near counts as touching.
const TOUCH_GAP: f32 = 0.03;

pub fn run(ctx: &mut StepContext) {
    let (pos, tick, tuning) = (ctx.burglar::<Body>().pos, ctx.tick(), ctx.tuning);
    let mut burglar = ctx.burglar::<Burglar>();
    let (hiding, reach) = (burglar.hiding_in.is_some(), tuning.body_radius * 2.0 + TOUCH_GAP);

    let mut captor = None;
    for (mut other, action) in &mut ctx.world.query::<(GuardMut, &mut Action)>() {
        let offset = other.body.pos - pos;
        if offset.length_squared() > reach * reach || other.body.presence != Presence::Solid {
            continue;
        }
        let traits = other.guard.traits();
        if traits.guards && (!hiding || other.brain.has_cornered()) && captor.is_none() {
            other.react(Stimulus::Touch { pos }, ctx);
            action.start(ActionKind::Use, -offset, tick, tuning);
            ctx.emit(Event::Caught { guard: other.guard.id });
            captor = Some(offset);
        } else if traits.yowls
            && !hiding
            && ctx.burglar::<Intent>().heading.dot(offset) > 0.0
            && tick >= other.brain.cooldown_until
        {
            (other.brain.cooldown_until, other.brain.duty.wait_until) = (ctx.after(tuning.yowl_every), tick);
            ctx.make_noise(Noise::Yowl, other.body.pos, tuning.yowl_range, pos);
        }
    }

    if let Some(toward) = captor {
        (ctx.state.outcome, ctx.state.ever_chased, burglar.hiding_in) = (Outcome::Caught, true, None);
        ctx.burglar::<Action>().start(ActionKind::Caught, toward, tick, tuning);
    } else if ctx.state.prizes_left == 0 && ctx.query().zones::<Exit>().any(|(_, area)| area.contains(pos)) {
        ctx.state.outcome = Outcome::Escaped;
        ctx.emit(Event::Escaped);
    }
}
