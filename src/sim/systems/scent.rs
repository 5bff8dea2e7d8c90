//! The trails that the burglar leaves: a scent that hounds pick up, and one that the hunting owner follows.

use crate::sim::brain::{GuardMut, Stimulus};
use crate::sim::components::Body;
use crate::sim::context::StepContext;
use crate::sim::ticks;

/// Less than the least scent range, so that one point of the trail always leads to the next.
const POINT_SPACING: f32 = 0.6;
const TICKS_BETWEEN_SNIFFS: u32 = 6;

/// A hunter who falls farther behind than this many points makes straight for the oldest.
const MAX_TRAIL_POINTS: usize = 100;
const TRAIL_SPACING: f32 = 1.5;

pub fn run(ctx: &mut StepContext) {
    if ctx.level_data.has_hunter && ctx.state.prize_gone_at.is_some() {
        lay_trail(ctx);
    }
    if ctx.level_data.has_hound {
        sniff(ctx);
    }
}

fn lay_trail(ctx: &mut StepContext) {
    let (tick, pos, trail) = (ctx.tick(), ctx.burglar_pos(), &mut ctx.state.trail);
    if trail.back().is_none_or(|(last, _)| last.distance(pos) >= TRAIL_SPACING) {
        trail.push_back((pos, tick + 1));
        trail.drain(..trail.len().saturating_sub(MAX_TRAIL_POINTS));
    }
}

fn sniff(ctx: &mut StepContext) {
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
        let chasing = hound.brain.is_chasing();
        let busy = chasing && (hound.senses.sees_burglar || ctx.tuning.chase_on_distance == 0.0);
        if !hound.guard.traits().follows_scent || busy {
            continue;
        }
        let mut fresher =
            ctx.state.scent.iter().rev().take_while(|(_, laid)| *laid > hound.senses.scent_followed);
        let in_range =
            |(pos, _): &&_| ctx.query().has_clear_line(hound.body.pos, ctx.tuning.scent_range, *pos);
        if let Some(&(pos, laid)) = fresher.find(in_range) {
            hound.senses.scent_followed = laid;
            if chasing {
                // A fresh scent is as good as sight to keep a hound at full speed.
                hound.senses.last_saw_at = tick;
            }
            hound.react(if chasing { Stimulus::Lead { pos } } else { Stimulus::Scent { pos } }, ctx);
        }
    }
}
