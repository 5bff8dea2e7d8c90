//! What the caller tells the view about a frame.

use crate::geom::Vec2;

/// What the player has chosen for his eyes' sake.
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
    /// How far it lies from the step before the last to the last, from 0 to 1.
    pub interpolation: f32,
    /// The seconds by which the camera and the effects move on: 0 holds them still.
    pub dt: f32,
    /// Where in the window he aims, if he does.
    pub cursor: Option<Vec2>,
    pub rewinding: bool,
    pub display: DisplayOptions,
    /// Shows the whole house and everyone in it, for a designer.
    pub fullbright: bool,
    /// A centre, and the tiles that the window's shorter side spans.
    pub free_camera: Option<(Vec2, f32)>,
}
