//! Where a level comes from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::diagnostic::SourceLocation;
use super::files::{Volume, normalised};
use super::pack::{BUILT_IN, Pack};
use super::{Diagnostic, LoadError};
use crate::spelling::nearest_word;

#[derive(Clone)]
pub enum LevelSource {
    /// One of [`campaign`].
    Campaign(&'static str),

    File(PathBuf),
    /// With its index there.
    InPack(Arc<Pack>, usize),
}

impl LevelSource {
    /// Reads a `LEVEL` argument: the name of a campaign level, or a path.
    pub fn find(argument: &Path) -> Result<Self, LoadError> {
        let typed = argument.to_string_lossy();
        let names = campaign();
        if let Some(name) = names.iter().find(|name| name.eq_ignore_ascii_case(typed.trim())) {
            return Ok(Self::Campaign(name));
        }
        for pack in BUILT_IN.iter().filter(|_| !argument.exists()) {
            if let Some(index) =
                pack.names.iter().position(|name| name.eq_ignore_ascii_case(&typed.trim().replace('\\', "/")))
            {
                return Ok(Self::InPack(pack.clone(), index));
            }
        }
        if let Some(zip) = argument.ancestors().skip(1).find(|path| path.is_file() && Pack::is_at(path)) {
            let failed = |diagnostic: Diagnostic| LoadError {
                diagnostic: diagnostic.into(),
                files: vec![zip.to_owned()],
            };
            let pack = Pack::open(zip).map_err(failed)?;
            let index =
                pack.maps.iter().position(|map| map.as_os_str().eq_ignore_ascii_case(normalised(argument)));
            let index = index.ok_or_else(|| {
                failed(SourceLocation::file(typed).diagnostic(format!(
                    "the pack has no such level; its first is {}",
                    pack.maps[0].display()
                )))
            })?;
            return Ok(Self::InPack(Arc::new(pack), index));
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

    pub fn in_pack(pack: &Arc<Pack>, index: usize) -> Self {
        if pack.is_campaign() {
            Self::Campaign(&Pack::campaign().names[index])
        } else {
            Self::InPack(pack.clone(), index)
        }
    }

    /// The path of its map, and where that and the files that it names are read from.
    pub(super) fn map(&self) -> (PathBuf, Volume) {
        match self {
            Self::Campaign(name) => (format!("{name}.tmx").into(), Volume::Embedded),

            Self::File(path) => (path.clone(), Volume::Disk),
            Self::InPack(pack, index) => (pack.maps[*index].clone(), pack.volume.clone()),
        }
    }

    /// The bytes of its map.
    pub fn read(&self) -> std::io::Result<Vec<u8>> {
        let (path, volume) = self.map();
        volume.read(&path, super::limits::FILE_BYTES).map(Vec::from)
    }

    /// A campaign level as it was first released, which is what a replay of the first rules means by its name.
    /// Any other level stays as it is.
    pub fn first_edition(self) -> Self {
        let (pack, Self::Campaign(name)) = (Pack::first_edition(), &self) else { return self };
        let index = pack.maps.iter().position(|map| map.file_stem().is_some_and(|stem| stem == *name));
        index.map_or(self, |index| Self::InPack(pack.clone(), index))
    }

    pub(super) fn is_first_edition(&self) -> bool {
        matches!(self, Self::InPack(pack, _) if Arc::ptr_eq(pack, Pack::first_edition()))
    }

    /// What names it on the command line.
    pub fn argument(&self) -> String {
        match self {
            Self::Campaign(name) => (*name).to_owned(),
            Self::InPack(pack, index) if pack.is_built_in() => pack.names[*index].clone(),
            Self::File(_) | Self::InPack(..) => self.map().0.display().to_string(),
        }
    }

    /// The stem of its file's name.
    pub fn name(&self) -> String {
        self.map().0.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// The names of the campaign's levels, in the order of play.
pub fn campaign() -> Vec<&'static str> {
    Pack::campaign().names.iter().map(String::as_str).collect()
}
