//! The signs and the words that are drawn over the house. They are laid out first, with no window, so that no word
//! ever covers the burglar, the prize, a meter or a marker.

mod indicators;
mod labels;
mod layout;
mod markers;
mod space;
mod speech;

pub use layout::Annotations;
pub use space::Space;
