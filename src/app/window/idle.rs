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
use x11::Connection;

#[cfg(target_os = "linux")]
mod x11 {
    use std::ffi::{c_int, c_long, c_void};

    use macroquad::miniquad::native::module::Module;

    type Display = *mut c_void;
    type XEvent = [c_long; 24];
    /// The type of raw mouse motion, which comes from all over the desktop and which the game never reads.
    const GENERIC_EVENT: c_int = 35;

    pub struct Connection {
        display: Display,
        pending: unsafe extern "C" fn(Display) -> c_int,
        take_typed: unsafe extern "C" fn(Display, c_int, *mut XEvent) -> c_int,
        _library: Module,
    }

    impl Connection {
        pub fn find() -> Option<Self> {
            let (gl, x11) = (Module::load("libGL.so.1").ok()?, Module::load("libX11.so.6").ok()?);
            let current: unsafe extern "C" fn() -> Display = gl.get_symbol("glXGetCurrentDisplay").ok()?;
            // SAFETY: it takes nothing, and returns null where there is no GLX context.
            let display = unsafe { current() };
            (!display.is_null()).then_some(Self {
                display,
                pending: x11.get_symbol("XPending").ok()?,
                take_typed: x11.get_symbol("XCheckTypedEvent").ok()?,
                _library: x11,
            })
        }

        pub fn has_event(&self) -> bool {
            let mut event: XEvent = [0; _];
            // SAFETY: the signatures are Xlib's, and the display is open for as long as frames are drawn.
            unsafe {
                while (self.take_typed)(self.display, GENERIC_EVENT, &mut event) != 0 {}
                (self.pending)(self.display) > 0
            }
        }
    }
}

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
