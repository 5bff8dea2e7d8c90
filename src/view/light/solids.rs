//! Light stops at a wall, so each solid cell gathers its light from the texels beside it.

use glam::Vec4;

use super::map::LightMap;
use crate::geom::{Cell, IVec2, SIDES, Vec2, ivec2, vec2};
use crate::sim::WorldQuery;
use crate::view::curves::smoothstep;
use crate::view::structure::{Structure, StructureMap};

pub const MAX_TEXELS_PER_CELL: usize = 12;
/// Indices into [`SIDES`].
const SOUTH: usize = 1;
const NORTH: usize = 3;
const DIAGONALS: [IVec2; 4] = [ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1), ivec2(1, -1)];

/// The order in which cells are lit. Each gathers only from earlier passes.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum LightPass {
    Floor,
    Object,
    Window,
    WallFront,
    WallTop,
}

impl LightMap {
    pub fn light_solids(&mut self, query: WorldQuery, structures: &StructureMap) {
        let pass_of = |cell| match structures.at(cell) {
            Structure::Open if !query.stops_light(cell) => LightPass::Floor,
            Structure::Open | Structure::Pillar => LightPass::Object,
            Structure::Window => LightPass::Window,
            Structure::WallFront => LightPass::WallFront,
            Structure::WallTop => LightPass::WallTop,
        };
        for pass in [LightPass::Object, LightPass::Window, LightPass::WallFront, LightPass::WallTop] {
            for cell in self.all_cells().filter(|&cell| pass_of(cell) == pass) {
                self.gather(cell, pass, |side| pass_of(cell + side) < pass);
            }
        }
        for cell in self.all_cells() {
            if self.peak(cell) > 0.0 && structures.at(cell).has_floor() {
                self.apply_ambient_occlusion(cell, SIDES.map(|side| !structures.at(cell + side).has_floor()));
            }
        }
    }

    /// The light on the four corners of a pillar or a shut door, clockwise from the top left.
    pub fn corner_lights(&self, cell: Cell, query: WorldQuery) -> [Vec4; 4] {
        /// The side that is turned away still shows this much of the light on the brightest.
        const BACK_SIDE_FACTOR: f32 = 0.55;
        let [east, south, west, north] = SIDES.map(|side| match query.stops_light(cell + side) {
            true => Vec4::ZERO,
            false => self.border(cell, side).iter().sum::<Vec4>() / self.texels_per_cell as f32,
        });
        let min_light = east.max(south).max(west).max(north) * BACK_SIDE_FACTOR;
        [north.max(west), north.max(east), south.max(east), south.max(west)]
            .map(|corner| corner.max(min_light))
    }

    fn gather(&mut self, cell: Cell, pass: LightPass, is_source: impl Fn(IVec2) -> bool) {
        let is_lit_source = |step: IVec2| self.peak(cell + step) > 0.0 && is_source(step);
        let corners = DIAGONALS.map(|step| {
            let inner_corner = pass == LightPass::WallTop
                && is_lit_source(step)
                && !is_source(step * IVec2::X)
                && !is_source(step * IVec2::Y);
            let touching = (-step).max(IVec2::ZERO) * (self.texels_per_cell as i32 - 1);
            inner_corner
                .then(|| self.texels[self.texel_index(cell + step, touching.x as usize, touching.y as usize)])
        });
        if !SIDES.into_iter().any(is_lit_source) && corners.iter().all(Option::is_none) {
            return;
        }
        let borders = SIDES.map(|side| is_source(side).then(|| self.border(cell, side)));
        let texels_per_cell = self.texels_per_cell;
        let depth = |texels: usize| (texels as f32 + 0.5) / texels_per_cell as f32;
        let attenuations: [[f32; MAX_TEXELS_PER_CELL]; 4] =
            std::array::from_fn(|side| std::array::from_fn(|texels| attenuation(pass, side, depth(texels))));

        let mut peak = 0.0_f32;
        self.for_each_texel(cell, |x, y, texel| {
            let (mut brightest, mut sum, mut weight) = (*texel, Vec4::ZERO, 0.0);
            let coords = [(y, texels_per_cell - 1 - x), (x, texels_per_cell - 1 - y), (y, x), (x, y)];
            for (side, (along, inward)) in coords.into_iter().enumerate() {
                if let Some(border) = &borders[side] {
                    let light = border[along] * attenuations[side][inward];
                    (brightest, sum, weight) =
                        (brightest.max(light), sum + light, weight + attenuations[side][inward]);
                }
            }
            for (step, light) in DIAGONALS.iter().zip(&corners) {
                if let Some(light) = *light {
                    let away = vec2(depth(x), depth(y)).distance(step.as_vec2().max(Vec2::ZERO));
                    brightest = brightest.max(light * attenuation(pass, NORTH, away));
                }
            }
            *texel = if pass == LightPass::Object { sum / weight } else { brightest };
            peak = peak.max(texel.w);
        });
        self.set_peak(cell, peak.max(f32::MIN_POSITIVE));
    }

    /// The texels just beyond one side of a cell, left to right or top to bottom.
    fn border(&self, cell: Cell, side: IVec2) -> [Vec4; MAX_TEXELS_PER_CELL] {
        let mut border = [Vec4::ZERO; MAX_TEXELS_PER_CELL];
        if self.peak(cell + side) > 0.0 {
            let nearest = if side.x + side.y > 0 { 0 } else { self.texels_per_cell - 1 };
            for (along, texel) in border[..self.texels_per_cell].iter_mut().enumerate() {
                let (x, y) = if side.x == 0 { (along, nearest) } else { (nearest, along) };
                *texel = self.texels[self.texel_index(cell + side, x, y)];
            }
        }
        border
    }

    /// Darkens the floor along the foot of walls.
    fn apply_ambient_occlusion(&mut self, cell: Cell, walls: [bool; 4]) {
        const MAX_OCCLUSION: f32 = 0.34;
        const WIDTH: f32 = 0.3;
        if !walls.contains(&true) {
            return;
        }
        let texels_per_cell = self.texels_per_cell;
        let shade = |wall: bool, inward: usize| match wall {
            true => {
                1.0 - MAX_OCCLUSION * smoothstep(WIDTH, 0.0, (inward as f32 + 0.5) / texels_per_cell as f32)
            }
            false => 1.0,
        };
        let profile = |before: bool, after: bool| -> [f32; MAX_TEXELS_PER_CELL] {
            std::array::from_fn(|at| shade(before, at) * shade(after, texels_per_cell.saturating_sub(at + 1)))
        };
        let [east, south, west, north] = walls;
        let (across, down) = (profile(west, east), profile(north, south));
        self.for_each_texel(cell, |x, y, texel| {
            *texel = (texel.truncate() * across[x] * down[y]).extend(texel.w)
        });
    }
}

/// How much of the light on one side shows this deep in a cell. For an object, it is that side's weight.
fn attenuation(pass: LightPass, side: usize, depth: f32) -> f32 {
    match pass {
        LightPass::Floor | LightPass::Window => 1.0,
        LightPass::Object => depth.powi(-4),
        LightPass::WallFront if side == SOUTH => 1.0 - 0.3 * depth * depth,
        // From behind or beside, only its cap or its very edge.
        LightPass::WallFront => smoothstep(0.21, 0.12, depth),
        // It reaches across, or the top of a wall between two lit faces would be a black hole.
        LightPass::WallTop => smoothstep(0.36, 0.2, depth).max(0.8 * smoothstep(1.05, 0.35, depth)),
    }
}
