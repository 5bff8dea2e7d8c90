//! A letter that the burglar reads, while time stands still.

use macroquad::prelude::Rect;

use super::playing::PlayScreen;
use super::screen::{Screen, Transition};
use crate::app::game::Game;
use crate::controls::Action;
use crate::geom::{Vec2, vec2};
use crate::sim::objects::Letter;
use crate::ui::{Canvas, RichText, Ui, around, inset};
use crate::view::palette::{self, faded};
use crate::view::{Face, TextStyle};

const WIDTH: f32 = 620.0;
const MAX_HEIGHT: f32 = 560.0;
const MARGIN: f32 = 48.0;

pub struct LetterScreen {
    text: String,
}

impl LetterScreen {
    /// The letter that the session holds.
    pub fn take(game: &mut Game) -> Self {
        let text = game.session.as_mut().and_then(|session| {
            session.input.clear_taps();
            Some(session.heist.sim().query().get::<Letter>(session.letter.take()?)?.text.clone())
        });
        Self { text: text.unwrap_or_default() }
    }
}

impl Screen for LetterScreen {
    fn name(&self) -> &'static str {
        "letter"
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let bindings = &game.settings.value.bindings;
        let button = around(
            vec2(ui.page.size.x / 2.0, ui.page.size.y / 2.0 + MAX_HEIGHT / 2.0 + 14.0),
            vec2(240.0, 48.0),
        );
        let is_done = ui.rich_button(button, RichText::new("{use} Put it down", bindings))
            || ui.devices.was_tapped(bindings, Action::Use)
            || ui.back();
        is_done.then_some(Transition::Back)
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        PlayScreen::backdrop().draw(canvas, game);
        canvas.fill(canvas.bounds(), 0.0, faded(palette::DARK, 0.7));
        let style = TextStyle::new(23.0).face(Face::Italic).colour(palette::INK);
        let lines = canvas.wrap(&self.text, style, WIDTH - 2.0 * MARGIN).len() as f32;
        let height = (lines * canvas.line_height(style) + 2.0 * MARGIN + 2.0).clamp(200.0, MAX_HEIGHT);
        let paper: Rect = around(canvas.size / 2.0 - Vec2::Y * 36.0, vec2(WIDTH, height));
        canvas.fill(paper.offset(vec2(6.0, 9.0)), 3.0, faded(palette::DARK, 0.6));
        canvas.fill(paper, 3.0, palette::PAPER);
        canvas.outline(inset(paper, 14.0, 14.0), 1.0, 1.0, faded(palette::BRASS, 0.6));
        canvas.paragraph(&self.text, inset(paper, MARGIN, MARGIN), style);
        let seal = paper.point() + paper.size() - 22.0;
        canvas.disc(seal, 24.0, palette::mix(palette::RED, palette::INK, 0.35));
        canvas.outline(around(seal, Vec2::splat(30.0)), 15.0, 2.0, faded(palette::INK, 0.45));
    }
}
