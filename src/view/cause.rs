//! Why a guard is noticing the burglar, as a line to what gave him away and a word or two.

use macroquad::prelude::Color;

use super::characters::GuardVisual;
use super::context::DrawContext;
use super::gpu::Batch;
use super::palette::{self, faded};
use crate::geom::Vec2;
use crate::sim::{Cause, GuardState, LightKind, Sim, Traits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Giveaway {
    pub words: &'static str,
    pub colour: Color,
    /// The spot of floor that the glow falls on. With none it is the burglar himself.
    pub spot: Option<Vec2>,
}

impl Giveaway {
    /// While this guard's meter fills.
    pub fn of(sim: &Sim, guard: &GuardState) -> Option<Self> {
        let (words, colour) = match guard.cause.filter(|_| guard.sees_burglar).unwrap_or(Cause::Spill) {
            _ if !guard.is_noticing() => return None,
            Cause::Spill => ("green light", palette::GLOW),
            Cause::Glow => ("your glow", palette::GLOW),
            Cause::Light => (light_words(sim), palette::FLAME),
            Cause::Near if Traits::of(guard.role).follows_scent => ("sniffed out", palette::ROSE),
            Cause::Near => ("too close", palette::ROSE),
            Cause::Catch => ("saw the catch", palette::SKY),
        };
        // Green that falls on the guard is traced to its source.
        let spot =
            guard.spill.map(|spot| if spot.distance(guard.pos) < 1.0 { sim.boomerang().pos } else { spot });
        Some(Self { words, colour, spot })
    }
}

fn light_words(sim: &Sim) -> &'static str {
    use LightKind::*;
    let kinds = [
        (Lantern, "lantern light"),
        (Lamp, "lamplight"),
        (Candle, "candlelight"),
        (Plant, "lily light"),
        (Moon, "moonlight"),
    ];
    let falls = |&(kind, _): &(LightKind, _)| sim.query().is_lit_by(sim.burglar_pos(), |other| other == kind);
    kinds.into_iter().find(falls).map_or("the light", |(_, words)| words)
}

pub fn draw_lines(ctx: &DrawContext, visuals: &[GuardVisual], shapes: &mut Batch) {
    const EYES: Vec2 = Vec2::new(0.0, -0.45);
    for (guard, visual) in ctx.guards.iter().zip(visuals) {
        let Some((Giveaway { colour, spot, .. }, opacity)) = visual.giveaway() else { continue };
        let from = ctx.to_window(ctx.interpolate(guard.prev_pos, guard.pos) + EYES);
        let (to, radius) = spot.map_or((ctx.burglar_pos() + EYES * 0.7, 0.85), |spot| (spot, 0.3));
        let (to, radius) = (ctx.to_window(to), ctx.tiles_to_window(radius));
        let end = to + (from - to).clamp_length_max(radius);
        for (width, colour) in [(6.0, faded(palette::INK, 0.7)), (2.8, colour)] {
            shapes.line(from, end, width * ctx.ui_scale(), faded(colour, opacity));
            shapes.ring(to, radius, width * ctx.ui_scale(), faded(colour, opacity));
        }
    }
}
