//! Painting a sketch's symbols as tiles.

use std::collections::VecDeque;

use strum::IntoEnumIterator;

use super::palette::{Brush, Joins, Palette, Storey};
use super::parse::Sketch;
use crate::geom::{Cell, Grid, SIDES};
use crate::level::{Diagnostic, Tile, quoted};

/// The global tile ids of each [`Storey`].
pub type Canvas = Vec<Grid<u32>>;

#[derive(Clone, Copy)]
struct Stroke<'a> {
    brush: &'a Brush,
    /// Only strokes of one symbol join, so that two beds can stand side by side.
    symbol: char,
    line: u32,
}

impl Stroke<'_> {
    fn is_wall(self) -> bool {
        self.brush.class.is_some_and(Tile::stops_flight)
    }
}

pub fn paint(sketch: &Sketch, palette: &Palette) -> Result<Canvas, Diagnostic> {
    let mut storeys: Vec<Grid<Option<Stroke>>> =
        Storey::iter().map(|_| Grid::filled(Cell::ZERO, sketch.size, None)).collect();
    let mut drawn = Grid::filled(Cell::ZERO, sketch.size, false);
    for (drawing, cell, symbol, line) in sketch.symbols() {
        let meaning = sketch.legend.get(&symbol).ok_or_else(|| {
            let message = format!(
                "unknown symbol {}; say what it is under [legend]",
                quoted(&symbol.escape_debug().to_string())
            );
            sketch.file.line(line).tile(cell).diagnostic(message)
        })?;
        let blank = meaning.brushes.is_empty() && meaning.objects.is_empty() && !meaning.opens_wall;
        if drawing == 0 || !blank {
            drawn.set(cell, true);
        }
        let ground = &mut storeys[Storey::Ground as usize];
        if meaning.opens_wall && ground.get(cell).flatten().is_some_and(Stroke::is_wall) {
            ground.set(cell, None);
        }
        for &brush in &meaning.brushes {
            storeys[brush.storey as usize].set(cell, Some(Stroke { brush, symbol, line: line as u32 }));
        }
    }
    let plain = palette.get("boards").map(|brush| Stroke { brush, symbol: '.', line: 1 });
    spread_floors(&mut storeys[Storey::Ground as usize], &drawn, plain);
    storeys.iter().map(|strokes| tiles(strokes, sketch)).collect()
}

/// Whatever names no floor of its own stands on the nearest.
fn spread_floors<'a>(ground: &mut Grid<Option<Stroke<'a>>>, drawn: &Grid<bool>, plain: Option<Stroke<'a>>) {
    let is_floor =
        |cell| ground.get(cell).flatten().is_some_and(|stroke| stroke.brush.class == Some(Tile::Floor));
    let mut front: VecDeque<Cell> = ground.cells().filter(|&cell| is_floor(cell)).collect();
    let is_bare = |ground: &Grid<Option<Stroke>>, cell| {
        drawn.get(cell) == Some(true) && ground.get(cell).flatten().is_none()
    };
    while let Some(cell) = front.pop_front() {
        for next in SIDES.map(|side| cell + side) {
            if is_bare(ground, next) {
                ground.set(next, ground.get(cell).flatten());
                front.push_back(next);
            }
        }
    }
    for cell in drawn.cells() {
        if is_bare(ground, cell) {
            ground.set(cell, plain);
        }
    }
}

fn tiles(strokes: &Grid<Option<Stroke>>, sketch: &Sketch) -> Result<Grid<u32>, Diagnostic> {
    let mut gids = strokes.map(|_| 0);
    for (cell, stroke) in strokes.cells().filter_map(|cell| Some((cell, strokes.get(cell)??))) {
        let joined = |side| {
            strokes.get(cell + side).flatten().is_some_and(|other| match stroke.brush.class {
                Some(Tile::Window) => other.is_wall(),
                _ => other.symbol == stroke.symbol,
            })
        };
        let joins = || {
            let [right, down, left, up] = SIDES.map(joined);
            Joins { left, right, up, down }
        };
        let gid = stroke.brush.tile(cell, joins).ok_or_else(|| {
            sketch.file.line(stroke.line as usize).tile(cell).diagnostic(format!(
                "`{}` has no piece for this shape; draw it at the size that it has in the kit, \
                 and give another symbol to one that it touches",
                stroke.brush.word
            ))
        })?;
        gids.set(cell, gid);
    }
    Ok(gids)
}
