//! The rules of the game.

mod event;

pub use event::*;
