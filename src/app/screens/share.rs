//! A line of text that tells how a generated house went, to send to a friend.

use super::marks::MARKS;
use crate::app::game::Game;
use crate::generate::Seed;
use crate::hud::clock_time;

pub const LABEL: &str = "Copy how it went";

/// All that a friend needs to get the same house.
pub fn occasion(seed: &Seed) -> String {
    match seed.night() {
        Some(night) => format!("The night of {}", night.strftime("%-d %B %Y")),
        None => format!("“{}”, difficulty {}", seed.text, seed.difficulty),
    }
}

pub fn copy(game: &mut Game, seed: &Seed) {
    let Some(record) = game.record_of_house(seed) else { return };
    let marks = MARKS
        .map(|(mark, _, name, _)| format!("{} {name}", if record.marks.contains(&mark) { '★' } else { '☆' }));
    let (time, perfect) = (
        clock_time(record.best_seconds.unwrap_or_default(), true),
        if record.perfect { " The perfect crime." } else { "" },
    );
    let line = format!(
        "Gloomerang. {}: £{}, out in {time}. {}.{perfect}",
        occasion(seed),
        record.best_loot,
        marks.join(" ")
    );
    game.notices.show(format_args!("Copied: {line}"));
    game.to_copy = Some(line);
}
