//! Painting a layout as a house: its rooms, shared walls, corridors, windows and courtyards.

use fastrand::Rng;
use pathfinding::directed::bfs::bfs_reach;

use super::heist::Way;
use super::layout::{Layout, Plot};
use super::sketch::Sketch;
use super::story::pick;
use crate::geom::{Cell, Grid, SIDES, cells_between};
use crate::level::sketch::SketchLayer;

/// Windows stand this many tiles apart, and the moon shines through one in this many.
const WINDOWS: (i32, u32) = (3, 4);
/// A smaller gap between rooms is solid wall.
const LEAST_COURTYARD: usize = 16;
/// A wall, a floor and a hanging; then the furniture and litter that go with them.
const CORRIDOR_STYLES: [([&str; 3], [&str; 4]); 3] = [
    (["wall-plaster", "boards", "servant-bells"], ["mop-bucket", "trunk", "washtub", "slippers"]),
    (["wall-brick", "flagstone", "pipes"], ["barrel", "sacks", "crate", "puddle"]),
    (["wall-panel", "darkboards", "coat-hooks"], ["armour", "pedestal-vase", "table-small", "papers"]),
];
/// Along a corridor, something stands at every so many tiles.
const CLUTTER_SPACING: i32 = 4;

pub fn build(layout: &Layout, rng: &mut Rng) -> Sketch {
    let ((min, max), plots) = (layout.bounds(), &layout.plots);
    let (mut sketch, ([plain_wall, plain_floor, plain_hanging], clutter)) =
        (Sketch::new(min), *pick(&CORRIDOR_STYLES, rng));
    let room_at =
        |cell| if let Some(Plot::Room(stage)) = plots.get(cell) { Some(&layout.rooms[stage]) } else { None };
    let is_indoors = |cell| matches!(plots.get(cell), Some(Plot::Room(_) | Plot::Corridor));
    for (stage, room) in layout.rooms.iter().enumerate() {
        room.pieces.iter().for_each(|piece| sketch.paint(piece.cell, piece.brush, stage));
    }
    let open_air = courtyards(&mut sketch, layout, plain_wall, rng);
    let openings = Vec::from_iter(layout.openings.iter().copied().chain([(layout.exit, Way::Door)]));
    let mut hung = 0;
    for cell in cells_between(min, max) {
        let is_near_door = openings.iter().any(|(doorway, _)| doorway.cell.distance_squared(cell) <= 2);
        match plots.get(cell) {
            Some(Plot::Corridor) => {
                sketch.paint_word(cell, plain_floor);
                if cell.element_sum() % CLUTTER_SPACING == 0 && !is_near_door && is_at_side(plots, cell) {
                    sketch.paint_word(cell, pick::<&str>(&clutter, rng));
                }
            }
            Some(Plot::Wall) if openings.iter().all(|(doorway, _)| doorway.cell != cell) => {
                // A wall shows its front to the room below it.
                let below = cell + Cell::Y;
                let room = room_at(below).or_else(|| {
                    cells_between(cell - 1, cell + 1).find_map(room_at).filter(|_| !is_indoors(below))
                });
                let wall = room.map_or(plain_wall, |room| &room.wall.word);
                let looks_out = SIDES
                    .into_iter()
                    .find(|&side| is_indoors(cell - side) && open_air.get(cell + side) != Some(false));
                let has_windows = room
                    .is_none_or(|room| !["cellar", "closet"].contains(&room.style.as_str()))
                    && wall != "wall-hedge";
                match looks_out.filter(|_| has_windows && !is_near_door) {
                    Some(side) if wall == "wall-trellis" => sketch
                        .paint_word(cell, if side.x == 0 { "glasshouse-across" } else { "glasshouse-along" }),
                    Some(side) if (cell * side.perp().abs()).element_sum() % WINDOWS.0 == 0 => {
                        sketch.paint_word(cell, &window(wall, side));
                        if rng.u32(..WINDOWS.1) == 0 {
                            sketch.add_at("moon radius=1.6", cell);
                        }
                    }
                    _ => {
                        sketch.paint_word(cell, wall);
                        let hangings = room.map_or(vec![plain_hanging], |room| {
                            room.hangings.iter().map(|brush| &*brush.word).collect()
                        });
                        if is_indoors(below)
                            && !hangings.is_empty()
                            && cell.x % 2 == 0
                            && !sketch.is_painted(below, SketchLayer::Furniture)
                            && rng.u8(..4) > 0
                        {
                            hung += 1;
                            sketch.paint_word(cell, hangings[hung % hangings.len()]);
                        }
                    }
                }
            }
            _ => {}
        }
    }
    for (doorway, way) in openings {
        let within = room_at(doorway.cell - doorway.outward).into_iter().flat_map(|room| &room.pieces);
        let floor = within
            .filter(|piece| piece.brush.layer == SketchLayer::Ground)
            .find(|piece| piece.cell == doorway.cell - doorway.outward);
        sketch.paint_word(doorway.cell, floor.map_or(plain_floor, |piece| &piece.brush.word));
        if way == Way::Curtain {
            sketch.paint_word(doorway.cell, "curtain-red");
        }
    }
    sketch
}

