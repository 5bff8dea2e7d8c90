//! The screens, one a file, and the stack that holds them.

mod browser;
mod card;
mod caught;
mod level_select;
mod map_layout;
mod marks;
mod pause;
mod playing;
mod result;
mod screen;
mod settings;
mod stack;
#[cfg(test)]
mod tests;
mod timeline;
mod title;

pub use playing::PlayScreen;
pub use stack::ScreenStack;
pub use title::TitleScreen;
