//! Menus for mouse and keyboard alike. A screen declares its items anew in every frame.

mod dressing;
mod widgets;

pub use dressing::{MARKS, blueprint, heading, map_page, mark_icon, mark_row, tick_box};
use macroquad::input::KeyCode;
use macroquad::prelude::Rect;

use super::controls::{Action, Bindings, Button, Devices};
use crate::audio::Cue;
use crate::geom::Vec2;
use crate::view::hud::Canvas;

/// In choosing the next item, a step aside counts this many times a step ahead.
const ASIDE_PENALTY: f32 = 3.0;

/// What a screen remembers between frames.
pub struct Focus {
    /// Items are numbered in the order that they are declared.
    pub item: usize,
    dragging: bool,
}

impl Focus {
    pub fn on(item: usize) -> Self {
        Self { item, dragging: false }
    }
}

pub struct Ui<'a> {
    pub canvas: Canvas<'a>,
    pub devices: &'a mut Devices,
    pub focus: &'a mut Focus,
    pub dt: f32,
    /// Set it to get another frame soon.
    pub moving: bool,
    pub cues: Vec<Cue>,
    items: Vec<Rect>,
    /// The way that a key asks the focus to go, until an item takes it for itself.
    heading: Option<Vec2>,
    confirming: bool,
}

#[derive(Clone, Copy)]
pub struct Response {
    pub focused: bool,
    pub chosen: bool,
}

impl<'a> Ui<'a> {
    pub fn new(
        canvas: Canvas<'a>,
        devices: &'a mut Devices,
        focus: &'a mut Focus,
        bindings: &Bindings,
    ) -> Self {
        let pressed = devices.news.presses.last().map(|press| press.button);
        let heading = pressed.or(devices.news.repeat).and_then(|button| way_of(button, bindings));
        let confirming = heading.is_none()
            && matches!(pressed, Some(Button::Key(KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space)));
        focus.dragging &= devices.is_down(Button::CLICK);
        let (cues, items) = Default::default();
        Self { canvas, devices, focus, dt: 0.0, moving: false, cues, items, heading, confirming }
    }

    /// On the page.
    pub fn pointer(&self) -> Option<Vec2> {
        self.devices.cursor.map(|cursor| cursor / self.canvas.unit)
    }

    pub fn points_at(&self, rect: Rect) -> bool {
        self.pointer().is_some_and(|pointer| rect.contains(pointer))
    }

    pub fn clicks(&self, rect: Rect) -> bool {
        self.points_at(rect) && self.devices.was_pressed(Button::CLICK)
    }

    /// Declares something that can have the focus and be chosen.
    pub fn item(&mut self, rect: Rect) -> Response {
        let (index, clicked) = (self.items.len(), self.clicks(rect));
        self.items.push(rect);
        if clicked || self.points_at(rect) && self.devices.news.cursor_moved && !self.focus.dragging {
            self.move_focus(index);
        }
        let focused = self.focus.item == index;
        Response { focused, chosen: clicked || focused && std::mem::take(&mut self.confirming) }
    }

    /// Takes a press along this axis for the focused item's own use: -1, 0 or 1.
    pub fn take_step(&mut self, axis: Vec2) -> i32 {
        self.heading.take_if(|way| way.dot(axis) != 0.0).map_or(0, |way| way.dot(axis) as i32)
    }

    /// Whether the player asks to leave this screen.
    pub fn back(&mut self) -> bool {
        let asked = self.devices.claim(Button::ESCAPE).is_some();
        self.cues.extend(asked.then_some(Cue::Back));
        asked
    }

    /// Keeps this frame's presses from the items that follow.
    pub fn swallow_input(&mut self) {
        (self.heading, self.confirming, self.devices.news.cursor_moved) = (None, false, false);
        self.devices.news.presses.clear();
    }

    /// Moves the focus, now that all the items are known.
    pub fn finish(&mut self) {
        let Some(last) = self.items.len().checked_sub(1) else { return };
        self.focus.item = self.focus.item.min(last);
        if self.devices.was_pressed(Button::Key(KeyCode::Tab)) {
            self.move_focus((self.focus.item + 1) % self.items.len());
        } else if let Some(next) = self.heading.and_then(|way| neighbour(&self.items, self.focus.item, way)) {
            self.move_focus(next);
        }
    }

    fn move_focus(&mut self, item: usize) {
        if std::mem::replace(&mut self.focus.item, item) != item {
            self.cues.push(Cue::Move);
        }
    }
}

fn way_of(button: Button, bindings: &Bindings) -> Option<Vec2> {
    let ways = [Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y, Vec2::X];
    let arrows = [KeyCode::Up, KeyCode::Left, KeyCode::Down, KeyCode::Right].map(Button::Key);
    let bound = || Action::MOVES.iter().position(|&action| bindings.action(button) == Some(action));
    match button {
        Button::Mouse(_) | Button::ENTER => None,
        Button::Key(_) => {
            arrows.iter().position(|&arrow| arrow == button).or_else(bound).map(|way| ways[way])
        }
    }
}

/// The nearest item that way or, past the end of a row or column, the one at its other end.
fn neighbour(items: &[Rect], from: usize, way: Vec2) -> Option<usize> {
    let (here, across) = (items[from], way.perp().abs());
    let offset = |index: usize| items[index].center() - here.center();
    // Below 0 on an axis along which the two overlap.
    let gap = |index: usize| offset(index).abs() - (items[index].size() + here.size()) / 2.0;
    let cost = |index: usize| {
        let aside = gap(index).dot(across).max(0.0) * ASIDE_PENALTY
            + (items[index].point() - here.point()).abs().dot(across) / 20.0;
        offset(index).dot(way) + aside
    };
    let clear = (0..items.len()).filter(|&index| gap(index).dot(way.abs()) >= -1.0);
    let (ahead, mut behind): (Vec<_>, Vec<_>) = clear.partition(|&index| offset(index).dot(way) > 0.0);
    behind.retain(|&index| gap(index).dot(across) < 0.0);
    let nearest = |choices: Vec<usize>| choices.into_iter().min_by(|&a, &b| cost(a).total_cmp(&cost(b)));
    nearest(ahead).or_else(|| nearest(behind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_keep_to_rows_and_columns_and_wrap_round() {
        let grid: Vec<Rect> = (0..6)
            .map(|index| Rect::new((index % 2 * 110) as f32, (index / 2 * 50) as f32, 100.0, 40.0))
            .collect();
        assert_eq!(neighbour(&grid, 1, Vec2::Y), Some(3));
        assert_eq!(neighbour(&grid, 3, Vec2::NEG_X), Some(2));
        assert_eq!(neighbour(&grid, 5, Vec2::Y), Some(1));
        assert_eq!(neighbour(&grid[..2], 0, Vec2::Y), None);
    }
}
