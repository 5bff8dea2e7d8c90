//! The two corners of the HUD: whether the burglar can be seen, and the inventory.

use macroquad::prelude::Rect;

use crate::geom::vec2;
use crate::sim::objects::Key;
use crate::sim::{Exposure, Sim, Whereabouts};
use crate::ui::Canvas;
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, TextStyle};

/// The gap between the HUD and the edge of the page.
pub const MARGIN: f32 = 22.0;
/// More keys or prizes than this are given as a count.
const MAX_ICONS: usize = 5;

/// As `2:05`, or with `tenths` as `2:05.3`.
pub fn clock_time(seconds: f64, tenths: bool) -> String {
    let all = (seconds * 10.0 + 0.001) as u64;
    let whole = format!("{}:{:02}", all / 600, all / 10 % 60);
    if tenths { format!("{whole}.{}", all % 10) } else { whole }
}

pub fn objective(sim: &Sim) -> String {
    let has_prizes = sim.haul().prizes > 0;
    match sim.state().prizes_left {
        0 if sim.burglar().burdened => "Get to the exit. The prize is too heavy to run with".into(),
        0 if has_prizes => "You have the prize. Get to the exit".into(),
        0 => "Find the exit".into(),
        1 => "Find the prize, then the exit".into(),
        left => format!("Find {left} prizes, then the exit"),
    }
}

/// A dark backing that keeps a row of text legible over the world.
fn shade(canvas: &mut Canvas, left: f32, right: f32, middle: f32, height: f32) {
    let row = Rect::new(left - 8.0, middle - height / 2.0, right - left + 16.0, height);
    canvas.fill(row, 10.0, faded(palette::DARK, 0.8));
}

pub fn draw_exposure(canvas: &mut Canvas, sim: &Sim) {
    let (icon, word, cause, colour) = match sim.burglar().exposure {
        Exposure::Hidden => ("hidden", "Hidden", "", palette::SKY),
        Exposure::Glow => ("lit", "Lit", "by your glow", palette::GLOW),
        Exposure::HouseLight => ("lit", "Lit", "by the house", palette::FLAME),
    };
    let y = MARGIN + 18.0;
    let left = MARGIN + 50.0;
    let bold = TextStyle::new(20.0).face(Face::Bold).colour(colour);
    let aside = TextStyle::new(16.0).face(Face::Italic).colour(faded(colour, 0.8));
    let width = canvas.measure(word, bold).x;
    shade(canvas, MARGIN, left + width + 7.0 + canvas.measure(cause, aside).x, y, 42.0);
    canvas.icon(icon, vec2(MARGIN + 20.0, y), 40.0, palette::WHITE);
    canvas.bright_text(word, vec2(left, y), bold);
    canvas.bright_text(cause, vec2(left + width + 7.0, y + 1.0), aside);
}

pub fn draw_inventory(canvas: &mut Canvas, sim: &Sim) {
    let (level, query, haul) = (sim.level(), sim.query(), sim.haul());
    let style = TextStyle::new(18.0).align(Align::Right);
    let (right, step) = (canvas.size.x - MARGIN - 14.0, (canvas.line_height(style) + 4.0).max(34.0));
    let mut y = MARGIN + 18.0 - step;
    let mut row = |icon, icons: usize, opacity, text: String, colour| {
        y += step;
        let end = right - 26.0 * icons as f32 + 2.0;
        shade(canvas, end - canvas.measure(&text, style).x, right + 12.0, y, step - 2.0);
        for index in 0..icons {
            canvas.icon(icon, vec2(right - 26.0 * index as f32, y), 28.0, faded(palette::WHITE, opacity));
        }
        canvas.bright_text(&text, vec2(end, y), style.colour(colour));
    };

    let time = clock_time(sim.seconds().into(), false);
    let time = level.par.map_or(time.clone(), |par| format!("{time} / {}", clock_time(par.into(), false)));
    row("clock", 1, 0.85, time, palette::MIST);
    if haul.pieces > 0 {
        let count = format!("£{}  ·  {} / {}", haul.value_taken, haul.pieces_taken, haul.pieces);
        row("loot", 1, 1.0, count, palette::PAPER);
    }
    match (haul.prizes, sim.state().prizes_left) {
        (0, _) => {}
        (_, 0) => row("prize", 1, 1.0, "Prize taken".into(), palette::GLOW),
        (all, left) => row("prize", 1, 0.55, format!("{} / {all}", all - left), palette::MIST),
    }
    match query.each::<Key>().filter(|&(key, _)| query.is_at(key, Whereabouts::Taken)).count() {
        0 => {}
        keys @ ..=MAX_ICONS => row("key", keys, 1.0, String::new(), palette::PAPER),
        keys => row("key", 1, 1.0, format!("{keys} ×"), palette::PAPER),
    }
}

#[cfg(test)]
mod tests {
    use super::clock_time;

    #[test]
    fn times_are_cut_off_and_never_show_sixty_seconds() {
        assert_eq!(clock_time(59.99, true), "0:59.9");
        assert_eq!(clock_time(125.3, true), "2:05.3");
        assert_eq!(clock_time(3600.0, false), "60:00");
    }
}
