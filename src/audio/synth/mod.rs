//! What the recipes are cooked with.

mod filter;
mod sources;
mod throat;
mod wave;

pub use filter::{Filter, Tuning};
pub use sources::{Mode, burst, friction, glide, harmonics, noise, ring, vary};
pub use throat::{Syllable, Throat, vowel};
pub use wave::{Wave, curve, layers};

/// Samples a second. Nothing in the house needs more than the 16 kHz that this carries.
pub const RATE: f32 = 32_000.0;

pub fn amplitude(decibels: f32) -> f32 {
    10_f32.powf(decibels / 20.0)
}
