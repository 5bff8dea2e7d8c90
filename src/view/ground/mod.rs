//! The floors, walls and furniture: lit where light falls, a blueprint where it once fell, and nothing elsewhere.
//!
//! On a software renderer the cost is the pixels filled and the triangles' edges. So each pixel is filled once,
//! those in the dark never, and cells that are shaded alike share a quad.

mod cells;
mod masonry;
mod ring_buffer;
mod shading;
mod tile_layers;

use glam::{Vec3, Vec4, Vec4Swizzles, vec4};
use macroquad::prelude::{FilterMode, Rect, Texture2D, Vertex};

use super::context::DrawContext;
use super::gpu::{Batch, clear, materials};
use super::light::{LightMap, MAX_BRIGHTNESS};
use super::palette::UnlitColours;
use super::sprites::Sprites;
use super::structure::Structure;
use crate::geom::{CORNERS, Cell, IVec2, cells_between};
use crate::level::{Level, Scenery};
use cells::CellArt;
use ring_buffer::RingBuffer;
use shading::Shading;

pub struct Ground {
    cells: CellArt,
    ring: RingBuffer,
    lit: Batch,
    unlit: Batch,
    light: Texture2D,
    light_bytes: Vec<[u8; 4]>,
}

impl Ground {
    pub fn new(level: &Level, scenery: &Scenery) -> Self {
        Self {
            cells: CellArt::new(level, scenery),
            ring: RingBuffer::new(1, IVec2::ONE),
            lit: Batch::new(Some(materials().ground.clone())),
            unlit: Batch::new(Some(materials().blueprint.clone())),
            light: Texture2D::empty(),
            light_bytes: Vec::new(),
        }
    }

    pub fn forget_around(&mut self, cell: Cell) {
        self.cells.forget_around(cell);
    }

    pub fn draw(&mut self, ctx: &DrawContext, sprites: &mut Sprites) {
        let brightness = ctx.frame.display.brightness;
        clear(UnlitColours::at(brightness).dark);
        self.upload(ctx.light, ctx.rewind_fade);
        materials().ground.set_texture("Light", self.light.clone());
        for material in [&materials().ground, &materials().blueprint] {
            material.set_uniform("Settings", vec4(brightness, MAX_BRIGHTNESS * ctx.exposure(), 0.0, 0.0));
        }
        self.cells.set_time(ctx.time);
        self.ring.update(ctx, &mut self.cells);
        self.lit.set_texture(&self.ring.texture);
        self.unlit.set_texture(&self.ring.texture);

        let (first, last) = ctx.visible_cells();
        let shadings = shading::shade_cells(ctx, first, last, |cell| self.ring.wrap_count(cell));
        shading::merge_blocks(shadings, |first, size, shading| self.draw_block(ctx, first, size, shading));
        self.unlit.flush();
        self.lit.flush();

        for cell in cells_between(first, last) {
            if ctx.light.peak(cell) > 0.0 && ctx.structures.at(cell) == Structure::Pillar {
                let id = self.cells.id(cell, ctx.structures);
                sprites.draw_pillar(ctx, cell, id, || self.cells.pillar_picture(id, ctx.art_resolution));
            }
        }
    }

    fn draw_block(&mut self, ctx: &DrawContext, first: Cell, size: IVec2, shading: Shading) {
        // The light map is read half a texel short of a sealed side.
        let [east, south, west, north] =
            shading.sealed.map(|sealed| f32::from(sealed) * ctx.light.half_texel());
        let (corner, span) = (first.as_vec2(), size.as_vec2());
        let inset =
            Rect::new(corner.x + west, corner.y + north, span.x - west - east, span.y - north - south);
        let (light, art) = (Batch::corners(inset), Batch::corners(self.ring.uv(first, size)));
        let batch = if shading.lit { &mut self.lit } else { &mut self.unlit };
        batch.quad(std::array::from_fn(|index| {
            let (light, revealed) =
                (ctx.light.uv(light[index]), shading.revealed[index] * ctx.frame.display.brightness);
            Vertex {
                position: ctx.to_window((first + CORNERS[index] * size).as_vec2()).extend(0.0),
                uv: art[index],
                color: [u8::MAX; 4],
                normal: vec4(light.x, light.y, revealed.x, revealed.y),
            }
        }));
    }

    fn upload(&mut self, light: &LightMap, rewind_fade: f32) {
        let size = light.size().as_uvec2();
        self.light_bytes.resize((size.x * size.y) as usize, [0; 4]);
        light.write(&mut self.light_bytes, |colour| colour_grade(colour, rewind_fade));
        if self.light.size() == size.as_vec2() {
            self.light.update_from_bytes(size.x, size.y, self.light_bytes.as_flattened());
        } else {
            self.light = Texture2D::from_rgba8(size.x as u16, size.y as u16, self.light_bytes.as_flattened());
            self.light.set_filter(FilterMode::Linear);
        }
    }
}

/// A texel of light as `ground.frag` reads it.
#[inline]
fn colour_grade(light: Vec4, rewind_fade: f32) -> Vec4 {
    const REWINDING: Vec4 = vec4(0.62, 0.78, 1.1, 0.0);
    let rewinding = || light.lerp(REWINDING * light.truncate().max_element(), rewind_fade * 0.85);
    let light = if rewind_fade > 0.0 { rewinding() } else { light };
    // Green or blue light would turn a red rug muddy, so colder light desaturates the art a little.
    let cold = light.yyyy().max(light.zzzz());
    let coldness = 0.6 * (cold - light.xxxx()) / (cold + 0.025);
    let desaturation = coldness.min(Vec4::splat(0.45)).max(Vec4::splat(0.08 + 0.82 * rewind_fade));
    light * Vec3::splat(MAX_BRIGHTNESS.recip()).extend(0.0) + desaturation * Vec4::W
}
