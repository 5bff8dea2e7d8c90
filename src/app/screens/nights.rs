//! Tonight's job, and a calendar of the nights before it.

use jiff::ToSpan;
use jiff::civil::Date;
use macroquad::prelude::Rect;

use super::marks::{MARKS, mark_icon, mark_row};
use super::screen::{Screen, Transition};
use super::share;
use crate::app::game::Game;
use crate::audio::Cue;
use crate::generate::{Seed, Story};
use crate::geom::{Vec2, vec2};
use crate::hud::clock_time;
use crate::ui::theme::{backdrop, heading};
use crate::ui::{Canvas, Ui, around, inset};
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, TextStyle};

const DAY: Vec2 = vec2(84.0, 68.0);
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

pub struct NightsScreen {
    tonight: Date,
    chosen: Date,
    has_focus: bool,
}

fn content(page_size: Vec2) -> Rect {
    around(page_size / 2.0, vec2(980.0, 640.0))
}

fn calendar(page_size: Vec2) -> Rect {
    let content = content(page_size);
    Rect::new(content.x + 16.0, content.y + 196.0, DAY.x * 7.0, DAY.y * 6.0)
}

fn side(page_size: Vec2, top: f32, height: f32) -> Rect {
    let content = content(page_size);
    Rect::new(content.right() - 330.0, content.y + top, 330.0, height)
}

impl NightsScreen {
    pub fn new(tonight: Date, chosen: Date) -> Self {
        Self { tonight, chosen, has_focus: true }
    }

    /// Each of the chosen month, with its place.
    fn days(&self, page_size: Vec2) -> impl Iterator<Item = (Date, Rect)> + use<> {
        let (first, calendar) = (self.chosen.first_of_month(), calendar(page_size));
        let slots = first.weekday().to_monday_zero_offset()..;
        let place = move |slot: i8| {
            Rect::new(
                calendar.x + f32::from(slot % 7) * DAY.x,
                calendar.y + f32::from(slot / 7) * DAY.y,
                DAY.x - 5.0,
                DAY.y - 5.0,
            )
        };
        first.series(1.day()).take(first.days_in_month() as usize).zip(slots.map(place))
    }

    /// One that was robbed stays open if the clock is put back.
    fn is_open(&self, night: Date, game: &Game) -> bool {
        night <= self.tonight || game.record_of_house(&Seed::of_night(night)).is_some()
    }
}

impl Screen for NightsScreen {
    fn name(&self) -> &'static str {
        "nights"
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let (size, before) = (ui.page.size, self.chosen);
        let (grid, response) = (calendar(size), ui.item(calendar(size)));
        self.has_focus = response.focused;
        if response.focused {
            self.chosen =
                self.chosen.saturating_add((ui.take_step(Vec2::X) + 7 * ui.take_step(Vec2::Y)).days());
        }
        let clicked = self.days(size).find(|&(_, rect)| ui.is_clicked(rect)).map(|(day, _)| day);
        let by_calendar = if ui.is_clicked(grid) { clicked == Some(self.chosen) } else { response.chosen };
        self.chosen = clicked.unwrap_or(self.chosen);
        ui.play_if(self.chosen != before, Cue::Move);

