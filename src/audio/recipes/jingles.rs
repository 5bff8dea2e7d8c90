//! Short phrases on the music's instruments, in its key.

use fastrand::Rng;

use crate::audio::music::Instrument::{Bass, Block, Brass, Celesta, Cymbal, Drum, Pizzicato, Reed, Vibes};
use crate::audio::music::{hertz, phrase};
use crate::audio::sound::Cue;
use crate::audio::synth::{Wave, harmonics, mix, noise, vary};
use crate::sim::Alert;

/// Strings bowed fast on these MIDI notes.
fn tremolo_strings(rng: &mut Rng, seconds: f32, notes: &[u8]) -> Wave {
    const STRING: &[f32] = &[1.0, 0.6, 0.45, 0.3, 0.25, 0.15, 0.12, 0.08, 0.05];
    // Two players to a note, neither quite in tune or in time.
    mix(notes.iter().chain(notes).map(|&note| {
        let tune = [(); 5].map(|()| hertz(note) * vary(rng, 0.006));
        (0.0, 1.0, harmonics(seconds, &tune, STRING).tremolo(seconds * 13.0 * vary(rng, 0.15), 0.7))
    }))
}

pub fn sting(rng: &mut Rng, level: Alert) -> Wave {
    match level {
        Alert::Calm => phrase(rng, Vibes, 0.2, "A4 F4 D4"),
        Alert::Suspicious => mix([
            (0.0, 1.0, phrase(rng, Pizzicato, 0.12, "D4 G#4")),
            (0.12, 0.5, phrase(rng, Vibes, 0.1, "G#5")),
        ]),
        Alert::Searching => mix([
            (0.0, 0.9, phrase(rng, Reed, 0.13, "D3 F3 G#3")),
            (0.0, 0.7, phrase(rng, Bass, 0.26, "D2 G#2")),
            (0.15, 1.0, tremolo_strings(rng, 1.1, &[62, 68, 69]).envelope(&[0.0, 1.0, 0.7, 0.3, 0.0])),
        ]),
        Alert::Chasing => mix([
            (0.0, 1.0, phrase(rng, Brass, 0.13, "D4+G#4+C#5 D#4+A4+D5")),
            (0.0, 0.6, phrase(rng, Drum, 0.13, "A2 D2")),
            (0.13, 0.25, phrase(rng, Cymbal, 0.1, "x")),
            (0.13, 0.6, tremolo_strings(rng, 0.9, &[74, 75, 81]).envelope(&[0.0, 1.0, 0.6, 0.3, 0.1, 0.0])),
        ]),
    }
}

/// A muted trombone droops.
pub fn caught(rng: &mut Rng) -> Wave {
    const TROMBONE: &[f32] = &[0.6, 1.0, 0.9, 0.8, 0.6, 0.5, 0.4, 0.3, 0.2, 0.15, 0.1, 0.08];
    let wah = |seconds: f32, tune: &[f32], mute: &[f32]| {
        harmonics(seconds, tune, TROMBONE).low_pass_sweep(mute, 3.0).fade(0.03, seconds * 0.3)
    };
    let short = |note| wah(0.3, &[hertz(note) * 0.97, hertz(note), hertz(note)], &[350.0, 1400.0, 600.0]);
    let sagging = [1.0, 1.0, 1.015, 0.98, 1.01, 0.97, 0.99, 0.93].map(|share| share * hertz(50));
    mix([
        (0.0, 1.0, phrase(rng, Drum, 0.1, "D2")),
        (0.0, 0.8, phrase(rng, Brass, 0.1, "D3+G#3+D4+F4")),
        (0.45, 0.7, short(53)),
        (0.78, 0.7, short(52)),
        (1.11, 0.7, short(51)),
        (1.44, 0.8, wah(1.0, &sagging, &[350.0, 1300.0, 600.0, 1000.0, 500.0, 300.0])),
        (1.44, 0.6, phrase(rng, Bass, 0.1, "D2")),
    ])
}

/// The theme's first bar, at last in the major.
pub fn escaped(rng: &mut Rng) -> Wave {
    mix([
        (0.0, 0.8, phrase(rng, Celesta, 0.11, "D5 . F#5 . A5 G#5 A5 . . D6+F#6")),
        (0.0, 0.6, phrase(rng, Reed, 0.11, "D4 . F#4 . A4 G#4 A4 . . D5")),
        (0.0, 0.7, phrase(rng, Bass, 0.11, "D2 . . . A1 . . . . D2")),
        (0.99, 0.8, phrase(rng, Vibes, 0.025, "F#4 A4 B4 E5")),
        (0.99, 0.15, phrase(rng, Cymbal, 0.1, "x")),
    ])
}

pub fn cue(rng: &mut Rng, cue: Cue) -> Wave {
    match cue {
        Cue::Move => mix([
            (0.0, 1.0, phrase(rng, Pizzicato, 0.1, "A4").truncate(0.15)),
            (0.0, 0.4, phrase(rng, Block, 0.1, "A5")),
        ]),
        Cue::Confirm => mix([
            (0.0, 1.0, phrase(rng, Pizzicato, 0.07, "A4 D5")),
            (0.07, 0.5, phrase(rng, Celesta, 0.1, "D6").truncate(0.6)),
        ]),
        Cue::Back => phrase(rng, Pizzicato, 0.08, "D4 A3"),
        Cue::Coins => super::loot::coins(rng),
        Cue::Perfect => phrase(rng, Pizzicato, 0.09, "D4 F#4 A4 D5 A4 D5 F#5"),
        Cue::Mark => mix([
            (0.0, 0.6, phrase(rng, Drum, 0.1, "D3").truncate(0.2)),
            (0.0, 1.0, phrase(rng, Celesta, 0.055, "A5 D6 F#6+A6")),
        ]),
    }
}

/// Reversed celesta notes, over the flutter of a tape reel.
pub fn rewind(rng: &mut Rng) -> Wave {
    const SECONDS: f32 = 2.4;
    let run = "D5 A5 F5 D6 G#5 E5 B5 F5 ".repeat(5);
    let notes = phrase(rng, Celesta, 0.1, &run).reversed();
    // From the middle of the run, where as many notes are swelling as will be at the seam.
    let middle = notes.0.len() / 3;
    let reel = noise(rng, SECONDS).band_pass(&[900.0, 1600.0, 1000.0, 1700.0, 900.0], 3.0).low_pass(3500.0);
    let notes = Wave(notes.0[middle..middle + reel.0.len()].to_vec());
    mix([(0.0, 1.0, notes), (0.0, 0.6, reel.tremolo(36.0, 0.7))]).looped(0.8)
}
