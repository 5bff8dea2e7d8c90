//! "Your own levels": the packs and levels that the player has added.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::picture_list::{ListLayout, PictureList, Preview};
use super::screen::{Screen, Transition};
use crate::app::game::Game;
use crate::app::store::Added;
use crate::audio::Cue;
use crate::level::{LevelSource, Pack};
use crate::ui::theme::{backdrop, heading};
use crate::ui::{Canvas, Ui, inset};
use crate::view::{Align, Face, TextStyle, palette};

const HELP_TEXT: &str = "Add a pack or a map that you were sent, or drop one on this window.\n\n\
    To make your own, run\n“gloomerang new mine.tmx”\nand open it in the Tiled map editor.";

pub struct LibraryScreen {
    /// Those that are still on disk, the latest first, by their index in the library.
    shown: Vec<usize>,
    rows: PictureList,
}

impl LibraryScreen {
    pub fn new(game: &Game) -> Self {
        let added = &game.library.value.added;
        let shown: Vec<_> =
            (0..added.len()).rev().filter(|&index| Path::new(&added[index].path).exists()).collect();
        Self { rows: PictureList::new(shown.len(), 0), shown }
    }
}

fn preview(added: &Added) -> Preview {
    let path = Path::new(&added.path);
    let pack = Pack::is_at(path).then(|| Pack::open(path).ok()).flatten();
    Preview::of(
        &pack.map_or_else(
            || LevelSource::File(path.to_owned()),
            |pack| LevelSource::in_pack(&Arc::new(pack), 0),
        ),
    )
}

fn describe(added: &Added) -> String {
    if added.levels.is_empty() {
        return Path::new(&added.path)
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .replace(char::is_control, "?");
    }
    let ((marks, total), count) = (added.progress.marks(&added.levels), added.levels.len());
    let author = if added.author.is_empty() { String::new() } else { format!("By {}  ·  ", added.author) };
    format!("{author}{count} level{}  ·  {marks} of {total} marks", if count == 1 { "" } else { "s" })
}

impl Screen for LibraryScreen {
    fn name(&self) -> &'static str {
        "library"
    }

    fn initial_focus(&self) -> usize {
        usize::from(self.shown.is_empty())
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let (layout, added) = (ListLayout::new(ui.page.size), &game.library.value.added);
        let opened = self.rows.update(ui, layout.panel, |row| preview(&added[self.shown[row]]));
        if ui.button(layout.side(layout.panel.h - 112.0, 48.0), "Add from a folder…") {
            return Some(Transition::FileBrowser);
        }
        if ui.back_button(layout.side(layout.panel.h - 48.0, 48.0)) {
            return Some(Transition::Back);
        }
        let path = PathBuf::from(&added[self.shown[opened?]].path);
        ui.play(Cue::Confirm);
        game.open_own(path).map(Transition::Open)
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let layout = ListLayout::new(canvas.size);
        backdrop(canvas);
        heading(canvas, layout.content, "Other people’s houses", "Your own levels");
        canvas.panel(layout.panel, 1.0);
        canvas.paragraph(HELP_TEXT, layout.side(8.0, 380.0), TextStyle::new(19.0).colour(palette::PEARL));
        if self.shown.is_empty() {
            canvas.label(
                "No houses yet.",
                inset(layout.panel, 20.0, 200.0),
                TextStyle::new(20.0).face(Face::Italic).align(Align::Centre).colour(palette::MIST),
            );
        }
        for &row in &self.rows.list.rows {
            let added = &game.library.value.added[self.shown[row.0]];
            self.rows.draw_row(canvas, row, [&added.title, &describe(added)], false, 0.0);
        }
    }
}
