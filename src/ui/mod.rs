//! The UI toolkit: a scaled canvas, rich text, and immediate-mode widgets for mouse and keyboard alike.
//!
//! A screen declares its widgets to a [`Ui`] in every frame. That handles their input, needs no window, and
//! leaves a list of [`Widget`]s to be drawn on a [`Canvas`] afterwards.

mod canvas;
mod context;
mod focus;
mod layout;
mod portraits;
mod rich_text;
mod scroll_list;
pub mod theme;
mod widgets;

pub use canvas::Canvas;
pub use context::{SliderRange, Ui, UiOutput};
pub use focus::Focus;
pub use layout::{Page, Ruler, around, inset};
pub use portraits::{Portrait, PortraitCache};
pub use rich_text::RichText;
pub use scroll_list::ScrollList;
pub use widgets::{Widget, highlight};
