//! What macroquad offers only through its driver.

use std::cell::RefCell;

use macroquad::miniquad::{
    RenderingBackend, TextureAccess, TextureFormat, TextureId, TextureParams, TextureSource,
};
use macroquad::prelude::{IVec2, Texture2D, UVec2, Vec3, get_internal_gl};

thread_local! {
    /// The textures of dropped surfaces, which triangles already on their way may need.
    static RETIRED: RefCell<Vec<TextureId>> = RefCell::default();
}

fn with_driver<T>(call: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: the reference ends with this call, and no caller uses macroquad within it.
    call(unsafe { get_internal_gl() }.quad_context)
}

/// Starts the frame's picture afresh. `clear_background` would also clear the depth, which nothing here uses.
pub fn clear(colour: Vec3) {
    // SAFETY: as in `with_driver`.
    unsafe { get_internal_gl() }.quad_gl.clear_draw_calls();
    with_driver(|driver| {
        RETIRED.take().into_iter().for_each(|texture| driver.delete_texture(texture));
        driver.clear(Some(colour.extend(1.0).into()), None, None);
    });
}

/// A texture in any format. What it holds is undefined until it is written.
pub struct Surface(TextureId);

impl Surface {
    pub fn new(size: UVec2, format: TextureFormat) -> Self {
        let params = TextureParams { width: size.x, height: size.y, format, ..Default::default() };
        Self(with_driver(|driver| driver.new_texture(TextureAccess::Static, TextureSource::Empty, params)))
    }

    pub fn texture(&self) -> Texture2D {
        Texture2D::from_miniquad_texture(self.0)
    }

    pub fn write(&self, corner: IVec2, size: IVec2, bytes: &[u8]) {
        with_driver(|driver| driver.texture_update_part(self.0, corner.x, corner.y, size.x, size.y, bytes));
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        RETIRED.with_borrow_mut(|retired| retired.push(self.0));
    }
}
