//! Angles in degrees, through `libm` so that every platform gets the same bits.

use glam::{Vec2, vec2};

/// The unit vector at this angle.
pub fn direction(degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    vec2(cos, sin)
}

/// The angle of this vector, from 0 up to 360.
pub fn angle_of(vector: Vec2) -> f32 {
    wrap(libm::atan2f(vector.y, vector.x).to_degrees())
}

/// The shorter turn from one angle to another: positive is clockwise.
pub fn angle_between(from: f32, to: f32) -> f32 {
    wrap(to - from + 180.0) - 180.0
}

/// Turns the shorter way, by `max_turn` degrees at most.
pub fn turn_toward(from: f32, to: f32, max_turn: f32) -> f32 {
    let turn = angle_between(from, to);
    wrap(if turn.abs() <= max_turn { to } else { from + max_turn.copysign(turn) })
}

fn wrap(degrees: f32) -> f32 {
    if (0.0..360.0).contains(&degrees) {
        return degrees;
    }
    // A tiny negative angle rounds up to 360 itself.
    degrees.rem_euclid(360.0) % 360.0
}
