//! How the screens show the three marks.

use macroquad::prelude::Rect;

use crate::geom::{Vec2, vec2};
use crate::sim::Mark;
use crate::ui::theme::checkbox;
use crate::ui::{Canvas, around};
use crate::view::palette::{self, faded};
use crate::view::{Face, TextStyle};

/// Each mark with its icon, name and condition.
pub const MARKS: [(Mark, &str, &str, &str); 3] = [
    (Mark::Unseen, "mark-unseen", "Unseen", "No one gives chase"),
    (Mark::AllLoot, "mark-all-loot", "All loot", "Leave nothing behind"),
    (Mark::UnderPar, "mark-under-par", "Under par", "Beat the clock"),
];

/// The same for what is earned beyond the marks.
pub const SIDE_JOB: (&str, &str, &str) = ("mark-side-job", "On the side", "Do the side job");
pub const PERFECT: (&str, &str, &str) = ("mark-perfect", "The perfect crime", "All three, no rewind");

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
    checkbox(canvas, vec2(row.right() - 11.0, words.center().y), 20.0, earned);
}
