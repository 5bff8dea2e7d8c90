//! What the lists of packs and of levels share: rows with a picture, a title and a line below it.

use macroquad::prelude::Rect;

use super::thumbnail::Thumbnail;
use crate::geom::{Vec2, vec2};
use crate::level::{self, LevelSource};
use crate::ui::{Canvas, ScrollList, Ui, around, highlight, inset};
use crate::view::palette::{self, faded};
use crate::view::{Face, TextStyle};

const ROW_HEIGHT: f32 = 100.0;
const PICTURE_WIDTH: f32 = 140.0;

/// A panel with a column beside it.
pub struct ListLayout {
    pub content: Rect,
    pub panel: Rect,
}

impl ListLayout {
    pub fn new(page_size: Vec2) -> Self {
        let content = around(page_size / 2.0, vec2(980.0, 630.0));
        Self { content, panel: Rect::new(content.x, content.y + 104.0, 660.0, content.h - 104.0) }
    }

    /// A row of the column beside the panel.
    pub fn side(&self, top: f32, height: f32) -> Rect {
        Rect::new(self.content.right() - 290.0, self.panel.y + top, 290.0, height)
    }
}

/// What a row shows of a level.
pub struct Preview {
    pub title: String,
    pub thumbnail: Option<Thumbnail>,
}

impl Preview {
    pub fn of(source: &LevelSource) -> Self {
        let draft = level::load(source).ok();
        Self {
            title: draft
                .as_ref()
                .and_then(|draft| draft.level.title.clone())
                .unwrap_or_else(|| source.name()),
            thumbnail: draft.as_ref().map(Thumbnail::of),
        }
    }
}

pub struct PictureList {
    pub list: ScrollList,
    /// Each is loaded once its row is in view, one a frame.
    pub previews: Vec<Option<Preview>>,
}

impl PictureList {
    pub fn new(count: usize, selected: usize) -> Self {
        Self { list: ScrollList::at(selected), previews: (0..count).map(|_| None).collect() }
    }

    /// Gives the row that was opened.
    pub fn update(&mut self, ui: &mut Ui, panel: Rect, load: impl Fn(usize) -> Preview) -> Option<usize> {
        let opened = self.list.update(ui, inset(panel, 14.0, 13.0), self.previews.len(), ROW_HEIGHT);
        if let Some(&(index, ..)) = self.list.rows.iter().find(|&&(index, ..)| self.previews[index].is_none())
        {
            self.previews[index] = Some(load(index));
            ui.animate_if(true);
        }
        opened
    }

    /// `spare` is the width that the row's words leave free on the right.
    pub fn draw_row(
        &self,
        canvas: &mut Canvas,
        (index, row, focused): (usize, Rect, bool),
        [title, line]: [&str; 2],
        is_locked: bool,
        spare: f32,
    ) {
        if focused {
            highlight(canvas, row);
        }
        let frame = Rect { w: PICTURE_WIDTH, ..inset(row, 8.0, 7.0) };
        canvas.fill(frame, 4.0, palette::DARK);
        match self.previews[index].as_ref().and_then(|preview| preview.thumbnail.as_ref()) {
            _ if is_locked => canvas.icon("lock", frame.center(), 34.0, faded(palette::WHITE, 0.6)),
            Some(thumbnail) => thumbnail.draw(canvas, inset(frame, 4.0, 4.0)),
            None => {}
        }
        let words =
            Rect::new(frame.right() + 18.0, row.y + 14.0, row.right() - frame.right() - 30.0 - spare, 38.0);
        canvas.label(
            &title.replace(char::is_control, " "),
            words,
            TextStyle::new(23.0).face(Face::Bold).colour(if is_locked {
                palette::MIST
            } else {
                palette::PAPER
            }),
        );
        canvas.label(
            line,
            Rect { y: words.bottom(), h: 30.0, ..words },
            TextStyle::new(17.0).face(Face::Italic).colour(palette::SKY),
        );
    }
}
