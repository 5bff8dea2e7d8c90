//! The picture. It only reads the simulation.

mod aim;
pub mod art;
mod blueprint;
mod camera;
mod chalk;
mod characters;
mod cones;
mod context;
pub mod curves;
mod effects;
mod fair_warning;
mod fog_of_war;
mod frame;
mod gpu;
mod ground;
mod indicators;
mod light;
mod painter;
pub mod palette;
mod props;
mod rewind;
mod ripples;
mod speech;
mod sprites;
mod structure;
mod tracks;
mod wavefront;
mod world;

pub use camera::{TILES_ACROSS, Viewport};
pub use frame::{DisplayOptions, FrameParams};
pub use gpu::Batch;
pub use light::{LightColour, RenderLight};
pub use painter::{Align, Face, Painter, TextStyle};
pub use sprites::FEET;
pub use world::View;
