//! A light as it is rendered: its colours, its shape and its falloff.

use glam::{Vec3, Vec4, vec3};

use crate::geom::Vec2;
use crate::sim::LightKind;
use crate::view::curves::smoothstep;

/// How strong a light still is at its radius, where the rules last count it.
const STRENGTH_AT_RADIUS: f32 = 0.44;
/// Beyond its radius a light fades out within this many tiles.
pub const FADE_DISTANCE: f32 = 1.0;
/// The colour that every light fades to: that of the unlit house.
const FADE_COLOUR: Vec3 = vec3(0.42, 0.56, 0.95);
/// What the glow absorbs from the light beneath it, since green added to candlelight is only yellow.
pub const ABSORPTION: Vec4 = Vec4::new(0.9, 0.5, 0.3, 0.0);
/// A beam's edge is this much brighter, and its fade this much narrower.
const BEAM_EDGE_BOOST: f32 = 0.1;
const BEAM_FADE_CUT: f32 = 0.4;
pub const FALLOFF_STEPS: usize = u8::MAX as usize;

/// A light's colour at its centre, and the deeper one at its radius.
#[derive(Clone, Copy, Debug)]
pub struct LightColour {
    pub centre: Vec3,
    pub rim: Vec3,
}

impl LightColour {
    pub fn of(kind: LightKind) -> Self {
        let (centre, rim) = match kind {
            // Pale in the middle, to show the art's own colours. Its blue tells it from a flame where red and green look alike.
            LightKind::Glow => (vec3(0.8, 1.3, 1.12), vec3(0.2, 1.08, 0.86)),
            LightKind::Plant => (vec3(0.6, 1.05, 0.98), vec3(0.2, 0.95, 0.85)),
            LightKind::Lantern => (vec3(1.15, 0.94, 0.58), vec3(1.15, 0.74, 0.38)),
            LightKind::Candle => (vec3(1.12, 0.96, 0.6), vec3(1.08, 0.74, 0.4)),
            LightKind::Lamp => (vec3(1.06, 0.96, 0.72), vec3(1.05, 0.85, 0.58)),
            LightKind::Moon => (vec3(0.46, 0.72, 1.15), vec3(0.36, 0.64, 1.2)),
        };
        Self { centre, rim }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RenderLight {
    pub pos: Vec2,
    pub radius: f32,
    /// An oval is longer than wide by this factor, along the unit vector `axis`.
    pub stretch: f32,
    pub axis: Vec2,
    pub colour: LightColour,
    pub strength: f32,
    /// It shows even where the burglar has no line of sight.
    pub ignores_line_of_sight: bool,
    /// From 0, a soft pool, to 1, a beam with a clear edge.
    pub focus: f32,
    /// How much of [`ABSORPTION`] it takes out of the lights added before it, per unit of its strength.
    pub absorption: f32,
}

impl RenderLight {
    pub fn round(pos: Vec2, radius: f32, colour: LightColour) -> Self {
        Self {
            pos,
            radius,
            stretch: 1.0,
            axis: Vec2::X,
            colour,
            strength: 1.0,
            ignores_line_of_sight: false,
            focus: 0.0,
            absorption: 0.0,
        }
    }

    /// The distance across the oval at which it has faded out.
    pub fn width(&self) -> f32 {
        self.radius + FADE_DISTANCE * (1.0 - BEAM_FADE_CUT * self.focus)
    }

    pub fn reach(&self) -> f32 {
        self.width() * self.stretch
    }

    /// A lookup table of colour and strength, indexed by squared distance as a fraction of squared width.
    pub fn falloff_table(&self) -> [Vec4; FALLOFF_STEPS + 1] {
        std::array::from_fn(|step| {
            let distance = (step as f32 / FALLOFF_STEPS as f32).sqrt() * self.width();
            let t = (distance / self.radius).min(1.0);
            let falloff =
                STRENGTH_AT_RADIUS + (1.0 - STRENGTH_AT_RADIUS) * (1.0 - t * t) / (1.0 + 0.9 * t * t);
            let falloff = falloff + self.focus * BEAM_EDGE_BOOST * smoothstep(0.72, 1.0, t);
            let fade = smoothstep(self.width(), self.radius - 0.15, distance).powi(2);
            let colour =
                self.colour.centre.lerp(self.colour.rim, t * t).lerp(FADE_COLOUR, 0.7 * (1.0 - fade));
            colour.extend(1.0) * (falloff * fade * self.strength)
        })
    }
}
