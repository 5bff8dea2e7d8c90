//! The chalk lines along explored walls, in the world and on the map.

use macroquad::prelude::{Color, Rect};

use super::camera::{Viewport, window_size};
use super::context::DrawContext;
use super::curves::smoothstep;
use super::fog_of_war::FogOfWar;
use super::gpu::Batch;
use super::painter::Painter;
use super::palette::{self, CHALK, UnlitColours, faded};
use super::props::pickup_art;
use super::structure::{Structure, StructureMap};
use crate::geom::{Area, Cell, SIDES, Vec2, cell_of, cells_between, centre_of};
use crate::level::{Level, Tile};
use crate::sim::objects::{Door, Exit, Pickup};
use crate::sim::{Sim, Whereabouts};

/// The map never spans fewer tiles, so that one room does not fill it.
const MIN_MAP_TILES: f32 = 16.0;

/// Each side of a cell that lies on a wall or a window, as its two ends.
fn walled_sides(cell: Cell, structures: &StructureMap) -> impl Iterator<Item = [Vec2; 2]> {
    SIDES.into_iter().filter(move |&side| !structures.at(cell + side).has_floor()).map(move |side| {
        let (middle, half) = (centre_of(cell) + side.as_vec2() / 2.0, side.perp().as_vec2() / 2.0);
        [middle - half, middle + half]
    })
}

pub fn draw(ctx: &DrawContext, shapes: &mut Batch) {
    let chalk = Color::from_vec((UnlitColours::at(ctx.frame.display.brightness).chalk * 1.25).extend(1.0));
    let width = (ctx.pixels_per_tile() / 26.0).round().max(1.0) / ctx.dpi;
    let (first, last) = ctx.visible_cells();
    for cell in cells_between(first, last) {
        let revealed = ctx.fog.opacity(cell);
        if revealed == 0.0 || !ctx.structures.at(cell).has_floor() {
            continue;
        }
        if ctx.sim.level().tile(cell) == Tile::Curtain {
            draw_folds(ctx, shapes, cell, revealed);
        }
        for ends in walled_sides(cell, ctx.structures) {
            let [from, to] = ends.map(|end| {
                let dark = smoothstep(0.25, 0.0, ctx.light.at(end.lerp(centre_of(cell), 0.1)).w);
                let on_pixel = (ctx.to_window(end) * ctx.dpi).round() / ctx.dpi;
                (on_pixel, faded(chalk, revealed * dark))
            });
            // The sides go clockwise, so this leads into the wall.
            let into_wall = (from.0 - to.0).normalize_or_zero().perp() * width;
            if from.1.a + to.1.a > 0.0 {
                shapes.gradient_quad([from, to, (to.0 + into_wall, to.1), (from.0 + into_wall, from.1)]);
            }
        }
    }
}

/// A wavy line, so that an unlit curtain is taken neither for a wall nor for a gap.
fn draw_folds(ctx: &DrawContext, shapes: &mut Batch, cell: Cell, revealed: f32) {
    const STEPS: u8 = 12;
    let along = if hangs_across(ctx.sim.level(), cell) { Vec2::X } else { Vec2::Y };
    let colour = faded(palette::VIOLET, revealed * smoothstep(0.3, 0.0, ctx.light.peak(cell)));
    let point = |step: u8| {
        let share = f32::from(step) / f32::from(STEPS);
        ctx.to_window(
            centre_of(cell)
                + along.rotate(Vec2::new(share - 0.5, 0.12 * (share * 3.0 * std::f32::consts::TAU).sin())),
        )
    };
    (0..STEPS).for_each(|step| shapes.line(point(step), point(step + 1), 2.5 * ctx.ui_scale(), colour));
}

fn hangs_across(level: &Level, cell: Cell) -> bool {
    let holds =
        |step: Cell| [step, -step].iter().filter(|&&side| level.tile(cell + side).stops_light()).count();
    holds(Cell::X) >= holds(Cell::Y)
}

/// The explored part of the level, with its doors, loot and exits, and the burglar.
pub fn draw_map(
    sim: &Sim,
    structures: &StructureMap,
    fog: &FogOfWar,
    painter: &mut Painter,
    rect: Rect,
) -> Viewport {
    let floors = || fog.cells().filter(|&cell| structures.at(cell).has_floor());
    let exits = sim.level_data().objects_with::<Exit>().iter().map(|exit| exit.pos);
    let grow = |all: Area, point: Vec2| Area { min: all.min.min(point), max: all.max.max(point) };
    let bounds =
        floors().map(centre_of).chain(exits.clone()).fold(Area::around(sim.burglar().pos, Vec2::ZERO), grow);
    let scale = (rect.size() / (bounds.size() + 3.0).max(Vec2::splat(MIN_MAP_TILES))).min_element();
    let viewport = Viewport { origin: rect.center() - bounds.centre() * scale, scale };

    let line = (scale / 9.0).clamp(1.0, 2.5);
    painter.shapes(|shapes| {
        for cell in floors() {
            let shade = match sim.level().tile(cell) {
                _ if structures.at(cell) == Structure::Pillar => 0.6,
                Tile::Curtain => 0.5,
                Tile::Low => 0.36,
                Tile::Carpet => 0.2,
                _ => 0.13,
            };
            let corner = viewport.to_window(cell.as_vec2());
            shapes.rect(Rect::new(corner.x, corner.y, scale, scale), faded(CHALK, shade));
        }
        for [from, to] in floors().flat_map(|cell| walled_sides(cell, structures)) {
            let overshoot = (to - from) * line / 2.0;
            shapes.line(
                viewport.to_window(from) - overshoot,
                viewport.to_window(to) + overshoot,
                line,
                CHALK,
            );
        }
        for &door in
            sim.level_data().objects_with::<Door>().iter().filter(|&&door| fog.knows_door(sim.query(), door))
        {
            let (cell, colour) =
                (cell_of(door.pos), if sim.query().is_secret(door) { palette::GLOW } else { palette::BRASS });
            let half = if structures.door_is_horizontal(cell) { Vec2::X } else { Vec2::Y } / 2.0;
            let [from, to] = [-half, half].map(|end| viewport.to_window(centre_of(cell) + end));
            shapes.line(from, to, 2.0 * line, faded(colour, 0.8));
        }
    });

    let size = (scale * 1.3).max(window_size().min_element() / 40.0);
    let mut mark = |name, pos| painter.icon(name, viewport.to_window(pos), size, palette::WHITE);
    for &object in sim.level_data().objects_with::<Pickup>() {
        if sim.query().is_at(object, Whereabouts::InPlace) && fog.has_seen(cell_of(object.pos)) {
            mark(pickup_art(sim.query(), object), object.pos);
        }
    }
    exits.for_each(|pos| mark("exit", pos));
    mark("boomerang", sim.burglar().pos);
    viewport
}
