//! A mono buffer of samples, and the filters and envelopes that shape it.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::filter::{Coefficients, Filter, FilterOutput};
use super::units::{SAMPLE_RATE, decay_factor, samples};

/// Samples between updates of whatever changes slowly: a filter's sweep, an envelope, a vowel.
pub(super) const BLOCK: usize = 32;
/// Added to a filter's input to keep its tail out of denormal numbers, which are very slow.
const DENORMAL_GUARD: f32 = 1e-18;

/// A resonant mode: its frequency, its level and its decay time in seconds.
pub type Mode = (f32, f32, f32);

#[derive(Clone, Default)]
pub struct Wave(pub Vec<f32>);

/// A smooth line through evenly spaced `points`, as `progress` goes from 0 to 1.
pub fn curve(points: &[f32], progress: f32) -> f32 {
    let last = points.len() - 1;
    let position = progress.clamp(0.0, 1.0) * last as f32;
    let (from, to) = (points[position as usize], points[(position as usize + 1).min(last)]);
    let part = position.fract();
    from + (to - from) * part * part * (3.0 - 2.0 * part)
}

/// Mixes waves, each given as its start in seconds, its peak level, and itself.
pub fn mix(parts: impl IntoIterator<Item = (f32, f32, Wave)>) -> Wave {
    let mut output = Vec::new();
    for (start, level, wave) in parts {
        let (start, gain) = (samples(start), level / wave.peak());
        output.resize(output.len().max(start + wave.0.len()), 0.0);
        for (sum, sample) in output[start..].iter_mut().zip(wave.0) {
            *sum += sample * gain;
        }
    }
    Wave(output)
}

impl Wave {
    pub fn peak(&self) -> f32 {
        self.0.iter().fold(f32::MIN_POSITIVE, |peak, sample| peak.max(sample.abs()))
    }

    /// The level of the loudest tenth of a second, less the deep bass, which counts for little to the ear.
    pub fn loudness(&self) -> f32 {
        const CHUNKS_PER_WINDOW: usize = 10;
        let chunk_len = samples(0.01);
        let weighted = self.clone().high_pass(100.0);
        let mut energies: Vec<f32> = weighted
            .0
            .chunks(chunk_len)
            .map(|chunk| chunk.iter().map(|sample| sample * sample).sum())
            .collect();
        energies.resize(energies.len().max(CHUNKS_PER_WINDOW), 0.0);
        let max_energy =
            energies.windows(CHUNKS_PER_WINDOW).map(|window| window.iter().sum()).fold(0.0, f32::max);
        (max_energy / (chunk_len * CHUNKS_PER_WINDOW) as f32).sqrt()
    }

    fn filtered(
        mut self,
        coefficients: impl Fn(f32) -> Coefficients,
        pick: impl Fn(FilterOutput) -> f32,
    ) -> Self {
        let (mut filter, length) = (Filter::default(), self.0.len() as f32);
        for (index, block) in self.0.chunks_mut(BLOCK).enumerate() {
            let coefficients = coefficients((index * BLOCK) as f32 / length);
            for sample in block {
                *sample = pick(filter.process(*sample + DENORMAL_GUARD, coefficients));
            }
        }
        self
    }

    /// Keeps what is below this frequency.
    pub fn low_pass(self, hertz: f32) -> Self {
        let coefficients = Coefficients::flat(hertz / SAMPLE_RATE);
        self.filtered(|_| coefficients, |bands| bands.low)
    }

    /// Keeps what is above this frequency.
    pub fn high_pass(self, hertz: f32) -> Self {
        let coefficients = Coefficients::flat(hertz / SAMPLE_RATE);
        self.filtered(|_| coefficients, |bands| bands.high)
    }

    /// Keeps a band that moves along a [`curve`] of frequencies.
    pub fn band_pass(self, hertz: &[f32], resonance: f32) -> Self {
        self.filtered(
            |progress| Coefficients::new(curve(hertz, progress) / SAMPLE_RATE, resonance),
            |bands| bands.band,
        )
    }

