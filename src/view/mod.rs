//! The picture. It only reads the simulation.

mod aim;
pub mod art;
mod blueprint;
mod build;
mod camera;
mod chalk;
mod cones;
pub mod curves;
mod effects;
mod figures;
mod frame;
mod gpu;
mod ground;
mod light;
mod memory;
mod painter;
pub mod palette;
mod props;
mod rewind;
mod ripples;
mod scene;
mod signs;
mod speech;
mod sprites;
mod wave;
mod world;

pub use camera::{TILES_ACROSS, Viewport};
pub use frame::{DisplayOptions, FrameParams};
pub use gpu::Batch;
pub use light::{LightColour, RenderLight};
pub use painter::{Align, Face, Painter, TextStyle};
pub use sprites::FEET;
pub use world::View;
