//! The window's size, pointer and dropped files, with what miniquad gets wrong about them off X11.

use std::path::PathBuf;

use macroquad::miniquad::window;

use super::DEFAULT_SIZE;

/// Of a window that has left fullscreen on Windows, in pixels from the screen's corner.
const WINDOWED_MARGIN: u32 = 60;

pub struct Desktop {
    fullscreen: bool,
    windowed_size: (u32, u32),
    last_dropped: Option<PathBuf>,
}

impl Desktop {
    /// `has_usual_size`: none was asked for, so it should be as large to the eye on any screen.
    pub fn new(fullscreen: bool, has_usual_size: bool) -> Self {
        // Only macOS takes a size in points.
        let scale = if cfg!(target_os = "macos") { 1.0 } else { window::dpi_scale() };
        let windowed_size = ((DEFAULT_SIZE.0 as f32 * scale) as u32, (DEFAULT_SIZE.1 as f32 * scale) as u32);
        if has_usual_size && !fullscreen && windowed_size != DEFAULT_SIZE {
            window::set_window_size(windowed_size.0, windowed_size.1);
        }
        Self { fullscreen, windowed_size, last_dropped: None }
    }

    /// Returns whether that is a change.
    pub fn set_fullscreen(&mut self, wanted: bool) -> bool {
        if std::mem::replace(&mut self.fullscreen, wanted) == wanted {
            return false;
        }
        let (width, height) = window::screen_size();
        window::set_fullscreen(wanted);
        if wanted {
            self.windowed_size = (width as u32, height as u32);
        } else if cfg!(windows) {
            // It would stay as large as the screen, with its title bar out of reach.
            window::set_window_size(self.windowed_size.0, self.windowed_size.1);
            window::set_window_position(WINDOWED_MARGIN, WINDOWED_MARGIN);
        }
        true
    }

    /// For one frame: macroquad lets it go before each. Its own grab would stop the pointer's position from being reported.
    pub fn confine_pointer(&self, wanted: bool) {
        // On macOS a grab would pin the pointer to one spot.
        if wanted && !cfg!(target_os = "macos") {
            window::set_cursor_grab(true);
        }
    }

    /// One that is new since the last call.
    pub fn dropped_file(&mut self) -> Option<PathBuf> {
        let announced = macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path);
        // Windows announces none.
        let latest = window::dropped_file_path(0);
        let is_new = std::mem::replace(&mut self.last_dropped, latest.clone()) != latest;
        announced.or(latest.filter(|_| is_new))
    }
}
