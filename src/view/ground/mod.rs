//! The floors, walls and furniture: lit where light falls, a blueprint where it once fell, and nothing elsewhere.
//!
//! On a software renderer the cost is the pixels filled and the triangles' edges. So each pixel is filled once,
//! those in the dark never, and cells that are shaded alike share a quad.

mod cells;
mod masonry;
mod patches;
mod sheet;
mod stamps;

use glam::{Vec3, Vec4, Vec4Swizzles, vec4};
use macroquad::prelude::{FilterMode, Rect, Texture2D, Vertex};

use super::build::Build;
use super::gpu::{Batch, clear, materials};
use super::light::{BRIGHTEST, LightMap};
use super::palette::Tones;
use super::scene::Scene;
use super::sprites::Sprites;
use crate::geom::{CORNERS, Cell, IVec2, cells_between};
use crate::level::{Level, Scenery};
use cells::Cells;
use patches::Patch;
use sheet::Sheet;

pub struct Ground {
    cells: Cells,
    sheet: Sheet,
    lit: Batch,
    unlit: Batch,
    light: Texture2D,
    light_bytes: Vec<[u8; 4]>,
}

impl Ground {
    pub fn new(level: &Level, scenery: &Scenery) -> Self {
        Self {
            cells: Cells::new(level, scenery),
            sheet: Sheet::new(1, IVec2::ONE),
            lit: Batch::new(Some(materials().ground.clone())),
            unlit: Batch::new(Some(materials().blueprint.clone())),
            light: Texture2D::empty(),
            light_bytes: Vec::new(),
        }
    }

    pub fn draw(&mut self, scene: &Scene, sprites: &mut Sprites) {
        let brightness = scene.frame.display.brightness;
        clear(Tones::at(brightness).dark);
        self.upload(scene.light, scene.wash);
        materials().ground.set_texture("Light", self.light.clone());
        for material in [&materials().ground, &materials().blueprint] {
            material.set_uniform("Settings", vec4(brightness, BRIGHTEST * scene.exposure(), 0.0, 0.0));
        }
        self.sheet.follow(scene, &mut self.cells);
        self.lit.set_texture(&self.sheet.texture);
        self.unlit.set_texture(&self.sheet.texture);

        let (first, last) = scene.shown_cells();
        let patches = patches::survey(scene, first, last, |cell| self.sheet.lap(cell));
        patches::join(patches, |first, size, patch| self.draw_block(scene, first, size, patch));
        self.unlit.flush();
        self.lit.flush();

        for cell in cells_between(first, last) {
            if scene.light.peak(cell) > 0.0 && scene.builds.at(cell) == Build::Standing {
                let kind = self.cells.kind(cell, scene.builds);
                sprites.standing(scene, cell, kind, || self.cells.standing_picture(kind, scene.art_pixels));
            }
        }
    }

    fn draw_block(&mut self, scene: &Scene, first: Cell, size: IVec2, patch: Patch) {
        // The light map is read half a texel short of a sealed side.
        let [east, south, west, north] =
            patch.sealed.map(|sealed| f32::from(sealed) * scene.light.half_texel());
        let (corner, span) = (first.as_vec2(), size.as_vec2());
        let inset =
            Rect::new(corner.x + west, corner.y + north, span.x - west - east, span.y - north - south);
        let (light, art) = (Batch::corners(inset), Batch::corners(self.sheet.uv(first, size)));
        let batch = if patch.lit { &mut self.lit } else { &mut self.unlit };
        batch.quad(std::array::from_fn(|index| {
            let (light, recalled) =
                (scene.light.uv(light[index]), patch.recalled[index] * scene.frame.display.brightness);
            Vertex {
                position: scene.to_window((first + CORNERS[index] * size).as_vec2()).extend(0.0),
                uv: art[index],
                color: [u8::MAX; 4],
                normal: vec4(light.x, light.y, recalled.x, recalled.y),
            }
        }));
    }

    fn upload(&mut self, light: &LightMap, wash: f32) {
        let size = light.size().as_uvec2();
        self.light_bytes.resize((size.x * size.y) as usize, [0; 4]);
        light.write(&mut self.light_bytes, |colour| graded(colour, wash));
        if self.light.size() == size.as_vec2() {
            self.light.update_from_bytes(size.x, size.y, self.light_bytes.as_flattened());
        } else {
            self.light = Texture2D::from_rgba8(size.x as u16, size.y as u16, self.light_bytes.as_flattened());
            self.light.set_filter(FilterMode::Linear);
        }
    }
}

/// A texel of light as `ground.frag` reads it. `wash` is that of a rewind.
#[inline]
fn graded(light: Vec4, wash: f32) -> Vec4 {
    const REWINDING: Vec4 = vec4(0.62, 0.78, 1.1, 0.0);
    let rewinding = || light.lerp(REWINDING * light.truncate().max_element(), wash * 0.85);
    let light = if wash > 0.0 { rewinding() } else { light };
    // Green or blue light would turn a red rug to mud, so the colder it is, the more it shows shades alone.
    let cold = light.yyyy().max(light.zzzz());
    let coldness = 1.15 * (cold - light.xxxx()) / (cold + 0.025);
    let washes_out = coldness.min(Vec4::splat(0.8)).max(Vec4::splat(0.08 + 0.82 * wash));
    light * Vec3::splat(BRIGHTEST.recip()).extend(0.0) + washes_out * Vec4::W
}