    /// Keeps what is below a [`curve`] of frequencies.
    pub fn low_pass_sweep(self, hertz: &[f32], resonance: f32) -> Self {
        self.filtered(
            |progress| Coefficients::new(curve(hertz, progress) / SAMPLE_RATE, resonance),
            |bands| bands.low,
        )
    }

    /// Feeds it through a bank of resonators.
    pub fn resonate(mut self, body: &[Mode]) -> Self {
        let longest = body.iter().map(|mode| mode.2).fold(0.0, f32::max);
        self.0.resize(self.0.len() + samples(longest), 0.0);
        let mut output = vec![0.0; self.0.len()];
        for &(hertz, level, seconds) in body.iter().filter(|mode| mode.0 < SAMPLE_RATE * 0.45) {
            let (sine, cosine) = (TAU * hertz / SAMPLE_RATE).sin_cos();
            let factor = decay_factor(seconds);
            let (sine, cosine) = (sine * factor, cosine * factor);
            let (mut x, mut y) = (0.0, 0.0);
            for (sum, push) in output.iter_mut().zip(&self.0) {
                (x, y) = (x * cosine - y * sine + push + DENORMAL_GUARD, x * sine + y * cosine);
                *sum += y * level;
            }
        }
        Self(output)
    }

    /// Multiplies by a function of the progress from 0 to 1.
    pub fn modulate(mut self, level: impl Fn(f32) -> f32) -> Self {
        let length = self.0.len() as f32;
        let mut gain = level(0.0);
        for (index, block) in self.0.chunks_mut(BLOCK).enumerate() {
            let slope = (level(((index + 1) * BLOCK) as f32 / length) - gain) / BLOCK as f32;
            for sample in block {
                *sample *= gain;
                gain += slope;
            }
        }
        self
    }

    /// Multiplies by a [`curve`].
    pub fn envelope(self, levels: &[f32]) -> Self {
        self.modulate(|progress| curve(levels, progress))
    }

    /// Modulates the amplitude, with this many cycles over its length.
    pub fn tremolo(self, times: f32, depth: f32) -> Self {
        self.modulate(|progress| 1.0 - depth * (0.5 + 0.5 * (TAU * times * progress).cos()))
    }

    /// Falls by 60 dB over its length.
    pub fn decay(mut self) -> Self {
        let (mut gain, factor) = (1.0, decay_factor(self.0.len() as f32 / SAMPLE_RATE));
        for sample in &mut self.0 {
            *sample *= gain;
            gain *= factor;
        }
        self
    }

    /// Fades in and out over these times.
    pub fn fade(mut self, rise: f32, fall: f32) -> Self {
        let (rise, fall) = (samples(rise), samples(fall));
        for (index, sample) in self.0.iter_mut().take(rise).enumerate() {
            *sample *= curve(&[0.0, 1.0], index as f32 / rise as f32);
        }
        for (index, sample) in self.0.iter_mut().rev().take(fall).enumerate() {
            *sample *= curve(&[0.0, 1.0], index as f32 / fall as f32);
        }
        self
    }

    /// Cuts it to this length, with a fade-out.
    pub fn truncate(mut self, seconds: f32) -> Self {
        self.0.truncate(samples(seconds));
        self.fade(0.0, seconds * 0.4)
    }

    /// Saturates, which makes it denser and adds overtones that small speakers can play.
    pub fn saturate(mut self, drive: f32) -> Self {
        let gain = drive / self.peak();
        self.0.iter_mut().for_each(|sample| *sample = (*sample * gain).tanh());
        self
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// Crossfades its last `overlap` seconds into its first, so that it loops without a seam.
    pub fn looped(mut self, overlap: f32) -> Self {
        let tail = self.0.split_off(self.0.len() - samples(overlap));
        for (index, (head, end)) in self.0.iter_mut().zip(&tail).enumerate() {
            let (rising, falling) = (FRAC_PI_2 * index as f32 / tail.len() as f32).sin_cos();
            *head = *head * rising + end * falling;
        }
        self
    }
}
