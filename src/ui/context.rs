//! The input half of the widgets. Nothing here draws.

use macroquad::input::KeyCode;
use macroquad::prelude::Rect;

use super::focus::{Focus, direction_of, neighbour};
use super::layout::Page;
use super::rich_text::RichText;
use super::widgets::{Widget, slider_track, tab_rect};
use crate::audio::Cue;
use crate::controls::{Bindings, Button, Devices};
use crate::geom::Vec2;
use crate::view::TextStyle;

const MENU_ROW_HEIGHT: f32 = 46.0;
const MAX_FIELD_LETTERS: usize = 200;
const ROW_TEXT_SIZE: f32 = 20.0;
/// A click this far beyond either end of a slider's track still grabs it.
const SLIDER_GRAB_MARGIN: f32 = 16.0;

/// One frame of a screen's UI.
pub struct Ui<'a> {
    pub page: Page,
    pub devices: &'a mut Devices,
    pub focus: &'a mut Focus,
    pub dt: f32,
    output: UiOutput,
    items: Vec<Rect>,
    /// Where a key asks the focus to go, unless an item takes the press for itself.
    direction: Option<Vec2>,
    confirming: bool,
}

/// What is left to draw and to play after a frame's update.
#[derive(Default)]
pub struct UiOutput {
    pub widgets: Vec<Widget>,
    pub cues: Vec<Cue>,
    /// Whether another frame is needed even without input.
    pub animating: bool,
    /// Work on another thread is awaited, so a frame is needed now and then.
    pub polling: bool,
    /// A text field has the focus.
    pub takes_text: bool,
}

#[derive(Clone, Copy)]
pub struct Response {
    pub focused: bool,
    pub chosen: bool,
}

#[derive(Clone, Copy)]
pub struct SliderRange {
    pub min: u32,
    pub max: u32,
    pub step: u32,
    pub unit: &'static str,
}

impl<'a> Ui<'a> {
    pub fn new(
        page: Page,
        devices: &'a mut Devices,
        focus: &'a mut Focus,
        bindings: &Bindings,
        dt: f32,
    ) -> Self {
        let pressed = devices.frame.presses.last().map(|press| press.button);
        let direction = pressed.or(devices.frame.repeat).and_then(|button| direction_of(button, bindings));
        let confirming = direction.is_none()
            && matches!(pressed, Some(Button::Key(KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space)));
        focus.dragging &= devices.is_down(Button::CLICK);
        let (output, items) = Default::default();
        Self { page, devices, focus, dt, output, items, direction, confirming }
    }

    pub fn add(&mut self, widget: Widget) {
        self.output.widgets.push(widget);
    }

    pub fn play(&mut self, cue: Cue) {
        self.output.cues.push(cue);
    }

    pub fn play_if(&mut self, condition: bool, cue: Cue) {
        self.output.cues.extend(condition.then_some(cue));
    }

    /// Asks for another frame even if there is no input.
    pub fn animate_if(&mut self, condition: bool) {
        self.output.animating |= condition;
    }

    /// Asks for a frame now and then, which leaves the processor to whatever is awaited.
    pub fn poll_if(&mut self, condition: bool) {
        self.output.polling |= condition;
    }

    /// In page units.
    pub fn pointer(&self) -> Option<Vec2> {
        self.devices.cursor.map(|cursor| cursor / self.page.unit)
    }

    pub fn is_hovered(&self, rect: Rect) -> bool {
        self.pointer().is_some_and(|pointer| rect.contains(pointer))
    }

    pub fn is_clicked(&self, rect: Rect) -> bool {
        self.is_hovered(rect) && self.devices.was_pressed(Button::CLICK)
    }

    /// Declares something that can have the focus and be chosen.
    pub fn item(&mut self, rect: Rect) -> Response {
        let (index, clicked) = (self.items.len(), self.is_clicked(rect));
        self.items.push(rect);
        if clicked || self.is_hovered(rect) && self.devices.frame.cursor_moved && !self.focus.dragging {
            self.move_focus(index);
        }
        let focused = self.focus.item == index;
        Response { focused, chosen: clicked || focused && std::mem::take(&mut self.confirming) }
    }

    /// Takes a press along this axis for the focused item's own use: -1, 0 or 1.
    pub fn take_step(&mut self, axis: Vec2) -> i32 {
        self.direction
            .take_if(|direction| direction.dot(axis) != 0.0)
            .map_or(0, |direction| direction.dot(axis) as i32)
    }

    /// This frame's text. The keys that move the burglar are then letters, and only the arrows move the focus.
    pub fn take_typed(&mut self) -> String {
        let is_arrow = [KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right]
            .into_iter()
            .any(|key| self.devices.was_typed(key));
        self.direction.take_if(|_| !is_arrow);
        self.confirming &= !self.devices.was_typed(KeyCode::Space);
        std::mem::take(&mut self.devices.frame.typed)
    }

    /// Whether the player asks to leave this screen.
    pub fn back(&mut self) -> bool {
        let asked = self.devices.consume(Button::ESCAPE).is_some();
        self.play_if(asked, Cue::Back);
        asked
    }

    /// Keeps this frame's presses from the items that follow.
    pub fn consume_input(&mut self) {
        (self.direction, self.confirming, self.devices.frame.cursor_moved) = (None, false, false);
        self.devices.frame.presses.clear();
    }

    /// Keeps this frame's click, Enter or Space from choosing an item.
    pub fn consume_choice(&mut self) {
        self.confirming = false;
        self.devices.consume(Button::CLICK);
    }

    /// Moves the focus, now that all the items are known.
    pub fn finish(mut self) -> UiOutput {
        self.navigate();
        self.output
    }

