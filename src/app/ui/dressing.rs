//! What the screens have in common to look at.

use macroquad::prelude::{Color, Rect};

use crate::geom::{Vec2, vec2};
use crate::sim::Mark;
use crate::view::hud::{Canvas, around, inset};
use crate::view::palette::{self, faded};
use crate::view::{Face, TextStyle};

const PAPER_TOP: Color = Color::from_hex(0x16254a);
const PAPER_BOTTOM: Color = Color::from_hex(0x0b1129);
const SQUARE: f32 = 40.0;

/// Each with its icon, its name and what it asks.
pub const MARKS: [(Mark, &str, &str, &str); 3] = [
    (Mark::Unseen, "mark-unseen", "Unseen", "No one gives chase"),
    (Mark::AllLoot, "mark-all-loot", "All loot", "Leave nothing behind"),
    (Mark::UnderPar, "mark-under-par", "Under par", "Beat the clock"),
];

/// Fills the page with the burglar's drawing paper.
pub fn blueprint(canvas: &mut Canvas) {
    canvas.gradient(canvas.page(), [PAPER_TOP, PAPER_TOP, PAPER_BOTTOM, PAPER_BOTTOM]);
    let (window, step) = (canvas.size * canvas.unit, (SQUARE * canvas.unit).max(SQUARE / 2.0));
    canvas.painter.shapes(|batch| {
        for line in 1..(window.max_element() / step) as usize + 1 {
            let (at, colour) = ((line as f32 * step).round(), faded(palette::CHALK, 0.055));
            batch.rect(Rect::new(at, 0.0, 1.0, window.y), colour);
            batch.rect(Rect::new(0.0, at, window.x, 1.0), colour);
        }
    });
}

/// A small line over a large one, 80 high in all.
pub fn heading(canvas: &mut Canvas, place: Rect, over: &str, title: &str) {
    canvas.label(
        over,
        Rect { h: 26.0, ..place },
        TextStyle::new(18.0).face(Face::Italic).colour(palette::BRASS),
    );
    canvas.label(title, Rect { y: place.y + 24.0, h: 52.0, ..place }, TextStyle::new(36.0).face(Face::Bold));
}

pub fn tick_box(canvas: &mut Canvas, centre: Vec2, size: f32, ticked: bool) {
    let square = around(centre, Vec2::splat(size));
    if !ticked {
        return canvas.outline(square, size / 5.0, size / 13.0, palette::MIST);
    }
    canvas.fill(square, size / 5.0, palette::GLOW);
    let [start, heel, end] =
        [vec2(-0.28, 0.0), vec2(-0.08, 0.22), vec2(0.3, -0.24)].map(|at| centre + at * size);
    canvas.line(start, heel, size / 7.0, palette::INK);
    canvas.line(heel, end, size / 7.0, palette::INK);
    canvas.disc(heel, size / 14.0, palette::INK);
}

/// A mark that is not earned is an empty ring, so that it differs in shape.
pub fn mark_icon(canvas: &mut Canvas, centre: Vec2, size: f32, icon: &str, earned: bool) {
    if earned {
        return canvas.icon(icon, centre, size, palette::WHITE);
    }
    canvas.outline(around(centre, Vec2::splat(size * 0.55)), size, 1.5, faded(palette::PEARL, 0.55));
}

/// A mark with its name and a line about it, ticked if it is earned.
pub fn mark_row(canvas: &mut Canvas, row: Rect, icon: &str, name: &str, line: &str, earned: bool) {
    let centre = vec2(row.x + 24.0, row.center().y);
    if earned {
        canvas.glow(centre, Vec2::splat(38.0), faded(palette::FLAME, 0.3));
    }
    canvas.icon(icon, centre, 44.0, faded(palette::WHITE, if earned { 1.0 } else { 0.3 }));
    let words = Rect::new(row.x + 58.0, row.y + 2.0, row.w - 58.0, row.h / 2.0);
    let colour = if earned { palette::PAPER } else { palette::MIST };
    canvas.label(
        name,
        Rect { w: words.w - 30.0, ..words },
        TextStyle::new(19.0).face(Face::Bold).colour(colour),
    );
    canvas.label(line, words.offset(Vec2::Y * (words.h - 3.0)), TextStyle::new(16.0).colour(palette::MIST));
    tick_box(canvas, vec2(row.right() - 11.0, words.center().y), 20.0, earned);
}

/// A page with a framed map on its right. Gives the column beside the map, the map, and the line below both.
pub fn map_page(canvas: &mut Canvas) -> (Rect, Rect, Rect) {
    const SIDE_WIDTH: f32 = 310.0;
    blueprint(canvas);
    let page = around(canvas.size / 2.0, canvas.size.min(vec2(1400.0, 780.0)) - vec2(72.0, 56.0));
    let side = Rect { w: SIDE_WIDTH, h: page.h - 52.0, ..page };
    let map = Rect { x: side.right() + 28.0, w: page.w - SIDE_WIDTH - 28.0, ..side };
    canvas.fill(map, 9.0, faded(palette::DARK, 0.45));
    canvas.outline(inset(map, 7.0, 7.0), 4.0, 1.0, faded(palette::CHALK, 0.3));
    let caption = Rect::new(map.x + 20.0, map.bottom() - 38.0, map.w - 40.0, 24.0);
    let style = TextStyle::new(16.0).face(Face::Italic).colour(faded(palette::CHALK, 0.8));
    canvas.label("The house, as far as you have seen it", caption, style);
    canvas.outline(map, 9.0, 1.5, faded(palette::BRASS, 0.55));
    (
        side,
        Rect { h: map.h - 64.0, ..inset(map, 22.0, 22.0) },
        Rect { y: page.bottom() - 38.0, h: 38.0, ..page },
    )
}
