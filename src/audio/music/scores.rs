//! The two pieces. They share sixteen bars in D minor, of eight swung quavers each:
//!
//! ```text
//! Dm | Dm | Bb7 | A7 | Dm | Dm  | Em7b5 A7 | Dm
//! Gm | Gm | Dm  | Dm | E7 | Bb7 | A7       | A7
//! ```

use super::instruments::Instrument::{
    self, Bass, Block, Brass, Brush, Celesta, Cymbal, Drum, Pizzicato, Reed, Vibes,
};

pub struct Score {
    /// Beats a minute at each level of alert.
    pub tempo: [f32; 4],
    pub parts: &'static [Part],
}

/// One instrument's part, which loops independently.
pub struct Part {
    pub instrument: Instrument,
    /// From -1, left, to 1.
    pub pan: f32,
    /// How strongly it plays at each level of alert.
    pub levels: [f32; 4],
    /// Sections of notation, played in order.
    pub sections: &'static [&'static str],
}

const fn part(instrument: Instrument, pan: f32, levels: [f32; 4], sections: &'static [&'static str]) -> Part {
    Part { instrument, pan, levels, sections }
}

pub const TITLE: Score = Score {
    tempo: [112.0; 4],
    parts: &[
        part(Bass, 0.0, [1.2; 4], &[TIPTOE, WALK, WALK]),
        part(Celesta, 0.3, [0.9; 4], &[THEME_HIGH, GLINTS, THEME_HIGH]),
        part(Reed, -0.2, [0.95; 4], &[TACET, THEME, PROWL]),
        part(Pizzicato, -0.45, [0.45; 4], &[OFFBEATS]),
        part(Vibes, 0.45, [0.3; 4], &[TACET, CHORDS, CHORDS]),
        part(Brush, 0.2, [0.25; 4], &[BACKBEAT]),
    ],
};

pub const HEIST: Score = Score {
    tempo: [88.0, 98.0, 114.0, 156.0],
    parts: &[
        part(Bass, 0.0, [0.55, 0.65, 0.0, 0.0], &[TIPTOE, TIPTOE, HELD_BREATH]),
        part(Bass, 0.0, [0.0, 0.0, 0.65, 0.9], &[WALK]),
        part(Celesta, 0.3, [0.36, 0.25, 0.0, 0.0], &[GLINTS, TACET, ECHOES, TACET]),
        part(Vibes, 0.4, [0.12, 0.0, 0.17, 0.0], &[TACET, CHORDS, TACET, TACET]),
        part(Pizzicato, -0.45, [0.0, 0.25, 0.3, 0.4], &[OFFBEATS]),
        part(Block, 0.5, [0.0, 0.13, 0.13, 0.0], &["A5 . . . E5 . . ."]),
        part(Reed, -0.2, [0.0, 0.0, 0.45, 0.0], &[PROWL]),
        part(Brush, 0.2, [0.0, 0.0, 0.17, 0.35], &[BACKBEAT]),
        part(Brass, -0.15, [0.0, 0.0, 0.0, 0.75], &[THEME]),
        part(Cymbal, 0.4, [0.0, 0.0, 0.0, 0.13], &["x . x x x . x x"]),
        part(Drum, -0.1, [0.0, 0.0, 0.0, 0.5], &["D2 . . D2 . . A2 . | D2 . . D2 . A2 A2 A2"]),
    ],
};

/// Sixteen bars of rest.
const TACET: &str = "
    . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .
    . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .
    . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .
    . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .";

const THEME: &str = "
    D4 . F4 . A4 G#4 A4 .  | . . D5 . A4 . F4 .   | G#4 . . F4 G#4 . F4 D4 | E4 . . . . . A3 C#4
    D4 . F4 . A4 G#4 A4 .  | . . F5 . E5 . D5 .   | Bb4 . G4 E4 A4 . C#4 . | D4 . . . . . . .
    G4 . Bb4 . D5 C#5 D5 . | . . E5 . D5 . Bb4 .  | A4 . . F4 A4 G#4 A4 .  | D4 . . . . . F4 .
    G#4 . B4 . E5 . D5 .   | G#4 . F4 . D5 . Bb4 . | A4 . C#5 . E5 . G5 F5 | E5 . . . A4 . . .";

const THEME_HIGH: &str = "
    D5 . F5 . A5 G#5 A5 .  | . . D6 . A5 . F5 .   | G#5 . . F5 G#5 . F5 D5 | E5 . . . . . A4 C#5
    D5 . F5 . A5 G#5 A5 .  | . . F6 . E6 . D6 .   | Bb5 . G5 E5 A5 . C#5 . | D5 . . . . . . .
    G5 . Bb5 . D6 C#6 D6 . | . . E6 . D6 . Bb5 .  | A5 . . F5 A5 G#5 A5 .  | D5 . . . . . F5 .
    G#5 . B5 . E6 . D6 .   | G#5 . F5 . D6 . Bb5 . | A5 . C#6 . E6 . G6 F6 | E6 . . . A5 . . .";

