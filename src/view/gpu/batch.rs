//! Triangles that share a texture and a material.

use macroquad::prelude::{
    Color, Material, Mesh, Rect, Texture2D, Vec2, Vec4, Vertex, draw_mesh, gl_use_default_material,
    gl_use_material, screen_dpi_scale, vec2, vec4,
};

/// Positions are in window coordinates. Nothing shows until [`Batch::flush`].
pub struct Batch {
    mesh: Mesh,
    material: Option<Material>,
    /// Additive blending for the triangles that follow. The default material ignores this.
    pub additive: bool,
    /// Where the texture is plain white, for shapes.
    pub(super) white: Vec2,
    /// The size of a physical pixel, over which shapes are anti-aliased.
    pub(super) pixel: f32,
    warm_ups_left: u8,
}

impl Batch {
    /// The vertices, and the indices, that macroquad must make room for in each draw call. It cuts a mesh short there.
    pub const CAPACITY: usize = 4000;

    pub fn new(material: Option<Material>) -> Self {
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        Self {
            mesh,
            material,
            additive: false,
            white: Vec2::ZERO,
            pixel: 1.0 / screen_dpi_scale(),
            warm_ups_left: 0,
        }
    }

    /// Drivers compile a shader on first use. To avoid that stall in mid-play, this batch starts by drawing a
    /// transparent triangle, in two frames, as the software renderer recompiles after a window's first.
    pub fn with_warm_up(material: &Material) -> Self {
        Self { warm_ups_left: 2, ..Self::new(Some(material.clone())) }
    }

    #[inline]
    pub fn set_texture(&mut self, texture: &Texture2D) {
        if self.mesh.texture.as_ref() != Some(texture) {
            self.flush();
            self.mesh.texture = Some(texture.clone());
        }
    }

    /// The default material reads the colour as it is, and ours read it premultiplied from the normal.
    #[inline]
    pub fn vertex(&self, pos: Vec2, uv: Vec2, colour: Color) -> Vertex {
        let Color { r, g, b, a } = colour;
        let normal: Vec4 = vec4(r * a, g * a, b * a, if self.additive { 0.0 } else { a });
        Vertex { position: pos.extend(0.0), uv, color: colour.into(), normal }
    }

    #[inline]
    pub fn triangle(&mut self, corners: [Vertex; 3]) {
        self.push(corners, [0, 1, 2]);
    }

    /// The corners go round the quad.
    #[inline]
    pub fn quad(&mut self, corners: [Vertex; 4]) {
        self.push(corners, [0, 1, 2, 0, 2, 3]);
    }

    /// The part `uv` of the texture, stretched over corners that go clockwise from its top left.
    pub fn image(&mut self, corners: [Vec2; 4], uv: Rect, colour: Color) {
        let uv = Self::corners(uv);
        self.quad(std::array::from_fn(|index| self.vertex(corners[index], uv[index], colour)));
    }

    /// Clockwise from the top left.
    #[inline]
    pub fn corners(rect: Rect) -> [Vec2; 4] {
        let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
        [vec2(left, top), vec2(right, top), vec2(right, bottom), vec2(left, bottom)]
    }

    pub fn flush(&mut self) {
        if self.mesh.indices.is_empty() {
            let Some(left) = self.warm_ups_left.checked_sub(1) else { return };
            self.warm_ups_left = left;
            let transparent = Color::new(1.0, 1.0, 1.0, 0.0);
            self.triangle(
                [Vec2::ZERO, Vec2::X, Vec2::Y].map(|corner| self.vertex(2.0 * corner, corner, transparent)),
            );
        }
        if let Some(material) = &self.material {
            gl_use_material(material);
        }
        draw_mesh(&self.mesh);
        gl_use_default_material();
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
        self.pixel = 1.0 / screen_dpi_scale();
    }

    #[inline]
    fn push<const V: usize, const I: usize>(&mut self, vertices: [Vertex; V], indices: [u16; I]) {
        if self.mesh.indices.len() + I >= Self::CAPACITY {
            self.flush();
        }
        let first = self.mesh.vertices.len() as u16;
        self.mesh.vertices.extend_from_slice(&vertices);
        self.mesh.indices.extend_from_slice(&indices.map(|index| first + index));
    }
}
