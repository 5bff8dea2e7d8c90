//! Notes as text: one word per step. `C#4` and `Bb3` are notes, `D4+F4` a chord, `x` an unpitched hit, and `.`
//! a rest. `|` marks a bar for the reader. `Bb` is the only flat.

use fastrand::Rng;

use super::instruments::Instrument;
use crate::audio::synth::{Wave, mix};

const MIDDLE_C: u8 = 60;

/// The frequency of a MIDI note.
pub fn hertz(note: u8) -> f32 {
    440.0 * ((f32::from(note) - 69.0) / 12.0).exp2()
}

/// The MIDI notes that start on each step.
pub fn parse(text: &str) -> Vec<Vec<u8>> {
    let step = |word: &str| word.split('+').filter(|&name| name != ".").map(note).collect();
    text.split_whitespace().filter(|&word| word != "|").map(step).collect()
}

/// Panics on a typo, which any audio test then shows.
fn note(name: &str) -> u8 {
    const SCALE: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "Bb", "B"];
    if name == "x" {
        return MIDDLE_C;
    }
    let (letter, octave) = name.split_at(name.len() - 1);
    match (SCALE.iter().position(|&known| known == letter), octave.parse::<u8>()) {
        (Some(semitone), Ok(octave)) => (octave + 1) * 12 + semitone as u8,
        _ => panic!("{name} is not a note"),
    }
}

/// Plays the notes on one instrument, `step` seconds apart.
pub fn phrase(rng: &mut Rng, instrument: Instrument, step: f32, text: &str) -> Wave {
    let notes = parse(text).into_iter().enumerate();
    let notes =
        notes.flat_map(|(index, chord)| chord.into_iter().map(move |note| (index as f32 * step, note)));
    mix(notes.map(|(start, note)| (start, 1.0, instrument.play(rng, hertz(note)))))
}
