//! Where a level comes from.

use std::path::{Path, PathBuf};

use super::LoadError;
use super::diagnostic::SourceLocation;
use super::files::EMBEDDED;
use crate::spelling::nearest_word;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelSource {
    /// One of [`campaign`].
    Campaign(&'static str),
    File(PathBuf),
}

impl LevelSource {
    /// Reads a `LEVEL` argument: the name of a campaign level, or a path.
    pub fn find(argument: &Path) -> Result<Self, LoadError> {
        let typed = argument.to_string_lossy();
        let names = campaign();
        if let Some(name) = names.iter().find(|name| name.eq_ignore_ascii_case(typed.trim())) {
            return Ok(Self::Campaign(name));
        }
        if argument.exists() || argument.extension().is_some() {
            return Ok(Self::File(argument.to_owned()));
        }
        let holds_it = names.iter().copied().find(|name| name.contains(&typed.to_lowercase()));
        let advice = match holds_it.or_else(|| nearest_word(&typed, names.iter().copied())) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("give the path of a .tmx file, or one of: {}", names.join(", ")),
        };
        let diagnostic = SourceLocation::file(typed)
            .diagnostic(format!("there is no such file or campaign level; {advice}"));
        Err(LoadError { diagnostic: diagnostic.into(), files: vec![argument.to_owned()] })
    }

    /// The stem of its file's name.
    pub fn name(&self) -> String {
        match self {
            Self::Campaign(name) => (*name).to_owned(),
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }
}

/// The names of the campaign's levels, in the order of play.
pub fn campaign() -> Vec<&'static str> {
    let numbered = |stem: &&str| matches!(stem.as_bytes(), [b'0'..=b'9', b'0'..=b'9', b'-', ..]);
    EMBEDDED.iter().filter_map(|(path, _)| path.strip_suffix(".tmx")).filter(numbered).collect()
}
