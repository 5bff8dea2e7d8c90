//! What is wrong with a level, and where.

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;

use super::ObjectId;
use crate::geom::Cell;
use crate::spelling::nearest_word;
pub use crate::spelling::quoted;

/// One thing wrong. It displays as one line.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Diagnostic {
    pub file: Arc<str>,
    pub line: Option<usize>,
    pub object: Option<ObjectId>,
    pub tile: Option<Cell>,
    /// What is wrong and, after a semicolon, what to do.
    pub message: String,
}

impl Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.file)?;
        if let Some(line) = self.line {
            write!(out, ":{line}")?;
        }
        match (self.object, self.tile) {
            (Some(id), Some(tile)) => write!(out, ": object {id} at tile {},{}", tile.x, tile.y)?,
            (Some(id), None) => write!(out, ": object {id}")?,
            (None, Some(tile)) => write!(out, ": tile {},{}", tile.x, tile.y)?,
            (None, None) => {}
        }
        write!(out, ": {}", self.message)
    }
}

impl std::error::Error for Diagnostic {}

/// Somewhere in a level's files.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceLocation {
    pub file: Arc<str>,
    pub line: Option<usize>,
    pub object: Option<ObjectId>,
    pub tile: Option<Cell>,
}

impl SourceLocation {
    pub fn file(name: impl Display) -> Self {
        let file = name.to_string().replace(char::is_control, "?").into();
        Self { file, line: None, object: None, tile: None }
    }

    pub fn line(&self, line: usize) -> Self {
        Self { line: Some(line), ..self.clone() }
    }

    pub fn tile(&self, tile: Cell) -> Self {
        Self { tile: Some(tile), ..self.clone() }
    }

    pub fn diagnostic(&self, message: impl Display) -> Diagnostic {
        let Self { file, line, object, tile } = self.clone();
        Diagnostic { file, line, object, tile, message: message.to_string().replace(char::is_control, " ") }
    }
}

/// Why a level cannot be played.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{diagnostic}")]
pub struct LoadError {
    pub diagnostic: Box<Diagnostic>,
    /// Every file on disk that was tried, whether or not it was there.
    pub files: Vec<PathBuf>,
}

/// What to write in place of an unknown word.
pub fn suggestion(word: &str, known: &[&str]) -> String {
    match nearest_word(word, known.iter().copied()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("use one of: {}", known.join(", ")),
    }
}
