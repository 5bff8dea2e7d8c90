//! The settings, on four pages.

mod form;
mod keys;
mod pages;

use form::Form;
use keys::KeysPage;
use macroquad::prelude::{BLACK, Color, Rect};

use super::screen::{Screen, Transition};
use crate::app::game::{AudioMode, Game};
use crate::controls::Button;
use crate::geom::{Vec2, vec2};
use crate::ui::theme::backdrop;
use crate::ui::{Canvas, Ui, around, inset};
use crate::view::{Align, Face, TextStyle, palette};

const PAGES: [&str; 4] = ["Picture", "Sound", "Controls", "Assists"];
/// How brightly the calibration picture's three props are lit, as fractions of daylight.
const SAMPLES: [(&str, f32); 3] = [("key", 0.08), ("loot-goblet", 0.2), ("prize-crown", 0.42)];

#[derive(Default)]
pub struct SettingsScreen {
    page: usize,
    keys: KeysPage,
    /// Where the calibration picture goes, on the page that has it.
    calibration: Option<Rect>,
}

/// All that the screen covers, and the panel within it.
fn layout(page_size: Vec2) -> (Rect, Rect) {
    let content = around(page_size / 2.0, vec2(960.0, 660.0));
    (content, Rect { y: content.y + 68.0, h: 526.0, ..content })
}

fn draw_calibration(canvas: &mut Canvas, strip: Rect, brightness: f32) {
    canvas.fill(strip, 6.0, BLACK);
    for (index, (prop, light)) in SAMPLES.into_iter().enumerate() {
        let level = light * brightness;
        let centre = vec2(strip.x + 70.0 + 110.0 * index as f32, strip.center().y);
        canvas.icon(prop, centre, 84.0, Color::new(level, level, 1.25 * level, 1.0));
    }
    let text_rect = Rect::new(strip.x + 390.0, strip.y + 24.0, strip.w - 410.0, strip.h - 34.0);
    let advice = "Set it so that you can only just make out the key, left of the goblet and crown.";
    canvas.paragraph(advice, text_rect, TextStyle::new(18.0).colour(palette::MIST));
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    /// The music plays on the sound page, so that its volume can be judged.
    fn audio_mode(&self) -> Option<AudioMode> {
        (PAGES[self.page] == "Sound").then_some(AudioMode::Menus)
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        self.keys.capture(ui, &mut game.settings.value.bindings);
        let (content, panel) = layout(ui.page.size);
        let inside = inset(panel, 22.0, 14.0);
        ui.tabs(Rect { h: 48.0, ..inside }, &PAGES, &mut self.page);

        let (settings, help) =
            (&mut game.settings.value, "Left and right turn the page; up and down choose.");
        let (mut fullscreen, volumes) = (settings.is_fullscreen(), settings.volumes());
        let mut form = Form { ui, next: inside.offset(Vec2::Y * 74.0), help, inline_help: false };
        self.calibration = None;
        match self.page {
            0 => self.calibration = Some(pages::picture_page(&mut form, settings, &mut fullscreen)),
            1 => pages::sound_page(&mut form, settings),
            2 => self.keys.update(&mut form, settings, &game.usual_bindings),
            _ => pages::assists_page(&mut form, settings),
        }
        let (help, footer) = (form.help, Rect { y: panel.bottom() + 18.0, h: 48.0, ..content });
        let style = TextStyle::new(18.0).face(Face::Italic).align(Align::Right).colour(palette::SKY);
        let help = self.keys.message.as_deref().unwrap_or(help);
        ui.label(help, Rect { x: footer.x + 200.0, w: footer.w - 200.0, ..footer }, style);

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
        leaving.then(|| game.save_settings()).map(|()| Transition::Back)
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let (content, panel) = layout(canvas.size);
        backdrop(canvas);
        canvas.label(
            "Settings",
            Rect { w: 240.0, h: 56.0, ..content },
            TextStyle::new(36.0).face(Face::Bold),
        );
        canvas.panel(panel, 1.0);
        if let Some(strip) = self.calibration {
            draw_calibration(canvas, strip, game.settings.value.display_options().brightness);
        }
    }
}
