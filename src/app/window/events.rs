//! Reads the window's events in their order. macroquad's own flags lose taps and invent clicks.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, MouseButton, is_mouse_button_down};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase, window};

use crate::controls::{Button, DeviceEvent, Devices};
use crate::geom::vec2;

/// Latin letters, accented ones too, end here.
const LAST_LATIN: char = '\u{24f}';

pub struct EventPump {
    subscriber: usize,
}

impl EventPump {
    pub fn subscribe() -> Self {
        Self { subscriber: register_input_subscriber() }
    }

    pub fn pump(&self, devices: &mut Devices) {
        let down = [MouseButton::Left, MouseButton::Middle, MouseButton::Right]
            .map(|button| is_mouse_button_down(button).then_some(button));
        let mut translator = EventTranslator { devices, down, letter: None, dpi: window::dpi_scale() };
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
        // Platforms count a notch as anything from 1 to 120.
        self.devices.push(DeviceEvent::Wheel(turn.clamp(-1.0, 1.0)));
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

    fn char_event(&mut self, character: char, _: KeyMods, _: bool) {
        self.letter = Some(character);
    }

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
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
