//! The HUD: what is drawn over the world during a heist.

mod captions;
mod hints;
mod map;
mod panels;
mod status;
#[cfg(test)]
mod tests;

pub use map::draw_map;
pub use panels::{CONTROLS, Hud};
pub use status::{clock_time, objective, shade_corners};
