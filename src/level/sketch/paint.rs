//! Painting a sketch's symbols as tiles.

use std::collections::VecDeque;

use strum::IntoEnumIterator;

use super::palette::{Brush, Neighbours, SketchLayer, TilePalette};
use super::parse::Sketch;
use crate::geom::{Cell, Grid, SIDES};
use crate::level::{Diagnostic, Tile, quoted};

/// The global tile ids of each [`SketchLayer`].
pub type GidLayers = Vec<Grid<u32>>;

#[derive(Clone, Copy)]
struct PaintedCell<'a> {
    brush: &'a Brush,
    /// Only cells of one symbol join, so that two beds can stand side by side.
    symbol: char,
    line: u32,
}

impl PaintedCell<'_> {
    fn is_wall(self) -> bool {
        self.brush.class.is_some_and(Tile::stops_flight)
    }
}

pub fn paint(sketch: &Sketch, palette: &TilePalette) -> Result<GidLayers, Diagnostic> {
    let mut layers: Vec<Grid<Option<PaintedCell>>> =
        SketchLayer::iter().map(|_| Grid::filled(Cell::ZERO, sketch.size, None)).collect();
    let mut drawn = Grid::filled(Cell::ZERO, sketch.size, false);
    for (drawing, cell, symbol, line) in sketch.symbols() {
        let entry = sketch.legend.get(&symbol).ok_or_else(|| {
            let message = format!(
                "unknown symbol {}; say what it is under [legend]",
                quoted(&symbol.escape_debug().to_string())
            );
            sketch.file.line(line).tile(cell).diagnostic(message)
        })?;
        let blank = entry.brushes.is_empty() && entry.objects.is_empty() && !entry.opens_wall;
        if drawing == 0 || !blank {
            drawn.set(cell, true);
        }
        let ground = &mut layers[SketchLayer::Ground as usize];
        if entry.opens_wall && ground.get(cell).flatten().is_some_and(PaintedCell::is_wall) {
            ground.set(cell, None);
        }
        for &brush in &entry.brushes {
            layers[brush.layer as usize].set(cell, Some(PaintedCell { brush, symbol, line: line as u32 }));
        }
    }
    let plain = palette.get("boards").map(|brush| PaintedCell { brush, symbol: '.', line: 1 });
    spread_floors(&mut layers[SketchLayer::Ground as usize], &drawn, plain);
    layers.iter().map(|cells| tiles(cells, &layers[SketchLayer::Ground as usize], sketch)).collect()
}

/// Whatever names no floor of its own stands on the nearest, found by a breadth-first flood fill.
fn spread_floors<'a>(
    ground: &mut Grid<Option<PaintedCell<'a>>>,
    drawn: &Grid<bool>,
    plain: Option<PaintedCell<'a>>,
) {
    let is_floor =
        |cell| ground.get(cell).flatten().is_some_and(|painted| painted.brush.class == Some(Tile::Floor));
    let mut queue: VecDeque<Cell> = ground.cells().filter(|&cell| is_floor(cell)).collect();
    let is_bare = |ground: &Grid<Option<PaintedCell>>, cell| {
        drawn.get(cell) == Some(true) && ground.get(cell).flatten().is_none()
    };
    while let Some(cell) = queue.pop_front() {
        for next in SIDES.map(|side| cell + side) {
            if is_bare(ground, next) {
                ground.set(next, ground.get(cell).flatten());
                queue.push_back(next);
            }
        }
    }
    for cell in drawn.cells() {
        if is_bare(ground, cell) {
            ground.set(cell, plain);
        }
    }
}

fn tiles(
    cells: &Grid<Option<PaintedCell>>,
    ground: &Grid<Option<PaintedCell>>,
    sketch: &Sketch,
) -> Result<Grid<u32>, Diagnostic> {
    let mut gids = cells.map(|_| 0);
    for (cell, painted) in cells.cells().filter_map(|cell| Some((cell, cells.get(cell)??))) {
        let joined = |side| {
            let hangs_from_wall = painted.brush.class == Some(Tile::Curtain)
                && ground.get(cell + side).flatten().is_some_and(PaintedCell::is_wall);
            hangs_from_wall
                || cells.get(cell + side).flatten().is_some_and(|other| match painted.brush.class {
                    Some(Tile::Window) => other.is_wall(),
                    _ => other.symbol == painted.symbol,
                })
        };
        let neighbours = || Neighbours::from_fn(joined);
        let gid = painted.brush.tile(cell, neighbours).ok_or_else(|| {
            sketch.file.line(painted.line as usize).tile(cell).diagnostic(format!(
                "`{}` has no piece for this shape; draw it at the size that it has in the kit, \
                 and give another symbol to one that it touches",
                painted.brush.word
            ))
        })?;
        gids.set(cell, gid);
    }
    Ok(gids)
}
