//! Keeps a replay file up to date during play.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::disk::replace;
use crate::replay::Replay;

const INTERVAL: Duration = Duration::from_millis(250);

/// It writes on a thread of its own, so that a slow disk drops no frame. Dropping it waits for the last write.
pub struct Recorder {
    writer: Option<(Sender<Replay>, JoinHandle<()>)>,
    failures: Receiver<String>,
    last_sent: Instant,
}

impl Recorder {
    /// Fails at once where the file cannot be written, or is something other than a replay.
    pub fn create(path: &Path, first: &Replay) -> Result<Self> {
        let context = || format!("cannot record to {}", path.display());
        if path.metadata().is_ok_and(|file| !file.is_file()) || !Replay::may_replace(path) {
            return Err(io::Error::other("it exists and is not a replay")).with_context(context);
        }
        replace(path, &first.to_string()).with_context(context)?;
        let ((sender, replays), (report, failures), path) = (channel(), channel(), path.to_owned());
        let thread = std::thread::Builder::new().spawn(move || write_all(path, &replays, &report))?;
        Ok(Self { writer: Some((sender, thread)), failures, last_sent: Instant::now() })
    }

    pub fn is_due(&self) -> bool {
        self.last_sent.elapsed() >= INTERVAL
    }

    pub fn write(&mut self, replay: Replay) {
        self.last_sent = Instant::now();
        if let Some((sender, _)) = &self.writer {
            let _ = sender.send(replay);
        }
    }

    pub fn failure(&self) -> Option<String> {
        self.failures.try_recv().ok()
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn write_all(path: PathBuf, replays: &Receiver<Replay>, report: &Sender<String>) {
    let mut failing = false;
    for replay in replays {
        let newest = replays.try_iter().last().unwrap_or(replay);
        let result = replace(&path, &newest.to_string());
        if let (Err(error), false) = (&result, failing) {
            let _ = report.send(format!("The replay could not be saved to {}: {error}", path.display()));
        }
        failing = result.is_err();
    }
}
