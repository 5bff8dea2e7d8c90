//! The packs and levels that the player has added, each with its progress.

use std::path::{Path, PathBuf};

use directories::BaseDirs;
use serde::{Deserialize, Serialize};

use super::file::Document;
use super::progress::Progress;
use crate::level::Pack;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Library {
    /// In the order in which they were added. None is ever removed.
    pub added: Vec<Added>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Added {
    /// Where it was last opened, or nothing if another has taken its place.
    pub path: String,
    pub title: String,
    pub author: String,
    pub id: Option<String>,
    /// The names of a pack's levels. A lone level has none.
    pub levels: Vec<String>,
    pub progress: Progress,
}

impl Added {
    pub fn of_pack(pack: &Pack) -> Self {
        Self {
            author: pack.author.clone(),
            id: pack.id.clone(),
            levels: pack.names.clone(),
            ..Self::of_level(&pack.path.join("."), &pack.title)
        }
    }

    pub fn of_level(path: &Path, title: &str) -> Self {
        let path: PathBuf = path.components().collect();
        Self {
            path: path.canonicalize().unwrap_or(path).to_string_lossy().into_owned(),
            title: title.to_owned(),
            ..Self::default()
        }
    }

    /// A title alone proves nothing, and neither does a place or an id that has been used again for something else.
    fn is_edition_of(&self, other: &Self) -> bool {
        let same_title = self.title.to_lowercase() == other.title.to_lowercase();
        let shares_a_level = self.levels.iter().any(|level| other.levels.contains(level));
        let same_place = !self.path.is_empty() && self.path == other.path;
        match (&self.id, &other.id) {
            _ if self.levels.is_empty() || other.levels.is_empty() => same_place,
            (Some(own), Some(its)) => own == its && (same_title || shares_a_level),
            _ if self.author != other.author => same_place && same_title && shares_a_level,
            _ => {
                same_place && (same_title || shares_a_level)
                    || same_title && shares_a_level && !self.author.is_empty()
            }
        }
    }
}

impl Library {
    /// Gives its index, which is that of its earlier edition if there is one.
    pub fn add(&mut self, mut new: Added) -> usize {
        let index = self
            .added
            .iter()
            .position(|old| *old == new || new.is_edition_of(old))
            .unwrap_or(self.added.len());
        self.added.iter_mut().filter(|old| old.path == new.path).for_each(|old| old.path.clear());
        match self.added.get_mut(index) {
            Some(old) => {
                (new.progress, new.id) = (std::mem::take(&mut old.progress), new.id.or(old.id.take()));
                *old = new;
            }
            None => self.added.push(new),
        }
        index
    }
}

impl Document for Library {
    const NAME: &str = "packs";
    const VERSION: i64 = 1;

    fn home(folders: &BaseDirs) -> &Path {
        folders.data_dir()
    }

    fn validate(&self) -> Result<(), String> {
        self.added.iter().try_for_each(|added| added.progress.validate())
    }

    fn merge(&mut self, saved: Self) {
        // By place in the list first, as one that has lost its path may match nothing else.
        for (index, saved) in saved.added.into_iter().enumerate() {
            let is_same = |own: &Added| own.is_edition_of(&saved);
            let in_place = self.added.get(index).is_some_and(|own| {
                is_same(own)
                    || own.title == saved.title
                        && own.levels == saved.levels
                        && (own.path.is_empty() || saved.path.is_empty())
            });
            match in_place.then_some(index).or_else(|| self.added.iter().position(is_same)) {
                Some(own) => self.added[own].progress.merge(saved.progress),
                None => self.added.push(saved),
            }
        }
    }
}
