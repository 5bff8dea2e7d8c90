//! How far things are from a point along the floor.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f32::consts::SQRT_2;

use glam::{IVec2, Vec2};

use super::{Cell, Grid, SIDES, cell_of, cells_between, centre_of};

/// The distance from a point to each cell within a range, round corners and never through a wall.
///
/// It is found by the fast marching method, which gives round fronts, and never passes between two corners.
#[derive(Clone, Debug)]
pub struct DistanceField {
    distances: Grid<f32>,
    range: f32,
}

impl DistanceField {
    /// `extra_cost` gives what crossing a cell costs beyond its width, or `None` where nothing passes.
    pub fn new(origin: Vec2, range: f32, extra_cost: impl Fn(Cell) -> Option<f32>) -> Self {
        let origin_cell = cell_of(origin);
        let half_size = IVec2::splat(range as i32 + 2);
        let mut distances = Grid::filled(origin_cell - half_size, half_size * 2 + 1, f32::INFINITY);
        // Positive floats sort as their bits do.
        let mut front = BinaryHeap::new();
        let advance = |distances: &mut Grid<f32>, front: &mut BinaryHeap<_>, cell: Cell, distance: f32| {
            if distance <= range && distances.get(cell).is_some_and(|known| distance < known) {
                distances.set(cell, distance);
                front.push(Reverse((distance.to_bits(), cell.to_array())));
            }
        };

        // Marching is least exact near its source, so the open cells there are measured directly.
        let free = |cell: Cell| cell == origin_cell || extra_cost(cell) == Some(0.0);
        for cell in cells_between(origin_cell - 2, origin_cell + 2) {
            if cells_between(cell.min(origin_cell), cell.max(origin_cell)).all(free) {
                advance(&mut distances, &mut front, cell, origin.distance(centre_of(cell)));
            }
        }

        while let Some(Reverse((bits, cell))) = front.pop() {
            let (cell, distance) = (Cell::from_array(cell), f32::from_bits(bits));
            let known = |distances: &Grid<f32>, cell| distances.get(cell).unwrap_or(f32::INFINITY);
            if distance > known(&distances, cell) {
                continue;
            }
            for side in SIDES {
                let next = cell + side;
                let is_ahead = known(&distances, next) > distance;
                let Some(extra_cost) = is_ahead.then(|| extra_cost(next)).flatten() else { continue };
                let beside = known(&distances, next + side.perp()).min(known(&distances, next - side.perp()));
                advance(&mut distances, &mut front, next, solve_eikonal(distance, beside) + extra_cost);

                // Marching alone runs long on diagonals.
                let (corner, diagonal) = (next + side.perp(), distance + SQRT_2);
                if diagonal < known(&distances, corner)
                    && [next, cell + side.perp(), corner].map(free) == [true; 3]
                {
                    advance(&mut distances, &mut front, corner, diagonal);
                }
            }
        }
        Self { distances, range }
    }

    /// The distance to this cell's centre, if it is within range.
    pub fn distance(&self, cell: Cell) -> Option<f32> {
        self.distances.get(cell).filter(|&distance| distance <= self.range)
    }

    /// Every cell within range, with its distance.
    pub fn reached(&self) -> impl Iterator<Item = (Cell, f32)> {
        self.distances.cells().filter_map(|cell| Some((cell, self.distance(cell)?)))
    }
}

/// When a front reaches a cell, given when it reached the neighbours on the cell's two axes.
fn solve_eikonal(one: f32, other: f32) -> f32 {
    let difference = (one - other).abs();
    if difference >= 1.0 { one + 1.0 } else { (one + other + (2.0 - difference * difference).sqrt()) / 2.0 }
}
