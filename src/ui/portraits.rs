//! Single frames of the characters, large, to illustrate the screens.

use std::collections::HashMap;

use macroquad::prelude::{DrawTextureParams, Texture2D, draw_texture_ex, screen_dpi_scale};
use serde::Deserialize;

use crate::geom::Vec2;
use crate::view::art::{FIGURE_CELL, Folder};
use crate::view::{FEET, palette};

const MAX_PIXELS: f32 = 1024.0;
/// No screen shows more. Beyond this the cache is cleared, since every resize adds textures.
const MAX_CACHED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Portrait {
    /// A file of `assets/art/characters`.
    pub sheet: String,
    /// Column and row.
    pub frame: [u8; 2],
    #[serde(default)]
    pub mirrored: bool,
}

#[derive(Default)]
pub struct PortraitCache(HashMap<(Portrait, u32), Texture2D>);

impl PortraitCache {
    pub(super) fn draw(&mut self, portrait: &Portrait, feet: Vec2, size: f32) {
        let Some(sheet) = Folder::Characters.find(&portrait.sheet) else {
            return debug_assert!(false, "there is no character {}", portrait.sheet);
        };
        if self.0.len() > MAX_CACHED {
            self.0.clear();
        }
        let pixels = (size * screen_dpi_scale()).round().clamp(1.0, MAX_PIXELS);
        let texture = self.0.entry((portrait.clone(), pixels as u32)).or_insert_with(|| {
            let image = sheet.render_frame(portrait.frame, pixels / FIGURE_CELL, "");
            Texture2D::from_rgba8(image.width() as u16, image.height() as u16, &image.take_demultiplied())
        });
        let corner = (feet - FEET * size / FIGURE_CELL).round();
        let dest_size = Some(Vec2::splat(size.round()));
        let params = DrawTextureParams { dest_size, flip_x: portrait.mirrored, ..Default::default() };
        draw_texture_ex(texture, corner.x, corner.y, palette::WHITE, params);
    }
}
