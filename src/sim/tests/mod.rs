//! The rules, tested through `Sim::step` in rooms drawn as text.

mod crowds;
pub mod random;
mod room;
mod scene;

pub use room::Room;
pub use scene::Scene;
