//! The overlay's list of commands, each with its key.

use macroquad::input::KeyCode;
use macroquad::prelude::Rect;

use crate::controls::{Bindings, Button};
use crate::geom::{Vec2, cell_of, vec2};
use crate::overlay::OverlayLayer;
use crate::sim::Sim;
use crate::ui::theme::checkbox;
use crate::ui::{Canvas, RichText, Ui, inset};
use crate::view::{Align, TextStyle, palette};

#[derive(Clone, Copy, PartialEq)]
pub enum PanelCommand {
    Overlay,
    Toggle(OverlayLayer),
    FreeCamera,
    Freeze,
    Step,
    Slower,
    Faster,
}

const ROWS: [(PanelCommand, KeyCode, &str); 13] = [
    (PanelCommand::Overlay, KeyCode::F1, "Overlay"),
    (PanelCommand::Toggle(OverlayLayer::Lights), KeyCode::Key1, "Lights on"),
    (PanelCommand::Toggle(OverlayLayer::Routes), KeyCode::Key2, "Routes"),
    (PanelCommand::Toggle(OverlayLayer::Cones), KeyCode::Key3, "Cones"),
    (PanelCommand::Toggle(OverlayLayer::Noise), KeyCode::Key4, "Noise"),
    (PanelCommand::Toggle(OverlayLayer::Guards), KeyCode::Key5, "Guard state"),
    (PanelCommand::Toggle(OverlayLayer::Grid), KeyCode::Key6, "Tile grid"),
    (PanelCommand::Toggle(OverlayLayer::Ids), KeyCode::Key7, "Object ids"),
    (PanelCommand::FreeCamera, KeyCode::F2, "Free camera"),
    (PanelCommand::Freeze, KeyCode::F3, "Pause"),
    (PanelCommand::Step, KeyCode::F4, "One step"),
    (PanelCommand::Slower, KeyCode::F6, "Slower"),
    (PanelCommand::Faster, KeyCode::F7, "Faster"),
];
const ROW_HEIGHT: f32 = 25.0;
const TEXT_SIZE: f32 = 14.0;
const FOOTNOTES: usize = 4;
/// The key that opens the overlay is shown for this long from the start.
const HINT_SECONDS: f32 = 10.0;

pub struct OverlayPanel(Rect);

impl OverlayPanel {
    pub fn new(page_size: Vec2) -> Self {
        let size = vec2(196.0, (ROWS.len() + FOOTNOTES) as f32 * ROW_HEIGHT + 16.0);
        Self(Rect::new(page_size.x - size.x - 12.0, page_size.y - size.y - 56.0, size.x, size.y))
    }

    fn row(&self, index: usize) -> Rect {
        Rect::new(self.0.x + 10.0, self.0.y + 8.0 + index as f32 * ROW_HEIGHT, self.0.w - 20.0, ROW_HEIGHT)
    }

    /// While the overlay is shut, a key that is bound to an action keeps that meaning.
    pub fn commands(&self, ui: &mut Ui, open: bool, bindings: &Bindings) -> Vec<PanelCommand> {
        let click = ui
            .pointer()
            .filter(|&pos| open && self.0.contains(pos) && ui.devices.consume(Button::CLICK).is_some());
        let mut commands = Vec::new();
        for (index, (command, key, _)) in ROWS.into_iter().enumerate() {
            let key = Button::Key(key);
            let listening = open != commands.contains(&PanelCommand::Overlay);
            if listening || command == PanelCommand::Overlay && bindings.action(key).is_none() {
                commands.extend(std::iter::from_fn(|| ui.devices.consume(key)).map(|_| command));
            }
            let repeats = listening && command == PanelCommand::Step && ui.devices.frame.repeat == Some(key);
            commands.extend(
                (repeats || click.is_some_and(|pos| self.row(index).contains(pos))).then_some(command),
            );
        }
        commands
    }

    pub fn draw(&self, canvas: &mut Canvas, is_on: impl Fn(PanelCommand) -> Option<bool>) {
        let style = TextStyle::new(TEXT_SIZE);
        canvas.panel(self.0, 1.0);
        for (index, (command, key, name)) in ROWS.into_iter().enumerate() {
            let row = self.row(index);
            if let Some(checked) = is_on(command) {
                checkbox(canvas, vec2(row.x + 9.0, row.center().y), 15.0, checked);
            }
            canvas.label(name, inset(row, 28.0, 0.0), style);
            RichText::key_cap(Button::Key(key)).draw_fitted(canvas, row, style.align(Align::Right));
        }
    }

    pub fn draw_footnotes(&self, canvas: &mut Canvas, sim: &Sim, speed: f32, pointer: Option<Vec2>) {
        let under_pointer = pointer.map_or(String::new(), |pos| {
            format!("{:.1}, {:.1}  {}", pos.x, pos.y, sim.level().tile(cell_of(pos)))
        });
        let footnotes: [(String, _); FOOTNOTES] = [
            (format!("Tick {}  ·  speed ×{speed}", sim.tick()), palette::FLAME),
            (under_pointer, palette::FLAME),
            ("Click: move the burglar".into(), palette::MIST),
            ("Wheel: zoom".into(), palette::MIST),
        ];
        for (index, (text, colour)) in footnotes.into_iter().enumerate() {
            canvas.label(&text, self.row(ROWS.len() + index), TextStyle::new(TEXT_SIZE).colour(colour));
        }
    }
}

pub fn draw_hint(canvas: &mut Canvas, sim: &Sim) {
    if sim.seconds() < HINT_SECONDS {
        let hint = RichText::with_button("{key} designer’s overlay", Button::Key(ROWS[0].1));
        let style = TextStyle::new(TEXT_SIZE).colour(palette::faded(palette::PEARL, 0.6));
        hint.draw_fitted(canvas, Rect::new(24.0, 66.0, 200.0, 26.0), style);
    }
}
