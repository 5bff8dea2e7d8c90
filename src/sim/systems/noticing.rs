//! What guards notice about the house: things missing, open, put out or glowing.

use hecs::World;

use crate::level::LightKind;
use crate::sim::Remark;
use crate::sim::components::Member;
use crate::sim::house::Clue;
use crate::sim::mind::{Chore, Task, Trick, Urgency};
use crate::sim::stage::Thing;
use crate::sim::step::Step;

/// Each guard looks about him on one tick in this many.
const TICKS_BETWEEN_LOOKS: u32 = 8;
const DOUBLE_TAKE_SECONDS: f32 = 0.8;

pub fn run(world: &mut World, step: &mut Step) {
    for mut member in world.query_mut::<Member>() {
        let (traits, mind) = (member.guard.traits(), &member.mind);
        let his_turn = (step.tick() + member.guard.index as u32).is_multiple_of(TICKS_BETWEEN_LOOKS);
        if !his_turn || !traits.heeds_light || mind.task != Task::Duty || mind.asleep || mind.stare.is_some()
        {
            continue;
        }
        if let Some(clue) = clue_in_view(&member, step) {
            step.house.set_clue(clue, false);
            react(&mut member, step, clue);
        } else if traits.tidies
            && step.tick() >= mind.cooldown_until
            && let Some(chore) = chore_in_view(&member, step)
        {
            member.mind.begin(Task::Chore(chore), step.tick());
        }
    }
}

fn clue_in_view(member: &Member, step: &Step) -> Option<Clue> {
    step.house.clues.iter().copied().find(|clue| {
        let glows = matches!(clue, Clue::GlowingPlant(_));
        let range = if glows { step.tuning.sight_flying } else { step.tuning.sight_clues };
        step.place().in_view(member.body.pos, member.guard.facing, range, clue.pos(step.level))
    })
}

fn chore_in_view(member: &Member, step: &Step) -> Option<Chore> {
    step.stage.chores_near(member.body.pos).find_map(|(thing, pos)| {
        let chore = match thing {
            Thing::Light(light) if !step.house.light_on[light] => Chore::Relight(light),
            Thing::Door(door) if step.house.door_open[door] => Chore::Shut(door),
            _ => return None,
        };
        // A door that he is passing through he shuts behind him.
        let in_the_doorway =
            matches!(chore, Chore::Shut(_)) && member.body.pos.distance(pos) < step.tuning.use_reach;
        let seen = step.place().in_view(member.body.pos, member.guard.facing, step.tuning.sight_clues, pos);
        (seen && !in_the_doorway).then_some(chore)
    })
}

fn react(member: &mut Member, step: &mut Step, clue: Clue) {
    let (traits, pos) = (member.guard.traits(), clue.pos(step.level));
    let (remark, trick, chore) = match clue {
        Clue::MissingLoot(_) => (Remark::MissingLoot, None, None),
        Clue::OpenDoor(door) => (Remark::OpenDoor, Some(Trick::OpenDoor), Some(Chore::Shut(door))),
        Clue::GlowingPlant(_) => (Remark::GlowingPlant, Some(Trick::Plant), None),
        Clue::LightOut(light) => {
            let is_candle = step.level.lights[light].kind == LightKind::Candle;
            (Remark::LightOut, Some(Trick::LightOut), is_candle.then_some(Chore::Relight(light)))
        }
    };
    member.mind.stare_at(pos, step.after(DOUBLE_TAKE_SECONDS));
    if traits.learns && trick.is_some_and(|trick| member.mind.recall(trick)) {
        return step.say(member, Remark::NotAgain);
    }
    step.say(member, remark);
    match chore.filter(|_| traits.tidies) {
        Some(chore) => {
            member.mind.begin(Task::Chore(chore), step.tick());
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
