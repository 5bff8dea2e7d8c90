//! Messages for the player, shown for a while on whatever screen is up, and on standard error.

use std::fmt::Display;
use std::time::{Duration, Instant};

use macroquad::prelude::Rect;

use super::log::to_terminal;
use crate::geom::vec2;
use crate::ui::{Canvas, around, inset};
use crate::view::{Align, TextStyle, palette};

const MIN_DURATION: Duration = Duration::from_secs(3);
const DURATION_PER_CHAR: Duration = Duration::from_millis(45);
const MAX_SHOWN: usize = 3;
/// The room left on either side for the corners of the HUD.
const CLEARANCE: f32 = 290.0;
const MAX_WIDTH: f32 = 700.0;
const MAX_LINES: usize = 8;
const MAX_CHARS: usize = 600;

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
    reported_once: Vec<&'static str>,
    /// Shown until it is cleared.
    error: Option<String>,
}

struct Notice {
    text: String,
    /// Set in the first frame that shows it.
    until: Option<Instant>,
}

impl Notices {
    /// On the screen and on standard error.
    pub fn report(&mut self, text: impl Display) {
        to_terminal(&text);
        self.show(text);
    }

    pub fn report_all(&mut self, messages: impl IntoIterator<Item = String>) {
        messages.into_iter().for_each(|message| self.report(message));
    }

    pub fn report_once(&mut self, text: &'static str) {
        if !self.reported_once.contains(&text) {
            self.reported_once.push(text);
            self.report(text);
        }
    }

    /// On the screen only.
    pub fn show(&mut self, text: impl Display) {
        let text: String = text.to_string().chars().take(MAX_CHARS).collect();
        self.shown.retain(|notice| notice.text != text);
        self.shown.push(Notice { text, until: None });
        self.shown.drain(..self.shown.len().saturating_sub(MAX_SHOWN));
    }

    /// Also clears the other notices, which are now out of date.
    pub fn set_error(&mut self, error: Option<String>) {
        self.shown.clear();
        self.error = error;
    }

    pub fn any_expired(&self) -> bool {
        self.shown.iter().any(Notice::has_expired)
    }

    pub fn update(&mut self) {
        self.shown.retain(|notice| !notice.has_expired());
        for notice in &mut self.shown {
            notice
                .until
                .get_or_insert(Instant::now() + MIN_DURATION + DURATION_PER_CHAR * notice.text.len() as u32);
        }
    }

    #[cfg(test)]
    pub fn latest(&self) -> Option<&str> {
        self.shown.last().map(|notice| notice.text.as_str())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut top = 12.0;
        if let Some(error) = &self.error {
            let rect = draw_box(canvas, error, &mut top);
            canvas.outline(rect, 9.0, 2.5, palette::RED);
            canvas.icon("chasing", vec2(rect.x, rect.center().y), 30.0, palette::WHITE);
        }
        for notice in &self.shown {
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
    let width = (canvas.size.x - 2.0 * CLEARANCE).min(MAX_WIDTH);
    let lines = canvas.wrap(text, style, width).len().min(MAX_LINES);
    let size =
        vec2(width.min(canvas.measure(text, style).x + 2.0), lines as f32 * canvas.line_height(style) + 1.0);
    let text_rect = around(vec2(canvas.size.x / 2.0, *top + 8.0 + size.y / 2.0), size);
    let rect = inset(text_rect, -22.0, -8.0);
    canvas.panel(rect, 1.0);
    canvas.paragraph(text, text_rect, style);
    *top = rect.bottom() + 6.0;
    rect
}
