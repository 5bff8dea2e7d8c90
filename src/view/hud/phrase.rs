//! Words with pictures of keys among them.

use macroquad::prelude::Rect;

use super::canvas::{Canvas, around};
use crate::geom::{Vec2, vec2};
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, TextStyle};

/// A designer's hint is cut short after this many letters, and after this many lines.
const MAX_LETTERS: usize = 600;
const MAX_LINES: usize = 6;
/// In ems.
const LINE_HEIGHT: f32 = 1.7;
const CAP_HEIGHT: f32 = 1.4;
const CAP_MARGIN: f32 = 0.12;

/// A key or a button as it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Cap {
    pub label: String,
    pub icon: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
enum Piece {
    /// A word with the space after it.
    Word(String),
    Cap(Cap),
    Break,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phrase(Vec<Piece>);

/// Finds the buttons that a placeholder such as `throw` stands for.
pub type Caps<'a> = &'a dyn Fn(&str) -> Option<Vec<Cap>>;

impl Phrase {
    /// Braces that hold no placeholder stay as they are.
    pub fn new(text: &str, caps: Caps) -> Self {
        let text: String = text.trim().chars().take(MAX_LETTERS).collect();
        let mut phrase = Self::default();
        let mut parts = text.split('{');
        phrase.add_words(parts.next().unwrap_or_default());
        for part in parts {
            match part.split_once('}').and_then(|(name, rest)| Some((caps(name)?, rest))) {
                Some((caps, rest)) => {
                    phrase.0.extend(caps.into_iter().map(Piece::Cap));
                    phrase.add_words(rest);
                }
                None => phrase.add_words(&format!("{{{part}")),
            }
        }
        phrase
    }

    pub fn of_cap(cap: Cap) -> Self {
        Self(vec![Piece::Cap(cap)])
    }

    fn add_words(&mut self, text: &str) {
        for word in text.split_inclusive([' ', '\n']) {
            self.0.push(Piece::Word(word.trim_end_matches(['\r', '\n']).to_owned()));
            self.0.extend(word.ends_with('\n').then_some(Piece::Break));
        }
    }

    pub fn measure(&self, canvas: &Canvas, style: TextStyle, width: f32) -> Vec2 {
        let lines = self.lines(canvas, style, width);
        let widest = lines.iter().map(|line| width_of(line)).fold(0.0, f32::max);
        vec2(widest, lines.len() as f32 * style.size * canvas.text_scale * LINE_HEIGHT)
    }

    /// Wrapped to the box, and centred on its height.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, style: TextStyle) {
        let lines = self.lines(canvas, style, rect.w + 1.0);
        let step = style.size * canvas.text_scale * LINE_HEIGHT;
        let mut y = rect.center().y - step * (lines.len() as f32 - 1.0) / 2.0;
        for line in lines {
            let mut x = match style.align {
                Align::Left => rect.x,
                Align::Centre => rect.center().x - width_of(&line) / 2.0,
                Align::Right => rect.right() - width_of(&line),
            };
            for (piece, width) in line {
                match piece {
                    Piece::Word(word) => _ = canvas.bright_text(&word, vec2(x, y), style.align(Align::Left)),
                    Piece::Cap(cap) => cap.draw(canvas, vec2(x + width / 2.0, y), style),
                    Piece::Break => {}
                }
                x += width;
            }
            y += step;
        }
    }

    /// As [`Self::draw`], shrunk to one line.
    pub fn draw_fitted(&self, canvas: &mut Canvas, rect: Rect, style: TextStyle) {
        let room = (rect.size() / self.measure(canvas, style, f32::MAX)).min_element().min(1.0);
        self.draw(canvas, rect, TextStyle { size: style.size * room, ..style });
    }

    fn lines(&self, canvas: &Canvas, style: TextStyle, width: f32) -> Vec<Vec<(Piece, f32)>> {
        let word = |word: &str| (Piece::Word(word.to_owned()), canvas.measure(word, style).x);
        let (mut lines, mut line) = (Vec::new(), Vec::new());
        for piece in &self.0 {
            let parts = match piece {
                // Some scripts have no spaces.
                Piece::Word(long) if word(long).1 > width => {
                    canvas.wrap(long, style, width).into_iter().map(word).collect()
                }
                Piece::Word(text) => vec![word(text)],
                Piece::Cap(cap) => vec![(piece.clone(), cap.width(canvas, style))],
                Piece::Break => vec![(Piece::Break, 0.0)],
            };
            for part in parts {
                if part.0 == Piece::Break || !line.is_empty() && width_of(&line) + part.1 > width {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(part);
            }
        }
        lines.push(line);
        lines.truncate(MAX_LINES);
        lines
    }
}

fn width_of(line: &[(Piece, f32)]) -> f32 {
    line.iter().map(|(_, width)| width).sum()
}

impl Cap {
    fn lettering(style: TextStyle) -> TextStyle {
        TextStyle::new(style.size * 0.82).face(Face::Bold).colour(faded(palette::INK, style.colour.a))
    }

    fn width(&self, canvas: &Canvas, style: TextStyle) -> f32 {
        let em = style.size * canvas.text_scale;
        let inside = canvas.measure(&self.label, Self::lettering(style)).x + self.icon.map_or(0.0, |_| em);
        (inside + 0.7 * em).max(CAP_HEIGHT * em) + 2.0 * CAP_MARGIN * em
    }

    fn draw(&self, canvas: &mut Canvas, centre: Vec2, style: TextStyle) {
        let (em, opacity) = (style.size * canvas.text_scale, style.colour.a);
        let key = around(centre, vec2(self.width(canvas, style) - 2.0 * CAP_MARGIN * em, CAP_HEIGHT * em));
        canvas.fill(key, 0.25 * em, faded(palette::MIST, opacity));
        let top = Rect { h: key.h - 0.14 * em, ..key };
        canvas.fill(top, 0.25 * em, faded(palette::PAPER, opacity));
        let mut middle = top.center();
        if let Some(icon) = self.icon {
            canvas.icon(icon, vec2(top.x + 0.7 * em, middle.y), 1.15 * em, faded(palette::WHITE, opacity));
            middle.x += em / 2.0;
        }
        canvas.text(&self.label, middle, Self::lettering(style).align(Align::Centre));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placeholders_become_keys_and_other_braces_stay_text() {
        let cap = Cap { label: "Q".into(), icon: None };
        let caps = |name: &str| (name == "throw").then(|| vec![cap.clone()]);
        let word = |word: &str| Piece::Word(word.into());
        assert_eq!(
            Phrase::new("Tap {throw}, {so}\r\nи {", &caps).0,
            [
                word("Tap "),
                Piece::Cap(cap.clone()),
                word(", "),
                word("{so}"),
                Piece::Break,
                word("и "),
                word("{")
            ]
        );
    }
}
