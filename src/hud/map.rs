//! The map with its legend.

use macroquad::prelude::Rect;

use crate::geom::{Vec2, vec2};
use crate::sim::Sim;
use crate::ui::Canvas;
use crate::view::palette;
use crate::view::{MapSymbol, TextStyle, View};

const COLUMNS: usize = 7;
const ROW_HEIGHT: f32 = 28.0;
const SYMBOL_WIDTH: f32 = 32.0;

pub fn draw_map(canvas: &mut Canvas, view: &mut View, sim: &Sim, rect: Rect) {
    let map = Rect { h: rect.h - MapSymbol::LEGEND.len().div_ceil(COLUMNS) as f32 * ROW_HEIGHT, ..rect };
    view.draw_map(sim, canvas.painter, canvas.in_window(map));
    let slot = vec2(rect.w / COLUMNS as f32, ROW_HEIGHT);
    let style = canvas.fitting(
        MapSymbol::LEGEND.map(|(_, name)| name),
        slot - Vec2::X * (SYMBOL_WIDTH + 4.0),
        TextStyle::new(15.0).colour(palette::PEARL),
    );
    for (index, (symbol, name)) in MapSymbol::LEGEND.into_iter().enumerate() {
        let left = vec2(map.x, map.bottom() + ROW_HEIGHT / 2.0)
            + slot * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let along = |x: f32| left + Vec2::X * x;
        match symbol {
            MapSymbol::Icon(icon) => canvas.icon(icon, along(13.0), 24.0, palette::WHITE),
            MapSymbol::Line(colour) => canvas.line(along(2.0), along(24.0), 4.0, colour),
            MapSymbol::Dots(colour) => {
                [4.0, 13.0, 22.0].into_iter().for_each(|x| canvas.disc(along(x), 2.0, colour))
            }
        }
        canvas.text(name, along(SYMBOL_WIDTH), style);
    }
}
