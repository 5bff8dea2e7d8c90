//! Sound generators: noise, modal synthesis, friction and additive tones.

use std::f32::consts::TAU;

use fastrand::Rng;

use super::units::{SAMPLE_RATE, samples};
use super::wave::{Mode, Wave, curve};

/// A factor within `spread` of 1.
pub fn vary(rng: &mut Rng, spread: f32) -> f32 {
    1.0 + spread * (rng.f32() * 2.0 - 1.0)
}

pub fn noise(rng: &mut Rng, seconds: f32) -> Wave {
    Wave((0..samples(seconds)).map(|_| rng.f32() * 2.0 - 1.0).collect())
}

/// A puff of noise around a frequency, which dies in this time.
pub fn burst(rng: &mut Rng, hertz: f32, seconds: f32) -> Wave {
    noise(rng, seconds).band_pass(&[hertz], 1.0).low_pass(hertz * 3.0).decay().fade(0.0005, 0.0)
}

/// Strikes a body once, with all its frequencies multiplied by `pitch`.
pub fn ring(pitch: f32, body: &[Mode]) -> Wave {
    let body: Vec<Mode> = body.iter().map(|&(hertz, level, time)| (hertz * pitch, level, time)).collect();
    Wave(vec![1.0]).resonate(&body)
}

/// Stick-slip friction: uneven impulses, as many per second as the [`curve`] of `rates` says.
pub fn friction(rng: &mut Rng, seconds: f32, rates: &[f32]) -> Wave {
    let mut impulses = vec![0.0; samples(seconds)];
    let mut position = 0.0;
    while (position as usize) < impulses.len() {
        impulses[position as usize] = vary(rng, 0.5);
        position += SAMPLE_RATE / curve(rates, position / impulses.len() as f32) * vary(rng, 0.06);
    }
    Wave(impulses)
}

/// A sine that follows a [`curve`] of frequencies.
pub fn sine_sweep(seconds: f32, hertz: &[f32]) -> Wave {
    harmonics(seconds, hertz, &[1.0])
}

/// A held tone that follows a [`curve`] of frequencies, with these levels of its harmonics.
pub fn harmonics(seconds: f32, hertz: &[f32], levels: &[f32]) -> Wave {
    let length = samples(seconds);
    let highest = hertz.iter().copied().fold(0.0, f32::max);
    let levels = &levels[..levels.len().min((SAMPLE_RATE * 0.45 / highest) as usize)];
    let mut phase = 0.0_f32;
    let sample = |index: usize| {
        phase = (phase + curve(hertz, index as f32 / length as f32) / SAMPLE_RATE).fract();
        let (sine, cosine) = (TAU * phase).sin_cos();
        // Chebyshev recurrence: each harmonic's sine follows from those of the two below it.
        let (mut sum, mut lower, mut this) = (0.0, 0.0, sine);
        for level in levels {
            sum += this * level;
            (lower, this) = (this, 2.0 * cosine * this - lower);
        }
        sum
    };
    Wave((0..length).map(sample).collect())
}
