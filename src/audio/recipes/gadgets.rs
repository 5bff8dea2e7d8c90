//! The sounds of the house's machinery: secret panels, sensors and bells.

use fastrand::Rng;

use crate::audio::synth::{Mode, Wave, burst, friction, harmonics, mix, ring, vary};

const BELL: &[Mode] =
    &[(1.0, 1.0, 0.9), (1.006, 0.5, 0.9), (2.42, 0.6, 0.55), (3.9, 0.3, 0.3), (5.6, 0.12, 0.15)];

/// A catch lets go, and stone rolls at these rates.
pub fn panel(rng: &mut Rng, rates: &[f32]) -> Wave {
    const SLAB: &[Mode] = &[(140.0, 1.0, 0.08), (235.0, 0.9, 0.06), (410.0, 0.6, 0.05), (760.0, 0.3, 0.03)];
    let roll = friction(rng, 0.45, rates).envelope(&[0.0, 1.0, 0.8, 1.0, 0.0]).resonate(SLAB);
    mix([(0.0, 0.5, burst(rng, 1900.0, 0.03)), (0.05, 1.0, roll), (0.45, 0.7, burst(rng, 260.0, 0.16))])
}

/// A relay's tick, and two pips.
pub fn sensor(rng: &mut Rng, hertz: [f32; 2]) -> Wave {
    let [first, second] = hertz.map(|hertz| harmonics(0.08, &[hertz], &[1.0, 0.0, 0.15]).fade(0.005, 0.03));
    mix([(0.0, 0.5, burst(rng, 2800.0, 0.02)), (0.01, 1.0, first), (0.09, 1.0, second)])
}

/// A servants' bell on its spring.
pub fn bell(rng: &mut Rng) -> Wave {
    mix([0.0, 0.14, 0.3, 0.44, 0.61]
        .map(|start| (start, (1.0 - start) * vary(rng, 0.15), ring(1175.0 * vary(rng, 0.004), BELL))))
}

/// An electric clapper on a gong.
pub fn alarm(rng: &mut Rng) -> Wave {
    let gong: Vec<Mode> =
        BELL.iter().map(|&(ratio, level, seconds)| (ratio * 831.0, level, seconds * 0.5)).collect();
    friction(rng, 1.6, &[22.0]).resonate(&gong)
}
