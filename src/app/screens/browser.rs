//! Finding a level of one's own on the disk.

use std::path::{Path, PathBuf};

use macroquad::prelude::Rect;

use super::{Go, Screen};
use crate::app::game::Game;
use crate::app::ui::{Ui, blueprint, heading};
use crate::audio::Cue;
use crate::geom::{Vec2, vec2};
use crate::view::hud::{around, inset};
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, TextStyle};

const ROWS: usize = 10;
const ROW_HEIGHT: f32 = 44.0;
const ROWS_PER_NOTCH: f32 = 3.0;
const ADVICE: &str = "Choose a .tmx map, or drop one on this window.\n\n\
                      To make one, run\n“gloomerang new mine.tmx”\nand open it in the Tiled map editor.";

pub struct Browser {
    folder: PathBuf,
    entries: Vec<Entry>,
    /// Why the folder shows nothing.
    remark: Option<String>,
    selected: usize,
    first_shown: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    kind: Kind,
    sort_name: String,
    path: PathBuf,
}

/// In the order of the list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Parent,
    Level,
    Folder,
}

impl Entry {
    fn of(path: PathBuf) -> Option<Self> {
        let sort_name = path.file_name()?.to_string_lossy().to_lowercase();
        let kind = if path.is_dir() { Kind::Folder } else { Kind::Level };
        let wanted = !sort_name.starts_with('.') && (kind == Kind::Folder || sort_name.ends_with(".tmx"));
        wanted.then_some(Self { kind, sort_name, path })
    }

    fn label(&self) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy().replace(char::is_control, "?");
        match self.kind {
            Kind::Parent => "↑  Up one folder".into(),
            Kind::Level => name,
            Kind::Folder => format!("{name}{}", std::path::MAIN_SEPARATOR),
        }
    }
}

impl Browser {
    pub fn new(game: &Game) -> Self {
        let last = game.settings.value.levels_folder.clone().filter(|folder| folder.is_dir());
        Self::of(&last.or(std::env::current_dir().ok()).unwrap_or_default())
    }

    fn of(folder: &Path) -> Self {
        let listing = folder.read_dir();
        let mut remark = listing.as_ref().err().map(|error| format!("This folder cannot be read: {error}"));
        let mut entries: Vec<Entry> =
            listing.into_iter().flatten().flatten().filter_map(|entry| Entry::of(entry.path())).collect();
        if entries.is_empty() {
            remark.get_or_insert("There are no levels or folders here.".into());
        }
        let parent =
            |path: &Path| Entry { kind: Kind::Parent, sort_name: String::new(), path: path.to_owned() };
        entries.extend(folder.parent().map(parent));
        entries.sort();
        let selected = entries.iter().position(|entry| entry.kind != Kind::Parent).unwrap_or(0);
        Self { folder: folder.to_owned(), entries, remark, selected, first_shown: 0 }
    }

    /// One item, in which up and down choose. Says whether the selected entry was opened.
    fn show_list(&mut self, ui: &mut Ui, list: Rect) -> bool {
        let (response, before, last) = (ui.item(list), self.selected, self.entries.len().saturating_sub(1));
        let row = |index: usize| {
            Rect::new(list.x, list.y + index as f32 * ROW_HEIGHT, list.w - 16.0, ROW_HEIGHT - 2.0)
        };
        let scroll = (-ui.devices.news.wheel * ROWS_PER_NOTCH) as isize;
        self.first_shown =
            self.first_shown.saturating_add_signed(scroll).min(self.entries.len().saturating_sub(ROWS));
        self.selected = self.selected.clamp(self.first_shown, self.first_shown + ROWS - 1);
        if response.focused {
            self.selected = self.selected.saturating_add_signed(ui.take_step(Vec2::Y) as isize).min(last);
        }
        self.first_shown = self.first_shown.clamp(self.selected.saturating_sub(ROWS - 1), self.selected);
        let shown = self.first_shown..self.entries.len().min(self.first_shown + ROWS);
        let pointed = shown.clone().find(|index| ui.points_at(row(index - shown.start)));
        if ui.devices.news.cursor_moved || ui.clicks(list) {
            self.selected = pointed.unwrap_or(self.selected);
        }
        ui.cues.extend((self.selected != before).then_some(Cue::Move));

        for index in shown.clone() {
            let (place, entry) = (row(index - shown.start), &self.entries[index]);
            ui.draw_row(place, &entry.label(), 20.0, response.focused && index == self.selected);
            if entry.kind == Kind::Level && !(response.focused && index == self.selected) {
                ui.canvas.icon("prize", vec2(place.x + 23.0, place.center().y), 24.0, palette::WHITE);
            }
        }
        if let Some(remark) = &self.remark {
            let style = TextStyle::new(18.0).face(Face::Italic).align(Align::Centre).colour(palette::MIST);
            ui.canvas.label(remark, row(ROWS / 2 - 1), style);
        }
        if self.entries.len() > ROWS {
            let share = |rows: usize| list.h * rows as f32 / self.entries.len() as f32;
            let thumb = Rect::new(list.right() - 6.0, list.y + share(shown.start), 6.0, share(ROWS).max(6.0));
            ui.canvas.fill(thumb, 3.0, faded(palette::BRASS, 0.8));
        }
        response.chosen && (pointed.is_some() || !ui.clicks(list))
    }
}

impl Screen for Browser {
    fn name(&self) -> &'static str {
        "browser"
    }

    fn show(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Go> {
        blueprint(&mut ui.canvas);
        let page = around(ui.canvas.size / 2.0, vec2(980.0, 630.0));
        heading(&mut ui.canvas, page, "Other people’s houses", "Your own levels");
        let panel = Rect::new(page.x, page.y + 104.0, 660.0, page.h - 104.0);
        ui.canvas.panel(panel, 1.0);
        let path = Rect { y: panel.y + 12.0, h: 40.0, ..inset(panel, 24.0, 0.0) };
        ui.canvas.label(&self.folder.to_string_lossy(), path, TextStyle::new(18.0).colour(palette::BRASS));
        let opened = self.show_list(
            ui,
            Rect::new(panel.x + 14.0, panel.y + 64.0, panel.w - 28.0, ROWS as f32 * ROW_HEIGHT),
        );

        let side = |top: f32, height| Rect::new(page.right() - 290.0, panel.y + top, 290.0, height);
        ui.canvas.paragraph(ADVICE, side(8.0, 380.0), TextStyle::new(19.0).colour(palette::PEARL));
        if ui.button(side(panel.h - 112.0, 48.0), "Home folder")
            && let Some(home) = std::env::home_dir()
        {
            *self = Self::of(&home);
        }
        if ui.back_button(side(panel.h - 48.0, 48.0)) {
            return Some(Go::Back);
        }
        let entry = self.entries.get(self.selected).filter(|_| opened)?;
        ui.cues.push(Cue::Confirm);
        if entry.kind != Kind::Level {
            *self = Self::of(&entry.path);
            return None;
        }
        // TOML has no way to write a name that is not Unicode.
        game.settings.value.levels_folder = self.folder.to_str().map(PathBuf::from);
        game.save_settings();
        game.open_own_level(entry.path.clone()).then(Go::play)
    }
}
