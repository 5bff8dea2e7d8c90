//! Footsteps: a heel and then a toe on a floor, and whatever the walker carries.

use fastrand::Rng;

use super::{house, loot};
use crate::audio::sound::{Feet, Surface};
use crate::audio::synth::{Mode, Wave, burst, mix, noise, ring, vary};
use crate::level::Role;

const FLOOR: &[Mode] =
    &[(125.0, 0.8, 0.13), (205.0, 1.0, 0.11), (335.0, 0.8, 0.08), (560.0, 0.5, 0.06), (930.0, 0.3, 0.04)];
const LANTERN: &[Mode] = &[(1650.0, 1.0, 0.12), (2780.0, 0.7, 0.1), (4150.0, 0.3, 0.07)];
const COLLAR_TAG: &[Mode] = &[(3900.0, 1.0, 0.1), (5750.0, 0.5, 0.07)];
const CAT_BELL: &[Mode] = &[(2950.0, 1.0, 0.25), (3020.0, 0.7, 0.25), (5200.0, 0.3, 0.12)];
const CANE: &[Mode] = &[(880.0, 1.0, 0.07), (2270.0, 0.7, 0.05), (3900.0, 0.25, 0.03)];

struct Shoe {
    /// Multiplies the floor's frequencies: below 1 for a heavy tread.
    pitch: f32,
    /// The frequency of the sole's own click, and its level beside the floor's thump.
    click: (f32, f32),
    /// Seconds from heel to toe.
    roll: f32,
    /// How much it drags.
    scuff: f32,
}

fn shoe(feet: Feet) -> Shoe {
    match feet {
        Feet::Sneaking => Shoe { pitch: 1.25, click: (700.0, 0.4), roll: 0.07, scuff: 0.08 },
        Feet::Running => Shoe { pitch: 1.05, click: (1200.0, 0.8), roll: 0.025, scuff: 0.15 },
        Feet::Of(Role::Watchman) => Shoe { pitch: 0.75, click: (1100.0, 0.6), roll: 0.085, scuff: 0.1 },
        Feet::Of(Role::Footman) => Shoe { pitch: 1.4, click: (2600.0, 1.1), roll: 0.055, scuff: 0.04 },
        Feet::Of(Role::Sleeper) => Shoe { pitch: 1.0, click: (800.0, 0.6), roll: 0.13, scuff: 0.6 },
        Feet::Of(Role::Butler) => Shoe { pitch: 1.1, click: (1700.0, 0.8), roll: 0.11, scuff: 0.03 },
        Feet::Of(Role::Hound) => Shoe { pitch: 1.8, click: (3600.0, 1.4), roll: 0.04, scuff: 0.05 },
        Feet::Of(Role::Owner) => Shoe { pitch: 0.85, click: (1400.0, 0.6), roll: 0.07, scuff: 0.12 },
        Feet::Of(Role::Cat) => Shoe { pitch: 2.3, click: (900.0, 0.3), roll: 0.06, scuff: 0.02 },
    }
}

/// An extra layer that identifies a role even on carpet: its start, its level and its wave.
fn accessory(rng: &mut Rng, feet: Feet) -> Option<(f32, f32, Wave)> {
    match feet {
        Feet::Of(Role::Watchman) => Some((0.06, 0.14, loot::jingle(rng, LANTERN, 2))),
        Feet::Of(Role::Butler) => Some((0.04, 0.2, house::squeak(rng).high_pass(1200.0))),
        Feet::Of(Role::Hound) => Some((0.02, 0.2, loot::jingle(rng, COLLAR_TAG, 2))),
        Feet::Of(Role::Owner) => Some((0.14, 0.6, ring(vary(rng, 0.04), CANE))),
        Feet::Of(Role::Cat) => Some((0.01, 0.3, loot::jingle(rng, CAT_BELL, 2))),
        Feet::Sneaking | Feet::Running | Feet::Of(Role::Footman | Role::Sleeper) => None,
    }
}

pub fn step(rng: &mut Rng, feet: Feet, surface: Surface) -> Wave {
    let Shoe { pitch, click, roll, scuff } = shoe(feet);
    let mut tap = |pitch: f32| {
        mix([
            (0.0, 1.0, ring(pitch * vary(rng, 0.1), FLOOR)),
            (0.0, 0.6, burst(rng, 350.0 * pitch, 0.09)),
            (0.0, click.1, burst(rng, click.0, 0.04)),
        ])
    };
    let (heel, toe) = (tap(pitch), tap(pitch * 1.25));
    let drag =
        noise(rng, 0.16).band_pass(&[1300.0, 2100.0], 0.9).low_pass(4500.0).envelope(&[0.0, 1.0, 0.4, 0.0]);
    let tread = mix([(0.0, 1.0, heel), (roll * vary(rng, 0.2), 0.45, toe), (0.01, scuff, drag.clone())]);
    let tread = match surface {
        Surface::Boards => tread,
        Surface::Carpet => mix([(0.0, 1.0, tread.low_pass(420.0).fade(0.008, 0.0)), (0.0, 0.08, drag)]),
        Surface::LooseBoards => mix([(0.0, 1.0, tread), (0.04, 0.45, house::squeak(rng))]),
    };
    mix([(0.0, 1.0, tread)].into_iter().chain(accessory(rng, feet)))
}
