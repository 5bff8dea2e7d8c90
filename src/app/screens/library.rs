//! "Your own levels": the packs and levels that the player has added.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::picture_list::{ListLayout, PictureList, Preview};
use super::screen::{Screen, Transition};
use crate::app::game::{Game, Opened};
use crate::app::store::{Added, Progress};
use crate::audio::Cue;
use crate::level::{LevelSource, Pack};
use crate::ui::theme::{backdrop, heading};
use crate::ui::{Canvas, Ui};
use crate::view::{TextStyle, palette};

const HELP_TEXT: &str = "Add a pack or a map that you were sent.\n\n\
    To make your own, run\n“gloomerang new mine.tmx”\nand open it in the Tiled map editor.";

pub struct LibraryScreen {
    /// Those that are still on disk, the latest first, by their index in the library. The first edition follows them.
    shown: Vec<usize>,
    rows: PictureList,
}

impl LibraryScreen {
    pub fn new(game: &Game) -> Self {
        let added = &game.library.value.added;
        let shown: Vec<_> =
            (0..added.len()).rev().filter(|&index| Path::new(&added[index].path).exists()).collect();
        Self { rows: PictureList::new(shown.len() + 1, 0), shown }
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
    describe_pack(&added.author, &added.levels, &added.progress)
}

fn describe_pack(author: &str, levels: &[String], progress: &Progress) -> String {
    let ((marks, total), count) = (progress.marks(levels), levels.len());
    let author = if author.is_empty() { String::new() } else { format!("By {author}  ·  ") };
    format!("{author}{count} level{}  ·  {marks} of {total} marks", if count == 1 { "" } else { "s" })
}

impl Screen for LibraryScreen {
    fn name(&self) -> &'static str {
        "library"
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let (layout, added) = (ListLayout::new(ui.page.size), &game.library.value.added);
        let opened = self.rows.update(ui, layout.panel, |row| {
            self.shown.get(row).map_or_else(
                || Preview::of(&LevelSource::in_pack(Pack::first_edition(), 0)),
                |&index| preview(&added[index]),
            )
        });
        if ui.button(layout.side(layout.panel.h - 112.0, 48.0), "Add from a folder…") {
            return Some(Transition::FileBrowser);
        }
        if ui.back_button(layout.side(layout.panel.h - 48.0, 48.0)) {
            return Some(Transition::Back);
        }
        let path = self.shown.get(opened?).map(|&index| PathBuf::from(&added[index].path));
        ui.play(Cue::Confirm);
        let Some(path) = path else {
            game.select_built_in(Pack::first_edition());
            return Some(Transition::Open(Opened::Pack));
        };
        game.open_own(path).map(Transition::Open)
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let layout = ListLayout::new(canvas.size);
        backdrop(canvas);
        heading(canvas, layout.content, "Other people’s houses", "Your own levels");
        canvas.panel(layout.panel, 1.0);
        canvas.paragraph(HELP_TEXT, layout.side(8.0, 380.0), TextStyle::new(19.0).colour(palette::PEARL));
        let first_edition = Pack::first_edition();
        for &row in &self.rows.list.rows {
            let (title, line) = match self.shown.get(row.0).map(|&index| &game.library.value.added[index]) {
                Some(added) => (&added.title, describe(added)),
                None => (&first_edition.title, describe_pack("", &first_edition.names, &game.progress.value)),
            };
            self.rows.draw_row(canvas, row, [title, &line], false, 0.0);
        }
    }
}
