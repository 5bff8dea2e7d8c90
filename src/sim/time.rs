//! The fixed time step.

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a step, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The whole number of ticks nearest to this time.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}
