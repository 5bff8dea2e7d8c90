//! A versioned TOML file. Whatever goes wrong on disk, what was saved is kept and play goes on.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use directories::BaseDirs;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml_edit::DocumentMut;

use super::{edit, typed};
use crate::disk::replace;
use crate::text::{line_at, read_text};

const MAX_BYTES: u64 = 4 << 20;
/// How long to wait for another copy of the game to finish saving.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
const LOCK_RETRY: Duration = Duration::from_millis(2);

pub trait Document: Clone + Default + Serialize + DeserializeOwned + Send + 'static {
    /// Its file is `NAME.toml`.
    const NAME: &str;
    const VERSION: i64;
    /// People type it: it needs no `version`, a bad line costs that line only, and a save writes only what the game changed.
    const IS_TYPED: bool = false;

    /// The platform's folder for files of this kind.
    fn home(folders: &BaseDirs) -> &Path;

    /// Says what is wrong with values that have the right types.
    fn validate(&self) -> Result<(), String>;

    /// Brings what was read from a file of this version up to date.
    fn migrate(&mut self, _version: i64) {}

    /// Merges in what another copy of the game has saved meanwhile.
    fn merge(&mut self, _saved: Self) {}
}

/// A document and its file. Its methods return messages for the player.
pub struct Saved<T> {
    pub value: T,
    path: Option<PathBuf>,
    /// The value as it was last read or written.
    synced: Arc<Mutex<T>>,
}

/// A file as it was read.
pub(super) struct Contents<T> {
    /// Before any migration.
    value: T,
    version: i64,
    text: DocumentMut,
    complaints: Vec<String>,
}

#[derive(Debug)]
pub(super) enum Refusal {
    Newer(i64),
    /// With its cause.
    Unreadable(String),
}

impl<T: Document> Contents<T> {
    pub(super) fn migrated(&self) -> T {
        let mut value = self.value.clone();
        value.migrate(self.version);
        value
    }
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

    /// Where its file lies, if it has one.
    pub fn folder(&self) -> Option<&Path> {
        self.path.as_ref()?.parent()
    }

    /// One that touches no file.
    pub fn in_memory() -> Self {
        Self { value: T::default(), path: None, synced: Arc::default() }
    }

    pub fn load_from(folder: &Path) -> (Self, Vec<String>) {
        let (path, mut messages) = (folder.join(format!("{}.toml", T::NAME)), Vec::new());
        let contents = read::<T>(&path).unwrap_or_else(|refusal| {
            // Again under the lock, as another copy may just have put a good file there.
            lock(&path)
                .and_then(|_lock| open(&path, &mut messages))
                .map(|(_, contents)| contents)
                .unwrap_or_else(|error| {
                    messages.push(format!("{} {refusal}. It stays as it is ({error}).", path.display()));
                    None
                })
        });
        let complaints = contents.iter().flat_map(|contents| &contents.complaints);
        messages.extend(
            complaints.map(|complaint| format!("{}, {complaint} (that line is ignored)", path.display())),
        );
        let value = contents.map(|contents| contents.migrated()).unwrap_or_default();
        (Self { synced: Arc::new(Mutex::new(value.clone())), value, path: Some(path) }, messages)
    }

    /// The work of saving this value, to be done on any thread.
    pub fn saving(&self, value: T) -> impl FnOnce() -> Vec<String> + Send + use<T> {
        let (path, synced) = (self.path.clone(), self.synced.clone());
        move || {
            let (mut messages, mut synced) =
                (Vec::new(), synced.lock().unwrap_or_else(PoisonError::into_inner));
            let Some(path) = path else { return messages };
            match merge_and_write(value.clone(), &synced, &path, &mut messages) {
                Ok(()) => *synced = value,
                Err(error) => messages.push(format!(
                    "Your {} could not be saved to {}: {error}",
                    T::NAME,
                    path.display()
                )),
            }
            messages
        }
    }

