//! The pause: what he remembers of the house, and what is left to do.

use macroquad::prelude::Rect;

use super::settings::SettingsScreen;
use super::{Go, Screen};
use crate::app::controls::Action;
use crate::app::game::{Game, Mood};
use crate::app::session::Origin;
use crate::app::ui::{Ui, heading, map_page};
use crate::sim::Whereabouts;
use crate::view::hud::{CONTROLS, clock_time, objective};
use crate::view::{Align, Face, TextStyle, palette};

pub struct Pause;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Restart,
    Settings,
    Skip(usize),
    Leave,
    Quit,
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn mood(&self) -> Option<Mood> {
        Some(Mood::Hushed)
    }

    fn show(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Go> {
        let (session, bindings) = (game.session.as_mut()?, &game.settings.value.bindings);
        let (side, map, footer) = map_page(&mut ui.canvas);
        let row = |top: f32, height| Rect { y: side.y + top, h: height, ..side };
        heading(&mut ui.canvas, side, "Paused", session.title());
        let (sim, canvas) = (session.heist.sim(), &mut ui.canvas);
        canvas.paragraph(
            &objective(sim),
            row(88.0, 62.0),
            TextStyle::new(21.0).face(Face::Italic).colour(palette::FLAME),
        );

        let taken = sim.state().loot.iter().filter(|&&at| at == Whereabouts::Taken).count();
        let par =
            sim.level().par.map_or(String::new(), |par| format!(", par {}", clock_time(par.into(), false)));
        let standing = [
            (
                "mark-unseen",
                if sim.state().ever_chased { "You have been chased" } else { "Unseen so far" }.into(),
            ),
            ("mark-all-loot", format!("{taken} of {} taken, £{}", sim.level().loot.len(), sim.loot_value())),
            ("mark-under-par", format!("{}{par}", clock_time(sim.seconds().into(), false))),
        ];
        for (index, (icon, text)) in standing.into_iter().enumerate() {
            let row = row(156.0 + 38.0 * index as f32, 36.0);
            canvas.icon(icon, Rect { w: 40.0, ..row }.center(), 30.0, palette::WHITE);
            canvas.label(
                &text,
                Rect { x: row.x + 46.0, w: row.w - 46.0, ..row },
                TextStyle::new(18.0).colour(palette::PEARL),
            );
        }
        session.view.draw_map(sim, canvas.painter, canvas.in_window(map));
        let controls = TextStyle::new(16.0).align(Align::Centre).colour(palette::PEARL);
        bindings.phrase(CONTROLS).draw_fitted(canvas, footer, controls);

        let mut choices =
            vec![("Resume", Choice::Resume), ("Restart", Choice::Restart), ("Settings", Choice::Settings)];
        if let Origin::Campaign(room) = session.origin {
            choices.push(("Skip this room", Choice::Skip(room)));
        }
        choices.push((session.origin.way_out(), Choice::Leave));
        choices.extend((session.origin != Origin::Command).then_some(("Quit", Choice::Quit)));
        let shortcut = [
            (Action::Pause, Choice::Resume),
            (Action::Restart, Choice::Restart),
            (Action::Rewind, Choice::Resume),
        ]
        .into_iter()
        .find(|&(action, _)| ui.devices.taps(bindings, action));
        let chosen = ui.menu(row(300.0, side.h - 300.0), 21.0, &choices);
        Some(match chosen.or(ui.back().then_some(Choice::Resume)).or(shortcut.map(|(_, choice)| choice))? {
            Choice::Resume => Go::Back,
            Choice::Restart => {
                session.restart(&game.settings.value);
                Go::play()
            }
            Choice::Settings => Go::open(SettingsScreen::default()),
            Choice::Skip(room) => {
                game.progress.value.skip(game.campaign[room]);
                game.save_progress();
                Go::room(game, room + 1)
            }
            Choice::Leave => Go::leave(game),
            Choice::Quit => Go::QUIT,
        })
    }
}
