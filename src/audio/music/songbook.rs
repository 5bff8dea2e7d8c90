//! The scores read, and a sample recorded for every stretch of notes that they use.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::instruments::Instrument;
use super::notation::{hertz, read};
use super::scores::{HEIST, Part, Score, TITLE};
use crate::audio::clip::Clip;
use crate::sim::Alert;

/// Semitones from one sample to the next. The notes between are played faster or slower.
const SPACING: u8 = 6;
/// Decibels of a note at a part's level of 1, and the most that it peaks.
const NOTE_LEVEL: f32 = -27.0;
const NOTE_PEAK: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Title,
    Heist(Alert),
}

pub struct Songbook {
    title: Song,
    heist: Song,
    pub samples: BTreeMap<(Instrument, u8), Clip>,
}

pub struct Song {
    pub tempo: [f32; 4],
    pub lines: Vec<Line>,
}

pub struct Line {
    pub part: &'static Part,
    /// The notes that start on each quaver.
    pub slots: Vec<Vec<u8>>,
}

impl Song {
    fn read(score: &Score) -> Self {
        let line = |part: &'static Part| Line { part, slots: read(&part.strains.join(" ")) };
        Self { tempo: score.tempo, lines: score.parts.iter().map(line).collect() }
    }
}

impl Songbook {
    pub fn record() -> Self {
        let (title, heist) = (Song::read(&TITLE), Song::read(&HEIST));
        let mut rng = Rng::with_seed(0);
        let mut samples = BTreeMap::new();
        for Line { part, slots } in title.lines.iter().chain(&heist.lines) {
            for root in slots.iter().flatten().copied().map(sampled_at) {
                let record =
                    || Clip::once(part.instrument.play(&mut rng, hertz(root)), NOTE_LEVEL, NOTE_PEAK);
                samples.entry((part.instrument, root)).or_insert_with(record);
            }
        }
        Self { title, heist, samples }
    }

    pub fn song(&self, piece: Piece) -> &Song {
        match piece {
            Piece::Title => &self.title,
            Piece::Heist(_) => &self.heist,
        }
    }

    /// The sample for a note of the scores, and the rate to play it at.
    pub fn sample(&self, instrument: Instrument, note: u8) -> (&Clip, f32) {
        let root = sampled_at(note);
        (&self.samples[&(instrument, root)], hertz(note) / hertz(root))
    }
}

fn sampled_at(note: u8) -> u8 {
    (note + SPACING / 2) / SPACING * SPACING
}
