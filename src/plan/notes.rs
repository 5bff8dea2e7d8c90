//! What a review has found, marked on the plan.

use strum::EnumIter;

use super::sheet::{Colour, Sheet, Stroke, TextRole};
use crate::geom::{Vec2, vec2};

#[derive(Clone, Copy, PartialEq, EnumIter)]
pub enum NoteKind {
    NoThrow,
    Unwatched,
    Window,
    Unused,
    Trap,
}

pub struct Note {
    pub kind: NoteKind,
    /// One for a place, or else a line.
    pub points: Vec<Vec2>,
    pub words: String,
}

impl NoteKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::NoThrow => "no throw here",
            Self::Unwatched => "unwatched",
            Self::Window => "narrowest window",
            Self::Unused => "unused",
            Self::Trap => "shut in",
        }
    }

    pub(super) fn stroke(self) -> Stroke {
        let (colour, width, dash): (Colour, _, _) = match self {
            Self::NoThrow => ([0xf2, 0xc1, 0x1d], 14.0, None),
            Self::Unwatched => ([0x2b, 0x6c, 0xd9], 3.0, Some((9.0, 6.0))),
            Self::Window => ([0xd1, 0x1a, 0x9c], 4.0, None),
            Self::Unused => ([0x55, 0x55, 0x55], 3.0, Some((3.0, 5.0))),
            Self::Trap => ([0xd9, 0x1e, 0x18], 6.0, None),
        };
        Stroke { colour, width, dash }
    }
}

/// The lines, which lie under the run's path.
pub(super) fn draw_under(sheet: &mut Sheet, notes: &[Note]) {
    for note in notes.iter().filter(|note| note.points.len() > 1) {
        sheet.line(&Vec::from_iter(note.points.iter().map(|&point| sheet.at(point))), note.kind.stroke());
    }
}

pub(super) fn draw_over(sheet: &mut Sheet, notes: &[Note]) {
    let radius = (sheet.scale * 0.75).max(10.0);
    for note in notes {
        let (at, stroke) = (sheet.at(note.points[note.points.len() / 2]), note.kind.stroke());
        if note.points.len() == 1 {
            sheet.ring(at, radius, None, stroke);
            sheet.text(&note.words, at - vec2(0.0, radius + 6.0), TextRole::Label(stroke.colour));
        }
    }
}
