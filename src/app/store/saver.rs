//! A thread that writes files in turn, so that a slow disk holds up no frame.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

/// It gives messages for the player.
type Job = Box<dyn FnOnce() -> Vec<String> + Send>;

/// Dropping it waits for the last job.
pub struct Saver {
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    results: Receiver<Vec<String>>,
    pending: usize,
}

impl Saver {
    pub fn start() -> Self {
        let ((sender, jobs), (report, results)) = (channel::<Job>(), channel());
        let thread = std::thread::spawn(move || jobs.into_iter().for_each(|job| _ = report.send(job())));
        Self { worker: Some((sender, thread)), results, pending: 0 }
    }

    pub fn submit(&mut self, job: impl FnOnce() -> Vec<String> + Send + 'static) {
        self.pending +=
            usize::from(self.worker.as_ref().is_some_and(|(sender, _)| sender.send(Box::new(job)).is_ok()));
    }

    /// As of the last call of [`Self::messages`].
    pub fn is_busy(&self) -> bool {
        self.pending > 0
    }

    /// Those of the jobs that have ended since it was last asked.
    pub fn messages(&mut self) -> Vec<String> {
        self.results.try_iter().inspect(|_| self.pending -= 1).flatten().collect()
    }

    /// Waits for every job, for the sake of one who is about to read what they write.
    pub fn finish(&mut self) -> Vec<String> {
        self.results.iter().take(std::mem::take(&mut self.pending)).flatten().collect()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.finish().into_iter().for_each(crate::app::log::to_terminal);
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
