//! The sample rate, and conversions from seconds and decibels.

/// Samples a second. Nothing in the house needs more than the 16 kHz that this carries.
pub const SAMPLE_RATE: f32 = 32_000.0;

pub fn amplitude(decibels: f32) -> f32 {
    10_f32.powf(decibels / 20.0)
}

pub(super) fn samples(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE) as usize
}

/// What a sample is multiplied by, for a sound to fall by 60 dB in this time.
pub(super) fn decay_factor(seconds: f32) -> f32 {
    amplitude(-60.0 / (seconds * SAMPLE_RATE))
}
