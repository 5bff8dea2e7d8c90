//! The picture. It only reads the simulation.

mod aim;
mod annotations;
pub mod art;
mod blueprint;
mod camera;
mod cause;
mod chalk;
mod characters;
mod context;
mod coverage;
pub mod curves;
mod danger;
mod effects;
mod exits;
mod fair_warning;
mod fog_of_war;
mod frame;
mod gpu;
mod ground;
#[cfg(test)]
pub mod headless;
mod light;
mod map;
mod moments;
mod painter;
pub mod palette;
mod props;
mod rewind;
mod ripples;
mod sprites;
mod structure;
mod tracks;
mod wavefront;
mod wires;
mod world;

pub use annotations::Space;
pub use camera::{TILES_ACROSS, Viewport};
pub use cause::Giveaway;
pub use frame::{DisplayOptions, FrameParams};
pub use gpu::Batch;
pub use light::{LightColour, RenderLight};
pub use map::MapSymbol;
pub use painter::{Align, Face, Painter, TextStyle};
pub use props::pickup_art;
pub use sprites::FEET;
pub use world::View;
