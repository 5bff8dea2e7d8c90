//! What the caller tells the view about a frame.

use super::double::Double;
use crate::geom::Vec2;

/// The player's display and accessibility settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DisplayOptions {
    /// 1 is as designed; 0.5 to 2 makes sense.
    pub brightness: f32,
    pub shake: bool,
    pub flicker: bool,
    pub text_scale: f32,
}

impl Default for DisplayOptions {
    fn default() -> Self {
        Self { brightness: 1.0, shake: true, flicker: true, text_scale: 1.0 }
    }
}

/// All that one frame needs to know besides the simulation.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameParams {
    /// The fraction of the way from the previous step to the latest, from 0 to 1.
    pub interpolation: f32,
    /// Seconds since the last frame. 0 freezes the camera and the effects.
    pub dt: f32,
    /// The aiming cursor in window coordinates, if the player is aiming.
    pub cursor: Option<Vec2>,
    /// The camera leans toward the cursor.
    pub looking: bool,
    pub rewinding: bool,
    /// The burglar of this run is a ghost.
    pub is_ghost: bool,
    /// The burglar of another run. He is the ghost if this one is not.
    pub double: Option<Double>,
    pub display: DisplayOptions,
    /// Lights the whole level and every guard, for the designer.
    pub fullbright: bool,
    /// A centre, and the tiles that the window's shorter side spans.
    pub free_camera: Option<(Vec2, f32)>,
}
