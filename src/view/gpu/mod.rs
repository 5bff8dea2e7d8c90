//! Getting triangles and pixels to the graphics driver in few calls.

mod atlas;
mod batch;
mod driver;
mod materials;
mod shapes;

pub use atlas::{Atlas, Region};
pub use batch::Batch;
pub use driver::{Surface, clear};
pub use materials::materials;
