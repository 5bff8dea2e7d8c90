//! What comes of the burglar's touching someone, or an exit.

use crate::geom::Vec2;
use crate::sim::brain::{GuardMut, Stimulus};
use crate::sim::components::{Action, ActionKind, Burglar, Intent, Presence};
use crate::sim::context::StepContext;
use crate::sim::crowd::BURGLAR_SLOT;
use crate::sim::{Event, Noise, Outcome};

/// Bodies never overlap, so this near counts as touching.
const TOUCH_GAP: f32 = 0.03;

pub fn run(ctx: &mut StepContext) {
    let (pos, reach) = (ctx.burglar_pos(), ctx.tuning.body_radius * 2.0 + TOUCH_GAP);
    let anyone_near = ctx.crowd.agents[BURGLAR_SLOT + 1..]
        .iter()
        .any(|other| other.pos.distance_squared(pos) <= reach * reach);
    if let Some(toward) = anyone_near.then(|| touch_household(ctx, pos, reach)).flatten() {
        (ctx.state.outcome, ctx.state.ever_chased) = (Outcome::Caught, true);
        (ctx.burglar::<Burglar>().hiding_in, ctx.boomerang().stowed) = (None, false);
        ctx.burglar::<Action>().start(ActionKind::Caught, toward, ctx.tick(), ctx.tuning);
    } else if ctx.state.prizes_left == 0 && ctx.query().open_exits().any(|(_, area)| area.contains(pos)) {
        ctx.state.outcome = Outcome::Escaped;
        ctx.emit(Event::Escaped);
    }
}

/// Gives the direction of the guard who catches the burglar, if one does.
fn touch_household(ctx: &mut StepContext, pos: Vec2, reach: f32) -> Option<Vec2> {
    let (tick, tuning, hiding) = (ctx.tick(), ctx.tuning, ctx.burglar::<Burglar>().hiding_in.is_some());
    let mut captor = None;
    for (mut other, action) in &mut ctx.world.query::<(GuardMut, &mut Action)>() {
        let offset = other.body.pos - pos;
        if offset.length_squared() > reach * reach || other.body.presence != Presence::Solid {
            continue;
        }
        let traits = other.guard.traits();
        let can_catch = traits.guards && !other.senses.is_dazzled(tick);
        if can_catch && (!hiding || other.brain.has_cornered()) && captor.is_none() {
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
    captor
}
