//! Notices when a level's files are saved.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// A save is over once its file has been quiet for this long.
const DEBOUNCE: Duration = Duration::from_millis(50);

pub struct FileWatcher {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    files: BTreeSet<PathBuf>,
    changed_at: Option<Instant>,
}

impl FileWatcher {
    pub fn new() -> notify::Result<Self> {
        let (sender, events) = channel();
        Ok(Self {
            watcher: notify::recommended_watcher(sender)?,
            events,
            files: BTreeSet::new(),
            changed_at: None,
        })
    }

    /// Adds files, which need not exist. Editors save by replacing a file, so it is folders that are watched.
    pub fn add<'a>(&mut self, files: impl IntoIterator<Item = &'a PathBuf>) -> notify::Result<()> {
        for file in files {
            for name in [first_missing_or_itself(file), file.canonicalize().ok()].into_iter().flatten() {
                self.watcher.watch(name.parent().unwrap_or(&name), RecursiveMode::NonRecursive)?;
                self.files.insert(name);
            }
        }
        Ok(())
    }

    /// Whether a save has been finished since [`Self::clear`].
    pub fn has_change(&mut self) -> bool {
        for event in self.events.try_iter().flatten().filter(|event| !event.kind.is_access()) {
            if event.need_rescan() || event.paths.iter().any(|path| self.files.contains(path)) {
                self.changed_at = Some(Instant::now());
            }
        }
        self.changed_at.is_some_and(|changed| changed.elapsed() >= DEBOUNCE)
    }

    pub fn clear(&mut self) {
        self.changed_at = None;
    }
}

/// The file's name as the watcher will report it, or that of the first folder on its way that is not there.
fn first_missing_or_itself(file: &Path) -> Option<PathBuf> {
    let file = std::path::absolute(file).ok()?;
    file.ancestors().find_map(|path| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
}
