//! What every screen does, and how it asks for another.

use crate::app::game::{AudioMode, Game, Opened};
use crate::app::session::Origin;
use crate::ui::{Canvas, Ui};

pub trait Screen {
    /// For the log.
    fn name(&self) -> &'static str;

    /// Handles this frame's input and declares the widgets. It draws nothing, and needs no window.
    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition>;

    /// Draws all that lies under the widgets.
    fn draw(&self, canvas: &mut Canvas, game: &Game);

    /// `None` keeps that of the screen below.
    fn audio_mode(&self) -> Option<AudioMode> {
        None
    }

    fn initial_focus(&self) -> usize {
        0
    }
}

/// A change of screen. It is applied after the frame is drawn, so a screen never draws a session that has
/// been closed or restarted under it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transition {
    Back,
    Quit,
    /// With this room selected.
    LevelSelect(usize),
    Library,
    FileBrowser,
    /// To the levels of a pack, or into a level, that the player has chosen from disk.
    Open(Opened),
    Letter,
    Settings,
    Pause,
    /// To a room's story card. Past the last room comes the ending.
    Room(usize),
    /// Into the level that is open.
    Play,
    Restart,
    /// Back into the level, this many seconds of rewinding before its end.
    Rewind(f32),
    Result {
        prev_best_seconds: Option<f64>,
    },
    WatchReplay,
    ShowMe,
    /// The session has its ghost already.
    WatchGhost,
    StopWatching,
    /// Out of the level, to wherever it was opened from.
    Leave,
}

/// The menu entry for [`Transition::Leave`].
pub fn leave_label(game: &Game, origin: Origin) -> &'static str {
    match origin {
        Origin::Pack(_) if game.pack.is_campaign() => "Plan of the house",
        Origin::Pack(_) => "All the levels",
        Origin::Own => "Your own levels",
        Origin::Command => "Quit",
    }
}
