//! Hot reloading of the level and the tuning.

use std::path::PathBuf;

use super::watcher::FileWatcher;
use crate::app::log::{log, to_terminal};
use crate::app::notices::Notices;
use crate::check::check;
use crate::level::{self, Draft, LevelSource};
use crate::replay::Replay;
use crate::sim::Tuning;

pub struct Reloader {
    source: LevelSource,
    /// A replay that is watched brings its own rules.
    script: Option<Replay>,
    tuning_file: Option<PathBuf>,
    watcher: Option<FileWatcher>,
    working_folder: Option<PathBuf>,
}

impl Reloader {
    pub fn new(
        source: LevelSource,
        script: Option<Replay>,
        tuning_file: Option<PathBuf>,
        draft: &Draft,
        notices: &mut Notices,
    ) -> Self {
        let files: Vec<&PathBuf> = draft.files.iter().chain(&tuning_file).collect();
        let start = || {
            FileWatcher::new().and_then(|mut watcher| watcher.add(files.iter().copied()).map(|()| watcher))
        };
        let report =
            |error: &notify::Error| notices.report(format_args!("Saves will not be noticed: {error}"));
        let watcher = if files.is_empty() { None } else { start().inspect_err(report).ok() };
        Self { source, script, tuning_file, watcher, working_folder: std::env::current_dir().ok() }
    }

    pub fn has_change(&mut self) -> bool {
        self.watcher.as_mut().is_some_and(FileWatcher::has_change)
    }

    /// After a good save returns the new level and tuning. After a broken one it shows the error.
    pub fn poll(&mut self, notices: &mut Notices) -> Option<(Draft, Tuning)> {
        let watcher = self.watcher.as_mut()?;
        let restarted = watcher.has_change().then(|| watcher.restart())?;
        // The process goes along with a folder that is moved away, and must come back to the copy in its place.
        _ = self.working_folder.as_ref().map(std::env::set_current_dir);
        let draft = level::load(&self.source);
        if let Err(error) =
            restarted.and(watcher.add(draft.as_ref().map_or_else(|error| &error.files, |draft| &draft.files)))
        {
            notices.report(format_args!("Some saves will not be noticed: {error}"));
        }
        let tuning_for = |draft: &Draft| {
            let base = self
                .script
                .as_ref()
                .map_or_else(|| draft.level.player_tuning(), |script| script.tuning(&draft.level));
            crate::tuning_file::read(base, self.tuning_file.as_deref())
        };
        match draft.map_err(anyhow::Error::from).and_then(|draft| Ok((tuning_for(&draft)?, draft))) {
            Ok((tuning, draft)) => {
                notices.set_error(None);
                let findings = check(&draft, &tuning);
                findings
                    .iter()
                    .for_each(|finding| to_terminal(format_args!("warning: {}", finding.diagnostic)));
                notices.show(match &findings[..] {
                    [] => "Reloaded.".to_owned(),
                    [only] => format!("Reloaded, with a warning:\n{}", only.diagnostic),
                    [first, ..] => {
                        format!(
                            "Reloaded, with {} warnings. The first:\n{}",
                            findings.len(),
                            first.diagnostic
                        )
                    }
                });
                log("reloaded");
                Some((draft, tuning))
            }
            Err(error) => {
                to_terminal(format_args!("error: {error:#}"));
                notices.set_error(Some(format!("{error:#}\nThe last good level plays on.")));
                None
            }
        }
    }
}
