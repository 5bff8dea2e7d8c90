//! Light and shadow, worked out on the processor: the few texels cost less there than on a weak graphics
//! chip, and sprites, dust and memory can ask what is lit.

mod cover;
mod lamp;
mod map;
mod solids;
#[cfg(test)]
mod tests;

use crate::geom::{Area, IVec2, Vec2, cell_of, direction};
use crate::level::LightKind;
use crate::sim::{Phase, Shine, Sim, Source, TICK, ticks};
use crate::view::build::Builds;
use crate::view::curves::{approach, waver};
use crate::view::frame::FrameParams;
pub use lamp::{LightColour, RenderLight};
pub use map::{BRIGHTEST, LightMap};
use solids::FINEST_GRAIN;

/// Cells beyond the window's edge that are lit too, for the walls at that edge and for the shake.
const MARGIN: i32 = 2;
/// The most texels along the window's shorter side, which only a free camera would pass.
const MAX_TEXELS: f32 = 260.0;
const SECONDS_TO_STRETCH: f32 = 0.12;
/// In the hand the glow leaves the house's light its colour, for he must see where that begins.
const DYES_IN_HAND: f32 = 0.55;
const DYES_IN_FLIGHT: f32 = 1.5;
const PLANT_DYES: f32 = 0.9;
const DESIGNERS_LIGHT: f32 = 0.72;
const FLAME_FLICKER: f32 = 0.06;
/// A charged plant pulses for this long before it goes dark.
const PLANT_WARNS_SECONDS: f32 = 2.5;

#[derive(Default)]
pub struct Lighting {
    pub map: LightMap,
    /// Those of the rules that shine in this frame.
    pub lamps: Vec<RenderLight>,
    /// Lights that the rules know nothing of.
    pub extra: Vec<RenderLight>,
    /// How far the glow has stretched from its circle in the hand to its oval, from 0 to 1.
    oval: f32,
}

impl Lighting {
    pub fn update(&mut self, sim: &Sim, builds: &Builds, shown: Area, frame: &FrameParams, time: f32) {
        let thrown = sim.boomerang().phase != Phase::Held;
        self.oval = approach(self.oval, f32::from(thrown), frame.dt / SECONDS_TO_STRETCH);

        let grain = (MAX_TEXELS / shown.size().min_element()) as usize;
        let cells = (shown.size() + 0.01).ceil().as_ivec2() + IVec2::splat(2 * MARGIN + 1);
        self.map.start(cell_of(shown.min) - MARGIN, cells, grain.clamp(1, FINEST_GRAIN));
        let (query, burglar) = (sim.query(), sim.burglar());
        if !frame.fullbright {
            self.map.look_from(burglar.prev_pos.lerp(burglar.pos, frame.interpolation), query);
        }
        let near = |pos: Vec2, radius: f32| {
            pos.clamp(shown.min, shown.max).distance(pos) < radius + 2.0 * MARGIN as f32
        };
        self.lamps.clear();
        for shine in sim
            .shines()
            .into_iter()
            .filter(|shine| near(shine.pos, shine.radius.max(sim.tuning().glow_length)))
        {
            self.lamps.push(self.lamp(sim, shine, frame, time));
        }
        let lamps = || self.lamps.iter().chain(&self.extra);
        for lamp in lamps().filter(|lamp| lamp.dyes == 0.0).chain(lamps().filter(|lamp| lamp.dyes > 0.0)) {
            self.map.add(lamp, query);
        }
        self.map.settle(query, if frame.fullbright { DESIGNERS_LIGHT } else { 0.0 });
        self.map.light_solids(query, builds);
    }

    fn lamp(&self, sim: &Sim, shine: Shine, frame: &FrameParams, time: f32) -> RenderLight {
        let between = shine.prev_pos.lerp(shine.pos, frame.interpolation);
        let pos = if sim.query().stops_light(cell_of(between)) { shine.pos } else { between };
        let lamp = RenderLight::round(pos, shine.radius, LightColour::of(shine.source));
        let flicker = f32::from(frame.display.flicker);
        match shine.source {
            Source::Glow => {
                let longest = (sim.tuning().glow_length / shine.radius).max(1.0);
                let stretch = 1.0 + (longest - 1.0) * self.oval;
                let dyes = DYES_IN_HAND + (DYES_IN_FLIGHT - DYES_IN_HAND) * self.oval;
                RenderLight {
                    stretch,
                    axis: spin(sim, frame),
                    ignores_line_of_sight: true,
                    focus: self.oval,
                    dyes,
                    ..lamp
                }
            }
            Source::Plant(index) => {
                let fading = sim.state().plant_glows_until[index] - sim.tick() < ticks(PLANT_WARNS_SECONDS);
                let pulse = f32::from(fading) * flicker * 0.15 * (time * 9.0).sin();
                RenderLight { strength: 1.0 + pulse, ignores_line_of_sight: true, dyes: PLANT_DYES, ..lamp }
            }
            Source::Lantern(index) | Source::Fixed(index, LightKind::Candle) => {
                RenderLight { strength: 1.0 + flicker * FLAME_FLICKER * waver(time, index as f32), ..lamp }
            }
            Source::Fixed(..) => lamp,
        }
    }
}

/// The way the boomerang points in this frame.
pub fn spin(sim: &Sim, frame: &FrameParams) -> Vec2 {
    direction(sim.boomerang().spin - (1.0 - frame.interpolation) * sim.tuning().spin_speed * TICK)
}
