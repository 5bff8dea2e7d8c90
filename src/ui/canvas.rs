//! Drawing in the units of a [`Page`].

use macroquad::prelude::{Color, Rect, screen_height, screen_width};

use super::layout::{Page, Ruler, around};
use super::portraits::{Portrait, PortraitCache};
use crate::geom::{Vec2, vec2};
use crate::view::palette::{self, faded};
use crate::view::{Align, Batch, Painter, TextStyle};

/// Text that does not fit its box shrinks, but not below this size.
const MIN_TEXT_SIZE: f32 = 12.0;

pub struct Canvas<'a> {
    pub painter: &'a mut Painter,
    portraits: &'a mut PortraitCache,
    /// Window units per page unit.
    pub unit: f32,
    pub size: Vec2,
    pub text_scale: f32,
}

impl<'a> Canvas<'a> {
    pub fn new(painter: &'a mut Painter, portraits: &'a mut PortraitCache, text_scale: f32) -> Self {
        let window = vec2(screen_width(), screen_height());
        let Page { unit, size } = Page::fit(window);
        Self { painter, portraits, unit, size, text_scale }
    }

    pub fn page(&self) -> Page {
        Page { unit: self.unit, size: self.size }
    }

    pub fn ruler(&self) -> Ruler {
        Ruler { text_scale: self.text_scale }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    pub fn in_window(&self, rect: Rect) -> Rect {
        Rect::new(rect.x * self.unit, rect.y * self.unit, rect.w * self.unit, rect.h * self.unit)
    }

    fn scaled(&self, style: TextStyle) -> TextStyle {
        TextStyle { size: style.size * self.text_scale * self.unit, ..style }
    }

    pub fn measure(&self, text: &str, style: TextStyle) -> Vec2 {
        self.ruler().measure(text, style)
    }

    /// One line, whose middle is at the height of `pos`. Returns its width.
    pub fn text(&mut self, text: &str, pos: Vec2, style: TextStyle) -> f32 {
        let style = self.scaled(style);
        self.painter.text(text, pos * self.unit - Vec2::Y * style.line_height() / 2.0, style).x / self.unit
    }

    /// As [`Self::text`], with a drop shadow that keeps it legible over the world.
    pub fn bright_text(&mut self, text: &str, pos: Vec2, style: TextStyle) -> f32 {
        self.text(text, pos + 1.5, style.colour(faded(palette::DARK, style.colour.a)));
        self.text(text, pos, style)
    }

    /// One line that fits a box: it shrinks, and is truncated if that is not enough.
    pub fn label(&mut self, text: &str, rect: Rect, style: TextStyle) {
        let room = (rect.size() / self.measure(text, style)).min_element().min(1.0);
        let style = TextStyle { size: (style.size * room).max(MIN_TEXT_SIZE / self.text_scale), ..style };
        let pos = vec2(anchor(rect, style.align), rect.center().y);
        if self.measure(text, style).x <= rect.w + 1.0 {
            self.text(text, pos, style);
        } else if let Some(start) = self.wrap(text, style, rect.w - style.size * self.text_scale).first() {
            self.text(&format!("{start}…"), pos, style);
        }
    }

    /// This style, shrunk so that each of these lines would fit a box, for labels that belong together.
    pub fn fitting<'t>(
        &self,
        texts: impl IntoIterator<Item = &'t str>,
        room: Vec2,
        style: TextStyle,
    ) -> TextStyle {
        let fit = texts
            .into_iter()
            .map(|text| (room / self.measure(text, style)).min_element())
            .fold(1.0, f32::min);
        TextStyle { size: style.size * fit, ..style }
    }

