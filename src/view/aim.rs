//! Where a throw would go and how far its bang would carry, as far as the burglar knows the house.

use macroquad::prelude::Rect;

use super::curves::smooth;
use super::gpu::Batch;
use super::memory::FogOfWar;
use super::palette::{self, faded};
use super::scene::Scene;
use super::wave::{BEYOND, Wave};
use crate::geom::{Cell, DistanceField, Hit, Vec2, cell_of, centre_of, first_hit};
use crate::sim::{Outcome, Phase, Sim};

const DOT_SPACING: f32 = 0.4;
/// The line starts clear of his body.
const CLEAR_OF_HIM: f32 = 0.7;
/// The bang's reach is worked out afresh this often, or when the hit moves to another cell.
const FRESH_SECONDS: f32 = 0.25;

#[derive(Default)]
pub struct Aim {
    /// With the cell that it starts in, and the time when it was made.
    reach: Option<(Wave, Cell, f32)>,
}

impl Aim {
    pub fn draw(&mut self, scene: &Scene, pointed_at: Option<Vec2>, shapes: &mut Batch, waves: &mut Batch) {
        let sim = scene.sim;
        let ready = sim.boomerang().phase == Phase::Held && sim.burglar().wardrobe.is_none();
        let playing = sim.outcome() == Outcome::Playing && !scene.frame.rewinding;
        let Some(pointed_at) = pointed_at.filter(|_| ready && playing) else { return };
        let from = scene.burglar_pos();
        let target = sim.level_data().throw_target(from, pointed_at);
        let hit = known_hit(sim, scene.memory, from, target);
        let end = hit.map_or(target, |hit| hit.pos);
        let colour = if hit.is_some() { palette::FLAME } else { palette::GLOW };

        let (length, heading) = (from.distance(end), (end - from).normalize_or_zero());
        let dashes = (0..).map(|dash| CLEAR_OF_HIM + (dash as f32 + scene.time.fract()) * DOT_SPACING);
        for along in dashes.take_while(|&along| along < length - 0.3) {
            let [start, stop] = [along, along + 0.13].map(|along| scene.to_window(from + heading * along));
            let strength = 0.5 * smooth(CLEAR_OF_HIM, CLEAR_OF_HIM + 0.6, along);
            shapes.line(start, stop, 2.0 * scene.unit(), faded(colour, strength));
        }
        match hit {
            Some(hit) => self.draw_bang(scene, hit, shapes, waves),
            None => {
                shapes.ring(scene.to_window(end), scene.span(0.2), 1.6 * scene.unit(), faded(colour, 0.55))
            }
        }
    }

    /// A burst on the wall, a dot on each tile where it would be heard, and a line where it would die away.
    fn draw_bang(&mut self, scene: &Scene, hit: Hit, shapes: &mut Batch, waves: &mut Batch) {
        for degrees in [-70.0_f32, -35.0, 0.0, 35.0, 70.0] {
            let ray = Vec2::from_angle(degrees.to_radians()).rotate(hit.normal);
            let [from, to] = [0.14, 0.36].map(|away| scene.to_window(hit.pos + ray * away));
            shapes.line(from, to, 2.0 * scene.unit(), faded(palette::FLAME, 0.85));
        }
        let (cell, range) = (cell_of(hit.pos), scene.sim.tuning().bang_range);
        self.reach.take_if(|(_, home, made)| *home != cell || scene.time - *made > FRESH_SECONDS);
        let (wave, ..) = self.reach.get_or_insert_with(|| {
            (
                Wave::new(hit.pos, &known_spread(scene.sim, scene.memory, hit.pos, range + BEYOND)),
                cell,
                scene.time,
            )
        });
        wave.draw(scene, waves, range, 0.45, faded(palette::FLAME, 0.45));
        let side = (2.0 * scene.unit()).round();
        for (cell, distance) in wave.cells().filter(|&(_, distance)| distance <= range) {
            let corner = (scene.to_window(centre_of(cell)) - side / 2.0).round();
            let strength = 0.5 - 0.22 * distance / range;
            shapes.rect(Rect::new(corner.x, corner.y, side, side), faded(palette::FLAME, strength));
        }
    }
}

/// The first wall or shut door on this line that he has seen, from the side that it would be struck on.
pub fn known_hit(sim: &Sim, memory: &FogOfWar, from: Vec2, to: Vec2) -> Option<Hit> {
    let solid = |cell| match sim.level_data().door_at(cell) {
        Some(door) => memory.has_seen(cell) && !memory.door_open(door),
        None => sim.level().tile(cell).stops_flight(),
    };
    let last_was_seen = std::cell::Cell::new(true);
    first_hit(from, to, |cell| last_was_seen.replace(memory.has_seen(cell) && !solid(cell)) && solid(cell))
}

/// As `WorldQuery::noise_field`, but only over what he has seen, with the doors as he last saw them.
pub fn known_spread(sim: &Sim, memory: &FogOfWar, origin: Vec2, range: f32) -> DistanceField {
    DistanceField::new(origin, range, |cell| {
        let shut = sim.level_data().door_at(cell).is_some_and(|door| !memory.door_open(door));
        let passes = memory.has_seen(cell) && !sim.level().tile(cell).stops_flight();
        passes.then_some(if shut { sim.tuning().door_cost } else { 0.0 })
    })
}
