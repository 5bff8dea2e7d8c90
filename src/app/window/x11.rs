//! What miniquad does not pass on from its connection to the X server.

use std::ffi::{c_int, c_long, c_ulong, c_void};

use macroquad::miniquad::native::module::Module;

type Display = *mut c_void;
type XEvent = [c_long; 24];
/// The type of raw mouse motion, which comes from all over the desktop and which the game never reads.
const GENERIC_EVENT: c_int = 35;

pub struct Connection {
    display: Display,
    pending: unsafe extern "C" fn(Display) -> c_int,
    take_typed: unsafe extern "C" fn(Display, c_int, *mut XEvent) -> c_int,
    keysym: unsafe extern "C" fn(Display, u8, c_int, c_int) -> c_ulong,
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
            keysym: x11.get_symbol("XkbKeycodeToKeysym").ok()?,
            _library: x11,
        })
    }

    /// What a key types without Shift, if that is in Latin-1, whose keysyms are its code points.
    pub fn letter_at(&self, scan_code: u32) -> Option<char> {
        const FIRST_KEYCODE: u32 = 8;
        // SAFETY: as below.
        let keysym = unsafe { (self.keysym)(self.display, (scan_code + FIRST_KEYCODE) as u8, 0, 0) };
        u8::try_from(keysym).ok().map(char::from).filter(|letter| !letter.is_control())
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
