//! Captions for sounds, each with an arrow toward where it came from.

use macroquad::prelude::Rect;

use super::status::MARGIN;
use crate::geom::{Vec2, vec2};
use crate::ui::{Canvas, Ruler};
use crate::view::TextStyle;
use crate::view::palette::{self, faded};

const CAPTION_SECONDS: f32 = 2.5;
const MAX_CAPTIONS: usize = 6;

#[derive(Default)]
pub struct Captions {
    lines: Vec<CaptionLine>,
    /// They would cover something that must stay in view.
    pub(super) hidden: bool,
}

struct CaptionLine {
    text: &'static str,
    direction: Option<Vec2>,
    seconds_left: f32,
}

impl Captions {
    /// A sound that is already shown keeps its place.
    pub fn show(&mut self, text: &'static str, direction: Option<Vec2>) {
        let fresh = CaptionLine { text, direction, seconds_left: CAPTION_SECONDS };
        match self.lines.iter_mut().find(|line| line.text == text) {
            Some(line) => *line = fresh,
            None => self.lines.push(fresh),
        }
        if self.lines.len() > MAX_CAPTIONS {
            self.lines.remove(0);
        }
    }

    /// Lets time pass, and gives the part of the page that they take up.
    pub(super) fn lay_out(&mut self, ruler: Ruler, dt: f32) -> Option<Rect> {
        self.lines.retain_mut(|line| {
            line.seconds_left -= dt;
            line.seconds_left > 0.0
        });
        self.strips(ruler).reduce(Rect::combine_with)
    }

    fn strips(&self, ruler: Ruler) -> impl Iterator<Item = Rect> {
        self.lines.iter().enumerate().map(move |(row, line)| {
            let size = ruler.measure(line.text, TextStyle::new(16.0)) + vec2(46.0, 8.0);
            Rect::new(MARGIN, 152.0 + row as f32 * (size.y + 4.0), size.x, size.y)
        })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let style = TextStyle::new(16.0);
        for (line, strip) in self.lines.iter().zip(self.strips(canvas.ruler())).filter(|_| !self.hidden) {
            let opacity = (2.0 * line.seconds_left).min(1.0);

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
