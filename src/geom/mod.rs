//! Geometry in tiles: x right, y down, angles in degrees clockwise from east.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod angle;
mod area;
mod buckets;
mod distance_field;
mod grid;
mod shadow;
mod sweep;
#[cfg(test)]
mod tests;

pub use angle::{angle_between, angle_of, direction, turn_toward};
pub use area::Area;
pub use buckets::Buckets;
pub use distance_field::DistanceField;
pub use glam::{IVec2, Vec2, ivec2, vec2};
pub use grid::{CORNERS, Cell, Grid, SIDES, cell_of, cells_between, centre_of};
pub use shadow::{Edge, in_sight, visible_edges};
pub use sweep::{
    Hit, disc_fits, disc_passes, distance_to_segment, first_hit, nearest_on_segment, push_out_of_tiles,
};
