//! Where a throw would go, what it would touch and how far its bang would carry, as far as the burglar knows the house.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::prelude::{Color, Rect};

use super::characters::GuardVisual;
use super::context::DrawContext;
use super::curves::smoothstep;
use super::fog_of_war::FogOfWar;
use super::gpu::Batch;
use super::palette::{self, faded};
use crate::geom::{
    CORNERS, Cell, DistanceField, Hit, Vec2, cell_of, centre_of, first_hit, nearest_on_segment,
};
use crate::sim::objects::Flame;
use crate::sim::{Activity, Alert, FlightEnd, FlightPath, Outcome, Phase, Sim, Traits, Whereabouts, ticks};

const DASH_SPACING: f32 = 0.4;
/// The gap between the burglar and the first dash, in tiles.
const START_GAP: f32 = 0.7;
/// The bang's range is recomputed this often, or when the hit moves to another cell.
const REFRESH_SECONDS: f32 = 0.25;

#[derive(Default)]
pub struct AimPreview {
    /// Where a bang would be heard, its origin cell and the time when that was computed.
    cached_bang: Option<(DistanceField, Cell, f32)>,
}

impl AimPreview {
    pub fn draw(
        &mut self,
        ctx: &DrawContext,
        cursor: Option<Vec2>,
        visuals: &[GuardVisual],
        shapes: &mut Batch,
    ) {
        let (sim, boomerang) = (ctx.sim, ctx.sim.boomerang());
        if sim.outcome() != Outcome::Playing || ctx.frame.rewinding {
            return;
        }
        if let Some(spent) = boomerang.hovering.or(boomerang.hooked.map(|(_, spent)| spent)) {
            shapes.arc(
                ctx.to_window(boomerang.pos),
                ctx.tiles_to_window(0.7),
                -FRAC_PI_2 + TAU * spent..TAU - FRAC_PI_2,
                2.5 * ctx.ui_scale(),
                palette::PAPER,
            );
            return draw_way_home(ctx, boomerang.pos, visuals, shapes);
        }
        let Some(cursor) =
            cursor.filter(|_| boomerang.phase == Phase::Held && sim.burglar().hiding_in.is_none())
        else {
            return;
        };
        let path = known_path(sim, ctx.fog, ctx.burglar_pos(), cursor);
        let colour = if matches!(path.end, FlightEnd::Bang(_)) { palette::FLAME } else { palette::GLOW };
        draw_dashes(ctx, shapes, &path, colour);
        mark_touches(ctx, visuals, shapes, &path);
        mark_sleepers(ctx, visuals, shapes, |face| light_wakes(sim, &path, face));
        // Only after a glance does it come home by another line.
        if path.points.len() > 2 && !matches!(path.end, FlightEnd::Hook(_)) {
            draw_way_home(ctx, path.last(), visuals, shapes);
        }
        let (unit, end) = (ctx.ui_scale(), ctx.to_window(path.last()));
        for &glance in &path.points[1..path.points.len() - 1] {
            shapes.disc(ctx.to_window(glance), 3.5 * unit, palette::PAPER);
        }
        match path.end {
            FlightEnd::Bang(hit) => self.draw_bang(ctx, hit, visuals, shapes),
            FlightEnd::Turn => shapes.ring(end, ctx.tiles_to_window(0.2), 1.6 * unit, faded(colour, 0.7)),
            FlightEnd::Hook(_) => [(0.62, 2.5), (0.76, 1.2)].into_iter().for_each(|(radius, width)| {
                shapes.ring(end, ctx.tiles_to_window(radius), width * unit, colour)
            }),
        }
        draw_pointer(ctx, shapes, ctx.to_window(cursor), matches!(path.end, FlightEnd::Bang(_)));
    }

