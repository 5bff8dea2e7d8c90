//! A few lines of story beside a picture, before a level or after the last.

use macroquad::prelude::Rect;

use super::{Go, Screen};
use crate::app::game::Game;
use crate::app::story::Card;
use crate::app::ui::{Ui, blueprint};
use crate::geom::{Vec2, vec2};
use crate::view::hud::{Canvas, around, clock_time, inset};
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, TextStyle};

const SIZE: Vec2 = vec2(980.0, 530.0);
const PICTURE_WIDTH: f32 = 390.0;

pub struct StoryCard {
    card: Card,
    over: String,
    footnote: String,
    is_ending: bool,
}

impl StoryCard {
    /// The room must have been opened.
    pub fn before(game: &Game, room: usize) -> Self {
        let level = game.session.as_ref().map(|session| session.heist.sim().level());
        let loot = level.map(|level| format!("{} to steal", level.loot.len()));
        let par =
            level.and_then(|level| level.par).map(|par| format!("par {}", clock_time(par.into(), false)));
        Self {
            card: game.story.card(game.campaign[room]),
            over: format!("Room {} of {}", room + 1, game.campaign.len()),
            footnote: loot.into_iter().chain(par).collect::<Vec<_>>().join("  ·  "),
            is_ending: false,
        }
    }

    pub fn ending(game: &Game) -> Self {
        let (marks, most) = game.progress.value.marks(&game.campaign);
        let footnote = format!("{marks} of {most} marks earned. Thank you for playing.");
        Self {
            card: game.story.ending.clone(),
            over: game.story.ending.tagline.clone(),
            footnote,
            is_ending: true,
        }
    }

    fn draw_picture(&self, canvas: &mut Canvas, frame: Rect) {
        canvas.fill(frame, 6.0, palette::DARK);
        let (level, light) = if self.is_ending { (0.86, palette::FLAME) } else { (0.64, palette::GLOW) };
        let floor = frame.y + frame.h * level;
        let middle = frame.center().x;
        canvas.glow(vec2(middle, frame.y + 220.0), vec2(frame.w / 2.0, 215.0), faded(light, 0.3));
        let pool = (floor + 30.0).min(frame.bottom() - 85.0);
        canvas.glow(vec2(middle, pool), vec2(frame.w / 2.0, 85.0), faded(light, 0.45));
        if self.is_ending {
            draw_street(canvas, vec2(middle, floor));
        }
        let count = self.card.cast.len() as f32;
        for (index, figure) in self.card.cast.iter().enumerate() {
            let x = frame.x + 20.0 + (frame.w - 40.0) * (index as f32 + 0.5) / count;
            canvas.figure(figure, vec2(x, floor), 370.0 - 45.0 * count);
        }
        if let Some(prop) = &self.card.prop {
            let aside = if count == 1.0 { 105.0 } else { 0.0 };
            canvas.icon(prop, vec2(middle + aside, floor + 70.0 - aside * 0.7), 120.0, palette::WHITE);
        }
        canvas.outline(inset(frame, 8.0, 8.0), 3.0, 1.5, faded(palette::BRASS, 0.7));
    }
}

/// Two rows of lamps that run away behind whoever stands at `near`.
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

    fn show(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Go> {
        let canvas = &mut ui.canvas;
        blueprint(canvas);
        let sheet = around(canvas.size / 2.0 - Vec2::Y * 36.0, SIZE);
        canvas.fill(sheet.offset(vec2(6.0, 9.0)), 10.0, faded(palette::DARK, 0.55));
        canvas.fill(sheet, 10.0, palette::PAPER);
        self.draw_picture(canvas, Rect { w: PICTURE_WIDTH, ..inset(sheet, 22.0, 22.0) });

        let left = sheet.x + PICTURE_WIDTH + 58.0;
        let row = |top: f32, height| Rect::new(left, sheet.y + top, sheet.right() - 36.0 - left, height);
        let ink = |size| TextStyle::new(size).colour(palette::INK);
        canvas.label(&self.over, row(32.0, 28.0), ink(19.0).face(Face::Italic).colour(palette::UMBER));
        canvas.label(&self.card.title, row(58.0, 56.0), ink(40.0).face(Face::Bold));
        canvas.fill(Rect { w: 90.0, ..row(122.0, 3.0) }, 1.5, palette::BRASS);
        let height = if self.card.prize.is_some() { 302.0 } else { 325.0 };
        canvas.paragraph(&self.card.text, row(144.0, height), ink(23.0));
        if let Some(prize) = &self.card.prize {
            let style = ink(19.0).face(Face::Bold).colour(palette::UMBER).align(Align::Right);
            canvas.label(&format!("The prize: {prize}"), row(450.0, 30.0), style);
        }
        let footnote = ink(17.0).face(Face::Italic).colour(palette::UMBER).align(Align::Right);
        canvas.label(&self.footnote, row(478.0, 30.0), footnote);

        let button = |x| Rect::new(x, sheet.bottom() + 28.0, 220.0, 50.0);
        let onward = button(sheet.right() - 220.0);
        if self.is_ending {
            return (ui.button(onward, "Plan of the house") || ui.back()).then_some(Go::Back);
        }
        let (begin, back) = (ui.button(onward, "Begin"), ui.back_button(button(sheet.x)));
        if back {
            game.session = None;
        }
        back.then_some(Go::Back).or(begin.then(Go::play))
    }
}
