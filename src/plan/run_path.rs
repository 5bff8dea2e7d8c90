//! A replay's path, throws and bangs.

use std::sync::Arc;

use super::sheet::{Colour, PAPER, Sheet, Stroke, TextRole};
use crate::geom::{Vec2, vec2};
use crate::replay::Replay;
use crate::sim::{Event, LevelData, Outcome, Sim};

const GREEN: Colour = [0x0b, 0x7d, 0x5c];
pub const PATH: Stroke = Stroke { colour: GREEN, width: 4.0, dash: None };
pub const THROW: Stroke = Stroke { colour: GREEN, width: 1.8, dash: Some((7.0, 5.0)) };

/// The path keeps a point once the burglar has gone this many tiles.
const SPACING: f32 = 0.2;
/// A long path is drawn in pieces of this many points, as one that crosses itself often is slow to stroke.
const PIECE: usize = 200;
const TILES_BETWEEN_ARROWS: f32 = 6.0;

pub struct RunPath {
    pub path: Vec<Vec2>,
    pub throws: Vec<Throw>,
    pub outcome: Outcome,
    pub seconds: f32,
}

#[derive(Debug, PartialEq)]
pub struct Throw {
    pub from: Vec2,
    pub to: Vec2,
    pub banged: bool,
}

impl RunPath {
    pub fn of(level_data: &Arc<LevelData>, replay: &Replay) -> Self {
        let mut sim = Sim::new(level_data.clone());
        let (mut path, mut throws) = (vec![sim.burglar().pos], Vec::new());
        for input in replay.inputs() {
            sim.step(&input);
            let pos = sim.burglar().pos;
            if path.last().is_some_and(|last| last.distance(pos) >= SPACING) {
                path.push(pos);
            }
            for event in sim.events() {
                match (*event, throws.last_mut()) {
                    (Event::Throw { target }, _) => {
                        throws.push(Throw { from: pos, to: target, banged: false })
                    }
                    (Event::Bang { pos, .. }, Some(throw)) => (throw.to, throw.banged) = (pos, true),
                    _ => {}
                }
            }
            if sim.outcome() != Outcome::Playing {
                break;
            }
        }
        path.push(sim.burglar().pos);
        Self { path, throws, outcome: sim.outcome(), seconds: sim.seconds() }
    }

    pub fn ending(&self) -> &'static str {
        match self.outcome {
            Outcome::Playing => "stopped",
            Outcome::Escaped => "escaped",
            Outcome::Caught => "caught",
        }
    }

    pub fn draw(&self, sheet: &mut Sheet) {
        let path: Vec<_> = self.path.iter().map(|&point| sheet.at(point)).collect();
        let stride = sheet.scale;
        // Stairs break the line.
        for walk in path.chunk_by(|from, to| from.distance(*to) < stride) {
            for first in (0..walk.len()).step_by(PIECE) {
                sheet.line(&walk[first..walk.len().min(first + PIECE + 1)], PATH);
            }
        }
        for leg in path.windows(2).step_by((TILES_BETWEEN_ARROWS / SPACING) as usize).skip(1) {
            sheet.arrowhead(leg[1], (leg[1] - leg[0]).normalize_or_zero(), 17.0, GREEN);
        }
        for &Throw { from, to, banged } in &self.throws {
            sheet.line(&[sheet.at(from), sheet.at(to)], THROW);
            throw_end(sheet, sheet.at(to), banged);
        }
        let end = path[path.len() - 1];
        sheet.ring(end, 6.0, Some(PAPER), PATH);
        sheet.text(self.ending(), end + vec2(0.0, -14.0), TextRole::Label(GREEN));
    }
}

/// A star for a bang, and otherwise a ring.
pub fn throw_end(sheet: &mut Sheet, centre: Vec2, banged: bool) {
    if banged {
        sheet.star(centre, 12.0, [0xff, 0xe0, 0x3c]);
    } else {
        sheet.ring(centre, 5.0, Some(PAPER), Stroke { dash: None, ..THROW });
    }
}
