//! What a level is, and reading one from Tiled.

mod model;
mod scenery;

pub use model::*;
pub use scenery::*;
