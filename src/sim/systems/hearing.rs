//! Carries this step's noises along the floor to those who hear them.

use crate::geom::{Cell, DistanceField, Vec2, cell_of, centre_of};
use crate::sim::brain::{GuardMut, Stimulus};
use crate::sim::components::Velocity;
use crate::sim::context::{PendingNoise, StepContext};
use crate::sim::objects::Chime;
use crate::sim::{Doors, Event, Noise};

/// A listener is never farther than this from the centre of its cell, to which noise is measured.
const CELL_SLACK: f32 = 0.75;

pub fn run(ctx: &mut StepContext) {
    for index in 0..ctx.noises.len() {
        let (noise, throw) = (ctx.noises[index], ctx.boomerang().flight.number);
        let chimes = chimes_near(ctx, noise);
        let deafened = |pos| chimes.iter().any(|chime| chime.distance(cell_of(pos)).is_some());
        let covered = deafened(noise.pos);
        ctx.emit(Event::Noise { kind: noise.kind, pos: noise.pos, range: noise.range, covered });
        if covered {
            continue;
        }

        let (mut field, mut listeners) = (None, Vec::new());
        let mut guards = ctx.world.query::<GuardMut>();
        for me in &mut guards {
            let pos = me.body.pos;
            // A guard who has the burglar in sight ignores all else.
            let listens = me.guard.traits().guards && !me.brain.is_chasing() && !me.senses.sees_burglar;
            if listens && pos.distance(noise.pos) <= noise.range + CELL_SLACK && !deafened(pos) {
                let field = field.get_or_insert_with(|| ctx.query().noise_field(noise.pos, noise.range));
                listeners.extend(field.distance(cell_of(pos)).map(|distance| (distance, me)));
            }
        }
        listeners.sort_by_key(|(distance, _)| distance.to_bits());
        let mut answered = false;
        let is_shout = matches!(noise.kind, Noise::Shout(_)) && !listeners.is_empty();
        let mut doorways = if is_shout { doorways_ahead(ctx, noise) } else { Vec::new() };
        for (_, mut me) in listeners {
            let nearest =
                (0..doorways.len()).min_by_key(|&index| doorways[index].distance(me.body.pos).to_bits());
            let doorway = nearest.map(|index| doorways[index]);
            // One guard is enough for a doorway, however wide.
            doorways.retain(|&other| doorway.is_none_or(|taken| taken.distance(other) > 1.5));
            answered |= me.react(Stimulus::Noise { noise, throw, answered, doorway }, ctx);
        }
    }
    ctx.noises.clear();
}

/// The reach of each clock that is striking near enough to matter.
fn chimes_near(ctx: &StepContext, noise: PendingNoise) -> Vec<DistanceField> {
    let (query, range) = (ctx.query(), ctx.tuning.chime_range);
    query
        .each::<Chime>()
        .filter(|(clock, chime)| {
            query.is_striking(chime) && clock.pos.distance(noise.pos) <= range + noise.range
        })
        .map(|(clock, _)| query.noise_field(clock.pos, range))
        .collect()
}

/// The doorways that the burglar, whom a shouter sees, is running toward.
fn doorways_ahead(ctx: &StepContext, shout: PendingNoise) -> Vec<Vec2> {
    let (query, burglar) = (ctx.query(), shout.culprit);
    let heading = ctx.burglar::<Velocity>().now.try_normalize().unwrap_or(burglar - shout.pos);
    let floor = DistanceField::new(burglar, ctx.tuning.cut_off_range, |cell| {
        (!query.blocks(cell, Doors::Household)).then_some(0.0)
    });
    let is_wall = |cell| ctx.level.tile(cell).stops_flight();
    // In a gap of one or two tiles between walls.
    let is_narrow = |cell: Cell, across: Cell| {
        let to_wall = |step: Cell| (1..=2).find(|&far| is_wall(cell + step * far)).unwrap_or(3);
        to_wall(across) + to_wall(-across) <= 3
    };
    let is_doorway = |cell: Cell| {
        [Cell::X, Cell::Y].into_iter().any(|across| {
            let opens_out = |next: Cell| !is_wall(next) && !is_narrow(next, across);
            is_narrow(cell, across) && (opens_out(cell + across.perp()) || opens_out(cell - across.perp()))
        })
    };
    let cells = floor
        .reached()
        .filter(|&(cell, distance)| distance > 1.5 && (centre_of(cell) - burglar).dot(heading) > 0.0);
    cells.map(|(cell, _)| cell).filter(|&cell| is_doorway(cell)).map(centre_of).collect()
}
