//! The keyboard and mouse as they stand, worked out from the window's events in their order.

use std::collections::VecDeque;

use macroquad::input::KeyCode;

use super::{Action, Bindings, Button};
use crate::geom::Vec2;

/// A click this soon after the window came to the front is the click that brought it there.
const FOCUSING_CLICK_SECONDS: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Down(Button),
    Up(Button),
    /// The pointer came back into the window with no button down.
    MouseUp,
    Cursor(Vec2),
    Wheel(f32),
    Focus(bool),
    /// A letter of another script, which the window cannot tell from the layout's other letters.
    ForeignLetter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub button: Button,
    /// Where the pointer was at that moment.
    pub cursor: Option<Vec2>,
}

/// What happened since the last frame.
#[derive(Default)]
pub struct News {
    pub presses: Vec<Press>,
    /// A key that repeats because it is held. Only menus heed it.
    pub repeat: Option<Button>,
    pub wheel: f32,
    pub cursor_moved: bool,
    pub lost_focus: bool,
    pub foreign_letter: bool,
    pub anything: bool,
}

#[derive(Default)]
pub struct Devices {
    pub cursor: Option<Vec2>,
    pub out_of_focus: bool,
    pub news: News,
    queue: VecDeque<Signal>,
    held: Vec<Button>,
    /// Seconds for which clicks still belong to the gaining of focus.
    settling: f32,
}

impl Devices {
    pub fn push(&mut self, signal: Signal) {
        self.queue.push_back(signal);
    }

    pub fn has_signals(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn has_click(&self) -> bool {
        self.queue.iter().any(|signal| matches!(signal, Signal::Down(Button::Mouse(_))))
    }

    /// Takes in what was pushed, as far as a press that may change the screen. The rest waits for the next
    /// frame, so however slow the frames, every press reaches the screen that it was meant for.
    pub fn begin_frame(&mut self, dt: f32, in_menu: bool) {
        self.news = News { anything: !self.queue.is_empty(), ..News::default() };
        self.settling -= dt;
        while let Some(signal) = self.queue.pop_front() {
            self.apply(signal);
            let last = self.news.presses.last().map(|press| press.button);
            if last.is_some_and(|button| in_menu || button == Button::ESCAPE || button == Button::ENTER) {
                break;
            }
        }
    }

    fn apply(&mut self, signal: Signal) {
        match signal {
            Signal::Down(Button::Key(KeyCode::Unknown)) => {}
            Signal::Down(Button::Mouse(_)) if self.out_of_focus || self.settling > 0.0 => {
                self.out_of_focus = false;
            }
            // The window's own word on repeats is wrong for a key that was let go out of focus.
            Signal::Down(key @ Button::Key(_)) if self.held.contains(&key) => self.news.repeat = Some(key),
            Signal::Down(button) => {
                self.out_of_focus = false;
                self.held.push(button);
                self.news.presses.push(Press { button, cursor: self.cursor });
            }
            Signal::Up(button) => self.held.retain(|&held| held != button),
            Signal::MouseUp => self.held.retain(|held| matches!(held, Button::Key(_))),
            Signal::Cursor(pos) => self.news.cursor_moved |= self.cursor.replace(pos) != Some(pos),
            Signal::Wheel(turn) => self.news.wheel += turn,
            Signal::Focus(true) => {
                if std::mem::take(&mut self.out_of_focus) {
                    self.settling = FOCUSING_CLICK_SECONDS;
                }
            }
            Signal::Focus(false) => {
                (self.out_of_focus, self.news.lost_focus) = (true, true);
                self.held.clear();
            }
            Signal::ForeignLetter => self.news.foreign_letter = true,
        }
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.held.contains(&button)
    }

    pub fn was_pressed(&self, button: Button) -> bool {
        self.news.presses.iter().any(|press| press.button == button)
    }

    pub fn holds(&self, bindings: &Bindings, action: Action) -> bool {
        bindings.of(action).iter().any(|&button| self.is_down(button))
    }

    pub fn taps(&self, bindings: &Bindings, action: Action) -> bool {
        bindings.of(action).iter().any(|&button| self.was_pressed(button))
    }

    /// Takes this frame's press of a button, so that nothing else acts on it.
    pub fn claim(&mut self, button: Button) -> Option<Press> {
        let index = self.news.presses.iter().position(|press| press.button == button)?;
        Some(self.news.presses.remove(index))
    }
}
