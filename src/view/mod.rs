//! The picture. It only reads the simulation.

mod art;
mod camera;
mod gpu;
pub mod palette;
mod pen;

use macroquad::prelude::{Rect, clear_background, screen_dpi_scale, screen_height, screen_width};

use crate::geom::{Vec2, vec2};
use crate::level::Scenery;
use crate::sim::Sim;
pub use camera::{Mapping, TILES_ACROSS};
pub use gpu::Batch;
pub use pen::{Align, Face, Pen, TextStyle};

/// What the player has chosen for his eyes' sake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comfort {
    /// 1 is as designed; 0.5 to 2 makes sense.
    pub brightness: f32,
    pub shake: bool,
    pub flicker: bool,
    pub text_scale: f32,
}

impl Default for Comfort {
    fn default() -> Self {
        Self { brightness: 1.0, shake: true, flicker: true, text_scale: 1.0 }
    }
}

/// All that one frame needs to know besides the simulation.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    /// How far it lies from the step before the last to the last, from 0 to 1.
    pub between: f32,
    /// The seconds by which the camera and the effects move on: 0 holds them still.
    pub dt: f32,
    /// Where in the window he aims, if he does.
    pub cursor: Option<Vec2>,
    pub rewinding: bool,
    pub comfort: Comfort,
    /// Shows the whole house and everyone in it, for a designer.
    pub lights_on: bool,
    /// A centre, and the tiles that the window's shorter side spans.
    pub free_camera: Option<(Vec2, f32)>,
}

/// The house as the player sees it. It needs an open window.
pub struct View {
    centre: Vec2,
    mapping: Mapping,
}

impl View {
    pub fn new(sim: &Sim, _scenery: &Scenery) -> Self {
        let centre = sim.burglar().pos;
        Self { centre, mapping: Mapping::centred(centre, TILES_ACROSS, window_size(), screen_dpi_scale()) }
    }

    /// The level changed. The camera and what he remembers stay.
    pub fn reload(&mut self, _sim: &Sim, _scenery: &Scenery) {}

    /// Call after every step.
    pub fn observe(&mut self, _sim: &Sim) {}

    /// Call after time went back, or the run started again.
    pub fn rewound(&mut self, _sim: &Sim) {}

    /// Fills the window with the world and all that is anchored in it.
    pub fn draw(&mut self, sim: &Sim, _pen: &mut Pen, frame: &Frame) {
        let burglar = sim.burglar();
        self.centre = camera::follow(self.centre, burglar.before.lerp(burglar.pos, frame.between), frame.dt);
        let (centre, across) = frame.free_camera.unwrap_or((self.centre, TILES_ACROSS));
        self.mapping = Mapping::centred(centre, across, window_size(), screen_dpi_scale());
        clear_background(palette::DARK);
    }

    /// Draws what he remembers of the house as a plan that fits `rect`.
    pub fn draw_memory(&mut self, sim: &Sim, _pen: &mut Pen, rect: Rect) -> Mapping {
        Mapping {
            origin: rect.point(),
            scale: (rect.size() / sim.level().tiles.size().as_vec2()).min_element(),
        }
    }

    /// That of the last frame drawn, without the shake.
    pub fn mapping(&self) -> Mapping {
        self.mapping
    }

    pub fn to_world(&self, window: Vec2) -> Vec2 {
        self.mapping.to_world(window)
    }

    pub fn to_window(&self, world: Vec2) -> Vec2 {
        self.mapping.to_window(world)
    }
}

fn window_size() -> Vec2 {
    vec2(screen_width(), screen_height())
}
