//! The tile grid.

use glam::{IVec2, Vec2, ivec2};
use serde::Serialize;

/// A tile's column and row. Either may be negative, as in Tiled's infinite maps.
pub type Cell = IVec2;

/// Steps to the four cells that share a side: east, south, west, north.
pub const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// Steps from a cell's top-left corner to its four corners, clockwise.
pub const CORNERS: [IVec2; 4] = [ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1)];

pub fn cell_of(point: Vec2) -> Cell {
    ivec2(floor(point.x), floor(point.y))
}

/// `f32::floor` is a function call on plain x86-64, and this is the hottest line in the game.
pub(super) fn floor(value: f32) -> i32 {
    let truncated = value as i32;
    truncated.saturating_sub(i32::from(truncated as f32 > value))
}

pub fn centre_of(cell: Cell) -> Vec2 {
    cell.as_vec2() + 0.5
}

/// Every cell from one corner to the other, both included, row by row.
pub fn cells_between(min: Cell, max: Cell) -> impl Iterator<Item = Cell> {
    (min.y..max.y + 1).flat_map(move |y| (min.x..max.x + 1).map(move |x| ivec2(x, y)))
}

/// A value for each cell of a rectangle.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Grid<T> {
    origin: Cell,
    size: IVec2,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(origin: Cell, size: IVec2, value: T) -> Self {
        Self { origin, size, values: vec![value; size.x as usize * size.y as usize] }
    }

    /// A grid over the same cells.
    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> Grid<U> {
        Grid {
            origin: self.origin,
            size: self.size,
            values: self.values.iter().copied().map(convert).collect(),
        }
    }

    /// The top-left cell.
    pub fn origin(&self) -> Cell {
        self.origin
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        cells_between(self.origin, self.origin + self.size - 1)
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        self.index(cell).map(|index| self.values[index])
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(index) = self.index(cell) {
            self.values[index] = value;
        }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let x = cell.x.wrapping_sub(self.origin.x) as u32;
        let y = cell.y.wrapping_sub(self.origin.y) as u32;
        (x < self.size.x as u32 && y < self.size.y as u32)
            .then(|| y as usize * self.size.x as usize + x as usize)
    }
}
