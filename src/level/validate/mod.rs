//! The checks ahead of the `tiled` crate.
//!
//! That crate trusts its input and reports no lines, so it never sees a designer's file. Each is checked here
//! and written out again with only what the game reads. `tiled` then resolves tilesets, templates, objects and
//! their tiles. A step here has one of three reasons, which its comment gives:
//!
//! - Limit: it bounds time or memory before `tiled` allocates.
//! - Line: it gives an error its line. For that, files, layers and images are named by their index in
//!   [`ValidatedMap`].
//! - Fix: `tiled` misreads the input, refuses what Tiled writes, or accepts damage.

mod cells;
mod json;
mod map;
mod objects;
mod properties;
mod tilesets;
mod validator;
mod xml;

pub use cells::{Chunk, GID_MASK};
pub use map::validate;
pub use validator::{ValidatedMap, index_in};
