//! A file browser for the player's own levels.

use std::path::{Path, PathBuf};

use macroquad::prelude::Rect;

use super::screen::{Screen, Transition};
use crate::app::game::Game;
use crate::audio::Cue;
use crate::geom::{Vec2, vec2};
use crate::ui::theme::{backdrop, heading};
use crate::ui::{Canvas, Ui, Widget, around, inset};
use crate::view::{Align, Face, TextStyle, palette};

const ROWS: usize = 10;
const ROW_HEIGHT: f32 = 44.0;
const ROWS_PER_NOTCH: f32 = 3.0;
const HELP_TEXT: &str = "Choose a .tmx map, or drop one on this window.\n\n\
                      To make one, run\n“gloomerang new mine.tmx”\nand open it in the Tiled map editor.";

pub struct FileBrowser {
    folder: PathBuf,
    entries: Vec<FileEntry>,
    /// Why the folder shows nothing.
    message: Option<String>,
    selected: usize,
    first_shown: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FileEntry {
    kind: EntryKind,
    sort_name: String,
    path: PathBuf,
}

/// In the order of the list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum EntryKind {
    Parent,
    Level,
    Folder,
}

impl FileEntry {
    fn of(path: PathBuf) -> Option<Self> {
        let sort_name = path.file_name()?.to_string_lossy().to_lowercase();
        let kind = if path.is_dir() { EntryKind::Folder } else { EntryKind::Level };
        let wanted =
            !sort_name.starts_with('.') && (kind == EntryKind::Folder || sort_name.ends_with(".tmx"));
        wanted.then_some(Self { kind, sort_name, path })
    }

    fn label(&self) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy().replace(char::is_control, "?");
        match self.kind {
            EntryKind::Parent => "↑  Up one folder".into(),
            EntryKind::Level => name,
            EntryKind::Folder => format!("{name}{}", std::path::MAIN_SEPARATOR),
        }
    }
}

struct BrowserLayout {
    content: Rect,
    panel: Rect,
}

impl BrowserLayout {
    fn new(page_size: Vec2) -> Self {
        let content = around(page_size / 2.0, vec2(980.0, 630.0));
        Self { content, panel: Rect::new(content.x, content.y + 104.0, 660.0, content.h - 104.0) }
    }

    /// A row of the column beside the panel.
    fn side(&self, top: f32, height: f32) -> Rect {
        Rect::new(self.content.right() - 290.0, self.panel.y + top, 290.0, height)
    }
}

impl FileBrowser {
    pub fn new(game: &Game) -> Self {
        let last = game.settings.value.levels_folder.clone().filter(|folder| folder.is_dir());
        Self::of(&last.or(std::env::current_dir().ok()).unwrap_or_default())
    }

    fn of(folder: &Path) -> Self {
        let listing = folder.read_dir();
        let mut message = listing.as_ref().err().map(|error| format!("This folder cannot be read: {error}"));
        let mut entries: Vec<FileEntry> =
            listing.into_iter().flatten().flatten().filter_map(|entry| FileEntry::of(entry.path())).collect();
        if entries.is_empty() {
            message.get_or_insert("There are no levels or folders here.".into());
        }
        let parent = |path: &Path| FileEntry {
            kind: EntryKind::Parent,
            sort_name: String::new(),
            path: path.to_owned(),
        };
        entries.extend(folder.parent().map(parent));
        entries.sort();
        let selected = entries.iter().position(|entry| entry.kind != EntryKind::Parent).unwrap_or(0);
        Self { folder: folder.to_owned(), entries, message, selected, first_shown: 0 }
    }

    /// One item, in which up and down choose. Returns whether the selected entry was opened.
    fn update_list(&mut self, ui: &mut Ui, list: Rect) -> bool {
        let (response, before, last) = (ui.item(list), self.selected, self.entries.len().saturating_sub(1));
        let row = |index: usize| {
            Rect::new(list.x, list.y + index as f32 * ROW_HEIGHT, list.w - 16.0, ROW_HEIGHT - 2.0)
        };
        let scroll = (-ui.devices.frame.wheel * ROWS_PER_NOTCH) as isize;
        self.first_shown =
            self.first_shown.saturating_add_signed(scroll).min(self.entries.len().saturating_sub(ROWS));
        self.selected = self.selected.clamp(self.first_shown, self.first_shown + ROWS - 1);
        if response.focused {
            self.selected = self.selected.saturating_add_signed(ui.take_step(Vec2::Y) as isize).min(last);
        }
        self.first_shown = self.first_shown.clamp(self.selected.saturating_sub(ROWS - 1), self.selected);
        let shown = self.first_shown..self.entries.len().min(self.first_shown + ROWS);
        let hovered = shown.clone().find(|index| ui.is_hovered(row(index - shown.start)));
        if ui.devices.frame.cursor_moved || ui.is_clicked(list) {
            self.selected = hovered.unwrap_or(self.selected);
        }
        ui.play_if(self.selected != before, Cue::Move);

        for index in shown.clone() {
            let entry = &self.entries[index];
            ui.add(Widget::Row {
                rect: row(index - shown.start),
                text: entry.label(),
                size: 20.0,
                focused: response.focused && index == self.selected,
                icon: (entry.kind == EntryKind::Level).then_some("prize"),
            });
        }
        if let Some(message) = &self.message {
            let style = TextStyle::new(18.0).face(Face::Italic).align(Align::Centre).colour(palette::MIST);
            ui.label(message, row(ROWS / 2 - 1), style);
        }
        if self.entries.len() > ROWS {
            let height_of = |rows: usize| list.h * rows as f32 / self.entries.len() as f32;
            let thumb =
                Rect::new(list.right() - 6.0, list.y + height_of(shown.start), 6.0, height_of(ROWS).max(6.0));
            ui.add(Widget::ScrollThumb(thumb));
        }
        response.chosen && (hovered.is_some() || !ui.is_clicked(list))
    }
}

impl Screen for FileBrowser {
    fn name(&self) -> &'static str {
        "browser"
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let layout = BrowserLayout::new(ui.page.size);
        let panel = layout.panel;
        let path = Rect { y: panel.y + 12.0, h: 40.0, ..inset(panel, 24.0, 0.0) };
        ui.label(&self.folder.to_string_lossy(), path, TextStyle::new(18.0).colour(palette::BRASS));
        let opened = self.update_list(
            ui,
            Rect::new(panel.x + 14.0, panel.y + 64.0, panel.w - 28.0, ROWS as f32 * ROW_HEIGHT),
        );

        if ui.button(layout.side(panel.h - 112.0, 48.0), "Home folder")
            && let Some(home) = std::env::home_dir()
        {
            *self = Self::of(&home);
        }
        if ui.back_button(layout.side(panel.h - 48.0, 48.0)) {
            return Some(Transition::Back);
        }
        let entry = self.entries.get(self.selected).filter(|_| opened)?;
        ui.play(Cue::Confirm);
        if entry.kind != EntryKind::Level {
            *self = Self::of(&entry.path);
            return None;
        }
        // TOML has no way to write a name that is not Unicode.
        game.settings.value.levels_folder = self.folder.to_str().map(PathBuf::from);
        game.save_settings();
        game.open_own_level(entry.path.clone()).then_some(Transition::Play)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Game) {
        let layout = BrowserLayout::new(canvas.size);
        backdrop(canvas);
        heading(canvas, layout.content, "Other people’s houses", "Your own levels");
        canvas.panel(layout.panel, 1.0);
        canvas.paragraph(HELP_TEXT, layout.side(8.0, 380.0), TextStyle::new(19.0).colour(palette::PEARL));
    }
}
