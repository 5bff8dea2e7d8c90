//! The objects of a level as entities: their components, and how a row of `assets/classes.toml` becomes them.

mod components;
mod handle;
mod prefab;

pub use components::*;
pub use handle::Object;
pub(super) use prefab::prefab;
