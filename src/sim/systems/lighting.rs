//! Decides whether the burglar is lit or hidden.

use hecs::World;

use crate::sim::Exposure;
use crate::sim::components::{Body, Burglar, Guard};
use crate::sim::step::Step;

pub fn run(world: &mut World, step: &Step) {
    let (query, tuning) = (step.query(), step.tuning);
    let (Body { pos, .. }, burglar) = step.burglar_in(world);
    let in_lantern_light = |(body, guard): (&Body, &Guard)| {
        guard.traits().lantern && query.shines_on(body.pos, tuning.lantern_radius, pos)
    };

    let exposure = if burglar.wardrobe.is_some() {
        Exposure::Hidden
    } else if query.fixed_light_on(pos)
        || world.query_mut::<(&Body, &Guard)>().into_iter().any(in_lantern_light)
    {
        Exposure::HouseLight
    } else if query.shines_on(step.boomerang_in(world).pos, tuning.glow_radius, pos) {
        Exposure::Glow
    } else {
        Exposure::Hidden
    };
    step.burglar_parts::<&mut Burglar>(world).exposure = exposure;
}
