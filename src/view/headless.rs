//! The view's layout of signs and words, without a window, for tests.

use macroquad::prelude::Rect;

use super::annotations::Annotations;
use super::camera::{TILES_ACROSS, Viewport};
use super::characters::Characters;
use super::context::DrawContext;
use super::fog_of_war::FogOfWar;
use super::frame::FrameParams;
use super::light::LightMap;
use super::structure::StructureMap;
use crate::geom::Vec2;
use crate::level::Scenery;
use crate::sim::Sim;

pub struct HeadlessView {
    pub annotations: Annotations,
    characters: Characters,
    structures: StructureMap,
    fog: FogOfWar,
}

impl HeadlessView {
    /// The whole house counts as seen, and every guard as shown, which leaves the least room.
    pub fn new(sim: &Sim) -> Self {
        let mut fog = FogOfWar::new(sim);
        fog.reveal_all();
        Self {
            annotations: Annotations::default(),
            characters: Characters::new(sim),
            structures: StructureMap::new(sim.level(), &Scenery::default()),
            fog,
        }
    }

    pub fn observe(&mut self, sim: &Sim) {
        for event in sim.events() {
            self.characters.observe(sim, event);
            self.annotations.observe(sim, event);
        }
    }

    pub fn lay_out(
        &mut self,
        sim: &Sim,
        frame: &FrameParams,
        window: Vec2,
        panels: impl FnOnce(&[Rect]) -> Vec<Rect>,
    ) -> Viewport {
        let viewport = Viewport::centred(sim.burglar_pos(), TILES_ACROSS, window, 1.0);
        let ctx = &DrawContext {
            sim,
            frame,
            guards: &sim.guards(),
            structures: &self.structures,
            light: &LightMap::default(),
            lights: &[],
            fog: &self.fog,
            viewport,
            window,
            dpi: 1.0,
            visible: viewport.visible_area(window),
            art_resolution: 1,
            time: sim.seconds(),
            rewind_fade: 0.0,
        };
        self.characters.advance(ctx);
        self.characters.guards.iter_mut().for_each(|guard| guard.opacity = 1.0);
        self.annotations.lay_out(ctx, &self.characters.guards, &[], panels);
        viewport
    }
}
