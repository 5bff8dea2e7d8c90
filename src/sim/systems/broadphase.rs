//! Files every body in the crowd, and finds room for those who enter: at the start, from a bed, from a wardrobe.

use crate::geom::{Vec2, cell_of, direction, disc_fits, push_out_of_tiles};
use crate::sim::brain::GuardMut;
use crate::sim::components::{Body, Burglar, Presence};
use crate::sim::context::StepContext;
use crate::sim::{Duty, Input, Phase};

/// Room is looked for on this many rings, this far apart, at this many angles.
const RINGS: u32 = 24;
const RING_SPACING: f32 = 0.125;
const ANGLES: u32 = 16;

/// Before the first step: puts sleepers to bed and everyone else on the floor.
pub fn place_everyone(ctx: &mut StepContext) {
    for me in &mut ctx.world.query::<GuardMut>() {
        let placed = &ctx.level.guards[me.guard.index];
        if me.guard.traits().sleeps && me.guard.duty == Duty::Post {
            (me.brain.asleep, me.brain.duty.settled) = (true, Some(placed.pos));
            if ctx.query().stops_walkers(cell_of(placed.pos)) {
                me.body.presence = Presence::Away;
            }
        }
    }
    file_bodies(ctx);
    // One who is buried in a wall stays there, rather than look for room on every step.
    for me in &mut ctx.world.query::<GuardMut>() {
        if me.body.presence == Presence::Emerging {
            me.body.presence = Presence::Away;
        }
    }
}

pub fn run(ctx: &mut StepContext, input: &Input) {
    if let Some(pos) = input.teleport.filter(|&pos| ctx.level.tiles.get(cell_of(pos)).is_some())
        && free_spot_near(pos, ctx, false).is_some()
    {
        ctx.burglar::<Body>().put_at(pos, Presence::Emerging);
        ctx.burglar::<Burglar>().hiding_in = None;
    }
    file_bodies(ctx);
    let boomerang = ctx.boomerang();
    ctx.crowd.boomerang = (boomerang.phase == Phase::Flying).then_some(boomerang.pos);
}

fn file_bodies(ctx: &mut StepContext) {
    ctx.crowd.clear(ctx.level.guards.len() + 1);
    let mut anyone_emerging = false;
    for body in &mut ctx.world.query::<&mut Body>() {
        body.prev_pos = body.pos;
        ctx.crowd.agents[body.slot].pos = body.pos;
        match body.presence {
            Presence::Solid => ctx.crowd.add(body.slot, body.pos),
            Presence::Emerging => anyone_emerging = true,
            Presence::Away => {}
        }
    }
    if !anyone_emerging {
        return;
    }
    for body in ctx.world.query::<&mut Body>().iter().filter(|body| body.presence == Presence::Emerging) {
        if let Some(pos) = free_spot_near(body.pos, ctx, true) {
            body.put_at(pos, Presence::Solid);
            ctx.crowd.add(body.slot, pos);
        }
    }
}

fn free_spot_near(pos: Vec2, ctx: &StepContext, avoid_others: bool) -> Option<Vec2> {
    let (query, radius) = (ctx.query(), ctx.tuning.body_radius);
    let solid = |cell| query.stops_walkers(cell);
    let in_a_wall = query.stops_boomerang(cell_of(pos));
    let nudged = if solid(cell_of(pos)) { pos } else { push_out_of_tiles(pos, radius, solid) };
    let rings = (0..RINGS * ANGLES).map(|index| {
        let angle = (index % ANGLES * 360) as f32 / ANGLES as f32;
        pos + direction(angle) * (index / ANGLES + 1) as f32 * RING_SPACING
    });
    std::iter::once(nudged).chain(rings).find(|&spot| {
        disc_fits(spot, radius, solid)
            && !(avoid_others && ctx.crowd.any_near(spot, radius * 2.0, |_| true))
            && (in_a_wall || query.flight_hit(pos, spot).is_none())
    })
}
