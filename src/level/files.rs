//! The files that a level is made of, on disk, in a zip or inside the binary.

use std::borrow::Cow;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::archive::Archive;
use super::limits;
use crate::text::read_bytes;

/// All of `levels/` but its all-loot proofs, sorted by path.
pub static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// Where files are read from. A pack's are named as if they lay in a folder at the pack's own path.
#[derive(Clone)]
pub enum Volume {
    Disk,
    Embedded,
    Folder(PathBuf),
    Zip(PathBuf, Arc<Archive>),
}

impl Volume {
    pub fn read(&self, path: &Path, limit: u64) -> io::Result<Cow<'static, [u8]>> {
        let outside = || io::Error::other("it lies outside the pack");
        let within = |root: &Path| {
            path.strip_prefix(root)
                .ok()
                .filter(|rest| rest.components().all(|part| matches!(part, Component::Normal(_))))
                .ok_or_else(outside)
        };
        match self {
            Self::Embedded => return embedded(path).map(Cow::Borrowed).ok_or(io::ErrorKind::NotFound.into()),
            Self::Disk => read_bytes(path, limit),
            Self::Folder(root) => {
                // A link may lead out too.
                let (root, real) = (root.join(".").canonicalize()?, root.join(within(root)?).canonicalize()?);
                if real.starts_with(root) { read_bytes(&real, limit) } else { Err(outside()) }
            }
            Self::Zip(root, archive) => archive.read(&within(root)?.to_string_lossy(), limit),
        }
        .map(Cow::Owned)
    }
}

/// Hands out files until a level has had its share.
pub struct Files {
    volume: Volume,
    /// The files that were asked for, unless they are embedded.
    pub tried: Vec<PathBuf>,
    bytes_left: u64,
}

impl Files {
    pub fn of(volume: Volume) -> Self {
        Self { volume, tried: Vec::new(), bytes_left: limits::LEVEL_BYTES }
    }

    pub fn read(&mut self, path: &Path) -> io::Result<Cow<'static, [u8]>> {
        if self.tried.len() == limits::FILES {
            return Err(io::Error::other(format!("a level may use {} files at most", limits::FILES)));
        }
        if !matches!(self.volume, Volume::Embedded) {
            self.tried.push(path.to_owned());
        }
        let bytes = self.volume.read(path, limits::FILE_BYTES)?;
        self.bytes_left = self.bytes_left.checked_sub(bytes.len() as u64).ok_or_else(|| {
            io::Error::other(format!("a level's files may hold {} MB in all", limits::LEVEL_BYTES >> 20))
        })?;
        Ok(bytes)
    }
}

pub fn embedded(path: &Path) -> Option<&'static [u8]> {
    EMBEDDED.iter().find(|(name, _)| Path::new(name) == path).map(|&(_, bytes)| bytes)
}

/// The path and the bytes of each file in a folder of `levels/`, in order of name.
pub fn embedded_under(folder: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    EMBEDDED.iter().copied().filter(move |(path, _)| Path::new(path).parent() == Some(Path::new(folder)))
}

/// The path that a reference in a file means. As in Tiled, `..` is resolved without looking at the disk.
pub fn beside(file: &Path, reference: &str) -> PathBuf {
    normalised(&file.parent().unwrap_or(Path::new("")).join(reference.replace('\\', "/")))
}

pub fn normalised(joined: &Path) -> PathBuf {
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
