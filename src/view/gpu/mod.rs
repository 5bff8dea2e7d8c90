//! Batched drawing: meshes, atlases and shaders.

mod atlas;
mod batch;
mod materials;
mod shapes;

pub use atlas::{Atlas, Region};
pub use batch::Batch;
pub use materials::materials;

/// Clears the colour buffer. `clear_background` would also clear the depth, which nothing here uses.
pub fn clear(colour: glam::Vec3) {
    // SAFETY: the references end with this call, in which nothing else uses macroquad.
    let driver = unsafe { macroquad::window::get_internal_gl() };
    driver.quad_gl.clear_draw_calls();
    driver.quad_context.clear(Some(colour.extend(1.0).into()), None, None);
}
