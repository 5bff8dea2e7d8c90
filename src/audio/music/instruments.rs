//! A recipe for each instrument.

use std::f32::consts::PI;

use fastrand::Rng;

use crate::audio::synth::{Mode, Wave, burst, harmonics, mix, noise, ring, sine_sweep};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Instrument {
    /// A plucked double bass.
    Bass,
    /// Plucked violins.
    Pizzicato,
    Celesta,
    Vibes,
    /// A clarinet, tongued short.
    Reed,
    /// Muted trumpets.
    Brass,
    /// A tuned drum.
    Drum,
    /// A wood block.
    Block,
    /// A brush on a snare drum.
    Brush,
    Cymbal,
}

impl Instrument {
    pub fn play(self, rng: &mut Rng, hertz: f32) -> Wave {
        match self {
            Self::Bass => mix([
                (0.0, 1.0, string(hertz, 1.7, 0.17).low_pass(1300.0).fade(0.004, 0.0).truncate(0.85)),
                (0.0, 0.15, ring(1.0, &[(98.0, 1.0, 0.15), (185.0, 0.7, 0.1), (410.0, 0.4, 0.06)])),
                (0.0, 0.06, burst(rng, 900.0, 0.04)),
            ]),
            Self::Pizzicato => mix([
                (0.0, 1.0, string(hertz, 0.6, 0.23).low_pass(3200.0).fade(0.002, 0.0)),
                (0.011, 0.5, string(hertz * 1.004, 0.5, 0.28).low_pass(2600.0).fade(0.002, 0.0)),
                (0.0, 0.25, ring(1.0, &[(280.0, 1.0, 0.09), (460.0, 0.8, 0.07), (1100.0, 0.3, 0.04)])),
            ]),
            Self::Celesta => {
                let bar = [
                    (1.0, 1.0, 1.7),
                    (2.0, 0.1, 0.8),
                    (2.76, 0.12, 0.3),
                    (4.0, 0.05, 0.4),
                    (5.4, 0.06, 0.12),
                ];
                mix([(0.0, 1.0, ring(hertz, &bar).fade(0.0015, 0.0)), (0.0, 0.06, burst(rng, 1200.0, 0.03))])
            }
            Self::Vibes => {
                let bar = [(1.0, 1.0, 2.4), (4.0, 0.22, 0.7), (10.0, 0.04, 0.15)];
                ring(hertz, &bar).tremolo(11.5, 0.35).fade(0.003, 0.0).truncate(1.7)
            }
            Self::Reed => {
                let bore = [1.0, 0.06, 0.6, 0.1, 0.35, 0.1, 0.16, 0.05, 0.07, 0.02, 0.03];
                let tone = harmonics(0.3, &[0.992, 1.0, 1.001, 1.0].map(|bend| bend * hertz), &bore);
                let tone = tone.low_pass_sweep(&[1500.0, 3200.0, 2200.0, 900.0], 0.7);
                let breath = noise(rng, 0.3).band_pass(&[1900.0], 1.5);
                mix([(0.0, 1.0, tone), (0.0, 0.04, breath)]).envelope(&[1.0, 0.8, 0.5]).fade(0.025, 0.12)
            }
            Self::Brass => mix([(0.998, 1.0), (1.004, 0.5)].map(|(tuning, level)| {
                let bell: Vec<f32> = (1..20_u8).map(|order| f32::from(order).powf(-0.7)).collect();
                let tone = harmonics(
                    0.3,
                    &[0.97, 1.0, 1.0, 1.0, 1.0, 0.99].map(|bend| bend * hertz * tuning),
                    &bell,
                );
                let tone = tone
                    .low_pass_sweep(&[900.0, 3000.0, 2000.0, 1400.0, 1000.0, 600.0], 1.6)
                    .high_pass(300.0);
                (0.0, level, tone.envelope(&[1.0, 0.6, 0.4]).fade(0.015, 0.1))
            })),
            Self::Drum => {
                let skin =
                    [(1.5, 0.8, 0.6), (1.98, 0.6, 0.45), (2.44, 0.4, 0.3), (2.9, 0.3, 0.2), (3.6, 0.2, 0.15)];
                mix([
                    (0.0, 1.0, sine_sweep(0.8, &[1.12, 1.0, 1.0, 1.0, 1.0].map(|bend| bend * hertz)).decay()),
                    (0.0, 0.9, ring(hertz, &skin)),
                    (0.0, 0.35, burst(rng, 600.0, 0.07)),
                ])
            }
            Self::Block => ring(hertz, &[(1.0, 1.0, 0.09), (1.62, 0.4, 0.05), (2.9, 0.25, 0.03)]),
            Self::Brush => mix([
                (
                    0.0,
                    1.0,
                    noise(rng, 0.3).band_pass(&[3600.0], 0.7).low_pass(7500.0).decay().fade(0.008, 0.0),
                ),
                (0.0, 0.25, ring(1.0, &[(190.0, 1.0, 0.1), (330.0, 0.6, 0.08)])),
            ]),
            Self::Cymbal => {
                let plate: Vec<Mode> = (0..40)
                    .map(|_| (2600.0 + 6500.0 * rng.f32(), rng.f32() - 0.5, 0.4 + 0.6 * rng.f32()))
                    .collect();
                let wash = noise(rng, 0.9).band_pass(&[6000.0], 0.9).decay();
                mix([(0.0, 1.0, ring(1.0, &plate)), (0.0, 0.7, wash)]).low_pass(9000.0).fade(0.002, 0.0)
            }
        }
    }
}

/// A string plucked at `position` along its length. Its higher partials are a little sharp, and die sooner.
fn string(hertz: f32, seconds: f32, position: f32) -> Wave {
    let partial = |order: f32| {
        let level = (PI * order * position).sin() / order.powf(1.2);
        (order * (1.0 + 0.0002 * order * order), level, seconds / (0.7 + 0.3 * order))
    };
    ring(hertz, &(1..15_u8).map(f32::from).map(partial).collect::<Vec<Mode>>())
}
