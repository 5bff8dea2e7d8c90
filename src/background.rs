//! Work on a thread of its own, which can be given up on without waiting for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

/// Dropping it asks the work to stop.
pub struct Background<T> {
    result: Receiver<T>,
    is_stopped: Arc<AtomicBool>,
}

impl<T: Send + 'static> Background<T> {
    /// `work` is given a function that says whether to stop.
    pub fn start(work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T + Send + 'static) -> Self {
        let ((sender, result), is_stopped) = (channel(), Arc::new(AtomicBool::new(false)));
        let flag = is_stopped.clone();
        std::thread::spawn(move || sender.send(work(&|| flag.load(Ordering::Relaxed))));
        Self { result, is_stopped }
    }

    /// Its result, once, if that comes within this time.
    pub fn wait(&self, time: Duration) -> Option<T> {
        match self.result.recv_timeout(time) {
            Err(RecvTimeoutError::Disconnected) => panic!("the work in the background has failed"),
            result => result.ok(),
        }
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }
}
