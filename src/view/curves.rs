//! Easing, smoothing and cheap noise.

use crate::geom::Cell;

/// As in GLSL, but `to` may be the smaller.
#[inline]
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Quadratic, from 0 to 1.
pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(2)
}

/// From 0 to 1, with an overshoot.
pub fn ease_out_back(t: f32) -> f32 {
    const OVERSHOOT: f32 = 2.4;
    let left = t.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * ((OVERSHOOT + 1.0) * left + OVERSHOOT)
}

/// Moves toward `target` by at most `max_step`.
pub fn approach(value: f32, target: f32, max_step: f32) -> f32 {
    value + (target - value).clamp(-max_step, max_step)
}

/// A sum of sines between -1 and 1, with about one cycle per unit of `time`.
pub fn wobble(time: f32, seed: f32) -> f32 {
    0.5 * (time * 6.1 + seed * 12.9).sin()
        + 0.3 * (time * 10.7 + seed * 4.1).sin()
        + 0.2 * (time * 17.3 + seed).sin()
}

/// Four pseudo-random numbers from 0 to 1, seeded by the cell.
pub fn cell_random(cell: Cell) -> [f32; 4] {
    let mut random = fastrand::Rng::with_seed((cell.x as u64) << 32 | u64::from(cell.y as u32));
    std::array::from_fn(|_| random.f32())
}
