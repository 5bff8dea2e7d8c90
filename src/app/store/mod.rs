//! Settings and progress on disk.

mod edit;
mod file;
mod library;
mod progress;
mod saver;
mod settings;
#[cfg(test)]
mod tests;
mod typed;

pub use file::Saved;
pub use library::{Added, Library};
pub use progress::{LevelRecord, Progress};
pub use saver::Saver;
pub use settings::Settings;
