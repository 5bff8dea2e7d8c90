//! A zip, read in place.

use std::collections::BTreeMap;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

use super::{limits, quoted};

/// The list of a zip's files is read whole, so it has a limit of its own.
const MAX_DIRECTORY_BYTES: u64 = 8 << 20;

pub trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}

pub struct Archive {
    zip: Mutex<ZipArchive<Metered>>,
    /// Each file's index, by its path from the folder that holds the manifest, in lower case.
    files: BTreeMap<String, usize>,
}

/// A source that gives out only so many bytes.
struct Metered {
    source: Box<dyn Source>,
    bytes_left: Arc<AtomicU64>,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        let left = self.bytes_left.load(Ordering::Relaxed).checked_sub(count as u64);
        self.bytes_left.store(left.unwrap_or(0), Ordering::Relaxed);
        left.map(|_| count).ok_or_else(|| io::Error::other("its list of files is too long, or missing"))
    }
}

impl Seek for Metered {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.source.seek(to)
    }
}

impl Archive {
    /// The folder that holds `manifest`, however deep, becomes the root.
    pub fn open(source: Box<dyn Source>, manifest: &str) -> Result<Self, String> {
        let bytes_left = Arc::new(AtomicU64::new(MAX_DIRECTORY_BYTES));
        let damaged = |error| format!("this is not a zip that can be read ({error}); get or make it again");
        let zip = ZipArchive::new(Metered { source, bytes_left: bytes_left.clone() }).map_err(damaged)?;
        bytes_left.store(u64::MAX, Ordering::Relaxed);
        if zip.len() > limits::ZIP_ENTRIES {
            return Err(format!(
                "the zip has more than the limit of {} files; remove some",
                limits::ZIP_ENTRIES
            ));
        }
        let (mut files, mut total) = (BTreeMap::new(), 0_u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(damaged)?;
            let written = entry.name().map_err(damaged)?;
            let name = normalised(&written).ok_or_else(|| {
                format!("the path {} leads out of the zip; pack it again", quoted(&written))
            })?;
            if entry.is_symlink() {
                return Err(format!(
                    "{} is a link, which a pack may not hold; put the file itself there",
                    quoted(&written)
                ));
            }
            total = total.saturating_add(entry.size());
            if total > limits::ZIP_BYTES {
                return Err(format!(
                    "the zip inflates to more than the limit of {} MB; remove some of it",
                    limits::ZIP_BYTES >> 20
                ));
            }
            let is_clutter = name.split('/').any(|part| part == "__macosx");
            if !is_clutter && !written.ends_with(['/', '\\']) && files.insert(name, index).is_some() {
                return Err(format!(
                    "two files are named {}, but for letter case; rename one",
                    quoted(&written)
                ));
            }
        }
        let root = root_of(&files, manifest)?;
        let files = files
            .into_iter()
            .filter_map(|(name, index)| Some((name.strip_prefix(&root)?.to_owned(), index)))
            .collect();
        Ok(Self { zip: Mutex::new(zip), files })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// It never inflates a file past its stated size.
    pub fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        let index = normalised(name)
            .and_then(|name| self.files.get(&name))
            .ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "it is not in the zip"))?;
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let file = zip
            .by_index(*index)
            .map_err(|error| io::Error::other(format!("{error}; zip it again, with no password")))?;
        let (size, mut bytes) = (file.size(), Vec::new());
        if size > limit {
            return Err(io::Error::other(format!(
                "it inflates to more than the limit of {} MB",
                limit >> 20
            )));
        }
        file.take(size + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 != size {
            return Err(io::Error::other("it inflates to another size than the zip states"));
        }
        Ok(bytes)
    }
}

/// In lower case and with plain slashes, or None for a path that does not stay inside.
fn normalised(path: &str) -> Option<String> {
    let parts: Vec<_> = path.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
    let leaves = path.starts_with(['/', '\\'])
        || parts.contains(&"..")
        || parts.first().is_some_and(|first| first.ends_with(':'));
    (!leaves).then(|| parts.join("/").to_lowercase())
}

/// The folder of the topmost manifest, with its closing slash.
fn root_of(files: &BTreeMap<String, usize>, manifest: &str) -> Result<String, String> {
    let folders = files
        .keys()
        .filter_map(|name| name.strip_suffix(manifest))
        .filter(|folder| folder.is_empty() || folder.ends_with('/'));
    let mut folders: Vec<_> = folders.map(|folder| (folder.matches('/').count(), folder)).collect();
    folders.sort_unstable();
    match folders[..] {
        [] => Err(format!("the zip has no {manifest}, so it is no pack; add one")),
        [(depth, one), (same, other), ..] if depth == same => {
            Err(format!("the zip holds two packs, {} and {}; zip each alone", quoted(one), quoted(other)))
        }
        [(_, folder), ..] => Ok(folder.to_owned()),
    }
}
