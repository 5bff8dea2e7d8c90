//! The rooms of a level, and which of them no one watches.

use super::Room;
use crate::geom::{Cell, SIDES, cell_of};
use crate::level::Tile;
use crate::plan::Heatmap;
use crate::sim::LevelData;

/// Less floor than this is a nook.
const LEAST_TILES: usize = 12;
/// A glance through the doorway that covers less of the floor than this is no watching.
const LEAST_WATCHED: f32 = 0.1;

/// The room in which the burglar starts is meant to be safe, and is left out.
pub fn unwatched(level_data: &LevelData, heatmap: &Heatmap) -> Vec<Room> {
    let level = &level_data.level;
    let is_solid = |cell| level.tile(cell).stops_flight();
    let is_doorway = |cell: Cell| {
        level_data.door_at(cell).is_some()
            || level.tile(cell) == Tile::Curtain
            || [Cell::X, Cell::Y].iter().any(|&side| is_solid(cell + side) && is_solid(cell - side))
    };
    let mut homes = level.tiles.map(|_| false);
    level
        .guards
        .iter()
        .map(|guard| guard.pos)
        .chain([level.start])
        .for_each(|pos| homes.set(cell_of(pos), true));
    let (mut seen, mut rooms) = (level.tiles.map(|_| false), Vec::new());
    for first in level.tiles.cells().filter(|_| heatmap.seconds > 0) {
        let (mut open, mut cells) = (vec![first], Vec::new());
        while let Some(cell) = open.pop() {
            if seen.get(cell) == Some(false) && !is_solid(cell) && !is_doorway(cell) {
                seen.set(cell, true);
                cells.push(cell);
                open.extend(SIDES.map(|side| cell + side));
            }
        }
        let tiles = cells.iter().filter(|&&cell| !level.tile(cell).stops_walkers()).count();
        let watched = cells.iter().filter(|&&cell| heatmap.shares.get(cell) > Some(0.0)).count();
        if tiles >= LEAST_TILES
            && (watched as f32) < tiles as f32 * LEAST_WATCHED
            && !cells.iter().any(|&cell| homes.get(cell) == Some(true))
        {
            let corner = |pick: fn(Cell, Cell) -> Cell| cells.iter().copied().fold(first, pick).into();
            rooms.push(Room { from: corner(Cell::min), to: corner(Cell::max), tiles });
        }
    }
    rooms
}
