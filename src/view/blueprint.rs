//! The chalk lines along explored walls and curtains.

use macroquad::prelude::Color;

use super::context::DrawContext;
use super::curves::smoothstep;
use super::gpu::Batch;
use super::palette::{self, UnlitColours, faded};
use super::structure::StructureMap;
use crate::geom::{Cell, SIDES, Vec2, cells_between, centre_of};
use crate::level::{Level, Tile};

/// Each side of a cell that lies on a wall or a window, as its two ends.
pub fn walled_sides(cell: Cell, structures: &StructureMap) -> impl Iterator<Item = [Vec2; 2]> {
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

pub fn hangs_across(level: &Level, cell: Cell) -> bool {
    let holds =
        |step: Cell| [step, -step].iter().filter(|&&side| level.tile(cell + side).stops_light()).count();
    holds(Cell::X) >= holds(Cell::Y)
}
