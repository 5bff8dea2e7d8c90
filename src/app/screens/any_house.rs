//! Choosing a generated house by its difficulty and seed.

use macroquad::prelude::Rect;

use super::screen::{Screen, Transition};
use crate::app::game::Game;
use crate::generate::{DIFFICULTIES, Seed, Story};
use crate::geom::{Vec2, vec2};
use crate::ui::theme::{backdrop, heading};
use crate::ui::{Canvas, SliderRange, Ui, around, inset};
use crate::view::{Face, TextStyle, palette};

const DIFFICULTY_NAMES: [&str; 5] =
    ["A doddle", "A quiet night", "A proper job", "A tall order", "Sheer cheek"];

pub struct AnyHouseScreen {
    typed: String,
    /// The seed was drawn by chance, so the first letter typed replaces it.
    is_drawn: bool,
    difficulty: u32,
}

fn row(page_size: Vec2, top: f32, height: f32) -> Rect {
    let content = around(page_size / 2.0, vec2(780.0, 540.0));
    Rect { y: content.y + top, h: height, ..content }
}

impl AnyHouseScreen {
    pub fn new(last: &Seed) -> Self {
        let is_drawn = last.text.is_empty() || last.night().is_some();
        Self {
            typed: if is_drawn { Seed::draw() } else { last.text.clone() },
            is_drawn: true,
            difficulty: last.difficulty.into(),
        }
    }

    fn seed(&self) -> Seed {
        Seed::new(&self.typed, self.difficulty as u8)
    }
}

impl Screen for AnyHouseScreen {
    fn name(&self) -> &'static str {
        "any house"
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let size = ui.page.size;
        let line = |top| inset(row(size, top, 50.0), 20.0, 0.0);
        let entered =
            ui.text_field(Rect { w: 530.0, ..line(124.0) }, "Seed", &mut self.typed, &mut self.is_drawn);
        if ui.button(Rect { x: line(0.0).right() - 196.0, w: 196.0, ..line(124.0) }, "Draw another") {
            (self.typed, self.is_drawn) = (Seed::draw(), true);
        }
        let range = SliderRange {
            min: (*DIFFICULTIES.start()).into(),
            max: (*DIFFICULTIES.end()).into(),
            step: 1,
            unit: "",
        };
        ui.slider(line(188.0), DIFFICULTY_NAMES[self.difficulty as usize - 1], &mut self.difficulty, range);
        let buttons = Rect { w: 220.0, ..row(size, 480.0, 50.0) };
        let begins = ui.button(buttons.offset(Vec2::X * 560.0), "Break in") || entered;
        if ui.back_button(buttons) {
            return Some(Transition::Back);
        }
        begins.then(|| {
            game.seed = self.seed();
            Transition::House
        })
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let (size, seed) = (canvas.size, self.seed());
        backdrop(canvas);
        heading(
            canvas,
            row(size, 0.0, 80.0),
            "Type anything. The same words give a friend the same house.",
            "Any house",
        );
        canvas.panel(row(size, 104.0, 350.0), 1.0);
        let (story, words) = (Story::of(&seed), |top, height| inset(row(size, top, height), 32.0, 0.0));
        let kicker = game.record_of_house(&seed).map_or("Not robbed yet".to_owned(), |record| {
            format!("Robbed, with {} of 3 marks", record.marks.len())
        });
        heading(canvas, words(268.0, 80.0), &kicker, &story.title);
        canvas.paragraph(
            &format!("{} has {}. So far.", story.owner, story.prize),
            words(356.0, 70.0),
            TextStyle::new(20.0).face(Face::Italic).colour(palette::FLAME),
        );
    }
}
