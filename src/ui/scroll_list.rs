//! The input of a list that scrolls. Its rows are the screen's to draw.

use macroquad::prelude::{KeyCode, Rect};

use super::context::Ui;
use super::widgets::Widget;
use crate::audio::Cue;
use crate::geom::Vec2;

/// A notch of the wheel scrolls by about this many page units.
const NOTCH: f32 = 130.0;

#[derive(Default)]
pub struct ScrollList {
    pub selected: usize,
    first_shown: usize,
    /// What a touchpad has scrolled that is not yet a whole row.
    rows_turned: f32,
    /// The rows in view after the last update: each one's index, its place, and whether it has the focus.
    pub rows: Vec<(usize, Rect, bool)>,
}

impl ScrollList {
    pub fn at(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    /// One item, in which up and down choose. Gives the index of the row that was opened.
    pub fn update(&mut self, ui: &mut Ui, list: Rect, count: usize, row_height: f32) -> Option<usize> {
        let (response, before, fit) = (ui.item(list), self.selected, (list.h / row_height + 0.01) as usize);
        let row = |index: usize| {
            Rect::new(list.x, list.y + index as f32 * row_height, list.w - 16.0, row_height - 2.0)
        };
        self.rows_turned -= ui.devices.frame.wheel * (NOTCH / row_height).round();
        let scroll = self.rows_turned as isize;
        self.rows_turned = self.rows_turned.fract();
        if scroll != 0 {
            self.first_shown = self.first_shown.saturating_add_signed(scroll).min(count.saturating_sub(fit));
            self.selected = self.selected.clamp(self.first_shown, self.first_shown + fit - 1);
        }
        let step = if response.focused { ui.take_step(Vec2::Y) as isize } else { 0 };
        let leaps = [
            (KeyCode::PageUp, -(fit as isize)),
            (KeyCode::PageDown, fit as isize),
            (KeyCode::Home, isize::MIN),
            (KeyCode::End, isize::MAX),
        ];
        let step =
            leaps.into_iter().find(|&(key, _)| ui.devices.was_typed(key)).map_or(step, |(_, leap)| leap);
        self.selected = self.selected.saturating_add_signed(step).min(count.saturating_sub(1));
        self.first_shown = self.first_shown.clamp(self.selected.saturating_sub(fit - 1), self.selected);
        let shown = self.first_shown..count.min(self.first_shown + fit);
        let hovered = shown.clone().find(|index| ui.is_hovered(row(index - shown.start)));
        if ui.devices.frame.cursor_moved || ui.is_clicked(list) {
            self.selected = hovered.unwrap_or(self.selected);
        }
        ui.play_if(self.selected != before, Cue::Move);
        self.rows = shown
            .clone()
            .map(|index| (index, row(index - shown.start), response.focused && index == self.selected))
            .collect();
        if count > fit {
            let height_of = |rows: usize| list.h * rows as f32 / count as f32;
            ui.add(Widget::ScrollThumb(Rect::new(
                list.right() - 6.0,
                list.y + height_of(shown.start),
                6.0,
                height_of(fit).max(6.0),
            )));
        }
        (response.chosen && count > 0 && (hovered.is_some() || !ui.is_clicked(list))).then_some(self.selected)
    }
}
