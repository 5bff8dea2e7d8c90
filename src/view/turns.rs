//! An arrow round a sentry's feet, which warns that he is about to turn.

use super::characters::GuardVisual;
use super::context::DrawContext;
use super::gpu::Batch;
use super::palette::{self, faded};
use crate::geom::{Vec2, angle_between, direction};

/// In tiles.
const RADIUS: f32 = 1.0;
const HEAD: f32 = 0.26;

pub fn draw(ctx: &DrawContext, visuals: &[GuardVisual], shapes: &mut Batch) {
    for (guard, visual) in ctx.guards.iter().zip(visuals) {
        let Some(next) = guard.turns_to.filter(|_| visual.shown() > 0.0) else { continue };
        let (centre, radius) = (ctx.to_window(guard.pos), ctx.tiles_to_window(RADIUS));
        let turn = angle_between(guard.facing, next);
        let tip = centre + direction(next) * radius;
        let back = direction(next - 100.0 * turn.signum()) * ctx.tiles_to_window(HEAD);
        for (width, colour) in [(7.0, faded(palette::INK, 0.7)), (3.2, palette::PAPER)] {
            let (width, colour) = (width * ctx.ui_scale(), faded(colour, visual.shown()));
            shapes.arc(
                centre,
                radius,
                guard.facing.to_radians()..(guard.facing + turn).to_radians(),
                width,
                colour,
            );
            for spread in [-0.6, 0.6] {
                shapes.line(tip, tip + Vec2::from_angle(spread).rotate(back), width, colour);
            }
        }
    }
}
