//! The drawing half of the widgets. The focus is shown by a frame and a pointer, never by colour alone.

use std::mem::{Discriminant, discriminant};

use macroquad::prelude::Rect;

use super::canvas::Canvas;
use super::layout::{Ruler, inset};
use super::rich_text::RichText;
use super::theme::checkbox;
use crate::geom::{Vec2, vec2};
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, TextStyle};

const RADIUS: f32 = 8.0;
/// The space on the left of a row for the pointer or an icon.
const INDENT: f32 = 46.0;
const SLIDER_LENGTH: f32 = 260.0;
const BUTTON_TEXT: f32 = 19.0;
const READOUT_WIDTH: f32 = 96.0;

/// A widget as it looks in one frame.
pub enum Widget {
    Label {
        rect: Rect,
        text: String,
        style: TextStyle,
    },
    /// A line of a list. When it has the focus, the boomerang replaces its icon.
    Row {
        rect: Rect,
        text: String,
        size: f32,
        focused: bool,
        icon: Option<&'static str>,
    },
    Button {
        rect: Rect,
        text: RichText,
        focused: bool,
    },
    /// The right-hand end of a row.
    Toggle {
        row: Rect,
        on: bool,
    },
    /// The right-hand end of a row.
    Slider {
        row: Rect,
        fraction: f32,
        readout: String,
    },
    Tabs {
        rect: Rect,
        names: &'static [&'static str],
        current: usize,
        focused: bool,
    },
    ScrollThumb(Rect),
}

impl Widget {
    /// Text that does not fit shrinks, and all the others of its kind shrink with it, so that they stay one size.
    pub fn draw_all(widgets: &[Self], canvas: &mut Canvas) {
        let (scale, fits) =
            (canvas.text_scale, Vec::from_iter(widgets.iter().map(|widget| widget.fit(canvas.ruler()))));
        for (widget, &(kind, _)) in widgets.iter().zip(&fits) {
            let room = fits
                .iter()
                .filter(|(other, _)| *other == kind)
                .fold(1.0_f32, |room, (_, fit)| room.min(*fit));
            // Below the usual size a long line, such as a file's name, shrinks alone.
            canvas.text_scale = (scale * room).max(scale.min(1.0));
            widget.draw(canvas);
        }
        canvas.text_scale = scale;
    }

    /// Its kind of text, and the share of its size at which that fits.
    fn fit(&self, ruler: Ruler) -> ((Discriminant<Self>, u32), f32) {
        let (size, room, needed) = match self {
            Self::Label { rect, text, style } => (style.size, rect.size(), ruler.measure(text, *style)),
            Self::Row { rect, text, size, .. } => {
                (*size, rect.size() - vec2(INDENT + 10.0, 0.0), ruler.measure(text, TextStyle::new(*size)))
            }
            Self::Button { rect, text, .. } => (
                BUTTON_TEXT,
                inset(*rect, 8.0, 1.0).size(),
                text.measure(ruler, TextStyle::new(BUTTON_TEXT).face(Face::Bold), f32::MAX),
            ),
            Self::Toggle { .. } | Self::Slider { .. } => {
                return (
                    (discriminant(&Self::ScrollThumb(Rect::default())), 0),
                    (READOUT_WIDTH - 16.0) / ruler.measure("360 fps", TextStyle::new(19.0)).x,
                );
            }
            Self::Tabs { .. } | Self::ScrollThumb(_) => return ((discriminant(self), 1), 1.0),
        };
        ((discriminant(self), size as u32), (room / needed).min_element())
    }

    fn draw(&self, canvas: &mut Canvas) {
        match *self {
            Self::Label { rect, ref text, style } => canvas.label(text, rect, style),
            Self::Row { rect, ref text, size, focused, icon } => {
                draw_row(canvas, rect, text, size, focused, icon)
            }
            Self::Button { rect, ref text, focused } => draw_button(canvas, rect, text, focused),
            Self::Toggle { row, on } => {
                checkbox(canvas, vec2(row.right() - READOUT_WIDTH - 22.0, row.center().y), 24.0, on);
                draw_readout(canvas, row, if on { "On" } else { "Off" });
            }
            Self::Slider { row, fraction, ref readout } => {
                draw_slider(canvas, slider_track(row), fraction);
                draw_readout(canvas, row, readout);
            }
            Self::Tabs { rect, names, current, focused } => draw_tabs(canvas, rect, names, current, focused),
            Self::ScrollThumb(rect) => canvas.fill(rect, 3.0, faded(palette::BRASS, 0.8)),
        }
    }
}