    /// A burst on the wall, a dot on each tile where it would be heard, and brackets round each known sleeper whom it would wake.
    fn draw_bang(&mut self, ctx: &DrawContext, hit: Hit, visuals: &[GuardVisual], shapes: &mut Batch) {
        for degrees in [-70.0_f32, -35.0, 0.0, 35.0, 70.0] {
            let ray = Vec2::from_angle(degrees.to_radians()).rotate(hit.normal);
            let [from, to] = [0.14, 0.36].map(|away| ctx.to_window(hit.pos + ray * away));
            shapes.line(from, to, 2.0 * ctx.ui_scale(), faded(palette::FLAME, 0.85));
        }
        let (cell, range) = (cell_of(hit.pos), ctx.sim.tuning().bang_range);
        self.cached_bang
            .take_if(|(_, origin, created)| *origin != cell || ctx.time - *created > REFRESH_SECONDS);
        let (field, ..) = self
            .cached_bang
            .get_or_insert_with(|| (known_noise_field(ctx.sim, ctx.fog, hit.pos, range), cell, ctx.time));
        let side = (3.0 * ctx.ui_scale()).round();
        // A dot in what looks like a wall would give a secret door away.
        let is_hidden = |cell| {
            ctx.sim.level_data().door_at(cell).is_some_and(|door| !ctx.fog.knows_door(ctx.sim.query(), door))
        };
        for (cell, distance) in field.reached().filter(|&(cell, _)| !is_hidden(cell)) {
            let corner = (ctx.to_window(centre_of(cell)) - side / 2.0).round();
            shapes.rect(
                Rect::new(corner.x, corner.y, side, side),
                faded(palette::FLAME, 0.55 - 0.2 * distance / range),
            );
        }
        mark_sleepers(ctx, visuals, shapes, |pos| field.distance(cell_of(pos)).is_some());
    }
}

/// Brackets round each known sleeper who would be woken where he lies.
fn mark_sleepers(
    ctx: &DrawContext,
    visuals: &[GuardVisual],
    shapes: &mut Batch,
    wakes: impl Fn(Vec2) -> bool,
) {
    for guard in visuals.iter().filter_map(|visual| visual.last_seen) {
        let sleeps = guard.activity == Activity::Asleep && Traits::of(guard.role).guards;
        if sleeps && ctx.is_visible(guard.pos, 1.0) && wakes(guard.pos) {
            draw_brackets(ctx, shapes, guard.pos, Vec2::splat(0.7), palette::EMBER);
        }
    }
}

/// Whether a throw's light would lie on this face for long enough to wake it, on the way out and straight home.
fn light_wakes(sim: &Sim, path: &FlightPath, face: Vec2) -> bool {
    let (query, tuning) = (sim.query(), sim.tuning());
    let out = path.legs().map(|(from, to)| (from, to, tuning.throw_speed));
    let mut places =
        out.chain([(path.last(), path.points[0], tuning.return_speed)]).flat_map(|(from, to, speed)| {
            let count = ticks(from.distance(to) / speed);
            (0..count).map(move |tick| from.lerp(to, tick as f32 / count as f32))
        });
    let mut stirring = 0;
    places.any(|place| {
        let is_lit = query.shines_on(place, tuning.glow_radius, face);
        stirring = if is_lit { stirring + 1 } else { u32::saturating_sub(stirring, 1) };
        is_lit && stirring >= ticks(tuning.wake_seconds)
    })
}

/// A ring for a silent throw, and a jagged burst for one that would bang.
fn draw_pointer(ctx: &DrawContext, shapes: &mut Batch, pos: Vec2, bangs: bool) {
    const POINTS: u8 = 16;
    let (inner, outer, colour) = if bangs { (8.0, 16.0, palette::EMBER) } else { (9.0, 9.0, palette::GLOW) };
    let corner = |index: u8| {
        pos + Vec2::from_angle(TAU * f32::from(index) / f32::from(POINTS))
            * ctx.ui_scale()
            * if index.is_multiple_of(2) { outer } else { inner }
    };
    for (width, colour) in [(4.0, faded(palette::INK, 0.6)), (2.0, colour)] {
        (0..POINTS)
            .for_each(|index| shapes.line(corner(index), corner(index + 1), width * ctx.ui_scale(), colour));
    }
}

