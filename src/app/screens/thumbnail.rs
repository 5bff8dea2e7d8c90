//! A small picture of a level: each tile as the mean colour of its art.

use glam::{Vec3, Vec4};
use macroquad::prelude::{Color, Rect};

use crate::geom::{Grid, IVec2, SIDES, cell_of, cells_between};
use crate::level::{Draft, Level, Scenery, Tile, TileSprite};
use crate::ui::Canvas;

/// A larger level is sampled.
const MAX_CELLS_ACROSS: i32 = 64;
const SAMPLES_ACROSS: i32 = 6;

pub struct Thumbnail(Grid<Vec3>);

impl Thumbnail {
    pub fn of(Draft { level, scenery, .. }: &Draft) -> Self {
        let (origin, step) =
            (level.tiles.origin(), (level.tiles.size().max_element() - 1) / MAX_CELLS_ACROSS + 1);
        let mut colours = Grid::filled(IVec2::ZERO, (level.tiles.size() - 1) / step + 1, Vec3::ZERO);
        let means: Vec<Vec4> = scenery.sprites.iter().map(|sprite| mean_colour(sprite, scenery)).collect();
        for placed in scenery
            .layers
            .iter()
            .flat_map(|layer| &layer.tiles)
            .filter(|placed| (placed.cell - origin) % step == IVec2::ZERO)
        {
            let (cell, over) = ((placed.cell - origin) / step, means[placed.sprite as usize]);
            let shade = if level.tile(placed.cell) == Tile::Wall { 0.45 } else { 1.15 };
            colours
                .set(cell, colours.get(cell).unwrap_or_default() * (1.0 - over.w) + over.truncate() * shade);
        }
        for cell in secret_cells(level).filter(|&cell| (cell - origin) % step == IVec2::ZERO) {
            colours.set((cell - origin) / step, Vec3::ZERO);
        }
        Self(colours)
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: Rect) {
        let (frame, size) = (canvas.in_window(frame), self.0.size().as_vec2());
        let scale = (frame.size() / size).min_element();
        canvas.painter.shapes(|batch| {
            for (cell, colour) in self
                .0
                .cells()
                .filter_map(|cell| Some((cell, self.0.get(cell).filter(|&colour| colour != Vec3::ZERO)?)))
            {
                let corner = frame.center() + (cell.as_vec2() - size / 2.0) * scale;
                batch.rect(
                    Rect::new(corner.x, corner.y, scale, scale),
                    Color::from_vec(colour.min(Vec3::ONE).extend(1.0)),
                );
            }
        });
    }
}

/// The secret doors, and whatever is behind them alone.
fn secret_cells(level: &Level) -> impl Iterator<Item = IVec2> {
    let mut is_secret = level.tiles.map(|tile| tile != Tile::Wall);
    let mut is_open = is_secret.clone();
    let mut open =
        Vec::from_iter(level.guards.iter().map(|guard| guard.pos).chain([level.start]).map(cell_of));
    for object in &level.objects {
        is_open.set(
            cell_of(object.pos),
            is_open.get(cell_of(object.pos)) == Some(true) && !object.values.flag("secret"),
        );
        open.extend((object.class.name() == "stairs").then(|| cell_of(object.pos)));
    }
    while let Some(cell) = open.pop() {
        if is_open.get(cell) == Some(true) && is_secret.get(cell) == Some(true) {
            is_secret.set(cell, false);
            open.extend(SIDES.map(|side| cell + side));
        }
    }
    level.tiles.cells().filter(move |&cell| is_secret.get(cell) == Some(true))
}

/// Premultiplied.
fn mean_colour(sprite: &TileSprite, scenery: &Scenery) -> Vec4 {
    let (corner, size) = sprite.source;
    let sample = |at: IVec2| {
        let at = (corner + (at * 2 + 1) * size / (2 * SAMPLES_ACROSS)).as_uvec2();
        let colour = Vec4::from(scenery.images[sprite.image].get_pixel(at.x, at.y).0.map(f32::from)) / 255.0;
        (colour.truncate() * colour.w).extend(colour.w)
    };
    cells_between(IVec2::ZERO, IVec2::splat(SAMPLES_ACROSS - 1)).map(sample).sum::<Vec4>()
        / (SAMPLES_ACROSS * SAMPLES_ACROSS) as f32
}
