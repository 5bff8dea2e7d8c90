//! How far each cell is from a goal, for a burglar with the keys found so far.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use crate::geom::{Cell, Grid, IVec2, cell_of, cells_between};
use crate::sim::{Object, WorldQuery};

/// The burglar might slip through a locked door behind a guard, so it is a last resort rather than a wall.
pub const LOCKED_DOOR_COST: f32 = 10_000.0;
const STAIRS_COST: f32 = 2.0;

/// It fills a grid by Dijkstra's method. `pathfinding` would fill a hash map, and this is looked up on every move.
pub struct CostField {
    distances: Grid<f32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Walk(Cell),
    Climb(Object),
}

impl CostField {
    /// `goals` start with a distance of their own, and `extra_cost` is added for crossing a cell.
    pub fn toward(
        query: WorldQuery,
        goals: impl IntoIterator<Item = (Cell, f32)>,
        extra_cost: impl Fn(Cell) -> f32,
    ) -> Self {
        Self::fill(
            query,
            goals,
            query.level_data.flights().map(|(foot, head)| (head, foot)),
            extra_cost,
            f32::INFINITY,
        )
    }

    /// How far each cell is from this one, as far as `limit`.
    pub fn from(query: WorldQuery, cell: Cell, limit: f32) -> Self {
        Self::fill(query, [(cell, 0.0)], query.level_data.flights(), |_| 0.0, limit)
    }

    fn fill(
        query: WorldQuery,
        sources: impl IntoIterator<Item = (Cell, f32)>,
        flights: impl Iterator<Item = (Object, Object)>,
        extra_cost: impl Fn(Cell) -> f32,
        limit: f32,
    ) -> Self {
        let mut distances = query.level_data.level.tiles.map(|_| f32::INFINITY);
        let mut stairs = BTreeMap::<_, Vec<_>>::new();
        flights.for_each(|(from, to)| {
            stairs.entry(cell_of(from.pos).to_array()).or_default().push((cell_of(to.pos), STAIRS_COST))
        });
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
            for (next, length) in
                steps_from(query, cell).chain(stairs.get(&cell.to_array()).into_iter().flatten().copied())
            {
                if leaving <= limit && distances.get(next).is_some_and(|known| leaving + length < known) {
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

    /// The next step on the way, or none at a goal.
    pub fn downhill(&self, query: WorldQuery, cell: Cell) -> Option<Step> {
        let walks = steps_from(query, cell).map(|(next, length)| (Step::Walk(next), next, length));
        let climbs = query
            .level_data
            .flights()
            .filter(|(foot, _)| cell_of(foot.pos) == cell)
            .map(|(foot, head)| (Step::Climb(foot), cell_of(head.pos), STAIRS_COST));
        let nearer = walks.chain(climbs).filter(|&(_, next, _)| self.distance(next) < self.distance(cell));
        nearer
            .min_by_key(|&(_, next, length)| (self.distance(next) + length).to_bits())
            .map(|(step, ..)| step)
    }

    /// For a field from a cell: the cells to walk through to get to this one, if it is on the same floor.
    pub fn path_to(&self, query: WorldQuery, end: Cell) -> Option<Vec<Cell>> {
        let back = |&cell: &Cell| {
            if let Some(Step::Walk(before)) = self.downhill(query, cell) { Some(before) } else { None }
        };
        let mut cells: Vec<_> = std::iter::successors(Some(end), back).collect();
        cells.pop().filter(|&first| self.distance(first) == 0.0)?;
        cells.reverse();
        Some(cells)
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
