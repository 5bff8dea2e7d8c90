//! Buttons, switches, sliders and tabs. The focus is shown by a frame and a pointer, never by colour alone.

use macroquad::prelude::Rect;

use super::{Response, Ui, tick_box};
use crate::app::controls::Button;
use crate::app::store::Scale;
use crate::audio::Cue;
use crate::geom::{Vec2, vec2};
use crate::view::hud::{Phrase, inset};
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, TextStyle};

const RADIUS: f32 = 8.0;
const MENU_ROW: f32 = 46.0;
/// The room on the left of a row for the pointer.
const INDENT: f32 = 46.0;
const SLIDER_LENGTH: f32 = 260.0;
const READOUT_WIDTH: f32 = 96.0;

impl Ui<'_> {
    pub fn highlight(&mut self, rect: Rect) {
        self.canvas.fill(rect, RADIUS, faded(palette::GLOW, 0.11));
        self.canvas.outline(rect, RADIUS, 2.0, palette::GLOW);
    }

    /// A line of a list, with the boomerang for a pointer.
    pub fn draw_row(&mut self, rect: Rect, text: &str, size: f32, focused: bool) {
        if focused {
            self.highlight(rect);
            self.canvas.icon("boomerang", vec2(rect.x + INDENT / 2.0, rect.center().y), 28.0, palette::WHITE);
        }
        let style = TextStyle::new(size).colour(if focused { palette::WHITE } else { palette::PEARL });
        self.canvas.label(text, Rect { x: rect.x + INDENT, w: rect.w - INDENT - 10.0, ..rect }, style);
    }

    fn row(&mut self, rect: Rect, text: &str, size: f32) -> Response {
        let response = self.item(rect);
        self.draw_row(rect, text, size, response.focused);
        response
    }

    /// A column of choices from the top of `place` down, closer together if there are many.
    pub fn menu<T: Copy>(&mut self, place: Rect, size: f32, choices: &[(&str, T)]) -> Option<T> {
        let step = (place.h / choices.len() as f32).min(MENU_ROW * size / 21.0);
        let mut chosen = None;
        for (index, &(text, choice)) in choices.iter().enumerate() {
            let rect = Rect { y: place.y + index as f32 * step, h: step - 4.0, ..place };
            chosen = self.row(rect, text, size).chosen.then_some(choice).or(chosen);
        }
        self.cues.extend(chosen.map(|_| Cue::Confirm));
        chosen
    }

    pub fn button(&mut self, rect: Rect, text: &str) -> bool {
        self.phrase_button(rect, &Phrase::new(text, &|_| None))
    }

    pub fn phrase_button(&mut self, rect: Rect, phrase: &Phrase) -> bool {
        let Response { focused, chosen } = self.item(rect);
        self.canvas.fill(rect, RADIUS, faded(palette::DARK, 0.6));
        match focused {
            true => self.highlight(inset(rect, -2.0, -2.0)),
            false => self.canvas.outline(rect, RADIUS, 1.0, faded(palette::MIST, 0.5)),
        }
        let style =
            TextStyle::new(19.0).align(Align::Centre).face(if focused { Face::Bold } else { Face::Regular });
        phrase.draw_fitted(&mut self.canvas, inset(rect, 8.0, 1.0), style);
        self.cues.extend(chosen.then_some(Cue::Confirm));
        chosen
    }

    /// A button that Escape also presses.
    pub fn back_button(&mut self, rect: Rect) -> bool {
        self.phrase_button(rect, &Phrase::new("{key} Back", &|_| Some(vec![Button::ESCAPE.cap()])))
            || self.back()
    }

    /// Says whether it has the focus.
    pub fn toggle(&mut self, rect: Rect, text: &str, on: &mut bool) -> bool {
        let Response { focused, chosen } = self.row(rect, text, 20.0);
        if chosen || focused && self.take_step(Vec2::X) != 0 {
            *on = !*on;
            self.cues.push(Cue::Confirm);
        }
        tick_box(&mut self.canvas, vec2(rect.right() - READOUT_WIDTH - 22.0, rect.center().y), 24.0, *on);
        self.readout(rect, if *on { "On" } else { "Off" });
        focused
    }

    /// Says whether it has the focus.
    pub fn slider(&mut self, rect: Rect, text: &str, value: &mut u32, scale: Scale) -> bool {
        let (focused, before) = (self.row(rect, text, 20.0).focused, *value);
        let end = vec2(rect.right() - READOUT_WIDTH - 20.0, rect.center().y);
        let start = end - Vec2::X * SLIDER_LENGTH;
        let span = (scale.most - scale.least) as f32;
        if focused {
            let grabbed = self.clicks(Rect { x: start.x - 16.0, w: SLIDER_LENGTH + 32.0, ..rect });
            self.focus.dragging |= grabbed;
            if let Some(pointer) = self.pointer().filter(|_| self.focus.dragging) {
                let steps =
                    ((pointer.x - start.x) / SLIDER_LENGTH).clamp(0.0, 1.0) * span / scale.step as f32;
                *value = scale.least + steps.round() as u32 * scale.step;
            }
            let nudge = self.take_step(Vec2::X) * scale.step as i32;
            *value = value.saturating_add_signed(nudge).clamp(scale.least, scale.most);
        }
        self.cues.extend((*value != before).then_some(Cue::Move));

        let knob = start.lerp(end, (*value - scale.least) as f32 / span);
        self.canvas.fill(
            Rect::new(start.x - 3.0, end.y - 3.0, SLIDER_LENGTH + 6.0, 6.0),
            3.0,
            palette::SLATE,
        );
        self.canvas.line(start, knob, 6.0, palette::BRASS);
        self.canvas.disc(knob, 12.0, palette::INK);
        self.canvas.disc(knob, 10.0, palette::PAPER);
        self.readout(rect, &format!("{value}{}", scale.unit));
        focused
    }

    fn readout(&mut self, row: Rect, text: &str) {
        let place = Rect { x: row.right() - READOUT_WIDTH + 6.0, w: READOUT_WIDTH - 16.0, ..row };
        self.canvas.label(text, place, TextStyle::new(19.0).colour(palette::FLAME));
    }

    /// One item, in which left and right choose.
    pub fn tabs(&mut self, rect: Rect, names: &[&str], current: &mut usize) {
        let (focused, before) = (self.item(rect).focused, *current);
        if focused {
            *current = (*current as i32 + self.take_step(Vec2::X)).rem_euclid(names.len() as i32) as usize;
        }
        let width = rect.w / names.len() as f32;
        let place = |index: usize| Rect { x: rect.x + index as f32 * width, w: width, ..rect };
        *current = (0..names.len()).find(|&index| self.clicks(place(index))).unwrap_or(*current);
        self.cues.extend((*current != before).then_some(Cue::Move));

        let floor = rect.bottom() + 4.0;
        self.canvas.line(vec2(rect.x, floor), vec2(rect.right(), floor), 1.0, faded(palette::BRASS, 0.4));
        let open = place(*current);
        self.canvas.line(vec2(open.x, floor), vec2(open.right(), floor), 4.0, palette::BRASS);
        if focused {
            self.highlight(inset(open, 2.0, 3.0));
        }
        for (index, name) in names.iter().enumerate() {
            let style = TextStyle::new(21.0).align(Align::Centre).colour(palette::MIST);
            let style = if index == *current { style.face(Face::Bold).colour(palette::PAPER) } else { style };
            self.canvas.label(name, inset(place(index), 10.0, 0.0), style);
        }
    }
}
