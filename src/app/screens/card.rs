//! A few lines of story beside a picture, before a level or after the last.

use std::path::Path;
use std::time::Duration;

use macroquad::prelude::Rect;

use super::screen::{Screen, Transition, leave_label};
use super::{rivals, share};
use crate::app::game::Game;
use crate::app::houses::{self, House};
use crate::app::rivals::Rival;
use crate::app::session::Origin;
use crate::app::story::Card;
use crate::background::Background;
use crate::generate;
use crate::geom::{Vec2, vec2};
use crate::hud::clock_time;
use crate::ui::theme::backdrop;
use crate::ui::{Canvas, Ui, around, inset};
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, TextStyle};

const SIZE: Vec2 = vec2(980.0, 530.0);
const PICTURE_WIDTH: f32 = 390.0;

pub struct StoryCard {
    card: Card,
    kicker: String,
    footnote: String,
    objectives: Vec<String>,
    is_ending: bool,
    /// The house that is being made, and whether the player has asked to begin.
    making: Option<(Background<anyhow::Result<House>>, bool)>,
}

impl StoryCard {
    /// The room must have been opened.
    pub fn before(game: &Game, kicker: String) -> Self {
        let sim = game.session.as_ref().map(|session| session.heist.sim());
        let loot = sim.map(|sim| format!("{} to steal", sim.haul().pieces));
        let par =
            sim.and_then(|sim| sim.level().par).map(|par| format!("par {}", clock_time(par.into(), false)));
        let hers = game
            .session
            .as_ref()
            .and_then(|session| session.rivals.get(Rival::Philippa))
            .map(|run| format!("Aunt Philippa {}", clock_time(run.seconds(), false)));
        Self {
            card: game.card().unwrap_or_default(),
            kicker,
            objectives: sim.iter().flat_map(|sim| sim.objectives()).map(|(words, _)| words).collect(),
            footnote: loot.into_iter().chain(par).chain(hers).collect::<Vec<_>>().join("  ·  "),
            is_ending: false,
            making: None,
        }
    }

    /// That of the game's seed. Its story is known at once, and the house is made while that is read.
    pub fn of_house(game: &Game) -> Self {
        let story = generate::Story::of(&game.seed);
        let house = houses::obtain_later(game.seed.clone(), game.progress.folder().map(Path::to_owned));
        Self {
            card: Card { text: story.briefing, ..Card::titled(&story.title) },
            kicker: share::occasion(&game.seed),
            footnote: "Aunt Philippa is casing the house…".into(),
            objectives: Vec::new(),
            is_ending: false,
            making: Some((house, false)),
        }
    }

    fn await_house(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let (house, is_eager) = self.making.as_ref()?;
        ui.poll_if(true);
        let is_eager = *is_eager;
        match house.wait(Duration::ZERO)? {
            Ok(house) => {
                game.open_house(house);
                *self = Self::before(game, std::mem::take(&mut self.kicker));
                is_eager.then_some(Transition::Play)
            }
            Err(error) => {
                game.notices.report(format_args!("{error:#}"));
                self.making = None;
                Some(Transition::Back)
            }
        }
    }

    pub fn ending(game: &Game) -> Self {
        let (marks, total) = game.pack_progress().marks(&game.pack.names);
        let footnote = format!("{marks} of {total} marks earned. Thank you for playing.");
        let card = match game.pack.is_campaign() {
            true => game.story.ending.clone(),
            false => Card {
                tagline: game.pack.title.clone(),
                text: "That was the last of them. Nothing is left to steal but the marks that you missed."
                    .into(),
                ..Card::titled("Clean away")
            },
        };
        Self {
            kicker: card.tagline.clone(),
            card,
            footnote,
            objectives: Vec::new(),
            is_ending: true,
            making: None,
        }
    }

    fn draw_picture(&self, canvas: &mut Canvas, frame: Rect) {
        canvas.fill(frame, 6.0, palette::DARK);
        let (floor_fraction, light) =
            if self.is_ending { (0.86, palette::FLAME) } else { (0.64, palette::GLOW) };
        let floor = frame.y + frame.h * floor_fraction;
        let middle = frame.center().x;
        canvas.glow(vec2(middle, frame.y + 220.0), vec2(frame.w / 2.0, 215.0), faded(light, 0.3));
        let pool = (floor + 30.0).min(frame.bottom() - 85.0);
        canvas.glow(vec2(middle, pool), vec2(frame.w / 2.0, 85.0), faded(light, 0.45));
        if self.is_ending {
            draw_street(canvas, vec2(middle, floor));
        }
        let count = self.card.cast.len() as f32;
        for (index, portrait) in self.card.cast.iter().enumerate() {
            let x = frame.x + 20.0 + (frame.w - 40.0) * (index as f32 + 0.5) / count;
            canvas.portrait(portrait, vec2(x, floor), 370.0 - 45.0 * count);
        }
        if let Some(prop) = &self.card.prop {
            let aside = if count == 1.0 { 105.0 } else { 0.0 };
            canvas.icon(prop, vec2(middle + aside, floor + 70.0 - aside * 0.7), 120.0, palette::WHITE);
        }
        canvas.outline(inset(frame, 8.0, 8.0), 3.0, 1.5, faded(palette::BRASS, 0.7));
    }
}

