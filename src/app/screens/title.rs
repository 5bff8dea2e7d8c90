//! The first screen.

use macroquad::prelude::Rect;

use super::screen::{Screen, Transition};
use super::town;
use crate::app::game::Game;
use crate::geom::{Vec2, vec2};
use crate::level::Pack;
use crate::ui::{Canvas, Ui};
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, TextStyle};

const BACKDROP_ASPECT: f32 = 16.0 / 9.0;

pub struct TitleScreen;

/// The top left corner of the column that holds the logo and the menu.
fn column_origin(page_size: Vec2) -> Vec2 {
    vec2(page_size.x * 0.045, page_size.y / 2.0 - 290.0)
}

impl Screen for TitleScreen {
    fn name(&self) -> &'static str {
        "title"
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        game.select_built_in(Pack::campaign());
        town::update(ui, game);
        let next = game.pack_progress().next(&game.pack.names);
        let first =
            next.map(|room| (if room == 0 { "Break in" } else { "Next room" }, Transition::Room(room)));
        let others = [
            ("Plan of the house", Transition::LevelSelect(next.unwrap_or(0))),
            ("Aunt Philippa’s exercises", Transition::Exercises),
            ("Tonight’s job", Transition::Nights),
            ("Any house", Transition::AnyHouse),
            ("Your own levels", Transition::Library),
            ("Settings", Transition::Settings),
            ("Quit", Transition::Quit),
        ];
        let area = Rect::new(0.0, 160.0, 390.0, 330.0).offset(column_origin(ui.page.size));
        let unfinished = game.bookmark.has_run.then_some(("Continue", Transition::Continue));
        ui.menu(area, 22.0, unfinished.into_iter().chain(first).chain(others).collect())
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let page = canvas.bounds();
        // A narrow window loses more of the empty sky on the left than of the house.
        let width = page.w.max(page.h * BACKDROP_ASPECT);
        canvas.picture("title", Rect { x: (page.w - width) * 0.3, w: width, ..page });
        // On the hill to the left of the gates.
        let hill = vec2((page.w - width) * 0.3 + width * 0.205, page.h / 2.0 + width * 0.245);
        town::draw(canvas, game, hill, width * 0.41);
        canvas.text(
            &town::caption(game),
            vec2(hill.x.max(170.0), hill.y + 18.0),
            TextStyle::new(15.0).face(Face::Italic).align(Align::Centre).colour(palette::MIST),
        );
        let Vec2 { x: left, y: top } = column_origin(page.size());
        let logo = (page.w * 0.385).min(560.0);
        canvas.picture("logo", Rect::new(left - 8.0, top + 110.0 - logo / 4.0, logo, logo / 4.0));
        let motto = TextStyle::new(20.0).face(Face::Italic).colour(palette::SKY);
        canvas.label(
            "Hold the light and be seen. Throw it and see.",
            Rect::new(left, top + 114.0, logo - 16.0, 32.0),
            motto,
        );
        let version = TextStyle::new(13.0).align(Align::Right).colour(faded(palette::MIST, 0.7));
        canvas.text(env!("CARGO_PKG_VERSION"), page.size() - vec2(14.0, 16.0), version);
    }
}
