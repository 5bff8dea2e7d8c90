//! Light stops at a wall, so each solid cell borrows the light that strikes it from the texels beside it.

use glam::Vec4;

use super::map::LightMap;
use crate::geom::{Cell, IVec2, SIDES, Vec2, ivec2, vec2};
use crate::sim::WorldQuery;
use crate::view::build::{Build, Builds};
use crate::view::curves::smooth;

pub const FINEST_GRAIN: usize = 12;
/// Indices into [`SIDES`].
const SOUTH: usize = 1;
const NORTH: usize = 3;
const DIAGONALS: [IVec2; 4] = [ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1), ivec2(1, -1)];

/// The order in which cells are lit. Each borrows only from those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Turn {
    Floor,
    Thing,
    Window,
    Face,
    Top,
}

impl LightMap {
    pub fn light_solids(&mut self, query: WorldQuery, builds: &Builds) {
        let turn_of = |cell| match builds.at(cell) {
            Build::Open if !query.stops_light(cell) => Turn::Floor,
            Build::Open | Build::Standing => Turn::Thing,
            Build::Window => Turn::Window,
            Build::Face => Turn::Face,
            Build::Top => Turn::Top,
        };
        for turn in [Turn::Thing, Turn::Window, Turn::Face, Turn::Top] {
            for cell in self.all_cells().filter(|&cell| turn_of(cell) == turn) {
                self.borrow(cell, turn, |side| turn_of(cell + side) < turn);
            }
        }
        for cell in self.all_cells() {
            if self.peak(cell) > 0.0 && builds.at(cell).has_floor() {
                self.shade_foot_of_walls(cell, SIDES.map(|side| !builds.at(cell + side).has_floor()));
            }
        }
    }

    /// The light on the four corners of a pillar or a shut door, clockwise from the top left.
    pub fn on_thing(&self, cell: Cell, query: WorldQuery) -> [Vec4; 4] {
        /// The side that is turned away still shows this much of the light on the brightest.
        const TURNED_AWAY: f32 = 0.55;
        let [east, south, west, north] = SIDES.map(|side| match query.stops_light(cell + side) {
            true => Vec4::ZERO,
            false => self.border(cell, side).iter().sum::<Vec4>() / self.grain as f32,
        });
        let least = east.max(south).max(west).max(north) * TURNED_AWAY;
        [north.max(west), north.max(east), south.max(east), south.max(west)].map(|corner| corner.max(least))
    }

    fn borrow(&mut self, cell: Cell, turn: Turn, lends: impl Fn(IVec2) -> bool) {
        let shines = |step: IVec2| self.peak(cell + step) > 0.0 && lends(step);
        let corners = DIAGONALS.map(|step| {
            let inner_corner =
                turn == Turn::Top && shines(step) && !lends(step * IVec2::X) && !lends(step * IVec2::Y);
            let touching = (-step).max(IVec2::ZERO) * (self.grain as i32 - 1);
            inner_corner
                .then(|| self.texels[self.texel_index(cell + step, touching.x as usize, touching.y as usize)])
        });
        if !SIDES.into_iter().any(shines) && corners.iter().all(Option::is_none) {
            return;
        }
        let borders = SIDES.map(|side| lends(side).then(|| self.border(cell, side)));
        let grain = self.grain;
        let depth = |texels: usize| (texels as f32 + 0.5) / grain as f32;
        let shares: [[f32; FINEST_GRAIN]; 4] =
            std::array::from_fn(|side| std::array::from_fn(|texels| share(turn, side, depth(texels))));

        let mut peak = 0.0_f32;
        self.edit(cell, |x, y, texel| {
            let (mut brightest, mut sum, mut weight) = (*texel, Vec4::ZERO, 0.0);
            let places = [(y, grain - 1 - x), (x, grain - 1 - y), (y, x), (x, y)];
            for (side, (along, inward)) in places.into_iter().enumerate() {
                if let Some(border) = &borders[side] {
                    let light = border[along] * shares[side][inward];
                    (brightest, sum, weight) =
                        (brightest.max(light), sum + light, weight + shares[side][inward]);
                }
            }
            for (step, light) in DIAGONALS.iter().zip(&corners) {
                if let Some(light) = *light {
                    let away = vec2(depth(x), depth(y)).distance(step.as_vec2().max(Vec2::ZERO));
                    brightest = brightest.max(light * share(turn, NORTH, away));
                }
            }
            *texel = if turn == Turn::Thing { sum / weight } else { brightest };
            peak = peak.max(texel.w);
        });
        self.set_peak(cell, peak.max(f32::MIN_POSITIVE));
    }

    /// The texels just beyond one side of a cell, left to right or top to bottom.
    fn border(&self, cell: Cell, side: IVec2) -> [Vec4; FINEST_GRAIN] {
        let mut border = [Vec4::ZERO; FINEST_GRAIN];
        if self.peak(cell + side) > 0.0 {
            let nearest = if side.x + side.y > 0 { 0 } else { self.grain - 1 };
            for (along, texel) in border[..self.grain].iter_mut().enumerate() {
                let (x, y) = if side.x == 0 { (along, nearest) } else { (nearest, along) };
                *texel = self.texels[self.texel_index(cell + side, x, y)];
            }
        }
        border
    }

    /// A soft line of shade sets the walls on the floor.
    fn shade_foot_of_walls(&mut self, cell: Cell, walls: [bool; 4]) {
        const DEEPEST: f32 = 0.34;
        const WIDTH: f32 = 0.3;
        if !walls.contains(&true) {
            return;
        }
        let grain = self.grain;
        let shade = |wall: bool, inward: usize| match wall {
            true => 1.0 - DEEPEST * smooth(WIDTH, 0.0, (inward as f32 + 0.5) / grain as f32),
            false => 1.0,
        };
        let profile = |before: bool, after: bool| -> [f32; FINEST_GRAIN] {
            std::array::from_fn(|at| shade(before, at) * shade(after, grain.saturating_sub(at + 1)))
        };
        let [east, south, west, north] = walls;
        let (across, down) = (profile(west, east), profile(north, south));
        self.edit(cell, |x, y, texel| *texel = (texel.truncate() * across[x] * down[y]).extend(texel.w));
    }
}

/// How much of the light on one side shows this deep in a cell. For a thing, it is that side's weight.
fn share(turn: Turn, side: usize, depth: f32) -> f32 {
    match turn {
        Turn::Floor | Turn::Window => 1.0,
        Turn::Thing => depth.powi(-4),
        Turn::Face if side == SOUTH => 1.0 - 0.3 * depth * depth,
        // From behind or beside, only its cap or its very edge.
        Turn::Face => smooth(0.21, 0.12, depth),
        Turn::Top => smooth(0.36, 0.2, depth),
    }
}
