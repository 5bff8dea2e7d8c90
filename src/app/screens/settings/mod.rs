//! The settings, on four pages.

mod keys;

use keys::KeysPage;
use macroquad::prelude::{BLACK, Color, Rect};

use super::{Go, Screen};
use crate::app::controls::Button;
use crate::app::game::{Game, Mood};
use crate::app::store::{Scale, Settings};
use crate::app::ui::{Ui, blueprint};
use crate::geom::{Vec2, vec2};
use crate::view::hud::{Canvas, around, inset};
use crate::view::{Align, Face, TextStyle, palette};

const PAGES: [&str; 4] = ["Picture", "Sound", "Controls", "Assists"];
const ROW_HEIGHT: f32 = 50.0;
/// How brightly the calibration picture's three things are lit, as shares of daylight.
const SAMPLES: [(&str, f32); 3] = [("key", 0.08), ("loot-goblet", 0.2), ("prize-crown", 0.42)];

#[derive(Default)]
pub struct SettingsScreen {
    page: usize,
    keys: KeysPage,
}

/// Rows from the top down, and what the focused one is for.
struct Form<'a, 'b> {
    ui: &'a mut Ui<'b>,
    next: Rect,
    help: &'static str,
    /// The page has room to explain every row below it.
    roomy: bool,
}

impl Form<'_, '_> {
    fn take(&mut self, height: f32) -> Rect {
        let row = Rect { h: height - 4.0, ..self.next };
        self.next.y += height;
        row
    }

    fn explain(&mut self, help: &str) {
        if self.roomy {
            let line = Rect { h: 28.0, ..inset(self.take(ROW_HEIGHT), 46.0, 0.0) };
            self.ui.canvas.label(help, line, TextStyle::new(17.0).face(Face::Italic).colour(palette::MIST));
            self.help = "";
        }
    }

    fn toggle(&mut self, text: &str, on: &mut bool, help: &'static str) {
        let row = self.take(ROW_HEIGHT);
        if self.ui.toggle(row, text, on) {
            self.help = help;
        }
        self.explain(help);
    }

    fn slider(&mut self, text: &str, value: &mut u32, scale: Scale, help: &'static str) {
        let row = self.take(ROW_HEIGHT);
        if self.ui.slider(row, text, value, scale) {
            self.help = help;
        }
        self.explain(help);
    }

    fn picture(&mut self, settings: &mut Settings, fullscreen: &mut bool) {
        self.toggle("Fullscreen", fullscreen, "F11 does this on any screen.");
        self.slider(
            "Brightness",
            &mut settings.brightness,
            Scale::BRIGHTNESS,
            "The house is meant to be dark, but not blank.",
        );
        let strip = self.take(112.0);
        draw_calibration(&mut self.ui.canvas, inset(strip, 46.0, 4.0), settings.comfort().brightness);
        self.slider(
            "Text size",
            &mut settings.text_size,
            Scale::TEXT_SIZE,
            "For hints, speech, captions and menus.",
        );
        self.toggle("Screen shake", &mut settings.shake, "A slight jolt on a bang.");
        self.toggle("Flicker", &mut settings.flicker, "Off, flames burn steadily.");
        self.slider(
            "Frame limit",
            &mut settings.frame_limit,
            Scale::FRAME_LIMIT,
            "Fewer frames a second spare a battery.",
        );
    }

    fn sound(&mut self, settings: &mut Settings) {
        self.roomy = true;
        self.slider(
            "Master volume",
            &mut settings.master_volume,
            Scale::VOLUME,
            "Everything that can be heard can also be seen.",
        );
        self.slider(
            "Effects",
            &mut settings.effects_volume,
            Scale::VOLUME,
            "Footsteps, voices, the boomerang.",
        );
        self.slider(
            "Music",
            &mut settings.music_volume,
            Scale::VOLUME,
            "It follows the household’s suspicions.",
        );
        self.toggle(
            "Captions for sounds",
            &mut settings.captions,
            "Names each sound, with an arrow toward it.",
        );
    }

