//! Text, icons and panels in window coordinates, rasterised at their size in physical pixels.

mod fonts;

use std::collections::HashMap;
use std::sync::LazyLock;

use macroquad::prelude::{
    Color, DrawTextureParams, Rect, Texture2D, Vec2, draw_texture_ex, screen_dpi_scale, screen_width, vec2,
};
use resvg::tiny_skia::Pixmap;

use super::art::Folder;
use super::camera::window_size;
use super::gpu::{Atlas, Batch};
use super::palette::{self, faded};
pub use fonts::Face;
use fonts::{Fonts, Glyph};

static FONTS: LazyLock<Fonts> = LazyLock::new(Fonts::new);

/// Larger glyphs and icons are scaled up from this size.
const MAX_GLYPH_PIXELS: f32 = 256.0;
const MAX_PICTURE_PIXELS: f32 = 4096.0;
/// Subpixel positions per pixel, which keep the letter spacing even.
const SUBPIXEL_STEPS: f32 = 3.0;
/// In ems.
const LINE_HEIGHT: f32 = 1.3;
const BASELINE: f32 = 1.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The em, in window units.
    pub size: f32,
    pub colour: Color,
    pub face: Face,
    pub align: Align,
}

impl TextStyle {
    pub fn new(size: f32) -> Self {
        Self { size, colour: palette::PAPER, face: Face::Regular, align: Align::Left }
    }

    pub fn colour(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    pub fn face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn measure(self, text: &str) -> Vec2 {
        text.lines().fold(Vec2::ZERO, |size, line| {
            let width = FONTS.lay_out(line, self.face, |_, _| {}) * self.size;
            vec2(size.x.max(width), size.y + self.line_height())
        })
    }

    pub fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        FONTS.wrap(text, self.face, width / self.size)
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }
}

#[derive(PartialEq, Eq, Hash)]
enum AtlasKey {
    Glyph { glyph: Glyph, pixels: u32, subpixel: u8 },
    Icon { name: &'static str, pixels: u32 },
}

/// It needs an open window. Its calls mix freely with macroquad's own.
pub struct Painter {
    atlas: Atlas<AtlasKey>,
    pictures: HashMap<&'static str, Texture2D>,
}

impl Painter {
    pub fn new() -> Self {
        let atlas = Atlas::new(atlas_side(), None);
        Self { atlas, pictures: HashMap::new() }
    }

    /// Call it once a frame.
    pub fn fit_window(&mut self) {
        if self.atlas.side() != atlas_side() {
            self.atlas = Atlas::new(atlas_side(), None);
        }
    }

    /// Frees the full-window pictures, as a heist shows none.
    pub fn drop_pictures(&mut self) {
        self.pictures.clear();
    }

    /// Draws from the top of the first line down, aligned on `pos.x`, and gives the size of it all.
    pub fn text(&mut self, text: &str, pos: Vec2, style: TextStyle) -> Vec2 {
        let mut size = Vec2::ZERO;
        for line in text.lines() {
            let width = self.line_of_text(line, pos + Vec2::Y * size.y, style);
            size = vec2(size.x.max(width), size.y + style.line_height());
        }
        self.atlas.batch.flush();
        size
    }

    /// One of `assets/art/icons`, or else of `props`, whose longer side spans `size`. White leaves it as drawn.
    pub fn icon(&mut self, name: &str, centre: Vec2, size: f32, colour: Color) {
        let Some(svg) = Folder::Icons.find(name).or_else(|| Folder::Props.find(name)) else {
            return debug_assert!(false, "there is no icon {name}");
        };
        let dpi = screen_dpi_scale();
        let wanted = (size * dpi).round();
        let pixels = wanted.clamp(1.0, MAX_GLYPH_PIXELS);
        let region = self.atlas.region(AtlasKey::Icon { name: svg.name, pixels: pixels as u32 }, || {
            (unpremultiplied(svg.render(pixels / svg.size().max_element())), Vec2::ZERO)
        });
        let extent = region.size * wanted / pixels;
        let (corner, extent) = ((centre * dpi - extent / 2.0).round() / dpi, extent / dpi);
        let rect = Rect::new(corner.x, corner.y, extent.x, extent.y);
        self.shapes(|batch| batch.image(Batch::corners(rect), region.uv, colour));
    }

