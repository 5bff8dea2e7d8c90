//! The page that everything is laid out on, and arithmetic on rectangles.

use macroquad::prelude::Rect;

use crate::geom::{Vec2, vec2};
use crate::view::TextStyle;

const MIN_PAGE: Vec2 = vec2(1040.0, 720.0);

/// The UI's virtual resolution: at least [`MIN_PAGE`] in size, and scaled to fill the window.
#[derive(Clone, Copy)]
pub struct Page {
    /// Window units per page unit.
    pub unit: f32,
    pub size: Vec2,
}

impl Page {
    pub fn fit(window: Vec2) -> Self {
        let window = window.max(Vec2::ONE);
        let unit = (window / MIN_PAGE).min_element();
        Self { unit, size: window / unit }
    }
}

/// Measures text in page units, at the player's size. It needs no window.
#[derive(Clone, Copy)]
pub struct Ruler {
    pub text_scale: f32,
}

impl Ruler {
    pub fn measure(self, text: &str, style: TextStyle) -> Vec2 {
        style.measure(text) * self.text_scale
    }

    pub fn wrap(self, text: &str, style: TextStyle, width: f32) -> Vec<&str> {
        style.wrap(text, width / self.text_scale)
    }
}

pub fn around(centre: Vec2, size: Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

pub fn inset(rect: Rect, across: f32, down: f32) -> Rect {
    around(rect.center(), rect.size() - 2.0 * vec2(across, down))
}