    fn assists(&mut self, settings: &mut Settings) {
        self.roomy = true;
        self.slider(
            "Game speed",
            &mut settings.game_speed,
            Scale::GAME_SPEED,
            "The clock slows too, so par is no harder.",
        );
        let help = "Guards take twice as long to notice you, from the next start or restart.";
        self.toggle("Slower detection", &mut settings.slower_detection, help);
        let help = "Play the rooms in any order. The pause menu can also skip just one.";
        self.toggle("Skip levels: unlock every room", &mut settings.all_rooms_open, help);
        let note = inset(self.take(2.0 * ROW_HEIGHT), 46.0, 20.0);
        self.ui.canvas.label(
            "No assist costs you a mark.",
            note,
            TextStyle::new(19.0).face(Face::Italic).colour(palette::FLAME),
        );
    }
}

fn draw_calibration(canvas: &mut Canvas, strip: Rect, brightness: f32) {
    canvas.fill(strip, 6.0, BLACK);
    for (index, (prop, light)) in SAMPLES.into_iter().enumerate() {
        let share = light * brightness;
        let centre = vec2(strip.x + 70.0 + 110.0 * index as f32, strip.center().y);
        canvas.icon(prop, centre, 84.0, Color::new(share, share, 1.25 * share, 1.0));
    }
    let words = Rect::new(strip.x + 390.0, strip.y + 24.0, strip.w - 410.0, strip.h - 34.0);
    let advice = "Set it so that you can only just make out the key, left of the goblet and crown.";
    canvas.paragraph(advice, words, TextStyle::new(18.0).colour(palette::MIST));
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    /// On the page for sound the music plays, to set it by.
    fn mood(&self) -> Option<Mood> {
        (PAGES[self.page] == "Sound").then_some(Mood::Menus)
    }

    fn show(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Go> {
        self.keys.listen(ui, &mut game.settings.value.bindings);
        blueprint(&mut ui.canvas);
        let page = around(ui.canvas.size / 2.0, vec2(960.0, 660.0));
        ui.canvas.label(
            "Settings",
            Rect { w: 240.0, h: 56.0, ..page },
            TextStyle::new(36.0).face(Face::Bold),
        );
        let panel = Rect { y: page.y + 68.0, h: 526.0, ..page };
        ui.canvas.panel(panel, 1.0);
        let inside = inset(panel, 22.0, 14.0);
        ui.tabs(Rect { h: 48.0, ..inside }, &PAGES, &mut self.page);

        let (settings, help) =
            (&mut game.settings.value, "Left and right turn the page; up and down choose.");
        let (mut fullscreen, volumes) = (settings.is_fullscreen(), settings.volumes());
        let mut form = Form { ui, next: inside.offset(Vec2::Y * 74.0), help, roomy: false };
        match self.page {
            0 => form.picture(settings, &mut fullscreen),
            1 => form.sound(settings),
            2 => self.keys.show(&mut form, settings),
            _ => form.assists(settings),
        }
        let (help, footer) = (form.help, Rect { y: panel.bottom() + 18.0, h: 48.0, ..page });
        let style = TextStyle::new(18.0).face(Face::Italic).align(Align::Right).colour(palette::SKY);
        let help = self.keys.remark.as_deref().unwrap_or(help);
        ui.canvas.label(help, Rect { x: footer.x + 200.0, w: footer.w - 200.0, ..footer }, style);

        if settings.volumes() != volumes {
            game.audio.set_volumes(settings.volumes());
        }
        if fullscreen != settings.is_fullscreen() {
            game.toggle_fullscreen();
        }
        if !ui.devices.is_down(Button::CLICK) {
            game.save_settings();
        }
        let leaving = ui.back_button(Rect { w: 180.0, ..footer });
        leaving.then(|| game.save_settings()).map(|()| Go::Back)
    }
}
