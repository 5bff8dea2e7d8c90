//! Text with key caps inline.

use macroquad::prelude::{MouseButton, Rect};

use super::canvas::Canvas;
use super::layout::{Ruler, around};
use crate::controls::{Bindings, Button};
use crate::geom::{Vec2, vec2};
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, TextStyle};

/// In ems.
const LINE_HEIGHT: f32 = 1.7;
const CAP_HEIGHT: f32 = 1.4;
const CAP_MARGIN: f32 = 0.12;

#[derive(Clone, Debug, PartialEq)]
enum Span {
    /// A word with the space after it.
    Word(String),
    Cap(KeyCap),
    Break,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RichText(Vec<Span>);

impl RichText {
    /// Replaces each placeholder, such as `{throw}`, with the buttons bound to it. Other braces stay as text.
    pub fn new(text: &str, bindings: &Bindings) -> Self {
        Self::parse(text, |placeholder| bindings.for_placeholder(placeholder))
    }

    pub fn plain(text: &str) -> Self {
        Self::parse(text, |_| None)
    }

    /// Replaces every placeholder with this one button.
    pub fn with_button(text: &str, button: Button) -> Self {
        Self::parse(text, |_| Some(vec![button]))
    }

    fn parse(text: &str, lookup: impl Fn(&str) -> Option<Vec<Button>>) -> Self {
        let text = text.trim();
        let mut rich_text = Self::default();
        let mut parts = text.split('{');
        rich_text.push_words(parts.next().unwrap_or_default());
        for part in parts {
            match part.split_once('}').and_then(|(name, rest)| Some((lookup(name)?, rest))) {
                Some((buttons, rest)) => {
                    rich_text.0.extend(buttons.into_iter().map(KeyCap).map(Span::Cap));
                    rich_text.push_words(rest);
                }
                None => rich_text.push_words(&format!("{{{part}")),
            }
        }
        rich_text
    }

    pub fn key_cap(button: Button) -> Self {
        Self(vec![Span::Cap(KeyCap(button))])
    }

    fn push_words(&mut self, text: &str) {
        for word in text.split_inclusive([' ', '\n']) {
            self.0.push(Span::Word(word.trim_end_matches(['\r', '\n']).to_owned()));
            self.0.extend(word.ends_with('\n').then_some(Span::Break));
        }
    }

    /// Cuts it into pages of so many lines.
    pub fn pages(&self, ruler: Ruler, style: TextStyle, width: f32, lines: usize) -> Vec<Self> {
        let spans = |lines: &[Vec<(Span, f32)>]| {
            lines
                .iter()
                .flatten()
                .map(|(span, _)| span.clone())
                .skip_while(|span| *span == Span::Break)
                .collect()
        };
        self.lines(ruler, style, width).chunks(lines).map(|lines| Self(spans(lines))).collect()
    }

    pub fn measure(&self, ruler: Ruler, style: TextStyle, width: f32) -> Vec2 {
        let lines = self.lines(ruler, style, width);
        let widest = lines.iter().map(|line| width_of(line)).fold(0.0, f32::max);
        vec2(widest, lines.len() as f32 * style.size * ruler.text_scale * LINE_HEIGHT)
    }

    /// Wrapped to the box, and centred on its height.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, style: TextStyle) {
        let lines = self.lines(canvas.ruler(), style, rect.w + 1.0);
        let step = style.size * canvas.text_scale * LINE_HEIGHT;
        let mut y = rect.center().y - step * (lines.len() as f32 - 1.0) / 2.0;
        for line in lines {
            let mut x = match style.align {
                Align::Left => rect.x,
                Align::Centre => rect.center().x - width_of(&line) / 2.0,
                Align::Right => rect.right() - width_of(&line),
            };
            for (span, width) in line {
                match span {
                    Span::Word(word) => _ = canvas.bright_text(&word, vec2(x, y), style.align(Align::Left)),
                    Span::Cap(cap) => cap.draw(canvas, vec2(x + width / 2.0, y), style),
                    Span::Break => {}
                }
                x += width;
            }
            y += step;
        }
    }

