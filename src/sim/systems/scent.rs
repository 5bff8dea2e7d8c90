//! The burglar's trail, and the hounds that pick it up.

use hecs::World;

use crate::sim::components::Member;
use crate::sim::mind::Task;
use crate::sim::step::Step;
use crate::sim::{Bark, ticks};

/// Less than the least scent range, so that one mark always leads to the next.
const MARK_SPACING: f32 = 0.6;
const TICKS_BETWEEN_SNIFFS: u32 = 6;

pub fn run(world: &mut World, step: &mut Step) {
    if !step.level_data.has_hound {
        return;
    }
    let (tick, (body, _)) = (step.tick(), step.burglar_in(world));
    let trail = &mut step.state.scent;
    if body.really_moved() && trail.back().is_none_or(|(last, _)| last.distance(body.pos) >= MARK_SPACING) {
        trail.push_back((body.pos, tick + 1));
    }
    trail.pop_front_if(|(_, laid)| tick + 1 - *laid >= ticks(step.tuning.scent_seconds));
    if !tick.is_multiple_of(TICKS_BETWEEN_SNIFFS) {
        return;
    }

    for hound in world.query_mut::<Member>() {
        if !hound.guard.traits().follows_scent || hound.mind.is_chasing() {
            continue;
        }
        let mut unfollowed =
            step.state.scent.iter().rev().take_while(|(_, laid)| *laid > hound.mind.scent_followed);
        let in_range =
            |(mark, _): &&_| step.query().within_reach(hound.body.pos, step.tuning.scent_range, *mark);
        if let Some(&(at, laid)) = unfollowed.find(in_range) {
            if hound.mind.is_at_ease() {
                step.say(&hound, Bark::Scent);
            }
            hound.mind.scent_followed = laid;
            hound.mind.begin(Task::Track { at }, tick);
        }
    }
}
