//! Announces each change of a guard's alert level.

use hecs::World;

use crate::sim::Event;
use crate::sim::components::Member;
use crate::sim::step::Step;

pub fn run(world: &mut World, step: &mut Step) {
    for Member { body, guard, mind } in world.query_mut::<Member>() {
        let level = mind.level(step.tick());
        if level != mind.alert {
            step.emit(Event::Alert { guard: guard.id, pos: body.pos, level, rising: level > mind.alert });
            mind.alert = level;
        }
    }
}
