//! Carries this step's noises along the floor to those who hear them.

use crate::geom::{DistanceField, cell_of};
use crate::sim::Event;
use crate::sim::brain::{GuardMut, Stimulus};
use crate::sim::context::{PendingNoise, StepContext};
use crate::sim::objects::Chime;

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
        for (_, mut me) in listeners {
            answered |= me.react(Stimulus::Noise { noise, throw, answered }, ctx);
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