/// Whether it is against the top or left wall of a straight piece of corridor, where furniture leaves a way past.
fn is_at_side(plots: &Grid<Plot>, cell: Cell) -> bool {
    [(Cell::X, Cell::Y), (Cell::Y, Cell::X)].into_iter().any(|(along, across)| {
        plots.get(cell - across) == Some(Plot::Wall)
            && cells_between(cell - along, cell + along + across)
                .all(|cell| plots.get(cell) == Some(Plot::Corridor))
    })
}

/// One that suits the wall, if the kit has it.
fn window(wall: &str, outward: Cell) -> String {
    let lie = if outward.x == 0 { "across" } else { "along" };
    let matching = format!("{}-{lie}", wall.replace("wall", "window"));
    if crate::level::sketch::brush(&matching).is_some() { matching } else { format!("window-{lie}") }
}

/// Plants or fills the gaps that the house encloses. Says of each cell whether it is in the open air.
fn courtyards(sketch: &mut Sketch, layout: &Layout, wall: &str, rng: &mut Rng) -> Grid<bool> {
    let (min, max) = layout.bounds();
    let mut open_air = Grid::filled(min - 1, max - min + 3, false);
    let mut unbuilt = open_air.clone();
    open_air.cells().for_each(|cell| {
        unbuilt.set(cell, matches!(layout.plots.get(cell), Some(Plot::Empty | Plot::Forecourt)))
    });
    for first in open_air.cells() {
        if unbuilt.get(first) != Some(true) {
            continue;
        }
        let neighbours = |cell: &[i32; 2]| {
            SIDES
                .map(|side| Cell::from(*cell) + side)
                .into_iter()
                .filter(|&next| unbuilt.get(next) == Some(true))
                .map(|next| next.to_array())
        };
        let gap = Vec::from_iter(
            bfs_reach(first.to_array(), |cell| Vec::from_iter(neighbours(cell))).map(Cell::from),
        );
        let is_outside = first == min - 1;
        for &cell in &gap {
            unbuilt.set(cell, false);
            open_air.set(cell, is_outside || gap.len() >= LEAST_COURTYARD);
            match () {
                _ if is_outside => {}
                _ if gap.len() < LEAST_COURTYARD => sketch.paint_word(cell, wall),
                _ => {
                    sketch.paint_word(cell, "grass");
                    if cell == gap[gap.len() / 2] {
                        // In the dark, its windows would seem to be in inner walls.
                        sketch.add_at("moon radius=2", cell);
                    } else if rng.u8(..8) == 0 {
                        sketch.paint_word(cell, pick::<&str>(&["topiary", "potted-flowers", "leaves"], rng));
                    }
                }
            }
        }
    }
    open_air
}
