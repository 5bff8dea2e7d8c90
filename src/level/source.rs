//! Where a level comes from.

use std::path::{Path, PathBuf};

use super::LoadError;
use super::diagnostic::SourceLocation;
use super::files::{EMBEDDED, embedded};
use crate::spelling::nearest_word;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelSource {
    /// One of [`campaign`].
    Campaign(&'static str),
    /// A campaign level as it was first released, which is what a replay of the first rules means by its name.
    FirstEdition(&'static str),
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

    /// The first edition of a campaign level that had one. Any other level stays as it is.
    pub fn first_edition(self) -> Self {
        match self {
            Self::Campaign(name) if embedded(first_edition_path(name).as_ref()).is_some() => {
                Self::FirstEdition(name)
            }
            other => other,
        }
    }

    /// What names it on the command line.
    pub fn argument(&self) -> String {
        match self {
            Self::Campaign(name) | Self::FirstEdition(name) => (*name).to_owned(),
            Self::File(path) => path.display().to_string(),
        }
    }

    /// The stem of its file's name.
    pub fn name(&self) -> String {
        match self {
            Self::Campaign(name) | Self::FirstEdition(name) => (*name).to_owned(),
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }
}

pub(super) fn first_edition_path(name: &str) -> String {
    format!("first-edition/{name}.tmx")
}

/// The names of the campaign's levels, in the order of play.
pub fn campaign() -> Vec<&'static str> {
    let numbered = |stem: &&str| matches!(stem.as_bytes(), [b'0'..=b'9', b'0'..=b'9', b'-', ..]);
    EMBEDDED.iter().filter_map(|(path, _)| path.strip_suffix(".tmx")).filter(numbered).collect()
}
