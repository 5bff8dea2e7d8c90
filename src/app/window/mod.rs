//! The window, its events and its frame limiter.

mod desktop;
mod events;
mod idle;
mod layout;
#[cfg(target_os = "linux")]
mod x11;

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
pub use desktop::Desktop;
pub use events::EventPump;
pub use idle::IdleWait;
pub use layout::KeyboardLayout;
use macroquad::miniquad::conf::{Conf, Icon, Platform};
use resvg::{tiny_skia, usvg};

use crate::view::Batch;

pub const DEFAULT_SIZE: (u32, u32) = (1280, 720);

/// Opens a window and runs `frames` in it to the end.
pub fn open(size: (u32, u32), fullscreen: bool, frames: impl Future<Output = ()> + 'static) -> Result<()> {
    open_on(Platform::default(), size, fullscreen, frames)
}

/// As [`open`], but frames do not wait for the display.
pub fn open_uncapped(size: (u32, u32), frames: impl Future<Output = ()> + 'static) -> Result<()> {
    open_on(Platform { swap_interval: Some(0), ..Platform::default() }, size, false, frames)
}

fn open_on(
    platform: Platform,
    size: (u32, u32),
    fullscreen: bool,
    frames: impl Future<Output = ()> + 'static,
) -> Result<()> {
    let conf = Conf {
        window_title: "Gloomerang".into(),
        window_width: size.0 as i32,
        window_height: size.1 as i32,
        high_dpi: true,
        fullscreen,
        icon: icon(),
        platform: Platform { linux_wm_class: "gloomerang", ..platform },
        ..Conf::default()
    };
    let conf = macroquad::conf::Conf {
        draw_call_vertex_capacity: Batch::CAPACITY,
        draw_call_index_capacity: Batch::CAPACITY,
        ..conf.into()
    };
    // The library panics where it cannot open a window. That is no fault of the game, and is not shown as one.
    static OPENED: AtomicBool = AtomicBool::new(false);
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if OPENED.load(Ordering::Relaxed) {
            default_hook(panic);
        }
    }));
    let frames = async {
        OPENED.store(true, Ordering::Relaxed);
        frames.await;
    };
    match panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, frames))) {
        Ok(()) => Ok(()),
        Err(_) if OPENED.load(Ordering::Relaxed) => bail!("the game has crashed"),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            bail!(
                "cannot open a window: {}",
                cause(text.or(panic.downcast_ref().copied()).unwrap_or_default())
            )
        }
    }
}

fn cause(panic: &str) -> String {
    if !panic.contains("XOpenDisplay") {
        return format!(
            "the game needs OpenGL and, on Linux, libX11, libXi, libGL and libxkbcommon ({panic})"
        );
    }
    match std::env::var("DISPLAY") {
        Ok(display) if !display.is_empty() => format!("the display `{display}` does not answer"),
        _ => "there is no display (DISPLAY is not set)".into(),
    }
}

fn icon() -> Option<Icon> {
    let art = include_bytes!("../../../assets/art/app-icon.svg");
    let tree = usvg::Tree::from_data(art, &usvg::Options::default(), &Default::default()).ok()?;
    let pixels = |side: u32| {
        let (mut pixmap, scale) = (tiny_skia::Pixmap::new(side, side)?, side as f32 / tree.size().width());
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Some(pixmap.take())
    };
    Some(Icon {
        small: pixels(16)?.try_into().ok()?,
        medium: pixels(32)?.try_into().ok()?,
        big: pixels(64)?.try_into().ok()?,
    })
}

/// The frame cap, for displays that do not pace the frames themselves.
pub struct FrameLimiter {
    last_frame: Instant,
    due: Instant,
}

impl FrameLimiter {
    pub fn start() -> Self {
        Self { last_frame: Instant::now(), due: Instant::now() }
    }

    /// Waits until a frame is due, and returns the seconds since the last.
    pub fn next_frame(&mut self, frames_per_second: u32, immediately: bool) -> f32 {
        // A little short, so that a limit equal to the display's rate never misses a refresh.
        const SLACK: f32 = 0.97;
        let interval = Duration::from_secs_f32(SLACK / frames_per_second as f32);
        if !immediately {
            std::thread::sleep(self.due.saturating_duration_since(Instant::now()));
        }
        // Time lost in waiting for the display is made up, or a limit of 180 would halve a display of 240.
        self.due = (self.due + interval).clamp(Instant::now(), Instant::now() + interval);
        std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32()
    }
}
