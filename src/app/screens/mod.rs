//! The screens, one a file, and the stack that holds them.

mod any_house;
mod browser;
mod card;
mod caught;
mod letter;
mod level_list;
mod level_select;
mod library;
mod map_layout;
mod marks;
mod nights;
mod pause;
mod picture_list;
mod playing;
mod result;
mod rivals;
mod screen;
mod settings;
mod share;
mod show_me;
mod stack;
mod tally;
#[cfg(test)]
mod tests;
mod thumbnail;
mod timeline;
mod title;
mod town;

pub use playing::PlayScreen;
pub use screen::Transition;
pub use stack::ScreenStack;
pub use title::TitleScreen;
