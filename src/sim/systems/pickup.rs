//! Picking up loot and keys.

use crate::geom::Vec2;
use crate::sim::brain::Brain;
use crate::sim::components::{Body, Burglar, Guard};
use crate::sim::context::StepContext;
use crate::sim::objects::{Key, Loot, Object};
use crate::sim::state::ClueKind;
use crate::sim::{Event, Whereabouts};

pub fn run(ctx: &mut StepContext) {
    let pos = ctx.burglar_pos();
    for object in ctx.level_data.objects_near(pos) {
        if ctx.query().is_at(object, Whereabouts::InPlace) && ctx.query().can_reach(pos, object) {
            take(ctx, object, object.pos);
        }
    }
    if !ctx.level_data.belts().is_empty() && ctx.burglar::<Burglar>().hiding_in.is_none() {
        pick_pockets(ctx, pos);
    }
}

fn pick_pockets(ctx: &mut StepContext, hand: Vec2) {
    for (body, guard, brain) in &mut ctx.world.query::<(&Body, &Guard, &Brain)>() {
        for object in ctx.level_data.belt_of(guard.index) {
            let query = ctx.query();
            if query.is_at(object, Whereabouts::OnBelt)
                && query.can_pick_pocket(hand, body.pos, guard.facing, brain.asleep)
            {
                take(ctx, object, body.pos);
            }
        }
    }
}

/// Puts it in the burglar's pocket. `pos` is where that is seen to happen.
pub fn take(ctx: &mut StepContext, object: Object, pos: Vec2) {
    move_to(ctx, object, Whereabouts::Taken);
    if ctx.query().has::<Key>(object) {
        ctx.emit(Event::Key { object, pos });
    }
    if let Some(loot) = object.get::<Loot>(ctx.world) {
        ctx.state.prizes_left -= usize::from(loot.prize);
        ctx.burglar::<Burglar>().burdened |= loot.heavy;
        ctx.emit(Event::Loot { object, pos, value: loot.value, prize: loot.prize });
    }
    ctx.meet_objective(object);
    ctx.force_active(object, true);
}

/// Lifts it from its place, or passes it on from the boomerang.
pub fn move_to(ctx: &mut StepContext, object: Object, to: Whereabouts) {
    let mut whereabouts = object.get_mut::<Whereabouts>(ctx.world).expect("it is a pickup");
    let from = std::mem::replace(&mut *whereabouts, to);
    if let Some(loot) = object.get::<Loot>(ctx.world).filter(|_| from != Whereabouts::OnBoomerang) {
        ctx.state.set_clue(object, (from == Whereabouts::InPlace).then_some(ClueKind::MissingLoot));
        if loot.prize {
            ctx.state.prize_gone_at = Some(ctx.tick());
        }
    }
}
