//! The input log: its text format, playback and rewind.

mod format;
mod log;
mod run;
#[cfg(test)]
mod tests;
mod usage;

pub use log::Replay;
pub use run::Run;
pub use usage::Usage;