    #[cfg(test)]
    pub fn save(&mut self) -> Vec<String> {
        self.saving(self.value.clone())()
    }
}

fn merge_and_write<T: Document>(
    mut value: T,
    synced: &T,
    path: &Path,
    messages: &mut Vec<String>,
) -> io::Result<()> {
    let _lock = lock(path)?;
    let (path, contents) = open::<T>(path, messages)?;
    let Some(mut contents) = contents else {
        return replace(&path, &format!("version = {}\n{}", T::VERSION, edit::to_document(&value)));
    };
    value.merge(contents.migrated());
    let (old, spelling): (_, edit::Spelling) =
        if T::IS_TYPED { (synced, typed::spelling) } else { (&contents.value, str::to_owned) };
    edit::apply(
        contents.text.as_table_mut(),
        edit::to_document(old).as_table(),
        edit::to_document(&value).as_table(),
        spelling,
    );
    if contents.version != T::VERSION {
        contents.text["version"] = toml_edit::value(T::VERSION);
    }
    replace(&path, &typed::unmasked(&contents.text))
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

/// The file to use, and what it holds. One that cannot be read is set aside. A newer release's is left alone, and another used beside it.
fn open<T: Document>(path: &Path, messages: &mut Vec<String>) -> io::Result<(PathBuf, Option<Contents<T>>)> {
    let own = path.with_file_name(format!("{}.version-{}.toml", T::NAME, T::VERSION));
    match read(path) {
        Ok(contents) => Ok((path.to_owned(), contents)),
        Err(refusal @ Refusal::Newer(_)) if path != own => {
            messages.push(format!(
                "{}.toml {refusal}, and is left as it is. This version uses {}.",
                T::NAME,
                own.display()
            ));
            open(&own, messages)
        }
        Err(refusal) => {
            let mut names = (1..).map(|number| path.with_extension(format!("set-aside-{number}.toml")));
            let aside = names.find(|name| name.symlink_metadata().is_err()).expect("numbers do not run out");
            fs::rename(path, &aside)?;
            messages.push(format!("{}.toml {refusal}. It is kept as {}.", T::NAME, aside.display()));
            Ok((path.to_owned(), None))
        }
    }
}

/// `None` where there is no file.
fn read<T: Document>(path: &Path) -> Result<Option<Contents<T>>, Refusal> {
    match read_text(path, MAX_BYTES) {
        Ok(text) => parse(&text).map(Some),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(Refusal::Unreadable(error.to_string())),
    }
}

pub(super) fn parse<T: Document>(text: &str) -> Result<Contents<T>, Refusal> {
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let (parsed, mut complaints) = typed::parse(text).map_err(Refusal::Unreadable)?;
    let version = parsed
        .iter()
        .find(|(key, _)| typed::spelling(key) == "version")
        .and_then(|(_, version)| version.as_integer());
    let version = match version.or(T::IS_TYPED.then_some(T::VERSION)) {
        Some(version) if version > T::VERSION => return Err(Refusal::Newer(version)),
        version => version.ok_or_else(|| Refusal::Unreadable("it has no `version`".into()))?,
    };
    let value = if T::IS_TYPED {
        typed::salvage(&parsed, &mut complaints)
    } else {
        let cause = |error: toml::de::Error| {
            format!(
                "line {}: {}",
                line_at(text, error.span().map_or(0, |span| span.start)),
                error.message().trim()
            )
        };
        let value: T = toml::from_str(text).map_err(cause).map_err(Refusal::Unreadable)?;
        value.validate().map_err(Refusal::Unreadable)?;
        value
    };
    Ok(Contents { value, version, text: parsed.into_mut(), complaints })
}

/// Worded to follow the file's name.
impl std::fmt::Display for Refusal {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Newer(version) => write!(out, "is from a newer Gloomerang (file version {version})"),
            Self::Unreadable(cause) => write!(out, "cannot be read: {cause}"),
        }
    }
}
