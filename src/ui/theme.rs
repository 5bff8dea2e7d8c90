//! The look that the screens share.

use macroquad::prelude::{Color, Rect};

use super::canvas::Canvas;
use super::layout::around;
use crate::geom::{Vec2, vec2};
use crate::view::palette::{self, faded};
use crate::view::{Face, TextStyle};

const PAPER_TOP: Color = Color::from_hex(0x16254a);
const PAPER_BOTTOM: Color = Color::from_hex(0x0b1129);
const GRID_SIZE: f32 = 40.0;

/// Fills the page with blueprint paper.
pub fn backdrop(canvas: &mut Canvas) {
    canvas.gradient(canvas.bounds(), [PAPER_TOP, PAPER_TOP, PAPER_BOTTOM, PAPER_BOTTOM]);
    let (window, step) = (canvas.size * canvas.unit, (GRID_SIZE * canvas.unit).max(GRID_SIZE / 2.0));
    canvas.painter.shapes(|batch| {
        for line in 1..(window.max_element() / step) as usize + 1 {
            let (at, colour) = ((line as f32 * step).round(), faded(palette::CHALK, 0.055));
            batch.rect(Rect::new(at, 0.0, 1.0, window.y), colour);
            batch.rect(Rect::new(0.0, at, window.x, 1.0), colour);
        }
    });
}

/// A small line over a large one, 80 high in all.
pub fn heading(canvas: &mut Canvas, rect: Rect, kicker: &str, title: &str) {
    canvas.label(
        kicker,
        Rect { h: 26.0, ..rect },
        TextStyle::new(18.0).face(Face::Italic).colour(palette::BRASS),
    );
    canvas.label(title, Rect { y: rect.y + 24.0, h: 52.0, ..rect }, TextStyle::new(36.0).face(Face::Bold));
}

pub fn checkbox(canvas: &mut Canvas, centre: Vec2, size: f32, checked: bool) {
    let square = around(centre, Vec2::splat(size));
    if !checked {
        return canvas.outline(square, size / 5.0, size / 13.0, palette::MIST);
    }
    canvas.fill(square, size / 5.0, palette::GLOW);
    let [start, heel, end] =
        [vec2(-0.28, 0.0), vec2(-0.08, 0.22), vec2(0.3, -0.24)].map(|at| centre + at * size);
    canvas.line(start, heel, size / 7.0, palette::INK);
    canvas.line(heel, end, size / 7.0, palette::INK);
    canvas.disc(heel, size / 14.0, palette::INK);
}
