//! Captions for sounds, each with an arrow toward where it came from.

use macroquad::prelude::Rect;

use super::status::MARGIN;
use crate::geom::{Vec2, vec2};
use crate::ui::Canvas;
use crate::view::TextStyle;
use crate::view::palette::{self, faded};

const CAPTION_SECONDS: f32 = 2.5;
const MAX_CAPTIONS: usize = 6;

#[derive(Default)]
pub struct Captions(Vec<CaptionLine>);

struct CaptionLine {
    text: &'static str,
    direction: Option<Vec2>,
    seconds_left: f32,
}

impl Captions {
    /// A sound that is already shown keeps its place.
    pub fn show(&mut self, text: &'static str, direction: Option<Vec2>) {
        let fresh = CaptionLine { text, direction, seconds_left: CAPTION_SECONDS };
        match self.0.iter_mut().find(|line| line.text == text) {
            Some(line) => *line = fresh,
            None => self.0.push(fresh),
        }
        if self.0.len() > MAX_CAPTIONS {
            self.0.remove(0);
        }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, dt: f32) {
        self.0.retain_mut(|line| {
            line.seconds_left -= dt;
            line.seconds_left > 0.0
        });
        let style = TextStyle::new(16.0);
        let height = canvas.line_height(style) + 8.0;
        for (row, line) in self.0.iter().enumerate() {
            let opacity = (2.0 * line.seconds_left).min(1.0);
            let width = canvas.measure(line.text, style).x + 46.0;
            let strip = Rect::new(MARGIN, 152.0 + row as f32 * (height + 4.0), width, height);
            let (colour, marker) = (faded(palette::PAPER, opacity), vec2(strip.x + 18.0, strip.center().y));
            canvas.fill(strip, 6.0, faded(palette::INK, 0.85 * opacity));
            match line.direction {
                Some(direction) => canvas.arrow(marker, direction, 15.0, colour),
                None => canvas.disc(marker, 3.5, colour),
            }
            canvas.text(line.text, marker + Vec2::X * 17.0, style.colour(colour));
        }
    }
}
