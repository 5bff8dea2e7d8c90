//! One light: its colours, its shape and how it falls off.

use glam::{Vec3, Vec4, vec3};

use crate::geom::Vec2;
use crate::level::LightKind;
use crate::sim::Source;
use crate::view::curves::smooth;

/// How strong a light still is at its radius, where the rules last count it.
const AT_RADIUS: f32 = 0.44;
/// Beyond its radius it dies away within this many tiles.
pub const FRINGE: f32 = 1.0;
/// The colour that every light dies away in, which is that of the house.
const DUSK: Vec3 = vec3(0.42, 0.56, 0.95);
/// What the glow takes out of the light that it falls on, since green added to candlelight is only yellow.
pub const DYE: Vec4 = Vec4::new(0.9, 0.5, 0.5, 0.0);
/// A beam's edge is this much brighter than it would be, and its fringe this much narrower.
const BEAM_EDGE: f32 = 0.1;
const BEAM_NARROWS: f32 = 0.4;
pub const PROFILE_STEPS: usize = u8::MAX as usize;

/// A light's colour at its heart, and the deeper one at its radius.
#[derive(Clone, Copy, Debug)]
pub struct LightColour {
    pub heart: Vec3,
    pub rim: Vec3,
}

impl LightColour {
    pub fn of(source: Source) -> Self {
        let (heart, rim) = match source {
            Source::Glow => (vec3(0.76, 1.35, 0.8), vec3(0.16, 1.0, 0.6)),
            Source::Plant(_) => (vec3(0.5, 1.02, 0.78), vec3(0.2, 0.95, 0.76)),
            Source::Lantern(_) => (vec3(1.15, 0.94, 0.58), vec3(1.15, 0.74, 0.38)),
            Source::Fixed(_, LightKind::Candle) => (vec3(1.12, 0.96, 0.6), vec3(1.08, 0.74, 0.4)),
            Source::Fixed(_, LightKind::Lamp) => (vec3(1.06, 0.96, 0.72), vec3(1.05, 0.85, 0.58)),
            Source::Fixed(_, LightKind::Moon) => (vec3(0.46, 0.72, 1.15), vec3(0.36, 0.64, 1.2)),
        };
        Self { heart, rim }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RenderLight {
    pub pos: Vec2,
    pub radius: f32,
    /// An oval is longer than wide by this factor, along the unit vector `axis`.
    pub stretch: f32,
    pub axis: Vec2,
    pub hue: LightColour,
    pub strength: f32,
    /// It shows even where the burglar has no line of sight.
    pub ignores_line_of_sight: bool,
    /// From 0, a soft pool, to 1, a beam with a clear edge.
    pub focus: f32,
    /// How much of [`DYE`] it takes out of the lamps before it, for each unit of its strength.
    pub dyes: f32,
}

impl RenderLight {
    pub fn round(pos: Vec2, radius: f32, hue: LightColour) -> Self {
        Self {
            pos,
            radius,
            stretch: 1.0,
            axis: Vec2::X,
            hue,
            strength: 1.0,
            ignores_line_of_sight: false,
            focus: 0.0,
            dyes: 0.0,
        }
    }

    /// Across the oval, the distance at which it has died away.
    pub fn width(&self) -> f32 {
        self.radius + FRINGE * (1.0 - BEAM_NARROWS * self.focus)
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
            let pool = pool + self.focus * BEAM_EDGE * smooth(0.72, 1.0, share);
            let fringe = smooth(self.width(), self.radius - 0.15, away).powi(2);
            let hue = self.hue.heart.lerp(self.hue.rim, share * share).lerp(DUSK, 0.7 * (1.0 - fringe));
            hue.extend(1.0) * (pool * fringe * self.strength)
        })
    }
}
