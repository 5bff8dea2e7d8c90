//! What a level is, and reading one from Tiled.
//!
//! A map passes through three stages: `validate` checks its XML against the limits and writes it out in a
//! form that the `tiled` crate reads correctly; `tiled` resolves tilesets, templates and objects; and `read`
//! turns those into a [`Level`] and its [`Scenery`].

mod archive;
pub mod classes;
mod diagnostic;
mod files;
mod fingerprint;
mod id;
pub mod kit;
pub mod kit_update;
pub mod limits;
pub mod markup;
mod model;
pub mod pack;
pub mod property;
mod read;
pub mod room;
mod scenery;
pub mod sketch;
mod source;
#[cfg(test)]
mod tests;
mod validate;

pub use diagnostic::{Diagnostic, LoadError, SourceLocation, quoted, suggestion};
pub use files::embedded_under;
pub use id::ObjectId;
pub use model::*;
pub use pack::Pack;
pub use read::{Draft, load, load_bytes, load_unfinished};
pub use scenery::*;
pub use source::{LevelSource, campaign};
