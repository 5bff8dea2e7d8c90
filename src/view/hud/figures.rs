//! Single frames of the characters, large, to illustrate the screens.

use std::collections::HashMap;

use macroquad::prelude::{DrawTextureParams, Texture2D, draw_texture_ex, screen_dpi_scale};
use serde::Deserialize;

use crate::geom::Vec2;
use crate::view::art::{FIGURE_CELL, Folder};
use crate::view::palette;
use crate::view::sprites::FEET;

const MAX_PIXELS: f32 = 1024.0;
/// No screen shows more. Past it the old ones are dropped, as a resized window makes new ones.
const MAX_KEPT: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    /// A file of `assets/art/characters`.
    pub sheet: String,
    /// Column and row.
    pub frame: [u8; 2],
    #[serde(default)]
    pub mirrored: bool,
}

#[derive(Default)]
pub struct Figures(HashMap<(Figure, u32), Texture2D>);

impl Figures {
    pub(super) fn draw(&mut self, figure: &Figure, feet: Vec2, size: f32) {
        let Some(sheet) = Folder::Characters.find(&figure.sheet) else {
            return debug_assert!(false, "there is no character {}", figure.sheet);
        };
        if self.0.len() > MAX_KEPT {
            self.0.clear();
        }
        let pixels = (size * screen_dpi_scale()).round().clamp(1.0, MAX_PIXELS);
        let texture = self.0.entry((figure.clone(), pixels as u32)).or_insert_with(|| {
            let image = sheet.render_frame(figure.frame, pixels / FIGURE_CELL);
            Texture2D::from_rgba8(image.width() as u16, image.height() as u16, &image.take_demultiplied())
        });
        let corner = (feet - FEET * size / FIGURE_CELL).round();
        let dest_size = Some(Vec2::splat(size.round()));
        let params = DrawTextureParams { dest_size, flip_x: figure.mirrored, ..Default::default() };
        draw_texture_ex(texture, corner.x, corner.y, palette::WHITE, params);
    }
}