const TIPTOE: &str = "
    D2 . . . A2 . . G#2 | A2 . . . . . . .   | Bb1 . . . F2 . . E2 | A1 . . . . . B1 C#2
    D2 . . . A2 . . G#2 | A2 . F2 . D2 . . . | E2 . . . A1 . . .   | D2 . . . . . . .
    G2 . . . D2 . . C#2 | D2 . . . . . . .   | D2 . . . A1 . . G#1 | A1 . . . D2 . F2 .
    E2 . . . B1 . . .   | Bb1 . . . F2 . . . | A1 . . . E2 . . .   | A1 . . . . . B1 C#2";

const HELD_BREATH: &str = "
    D2 . . . . . . . | . . . . . . . .    | Bb1 . . . . . . . | A1 . . . . . . .
    D2 . . . . . . . | . . . . . . . .    | . . . . A1 . . .  | D2 . . . . . . .
    G2 . . . . . . . | . . . . . . . .    | D2 . . . . . . .  | . . . . . . . .
    E2 . . . . . . . | Bb1 . . . . . . .  | A1 . . . . . . .  | . . . . . . B1 C#2";

const WALK: &str = "
    D2 . F2 . A2 . G#2 .  | A2 . F2 . D2 . A1 .   | Bb1 . D2 . F2 . G#2 . | A2 . G2 . E2 . C#2 .
    D2 . E2 . F2 . G#2 .  | A2 . F2 . D2 . F2 .   | E2 . Bb1 . A1 . C#2 . | D2 . A1 . D2 . F#2 .
    G2 . Bb2 . D3 . C#3 . | D3 . Bb2 . G2 . E2 .  | D2 . F2 . A2 . G#2 .  | A2 . F2 . D2 . D#2 .
    E2 . G#2 . B2 . B1 .  | Bb1 . D2 . F2 . Bb1 . | A1 . C#2 . E2 . G2 .  | A2 . G2 . E2 . C#2 .";

/// Answers in the gaps that the theme and the tiptoeing bass leave.
const GLINTS: &str = "
    . . . . . . . . | . . . . . . . .      | . . . . . . . . | . . E6 . C#6 A5 . .
    . . . . . . . . | . . . . . . . .      | . . . . . . . . | . . A5 G#5 A5 . D6 .
    . . . . . . . . | . . . . . . . .      | . . . . . . . . | . . F6 E6 D6 . . .
    . . . . . . . . | . . . . . . . .      | . . . . . . . . | . . C#6 . . . A5 .";

/// Scraps of the theme.
const ECHOES: &str = "
    D5 . F5 . A5 G#5 A5 .  | . . . . . . . .   | G#5 . . . . . F5 . | E5 . . . . . . .
    . . . . . . . .        | . . F6 . E6 . D6 . | . . . . . . C#6 . | D6 . . . . . . .
    G5 . Bb5 . D6 C#6 D6 . | . . . . . . . .   | A5 . . . . . F5 .  | D5 . . . . . . .
    G#5 . . . . . . .      | F5 . . . . . . .  | E5 . . . . . . .   | . . . . . . . .";

const PROWL: &str = "
    . . . . . . . .  | D3 E3 F3 . A3 . . .     | . . . . G#3 . F3 . | E3 . . . . . . .
    . . . . . . . .  | D3 E3 F3 . A3 . D4 .    | Bb3 . . . A3 . . . | . . F3 E3 D3 . . .
    . . . . . . . .  | G3 A3 Bb3 . D4 . . .    | . . . . F3 . . .   | . . A3 G#3 A3 . . .
    G#3 . . . B3 . . . | G#3 . . . F3 . . .    | E3 . . . G3 . . .  | . . Bb3 A3 G3 . E3 .";

const OFFBEATS: &str = "
    . . F4+A3 . . . F4+A3 .   | . . F4+A3 . . . F4+B3 .   | . . D4+G#3 . . . D4+G#3 . | . . C#4+G3 . . . C#4+G3 .
    . . F4+A3 . . . F4+A3 .   | . . F4+A3 . . . F4+A3 .   | . . D4+G3 . . . C#4+G3 .  | . . D4+A3 . . . . .
    . . G4+Bb3 . . . G4+Bb3 . | . . G4+Bb3 . . . E4+Bb3 . | . . F4+A3 . . . F4+A3 .   | . . F4+A3 . . . F4+A3 .
    . . D4+G#3 . . . D4+G#3 . | . . D4+G#3 . . . D4+G#3 . | . . C#4+G3 . . . C#4+G3 . | . . C#4+G3 . . . . .";

const CHORDS: &str = "
    F4+A4+E5 . . . . . . .  | . . . . . . . .         | F4+G#4+D5 . . . . . . . | E4+G4+C#5 . . . . . . .
    F4+A4+D5 . . . . . . .  | . . . . . . . .         | G4+Bb4+D5 . . . . . . . | F4+A4+D5 . . . . . . .
    G4+Bb4+D5 . . . . . . . | . . . . . . . .         | F4+A4+E5 . . . . . . .  | . . . . . . . .
    E4+G#4+D5 . . . . . . . | F4+G#4+D5 . . . . . . . | E4+G4+C#5 . . . . . . . | . . . . . . . .";

const BACKBEAT: &str = ". . x . . . x . | . . x . . . x x";
