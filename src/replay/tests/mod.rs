//! The text format, snapshots, rewind, and the soak.

mod format;
mod rewind;
mod soak;
