//! One file a system. `Sim::step` lists them in order.

pub mod ai;
pub mod alerts;
pub mod animation;
pub mod boomerang;
pub mod broadphase;
pub mod clues;
pub mod control;
pub mod exposure;
pub mod footsteps;
pub mod glow;
pub mod hearing;
pub mod interact;
pub mod movement;
pub mod passing;
pub mod pickup;
pub mod scent;
pub mod sight;
pub mod steering;
pub mod timers;
pub mod touch;
pub mod wiring;
