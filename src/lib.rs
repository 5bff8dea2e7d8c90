//! Gloomerang, a top-down stealth game. Programs use it through its command line, not through this library.

mod app;
mod audio;
mod background;
mod check;
mod cli;
mod controls;
mod disk;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(all(test, not(fuzzing)))]
mod fuzzing;
mod generate;
mod geom;
mod hud;
mod level;
mod overlay;
mod plan;
mod replay;
mod review;
mod sim;
mod solve;
mod spelling;
#[cfg(test)]
mod testing;
mod text;
mod tuning;
mod tuning_file;
mod ui;
mod view;

pub use cli::run;
