//! Settings and progress on disk.

mod file;
mod progress;
mod settings;
#[cfg(test)]
mod tests;

pub use file::{Saved, replace};
pub use progress::{CampaignProgress, LevelRecord};
pub use settings::Settings;
