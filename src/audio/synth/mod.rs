//! The synthesiser that the recipes use.

mod filter;
mod formant;
mod generators;
mod units;
mod wave;

pub use filter::{Coefficients, Filter};
pub use formant::{FormantSynth, Syllable, vowel};
pub use generators::{burst, friction, harmonics, noise, ring, sine_sweep, vary};
pub use units::{SAMPLE_RATE, amplitude};
pub use wave::{Mode, Wave, curve, mix};