/// The line along which a slider's knob moves. It has no height.
pub fn slider_track(row: Rect) -> Rect {
    Rect::new(row.right() - READOUT_WIDTH - 20.0 - SLIDER_LENGTH, row.center().y, SLIDER_LENGTH, 0.0)
}

pub fn tab_rect(bar: Rect, index: usize, count: usize) -> Rect {
    let width = bar.w / count as f32;
    Rect { x: bar.x + index as f32 * width, w: width, ..bar }
}

pub fn highlight(canvas: &mut Canvas, rect: Rect) {
    canvas.fill(rect, RADIUS, faded(palette::GLOW, 0.11));
    canvas.outline(rect, RADIUS, 2.0, palette::GLOW);
}

fn draw_row(canvas: &mut Canvas, rect: Rect, text: &str, size: f32, focused: bool, icon: Option<&str>) {
    let icon_centre = vec2(rect.x + INDENT / 2.0, rect.center().y);
    if focused {
        highlight(canvas, rect);
        canvas.icon("boomerang", icon_centre, 28.0, palette::WHITE);
    } else if let Some(icon) = icon {
        canvas.icon(icon, icon_centre, 24.0, palette::WHITE);
    }
    let style = TextStyle::new(size).colour(if focused { palette::WHITE } else { palette::PEARL });
    canvas.label(text, Rect { x: rect.x + INDENT, w: rect.w - INDENT - 10.0, ..rect }, style);
}

fn draw_button(canvas: &mut Canvas, rect: Rect, text: &RichText, focused: bool) {
    canvas.fill(rect, RADIUS, faded(palette::DARK, 0.6));
    match focused {
        true => highlight(canvas, inset(rect, -2.0, -2.0)),
        false => canvas.outline(rect, RADIUS, 1.0, faded(palette::MIST, 0.5)),
    }
    let style = TextStyle::new(BUTTON_TEXT).align(Align::Centre).face(if focused {
        Face::Bold
    } else {
        Face::Regular
    });
    text.draw_fitted(canvas, inset(rect, 8.0, 1.0), style);
}

fn draw_slider(canvas: &mut Canvas, track: Rect, fraction: f32) {
    let start = track.point();
    let knob = start + Vec2::X * track.w * fraction;
    canvas.fill(Rect::new(track.x - 3.0, track.y - 3.0, track.w + 6.0, 6.0), 3.0, palette::SLATE);
    canvas.line(start, knob, 6.0, palette::BRASS);
    canvas.disc(knob, 12.0, palette::INK);
    canvas.disc(knob, 10.0, palette::PAPER);
}

fn draw_readout(canvas: &mut Canvas, row: Rect, text: &str) {
    let rect = Rect { x: row.right() - READOUT_WIDTH + 6.0, w: READOUT_WIDTH - 16.0, ..row };
    canvas.label(text, rect, TextStyle::new(19.0).colour(palette::FLAME));
}

fn draw_tabs(canvas: &mut Canvas, bar: Rect, names: &[&str], current: usize, focused: bool) {
    let (baseline, open) = (bar.bottom() + 4.0, tab_rect(bar, current, names.len()));
    canvas.line(vec2(bar.x, baseline), vec2(bar.right(), baseline), 1.0, faded(palette::BRASS, 0.4));
    canvas.line(vec2(open.x, baseline), vec2(open.right(), baseline), 4.0, palette::BRASS);
    if focused {
        highlight(canvas, inset(open, 2.0, 3.0));
    }
    for (index, name) in names.iter().enumerate() {
        let style = TextStyle::new(21.0).align(Align::Centre).colour(palette::MIST);
        let style = if index == current { style.face(Face::Bold).colour(palette::PAPER) } else { style };
        canvas.label(name, inset(tab_rect(bar, index, names.len()), 10.0, 0.0), style);
    }
}
