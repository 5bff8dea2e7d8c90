//! The sounds of bodies: feet, boards, coughs and snores. Only the burglar's alarm anyone.

use crate::geom::cell_of;
use crate::level::{Level, Tile};
use crate::sim::brain::Brain;
use crate::sim::components::{Body, Burglar, Guard, Intent};
use crate::sim::context::{OwnContext, PendingNoise};
use crate::sim::{Event, Noise, Tuning, ticks};

pub fn run(ctx: &mut OwnContext) {
    burglar_steps(ctx);
    guard_steps(ctx);
}

fn burglar_steps(ctx: &mut OwnContext) {
    let parts = ctx.world.query_one_mut::<(&mut Body, &Intent, &mut Burglar)>(ctx.burglar);
    let (body, intent, burglar) = parts.expect("the burglar has these components");
    if body.really_moved() {
        burglar.ran_this_stride |= intent.running;
    } else if ctx.tuning.rest_ends_run != 0.0 {
        burglar.ran_this_stride = false;
    }
    let (pos, cell) = (body.pos, cell_of(body.pos));
    let surface = ctx.level.tile(cell);
    // A board creaks as the burglar steps onto it, so that no stride can skip it.
    if surface == Tile::Creaky && cell != cell_of(body.prev_pos) {
        ctx.noises.extend(PendingNoise::new(Noise::Creak, pos, ctx.tuning.creak_range, pos));
    }
    ctx.events.extend(rustle(body, ctx.level));
    if foot_falls(body, intent, ctx.tuning) {
        let running = std::mem::take(&mut burglar.ran_this_stride);
        ctx.events.push(Event::Footstep { pos, surface, role: None, running });
        if running {
            let share = if surface == Tile::Carpet { ctx.tuning.carpet_share } else { 1.0 };
            ctx.noises.extend(PendingNoise::new(Noise::Running, pos, ctx.tuning.run_range * share, pos));
        }
    }
}

fn guard_steps(ctx: &mut OwnContext) {
    let between_coughs = ticks(ctx.tuning.cough_seconds);
    for (body, intent, guard, brain) in ctx.world.query_mut::<(&mut Body, &Intent, &mut Guard, &Brain)>() {
        let (pos, role) = (body.pos, guard.role);
        ctx.events.extend(rustle(body, ctx.level));
        guard.still_for = if body.really_moved() { 0 } else { guard.still_for + 1 };
        if foot_falls(body, intent, ctx.tuning) {
            let surface = ctx.level.tile(cell_of(pos));
            ctx.events.push(Event::Footstep { pos, surface, role: Some(role), running: intent.running });
        }
        // Each is a little out of time with the others, and is heard within the first interval.
        let lead = guard.index as u32 * 37 % (between_coughs / 2);
        if guard.still_for > 0 && (guard.still_for + lead).is_multiple_of(between_coughs) {
            ctx.events.push(Event::Cough { pos, role, asleep: brain.asleep });
        }
    }
}

fn rustle(body: &Body, level: &Level) -> Option<Event> {
    let cell = cell_of(body.pos);
    (cell != cell_of(body.prev_pos) && level.tile(cell) == Tile::Curtain)
        .then_some(Event::Curtain { pos: body.pos })
}

fn foot_falls(body: &mut Body, intent: &Intent, tuning: &Tuning) -> bool {
    let stride = if intent.running { tuning.run_stride } else { tuning.walk_stride };
    body.stride += body.pos.distance(body.prev_pos) / stride;
    let falls = body.stride >= 1.0;
    if falls {
        body.stride = 0.0;
    }
    falls
}
