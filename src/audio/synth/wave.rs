//! A sound in the making, and what can be done to one.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::filter::{Bands, Filter, Tuning};
use super::units::{RATE, decay_factor, samples};

/// Samples between updates of whatever changes slowly: a filter's sweep, an envelope, a vowel.
pub(super) const BLOCK: usize = 32;
/// Added to a filter's input, lest its tail sink into denormal numbers, which are very slow.
const FLOOR: f32 = 1e-18;

/// One way in which a body rings: its frequency, its level, and the seconds that it takes to die.
pub type Mode = (f32, f32, f32);

#[derive(Clone, Default)]
pub struct Wave(pub Vec<f32>);

/// A smooth line through evenly spaced `points`, as `progress` goes from 0 to 1.
pub fn curve(points: &[f32], progress: f32) -> f32 {
    let last = points.len() - 1;
    let place = progress.clamp(0.0, 1.0) * last as f32;
    let (from, to) = (points[place as usize], points[(place as usize + 1).min(last)]);
    let part = place.fract();
    from + (to - from) * part * part * (3.0 - 2.0 * part)
}

/// Mixes waves, each given as its start in seconds, its peak level, and itself.
pub fn layers(parts: impl IntoIterator<Item = (f32, f32, Wave)>) -> Wave {
    let mut mix = Vec::new();
    for (start, level, wave) in parts {
        let (start, gain) = (samples(start), level / wave.peak());
        mix.resize(mix.len().max(start + wave.0.len()), 0.0);
        for (sum, sample) in mix[start..].iter_mut().zip(wave.0) {
            *sum += sample * gain;
        }
    }
    Wave(mix)
}

impl Wave {
    pub fn peak(&self) -> f32 {
        self.0.iter().fold(f32::MIN_POSITIVE, |peak, sample| peak.max(sample.abs()))
    }

    /// The level of the loudest tenth of a second, less the deep bass, which counts for little to the ear.
    pub fn loudness(&self) -> f32 {
        const STRETCHES: usize = 10;
        let stretch = samples(0.01);
        let weighted = self.clone().above(100.0);
        let mut energies: Vec<f32> = weighted
            .0
            .chunks(stretch)
            .map(|chunk| chunk.iter().map(|sample| sample * sample).sum())
            .collect();
        energies.resize(energies.len().max(STRETCHES), 0.0);
        let most = energies.windows(STRETCHES).map(|window| window.iter().sum()).fold(0.0, f32::max);
        (most / (stretch * STRETCHES) as f32).sqrt()
    }

    fn filtered(mut self, tuning: impl Fn(f32) -> Tuning, pick: impl Fn(Bands) -> f32) -> Self {
        let (mut filter, length) = (Filter::default(), self.0.len() as f32);
        for (index, block) in self.0.chunks_mut(BLOCK).enumerate() {
            let tuning = tuning((index * BLOCK) as f32 / length);
            for sample in block {
                *sample = pick(filter.split(*sample + FLOOR, tuning));
            }
        }
        self
    }

    /// Keeps what is below this frequency.
    pub fn below(self, hertz: f32) -> Self {
        let tuning = Tuning::flat(hertz / RATE);
        self.filtered(|_| tuning, |bands| bands.low)
    }

    /// Keeps what is above this frequency.
    pub fn above(self, hertz: f32) -> Self {
        let tuning = Tuning::flat(hertz / RATE);
        self.filtered(|_| tuning, |bands| bands.high)
    }

    /// Keeps a band that moves along a [`curve`] of frequencies.
    pub fn around(self, hertz: &[f32], resonance: f32) -> Self {
        self.filtered(|progress| Tuning::new(curve(hertz, progress) / RATE, resonance), |bands| bands.band)
    }

    /// Keeps what is below a [`curve`] of frequencies.
    pub fn opening(self, hertz: &[f32], resonance: f32) -> Self {
        self.filtered(|progress| Tuning::new(curve(hertz, progress) / RATE, resonance), |bands| bands.low)
    }

    /// Sets a body ringing.
    pub fn through(mut self, body: &[Mode]) -> Self {
        let longest = body.iter().map(|mode| mode.2).fold(0.0, f32::max);
        self.0.resize(self.0.len() + samples(longest), 0.0);
        let mut rung = vec![0.0; self.0.len()];
        for &(hertz, level, seconds) in body.iter().filter(|mode| mode.0 < RATE * 0.45) {
            let (sine, cosine) = (TAU * hertz / RATE).sin_cos();
            let factor = decay_factor(seconds);
            let (sine, cosine) = (sine * factor, cosine * factor);
            let (mut x, mut y) = (0.0, 0.0);
            for (sum, push) in rung.iter_mut().zip(&self.0) {
                (x, y) = (x * cosine - y * sine + push + FLOOR, x * sine + y * cosine);
                *sum += y * level;
            }
        }
        Self(rung)
    }

    /// Multiplies by a function of the progress from 0 to 1.
    pub fn swelling(mut self, level: impl Fn(f32) -> f32) -> Self {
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
    pub fn shaped(self, levels: &[f32]) -> Self {
        self.swelling(|progress| curve(levels, progress))
    }

    /// Throbs this many times in all.
    pub fn pulsing(self, times: f32, depth: f32) -> Self {
        self.swelling(|progress| 1.0 - depth * (0.5 + 0.5 * (TAU * times * progress).cos()))
    }

    /// Falls by 60 dB over its length.
    pub fn dying(mut self) -> Self {
        let (mut gain, factor) = (1.0, decay_factor(self.0.len() as f32 / RATE));
        for sample in &mut self.0 {
            *sample *= gain;
            gain *= factor;
        }
        self
    }

    /// Fades in and out over these times.
    pub fn eased(mut self, rise: f32, fall: f32) -> Self {
        let (rise, fall) = (samples(rise), samples(fall));
        for (index, sample) in self.0.iter_mut().take(rise).enumerate() {
            *sample *= curve(&[0.0, 1.0], index as f32 / rise as f32);
        }
        for (index, sample) in self.0.iter_mut().rev().take(fall).enumerate() {
            *sample *= curve(&[0.0, 1.0], index as f32 / fall as f32);
        }
        self
    }

    /// Stops it after this time, as a hand stops a string.
    pub fn damped(mut self, seconds: f32) -> Self {
        self.0.truncate(samples(seconds));
        self.eased(0.0, seconds * 0.4)
    }

    /// Saturates, which makes it denser and adds overtones that small speakers can play.
    pub fn driven(mut self, drive: f32) -> Self {
        let gain = drive / self.peak();
        self.0.iter_mut().for_each(|sample| *sample = (*sample * gain).tanh());
        self
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// Fades its last `overlap` seconds into its first, so that it loops without a seam.
    pub fn looped(mut self, overlap: f32) -> Self {
        let tail = self.0.split_off(self.0.len() - samples(overlap));
        for (index, (head, end)) in self.0.iter_mut().zip(&tail).enumerate() {
            let (rising, falling) = (FRAC_PI_2 * index as f32 / tail.len() as f32).sin_cos();
            *head = *head * rising + end * falling;
        }
        self
    }
}
