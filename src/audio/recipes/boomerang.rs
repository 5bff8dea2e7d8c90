//! The glow stick: a hollow plastic tube with a faint hum of its own.

use fastrand::Rng;

use crate::audio::synth::{Mode, Wave, burst, harmonics, mix, noise, ring, sine_sweep, vary};

const TUBE: &[Mode] = &[(640.0, 1.0, 0.12), (1730.0, 0.7, 0.08), (3300.0, 0.35, 0.05)];
const PANELLING: &[Mode] = &[
    (118.0, 0.7, 0.55),
    (173.0, 1.0, 0.5),
    (262.0, 1.0, 0.45),
    (377.0, 0.9, 0.4),
    (541.0, 0.9, 0.3),
    (790.0, 0.7, 0.25),
    (1130.0, 0.6, 0.2),
    (1690.0, 0.4, 0.12),
];

/// A crack, the boom of the wall, things rattling on it, and an echo.
pub fn bang(rng: &mut Rng) -> Wave {
    let blow = mix([
        (0.0, 0.9, burst(rng, 2600.0, 0.12)),
        (0.0, 0.8, burst(rng, 900.0, 0.4)),
        (0.0, 0.5, ring(vary(rng, 0.08) * 1.3, TUBE)),
        (0.001, 1.0, ring(vary(rng, 0.08), PANELLING)),
        (0.002, 0.4, sine_sweep(0.5, &[130.0, 62.0, 52.0, 48.0, 46.0]).decay()),
    ]);
    let blow = blow.saturate(4.5).low_pass(7000.0);
    let rattle = mix((1..6).map(|knock| {
        let knock = knock as f32;
        (knock * 0.055 * vary(rng, 0.2), 1.0 / knock, ring(1.4 * vary(rng, 0.3), TUBE))
    }));
    let halls = noise(rng, 1.7).low_pass_sweep(&[2400.0, 700.0, 350.0, 200.0], 0.7).high_pass(80.0).decay();
    mix([
        (0.0, 1.0, blow.clone()),
        (0.06, 0.14, rattle),
        (0.03, 0.3, halls.fade(0.04, 0.0)),
        (0.19, 0.13, blow.low_pass(900.0).fade(0.01, 0.0)),
    ])
    .high_pass(60.0)
    .saturate(3.0)
}

pub fn throw(rng: &mut Rng) -> Wave {
    let top = 2000.0 * vary(rng, 0.15);
    let swish = noise(rng, 0.28).band_pass(&[450.0, top, 1100.0, 600.0], 2.2).low_pass(4500.0);
    mix([(0.0, 0.25, burst(rng, 700.0, 0.08)), (0.0, 1.0, swish.envelope(&[0.0, 1.0, 0.4, 0.1, 0.0]))])
}

/// The boomerang turns back.
pub fn turn(rng: &mut Rng) -> Wave {
    let air = noise(rng, 0.25).band_pass(&[1300.0, 550.0, 1000.0], 5.0).low_pass(3000.0);
    air.envelope(&[0.0, 1.0, 0.6, 0.0])
}

/// It slaps into a leather glove.
pub fn catch(rng: &mut Rng) -> Wave {
    mix([
        (0.0, 0.7, burst(rng, 1500.0, 0.06)),
        (0.0, 1.0, sine_sweep(0.16, &[250.0, 150.0, 130.0]).decay()),
        (0.002, 0.6, ring(vary(rng, 0.06), TUBE)),
        (0.03, 0.2, burst(rng, 600.0, 0.12)),
    ])
}

/// Blades chopping the air twelve times a second, over the hum. The overlap is a whole number of beats.
pub fn whirr(rng: &mut Rng) -> Wave {
    const SECONDS: f32 = 1.25;
    const BEATS: f32 = 15.0;
    let sweep: Vec<f32> = (0..=2 * BEATS as usize).map(|half| [480.0, 1150.0][half % 2]).collect();
    let air = noise(rng, SECONDS).band_pass(&sweep, 2.5).low_pass(3000.0).tremolo(BEATS, 0.9).looped(0.25);
    // A whole number of cycles in the second that is left, near the D of the music.
    let hum = harmonics(1.0, &[147.0], &[0.6, 1.0, 0.5, 0.25, 0.1, 0.06]).tremolo(12.0, 0.7);
    mix([(0.0, 1.0, air), (0.0, 0.3, hum)])
}

/// It rattles round a brass peg, ever faster, and settles.
pub fn hook(rng: &mut Rng) -> Wave {
    const PEG: &[Mode] = &[(1760.0, 1.0, 0.25), (4120.0, 0.4, 0.12)];
    mix([0.0, 0.09, 0.155, 0.2, 0.23].map(|start| {
        (start, 1.0 - 3.0 * start, mix([(0.0, 1.0, ring(vary(rng, 0.04), TUBE)), (0.0, 0.6, ring(1.0, PEG))]))
    }))
}

/// A swipe, and a hollow clatter.
pub fn knock_down(rng: &mut Rng) -> Wave {
    mix([
        (0.0, 0.5, throw(rng)),
        (0.12, 1.0, ring(0.85, TUBE)),
        (0.12, 0.7, burst(rng, 1100.0, 0.07)),
        (0.21, 0.5, ring(0.7, TUBE)),
    ])
}

/// Steel rings, and something sings away from it.
pub fn ricochet(rng: &mut Rng) -> Wave {
    const PLATE: &[Mode] = &[
        (830.0, 0.7, 0.7),
        (1395.0, 1.0, 0.6),
        (2240.0, 0.8, 0.45),
        (3510.0, 0.5, 0.3),
        (5230.0, 0.25, 0.15),
    ];
    mix([
        (0.0, 0.6, burst(rng, 3200.0, 0.03)),
        (0.0, 1.0, ring(1.0, PLATE)),
        (0.02, 0.35, sine_sweep(0.4, &[3100.0, 2000.0, 1500.0]).decay().fade(0.01, 0.0)),
    ])
}

/// A flashbulb: a pop, and a rising whine.
pub fn dazzle(rng: &mut Rng) -> Wave {
    let whine = harmonics(0.7, &[1175.0, 2100.0, 2349.0, 2349.0], &[1.0, 0.3])
        .tremolo(12.0, 0.5)
        .envelope(&[0.0, 1.0, 0.6, 0.25, 0.0]);
    mix([(0.0, 1.0, burst(rng, 900.0, 0.12)), (0.0, 0.6, burst(rng, 4200.0, 0.3)), (0.02, 0.5, whine)])
}
