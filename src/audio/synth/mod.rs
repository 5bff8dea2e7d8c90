//! What the recipes are cooked with.

mod filter;
mod sources;
mod throat;
mod units;
mod wave;

pub use filter::{Filter, Tuning};
pub use sources::{burst, friction, glide, harmonics, noise, ring, vary};
pub use throat::{Syllable, Throat, vowel};
pub use units::{RATE, amplitude};
pub use wave::{Mode, Wave, curve, layers};
