//! The pause screen: the explored part of the house, and what is left to do.

use macroquad::prelude::Rect;

use super::map_layout::MapLayout;
use super::screen::{Screen, Transition, leave_label};
use crate::app::game::{AudioMode, Game};
use crate::app::session::Origin;
use crate::app::store::LevelRecord;
use crate::controls::Action;
use crate::geom::vec2;
use crate::hud::{CONTROLS, clock_time, draw_map, objective};
use crate::ui::theme::heading;
use crate::ui::{Canvas, RichText, Ui};
use crate::view::{Align, Face, TextStyle, palette};

const SHORTCUTS: [(Action, Transition); 3] = [
    (Action::Pause, Transition::Back),
    (Action::Restart, Transition::Restart),
    (Action::Rewind, Transition::Back),
];

pub struct PauseScreen;

#[derive(Clone, Copy)]
enum PauseChoice {
    Go(Transition),
    SkipRoom(usize),
}

impl Screen for PauseScreen {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn audio_mode(&self) -> Option<AudioMode> {
        Some(AudioMode::Paused)
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let (origin, bindings) = (game.session.as_ref()?.origin, &game.settings.value.bindings);
        let mut choices = vec![
            ("Resume", PauseChoice::Go(Transition::Back)),
            ("Restart", PauseChoice::Go(Transition::Restart)),
            ("Settings", PauseChoice::Go(Transition::Settings)),
        ];

        if let Origin::Pack(room) = origin {
            choices.push(("Skip this room", PauseChoice::SkipRoom(room)));
        }
        if game.session.as_ref()?.heist.script().is_none() {
            choices.insert(3, ("Show me", PauseChoice::Go(Transition::ShowMe)));
        }
        choices.push((leave_label(game, origin), PauseChoice::Go(Transition::Leave)));
        choices.extend((origin != Origin::Command).then_some(("Quit", PauseChoice::Go(Transition::Quit))));
        let shortcut = SHORTCUTS.into_iter().find(|&(action, _)| ui.devices.was_tapped(bindings, action));
        let chosen = ui.menu(MapLayout::new(ui.page.size).below(300.0), 21.0, choices);
        let back = ui.back().then_some(Transition::Back);
        match chosen {
            Some(PauseChoice::Go(transition)) => Some(transition),
            Some(PauseChoice::SkipRoom(room)) => {
                game.record(LevelRecord::default());
                Some(Transition::Room(room + 1))
            }
            None => back.or(shortcut.map(|(_, transition)| transition)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let Some(session) = &game.session else { return };
        let (sim, layout) = (session.heist.sim(), MapLayout::new(canvas.size));
        layout.draw(canvas, sim);
        heading(canvas, layout.side, "Paused", session.title());
        canvas.paragraph(
            &objective(sim),
            layout.row(88.0, 62.0),
            TextStyle::new(21.0).face(Face::Italic).colour(palette::FLAME),
        );

        let haul = sim.haul();
        let par =
            sim.level().par.map_or(String::new(), |par| format!(", par {}", clock_time(par.into(), false)));
        let status = [
            (
                "mark-unseen",
                if sim.state().ever_chased { "You have been chased" } else { "Unseen so far" }.into(),
            ),
            (
                "mark-all-loot",
                format!("{} of {} taken, £{}", haul.pieces_taken, haul.pieces, haul.value_taken),
            ),
            ("mark-under-par", format!("{}{par}", clock_time(sim.seconds().into(), false))),
        ];
        let room = vec2(layout.side.w - 46.0, 36.0);
        let style = canvas.fitting(
            status.iter().map(|(_, text): &(_, String)| text.as_str()),
            room,
            TextStyle::new(18.0).colour(palette::PEARL),
        );
        for (index, (icon, text)) in status.into_iter().enumerate() {
            let row = layout.row(156.0 + 38.0 * index as f32, 36.0);
            canvas.icon(icon, Rect { w: 40.0, ..row }.center(), 30.0, palette::WHITE);
            canvas.label(&text, Rect { x: row.x + 46.0, w: row.w - 46.0, ..row }, style);
        }
        if let Some(mut graphics) = session.graphics() {
            draw_map(canvas, &mut graphics.view, sim, layout.map);
        }
        let controls = TextStyle::new(16.0).align(Align::Centre).colour(palette::PEARL);
        RichText::new(CONTROLS, &game.settings.value.bindings).draw_fitted(canvas, layout.footer, controls);
    }
}
