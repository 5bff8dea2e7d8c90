//! Where a throw would go and how far its bang would carry, as far as the burglar knows the house.

use macroquad::prelude::{Color, Rect};

use super::context::DrawContext;
use super::curves::smoothstep;
use super::fog_of_war::FogOfWar;
use super::gpu::Batch;
use super::palette::{self, faded};
use super::wavefront::{RANGE_MARGIN, Wavefront};
use crate::geom::{Cell, DistanceField, Hit, Vec2, cell_of, centre_of, first_hit};
use crate::sim::{FlightEnd, FlightPath, Outcome, Phase, Sim};

const DASH_SPACING: f32 = 0.4;
/// The gap between the burglar and the first dash, in tiles.
const START_GAP: f32 = 0.7;
/// The bang's range is recomputed this often, or when the hit moves to another cell.
const REFRESH_SECONDS: f32 = 0.25;

#[derive(Default)]
pub struct AimPreview {
    /// The wavefront, its origin cell and the time when it was computed.
    cached_bang: Option<(Wavefront, Cell, f32)>,
}

impl AimPreview {
    pub fn draw(&mut self, ctx: &DrawContext, cursor: Option<Vec2>, shapes: &mut Batch, waves: &mut Batch) {
        let sim = ctx.sim;
        let ready = sim.boomerang().phase == Phase::Held && sim.burglar().hiding_in.is_none();
        let playing = sim.outcome() == Outcome::Playing && !ctx.frame.rewinding;
        let Some(cursor) = cursor.filter(|_| ready && playing) else { return };
        let from = ctx.burglar_pos();
        let path = known_path(sim, ctx.fog, from, cursor);
        let colour = if matches!(path.end, FlightEnd::Bang(_)) { palette::FLAME } else { palette::GLOW };
        draw_dashes(ctx, shapes, &path, colour);
        let (unit, end) = (ctx.ui_scale(), ctx.to_window(path.last()));
        for &glance in &path.points[1..path.points.len() - 1] {
            shapes.disc(ctx.to_window(glance), 3.5 * unit, palette::PAPER);
        }
        match path.end {
            FlightEnd::Bang(hit) => self.draw_bang(ctx, hit, shapes, waves),
            FlightEnd::Turn => shapes.ring(end, ctx.tiles_to_window(0.2), 1.6 * unit, faded(colour, 0.7)),
            FlightEnd::Hook(_) => {
                shapes.ring(end, ctx.tiles_to_window(0.62), 2.5 * unit, colour);
                shapes.ring(end, ctx.tiles_to_window(0.74), 1.2 * unit, faded(colour, 0.6));
            }
        }
    }

    /// A burst on the wall, a dot on each tile where it would be heard, and a line where it would die away.
    fn draw_bang(&mut self, ctx: &DrawContext, hit: Hit, shapes: &mut Batch, waves: &mut Batch) {
        for degrees in [-70.0_f32, -35.0, 0.0, 35.0, 70.0] {
            let ray = Vec2::from_angle(degrees.to_radians()).rotate(hit.normal);
            let [from, to] = [0.14, 0.36].map(|away| ctx.to_window(hit.pos + ray * away));
            shapes.line(from, to, 2.0 * ctx.ui_scale(), faded(palette::FLAME, 0.85));
        }
        let (cell, range) = (cell_of(hit.pos), ctx.sim.tuning().bang_range);
        self.cached_bang
            .take_if(|(_, origin, created)| *origin != cell || ctx.time - *created > REFRESH_SECONDS);
        let (wave, ..) = self.cached_bang.get_or_insert_with(|| {
            (
                Wavefront::new(hit.pos, &known_noise_field(ctx.sim, ctx.fog, hit.pos, range + RANGE_MARGIN)),
                cell,
                ctx.time,
            )
        });
        wave.draw(ctx, waves, range, 0.45, faded(palette::FLAME, 0.45));
        let side = (2.0 * ctx.ui_scale()).round();
        for (cell, distance) in wave.cells().filter(|&(_, distance)| distance <= range) {
            let corner = (ctx.to_window(centre_of(cell)) - side / 2.0).round();
            let strength = 0.5 - 0.22 * distance / range;
            shapes.rect(Rect::new(corner.x, corner.y, side, side), faded(palette::FLAME, strength));
        }
    }
}

fn draw_dashes(ctx: &DrawContext, shapes: &mut Batch, path: &FlightPath, colour: Color) {
    const DASH: f32 = 0.16;
    let (mut along, mut flown) = (START_GAP + ctx.time.fract() * DASH_SPACING, 0.0);
    for (from, to) in path.legs() {
        let (length, heading) = (from.distance(to), (to - from).normalize_or_zero());
        while along + DASH < length {
            let [start, stop] = [along, along + DASH].map(|along| ctx.to_window(from + heading * along));
            let strength = smoothstep(START_GAP, START_GAP + 0.6, flown + along);
            shapes.line(start, stop, 4.0 * ctx.ui_scale(), faded(palette::INK, 0.4 * strength));
            shapes.line(start, stop, 2.0 * ctx.ui_scale(), faded(colour, 0.8 * strength));
            along += DASH_SPACING;
        }
        (along, flown) = ((along - length).max(0.0), flown + length);
    }
}

/// The way out of a throw, by the walls, shields and hooks that the player has seen.
pub fn known_path(sim: &Sim, fog: &FogOfWar, from: Vec2, aim: Vec2) -> FlightPath {
    sim.query().known_flight_path(from, aim, |from, to| known_hit(sim, fog, from, to), &|object| {
        fog.has_seen(cell_of(object.pos))
    })
}

/// The first wall or shut door on this line that the player has seen from the side that would be hit.
pub fn known_hit(sim: &Sim, fog: &FogOfWar, from: Vec2, to: Vec2) -> Option<Hit> {
    let solid = |cell| match sim.level_data().door_at(cell) {
        Some(door) => fog.has_seen(cell) && !fog.door_open(door),
        None => sim.level().tile(cell).stops_flight(),
    };
    let last_was_seen = std::cell::Cell::new(true);
    first_hit(from, to, |cell| last_was_seen.replace(fog.has_seen(cell) && !solid(cell)) && solid(cell))
}

/// As `WorldQuery::noise_field`, but only over seen cells, with the doors as they were last seen.
pub fn known_noise_field(sim: &Sim, fog: &FogOfWar, origin: Vec2, range: f32) -> DistanceField {
    DistanceField::new(origin, range, |cell| {
        let shut = sim.level_data().door_at(cell).is_some_and(|door| !fog.door_open(door));
        let passes = fog.has_seen(cell) && !sim.level().tile(cell).stops_flight();
        passes.then_some(if shut { sim.tuning().door_cost } else { 0.0 })
    })
}
