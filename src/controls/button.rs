//! A key or a mouse button, and its names.

use std::sync::OnceLock;

use macroquad::input::{KeyCode, MouseButton};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
}

/// Not `Unknown`, which on some layouts is every letter at once, nor F11, which is for fullscreen.
#[rustfmt::skip]
const BINDABLE_KEYS: &[KeyCode] = {
    use KeyCode::*;
    &[
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9,
        Apostrophe, Comma, Minus, Period, Slash, Semicolon, Equal, LeftBracket, Backslash, RightBracket,
        GraveAccent, World1, World2, Space, Escape, Enter, Tab, Backspace, Insert, Delete,
        Right, Left, Down, Up, PageUp, PageDown, Home, End, CapsLock, Pause, Menu,
        F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F12,
        Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9,
        KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter, KpEqual,
        LeftShift, LeftControl, LeftAlt, RightShift, RightControl, RightAlt,
    ]
};

static PRINTED: OnceLock<Vec<(KeyCode, char)>> = OnceLock::new();

impl Button {
    pub const CLICK: Self = Self::Mouse(MouseButton::Left);
    pub const ESCAPE: Self = Self::Key(KeyCode::Escape);
    pub const ENTER: Self = Self::Key(KeyCode::Enter);

    pub fn bindable() -> impl Iterator<Item = Self> {
        let mouse = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
        BINDABLE_KEYS.iter().map(|&key| Self::Key(key)).chain(mouse.map(Self::Mouse))
    }

    /// Says what is printed on keys whose names are only their places.
    pub fn relabel(letters: Vec<(KeyCode, char)>) {
        let _ = PRINTED.set(letters);
    }

    /// The name shown on screen.
    pub fn label(self) -> String {
        use KeyCode::*;
        let key = match self {
            Self::Mouse(button) => return format!("{button:?} click"),
            Self::Key(key) => key,
        };
        if let Some((_, letter)) = PRINTED.get().into_iter().flatten().find(|&&(place, _)| place == key) {
            return letter.to_uppercase().collect();
        }
        match key {
            Up => "↑".into(),
            Down => "↓".into(),
            Left => "←".into(),
            Right => "→".into(),
            Escape => "Esc".into(),
            LeftShift => "Shift".into(),
            LeftControl => "Ctrl".into(),
            LeftAlt => "Alt".into(),
            RightShift => "Right Shift".into(),
            RightControl => "Right Ctrl".into(),
            RightAlt => "Right Alt".into(),
            // The code of a key that prints is its character.
            _ => match u8::try_from(key as u16) {
                Ok(code) if code.is_ascii_graphic() => char::from(code).into(),
                _ => format!("{key:?}").replace("Kp", "Keypad "),
            },
        }
    }
}

impl From<Button> for String {
    fn from(button: Button) -> Self {
        match button {
            Button::Key(key) => format!("{key:?}"),
            Button::Mouse(button) => format!("Mouse{button:?}"),
        }
    }
}

impl TryFrom<String> for Button {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let found = Self::bindable().find(|&button| String::from(button).eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| format!("no key or button is named {}", crate::level::quoted(&name)))
    }
}
