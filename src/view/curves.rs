//! Small functions that shape motion and fading.

use crate::geom::Cell;

/// 0 up to `from`, 1 from `to` on, and an S between. `to` may be the smaller.
#[inline]
pub fn smooth(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// From 0 to 1, fast at first.
pub fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(2)
}

/// From 0 to 1 by way of a little more, as a thing that springs up.
pub fn pop(share: f32) -> f32 {
    const SPRING: f32 = 2.4;
    let left = share.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * ((SPRING + 1.0) * left + SPRING)
}

/// Moves by `most` at most.
pub fn approach(value: f32, target: f32, most: f32) -> f32 {
    value + (target - value).clamp(-most, most)
}

/// Wanders between -1 and 1 about once a unit of `time`, differently for each `seed`.
pub fn waver(time: f32, seed: f32) -> f32 {
    0.5 * (time * 6.1 + seed * 12.9).sin()
        + 0.3 * (time * 10.7 + seed * 4.1).sin()
        + 0.2 * (time * 17.3 + seed).sin()
}

/// Four numbers from 0 to 1 that look random, and are always the same for one cell.
pub fn scatter(cell: Cell) -> [f32; 4] {
    let mut random = fastrand::Rng::with_seed((cell.x as u64) << 32 | u64::from(cell.y as u32));
    std::array::from_fn(|_| random.f32())
}
