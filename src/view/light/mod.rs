//! Light and shadow, computed on the CPU: the few texels cost less there than on a weak GPU, and sprites, dust
//! and the fog of war can ask what is lit.

mod map;
mod render_light;
mod solids;
#[cfg(test)]
mod tests;

use crate::geom::{Area, IVec2, Vec2, cell_of, direction};
use crate::sim::objects::Charge;
use crate::sim::{LightKind, LightSource, Phase, Sim, TICK, ticks};
use crate::view::curves::{approach, wobble};
use crate::view::frame::FrameParams;
use crate::view::structure::StructureMap;
pub use map::{LightMap, MAX_BRIGHTNESS};
pub use render_light::{LightColour, RenderLight};
use solids::MAX_TEXELS_PER_CELL;

/// Cells beyond the window's edge that are lit too, for the walls at that edge and for the shake.
const MARGIN: i32 = 2;
/// The most texels along the window's shorter side, which only a free camera would pass.
const MAX_TEXELS: f32 = 260.0;
const STRETCH_SECONDS: f32 = 0.12;
/// The held glow absorbs little, because the player must see where house light begins.
const HELD_ABSORPTION: f32 = 0.55;
const THROWN_ABSORPTION: f32 = 1.5;
const PLANT_ABSORPTION: f32 = 0.9;
const FULLBRIGHT_AMBIENT: f32 = 0.72;
const FLAME_FLICKER: f32 = 0.06;
/// A charged plant pulses for this long before it goes dark.
const PLANT_WARNING_SECONDS: f32 = 2.5;

#[derive(Default)]
pub struct Lighting {
    pub map: LightMap,
    /// The simulation's lights in this frame.
    pub lights: Vec<RenderLight>,
    /// Lights that are only drawn, and that the simulation does not know.
    pub extra: Vec<RenderLight>,
    /// How far the glow has stretched from its circle in the hand to its oval, from 0 to 1.
    oval: f32,
}

impl Lighting {
    pub fn update(
        &mut self,
        sim: &Sim,
        structures: &StructureMap,
        visible: Area,
        frame: &FrameParams,
        time: f32,
    ) {
        let thrown = sim.boomerang().phase != Phase::Held;
        self.oval = approach(self.oval, f32::from(thrown), frame.dt / STRETCH_SECONDS);

        let cells = (visible.size() + 0.01).ceil().as_ivec2() + IVec2::splat(2 * MARGIN + 1);
        self.map.start(cell_of(visible.min) - MARGIN, cells, texels_per_cell(visible));
        let (query, burglar) = (sim.query(), sim.burglar());
        if !frame.fullbright {
            self.map.set_viewpoint(burglar.prev_pos.lerp(burglar.pos, frame.interpolation), query);
        }
        let near = |pos: Vec2, radius: f32| {
            pos.clamp(visible.min, visible.max).distance(pos) < radius + 2.0 * MARGIN as f32
        };
        self.lights.clear();
        for source in query
            .lights()
            .into_iter()
            .filter(|source| near(source.pos, source.radius.max(sim.tuning().glow_length)))
        {
            self.lights.push(self.render_light(sim, source, frame, time));
        }
        let lights = || self.lights.iter().chain(&self.extra);
        for light in lights()
            .filter(|light| light.absorption == 0.0)
            .chain(lights().filter(|light| light.absorption > 0.0))
        {
            self.map.add(light, query);
        }
        self.map.tone_map(query, if frame.fullbright { FULLBRIGHT_AMBIENT } else { 0.0 });
        self.map.light_solids(query, structures);
    }

    fn render_light(&self, sim: &Sim, source: LightSource, frame: &FrameParams, time: f32) -> RenderLight {
        let interpolated = source.prev_pos.lerp(source.pos, frame.interpolation);
        let pos = if sim.query().smothers_light(cell_of(interpolated)) { source.pos } else { interpolated };
        let light = RenderLight::round(pos, source.radius, LightColour::of(source.kind));
        let flicker = f32::from(frame.display.flicker);
        match source.kind {
            LightKind::Glow => {
                let max_stretch = (sim.tuning().glow_length / source.radius).max(1.0);
                let stretch = 1.0 + (max_stretch - 1.0) * self.oval;
                let absorption = HELD_ABSORPTION + (THROWN_ABSORPTION - HELD_ABSORPTION) * self.oval;
                RenderLight {
                    stretch,
                    axis: spin(sim, frame),
                    ignores_line_of_sight: true,
                    focus: self.oval,
                    absorption,
                    ..light
                }
            }
            LightKind::Plant => {
                let charge =
                    source.owner.and_then(|id| sim.query().get::<Charge>(sim.level_data().object(id)?));
                let fading =
                    charge.is_some_and(|charge| charge.until - sim.tick() < ticks(PLANT_WARNING_SECONDS));
                let pulse = f32::from(fading) * flicker * 0.15 * (time * 9.0).sin();
                RenderLight {
                    strength: 1.0 + pulse,
                    ignores_line_of_sight: true,
                    absorption: PLANT_ABSORPTION,
                    ..light
                }
            }
            LightKind::Lantern | LightKind::Candle => {
                let seed = source.owner.map_or(0.0, |id| id.0 as f32);
                RenderLight { strength: 1.0 + flicker * FLAME_FLICKER * wobble(time, seed), ..light }
            }
            LightKind::Lamp | LightKind::Moon => light,
        }
    }
}

/// How finely a map of the floor in view is made.
pub fn texels_per_cell(visible: Area) -> usize {
    ((MAX_TEXELS / visible.size().min_element()) as usize).clamp(1, MAX_TEXELS_PER_CELL)
}

/// The way the boomerang points in this frame.
pub fn spin(sim: &Sim, frame: &FrameParams) -> Vec2 {
    direction(sim.boomerang().spin - (1.0 - frame.interpolation) * sim.tuning().spin_speed * TICK)
}
