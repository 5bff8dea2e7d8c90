//! The sounds of bodies: feet, boards, coughs and snores. Only the burglar's alarm anyone.

use hecs::World;

use crate::geom::cell_of;
use crate::level::Tile;
use crate::sim::components::{Body, Burglar, Guard, Intent};
use crate::sim::mind::Brain;
use crate::sim::step::Step;
use crate::sim::{Event, Noise, ticks};

const WALKING_STRIDE: f32 = 0.9;
const RUNNING_STRIDE: f32 = 1.2;

pub fn run(world: &mut World, step: &mut Step) {
    let (body, intent, burglar) = step.burglar_parts::<(&mut Body, &Intent, &mut Burglar)>(world);
    burglar.ran_this_stride |= intent.running && body.really_moved();
    let (pos, cell) = (body.pos, cell_of(body.pos));
    let surface = step.level.tile(cell);
    // A board creaks as he steps onto it, so that no stride can skip it.
    if surface == Tile::Creaky && cell != cell_of(body.prev_pos) {
        step.make_noise(Noise::Creak, pos, step.tuning.creak_range, pos);
    }
    if foot_falls(body, intent) {
        let running = std::mem::take(&mut burglar.ran_this_stride);
        step.emit(Event::Footstep { pos, surface, role: None, running });
        if running {
            let share = if surface == Tile::Carpet { step.tuning.carpet_share } else { 1.0 };
            step.make_noise(Noise::Running, pos, step.tuning.run_range * share, pos);
        }
    }

    let between_coughs = ticks(step.tuning.cough_seconds);
    for (body, intent, guard, mind) in world.query_mut::<(&mut Body, &Intent, &mut Guard, &Brain)>() {
        let (pos, role) = (body.pos, guard.role);
        guard.still_for = if body.really_moved() { 0 } else { guard.still_for + 1 };
        if foot_falls(body, intent) {
            let surface = step.level.tile(cell_of(pos));
            step.emit(Event::Footstep { pos, surface, role: Some(role), running: intent.running });
        }
        // Each is a little out of time with the others, and gives himself away within the first interval.
        let lead = guard.index as u32 * 37 % (between_coughs / 2);
        if guard.still_for > 0 && (guard.still_for + lead).is_multiple_of(between_coughs) {
            step.emit(Event::Cough { pos, role, asleep: mind.asleep });
        }
    }
}

fn foot_falls(body: &mut Body, intent: &Intent) -> bool {
    let stride = if intent.running { RUNNING_STRIDE } else { WALKING_STRIDE };
    body.stride += body.pos.distance(body.prev_pos) / stride;
    let falls = body.stride >= 1.0;
    if falls {
        body.stride = 0.0;
    }
    falls
}
