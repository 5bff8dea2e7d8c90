//! The first screen.

use macroquad::prelude::Rect;

use super::browser::Browser;
use super::mansion::Mansion;
use super::settings::SettingsScreen;
use super::{Go, Screen};
use crate::app::game::Game;
use crate::app::ui::Ui;
use crate::geom::vec2;
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, TextStyle};

const BACKDROP_SHAPE: f32 = 16.0 / 9.0;

pub struct Title;

#[derive(Clone, Copy)]
enum Choice {
    Room(usize),
    Plan,
    Own,
    Settings,
    Quit,
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn show(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Go> {
        let page = ui.canvas.page();
        // A narrow window loses more of the empty sky on the left than of the house.
        let width = page.w.max(page.h * BACKDROP_SHAPE);
        ui.canvas.picture("title", Rect { x: (page.w - width) * 0.3, w: width, ..page });
        let (left, top) = (page.w * 0.045, page.h / 2.0 - 250.0);
        let logo = (page.w * 0.385).min(560.0);
        ui.canvas.picture("logo", Rect::new(left - 8.0, top + 110.0 - logo / 4.0, logo, logo / 4.0));
        let motto = TextStyle::new(20.0).face(Face::Italic).colour(palette::SKY);
        ui.canvas.label(
            "Hold the light and be seen. Throw it and see.",
            Rect::new(left, top + 114.0, logo - 16.0, 32.0),
            motto,
        );
        let version = TextStyle::new(13.0).align(Align::Right).colour(faded(palette::MIST, 0.7));
        ui.canvas.text(env!("CARGO_PKG_VERSION"), page.size() - vec2(14.0, 16.0), version);

        let next = game.progress.value.next(&game.campaign);
        let first = next.map(|room| (if room == 0 { "Break in" } else { "Carry on" }, Choice::Room(room)));
        let others = [
            ("Plan of the house", Choice::Plan),
            ("Your own levels", Choice::Own),
            ("Settings", Choice::Settings),
            ("Quit", Choice::Quit),
        ];
        let choices: Vec<_> = first.into_iter().chain(others).collect();
        Some(match ui.menu(Rect::new(left, top + 190.0, 320.0, 300.0), 25.0, &choices)? {
            Choice::Room(room) => Go::room(game, room),
            Choice::Plan => Go::open(Mansion::at(game, next.unwrap_or(0))),
            Choice::Own => Go::open(Browser::new(game)),
            Choice::Settings => Go::open(SettingsScreen::default()),
            Choice::Quit => Go::QUIT,
        })
    }
}
