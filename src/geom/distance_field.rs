//! How far things are from a point along the floor.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f32::consts::SQRT_2;

use glam::{IVec2, Vec2};

use super::{Cell, Grid, SIDES, cell_of, cells_between, centre_of};

/// The distance from a point to each cell within a range, round corners and never through a wall.
///
/// It is found by fast marching, which gives round fronts, and never passes between two corners.
#[derive(Clone, Debug)]
pub struct DistanceField {
    distances: Grid<f32>,
    range: f32,
}

impl DistanceField {
    /// `toll` gives what crossing a cell costs beyond its width, or `None` where nothing passes.
    pub fn new(origin: Vec2, range: f32, toll: impl Fn(Cell) -> Option<f32>) -> Self {
        let home = cell_of(origin);
        let reach = IVec2::splat(range as i32 + 2);
        let mut distances = Grid::filled(home - reach, reach * 2 + 1, f32::INFINITY);
        // Positive floats sort as their bits do.
        let mut front = BinaryHeap::new();
        let advance = |distances: &mut Grid<f32>, front: &mut BinaryHeap<_>, cell: Cell, distance: f32| {
            if distance <= range && distances.get(cell).is_some_and(|known| distance < known) {
                distances.set(cell, distance);
                front.push(Reverse((distance.to_bits(), cell.to_array())));
            }
        };

        // Marching is least exact near its source, so the open cells there are measured directly.
        let free = |cell: Cell| cell == home || toll(cell) == Some(0.0);
        for cell in cells_between(home - 2, home + 2) {
            if cells_between(cell.min(home), cell.max(home)).all(free) {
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
                let Some(toll) = is_ahead.then(|| toll(next)).flatten() else { continue };
                let beside = known(&distances, next + side.perp()).min(known(&distances, next - side.perp()));
                advance(&mut distances, &mut front, next, arrival(distance, beside) + toll);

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
fn arrival(one: f32, other: f32) -> f32 {
    let lag = (one - other).abs();
    if lag >= 1.0 { one + 1.0 } else { (one + other + (2.0 - lag * lag).sqrt()) / 2.0 }
}
