//! The two corners of the HUD: whether the burglar can be seen, and the inventory.

use macroquad::prelude::{Color, Rect};

use crate::geom::vec2;
use crate::sim::objects::Key;
use crate::sim::{Alert, Exposure, Sim, Whereabouts};
use crate::ui::{Canvas, Page, Ruler};
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, Giveaway, TextStyle};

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
    let prizes_left = sim.state().prizes_left;
    if let Some(goal) = sim.level().goal.as_ref().filter(|_| prizes_left > 0 || !has_prizes) {
        return goal.replace(char::is_control, " ");
    }
    match prizes_left {
        0 if sim.query().open_exits().next().is_none() => "Get to the exit, and find what opens it".into(),
        0 if sim.burglar().burdened => "Get to the exit. The prize is too heavy to run with".into(),
        0 if has_prizes => "You have the prize. Get to the exit".into(),
        0 => "Find the exit".into(),
        1 => "Find the prize, then the exit".into(),
        left => format!("Find {left} prizes, then the exit"),
    }
}

/// Keeps the corners legible over a house with all its lights on.
pub fn shade_corners(canvas: &mut Canvas) {
    let (width, shade) = (200.0 * canvas.text_scale.max(1.0), faded(palette::DARK, 0.85));
    canvas.fill(Rect::new(MARGIN, MARGIN, width + 10.0, 38.0), 8.0, shade);
    canvas.fill(Rect::new(canvas.size.x - width - 12.0, MARGIN, width, 140.0), 8.0, shade);
}

/// The parts of the page that the two corners may take up.
pub fn corners(page: Page, ruler: Ruler) -> [Rect; 2] {
    let (scale, rows) =
        (ruler.text_scale.max(1.0), (ruler.measure("0", TextStyle::new(18.0)).y + 4.0).max(34.0) * 4.0);
    [
        Rect::new(0.0, 0.0, 70.0 + 220.0 * scale, 88.0),
        Rect::new(page.size.x - 50.0 - 150.0 * scale, 0.0, 50.0 + 150.0 * scale, MARGIN + rows),
    ]
}

/// The icon, the word, its reason and their colour.
pub fn exposure(sim: &Sim) -> (&'static str, &'static str, &'static str, Color) {
    let guards = sim.guards();
    let most_aware = guards
        .iter()
        .filter_map(|guard| Some((guard.sees_burglar, Giveaway::of(sim, guard)?)))
        .max_by_key(|&(sees, _)| sees);
    match (sim.burglar().exposure, most_aware) {
        _ if guards.iter().any(|guard| guard.alert == Alert::Chasing) => {
            ("chasing", "Chased!", "", palette::RED)
        }
        (_, Some((true, giveaway))) => ("suspicious", "Being seen", giveaway.words, palette::EMBER),
        (_, Some((false, _))) => ("suspicious", "Green light", "in view", palette::EMBER),
        (Exposure::Hidden, None) if guards.iter().any(|guard| guard.suspicion > 0.0) => {
            ("hidden", "Hidden", "but suspected", palette::SKY)
        }
        (Exposure::Hidden, None) => ("hidden", "Hidden", "", palette::SKY),
        (Exposure::Glow, None) => ("lit", "Lit", "by your glow", palette::GLOW),
        (Exposure::HouseLight, None) => ("lit", "Lit", "by the house", palette::FLAME),
    }
}

/// A dark backing that keeps a row of text legible over the world.
fn shade(canvas: &mut Canvas, left: f32, right: f32, middle: f32, height: f32) {
    let row = Rect::new(left - 8.0, middle - height / 2.0, right - left + 16.0, height);
    canvas.fill(row, 10.0, faded(palette::DARK, 0.8));
}

pub fn draw_exposure(canvas: &mut Canvas, sim: &Sim) {
    let (icon, word, cause, colour) = exposure(sim);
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
