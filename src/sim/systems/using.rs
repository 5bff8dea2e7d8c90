//! The use button: doors, switches and wardrobes.

use hecs::World;

use crate::sim::clips::Animation;
use crate::sim::components::{Body, Burglar, Presence};
use crate::sim::step::Step;
use crate::sim::{Anim, Event, Input, Usable};

pub fn run(world: &mut World, step: &mut Step, input: &Input) {
    if !input.interact {
        return;
    }
    let (body, burglar, animation) = step.burglar_parts::<(&mut Body, &mut Burglar, &mut Animation)>(world);
    if let Some(wardrobe) = burglar.wardrobe.take() {
        body.presence = Presence::Emerging;
        return step.emit(Event::Wardrobe { pos: step.level.wardrobes[wardrobe].pos, entered: false });
    }
    let Some((usable, pos)) = step.query().usable_from(body.pos) else { return };
    animation.start(Anim::Use, pos - body.pos);
    match usable {
        Usable::Door(door) if step.state.door_open[door] || step.query().can_unlock(door) => {
            step.toggle_door(door)
        }
        Usable::Door(_) => step.emit(Event::Locked { pos }),
        Usable::Switch(switch) => step.trip_switch(switch),
        Usable::Wardrobe(wardrobe) => {
            (burglar.wardrobe, body.presence) = (Some(wardrobe), Presence::Away);
            step.emit(Event::Wardrobe { pos, entered: true });
        }
    }
}
