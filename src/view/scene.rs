//! All that the parts of one frame draw from.

use super::build::Builds;
use super::camera::Viewport;
use super::frame::FrameParams;
use super::light::{LightMap, RenderLight};
use super::memory::FogOfWar;
use crate::geom::{Area, Cell, Vec2, cell_of};
use crate::sim::{GuardState, Sim};

pub struct Scene<'a> {
    pub sim: &'a Sim,
    pub frame: &'a FrameParams,
    /// In the level's order.
    pub guards: &'a [GuardState],
    pub builds: &'a Builds,
    pub light: &'a LightMap,
    pub lamps: &'a [RenderLight],
    pub memory: &'a FogOfWar,
    pub viewport: Viewport,
    pub window: Vec2,
    /// Real pixels to a window unit.
    pub dpi: f32,
    /// The part of the world that is in the window.
    pub shown: Area,
    /// The pixels a tile at which the art is made.
    pub art_pixels: u32,
    /// Seconds of frames drawn. It never runs backward.
    pub time: f32,
    /// How far the picture has taken on the look of a rewind, from 0 to 1.
    pub wash: f32,
}

impl Scene<'_> {
    #[inline]
    pub fn to_window(&self, world: Vec2) -> Vec2 {
        self.viewport.to_window(world)
    }

    /// A length in tiles, in window units.
    #[inline]
    pub fn span(&self, tiles: f32) -> f32 {
        tiles * self.viewport.scale
    }

    pub fn pixels_per_tile(&self) -> f32 {
        self.viewport.scale * self.dpi
    }

    /// The size of signs and lettering: 1 in a 720p window, whatever the zoom.
    pub fn unit(&self) -> f32 {
        (self.window.min_element() / 720.0).max(0.7)
    }

    /// The first and the last cell that the window shows any of.
    pub fn shown_cells(&self) -> (Cell, Cell) {
        (cell_of(self.shown.min), cell_of(self.shown.max))
    }

    /// Whether anything within `margin` of this point could be in the window.
    #[inline]
    pub fn shows(&self, point: Vec2, margin: f32) -> bool {
        Area { min: self.shown.min - margin, max: self.shown.max + margin }.contains(point)
    }

    /// Where something that moved in the last step is in this frame.
    pub fn between(&self, prev_pos: Vec2, pos: Vec2) -> Vec2 {
        prev_pos.lerp(pos, self.frame.interpolation)
    }

    pub fn burglar_pos(&self) -> Vec2 {
        let burglar = self.sim.burglar();
        self.between(burglar.prev_pos, burglar.pos)
    }

    /// What all light is multiplied by. Brightness lifts the dark more than it does the lit.
    pub fn exposure(&self) -> f32 {
        self.frame.display.brightness.powf(0.35)
    }
}