    fn navigate(&mut self) {
        let Some(last) = self.items.len().checked_sub(1) else { return };
        self.focus.item = self.focus.item.min(last);
        if self.devices.was_pressed(Button::Key(KeyCode::Tab)) {
            self.move_focus((self.focus.item + 1) % self.items.len());
        } else if let Some(next) =
            self.direction.and_then(|direction| neighbour(&self.items, self.focus.item, direction))
        {
            self.move_focus(next);
        }
    }

    fn move_focus(&mut self, item: usize) {
        if std::mem::replace(&mut self.focus.item, item) != item {
            self.play(Cue::Move);
        }
    }
}

/// The widgets.
impl Ui<'_> {
    pub fn label(&mut self, text: &str, rect: Rect, style: TextStyle) {
        self.add(Widget::Label { rect, text: text.to_owned(), style });
    }

    fn row(&mut self, rect: Rect, text: &str, size: f32) -> Response {
        let response = self.item(rect);
        self.add(Widget::Row { rect, text: text.to_owned(), size, focused: response.focused, icon: None });
        response
    }

    /// A column of choices from the top of `area` down, closer together if there are many.
    pub fn menu<T>(&mut self, area: Rect, size: f32, choices: Vec<(&str, T)>) -> Option<T> {
        let step = (area.h / choices.len() as f32).min(MENU_ROW_HEIGHT * size / 21.0);
        let mut chosen = None;
        for (index, (text, choice)) in choices.into_iter().enumerate() {
            let rect = Rect { y: area.y + index as f32 * step, h: step - 4.0, ..area };
            chosen = self.row(rect, text, size).chosen.then_some(choice).or(chosen);
        }
        self.play_if(chosen.is_some(), Cue::Confirm);
        chosen
    }

    pub fn button(&mut self, rect: Rect, text: &str) -> bool {
        self.rich_button(rect, RichText::plain(text))
    }

    pub fn rich_button(&mut self, rect: Rect, text: RichText) -> bool {
        let Response { focused, chosen } = self.item(rect);
        self.add(Widget::Button { rect, text, focused });
        self.play_if(chosen, Cue::Confirm);
        chosen
    }

    /// A button that Escape also presses.
    pub fn back_button(&mut self, rect: Rect) -> bool {
        self.rich_button(rect, RichText::with_button("{key} Back", Button::ESCAPE)) || self.back()
    }

    /// Returns whether it has the focus.
    pub fn toggle(&mut self, rect: Rect, text: &str, on: &mut bool) -> bool {
        let Response { focused, chosen } = self.row(rect, text, ROW_TEXT_SIZE);
        if chosen || focused && self.take_step(Vec2::X) != 0 {
            *on = !*on;
            self.play(Cue::Confirm);
        }
        self.add(Widget::Toggle { row: rect, on: *on });
        focused
    }

    /// Returns whether it has the focus.
    pub fn slider(&mut self, rect: Rect, text: &str, value: &mut u32, range: SliderRange) -> bool {
        let (focused, before) = (self.row(rect, text, ROW_TEXT_SIZE).focused, *value);
        let (track, span) = (slider_track(rect), (range.max - range.min) as f32);
        if focused {
            let handle =
                Rect { x: track.x - SLIDER_GRAB_MARGIN, w: track.w + 2.0 * SLIDER_GRAB_MARGIN, ..rect };
            self.focus.dragging |= self.is_clicked(handle);
            if let Some(pointer) = self.pointer().filter(|_| self.focus.dragging) {
                let steps = ((pointer.x - track.x) / track.w).clamp(0.0, 1.0) * span / range.step as f32;
                *value = range.min + steps.round() as u32 * range.step;
            }
            let nudge = self.take_step(Vec2::X) * range.step as i32;
            *value = value.saturating_add_signed(nudge).clamp(range.min, range.max);
        }
        self.play_if(*value != before, Cue::Move);
        let fraction = (*value - range.min) as f32 / span;
        self.add(Widget::Slider { row: rect, fraction, readout: format!("{value}{}", range.unit) });
        focused
    }

    /// A line to type in. While it `is_selected`, typing replaces it. Returns whether Enter was pressed there.
    pub fn text_field(&mut self, rect: Rect, label: &str, text: &mut String, is_selected: &mut bool) -> bool {
        let is_key = |key| self.devices.was_typed(key);
        let (erases, enters) =
            (is_key(KeyCode::Backspace), is_key(KeyCode::Enter) || is_key(KeyCode::KpEnter));
        let focused = self.item(rect).focused;
        if focused {
            let typed = self.take_typed();
            if (erases || !typed.is_empty()) && std::mem::take(is_selected) {
                text.clear();
            }
            if erases {
                text.pop();
            }
            text.extend(typed.chars().take(MAX_FIELD_LETTERS.saturating_sub(text.chars().count())));
            self.output.takes_text = true;
        }
        let shown = match (focused, *is_selected) {
            (true, false) => format!("{label}:  {text}▏"),
            _ => format!("{label}:  {text}"),
        };
        self.add(Widget::Row { rect, text: shown, size: ROW_TEXT_SIZE, focused, icon: None });
        self.play_if(focused && enters, Cue::Confirm);
        focused && enters
    }

    /// One item, in which left and right choose.
    pub fn tabs(&mut self, rect: Rect, names: &'static [&'static str], current: &mut usize) {
        let (focused, before, count) = (self.item(rect).focused, *current, names.len());
        if focused {
            *current = (*current as i32 + self.take_step(Vec2::X)).rem_euclid(count as i32) as usize;
        }
        *current =
            (0..count).find(|&index| self.is_clicked(tab_rect(rect, index, count))).unwrap_or(*current);
        self.play_if(*current != before, Cue::Move);
        self.add(Widget::Tabs { rect, names, current: *current, focused });
    }
}
