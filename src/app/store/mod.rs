//! Settings and progress on disk.

mod file;
mod library;
mod progress;
mod settings;
#[cfg(test)]
mod tests;

pub use file::{Saved, replace};
pub use library::{Added, Library};
pub use progress::{LevelRecord, Progress};
pub use settings::Settings;
