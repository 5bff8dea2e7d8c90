//! What guards notice about the house: things missing, open, put out or glowing.

use std::mem::discriminant;

use hecs::World;

use crate::geom::{cell_of, disc_fits};
use crate::level::LightKind;
use crate::sim::Bark;
use crate::sim::components::Member;
use crate::sim::level_data::Thing;
use crate::sim::mind::{Chore, Task, Trick, Urgency};
use crate::sim::path::Walk;
use crate::sim::state::Clue;
use crate::sim::step::Step;

/// Each guard looks about him on one tick in this many.
const TICKS_BETWEEN_LOOKS: u32 = 8;
const SAME_DISCOVERY_WITHIN: f32 = 3.0;
const DOUBLE_TAKE_SECONDS: f32 = 0.8;

pub fn run(world: &mut World, step: &mut Step) {
    for (mut member, walk) in world.query_mut::<(Member, &Walk)>() {
        let (traits, mind) = (member.guard.traits(), &member.mind);
        let his_turn = (step.tick() + member.guard.index as u32).is_multiple_of(TICKS_BETWEEN_LOOKS);
        if !his_turn || !traits.heeds_light || mind.asleep || mind.stare.is_some() || mind.is_chasing() {
            continue;
        }
        // Only a theft is worth leaving an errand for.
        let on_duty = mind.task == Task::Duty;
        let matters = |clue: &Clue| on_duty || matches!(clue, Clue::MissingLoot(_));
        if let Some(clue) =
            step.state.clues.iter().copied().filter(matters).find(|&clue| sees(&member, step, clue))
        {
            take_in(&member, step, clue);
            react(&mut member, walk, step, clue);
        } else if traits.tidies
            && on_duty
            && step.tick() >= mind.cooldown_until
            && let Some(chore) = chore_in_view(&member, walk, step)
        {
            member.mind.begin(Task::Chore(chore), step.tick());
        }
    }
}

fn sees(member: &Member, step: &Step, clue: Clue) -> bool {
    let glows = matches!(clue, Clue::GlowingPlant(_));
    let range = if glows { step.tuning.sight_flying } else { step.tuning.sight_clues };
    step.query().in_view(member.body.pos, member.guard.facing, range, clue.pos(step.level))
}

/// A row of snuffed candles is one discovery, not one after another.
fn take_in(member: &Member, step: &mut Step, clue: Clue) {
    let mut clues = std::mem::take(&mut step.state.clues);
    let pos = clue.pos(step.level);
    clues.retain(|&other| {
        let beside_it = step.query().within_reach(pos, SAME_DISCOVERY_WITHIN, other.pos(step.level));
        discriminant(&other) != discriminant(&clue) || !(beside_it || sees(member, step, other))
    });
    step.state.clues = clues;
}

/// The nearest.
fn chore_in_view(member: &Member, walk: &Walk, step: &Step) -> Option<Chore> {
    // Between two legs of his route he does not know yet which doors he will pass through.
    let knows_his_way = walk.goal.is_some() || member.guard.still_for > TICKS_BETWEEN_LOOKS;
    let mut nearest = (f32::INFINITY, None);
    for (thing, pos) in step.level_data.chores_near(member.body.pos) {
        let chore = match thing {
            Thing::Light(light) if !step.state.light_on[light] => Chore::Relight(light),
            Thing::Door(door) if knows_his_way && step.state.door_open[door] => Chore::Shut(door),
            _ => continue,
        };
        // The distance first, as it spares most of the looks.
        let distance = member.body.pos.distance_squared(pos);
        if distance < nearest.0
            && step.query().in_view(member.body.pos, member.guard.facing, step.tuning.sight_clues, pos)
            && is_worth_a_trip(member, walk, step, chore)
        {
            nearest = (distance, Some(chore));
        }
    }
    nearest.1
}

/// Not what he cannot get at, nor a door that he or another is about to pass through.
fn is_worth_a_trip(member: &Member, walk: &Walk, step: &Step, chore: Chore) -> bool {
    let (from, pos) = (member.body.pos, chore.pos(step.level));
    let in_use = |door| {
        walk.door_behind == Some(door)
            || step.door_is_in_use(door, member.body.slot)
            || walk.leads_through(from, step.tuning.body_radius, cell_of(pos))
            || !disc_fits(from, step.tuning.body_radius, |cell| cell == cell_of(pos))
    };
    !matches!(chore, Chore::Shut(door) if in_use(door))
        && step.query().can_approach(from, Chore::MAX_REACH, pos)
}

fn react(member: &mut Member, walk: &Walk, step: &mut Step, clue: Clue) {
    let (traits, pos) = (member.guard.traits(), clue.pos(step.level));
    let (remark, trick, chore) = match clue {
        Clue::MissingLoot(_) => (Bark::MissingLoot, None, None),
        Clue::OpenDoor(door) => (Bark::OpenDoor, Some(Trick::OpenDoor), Some(Chore::Shut(door))),
        Clue::GlowingPlant(_) => (Bark::GlowingPlant, Some(Trick::Plant), None),
        Clue::LightOut(light) => {
            let is_candle = step.level.lights[light].kind == LightKind::Candle;
            (Bark::LightOut, Some(Trick::LightOut), is_candle.then_some(Chore::Relight(light)))
        }
    };
    member.mind.stare_at(pos, step.after(DOUBLE_TAKE_SECONDS));
    if traits.learns && trick.is_some_and(|trick| member.mind.recall(trick)) {
        return step.say(member, Bark::NotAgain);
    }
    step.say(member, remark);
    match chore.filter(|_| traits.tidies) {
        Some(chore) => {
            if is_worth_a_trip(member, walk, step, chore) {
                member.mind.begin(Task::Chore(chore), step.tick());
            }
            member.mind.uneasy_until = step.after(step.tuning.uneasy_seconds);
        }
        // A theft is no trick: it proves that someone is here.
        None => member.mind.investigate(
            pos,
            if trick.is_some() { Urgency::Curious } else { Urgency::Sure },
            step.tick(),
        ),
    }
}
