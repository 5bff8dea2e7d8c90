//! The state of the keyboard and mouse, built from the window's events in order.

use std::collections::VecDeque;

use macroquad::input::KeyCode;

use super::{Action, Bindings, Button};
use crate::geom::Vec2;

/// A click this soon after the window came to the front is the click that brought it there.
const FOCUSING_CLICK_SECONDS: f32 = 0.15;
const BLINK_SECONDS: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeviceEvent {
    Down(Button),
    Up(Button),
    /// The pointer came back into the window with no button down.
    MouseUp,
    Cursor(Vec2),
    Wheel(f32),
    Focus(bool),
    Typed(char),
    /// A letter of another script, which the window cannot tell from the layout's other letters.
    NonLatinLetter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub button: Button,
    /// Where the pointer was at that moment.
    pub cursor: Option<Vec2>,
}

/// What happened since the last frame.
#[derive(Default)]
pub struct FrameInput {
    pub presses: Vec<Press>,
    /// A key that repeats because it is held. Only menus use it.
    pub repeat: Option<Button>,
    pub typed: String,
    pub wheel: f32,
    pub cursor_moved: bool,
    pub lost_focus: bool,
    pub non_latin_letter: bool,
    /// One was pressed that the window cannot tell from others.
    pub nameless_key: bool,
    pub any_event: bool,
}

#[derive(Default)]
pub struct Devices {
    pub cursor: Option<Vec2>,
    pub out_of_focus: bool,
    pub frame: FrameInput,
    queue: VecDeque<DeviceEvent>,
    held: Vec<Button>,
    /// Those of them that were down already when a panel opened. They do not repeat.
    stale: Vec<Button>,
    /// Seconds left in which a click only focuses the window.
    click_grace: f32,
    /// Seconds left in which the focus may blink, and whether it is out.
    blink: (f32, bool),
}

impl Devices {
    pub fn push(&mut self, event: DeviceEvent) {
        self.queue.push_back(event);
    }

    pub fn has_events(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn has_click(&self) -> bool {
        self.queue.iter().any(|event| matches!(event, DeviceEvent::Down(Button::Mouse(_))))
    }

    /// Applies queued events up to the first press that may change the screen. The rest wait for the next
    /// frame, so however slow the frames, every press reaches the screen that it was meant for.
    pub fn begin_frame(&mut self, dt: f32, in_menu: bool) {
        self.frame = FrameInput { any_event: !self.queue.is_empty(), ..FrameInput::default() };
        self.click_grace -= dt;
        self.blink.0 -= dt;
        if self.blink.0 <= 0.0 && std::mem::take(&mut self.blink.1) {
            self.apply(DeviceEvent::Focus(false));
        }
        while let Some(event) = self.queue.pop_front() {
            self.apply(event);
            let last = self.frame.presses.last().map(|press| press.button);
            if last.is_some_and(|button| in_menu || button == Button::ESCAPE || button == Button::ENTER) {
                break;
            }
        }
    }

    fn apply(&mut self, event: DeviceEvent) {
        match event {
            DeviceEvent::Down(Button::Key(KeyCode::Unknown)) => self.frame.nameless_key = true,
            DeviceEvent::Down(Button::Mouse(_)) if self.out_of_focus || self.click_grace > 0.0 => {
                self.out_of_focus = false;
            }
            // The window's repeat flag is wrong for a key that was released out of focus.
            DeviceEvent::Down(key @ Button::Key(_)) if self.held.contains(&key) => {
                self.frame.repeat = Some(key).filter(|key| !self.stale.contains(key));
            }
            DeviceEvent::Down(button) => {
                self.out_of_focus = false;
                self.held.push(button);
                self.stale.retain(|&stale| stale != button);
                self.frame.presses.push(Press { button, cursor: self.cursor });
            }
            DeviceEvent::Up(button) => self.held.retain(|&held| held != button),
            DeviceEvent::MouseUp => self.held.retain(|held| matches!(held, Button::Key(_))),
            DeviceEvent::Cursor(pos) => self.frame.cursor_moved |= self.cursor.replace(pos) != Some(pos),
            DeviceEvent::Typed(letter) => {
                self.frame.typed.extend(Some(letter).filter(|letter| !letter.is_control()))
            }
            DeviceEvent::Wheel(turn) => self.frame.wheel += turn,
            DeviceEvent::Focus(has_focus) if self.blink.0 > 0.0 && !self.out_of_focus => {
                self.blink.1 = !has_focus;
                self.held.clear();
            }
            DeviceEvent::Focus(true) => {
                if std::mem::take(&mut self.out_of_focus) {
                    self.click_grace = FOCUSING_CLICK_SECONDS;
                }
            }
            DeviceEvent::Focus(false) => {
                (self.out_of_focus, self.frame.lost_focus) = (true, true);
                self.held.clear();
            }
            DeviceEvent::NonLatinLetter => {
                (self.frame.non_latin_letter, self.frame.nameless_key) = (true, true)
            }
        }
    }

    /// Going to or from fullscreen takes the focus for a moment. That is a loss only if it does not come back.
    pub fn expect_focus_blink(&mut self) {
        self.blink.0 = BLINK_SECONDS;
    }

    /// Call it as a panel opens, so that a key which is still down from play does not steer it.
    pub fn ignore_held(&mut self) {
        self.stale.clone_from(&self.held);
        self.frame.repeat = None;
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.held.contains(&button)
    }

    pub fn was_pressed(&self, button: Button) -> bool {
        self.frame.presses.iter().any(|press| press.button == button)
    }

    /// Pressed, or repeating.
    pub fn was_typed(&self, key: KeyCode) -> bool {
        self.was_pressed(Button::Key(key)) || self.frame.repeat == Some(Button::Key(key))
    }

    pub fn is_held(&self, bindings: &Bindings, action: Action) -> bool {
        bindings.of(action).iter().any(|&button| self.is_down(button))
    }

    pub fn was_tapped(&self, bindings: &Bindings, action: Action) -> bool {
        bindings.of(action).iter().any(|&button| self.was_pressed(button))
    }

    /// Takes this frame's press of a button, so that nothing else acts on it.
    pub fn consume(&mut self, button: Button) -> Option<Press> {
        let index = self.frame.presses.iter().position(|press| press.button == button)?;
        Some(self.frame.presses.remove(index))
    }
}
