//! A few words over the house, once they have their place.

use macroquad::prelude::{Color, Rect};

use crate::geom::{Vec2, vec2};
use crate::view::painter::{Align, Painter, TextStyle};
use crate::view::palette::{self, faded};

pub struct Label {
    pub rect: Rect,
    pub text: String,
    pub style: TextStyle,
    pub paper: Color,
    pub edge: Color,
    /// A speech bubble's tail points here.
    pub mouth: Option<Vec2>,
}

/// The room that this text needs.
pub fn padded_size(text: &str, style: TextStyle) -> Vec2 {
    style.measure(text) + vec2(1.1, 0.4) * style.size
}

impl Label {
    /// Coloured words on a dark tag.
    pub fn tag(rect: Rect, text: String, style: TextStyle) -> Self {
        Self {
            rect,
            text,
            style,
            paper: faded(palette::DARK, 0.85 * style.colour.a),
            edge: faded(style.colour, 0.7),
            mouth: None,
        }
    }

    pub fn draw(&self, painter: &mut Painter) {
        let &Self { rect, style, paper, edge, .. } = self;
        let unit = style.size / 15.0;
        painter.shapes(|shapes| {
            shapes.rounded(rect, 9.0 * unit, paper);
            shapes.rounded_outline(rect, 9.0 * unit, 1.3 * unit, edge);
            let Some(mouth) = self.mouth else { return };
            let inner = (rect.size() / 2.0 - 12.0 * unit).max(Vec2::ZERO);
            let offset = mouth - rect.center();
            let outward = if offset.y.abs() > rect.h / 2.0 {
                Vec2::Y * offset.y.signum()
            } else {
                Vec2::X * offset.x.signum()
            };
            let base = rect.center()
                + offset.clamp(-inner, inner) * outward.perp().abs()
                + outward * rect.size() / 2.0;
            let ([left, right], tip) =
                ([-5.0, 5.0].map(|side| base + outward.perp() * side * unit), base + outward * 6.0 * unit);
            shapes.gradient_triangle(
                [left - outward * 1.5 * unit, right - outward * 1.5 * unit, tip]
                    .map(|corner| (corner, paper)),
            );
            [left, right].into_iter().for_each(|corner| shapes.line(corner, tip, 1.3 * unit, edge));
        });
        painter.text(
            &self.text,
            rect.center() - Vec2::Y * style.line_height() / 2.0,
            style.align(Align::Centre),
        );
    }
}
