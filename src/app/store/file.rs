//! A versioned TOML file. Whatever goes wrong on disk, what was saved is kept and play goes on.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use directories::BaseDirs;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::text::{line_at, read_text};

const MAX_BYTES: u64 = 1 << 20;
/// How long to wait for another copy of the game to finish saving.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
const LOCK_RETRY: Duration = Duration::from_millis(2);

pub trait Document: Default + Serialize + DeserializeOwned {
    /// Its file is `NAME.toml`.
    const NAME: &str;
    const VERSION: i64;

    /// The platform's folder for files of this kind.
    fn home(folders: &BaseDirs) -> &Path;

    /// Says what is wrong with values that have the right types.
    fn validate(&self) -> Result<(), String>;

    /// Merges in what another copy of the game has saved meanwhile.
    fn merge(&mut self, _saved: Self) {}
}

/// A document and its file. Its methods return messages for the player.
pub struct Saved<T> {
    pub value: T,
    path: Option<PathBuf>,
}

impl<T: Document> Saved<T> {
    pub fn load() -> (Self, Vec<String>) {
        match BaseDirs::new() {
            Some(folders) => Self::load_from(&T::home(&folders).join("gloomerang")),
            None => {
                let message = format!("There is no home folder, so your {} will not be saved.", T::NAME);
                (Self::in_memory(), vec![message])
            }
        }
    }

    /// One that touches no file.
    pub fn in_memory() -> Self {
        Self { value: T::default(), path: None }
    }

    pub(super) fn load_from(folder: &Path) -> (Self, Vec<String>) {
        let path = folder.join(format!("{}.toml", T::NAME));
        let mut messages = Vec::new();
        let value = read(&path).unwrap_or_else(|cause| {
            // Again under the lock, as another copy may just have put a good file there.
            lock(&path).and_then(|_lock| read_or_set_aside(&path, &mut messages)).unwrap_or_else(|error| {
                messages.push(format!("{} {cause}. It stays as it is ({error}).", path.display()));
                None
            })
        });
        (Self { value: value.unwrap_or_default(), path: Some(path) }, messages)
    }

    pub fn save(&mut self) -> Vec<String> {
        let mut messages = Vec::new();
        if let Some(path) = &self.path
            && let Err(error) = merge_and_write(&mut self.value, path, &mut messages)
        {
            messages.push(format!("Your {} could not be saved to {}: {error}", T::NAME, path.display()));
        }
        messages
    }
}

fn merge_and_write<T: Document>(value: &mut T, path: &Path, messages: &mut Vec<String>) -> io::Result<()> {
    let _lock = lock(path)?;
    if let Some(saved) = read_or_set_aside(path, messages)? {
        value.merge(saved);
    }
    let body = toml::to_string(value).map_err(io::Error::other)?;
    replace(path, &format!("version = {}\n{body}", T::VERSION))
}

/// Replaces a file atomically, by writing a temporary file and renaming it. That always has the same name,
/// so a game that is killed leaves nothing that the next save does not clear.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = &fs::canonicalize(path).unwrap_or(path.to_owned());
    let temporary = path.with_added_extension("saving");
    let written = File::create(&temporary).and_then(|mut file| {
        file.write_all(text.as_bytes())?;
        file.sync_all()
    });
    written.and_then(|()| fs::rename(&temporary, path)).inspect_err(|_| _ = fs::remove_file(&temporary))
}

/// It is held until the file is dropped or the process ends.
fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = File::create(path.with_extension("lock"))?;
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if start.elapsed() < LOCK_TIMEOUT => std::thread::sleep(LOCK_RETRY),
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::other("another copy of the game holds it"));
            }
        }
    }
}

fn read_or_set_aside<T: Document>(path: &Path, messages: &mut Vec<String>) -> io::Result<Option<T>> {
    read(path).or_else(|cause| {
        let mut names = (1..).map(|number| path.with_extension(format!("set-aside-{number}.toml")));
        let aside = names.find(|name| name.symlink_metadata().is_err()).expect("numbers do not run out");
        fs::rename(path, &aside)?;
        messages.push(format!("{}.toml {cause}. It is kept as {}.", T::NAME, aside.display()));
        Ok(None)
    })
}

/// `None` where there is no file. An error is worded to follow the file's name.
fn read<T: Document>(path: &Path) -> Result<Option<T>, String> {
    match read_text(path, MAX_BYTES) {
        Ok(text) => parse(&text).map(Some),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(format!("cannot be read: {error}")),
    }
}

pub(super) fn parse<T: Document>(text: &str) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Header {
        version: i64,
    }
    let cause = |error: toml::de::Error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        format!("cannot be read: line {line}: {}", error.message().trim())
    };
    let Header { version } = toml::from_str(text).map_err(cause)?;
    if version > T::VERSION {
        return Err(format!("is from a newer Gloomerang (file version {version})"));
    }
    let document: T = toml::from_str(text).map_err(cause)?;
    document.validate().map_err(|why| format!("cannot be read: {why}"))?;
    Ok(document)
}
