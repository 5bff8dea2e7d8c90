//! Notes who stands where, and finds room for those who enter: at the start, from a bed, from a wardrobe.

use hecs::World;

use crate::geom::{Vec2, cell_of, direction, disc_fits, push_out_of_tiles};
use crate::sim::components::{Body, Burglar, Member, Presence};
use crate::sim::step::Step;
use crate::sim::{Input, Phase};

/// Room is looked for on this many rings, this far apart, at this many angles.
const RINGS: u32 = 24;
const RING_SPACING: f32 = 0.125;
const ANGLES: u32 = 16;

/// Before the first step: puts sleepers to bed and everyone else on his feet.
pub fn settle_in(world: &mut World, step: &mut Step) {
    for member in world.query_mut::<Member>() {
        let placed = &step.level.guards[member.guard.index];
        if member.guard.traits().sleeps && placed.route.is_none() && !placed.wander {
            (member.mind.asleep, member.mind.duty.settled) = (true, Some(placed.pos));
            if step.query().stops_walkers(cell_of(placed.pos)) {
                member.body.presence = Presence::Away;
            }
        }
    }
    gather(world, step);
    // One who is buried in a wall stays there, rather than look for room on every step.
    for member in world.query_mut::<Member>() {
        if member.body.presence == Presence::Emerging {
            member.body.presence = Presence::Away;
        }
    }
}

pub fn run(world: &mut World, step: &mut Step, input: &Input) {
    if let Some(pos) = input.teleport.filter(|&pos| step.level.tiles.get(cell_of(pos)).is_some())
        && room_near(pos, step, false).is_some()
    {
        let (body, burglar) = step.burglar_parts::<(&mut Body, &mut Burglar)>(world);
        body.put_at(pos, Presence::Emerging);
        burglar.wardrobe = None;
    }
    gather(world, step);
    let boomerang = step.boomerang_in(world);
    step.crowd.glow = (boomerang.phase == Phase::Flying).then_some(boomerang.pos);
}

fn gather(world: &mut World, step: &mut Step) {
    step.crowd.clear(step.level.guards.len() + 1);
    let mut anyone_emerging = false;
    for body in world.query_mut::<&mut Body>() {
        body.prev_pos = body.pos;
        match body.presence {
            Presence::Solid => step.crowd.add(body.slot, body.pos),
            Presence::Emerging => anyone_emerging = true,
            Presence::Away => {}
        }
    }
    if !anyone_emerging {
        return;
    }
    for body in world.query_mut::<&mut Body>().into_iter().filter(|body| body.presence == Presence::Emerging)
    {
        if let Some(pos) = room_near(body.pos, step, true) {
            body.put_at(pos, Presence::Solid);
            step.crowd.add(body.slot, pos);
        }
    }
}

fn room_near(pos: Vec2, step: &Step, mind_others: bool) -> Option<Vec2> {
    let (query, radius) = (step.query(), step.tuning.body_radius);
    let solid = |cell| query.stops_walkers(cell);
    let in_a_wall = query.stops_boomerang(cell_of(pos));
    let nudged = if solid(cell_of(pos)) { pos } else { push_out_of_tiles(pos, radius, solid) };
    let rings = (0..RINGS * ANGLES).map(|index| {
        let angle = (index % ANGLES * 360) as f32 / ANGLES as f32;
        pos + direction(angle) * (index / ANGLES + 1) as f32 * RING_SPACING
    });
    std::iter::once(nudged).chain(rings).find(|&spot| {
        disc_fits(spot, radius, solid)
            && !(mind_others && step.crowd.any_near(spot, radius * 2.0, |_| true))
            && (in_a_wall || query.flight_hit(pos, spot).is_none())
    })
}
