//! Picking up loot and keys.

use hecs::World;

use crate::geom::Vec2;
use crate::sim::components::Burglar;
use crate::sim::level_data::Thing;
use crate::sim::step::Step;
use crate::sim::{Event, Item, Whereabouts};

pub fn run(world: &mut World, step: &mut Step) {
    let (body, _) = step.burglar_in(world);
    for (thing, pos) in step.level_data.things_near(body.pos) {
        if let Thing::Item(item) = thing
            && step.state.whereabouts(item) == Whereabouts::InPlace
            && step.query().within_reach(body.pos, step.tuning.take_reach, pos)
        {
            pocket(world, step, item, pos);
        }
    }
}

pub fn pocket(world: &mut World, step: &mut Step, item: Item, pos: Vec2) {
    step.move_item(item, Whereabouts::Taken);
    match item {
        Item::Key(_) => step.emit(Event::Key { pos }),
        Item::Loot(index) => {
            let loot = &step.level.loot[index];
            step.state.prizes_left -= usize::from(loot.prize);
            step.burglar_parts::<&mut Burglar>(world).burdened |= loot.heavy;
            step.emit(Event::Loot { pos, value: loot.value, prize: loot.prize });
        }
    }
}
