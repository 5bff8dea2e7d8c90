//! The rules of the game. The same level data and inputs give the same result, bit for bit.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod animation;
mod brain;
mod bundles;
mod components;
mod context;
mod crowd;
mod event;
mod exposure;
mod flight;
mod input;
mod level_data;
mod light;
pub mod objects;
mod observe;
mod path;
mod query;
mod reach;
mod roles;
mod simulation;
mod snapshot;
mod state;
mod systems;
#[cfg(test)]
pub mod tests;
mod time;
mod toggle;

pub use crate::tuning::{Rules, Tuning};
pub use animation::{Anim, Facing};
pub use brain::Activity;
pub use components::Phase;
pub use event::*;
pub use exposure::Exposure;
pub use flight::{FlightEnd, FlightPath};
pub use input::Input;
pub use level_data::LevelData;
pub use light::LightSource;
pub use objects::{LightKind, Object, Whereabouts};
pub use observe::*;
pub use path::Doors;
pub use query::WorldQuery;
pub use roles::{Duty, Traits};
pub use simulation::Sim;
pub use snapshot::Snapshot;
pub use time::*;
