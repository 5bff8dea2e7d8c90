//! Which part of the house the window shows.

use macroquad::prelude::{screen_height, screen_width};

use crate::geom::{Area, Vec2, vec2};

/// The tiles that the window's shorter side spans.
pub const TILES_ACROSS: f32 = 18.0;
/// The camera closes all but 1/e of its distance to the burglar in this time.
const FOLLOW_SECONDS: f32 = 0.11;
/// Within this many tiles the camera snaps to its target.
const SNAP_DISTANCE: f32 = 0.004;

/// Turns points of the world into points of the window, and back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// Where the world's origin lies in the window.
    pub origin: Vec2,
    /// The window units that a tile spans.
    pub scale: f32,
}

impl Viewport {
    /// The origin falls on a whole pixel, which keeps the tiles sharp.
    pub fn centred(centre: Vec2, tiles_across: f32, window: Vec2, dpi: f32) -> Self {
        let scale = window.min_element().max(1.0) / tiles_across;
        Self { origin: ((window / 2.0 - centre * scale) * dpi).round() / dpi, scale }
    }

    #[inline]
    pub fn to_window(self, world: Vec2) -> Vec2 {
        self.origin + world * self.scale
    }

    pub fn to_world(self, window: Vec2) -> Vec2 {
        (window - self.origin) / self.scale
    }

    /// The part of the world that a window of this size shows.
    pub fn visible_area(self, window: Vec2) -> Area {
        Area { min: self.to_world(Vec2::ZERO), max: self.to_world(window) }
    }
}

/// Exponential smoothing: where a camera at `centre` is after following `target` for `dt` seconds.
pub fn follow(centre: Vec2, target: Vec2, dt: f32) -> Vec2 {
    let lag = (centre - target) * (-dt / FOLLOW_SECONDS).exp();
    if lag.length() < SNAP_DISTANCE { target } else { target + lag }
}

/// How far the camera moves toward the cursor while the player looks ahead, in tiles. The burglar stays in view.
pub fn lean(cursor: Vec2, window: Vec2) -> Vec2 {
    const SHARE_OF_WINDOW: f32 = 0.36;
    let toward = (cursor / window * 2.0 - 1.0).clamp(Vec2::NEG_ONE, Vec2::ONE);
    toward * window / window.min_element() * TILES_ACROSS * SHARE_OF_WINDOW
}

pub fn window_size() -> Vec2 {
    vec2(screen_width(), screen_height())
}
