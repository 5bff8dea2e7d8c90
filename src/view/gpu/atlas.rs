//! A texture atlas with shelf packing. Each picture is rasterised when it is first drawn.

use std::collections::HashMap;
use std::hash::Hash;

use macroquad::prelude::{FilterMode, Image, Material, Rect, Texture2D, UVec2, Vec2, uvec2};
use resvg::tiny_skia::Pixmap;

use super::batch::Batch;

/// The side of the white patch in the corner, from which shapes take their colour.
const WHITE_SIDE: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Region {
    pub uv: Rect,
    /// In pixels.
    pub size: Vec2,
    /// Where its top left lies from the point that it is drawn at, in pixels.
    pub offset: Vec2,
}

/// It is reset when full, so a [`Region`] is valid only until the next is asked for.
pub struct Atlas<K> {
    pub batch: Batch,
    texture: Texture2D,
    side: u32,
    regions: HashMap<K, Region>,
    /// Where the next picture goes on the current shelf.
    cursor: UVec2,
    shelf_bottom: u32,
}

impl<K: Hash + Eq> Atlas<K> {
    pub fn new(side: u32, material: Option<Material>) -> Self {
        let (batch, texture, regions) = (Batch::new(material), Texture2D::empty(), HashMap::new());
        let mut atlas = Self { batch, texture, side, regions, cursor: UVec2::ZERO, shelf_bottom: 0 };
        atlas.reset();
        atlas
    }

    pub fn side(&self) -> u32 {
        self.side
    }

    /// `make` gives the pixels and the region's offset. What exceeds the atlas is cut off.
    pub fn region(&mut self, key: K, make: impl FnOnce() -> (Pixmap, Vec2)) -> Region {
        if let Some(&region) = self.regions.get(&key) {
            return region;
        }
        let (pixels, offset) = make();
        let region = Region { offset, ..self.add(&pixels) };
        self.regions.insert(key, region);
        region
    }

    /// Makes a new texture, because queued draw calls still need the old one.
    fn reset(&mut self) {
        let side = self.side as u16;
        self.texture = Texture2D::from_rgba8(side, side, &vec![0; 4 * usize::from(side).pow(2)]);
        self.texture.set_filter(FilterMode::Linear);
        self.batch.set_texture(&self.texture);
        self.regions.clear();
        (self.cursor, self.shelf_bottom) = (UVec2::ZERO, 0);
        let mut white = Pixmap::new(WHITE_SIDE, WHITE_SIDE).expect("the size is not zero");
        white.data_mut().fill(u8::MAX);
        self.batch.white = self.add(&white).uv.center();
    }

    fn add(&mut self, pixels: &Pixmap) -> Region {
        let size = uvec2(pixels.width(), pixels.height()).min(UVec2::splat(self.side - WHITE_SIDE - 4));
        let padded = size + 2;
        if self.cursor.x + padded.x > self.side {
            self.cursor = uvec2(0, self.shelf_bottom);
        }
        if self.cursor.y + padded.y > self.side {
            self.reset();
        }
        let corner = self.cursor;
        self.cursor.x += padded.x;
        self.shelf_bottom = self.shelf_bottom.max(corner.y + padded.y);

        // The edge pixels are repeated once, so that filtering never reaches a neighbour.
        let (source, _) = pixels.data().as_chunks::<4>();
        let mut bytes = Vec::with_capacity(4 * (padded.x * padded.y) as usize);
        for y in 0..padded.y {
            let row = &source[((y.clamp(1, size.y) - 1) * pixels.width()) as usize..][..size.x as usize];
            bytes.extend(row[0]);
            bytes.extend_from_slice(row.as_flattened());
            bytes.extend(row[row.len() - 1]);
        }
        let image = Image { bytes, width: padded.x as u16, height: padded.y as u16 };
        self.texture.update_part(&image, corner.x as i32, corner.y as i32, padded.x as i32, padded.y as i32);

        let (min, extent) = ((corner + 1).as_vec2() / self.side as f32, size.as_vec2() / self.side as f32);
        Region { uv: Rect::new(min.x, min.y, extent.x, extent.y), size: size.as_vec2(), offset: Vec2::ZERO }
    }
}
