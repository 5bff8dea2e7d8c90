//! The music: written scores, played note by note on sampled instruments, so that its layers and its
//! tempo can follow the alert without ever falling out of step.

mod band;
mod instruments;
mod notation;
mod scores;
mod songbook;

pub use band::{Band, Conductor};
pub use instruments::Instrument;
pub use notation::{hertz, phrase};
pub use songbook::{Piece, Songbook};