        let seed = Seed::of_night(self.chosen);
        let by_button = ui.button(side(size, 460.0, 50.0), "Break in");
        if game.record_of_house(&seed).is_some() && ui.button(side(size, 520.0, 50.0), share::LABEL) {
            share::copy(game, &seed);
        }
        if ui.back_button(side(size, 580.0, 50.0)) {
            return Some(Transition::Back);
        }
        for (label, x, months) in [("←", grid.x, -1), ("→", grid.right() - 69.0, 1)] {
            if ui.button(Rect::new(x, grid.y - 86.0, 64.0, 42.0), label) {
                self.chosen = self.chosen.saturating_add(months.months());
            }
        }
        if !by_calendar && !by_button {
            return None;
        }
        if !self.is_open(self.chosen, game) {
            game.notices.show("That night has not come yet.");
            return None;
        }
        ui.play_if(by_calendar, Cue::Confirm);
        game.seed = seed;
        Some(Transition::House)
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let (size, grid) = (canvas.size, calendar(canvas.size));
        let centred = |text_size| TextStyle::new(text_size).align(Align::Centre);
        backdrop(canvas);
        heading(
            canvas,
            content(size),
            "The same house for everyone, and a new one at midnight, Greenwich time",
            "Tonight’s job",
        );
        canvas.panel(Rect::new(grid.x - 16.0, grid.y - 102.0, grid.w + 27.0, grid.h + 128.0), 1.0);
        let month = self.chosen.strftime("%B %Y").to_string();
        canvas.label(
            &month,
            Rect::new(grid.x + 80.0, grid.y - 86.0, grid.w - 165.0, 42.0),
            centred(24.0).face(Face::Bold),
        );
        for (index, name) in WEEKDAYS.into_iter().enumerate() {
            canvas.label(
                name,
                Rect::new(grid.x + index as f32 * DAY.x, grid.y - 32.0, DAY.x - 5.0, 26.0),
                centred(15.0).colour(palette::MIST),
            );
        }
        for (day, rect) in self.days(size) {
            let (is_open, record) = (self.is_open(day, game), game.record_of_house(&Seed::of_night(day)));
            canvas.fill(
                rect,
                6.0,
                if record.is_some() {
                    faded(palette::BRASS, 0.25)
                } else {
                    faded(palette::CHALK, if is_open { 0.12 } else { 0.03 })
                },
            );
            if day == self.chosen {
                canvas.outline(rect, 6.0, 2.5, if self.has_focus { palette::GLOW } else { palette::PEARL });
            }
            let style =
                centred(19.0).colour(if is_open { palette::PAPER } else { faded(palette::MIST, 0.5) });
            canvas.label(&day.day().to_string(), Rect { h: 36.0, ..rect }, style);
            match record {
                Some(record) => {
                    for (slot, (mark, icon, ..)) in MARKS.into_iter().enumerate() {
                        mark_icon(
                            canvas,
                            vec2(rect.center().x + 23.0 * (slot as f32 - 1.0), rect.y + 46.0),
                            22.0,
                            icon,
                            record.marks.contains(&mark),
                        );
                    }
                }
                None if day == self.tonight => canvas.label(
                    "tonight",
                    inset(Rect { y: rect.y + 34.0, h: 22.0, ..rect }, 4.0, 0.0),
                    centred(14.0).face(Face::Italic).colour(palette::FLAME),
                ),
                None => {}
            }
        }

        let seed = Seed::of_night(self.chosen);
        let (story, record) =
            (self.is_open(self.chosen, game).then(|| Story::of(&seed)), game.record_of_house(&seed));
        heading(
            canvas,
            side(size, 96.0, 80.0),
            &share::occasion(&seed),
            story.as_ref().map_or("Not yet", |story| &story.title),
        );
        let line = match (record, story) {
            (Some(record), _) => format!(
                "£{}, and out in {}.",
                record.best_loot,
                clock_time(record.best_seconds.unwrap_or_default(), true)
            ),
            (None, Some(story)) => format!("{} has {}. So far.", story.owner, story.prize),
            (None, None) => "Even burglars keep office hours.".to_owned(),
        };
        canvas.paragraph(
            &line,
            side(size, 180.0, 80.0),
            TextStyle::new(19.0).face(Face::Italic).colour(palette::FLAME),
        );
        for (index, (mark, icon, name, condition)) in MARKS.into_iter().enumerate() {
            let earned = record.is_some_and(|record| record.marks.contains(&mark));
            mark_row(canvas, side(size, 270.0 + 58.0 * index as f32, 52.0), icon, name, condition, earned);
        }
    }
}
