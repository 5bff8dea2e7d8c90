//! A file browser for the player's own levels.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use macroquad::prelude::Rect;

use super::picture_list::ListLayout;
use super::screen::{Screen, Transition};
use crate::app::game::Game;
use crate::audio::Cue;
use crate::geom::vec2;
use crate::level::pack::MANIFEST;
use crate::ui::theme::{backdrop, heading};
use crate::ui::{Canvas, ScrollList, Ui, Widget, around, inset};
use crate::view::{Align, Face, TextStyle, palette};

const ROWS: usize = 10;
const ROW_HEIGHT: f32 = 44.0;
const TYPING_PAUSE: Duration = Duration::from_secs(1);
const HELP_TEXT: &str = "Choose a pack (a .zip, or the pack.toml in a folder) or a map (.tmx).\n\nType the first letters of a name to go to it.";

pub struct FileBrowser {
    folder: PathBuf,
    entries: Vec<FileEntry>,
    /// Why the folder shows nothing.
    message: Option<String>,
    list: ScrollList,
    /// The start of a name, and when its last letter was typed.
    sought: (String, Instant),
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
    Drive,
    Level,
    Folder,
}

impl FileEntry {
    fn of(path: PathBuf) -> Option<Self> {
        let sort_name = path.file_name()?.to_string_lossy().to_lowercase();
        let kind = if path.is_dir() { EntryKind::Folder } else { EntryKind::Level };
        let wanted = !sort_name.starts_with('.')
            && (kind == EntryKind::Folder
                || [".tmx", ".tmj", ".zip", MANIFEST].iter().any(|end| sort_name.ends_with(end)));
        wanted.then_some(Self { kind, sort_name, path })
    }

    fn label(&self) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy().replace(char::is_control, "?");
        match self.kind {
            EntryKind::Parent => "↑  Up one folder".into(),
            EntryKind::Drive => format!("Drive {}", self.path.display()),
            EntryKind::Level => name,
            EntryKind::Folder => format!("{name}{}", std::path::MAIN_SEPARATOR),
        }
    }
}

/// Windows has no folder above its drives, so each lists the others.
fn other_drives(root: &Path) -> Vec<FileEntry> {
    let drive = |letter: char| FileEntry {
        kind: EntryKind::Drive,
        sort_name: format!("{letter}:").to_lowercase(),
        path: format!("{letter}:\\").into(),
    };
    ('A'..='Z')
        .filter(|_| cfg!(windows))
        .map(drive)
        .filter(|drive| drive.path != root && drive.path.is_dir())
        .collect()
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
        entries.extend(if folder.parent().is_none() { other_drives(folder) } else { Vec::new() });
        entries.sort();
        let selected = entries.iter().position(|entry| entry.kind != EntryKind::Parent).unwrap_or(0);
        Self {
            folder: folder.to_owned(),
            entries,
            message,
            list: ScrollList::at(selected),
            sought: (String::new(), Instant::now()),
        }
    }

    /// Selects the first name that begins with what has just been typed.
    fn seek(&mut self, typed: &str) {
        if typed.is_empty() {
            return;
        }
        let earlier = if self.sought.1.elapsed() < TYPING_PAUSE { &self.sought.0 } else { "" };
        self.sought = (earlier.to_owned() + &typed.to_lowercase(), Instant::now());
        let found = self.entries.iter().position(|entry| entry.sort_name.starts_with(&self.sought.0));
        self.list.selected = found.unwrap_or(self.list.selected);
    }

    /// Gives the entry that was opened.
    fn update_list(&mut self, ui: &mut Ui, list: Rect) -> Option<usize> {
        self.seek(&ui.take_typed());
        let opened = self.list.update(ui, list, self.entries.len(), ROW_HEIGHT);
        for &(index, rect, focused) in &self.list.rows {
            let entry = &self.entries[index];
            ui.add(Widget::Row {
                rect,
                text: entry.label(),
                size: 20.0,
                focused,
                icon: (entry.kind == EntryKind::Level).then_some("prize"),
            });
        }
        if let Some(message) = &self.message {
            let style = TextStyle::new(18.0).face(Face::Italic).align(Align::Centre).colour(palette::MIST);
            ui.label(message, around(list.center(), vec2(list.w, ROW_HEIGHT)), style);
        }
        opened
    }
}

impl Screen for FileBrowser {
    fn name(&self) -> &'static str {
        "browser"
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let layout = ListLayout::new(ui.page.size);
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
        let entry = self.entries.get(opened?)?;
        ui.play(Cue::Confirm);
        if entry.kind != EntryKind::Level {
            *self = Self::of(&entry.path);
            return None;
        }
        // TOML has no way to write a name that is not Unicode.
        game.settings.value.levels_folder = self.folder.to_str().map(PathBuf::from);
        game.save_settings();
        game.open_own(entry.path.clone()).map(Transition::Open)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Game) {
        let layout = ListLayout::new(canvas.size);
        backdrop(canvas);
        heading(canvas, layout.content, "Other people’s houses", "Add a pack or a level");
        canvas.panel(layout.panel, 1.0);
        canvas.paragraph(HELP_TEXT, layout.side(8.0, 380.0), TextStyle::new(19.0).colour(palette::PEARL));
    }
}
