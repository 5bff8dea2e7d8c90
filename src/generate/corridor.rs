//! A corridor, two tiles wide, that closes a loop along the outside of the rooms.

use pathfinding::directed::dijkstra::dijkstra;

use super::layout::Plot;
use crate::geom::{Cell, Grid, SIDES, cells_between};
use crate::level::room::Doorway;

/// What a step costs, what a turn adds, and the most for a whole corridor.
const COSTS: (u32, u32, u32) = (1, 3, 26);

/// The top-left cell of a square of four, and the step that led there.
type Square = ([i32; 2], [i32; 2]);

/// Joins one of each list of doorways, and gives those two. Where they are back to back there is nothing to dig.
pub fn dig(plots: &mut Grid<Plot>, from: &[Doorway], to: &[Doorway]) -> Option<[Doorway; 2]> {
    let pairs = || from.iter().flat_map(|&first| to.iter().map(move |&second| [first, second]));
    if let Some(pair) =
        pairs().find(|[first, second]| first.cell == second.cell && first.outward == -second.outward)
    {
        return Some(pair);
    }
    let is_clear = |corner: Cell| {
        cells_between(corner, corner + 1).all(|cell| plots.get(cell) == Some(Plot::Empty))
            && cells_between(corner - 1, corner + 2)
                .all(|cell| matches!(plots.get(cell), Some(Plot::Empty | Plot::Wall)))
    };
    let squares_at = |doorway: &Doorway| {
        let outside = doorway.cell + doorway.outward;
        cells_between(outside - 1, outside)
    };
    let opening = |doorways: &[Doorway], corner: Cell| {
        doorways.iter().find(|doorway| squares_at(doorway).any(|other| other == corner)).copied()
    };
    let is_in_range =
        |corner: Cell| to.iter().any(|doorway| (doorway.cell - corner).abs().element_sum() < COSTS.2 as i32);
    let steps = |square: &Option<Square>| -> Vec<(Option<Square>, u32)> {
        let next: Vec<(Cell, Cell, u32)> = match *square {
            None => from.iter().flat_map(squares_at).map(|corner| (corner, Cell::ZERO, 0)).collect(),
            Some((corner, last)) => {
                let cost =
                    |side: Cell| COSTS.0 + u32::from(last != [0, 0] && side.to_array() != last) * COSTS.1;
                SIDES.map(|side| (Cell::from(corner) + side, side, cost(side))).into()
            }
        };
        let open = next.into_iter().filter(|&(corner, ..)| is_in_range(corner) && is_clear(corner));
        open.map(|(corner, side, cost)| (Some((corner.to_array(), side.to_array())), cost)).collect()
    };
    let (path, _) = dijkstra(&None, steps, |square| {
        square.is_some_and(|(corner, _)| opening(to, corner.into()).is_some())
    })
    .filter(|&(_, cost)| cost <= COSTS.2)?;
    let corners = Vec::from_iter(path.into_iter().flatten().map(|(corner, _)| Cell::from(corner)));
    for cell in corners.iter().flat_map(|&corner| cells_between(corner - 1, corner + 2)) {
        plots.set(cell, Plot::Wall);
    }
    for cell in corners.iter().flat_map(|&corner| cells_between(corner, corner + 1)) {
        plots.set(cell, Plot::Corridor);
    }
    Some([opening(from, *corners.first()?)?, opening(to, *corners.last()?)?])
}
