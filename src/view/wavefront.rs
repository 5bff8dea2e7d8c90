//! The shape in which a noise spreads, ready to be drawn at any distance from its source.

use macroquad::prelude::Color;

use super::context::DrawContext;
use super::curves::smoothstep;
use super::gpu::Batch;
use super::palette::faded;
use crate::geom::{CORNERS, Cell, DistanceField, Grid, IVec2, Vec2, cell_of, centre_of};

/// The distance field reaches this far beyond a noise's range, so that the front is whole at that range.
pub const RANGE_MARGIN: f32 = 1.5;
/// Neighbours whose distances differ by more have a shut door between them.
const MAX_NEIGHBOUR_STEP: f32 = 1.5;

struct FrontCell {
    cell: Cell,
    distance: f32,
    /// At each corner, how much longer the way round is than the straight line.
    detours: [f32; 4],
    /// At each corner, how strongly the front shows. It tapers at walls and round corners, and so has no chopped ends.
    strengths: [f32; 4],
}

/// The rules know a distance only for each cell's centre. Between centres this blends the detours, not the
/// distances, and the shader adds the exact straight line: so a front in the open is a true circle.
pub struct Wavefront {
    origin: Vec2,
    cells: Vec<FrontCell>,
}

impl Wavefront {
    pub fn new(origin: Vec2, field: &DistanceField) -> Self {
        let exact = |cell: Cell| Some(field.distance(cell)? - origin.distance(centre_of(cell)));
        let connected = |one: Cell, other: Cell| {
            field
                .distance(one)
                .zip(field.distance(other))
                .is_some_and(|(a, b)| (a - b).abs() <= MAX_NEIGHBOUR_STEP)
        };
        // Marching on a grid leaves creases along its axes and diagonals, which a little blur takes out.
        let reach = field
            .reached()
            .fold(0, |max_reach, (cell, _)| (cell - cell_of(origin)).abs().max_element().max(max_reach));
        let mut detours = Grid::filled(cell_of(origin) - reach, IVec2::splat(2 * reach + 1), None);
        field.reached().for_each(|(cell, _)| detours.set(cell, exact(cell)));
        for axis in [IVec2::X, IVec2::Y, IVec2::X, IVec2::Y] {
            let before = detours.clone();
            for (cell, _) in field
                .reached()
                .filter(|&(cell, _)| connected(cell, cell - axis) && connected(cell, cell + axis))
            {
                let three = [cell - axis, cell, cell + axis].map(|one| before.get(one).flatten());
                detours.set(cell, three.into_iter().sum::<Option<f32>>().map(|sum| sum / 3.0));
            }
        }
        let detour = |cell: Cell| detours.get(cell).flatten();
        // What one cell makes of the detour at one of its corners, going by how it changes nearby.
        let extrapolate = |cell: Cell, corner: Cell| {
            let own = detour(cell).unwrap_or(0.0);
            let slope = [IVec2::X, IVec2::Y].map(|axis| {
                let beside = |step: IVec2| detour(cell + step).filter(|_| connected(cell, cell + step));
                let (before, after) = (beside(-axis), beside(axis));
                (after.unwrap_or(own) - before.unwrap_or(own))
                    / if before.and(after).is_some() { 2.0 } else { 1.0 }
            });
            own + Vec2::from(slope).dot(corner.as_vec2() - centre_of(cell))
        };
        let front_cell = |(cell, distance): (Cell, f32)| {
            let detours = CORNERS.map(|corner| {
                let step = corner * 2 - 1;
                let (across, down, opposite) = (cell + step * IVec2::X, cell + step * IVec2::Y, cell + step);
                let round_by = |side| connected(cell, side) && connected(side, opposite);
                let sharing = [
                    (cell, true),
                    (across, connected(cell, across) || (round_by(down) && connected(opposite, across))),
                    (down, connected(cell, down) || (round_by(across) && connected(opposite, down))),
                    (opposite, round_by(across) || round_by(down)),
                ];
                let estimates = sharing
                    .iter()
                    .filter(|(_, shares)| *shares)
                    .map(|&(one, _)| extrapolate(one, cell + corner));
                estimates.clone().sum::<f32>() / estimates.count() as f32
            });
            let strengths = std::array::from_fn(|index| {
                let step = CORNERS[index] * 2 - 1;
                let in_the_open =
                    [step * IVec2::X, step * IVec2::Y].into_iter().all(|side| connected(cell, cell + side));
                (if in_the_open { 1.0 } else { 0.1 }) * (0.3 + 0.7 * smoothstep(2.5, 0.3, detours[index]))
            });
            FrontCell { cell, distance, detours, strengths }
        };
        Self { origin, cells: field.reached().map(front_cell).collect() }
    }

    /// Draws its front at `radius`, with a wake of up to 2 tiles behind it, in a batch of the ripple material.
    pub fn draw(&self, ctx: &DrawContext, batch: &mut Batch, radius: f32, wake: f32, colour: Color) {
        const HALF_DIAGONAL: f32 = 0.9;
        let near_front = radius - wake - HALF_DIAGONAL..radius + HALF_DIAGONAL;
        for front_cell in &self.cells {
            if near_front.contains(&front_cell.distance) && ctx.is_visible(centre_of(front_cell.cell), 0.5) {
                batch.quad(std::array::from_fn(|index| {
                    let corner = (front_cell.cell + CORNERS[index]).as_vec2();
                    let mut vertex = batch.vertex(
                        ctx.to_window(corner),
                        corner - self.origin,
                        faded(colour, front_cell.strengths[index]),
                    );
                    vertex.position.z = front_cell.detours[index] - radius;
                    vertex.color[0] = (wake / 2.0 * 255.0) as u8;
                    vertex
                }));
            }
        }
    }
}