    /// As [`Self::draw`], shrunk to one line.
    pub fn draw_fitted(&self, canvas: &mut Canvas, rect: Rect, style: TextStyle) {
        let room = (rect.size() / self.measure(canvas.ruler(), style, f32::MAX)).min_element().min(1.0);
        self.draw(canvas, rect, TextStyle { size: style.size * room, ..style });
    }

    fn lines(&self, ruler: Ruler, style: TextStyle, width: f32) -> Vec<Vec<(Span, f32)>> {
        let word = |word: &str| (Span::Word(word.to_owned()), ruler.measure(word, style).x);
        let (mut lines, mut line) = (Vec::new(), Vec::new());
        for span in &self.0 {
            let parts = match span {
                // Some scripts have no spaces.
                Span::Word(long) if word(long).1 > width => {
                    ruler.wrap(long, style, width).into_iter().map(word).collect()
                }
                Span::Word(text) => vec![word(text)],
                Span::Cap(cap) => vec![(span.clone(), cap.width(ruler, style))],
                Span::Break => vec![(Span::Break, 0.0)],
            };
            for part in parts {
                if part.0 == Span::Break || !line.is_empty() && width_of(&line) + part.1 > width {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(part);
            }
        }
        lines.push(line);

        lines
    }
}

fn width_of(line: &[(Span, f32)]) -> f32 {
    line.iter().map(|(_, width)| width).sum()
}

/// The picture of a key or a mouse button.
#[derive(Clone, Copy, Debug, PartialEq)]
struct KeyCap(Button);

impl KeyCap {
    fn icon(self) -> Option<&'static str> {
        match self.0 {
            Button::Mouse(MouseButton::Left) => Some("mouse-left"),
            Button::Mouse(MouseButton::Right) => Some("mouse-right"),
            _ => None,
        }
    }

    fn label_style(style: TextStyle) -> TextStyle {
        TextStyle::new(style.size * 0.82).face(Face::Bold).colour(faded(palette::INK, style.colour.a))
    }

    fn width(&self, ruler: Ruler, style: TextStyle) -> f32 {
        let em = style.size * ruler.text_scale;
        let inside =
            ruler.measure(&self.0.label(), Self::label_style(style)).x + self.icon().map_or(0.0, |_| em);
        (inside + 0.7 * em).max(CAP_HEIGHT * em) + 2.0 * CAP_MARGIN * em
    }

    fn draw(&self, canvas: &mut Canvas, centre: Vec2, style: TextStyle) {
        let (em, opacity) = (style.size * canvas.text_scale, style.colour.a);
        let key =
            around(centre, vec2(self.width(canvas.ruler(), style) - 2.0 * CAP_MARGIN * em, CAP_HEIGHT * em));
        canvas.fill(key, 0.25 * em, faded(palette::MIST, opacity));
        let top = Rect { h: key.h - 0.14 * em, ..key };
        canvas.fill(top, 0.25 * em, faded(palette::PAPER, opacity));
        let mut middle = top.center();
        if let Some(icon) = self.icon() {
            canvas.icon(icon, vec2(top.x + 0.7 * em, middle.y), 1.15 * em, faded(palette::WHITE, opacity));
            middle.x += em / 2.0;
        }
        canvas.text(&self.0.label(), middle, Self::label_style(style).align(Align::Centre));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placeholders_become_keys_and_other_braces_stay_text() {
        let key = Button::Key(macroquad::input::KeyCode::Q);
        let lookup = |name: &str| (name == "throw").then(|| vec![key]);
        let word = |word: &str| Span::Word(word.into());
        assert_eq!(
            RichText::parse("Tap {throw}, {so}\r\nи {", lookup).0,
            [
                word("Tap "),
                Span::Cap(KeyCap(key)),
                word(", "),
                word("{so}"),
                Span::Break,
                word("и "),
                word("{")
            ]
        );
    }
}