/// Green as far as it would touch things, and grey beyond a wall.
fn draw_way_home(ctx: &DrawContext, from: Vec2, visuals: &[GuardVisual], shapes: &mut Batch) {
    let hand = ctx.burglar_pos();
    let wall = known_hit(ctx.sim, ctx.fog, from, hand).map(|hit| hit.pos);
    let leg = |from, to| FlightPath { points: vec![from, to], end: FlightEnd::Turn };
    let live = leg(from, wall.unwrap_or(hand + (from - hand).clamp_length_max(START_GAP)));
    draw_dashes(ctx, shapes, &live, faded(palette::GLOW, 0.8));
    mark_touches(ctx, visuals, shapes, &live);
    wall.into_iter().for_each(|wall| draw_dashes(ctx, shapes, &leg(wall, hand), faded(palette::MIST, 0.7)));
}

/// Brackets round all that the player knows of and the boomerang would snuff, trip, charge, dazzle or fetch.
fn mark_touches(ctx: &DrawContext, visuals: &[GuardVisual], shapes: &mut Batch, path: &FlightPath) {
    let (query, tuning) = (ctx.sim.query(), ctx.sim.tuning());
    let mut mark = |centre, half| draw_brackets(ctx, shapes, centre, half, palette::GLOW);
    let is_spent = |object| {
        query.has::<Flame>(object) && !query.is_on(object)
            || query.get::<Whereabouts>(object).is_some_and(|at| *at != Whereabouts::InPlace)
    };
    for object in ctx.known_targets(1.0) {
        if !is_spent(object) && query.path_touches(path, object) {
            mark(object.pos, Vec2::splat(0.5));
        }
    }
    for (index, guard) in ctx.guards.iter().enumerate().filter(|&(index, _)| visuals[index].shown() > 0.5) {
        let responds = guard.lantern == Some(true) && !guard.shields_lantern && tuning.relight_seconds > 0.0
            || guard.alert == Alert::Chasing && !guard.shields_eyes && tuning.dazzle_seconds > 0.0
            || query.level_data.belt_of(index).any(|object| query.is_at(object, Whereabouts::OnBelt));
        let passes = |(from, to)| {
            let nearest = nearest_on_segment(guard.pos, from, to);
            query.boomerang_touches_guard(nearest, nearest, guard.pos)
        };
        if responds && path.legs().any(passes) {
            mark(guard.pos - Vec2::Y * 0.35, Vec2::new(0.6, 0.8));
        }
    }
}

fn draw_brackets(ctx: &DrawContext, shapes: &mut Batch, centre: Vec2, half: Vec2, colour: Color) {
    for corner in CORNERS.map(|corner| corner.as_vec2() * 2.0 - 1.0) {
        let tip = centre + corner * half;
        for (arm, (width, colour)) in [(4.5, faded(palette::INK, 0.6)), (2.2, colour)]
            .into_iter()
            .flat_map(|pen| [(Vec2::X, pen), (Vec2::Y, pen)])
        {
            let [from, to] = [tip, tip - corner * arm * 0.2].map(|pos| ctx.to_window(pos));
            shapes.line(from, to, width * ctx.ui_scale(), colour);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::{ivec2, vec2};
    use crate::sim::tests::Room;

    #[test]
    fn a_sleeper_is_marked_when_the_light_of_the_throw_would_wake_him() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut outcomes = [[0; 2]; 2];
        for _ in 0..200 {
            let mut scene = Room::empty(ivec2(18, 16)).with('@', 2, 8).with('S', 8, 8).play();
            let aim = vec2(3.0 + 12.0 * rng.f32(), 2.0 + 12.0 * rng.f32());
            let path = known_path(&scene.sim, &FogOfWar::new(&scene.sim), scene.at('@'), aim);
            let is_marked = light_wakes(&scene.sim, &path, scene.at('S'));
            scene.throw_and_catch(aim);
            outcomes[usize::from(is_marked)][usize::from(scene.guard(0).activity != Activity::Asleep)] += 1;
        }
        // A throw that only grazes the limit may go either way.
        let [[spared, surprises], [false_alarms, woken]] = outcomes;
        assert!(spared > 40 && woken > 40 && surprises + false_alarms <= 4, "{outcomes:?}");
    }
}
