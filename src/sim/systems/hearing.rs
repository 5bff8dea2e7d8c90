//! Carries this step's noises along the floor to those who hear them.

use hecs::World;

use super::sight::sees_through;
use crate::geom::{DistanceField, Vec2, cell_of};
use crate::sim::components::Member;
use crate::sim::mind::{Task, Trick, Urgency};
use crate::sim::step::{Sound, Step};
use crate::sim::{Bark, Event, Noise, ticks};

/// He stops and turns for this long before he sets out.
const REACTION_SECONDS: f32 = 0.5;
/// A listener is never farther than this from the centre of his cell, to which noise is measured.
const CELL_SLACK: f32 = 0.75;

pub fn run(world: &mut World, step: &mut Step) {
    if step.sounds.is_empty() {
        return;
    }
    let throw = step.boomerang_in(world).flight.number;
    for index in 0..step.sounds.len() {
        let sound = step.sounds[index];
        let chimes = chimes_near(step, sound);
        let deafened = |pos| chimes.iter().any(|chime| chime.distance(cell_of(pos)).is_some());
        let covered = deafened(sound.pos);
        step.emit(Event::Noise { kind: sound.kind, pos: sound.pos, range: sound.range, covered });
        if covered {
            continue;
        }

        let mut spread = None;
        let mut hearers = Vec::new();
        for member in world.query_mut::<Member>() {
            let pos = member.body.pos;
            // One who has the burglar before his eyes heeds nothing else.
            let listens = member.guard.traits().guards && !member.mind.is_chasing() && !member.mind.sees;
            if listens && pos.distance(sound.pos) <= sound.range + CELL_SLACK && !deafened(pos) {
                let spread = spread.get_or_insert_with(|| step.query().noise_field(sound.pos, sound.range));
                hearers.extend(spread.distance(cell_of(pos)).map(|distance| (distance, member)));
            }
        }
        hearers.sort_by_key(|(distance, _)| distance.to_bits());
        let mut one_is_going = false;
        for (_, mut member) in hearers {
            one_is_going |= react(&mut member, step, sound, throw, one_is_going);
        }
    }
    step.sounds.clear();
}

/// The reach of each clock that is striking near enough to matter.
fn chimes_near(step: &Step, sound: Sound) -> Vec<DistanceField> {
    let (query, range) = (step.query(), step.tuning.chime_range);
    let clocks = step.level.clocks.iter().enumerate();
    clocks
        .filter(|(index, clock)| query.chimes(*index) && clock.pos.distance(sound.pos) <= range + sound.range)
        .map(|(_, clock)| query.noise_field(clock.pos, range))
        .collect()
}

/// Says whether he goes to look.
fn react(member: &mut Member, step: &mut Step, sound: Sound, throw: u32, one_is_going: bool) -> bool {
    let tick = step.tick();
    let was_asleep = member.mind.asleep;
    member.wake(step);
    if let Noise::Shout(_) = sound.kind {
        if !matches!(member.mind.task, Task::Investigate { urgency: Urgency::Called, .. }) {
            step.say(member, Bark::AnsweredShout);
        }
        member.mind.stare = None;
        member.mind.investigate(sound.culprit, Urgency::Called, tick);
        return true;
    }

    let memory = ticks(step.tuning.trick_memory_seconds);
    let trick = match sound.kind {
        Noise::Bang => Some((Trick::Bang, &mut member.mind.bangs)),
        Noise::Whirr => Some((Trick::Whirr, &mut member.mind.throws)),
        _ => None,
    };
    let trick = trick.map(|(trick, tally)| {
        tally.note(throw, tick, memory);
        trick
    });
    let was_at_ease = member.mind.is_at_ease() && member.mind.stare.is_none();
    if one_is_going {
        if member.mind.is_at_ease() {
            turn_to(member, step, sound.pos, (was_at_ease && !was_asleep).then_some(Bark::TurnedToNoise));
        }
        return false;
    }
    if let Some(trick) = trick {
        if sees_through(member, step, throw, sound.culprit) {
            return true;
        }
        // A hover whirrs several times, and he makes up his mind once.
        if std::mem::replace(&mut member.mind.throw_heard, throw) == throw {
            return !member.mind.is_at_ease();
        }
        if member.guard.traits().learns && member.mind.recall(trick) {
            turn_to(member, step, sound.culprit, Some(Bark::NotAgain));
            return false;
        }
    }
    if member.mind.is_at_ease() {
        if !was_asleep {
            step.say(member, Bark::HeardNoise);
        }
        member.mind.stare_at(sound.pos, step.after(REACTION_SECONDS));
    }
    member.mind.investigate(sound.pos, Urgency::Curious, tick);
    true
}

fn turn_to(member: &mut Member, step: &mut Step, pos: Vec2, remark: Option<Bark>) {
    if let Some(remark) = remark {
        step.say(member, remark);
    }
    member.mind.stare_at(pos, step.after(step.tuning.stare_seconds));
}
