//! The files that a level is made of, on disk or inside the binary.

use std::borrow::Cow;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::limits;
use crate::text::read_bytes;

/// All of `levels/` but its solutions, sorted by path.
pub static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// Hands out files until a level has had its share.
pub struct Files {
    on_disk: bool,
    /// The files on disk that were asked for.
    pub tried: Vec<PathBuf>,
    bytes_left: u64,
}

impl Files {
    pub fn on_disk() -> Self {
        Self { on_disk: true, tried: Vec::new(), bytes_left: limits::LEVEL_BYTES }
    }

    pub fn embedded() -> Self {
        Self { on_disk: false, ..Self::on_disk() }
    }

    pub fn read(&mut self, path: &Path) -> io::Result<Cow<'static, [u8]>> {
        if !self.on_disk {
            return embedded(path).map(Cow::Borrowed).ok_or(io::ErrorKind::NotFound.into());
        }
        if self.tried.len() == limits::FILES {
            return Err(io::Error::other(format!("a level may use {} files at most", limits::FILES)));
        }
        self.tried.push(path.to_owned());
        let bytes = read_bytes(path, limits::FILE_BYTES)?;
        self.bytes_left = self.bytes_left.checked_sub(bytes.len() as u64).ok_or_else(|| {
            io::Error::other(format!("a level's files may hold {} MB in all", limits::LEVEL_BYTES >> 20))
        })?;
        Ok(Cow::Owned(bytes))
    }
}

pub fn embedded(path: &Path) -> Option<&'static [u8]> {
    EMBEDDED.iter().find(|(name, _)| Path::new(name) == path).map(|&(_, bytes)| bytes)
}

/// The path that a reference in a file means. As in Tiled, `..` is resolved without looking at the disk.
pub fn beside(file: &Path, reference: &str) -> PathBuf {
    let joined = file.parent().unwrap_or(Path::new("")).join(reference.replace('\\', "/"));
    let mut path = PathBuf::new();
    for part in joined.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if path.file_name().is_some() => _ = path.pop(),
            part => path.push(part),
        }
    }
    path
}
