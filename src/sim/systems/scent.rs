//! The burglar's scent trail, and the hounds that pick it up.

use crate::sim::brain::{GuardMut, Stimulus};
use crate::sim::components::Body;
use crate::sim::context::StepContext;
use crate::sim::ticks;

/// Less than the least scent range, so that one point of the trail always leads to the next.
const POINT_SPACING: f32 = 0.6;
const TICKS_BETWEEN_SNIFFS: u32 = 6;

pub fn run(ctx: &mut StepContext) {
    if !ctx.level_data.has_hound {
        return;
    }
    let (tick, body) = (ctx.tick(), *ctx.burglar::<Body>());
    let trail = &mut ctx.state.scent;
    if body.really_moved() && trail.back().is_none_or(|(last, _)| last.distance(body.pos) >= POINT_SPACING) {
        trail.push_back((body.pos, tick + 1));
    }
    trail.pop_front_if(|(_, laid)| tick + 1 - *laid >= ticks(ctx.tuning.scent_seconds));
    if !tick.is_multiple_of(TICKS_BETWEEN_SNIFFS) {
        return;
    }

    for mut hound in &mut ctx.world.query::<GuardMut>() {
        if !hound.guard.traits().follows_scent || hound.brain.is_chasing() {
            continue;
        }
        let mut fresher =
            ctx.state.scent.iter().rev().take_while(|(_, laid)| *laid > hound.senses.scent_followed);
        let in_range =
            |(pos, _): &&_| ctx.query().has_clear_line(hound.body.pos, ctx.tuning.scent_range, *pos);
        if let Some(&(pos, laid)) = fresher.find(in_range) {
            hound.senses.scent_followed = laid;
            hound.react(Stimulus::Scent { pos }, ctx);
        }
    }
}
