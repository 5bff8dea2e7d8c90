//! A review as marks for the plan.

use super::Review;
use crate::geom::{Cell, centre_of, vec2};
use crate::plan::{Note, NoteKind};

/// A longer step was taken by stairs, and is not drawn.
const LONGEST_STEP: f32 = 1.0;

impl Review {
    pub fn notes(&self) -> Vec<Note> {
        let line = |kind, points| Note { kind, points, words: String::new() };
        let place = |kind, tile: [i32; 2], words| Note { kind, points: vec![centre_of(tile.into())], words };
        let walks = self
            .stretches
            .iter()
            .flat_map(|stretch| stretch.path.chunk_by(|from, to| from.distance(*to) < LONGEST_STEP));
        let stretches =
            walks.filter(|walk| walk.len() > 1).map(|walk| line(NoteKind::NoThrow, walk.to_vec()));
        let rooms = self.unwatched_rooms.iter().map(|room| {
            let (min, max) = (Cell::from(room.from).as_vec2() + 0.15, Cell::from(room.to).as_vec2() + 0.85);
            line(NoteKind::Unwatched, vec![min, vec2(max.x, min.y), max, vec2(min.x, max.y), min])
        });
        let narrow = self.narrowest_window.iter().filter(|pause| pause.seconds < 1.0);
        stretches
            .chain(rooms)
            .chain(narrow.map(|pause| place(NoteKind::Window, pause.tile, format!("{:.1} s", pause.seconds))))
            .chain(self.unused.iter().map(|thing| place(NoteKind::Unused, thing.tile, "unused".into())))
            .chain(self.shut_in.iter().map(|trap| place(NoteKind::Trap, trap.tile, "shut in".into())))
            .collect()
    }
}
