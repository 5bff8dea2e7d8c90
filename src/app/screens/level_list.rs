//! Choosing a level of a pack, from a list.

use macroquad::prelude::Rect;

use super::marks::{MARKS, mark_icon};
use super::picture_list::{ListLayout, PictureList, Preview};
use super::screen::{Screen, Transition};
use crate::app::game::Game;
use crate::audio::Cue;
use crate::geom::vec2;
use crate::hud::clock_time;
use crate::level::LevelSource;
use crate::ui::theme::{backdrop, heading};
use crate::ui::{Canvas, Ui};
use crate::view::{TextStyle, palette};

const MARK_STEP: f32 = 40.0;

pub struct LevelList(PictureList);

impl LevelList {
    pub fn new(game: &Game, room: usize) -> Self {
        Self(PictureList::new(game.pack.names.len(), room))
    }
}

impl Screen for LevelList {
    fn name(&self) -> &'static str {
        "pack"
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let layout = ListLayout::new(ui.page.size);
        let opened =
            self.0.update(ui, layout.panel, |room| Preview::of(&LevelSource::in_pack(&game.pack, room)));
        if ui.back_button(layout.side(layout.panel.h - 48.0, 48.0)) {
            return Some(Transition::Back);
        }
        let room = opened?;
        if !game.is_open(room) {
            game.notices.show(if game.pack.is_exercises() {
                "That exercise is locked. Earn more marks in Murk Hall."
            } else {
                "That level is locked. Rob the one before it, or skip that from its pause menu."
            });
            return None;
        }
        ui.play(Cue::Confirm);
        Some(Transition::Room(room))
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let (layout, pack) = (ListLayout::new(canvas.size), &game.pack);
        backdrop(canvas);
        heading(
            canvas,
            layout.content,
            &if pack.is_exercises() {
                "One room, one idea".to_owned()
            } else if pack.author.is_empty() {
                "A pack of levels".to_owned()
            } else {
                format!("By {}", pack.author)
            },
            &pack.title,
        );
        canvas.panel(layout.panel, 1.0);
        let (marks, total) = game.pack_progress().marks(&pack.names);
        canvas.label(
            &format!("{marks} of {total} marks"),
            layout.side(8.0, 36.0),
            TextStyle::new(24.0).colour(palette::FLAME),
        );
        for (index, (_, icon, name, condition)) in MARKS.into_iter().enumerate() {
            let row = layout.side(64.0 + 58.0 * index as f32, 52.0);
            canvas.icon(icon, vec2(row.x + 18.0, row.y + 24.0), 36.0, palette::WHITE);
            canvas.paragraph(
                &format!("{name}\n{condition}"),
                Rect { x: row.x + 50.0, w: row.w - 50.0, ..row },
                TextStyle::new(16.0).colour(palette::PEARL),
            );
        }
        for &row @ (room, rect, _) in &self.0.list.rows {
            let record = game.record_of(room);
            let title = self.0.previews[room].as_ref().map_or("", |preview| &preview.title);
            let line = match record.map(|record| (record.best_seconds, record)) {
                Some((Some(time), record)) => format!(
                    "{}  ·  £{}{}",
                    clock_time(time, true),
                    record.best_loot,
                    if record.perfect {
                        "  ·  perfect"
                    } else if record.objectives {
                        "  ·  side job done"
                    } else {
                        ""
                    }
                ),
                Some(_) => "Skipped, for now".to_owned(),
                None if game.is_open(room) => "Not robbed yet".to_owned(),
                None if pack.is_exercises() => match game.marks_wanted(room) {
                    1 => "One more mark in Murk Hall".to_owned(),
                    wanted => format!("{wanted} more marks in Murk Hall"),
                },
                None => "Locked".to_owned(),
            };
            self.0.draw_row(
                canvas,
                row,
                [&format!("{}. {title}", room + 1), &line],
                !game.is_open(room),
                3.0 * MARK_STEP,
            );
            for (slot, (mark, icon, ..)) in MARKS.into_iter().enumerate() {
                let earned = record.is_some_and(|record| record.marks.contains(&mark));
                mark_icon(
                    canvas,
                    vec2(rect.right() - MARK_STEP * (2.7 - slot as f32), rect.center().y),
                    34.0,
                    icon,
                    earned,
                );
            }
        }
    }
}
