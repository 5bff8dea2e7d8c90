//! Announces each change of a guard's alert level.

use hecs::World;

use crate::sim::Event;
use crate::sim::components::Member;
use crate::sim::step::Step;

/// A level falls only after this many ticks, so that it does not blink between one worry and the next.
const TICKS_TO_CALM: u32 = 15;

pub fn run(world: &mut World, step: &mut Step) {
    for Member { body, guard, mind } in world.query_mut::<Member>() {
        let level = mind.level(step.tick());
        mind.calming = if level < mind.alert { mind.calming + 1 } else { 0 };
        if level > mind.alert || mind.calming >= TICKS_TO_CALM {
            step.emit(Event::Alert { guard: guard.id, pos: body.pos, level, rising: level > mind.alert });
            (mind.alert, mind.calming) = (level, 0);
        }
    }
}