    /// `title`, `logo`, `town` or `mansion-plan`, in its own proportions, covering `rect` and centred on it.
    pub fn picture(&mut self, name: &str, rect: Rect) {
        let Some(svg) = Folder::Pictures.find(name) else {
            return debug_assert!(false, "there is no picture {name}");
        };
        let size = svg.size() * (rect.size() / svg.size()).max_element();
        let pixels = (size.x * screen_dpi_scale()).clamp(1.0, MAX_PICTURE_PIXELS);
        // While a window is resized, most frames reuse the last texture.
        let is_close_enough = |texture: &Texture2D| (0.98..1.15).contains(&(texture.width() / pixels.ceil()));
        if !self.pictures.get(name).is_some_and(is_close_enough) {
            let image = unpremultiplied(svg.render(pixels / svg.size().x));
            let texture = Texture2D::from_rgba8(image.width() as u16, image.height() as u16, image.data());
            self.pictures.insert(svg.name, texture);
        }
        let corner = (rect.center() - size / 2.0).round();
        let params = DrawTextureParams { dest_size: Some(size), ..Default::default() };
        draw_texture_ex(&self.pictures[name], corner.x, corner.y, palette::WHITE, params);
    }

    /// A dark card with a brass edge, for text to stand on.
    pub fn faded_panel(&mut self, rect: Rect, opacity: f32) {
        let unit = (window_size().min_element() / 720.0).max(0.75);
        self.shapes(|batch| {
            batch.rounded(rect, 9.0 * unit, faded(palette::INK, 0.93 * opacity));
            batch.rounded_outline(rect, 9.0 * unit, 1.5 * unit, faded(palette::BRASS, 0.55 * opacity));
        });
    }

    /// Smooth lines, arcs, discs and rounded boxes: see [`Batch`].
    pub fn shapes(&mut self, draw: impl FnOnce(&mut Batch)) {
        draw(&mut self.atlas.batch);
        self.atlas.batch.flush();
    }

    fn line_of_text(&mut self, line: &str, pos: Vec2, style: TextStyle) -> f32 {
        let width = FONTS.lay_out(line, style.face, |_, _| {}) * style.size;
        let left = match style.align {
            Align::Left => pos.x,
            Align::Centre => pos.x - width / 2.0,
            Align::Right => pos.x - width,
        };
        let dpi = screen_dpi_scale();
        let em = style.size * dpi;
        let pixels = em.round().clamp(1.0, MAX_GLYPH_PIXELS);
        let enlarged = (em / MAX_GLYPH_PIXELS).max(1.0);
        let baseline = (pos.y * dpi + BASELINE * em).round();
        let in_window = -2.0 * em..screen_width() * dpi;
        FONTS.lay_out(line, style.face, |glyph, ems| {
            let x = left * dpi + ems * em;
            if !in_window.contains(&x) {
                return;
            }
            let subpixel = ((x - x.floor()) * SUBPIXEL_STEPS) as u8;
            let region =
                self.atlas.region(AtlasKey::Glyph { glyph, pixels: pixels as u32, subpixel }, || {
                    FONTS.render(glyph, pixels, f32::from(subpixel) / SUBPIXEL_STEPS)
                });
            let corner = (vec2(x.floor(), baseline) + region.offset * enlarged) / dpi;
            let size = region.size * enlarged / dpi;
            let rect = Rect::new(corner.x, corner.y, size.x, size.y);
            self.atlas.batch.image(Batch::corners(rect), region.uv, style.colour);
        });
        width
    }
}

/// Glyphs grow with the window, and so must their atlas.
fn atlas_side() -> u32 {
    ((window_size().min_element() * screen_dpi_scale()) as u32).next_multiple_of(256).clamp(768, 2048)
}

/// macroquad's own material expects colours that are not premultiplied.
fn unpremultiplied(mut pixels: Pixmap) -> Pixmap {
    for pixel in pixels.data_mut().as_chunks_mut::<4>().0 {
        let alpha = u16::from(pixel[3]);
        if alpha > 0 && alpha < 255 {
            pixel[..3].iter_mut().for_each(|channel| *channel = (u16::from(*channel) * 255 / alpha) as u8);
        }
    }
    pixels
}
