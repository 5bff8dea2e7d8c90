//! Lays the map of danger on the floor. Each pixel is filled once, however many cones overlap there.

use macroquad::prelude::{FilterMode, Texture2D, Vec4, Vertex};

use super::map::DangerMap;
use crate::geom::{CORNERS, ivec2};
use crate::sim::{Exposure, GuardState, Traits};
use crate::view::characters::GuardVisual;
use crate::view::context::DrawContext;
use crate::view::gpu::{Batch, materials};

/// In a crowd only the cones of this many, the nearest, are worked out. By then they cover all that more would.
const MAX_CONES: usize = 24;

pub struct Danger {
    map: DangerMap,
    texture: Texture2D,
    batch: Batch,
}

impl Danger {
    pub fn new() -> Self {
        Self {
            map: DangerMap::default(),
            texture: Texture2D::empty(),
            batch: Batch::with_warm_up(&materials().danger),
        }
    }

    pub fn draw(&mut self, ctx: &DrawContext, visuals: &[GuardVisual]) {
        let in_reach = |guard: &GuardState| {
            Traits::of(guard.role).guards
                && ctx.is_visible(guard.pos, guard.sight_range(Exposure::HouseLight, ctx.sim.tuning()) + 1.0)
        };
        let shown =
            ctx.guards.iter().zip(visuals).filter(|(guard, visual)| visual.shown() > 0.0 && in_reach(guard));
        let mut guards: Vec<_> = shown
            .map(|(guard, _)| GuardState { pos: ctx.interpolate(guard.prev_pos, guard.pos), ..*guard })
            .collect();
        let burglar = ctx.burglar_pos();
        guards.sort_unstable_by_key(|guard| guard.pos.distance_squared(burglar).to_bits());
        guards.truncate(MAX_CONES);
        self.map.update(ctx.sim, &guards, ctx.visible);
        if self.map.marked.contains(&true) {
            self.upload();
            self.add_quads(ctx);
        }
        materials().danger.set_uniform("Settings", Vec4::X * ctx.pixels_per_tile());
        self.batch.flush();
    }

    fn upload(&mut self) {
        let (size, bytes) = (self.map.size().as_uvec2(), self.map.texels.as_flattened());
        if self.texture.size() == size.as_vec2() {
            self.texture.update_from_bytes(size.x, size.y, bytes);
        } else {
            self.texture = Texture2D::from_rgba8(size.x as u16, size.y as u16, bytes);
            self.texture.set_filter(FilterMode::Linear);
        }
        self.batch.set_texture(&self.texture);
    }

    /// One for each run of marked cells in a row.
    fn add_quads(&mut self, ctx: &DrawContext) {
        let map = &self.map;
        for (row, y) in map.marked.chunks(map.cells.x as usize).zip(0..) {
            let mut x = 0;
            for run in row.chunk_by(bool::eq) {
                let (first, size) = (ivec2(x, y), ivec2(run.len() as i32, 1));
                x += size.x;
                if run[0] {
                    self.batch.quad(CORNERS.map(|corner| {
                        let local = (first + corner * size).as_vec2();
                        let world = map.first.as_vec2() + local;
                        Vertex {
                            position: ctx.to_window(world).extend(0.0),
                            uv: local / map.cells.as_vec2(),
                            color: [u8::MAX; 4],
                            normal: world.extend(0.0).extend(0.0),
                        }
                    }));
                }
            }
        }
    }
}
