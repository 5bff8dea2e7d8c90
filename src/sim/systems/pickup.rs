//! Picking up loot and keys.

use crate::geom::Vec2;
use crate::sim::components::Burglar;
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
        ctx.emit(Event::Loot { pos, value: loot.value, prize: loot.prize });
    }
}

/// Lifts it from its place, or passes it on from the boomerang.
pub fn move_to(ctx: &mut StepContext, object: Object, to: Whereabouts) {
    let mut whereabouts = object.get_mut::<Whereabouts>(ctx.world).expect("it is a pickup");
    if std::mem::replace(&mut *whereabouts, to) == Whereabouts::InPlace
        && let Some(loot) = object.get::<Loot>(ctx.world)
    {
        ctx.state.set_clue(object, Some(ClueKind::MissingLoot));
        if loot.prize {
            ctx.state.prize_gone_at = Some(ctx.tick());
        }
    }
}
