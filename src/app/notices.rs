//! Messages for the player, shown for a while on whatever screen is up, and on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use macroquad::prelude::Rect;

use crate::geom::vec2;
use crate::view::hud::{Canvas, around, inset};
use crate::view::{Align, TextStyle, palette};

const SHORTEST: Duration = Duration::from_secs(3);
const A_LETTER: Duration = Duration::from_millis(45);
const MAX_SHOWN: usize = 3;
/// The room left on either side for the corners of the HUD.
const CLEARANCE: f32 = 290.0;
const WIDEST: f32 = 700.0;
const MAX_LINES: usize = 8;
const MAX_LETTERS: usize = 600;

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
    told_once: Vec<&'static str>,
    /// It stays until it is mended.
    fault: Option<String>,
}

struct Notice {
    text: String,
    /// Set when it is first drawn.
    until: Option<Instant>,
}

/// Unlike `eprintln!`, it survives a closed pipe.
pub fn to_terminal(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

impl Notices {
    pub fn tell(&mut self, text: impl Display) {
        to_terminal(&text);
        self.show(text);
    }

    pub fn tell_all(&mut self, messages: impl IntoIterator<Item = String>) {
        messages.into_iter().for_each(|message| self.tell(message));
    }

    pub fn tell_once(&mut self, text: &'static str) {
        if !self.told_once.contains(&text) {
            self.told_once.push(text);
            self.tell(text);
        }
    }

    /// On the screen only.
    pub fn show(&mut self, text: impl Display) {
        let text: String = text.to_string().chars().take(MAX_LETTERS).collect();
        self.shown.retain(|notice| notice.text != text);
        self.shown.push(Notice { text, until: None });
        self.shown.drain(..self.shown.len().saturating_sub(MAX_SHOWN));
    }

    /// What was said before is out of date.
    pub fn set_fault(&mut self, fault: Option<String>) {
        self.shown.clear();
        self.fault = fault;
    }

    pub fn one_has_expired(&self) -> bool {
        self.shown.iter().any(Notice::has_expired)
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.shown.retain(|notice| !notice.has_expired());
        let mut top = 12.0;
        if let Some(fault) = &self.fault {
            let place = draw_box(canvas, fault, &mut top);
            canvas.outline(place, 9.0, 2.5, palette::RED);
            canvas.icon("chasing", vec2(place.x, place.center().y), 30.0, palette::WHITE);
        }
        for notice in &mut self.shown {
            notice.until.get_or_insert(Instant::now() + SHORTEST + A_LETTER * notice.text.len() as u32);
            draw_box(canvas, &notice.text, &mut top);
        }
    }
}

impl Notice {
    fn has_expired(&self) -> bool {
        self.until.is_some_and(|until| Instant::now() > until)
    }
}

fn draw_box(canvas: &mut Canvas, text: &str, top: &mut f32) -> Rect {
    let style = TextStyle::new(16.0).align(Align::Centre);
    let width = (canvas.size.x - 2.0 * CLEARANCE).min(WIDEST);
    let lines = canvas.wrap(text, style, width).len().min(MAX_LINES);
    let size =
        vec2(width.min(canvas.measure(text, style).x + 2.0), lines as f32 * canvas.line_height(style) + 1.0);
    let words = around(vec2(canvas.size.x / 2.0, *top + 8.0 + size.y / 2.0), size);
    let place = inset(words, -22.0, -8.0);
    canvas.panel(place, 1.0);
    canvas.paragraph(text, words, style);
    *top = place.bottom() + 6.0;
    place
}
