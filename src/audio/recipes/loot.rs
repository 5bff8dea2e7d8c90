//! The sounds of picking things up.

use fastrand::Rng;

use crate::audio::music::{Instrument, phrase};
use crate::audio::synth::{Mode, Wave, burst, mix, ring, sine_sweep, vary};

const COIN: &[Mode] = &[(2350.0, 1.0, 0.35), (3720.0, 0.6, 0.28), (5410.0, 0.35, 0.2), (7150.0, 0.12, 0.1)];
const IRON: &[Mode] = &[(1420.0, 1.0, 0.3), (2590.0, 0.8, 0.2), (3930.0, 0.5, 0.16), (6100.0, 0.2, 0.08)];

/// Pieces of metal knock together, ever more softly.
pub fn jingle(rng: &mut Rng, metal: &[Mode], knocks: u8) -> Wave {
    mix((0..knocks).map(f32::from).map(|knock| {
        (knock * 0.042 * vary(rng, 0.25), vary(rng, 0.3) / (1.0 + knock * 0.4), ring(vary(rng, 0.16), metal))
    }))
}

pub fn coins(rng: &mut Rng) -> Wave {
    let sack =
        mix([(0.0, 1.0, burst(rng, 380.0, 0.16)), (0.0, 0.7, sine_sweep(0.15, &[190.0, 120.0]).decay())]);
    mix([(0.0, 1.0, jingle(rng, COIN, 6)), (0.13, 0.7, sack)])
}

pub fn prize(rng: &mut Rng) -> Wave {
    mix([
        (0.0, 0.5, coins(rng)),
        (0.05, 1.0, phrase(rng, Instrument::Celesta, 0.075, "D5 F5 A5 B5 E6 . A5+D6+A6")),
        (0.05, 0.6, phrase(rng, Instrument::Vibes, 0.45, "D4+A4 F4+B4+E5")),
    ])
}

pub fn key(rng: &mut Rng) -> Wave {
    mix([(0.0, 1.0, jingle(rng, IRON, 4)), (0.2, 0.6, ring(1.24, IRON))])
}

pub fn snatch(rng: &mut Rng) -> Wave {
    mix([(0.0, 0.6, burst(rng, 1600.0, 0.04)), (0.0, 0.7, ring(0.75, COIN)), (0.06, 1.0, ring(1.0, COIN))])
}
