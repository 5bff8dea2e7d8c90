use glam::{IVec2, Vec2};

use super::{Area, Cell, Grid, cell_of, cells_between};

const TILES_PER_BUCKET: i32 = 4;

/// A uniform grid that finds the few areas over a point, among many that never move.
pub struct Buckets {
    slots: Grid<u32>,
    lists: Vec<Vec<u32>>,
}

impl Buckets {
    /// Lists each area's index in every bucket that it touches.
    pub fn new<T: Copy>(map: &Grid<T>, areas: impl IntoIterator<Item = Area>) -> Self {
        let first = bucket_of(map.origin());
        let last = bucket_of(map.origin() + map.size() - 1);
        // Slot 0 is the empty list that unused buckets share.
        let mut slots = Grid::filled(first, last - first + 1, 0);
        let mut lists = vec![Vec::new()];
        for (index, area) in areas.into_iter().enumerate() {
            let min = bucket_of(cell_of(area.min)).max(first);
            let max = bucket_of(cell_of(area.max)).min(last);
            for bucket in cells_between(min, max) {
                let slot = slots.get(bucket).filter(|&slot| slot != 0).unwrap_or_else(|| {
                    lists.push(Vec::new());
                    lists.len() as u32 - 1
                });
                slots.set(bucket, slot);
                lists[slot as usize].push(index as u32);
            }
        }
        Self { slots, lists }
    }

    /// In rising order, the indices of all areas that contain this point, and of some that nearly do.
    pub fn near(&self, point: Vec2) -> impl Iterator<Item = usize> {
        let slot = self.slots.get(bucket_of(cell_of(point))).unwrap_or(0);
        self.lists[slot as usize].iter().map(|&index| index as usize)
    }
}

fn bucket_of(cell: Cell) -> IVec2 {
    cell.div_euclid(IVec2::splat(TILES_PER_BUCKET))
}
