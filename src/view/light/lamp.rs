//! One light: its colours, its shape and how it falls off.

use glam::{Vec3, Vec4, vec3};

use crate::geom::Vec2;
use crate::level::LightKind;
use crate::sim::Source;
use crate::view::curves::smooth;

/// How strong a light still is at its radius, where the rules last count it.
const AT_RADIUS: f32 = 0.42;
/// Beyond its radius it dies away within this many tiles.
pub const FRINGE: f32 = 0.7;
pub const PROFILE_STEPS: usize = 256;

/// A light's colour at its heart, and the deeper one at its radius.
#[derive(Clone, Copy, Debug)]
pub struct Hue {
    pub heart: Vec3,
    pub rim: Vec3,
}

impl Hue {
    pub fn of(source: Source) -> Self {
        let (heart, rim) = match source {
            Source::Glow => (vec3(0.74, 1.25, 0.74), vec3(0.26, 1.12, 0.56)),
            Source::Plant(_) => (vec3(0.6, 1.15, 0.85), vec3(0.22, 1.0, 0.78)),
            Source::Lantern(_) => (vec3(1.3, 1.06, 0.64), vec3(1.25, 0.74, 0.34)),
            Source::Fixed(_, LightKind::Candle) => (vec3(1.25, 0.98, 0.58), vec3(1.2, 0.68, 0.34)),
            Source::Fixed(_, LightKind::Lamp) => (vec3(1.2, 1.1, 0.84), vec3(1.12, 0.9, 0.6)),
            Source::Fixed(_, LightKind::Moon) => (vec3(0.62, 0.8, 1.1), vec3(0.48, 0.7, 1.2)),
        };
        Self { heart, rim }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    pub pos: Vec2,
    pub radius: f32,
    /// An oval is longer than wide by this factor, along the unit vector `axis`.
    pub stretch: f32,
    pub axis: Vec2,
    pub hue: Hue,
    pub strength: f32,
    /// It shows even where the burglar has no line of sight.
    pub round_corners: bool,
}

impl Lamp {
    pub fn round(pos: Vec2, radius: f32, hue: Hue) -> Self {
        Self { pos, radius, stretch: 1.0, axis: Vec2::X, hue, strength: 1.0, round_corners: false }
    }

    /// Across the oval, the distance at which it has died away.
    pub fn width(&self) -> f32 {
        self.radius + FRINGE
    }

    pub fn reach(&self) -> f32 {
        self.width() * self.stretch
    }

    /// Its colour and strength by the square of the distance, as a share of the square of its width.
    pub fn profile(&self) -> [Vec4; PROFILE_STEPS + 1] {
        std::array::from_fn(|step| {
            let away = (step as f32 / PROFILE_STEPS as f32).sqrt() * self.width();
            let share = (away / self.radius).min(1.0);
            let pool = AT_RADIUS + (1.0 - AT_RADIUS) * (1.0 - share * share) / (1.0 + 0.9 * share * share);
            let fringe = smooth(self.width(), self.radius - 0.1, away);
            self.hue.heart.lerp(self.hue.rim, share * share).extend(1.0) * (pool * fringe * self.strength)
        })
    }
}
