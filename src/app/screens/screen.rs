//! What every screen does, and how it asks for another.

use crate::app::game::{AudioMode, Game, Opened};
use crate::app::rivals::Rival;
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
    Exercises,
    /// The calendar of the nightly jobs.
    Nights,
    AnyHouse,
    /// To the card of the house of the game's seed.
    House,
    /// It stays on its screen, and copies how that house went.
    Share,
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
    /// Back into the run that was left, paused.
    Continue,
    Restart,
    /// Back into the level, this many seconds of rewinding before its end.
    Rewind(f32),
    Result(Before),
    /// To the runs that can be watched or raced.
    Rivals,
    /// That of a rival, or else the run that has just ended.
    WatchReplay(Option<Rival>),
    ShowMe,
    /// The session has its ghost already.
    WatchGhost,
    StopWatching,
    /// Out of the level, to wherever it was opened from.
    Leave,
}

/// How things stood before an escape.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Before {
    pub best_seconds: Option<f64>,
    pub lamps: u32,
}

/// The menu entry for [`Transition::Leave`].
pub fn leave_label(game: &Game, origin: Origin) -> &'static str {
    match origin {
        Origin::Pack(_) if game.pack.is_campaign() => "Plan of the house",
        Origin::Pack(_) if game.pack.is_exercises() => "All the exercises",
        Origin::Pack(_) => "All the levels",
        Origin::House if game.seed.night().is_some() => "All the nights",
        Origin::House => "Another house",
        Origin::Own => "Your own levels",
        Origin::Command => "Quit",
    }
}
