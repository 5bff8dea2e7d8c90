//! What guards notice about the house: things missing, open, put out or glowing.

use crate::geom::{cell_of, disc_fits};
use crate::sim::brain::{Chore, GuardMut, Stimulus, Task};
use crate::sim::context::StepContext;
use crate::sim::objects::Door;
use crate::sim::path::PathFollower;
use crate::sim::state::{Clue, ClueKind};

/// Each guard looks for clues on one tick in this many.
const TICKS_BETWEEN_LOOKS: u32 = 8;

pub fn run(ctx: &mut StepContext) {
    if ctx.state.clues.is_empty() && !ctx.level_data.has_butler {
        return;
    }
    for (mut me, path) in &mut ctx.world.query::<(GuardMut, &PathFollower)>() {
        let (traits, brain) = (me.guard.traits(), &me.brain);
        let looks = (ctx.tick() + me.guard.index as u32).is_multiple_of(TICKS_BETWEEN_LOOKS);
        // A hunter with a lantern is on the trail, and knows all that a clue could tell.
        let on_trail = traits.hunts && me.guard.lantern.is_some();
        if !looks
            || on_trail
            || !traits.sees_light
            || brain.asleep
            || brain.stare.is_some()
            || brain.is_chasing()
        {
            continue;
        }
        // Only a theft is worth leaving another task for.
        let on_duty = brain.task() == Task::Duty;
        let matters = |clue: &Clue| on_duty || clue.kind == ClueKind::MissingLoot;
        if let Some(clue) = ctx.state.clues.iter().copied().filter(matters).find(|&clue| sees(&me, ctx, clue))
        {
            consume(&me, ctx, clue);
            let chore = Chore::for_clue(clue, ctx.query()).filter(|_| traits.tidies);
            let can_fix = chore.is_some_and(|chore| is_worth_a_trip(&me, path, ctx, chore));
            me.react(Stimulus::Clue { clue, can_fix }, ctx);
        } else if traits.tidies
            && on_duty
            && ctx.tick() >= brain.cooldown_until
            && let Some(chore) = nearest_chore_in_view(&me, path, ctx)
        {
            me.react(Stimulus::Untidy(chore), ctx);
        }
    }
}

fn sees(me: &GuardMut, ctx: &StepContext, clue: Clue) -> bool {
    let range = if clue.kind == ClueKind::Glowing { ctx.tuning.sight_flying } else { ctx.tuning.sight_clues };
    ctx.query().in_view(me.body.pos, me.guard.facing, range, clue.object.pos)
}

/// Removes the clue with those of its kind around it: a row of snuffed candles is one discovery.
fn consume(me: &GuardMut, ctx: &mut StepContext, clue: Clue) {
    let mut clues = std::mem::take(&mut ctx.state.clues);
    clues.retain(|&other| {
        let beside =
            ctx.query().has_clear_line(clue.object.pos, ctx.tuning.clue_cluster_radius, other.object.pos);
        other.kind != clue.kind || !(beside || sees(me, ctx, other))
    });
    ctx.state.clues = clues;
}

fn nearest_chore_in_view(me: &GuardMut, path: &PathFollower, ctx: &StepContext) -> Option<Chore> {
    // Between two legs of a route it is not known yet which doors the path leads through.
    let knows_path = path.goal.is_some() || me.guard.still_for > TICKS_BETWEEN_LOOKS;
    let (query, mut nearest) = (ctx.query(), (f32::INFINITY, None));
    for object in ctx.level_data.chores_near(me.body.pos) {
        let chore = match (query.has::<Door>(object), query.is_on(object)) {
            (false, false) => Chore::Relight(object),
            (true, true) if knows_path => Chore::Shut(object),
            _ => continue,
        };
        // The distance first, as it spares most of the sight tests.
        let distance = me.body.pos.distance_squared(object.pos);
        if distance < nearest.0
            && query.in_view(me.body.pos, me.guard.facing, ctx.tuning.sight_clues, object.pos)
            && is_worth_a_trip(me, path, ctx, chore)
        {
            nearest = (distance, Some(chore));
        }
    }
    nearest.1
}

/// Not what is out of reach, nor a door that this guard or another is about to pass through.
fn is_worth_a_trip(me: &GuardMut, path: &PathFollower, ctx: &StepContext, chore: Chore) -> bool {
    let (from, pos, radius) = (me.body.pos, chore.object().pos, ctx.tuning.body_radius);
    let in_use = |door| {
        path.door_behind == Some(door)
            || ctx.query().is_held(door)
            || ctx.crowd.is_door_in_use(pos, me.body.slot)
            || path.leads_through(from, radius, cell_of(pos))
            || !disc_fits(from, radius, |cell| cell == cell_of(pos))
    };
    !matches!(chore, Chore::Shut(door) if in_use(door))
        && ctx.query().can_approach(from, ctx.tuning.chore_reach, pos)
}
