//! Getting triangles and pixels to the graphics driver in few calls.

mod atlas;
mod batch;
mod materials;
mod shapes;

pub use atlas::{Atlas, Region};
pub use batch::Batch;
pub use materials::materials;
