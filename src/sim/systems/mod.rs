//! One file a system. `Sim::step` lists them in order.

pub mod alerts;
pub mod animation;
pub mod boomerang;
pub mod conduct;
pub mod control;
pub mod footsteps;
pub mod gathering;
pub mod hearing;
pub mod lighting;
pub mod movement;
pub mod noticing;
pub mod scent;
pub mod sight;
pub mod steering;
pub mod taking;
pub mod timers;
pub mod touch;
pub mod using;
