//! A column of labelled settings.

use macroquad::prelude::Rect;

use crate::ui::{SliderRange, Ui, inset};
use crate::view::{Face, TextStyle, palette};

pub const ROW_HEIGHT: f32 = 50.0;

/// Lays out rows from the top down, and notes the help for the focused one.
pub struct Form<'a, 'b> {
    pub ui: &'a mut Ui<'b>,
    pub next: Rect,
    pub help: &'static str,
    /// Whether each row has its help below it, instead of in the footer.
    pub inline_help: bool,
}

impl Form<'_, '_> {
    pub fn next_row(&mut self, height: f32) -> Rect {
        let row = Rect { h: height - 4.0, ..self.next };
        self.next.y += height;
        row
    }

    fn explain(&mut self, help: &str) {
        if self.inline_help {
            let line = Rect { h: 28.0, ..inset(self.next_row(ROW_HEIGHT), 46.0, 0.0) };
            self.ui.label(help, line, TextStyle::new(17.0).face(Face::Italic).colour(palette::MIST));
            self.help = "";
        }
    }

    pub fn toggle(&mut self, text: &str, on: &mut bool, help: &'static str) {
        let row = self.next_row(ROW_HEIGHT);
        if self.ui.toggle(row, text, on) {
            self.help = help;
        }
        self.explain(help);
    }

    pub fn slider(&mut self, text: &str, value: &mut u32, range: SliderRange, help: &'static str) {
        let row = self.next_row(ROW_HEIGHT);
        if self.ui.slider(row, text, value, range) {
            self.help = help;
        }
        self.explain(help);
    }
}
