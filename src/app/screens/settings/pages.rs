//! The pages that are plain lists of settings.

use macroquad::prelude::Rect;

use super::form::{Form, ROW_HEIGHT};
use crate::app::store::Settings;
use crate::ui::inset;
use crate::view::{Face, TextStyle, palette};

/// Returns the space left for the calibration picture.
pub fn picture_page(form: &mut Form, settings: &mut Settings, fullscreen: &mut bool) -> Rect {
    form.toggle("Fullscreen", fullscreen, "F11 does this on any screen.");
    form.slider(
        "Brightness",
        &mut settings.brightness,
        Settings::BRIGHTNESS,
        "The house is meant to be dark, but not blank.",
    );
    let calibration = inset(form.next_row(112.0), 46.0, 4.0);
    form.slider(
        "Text size",
        &mut settings.text_size,
        Settings::TEXT_SIZE,
        "For hints, speech, captions and menus.",
    );
    form.toggle("Screen shake", &mut settings.shake, "A slight jolt on a bang.");
    form.toggle("Flicker", &mut settings.flicker, "Off, flames burn steadily.");
    form.slider(
        "Frame limit",
        &mut settings.frame_limit,
        Settings::FRAME_LIMIT,
        "Fewer frames a second spare a battery.",
    );
    calibration
}

pub fn sound_page(form: &mut Form, settings: &mut Settings) {
    form.inline_help = true;
    form.slider(
        "Master volume",
        &mut settings.master_volume,
        Settings::VOLUME,
        "Everything that can be heard can also be seen.",
    );
    form.slider(
        "Effects",
        &mut settings.effects_volume,
        Settings::VOLUME,
        "Footsteps, voices, the boomerang.",
    );
    form.slider(
        "Music",
        &mut settings.music_volume,
        Settings::VOLUME,
        "It follows the household’s suspicions.",
    );
    form.toggle("Captions for sounds", &mut settings.captions, "Names each sound, with an arrow toward it.");
}

pub fn assists_page(form: &mut Form, settings: &mut Settings) {
    form.inline_help = true;
    form.slider(
        "Game speed",
        &mut settings.game_speed,
        Settings::GAME_SPEED,
        "The clock slows too, so par is no harder.",
    );
    let help = "Guards take twice as long to notice you, from the next start or restart.";
    form.toggle("Slower detection", &mut settings.slower_detection, help);
    let help = "Play the rooms in any order. The pause menu can also skip just one.";
    form.toggle("Skip levels: unlock every room", &mut settings.all_rooms_open, help);
    let note = inset(form.next_row(2.0 * ROW_HEIGHT), 46.0, 20.0);
    form.ui.label(
        "No assist costs you a mark.",
        note,
        TextStyle::new(19.0).face(Face::Italic).colour(palette::FLAME),
    );
}
