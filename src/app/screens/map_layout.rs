//! The layout that the pause and result screens share: a column beside a framed map.

use macroquad::prelude::Rect;

use crate::geom::{Vec2, vec2};
use crate::sim::Sim;
use crate::ui::theme::{backdrop, checkbox};
use crate::ui::{Canvas, around, inset};
use crate::view::palette::{self, faded};
use crate::view::{Face, TextStyle};

const SIDE_WIDTH: f32 = 310.0;

pub struct MapLayout {
    pub side: Rect,
    pub map: Rect,
    pub footer: Rect,
    frame: Rect,
}

impl MapLayout {
    pub fn new(page_size: Vec2) -> Self {
        let content = around(page_size / 2.0, page_size.min(vec2(1400.0, 780.0)) - vec2(72.0, 56.0));
        let side = Rect { w: SIDE_WIDTH, h: content.h - 52.0, ..content };
        let frame = Rect { x: side.right() + 28.0, w: content.w - SIDE_WIDTH - 28.0, ..side };
        let map = Rect { h: frame.h - 64.0, ..inset(frame, 22.0, 22.0) };
        Self { side, map, footer: Rect { y: content.bottom() - 38.0, h: 38.0, ..content }, frame }
    }

    /// A row of the column.
    pub fn row(&self, top: f32, height: f32) -> Rect {
        Rect { y: self.side.y + top, h: height, ..self.side }
    }

    /// The column from `top` to its end.
    pub fn below(&self, top: f32) -> Rect {
        self.row(top, self.side.h - top)
    }

    /// Draws the backdrop, and the map's empty frame with the side objectives at its foot.
    pub fn draw(&self, canvas: &mut Canvas, sim: &Sim) {
        const MAX_OBJECTIVES: usize = 4;
        let frame = self.frame;
        backdrop(canvas);
        canvas.fill(frame, 9.0, faded(palette::DARK, 0.45));
        canvas.outline(inset(frame, 7.0, 7.0), 4.0, 1.0, faded(palette::CHALK, 0.3));
        let caption = Rect::new(frame.x + 20.0, frame.bottom() - 38.0, frame.w - 40.0, 24.0);
        let style = TextStyle::new(16.0).face(Face::Italic).colour(faded(palette::CHALK, 0.8));
        let objectives = sim.objectives();
        if objectives.is_empty() {
            canvas.label("The house, as far as you have seen it", caption, style);
        }
        let width = caption.w / objectives.len().min(MAX_OBJECTIVES) as f32;
        for (index, (words, met)) in objectives.into_iter().take(MAX_OBJECTIVES).enumerate() {
            let left = caption.x + index as f32 * width;
            checkbox(canvas, vec2(left + 10.0, caption.center().y), 18.0, met);
            canvas.label(
                &words.replace(char::is_control, " "),
                Rect { x: left + 28.0, w: width - 34.0, ..caption },
                style.colour(palette::FLAME),
            );
        }
        canvas.outline(frame, 9.0, 1.5, faded(palette::BRASS, 0.55));
    }
}
