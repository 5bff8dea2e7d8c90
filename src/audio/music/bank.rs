//! The parsed scores, and a sample for every range of notes that they use.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::instruments::Instrument;
use super::notation::{hertz, parse};
use super::scores::{HEIST, Part, Score, TITLE};
use crate::audio::clip::AudioClip;
use crate::sim::Alert;

/// Semitones from one sample to the next. The notes between are played faster or slower.
const SEMITONES_PER_SAMPLE: u8 = 6;
/// Decibels of a note at a part's level of 1, and the most that it peaks.
const NOTE_LEVEL: f32 = -27.0;
const NOTE_PEAK: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Music {
    Title,
    Heist(Alert),
}

pub struct MusicBank {
    title: Song,
    heist: Song,
    pub samples: BTreeMap<(Instrument, u8), AudioClip>,
}

pub struct Song {
    pub tempo: [f32; 4],
    pub tracks: Vec<ParsedPart>,
}

pub struct ParsedPart {
    pub part: &'static Part,
    /// The notes that start on each quaver.
    pub steps: Vec<Vec<u8>>,
}

impl Song {
    fn parse(score: &Score) -> Self {
        let track = |part: &'static Part| ParsedPart { part, steps: parse(&part.sections.join(" ")) };
        Self { tempo: score.tempo, tracks: score.parts.iter().map(track).collect() }
    }
}

impl MusicBank {
    pub fn synthesise() -> Self {
        let (title, heist) = (Song::parse(&TITLE), Song::parse(&HEIST));
        let mut rng = Rng::with_seed(0);
        let mut samples = BTreeMap::new();
        for ParsedPart { part, steps } in title.tracks.iter().chain(&heist.tracks) {
            for root in steps.iter().flatten().copied().map(root_note) {
                let synthesise =
                    || AudioClip::once(part.instrument.play(&mut rng, hertz(root)), NOTE_LEVEL, NOTE_PEAK);
                samples.entry((part.instrument, root)).or_insert_with(synthesise);
            }
        }
        Self { title, heist, samples }
    }

    pub fn song(&self, music: Music) -> &Song {
        match music {
            Music::Title => &self.title,
            Music::Heist(_) => &self.heist,
        }
    }

    /// The sample for a note of the scores, and the rate to play it at.
    pub fn sample(&self, instrument: Instrument, note: u8) -> (&AudioClip, f32) {
        let root = root_note(note);
        (&self.samples[&(instrument, root)], hertz(note) / hertz(root))
    }
}

fn root_note(note: u8) -> u8 {
    (note + SEMITONES_PER_SAMPLE / 2) / SEMITONES_PER_SAMPLE * SEMITONES_PER_SAMPLE
}
