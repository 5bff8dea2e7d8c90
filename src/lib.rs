//! Gloomerang, a top-down stealth game. Programs use it through its command line, not through this library.

mod cli;
mod geom;
mod level;
mod sim;
#[cfg(test)]
mod testing;
mod text;

pub use cli::run;
