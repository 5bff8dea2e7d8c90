//! The read-only state that every part of a frame is drawn from.

use macroquad::prelude::Rect;

use super::camera::Viewport;
use super::fog_of_war::FogOfWar;
use super::frame::FrameParams;
use super::light::{LightMap, RenderLight};
use super::structure::StructureMap;
use crate::geom::{Area, Cell, Vec2, cell_of};
use crate::sim::{GuardState, Object, Sim};

pub struct DrawContext<'a> {
    pub sim: &'a Sim,
    pub frame: &'a FrameParams,
    /// In the level's order.
    pub guards: &'a [GuardState],
    pub structures: &'a StructureMap,
    pub light: &'a LightMap,
    pub lights: &'a [RenderLight],
    pub fog: &'a FogOfWar,
    pub viewport: Viewport,
    pub window: Vec2,
    /// Physical pixels per window unit.
    pub dpi: f32,
    /// The part of the world that is in the window.
    pub visible: Area,
    /// The pixels per tile at which the art is rasterised.
    pub art_resolution: u32,
    /// Seconds of frames drawn. It never runs backward.
    pub time: f32,
    /// The strength of the rewind effect, from 0 to 1.
    pub rewind_fade: f32,
}

impl DrawContext<'_> {
    #[inline]
    pub fn to_window(&self, world: Vec2) -> Vec2 {
        self.viewport.to_window(world)
    }

    /// A length in tiles, in window units.
    #[inline]
    pub fn tiles_to_window(&self, tiles: f32) -> f32 {
        tiles * self.viewport.scale
    }

    pub fn pixels_per_tile(&self) -> f32 {
        self.viewport.scale * self.dpi
    }

    /// The scale of indicators and text: 1 in a 720p window, whatever the zoom.
    pub fn ui_scale(&self) -> f32 {
        (self.window.min_element() / 720.0).max(0.7)
    }

    /// The scale of words over the house.
    pub fn text_scale(&self) -> f32 {
        self.ui_scale() * self.frame.display.text_scale
    }

    /// The part of the window that a box in the world takes up.
    pub fn rect_around(&self, pos: Vec2, min: Vec2, max: Vec2) -> Rect {
        let (corner, size) = (self.to_window(pos + min), (max - min) * self.viewport.scale);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// The first and the last cell that the window shows any of.
    pub fn visible_cells(&self) -> (Cell, Cell) {
        (cell_of(self.visible.min), cell_of(self.visible.max))
    }

    /// Whether anything within `margin` of this point could be in the window.
    #[inline]
    pub fn is_visible(&self, point: Vec2, margin: f32) -> bool {
        Area { min: self.visible.min - margin, max: self.visible.max + margin }.contains(point)
    }

    /// Each thing that answers to the boomerang, within `margin` of the view, where the player has seen.
    pub fn known_targets(&self, margin: f32) -> impl Iterator<Item = Object> {
        let query = self.sim.query();
        query.level_data.objects().iter().copied().filter(move |&object| {
            self.is_visible(object.pos, margin)
                && self.fog.has_seen(cell_of(object.pos))
                && query.responds_to_boomerang(object)
        })
    }

    /// Whether the burglar would have to take stairs to get there.
    pub fn is_on_another_floor(&self, point: Vec2) -> bool {
        self.sim.level_data().first_flight(self.sim.burglar_pos(), point).is_some()
    }

    /// The position in this frame of something that moved in the last step.
    pub fn interpolate(&self, prev_pos: Vec2, pos: Vec2) -> Vec2 {
        prev_pos.lerp(pos, self.frame.interpolation)
    }

    pub fn burglar_pos(&self) -> Vec2 {
        let burglar = self.sim.burglar();
        self.interpolate(burglar.prev_pos, burglar.pos)
    }

    /// What all light is multiplied by. Brightness lifts the dark more than it does the lit.
    pub fn exposure(&self) -> f32 {
        self.frame.display.brightness.powf(0.35)
    }
}