    pub fn wrap<'t>(&self, text: &'t str, style: TextStyle, width: f32) -> Vec<&'t str> {
        self.ruler().wrap(text, style, width)
    }

    pub fn line_height(&self, style: TextStyle) -> f32 {
        style.line_height() * self.text_scale
    }

    /// Wrapped, and shrunk until it fits. Returns its height.
    pub fn paragraph(&mut self, text: &str, rect: Rect, mut style: TextStyle) -> f32 {
        let height = |style| self.wrap(text, style, rect.w).len() as f32 * self.line_height(style);
        while height(style) > rect.h && style.size * self.text_scale > MIN_TEXT_SIZE {
            style.size -= 1.0;
        }
        let (step, mut height) = (self.line_height(style), 0.0);
        for line in self.wrap(text, style, rect.w).into_iter().take((rect.h / step + 0.01) as usize) {
            self.text(line, vec2(anchor(rect, style.align), rect.y + height + step / 2.0), style);
            height += step;
        }
        height
    }

    pub fn icon(&mut self, name: &str, centre: Vec2, size: f32, colour: Color) {
        self.painter.icon(name, centre * self.unit, size * self.unit, colour);
    }

    pub fn picture(&mut self, name: &str, rect: Rect) {
        self.painter.picture(name, self.in_window(rect));
    }

    /// One frame of a character's sheet, standing on `feet`.
    pub fn portrait(&mut self, portrait: &Portrait, feet: Vec2, size: f32) {
        self.portraits.draw(portrait, feet * self.unit, size * self.unit);
    }

    pub fn panel(&mut self, rect: Rect, opacity: f32) {
        self.painter.faded_panel(self.in_window(rect), opacity);
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Color) {
        let (rect, radius) = (self.in_window(rect), radius * self.unit);
        self.painter.shapes(|batch| match radius > 0.0 {
            true => batch.rounded(rect, radius, colour),
            false => batch.rect(rect, colour),
        });
    }

    /// The colours go clockwise from the top left.
    pub fn gradient(&mut self, rect: Rect, colours: [Color; 4]) {
        let corners = Batch::corners(self.in_window(rect));
        self.painter.shapes(|batch| {
            batch.gradient_quad(std::array::from_fn(|index| (corners[index], colours[index])))
        });
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Color) {
        let (rect, unit) = (self.in_window(rect), self.unit);
        self.painter.shapes(|batch| batch.rounded_outline(rect, radius * unit, width * unit, colour));
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let unit = self.unit;
        self.painter.shapes(|batch| batch.line(from * unit, to * unit, width * unit, colour));
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.fill(around(centre, Vec2::splat(2.0 * radius)), radius, colour);
    }

    /// An oval of light that fades to nothing at its rim.
    pub fn glow(&mut self, centre: Vec2, radii: Vec2, colour: Color) {
        const SPOKES: usize = 36;
        const RINGS: usize = 8;
        let unit = self.unit;
        let point = |spoke: usize, ring: usize| {
            let out = ring as f32 / RINGS as f32;
            let direction = Vec2::from_angle(std::f32::consts::TAU * spoke as f32 / SPOKES as f32);
            ((centre + direction * radii * out) * unit, faded(colour, (1.0 - out * out).powi(2)))
        };
        self.painter.shapes(|batch| {
            for (spoke, ring) in (0..SPOKES).flat_map(|spoke| (0..RINGS).map(move |ring| (spoke, ring))) {
                let (next, outer) = (spoke + 1, ring + 1);
                batch.gradient_quad([
                    point(spoke, ring),
                    point(next, ring),
                    point(next, outer),
                    point(spoke, outer),
                ]);
            }
        });
    }

    /// A small arrow that points along the unit vector `direction`.
    pub fn arrow(&mut self, centre: Vec2, direction: Vec2, size: f32, colour: Color) {
        let tip = centre + direction * size / 2.0;
        self.line(centre - direction * size / 2.0, tip, size / 7.0, colour);
        for side in [direction.perp(), -direction.perp()] {
            self.line(tip, tip + (side - direction) * size / 3.0, size / 7.0, colour);
        }
    }
}

fn anchor(rect: Rect, align: Align) -> f32 {
    match align {
        Align::Left => rect.x,
        Align::Centre => rect.center().x,
        Align::Right => rect.right(),
    }
}
