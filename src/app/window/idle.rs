//! Draws nothing while nothing moves.
//!
//! macroquad's blocking loop would do that too, but it sleeps through a change of focus, an uncovered window,
//! a saved level and the next bar of music. So the frame waits here instead, and on X11 asks the connection
//! whether anything has come. Where it cannot ask, it only slows the frames down.

use std::time::{Duration, Instant};

const POLL_INTERVAL: Duration = Duration::from_millis(15);
/// The longest wait where events cannot be seen coming, with the window in and out of focus.
const FALLBACK_WAITS: [Duration; 2] = [Duration::from_millis(60), Duration::from_millis(300)];

pub struct IdleWait {
    connection: Option<Connection>,
}

impl IdleWait {
    pub fn new() -> Self {
        Self { connection: Connection::find() }
    }

    /// Returns once the window may have an event, or `needs_frame` says that something else needs a frame.
    pub fn wait(&self, out_of_focus: bool, mut needs_frame: impl FnMut() -> bool) {
        let start = Instant::now();
        let fallback_over = || start.elapsed() >= FALLBACK_WAITS[usize::from(out_of_focus)];
        while !needs_frame() && !self.connection.as_ref().map_or_else(fallback_over, Connection::has_event) {
            std::thread::sleep(POLL_INTERVAL);
        }
    }
}

#[cfg(target_os = "linux")]
use super::x11::Connection;

#[cfg(not(target_os = "linux"))]
enum Connection {}

#[cfg(not(target_os = "linux"))]
impl Connection {
    fn find() -> Option<Self> {
        None
    }

    fn has_event(&self) -> bool {
        match *self {}
    }
}
