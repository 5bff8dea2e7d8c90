//! Reads the window's events in their order. macroquad's own flags lose taps and invent clicks.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, MouseButton, is_mouse_button_down};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase, window};

use super::KeyboardLayout;
use crate::controls::{Button, DeviceEvent, Devices};
use crate::geom::vec2;

/// Latin letters, accented ones too, end here.
const LAST_LATIN: char = '\u{24f}';
/// What a notch of the wheel counts. A touchpad sends fractions of it.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};
const MAX_PASTED: usize = 1000;

pub struct EventPump {
    subscriber: usize,
    layout: KeyboardLayout,
    takes_text: bool,
}

impl EventPump {
    pub fn subscribe(layout: KeyboardLayout) -> Self {
        window::set_ime_enabled(false);
        Self { subscriber: register_input_subscriber(), layout, takes_text: false }
    }

    /// An input method would swallow the keys that move, so it is on only in a text field.
    pub fn set_takes_text(&mut self, takes_text: bool) {
        if std::mem::replace(&mut self.takes_text, takes_text) != takes_text {
            window::set_ime_enabled(takes_text);
        }
    }

    pub fn pump(&self, devices: &mut Devices) {
        let down = [MouseButton::Left, MouseButton::Middle, MouseButton::Right]
            .map(|button| is_mouse_button_down(button).then_some(button));
        let mut translator = EventTranslator {
            devices,
            down,
            letter: None,
            layout: &self.layout,
            takes_text: self.takes_text,
            dpi: window::dpi_scale(),
        };
        repeat_all_miniquad_input(&mut translator, self.subscriber);
    }
}

struct EventTranslator<'a> {
    devices: &'a mut Devices,
    /// The buttons that are down after all these events.
    down: [Option<MouseButton>; 3],
    /// What the key about to be reported has typed.
    letter: Option<char>,
    dpi: f32,
    layout: &'a KeyboardLayout,
    takes_text: bool,
}

impl EventHandler for EventTranslator<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    /// Touches also come as mouse events.
    fn touch_event(&mut self, _: TouchPhase, _: u64, _: f32, _: f32) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.devices.push(DeviceEvent::Cursor(vec2(x, y) / self.dpi));
    }

    fn mouse_wheel_event(&mut self, _: f32, turn: f32) {
        self.devices.push(DeviceEvent::Wheel(turn / WHEEL_NOTCH));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.devices.push(DeviceEvent::Down(Button::Mouse(button)));
    }

    /// The pointer's coming into the window is also reported here, with the button that is still down.
    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        if button == MouseButton::Unknown {
            self.devices.push(DeviceEvent::MouseUp);
        } else if !self.down.contains(&Some(button)) {
            self.devices.push(DeviceEvent::Up(Button::Mouse(button)));
        }
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _: bool) {
        // AltGr comes as both on Windows.
        if mods.ctrl == mods.alt && !mods.logo || mods.alt && cfg!(target_os = "macos") {
            self.devices.push(DeviceEvent::Typed(character));
        }
        self.letter = Some(character);
    }

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, _: bool) {
        if key == KeyCode::V && (mods.ctrl || mods.logo) && self.takes_text {
            let pasted = window::clipboard_get().unwrap_or_default();
            pasted.chars().take(MAX_PASTED).for_each(|letter| self.devices.push(DeviceEvent::Typed(letter)));
        }
        // Its release has no name, so it is let go at once.
        if let Some(number) = self
            .letter
            .filter(|_| key == KeyCode::Unknown || key == KeyCode::Apostrophe || key == KeyCode::Minus)
            .and_then(|letter| self.layout.number_key(letter))
        {
            self.devices.push(DeviceEvent::Down(Button::Key(number)));
            self.devices.push(DeviceEvent::Up(Button::Key(number)));
        }
        let non_latin =
            self.letter.take().is_some_and(|letter| letter.is_alphabetic() && letter > LAST_LATIN);
        let nameless = key == KeyCode::Unknown && non_latin;
        self.devices.push(if nameless {
            DeviceEvent::NonLatinLetter
        } else {
            DeviceEvent::Down(Button::Key(key))
        });
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.devices.push(DeviceEvent::Up(Button::Key(key)));
    }

    fn window_minimized_event(&mut self) {
        self.devices.push(DeviceEvent::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.devices.push(DeviceEvent::Focus(true));
    }
}
