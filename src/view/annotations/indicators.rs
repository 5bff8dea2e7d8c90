//! An icon in a dial: over a guard or a clock, or as a marker that points beyond the window's edge.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::prelude::Color;

use crate::geom::Vec2;
use crate::view::context::DrawContext;
use crate::view::painter::Painter;
use crate::view::palette::{self, faded};

/// In units of [`DrawContext::ui_scale`].
const ICON_SIZE: f32 = 30.0;
const DIAL_RADIUS: f32 = 16.0;
pub const MARKER_EXTENT: f32 = 32.0;
/// A guard sees through the last of this many tricks.
pub const TRICK_PIPS: u32 = 3;

#[derive(Clone, Copy)]
pub struct Indicator {
    pub icon: &'static str,
    pub colour: Color,
    /// It fills clockwise.
    pub dial: Option<f32>,
    pub size: f32,
    pub opacity: f32,
    /// How many of the pips beside it are lit. With none they do not show.
    pub tricks: u32,
}

impl Indicator {
    pub fn plain(icon: &'static str, colour: Color) -> Self {
        Self { icon, colour, dial: None, size: 1.0, opacity: 1.0, tricks: 0 }
    }

    /// Half the side of the square that it takes up.
    pub fn extent(self, ctx: &DrawContext, is_marker: bool) -> f32 {
        ctx.ui_scale()
            * if is_marker {
                MARKER_EXTENT
            } else {
                (DIAL_RADIUS + 4.0) * self.size.max(1.0) + f32::from(self.tricks > 0) * 9.0
            }
    }

    pub fn draw(self, ctx: &DrawContext, painter: &mut Painter, pos: Vec2) {
        let unit = ctx.ui_scale() * self.size;
        if let Some(progress) = self.dial {
            let (radius, width) = (DIAL_RADIUS * unit, 4.0 * unit);
            painter.shapes(|shapes| {
                shapes.disc(pos, radius + 0.85 * width, faded(palette::INK, 0.85 * self.opacity));
                shapes.ring(pos, radius, width, faded(palette::SLATE, 0.7 * self.opacity));
                shapes.arc(
                    pos,
                    radius,
                    -FRAC_PI_2..TAU * progress - FRAC_PI_2,
                    width,
                    faded(self.colour, self.opacity),
                );
            });
        }
        painter.shapes(|shapes| {
            for pip in (0..TRICK_PIPS).filter(|_| self.tricks > 0) {
                let centre =
                    pos + Vec2::from_angle((pip as f32 - 1.0) * 0.42) * (DIAL_RADIUS + 9.0) * ctx.ui_scale();
                shapes.disc(centre, 4.6 * ctx.ui_scale(), faded(palette::INK, self.opacity));
                shapes.disc(
                    centre,
                    3.1 * ctx.ui_scale(),
                    faded(if pip < self.tricks { palette::GLOW } else { palette::SLATE }, self.opacity),
                );
            }
        });
        let size = if self.dial.is_some() { 0.78 * ICON_SIZE } else { ICON_SIZE };
        painter.icon(self.icon, pos, size * unit, faded(palette::WHITE, self.opacity));
    }

    pub fn draw_marker(self, ctx: &DrawContext, painter: &mut Painter, pos: Vec2, toward: Vec2) {
        let (unit, heading) = (ctx.ui_scale(), (toward - pos).normalize_or_zero());
        let colour = faded(self.colour, self.opacity);
        let [tip, left, right] = [(31.0, 0.0), (23.0, -8.0), (23.0, 8.0)]
            .map(|(along, across)| pos + heading.rotate(Vec2::new(along, across)) * unit);
        painter.shapes(|shapes| {
            shapes.line(left, tip + (tip - left) * 0.12, 3.0 * unit, colour);
            shapes.line(right, tip, 3.0 * unit, colour);
            shapes.disc(pos, 19.0 * unit, faded(palette::INK, 0.85 * self.opacity));
            shapes.ring(pos, 19.0 * unit, 1.5 * unit, colour);
        });
        Self { size: self.size.min(1.0), tricks: 0, ..self }.draw(ctx, painter, pos);
    }
}