fn card_rect(page_size: Vec2) -> Rect {
    around(page_size / 2.0 - Vec2::Y * 36.0, SIZE)
}

/// Two rows of lamps that recede behind whoever stands at `near`.
fn draw_street(canvas: &mut Canvas, near: Vec2) {
    const HORIZON: f32 = 190.0;
    for scale in [0.14, 0.24, 0.4, 0.64, 1.0] {
        for side in [-1.0, 1.0] {
            let foot = near + vec2(side * 135.0 * scale, (HORIZON - 30.0) * scale - HORIZON);
            let at = |x: f32, up: f32| foot + vec2(x, -up) * scale;
            let part = |up, width, height| around(at(0.0, up), vec2(width, height) * scale);
            canvas.glow(at(0.0, 305.0), Vec2::splat(58.0 * scale), faded(palette::FLAME, 0.75));
            canvas.fill(part(305.0, 30.0, 40.0), 5.0 * scale, palette::PAPER);
            canvas.outline(part(305.0, 32.0, 42.0), 5.0 * scale, 3.0 * scale, palette::BRASS);
            canvas.disc(at(0.0, 305.0), 8.0 * scale, palette::FLAME);
            // The post, its base, its crossbar, and the lantern's roof.
            for (up, width, height) in [
                (142.0, 7.0, 284.0),
                (25.0, 16.0, 50.0),
                (262.0, 38.0, 5.0),
                (328.0, 44.0, 7.0),
                (335.0, 24.0, 9.0),
                (344.0, 7.0, 12.0),
            ] {
                canvas.fill(part(up, width, height), 3.0 * scale, palette::BRASS);
            }
        }
    }
}

impl Screen for StoryCard {
    fn name(&self) -> &'static str {
        if self.is_ending { "ending" } else { "card" }
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        if let Some(transition) = self.await_house(ui, game) {
            return Some(transition);
        }
        let card = card_rect(ui.page.size);
        let button = |x| Rect::new(x, card.bottom() + 28.0, 220.0, 50.0);
        let onward = button(card.right() - 220.0);
        if self.is_ending {
            return (ui.button(onward, leave_label(game, Origin::Pack(0))) || ui.back())
                .then_some(Transition::Back);
        }
        let (begin, back) = (
            ui.button(onward, if matches!(self.making, Some((_, true))) { "One moment…" } else { "Begin" }),
            ui.back_button(button(card.x)),
        );
        if rivals::has_any(game) && ui.button(button(card.center().x - 110.0), "Runs to beat") {
            return Some(Transition::Rivals);
        }
        if back {
            game.session = None;
            return Some(Transition::Back);
        }
        if let Some((_, is_eager)) = &mut self.making {
            *is_eager |= begin;
            return None;
        }
        begin.then_some(Transition::Play)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Game) {
        backdrop(canvas);
        let card = card_rect(canvas.size);
        canvas.fill(card.offset(vec2(6.0, 9.0)), 10.0, faded(palette::DARK, 0.55));
        canvas.fill(card, 10.0, palette::PAPER);
        self.draw_picture(canvas, Rect { w: PICTURE_WIDTH, ..inset(card, 22.0, 22.0) });

        let left = card.x + PICTURE_WIDTH + 58.0;
        let row = |top: f32, height| Rect::new(left, card.y + top, card.right() - 36.0 - left, height);
        let ink = |size| TextStyle::new(size).colour(palette::INK);
        canvas.label(&self.kicker, row(32.0, 28.0), ink(19.0).face(Face::Italic).colour(palette::UMBER));
        canvas.label(&self.card.title, row(58.0, 56.0), ink(40.0).face(Face::Bold));
        canvas.fill(Rect { w: 90.0, ..row(122.0, 3.0) }, 1.5, palette::BRASS);
        let height = if self.card.prize.is_some() { 302.0 } else { 325.0 };
        let aside = if self.objectives.is_empty() { 0.0 } else { 54.0 };
        canvas.paragraph(&self.card.text, row(144.0, height - aside), ink(23.0));
        if aside > 0.0 {
            canvas.paragraph(
                &format!("On the side: {}", self.objectives.join("  ·  ")),
                row(144.0 + height - aside, aside),
                ink(19.0).face(Face::Italic).colour(palette::UMBER),
            );
        }
        if let Some(prize) = &self.card.prize {
            let style = ink(19.0).face(Face::Bold).colour(palette::UMBER).align(Align::Right);
            canvas.label(&format!("The prize: {prize}"), row(450.0, 30.0), style);
        }
        let footnote = ink(17.0).face(Face::Italic).colour(palette::UMBER).align(Align::Right);
        canvas.label(&self.footnote, row(478.0, 30.0), footnote);
    }
}
