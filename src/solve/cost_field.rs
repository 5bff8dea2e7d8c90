//! How far each cell is from a goal, for a burglar with the keys found so far.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::geom::{Cell, Grid, IVec2, cells_between};
use crate::sim::WorldQuery;

/// The burglar might slip through a locked door behind a guard, so it is a last resort rather than a wall.
pub const LOCKED_DOOR_COST: f32 = 10_000.0;

/// It fills a grid by Dijkstra's method. `pathfinding` would fill a hash map, and this is looked up on every move.
pub struct CostField {
    distances: Grid<f32>,
}

impl CostField {
    /// `sources` start with a distance of their own, and `extra_cost` is added for crossing a cell.
    pub fn new(
        query: WorldQuery,
        sources: impl IntoIterator<Item = (Cell, f32)>,
        extra_cost: impl Fn(Cell) -> f32,
    ) -> Self {
        let mut distances = query.level_data.level.tiles.map(|_| f32::INFINITY);
        // Positive floats sort as their bits do.
        let mut open: BinaryHeap<_> = sources
            .into_iter()
            .map(|(cell, distance)| Reverse((distance.to_bits(), cell.to_array())))
            .collect();
        while let Some(Reverse((bits, cell))) = open.pop() {
            let (cell, distance) = (Cell::from_array(cell), f32::from_bits(bits));
            if distances.get(cell).is_none_or(|known| known < distance) {
                continue;
            }
            distances.set(cell, distance);
            let locked = query.shut_door_at(cell).is_some_and(|door| query.is_locked(door));
            let leaving = distance + extra_cost(cell) + if locked { LOCKED_DOOR_COST } else { 0.0 };
            for (next, length) in steps_from(query, cell) {
                if distances.get(next).is_some_and(|known| leaving + length < known) {
                    distances.set(next, leaving + length);
                    open.push(Reverse(((leaving + length).to_bits(), next.to_array())));
                }
            }
        }
        Self { distances }
    }

    pub fn distance(&self, cell: Cell) -> f32 {
        self.distances.get(cell).unwrap_or(f32::INFINITY)
    }

    /// The next cell on the way, or none at a goal.
    pub fn downhill(&self, query: WorldQuery, cell: Cell) -> Option<Cell> {
        let nearer = steps_from(query, cell).filter(|&(next, _)| self.distance(next) < self.distance(cell));
        nearer.min_by_key(|&(next, length)| (self.distance(next) + length).to_bits()).map(|(next, _)| next)
    }
}

/// The cells that can be walked to from this one, and how far each is. Doors are entered squarely.
pub fn steps_from(query: WorldQuery, cell: Cell) -> impl Iterator<Item = (Cell, f32)> {
    let walkable = move |cell| !query.level_data.level.tile(cell).stops_walkers();
    let plain = move |cell| walkable(cell) && query.level_data.door_at(cell).is_none();
    cells_between(cell - 1, cell + 1).filter_map(move |next| match (next - cell).abs().element_sum() {
        1 if walkable(next) => Some((next, 1.0)),
        2 if [cell, next, IVec2::new(cell.x, next.y), IVec2::new(next.x, cell.y)].into_iter().all(plain) => {
            Some((next, std::f32::consts::SQRT_2))
        }
        _ => None,
    })
}
