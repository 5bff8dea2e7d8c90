//! The keyboard's layout. miniquad names a key by its letter on X11, and by its place on a US keyboard elsewhere.

use macroquad::input::KeyCode;

use crate::controls::{Bindings, Button};

/// The rows of a US keyboard, each with the scan code of its first key.
const ROWS: [(u32, &str); 4] =
    [(2, "1234567890-="), (16, "QWERTYUIOP[]"), (30, "ASDFGHJKL;'"), (44, "ZXCVBNM,./")];

/// Each key by its place, and what is printed on it.
pub struct KeyboardLayout(Vec<(KeyCode, char)>);

fn key_named(letter: char) -> Option<KeyCode> {
    Button::bindable().find_map(|button| match button {
        Button::Key(key) if key as u32 == u32::from(letter.to_ascii_uppercase()) => Some(key),
        _ => None,
    })
}

impl KeyboardLayout {
    /// It needs an open window.
    pub fn read() -> Self {
        let places = ROWS.into_iter().flat_map(|(first, letters)| (first..).zip(letters.chars()));
        let printed = printed_letters();
        Self(
            places
                .filter_map(|(scan_code, letter)| Some((key_named(letter)?, printed(scan_code)?)))
                .collect(),
        )
    }

    /// The default buttons, under the same fingers as on a US keyboard.
    pub fn usual_bindings(&self) -> Bindings {
        let at_place =
            |key| self.0.iter().find(|&&(place, _)| place == key).and_then(|&(_, letter)| key_named(letter));
        if cfg!(target_os = "linux") { Bindings::usual_with(at_place) } else { Bindings::default() }
    }

    /// Makes prompts show what is printed on a key, where that is not its name. The number row keeps its numbers.
    pub fn name_the_keys(&self) {
        let is_lettered = |(key, _): &&(KeyCode, char)| {
            !(KeyCode::Key0 as u32..=KeyCode::Key9 as u32).contains(&(*key as u32))
        };
        if !cfg!(target_os = "linux") {
            Button::relabel(self.0.iter().filter(is_lettered).copied().collect());
        }
    }

    /// The number key that types this, on a layout such as the French, which has other signs there.
    pub fn number_key(&self, typed: char) -> Option<KeyCode> {
        let (key, _) = self
            .0
            .iter()
            .take(10)
            .find(|&&(key, letter)| letter == typed && key_named(letter) != Some(key))?;
        Some(*key).filter(|_| cfg!(target_os = "linux"))
    }
}

#[cfg(target_os = "linux")]
fn printed_letters() -> impl Fn(u32) -> Option<char> {
    let connection = super::x11::Connection::find();
    move |scan_code| connection.as_ref()?.letter_at(scan_code)
}

#[cfg(windows)]
fn printed_letters() -> impl Fn(u32) -> Option<char> {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
        MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW,
    };
    // SAFETY: it takes and gives plain numbers. The top bit marks a dead key.
    |scan_code| {
        char::from_u32(
            unsafe { MapVirtualKeyW(MapVirtualKeyW(scan_code, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) } & 0xffff,
        )
        .filter(|letter| !letter.is_control())
    }
}

#[cfg(not(any(target_os = "linux", windows)))]
fn printed_letters() -> impl Fn(u32) -> Option<char> {
    |_| None
}
