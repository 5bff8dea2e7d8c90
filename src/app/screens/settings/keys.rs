//! The page on which the controls are rebound.

use macroquad::prelude::{KeyCode, Rect};
use strum::IntoEnumIterator;

use super::form::{Form, ROW_HEIGHT};
use crate::app::store::Settings;
use crate::audio::Cue;
use crate::controls::{Action, Bindings, Button, SLOTS};
use crate::ui::{RichText, Ui};
use crate::view::{TextStyle, palette};

const ROWS: usize = 7;
const ROW_STEP: f32 = 40.0;
const LABEL_WIDTH: f32 = 126.0;
const SLOT_WIDTH: f32 = 158.0;

#[derive(Default)]
pub struct KeysPage {
    /// The action and slot that the next press is for.
    waiting: Option<(Action, usize)>,
    /// The outcome of the last rebinding, until the next press.
    pub message: Option<String>,
}

impl KeysPage {
    /// While it waits for a button, no press means anything else.
    pub fn capture(&mut self, ui: &mut Ui, bindings: &mut Bindings) {
        let nameless = ui.devices.frame.nameless_key.then_some(Button::Key(KeyCode::Unknown));
        let pressed = nameless.or(ui.devices.frame.presses.first().map(|press| press.button));
        self.message.take_if(|_| pressed.is_some());
        let Some((action, slot)) = self.waiting else { return };
        ui.consume_input();
        let Some(button) = pressed else { return };
        self.waiting = None;
        if button == Button::ESCAPE && action != Action::Pause {
            return ui.play(Cue::Back);
        }
        ui.play(Cue::Confirm);
        let swapped = |other: Action| {
            format!("{} was for “{}”, which has had to give it up.", button.label(), other.label())
        };
        self.message = bindings.bind(action, slot, button).map_or_else(Some, |other| other.map(swapped));
    }

    pub fn update(&mut self, form: &mut Form, settings: &mut Settings, usual: &Bindings) {
        let table = form.next_row(ROWS as f32 * ROW_STEP + 4.0);
        for (index, action) in Action::iter().enumerate() {
            let x = table.x + 12.0 + (index / ROWS) as f32 * (table.w / 2.0 + 4.0);
            let label =
                Rect::new(x, table.y + (index % ROWS) as f32 * ROW_STEP, LABEL_WIDTH - 8.0, ROW_STEP - 7.0);
            form.ui.label(action.label(), label, TextStyle::new(19.0).colour(palette::PEARL));
            for slot in 0..SLOTS {
                let rect =
                    Rect { x: x + LABEL_WIDTH + slot as f32 * SLOT_WIDTH, w: SLOT_WIDTH - 10.0, ..label };
                let shown = match settings.bindings.of(action).get(slot) {
                    _ if self.waiting == Some((action, slot)) => RichText::plain("Press one…"),
                    Some(button) => RichText::key_cap(*button),
                    None => RichText::plain("none"),
                };
                if form.ui.rich_button(rect, shown) {
                    self.waiting = Some((action, slot));
                }
            }
        }
        if form.ui.focus.item > 0 {
            form.help = match self.waiting {
                Some(_) => {
                    "Press a key, or the left, middle or right button: thumb buttons cannot be bound. Esc leaves it."
                }
                None => "Choose a button to change it. On a trackpad, a key can throw.",
            };
        }
        form.toggle("Run is a toggle", &mut settings.run_toggles, "Press once to run and again to walk.");
        form.toggle(
            "Keep the pointer in the window",
            &mut settings.confine_pointer,
            "During play. Pausing lets it out.",
        );
        let row = form.next_row(ROW_HEIGHT);
        if form.ui.button(Rect::new(row.x + 12.0, row.y + 2.0, 274.0, 42.0), "Restore the usual buttons") {
            settings.bindings = usual.clone();
        }
    }
}
