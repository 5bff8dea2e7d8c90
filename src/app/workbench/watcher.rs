//! Notices when a level's files are saved.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

/// A save is over once its file has been quiet for this long.
const DEBOUNCE: Duration = Duration::from_millis(50);

pub struct FileWatcher {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    files: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
    changed_at: Option<Instant>,
}

impl FileWatcher {
    pub fn new() -> notify::Result<Self> {
        let (sender, events) = channel();
        Ok(Self {
            watcher: notify::recommended_watcher(sender)?,
            events,
            files: BTreeSet::new(),
            folders: BTreeSet::new(),
            changed_at: None,
        })
    }

    /// Adds files, which need not exist. Editors save by replacing a file, so it is folders that are watched.
    pub fn add<'a>(&mut self, files: impl IntoIterator<Item = &'a PathBuf>) -> notify::Result<()> {
        for file in files {
            for name in [first_missing_or_itself(file), file.canonicalize().ok()].into_iter().flatten() {
                self.watcher.watch(name.parent().unwrap_or(&name), RecursiveMode::NonRecursive)?;
                // The folder may be swapped for a copy, which only the folders above it can tell. Some of those may be private.
                for folder in name.ancestors().skip(1) {
                    if let Some(above) = folder.parent().filter(|_| self.folders.insert(folder.to_owned())) {
                        _ = self.watcher.watch(above, RecursiveMode::NonRecursive);
                    }
                }
                self.files.insert(name);
            }
        }
        Ok(())
    }

    /// Whether a save has been finished since it started.
    pub fn has_change(&mut self) -> bool {
        for event in self.events.try_iter().flatten().filter(|event| !event.kind.is_access()) {
            let is_move = matches!(
                event.kind,
                EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
            );
            let is_swap = is_move && event.paths.iter().any(|path| self.folders.contains(path));
            if is_swap || event.need_rescan() || event.paths.iter().any(|path| self.files.contains(path)) {
                self.changed_at = Some(Instant::now());
            }
        }
        self.changed_at.is_some_and(|changed| changed.elapsed() >= DEBOUNCE)
    }

    /// Watches anew, as each watch keeps to the folder that it began with, wherever that has been moved.
    pub fn restart(&mut self) -> notify::Result<()> {
        let old = std::mem::replace(self, Self::new()?);
        self.add(&old.files)
    }
}

/// The file's name as the watcher will report it, or that of the first folder on its way that is not there.
fn first_missing_or_itself(file: &Path) -> Option<PathBuf> {
    let file = std::path::absolute(file).ok()?;
    file.ancestors().find_map(|path| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
}
