//! The music: written scores, played note by note on sampled instruments, so that its layers and its
//! tempo can follow the alert without ever falling out of step.

mod bank;
mod instruments;
mod notation;
mod scores;
mod sequencer;

pub use bank::{Music, MusicBank};
pub use instruments::Instrument;
pub use notation::{hertz, phrase};
pub use sequencer::{Sequencer, SequencerHandle};
