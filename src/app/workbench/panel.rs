//! The overlay's list of switches, each with its key.

use macroquad::input::KeyCode;
use macroquad::prelude::Rect;

use super::{Command, SPEEDS, Workbench};
use crate::app::controls::{Bindings, Button};
use crate::app::ui::{Ui, tick_box};
use crate::geom::{Vec2, cell_of, vec2};
use crate::sim::Sim;
use crate::view::hud::{Canvas, Phrase, inset};
use crate::view::overlay::OverlayLayer;
use crate::view::{Align, TextStyle, palette};

const ROWS: [(Command, KeyCode, &str); 13] = [
    (Command::Overlay, KeyCode::F1, "Overlay"),
    (Command::Toggle(OverlayLayer::Lights), KeyCode::Key1, "Lights on"),
    (Command::Toggle(OverlayLayer::Routes), KeyCode::Key2, "Routes"),
    (Command::Toggle(OverlayLayer::Cones), KeyCode::Key3, "Cones"),
    (Command::Toggle(OverlayLayer::Noise), KeyCode::Key4, "Noise"),
    (Command::Toggle(OverlayLayer::Guards), KeyCode::Key5, "Guard state"),
    (Command::Toggle(OverlayLayer::Grid), KeyCode::Key6, "Tile grid"),
    (Command::Toggle(OverlayLayer::Ids), KeyCode::Key7, "Object ids"),
    (Command::FreeCamera, KeyCode::F2, "Free camera"),
    (Command::Freeze, KeyCode::F3, "Pause"),
    (Command::Step, KeyCode::F4, "One step"),
    (Command::Slower, KeyCode::F6, "Slower"),
    (Command::Faster, KeyCode::F7, "Faster"),
];
const ROW_HEIGHT: f32 = 25.0;
const FOOTNOTES: usize = 4;
/// The way to open the overlay is shown for this long from the start.
const OFFER_SECONDS: f32 = 10.0;

pub struct Panel(Rect);

impl Panel {
    pub fn new(canvas: &Canvas) -> Self {
        let size = vec2(196.0, (ROWS.len() + FOOTNOTES) as f32 * ROW_HEIGHT + 16.0);
        Self(Rect::new(canvas.size.x - size.x - 12.0, canvas.size.y - size.y - 56.0, size.x, size.y))
    }

    fn row(&self, index: usize) -> Rect {
        Rect::new(self.0.x + 10.0, self.0.y + 8.0 + index as f32 * ROW_HEIGHT, self.0.w - 20.0, ROW_HEIGHT)
    }

    /// A key that the player has bound stays his while the overlay is shut.
    pub fn commands(&self, ui: &mut Ui, open: bool, bindings: &Bindings) -> Vec<Command> {
        let click = ui
            .pointer()
            .filter(|&pos| open && self.0.contains(pos) && ui.devices.claim(Button::CLICK).is_some());
        let mut commands = Vec::new();
        for (index, (command, key, _)) in ROWS.into_iter().enumerate() {
            let key = Button::Key(key);
            let listening = open != commands.contains(&Command::Overlay);
            if listening || command == Command::Overlay && bindings.action(key).is_none() {
                commands.extend(std::iter::from_fn(|| ui.devices.claim(key)).map(|_| command));
            }
            let repeats = listening && command == Command::Step && ui.devices.news.repeat == Some(key);
            commands.extend(
                (repeats || click.is_some_and(|pos| self.row(index).contains(pos))).then_some(command),
            );
        }
        commands
    }

    pub fn draw(&self, canvas: &mut Canvas, bench: &Workbench, sim: &Sim, pointer: Option<Vec2>) {
        let style = TextStyle::new(14.0);
        if !bench.open {
            if sim.seconds() < OFFER_SECONDS {
                let corner = Rect::new(24.0, 66.0, 200.0, 26.0);
                let offer =
                    Phrase::new("{key} designer’s overlay", &|_| Some(vec![Button::Key(ROWS[0].1).cap()]));
                offer.draw_fitted(canvas, corner, style.colour(palette::faded(palette::PEARL, 0.6)));
            }
            return;
        }
        canvas.panel(self.0, 1.0);
        for (index, (command, key, name)) in ROWS.into_iter().enumerate() {
            let row = self.row(index);
            let ticked = match command {
                Command::Overlay => Some(true),
                Command::Toggle(layer) => Some(bench.overlay.shows(layer)),
                Command::FreeCamera => Some(bench.camera.is_some()),
                Command::Freeze => Some(bench.frozen),
                Command::Step | Command::Slower | Command::Faster => None,
            };
            if let Some(ticked) = ticked {
                tick_box(canvas, vec2(row.x + 9.0, row.center().y), 15.0, ticked);
            }
            canvas.label(name, inset(row, 28.0, 0.0), style);
            Phrase::of_cap(Button::Key(key).cap()).draw_fitted(canvas, row, style.align(Align::Right));
        }
        let under_pointer = pointer.map_or(String::new(), |pos| {
            format!("{:.1}, {:.1}  {}", pos.x, pos.y, sim.level().tile(cell_of(pos)))
        });
        let footnotes: [(String, _); FOOTNOTES] = [
            (format!("Tick {}  ·  speed ×{}", sim.tick(), SPEEDS[bench.speed]), palette::FLAME),
            (under_pointer, palette::FLAME),
            ("Click: move the burglar".into(), palette::MIST),
            ("Wheel: zoom".into(), palette::MIST),
        ];
        for (index, (text, colour)) in footnotes.into_iter().enumerate() {
            canvas.label(&text, self.row(ROWS.len() + index), style.colour(colour));
        }
    }
}
