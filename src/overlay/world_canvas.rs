//! Draws on the canvas in world coordinates.

use macroquad::prelude::Color;

use crate::geom::{Area, Vec2, vec2};
use crate::ui::{Canvas, around};
use crate::view::Viewport;
use crate::view::palette::{self, faded};
use crate::view::{Align, TextStyle};

/// Below this many canvas units a tile has no room for a number.
pub const MIN_LABELLED_TILE: f32 = 22.0;

/// A canvas with the transform from the world to it.
pub struct WorldCanvas<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub viewport: Viewport,
    pub visible: Area,
}

pub fn label_style(colour: Color) -> TextStyle {
    TextStyle::new(12.0).colour(colour).align(Align::Centre)
}

impl WorldCanvas<'_, '_> {
    pub fn to_canvas(&self, pos: Vec2) -> Vec2 {
        self.viewport.to_window(pos)
    }

    pub fn is_visible(&self, pos: Vec2, reach: f32) -> bool {
        Area { min: self.visible.min - reach, max: self.visible.max + reach }.contains(pos)
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.canvas.line(self.to_canvas(from), self.to_canvas(to), width, colour);
    }

    /// A label on a dark background, `offset` canvas units below a point.
    pub fn tag(&mut self, pos: Vec2, offset: f32, text: &str, colour: Color) {
        if self.is_visible(pos, 2.0) {
            let (centre, size) =
                (self.to_canvas(pos) + Vec2::Y * offset, self.canvas.measure(text, label_style(colour)));
            self.canvas.fill(around(centre, size + vec2(8.0, 1.0)), 4.0, faded(palette::DARK, 0.8));
            self.canvas.text(text, centre, label_style(colour));
        }
    }
}
