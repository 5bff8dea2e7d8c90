//! What all the screens share.

use std::path::PathBuf;
use std::sync::Arc;

use super::heist::Heist;
use super::notices::Notices;
use super::session::{Origin, Session};
use super::store::{Progress, Saved, Settings};
use super::story::Story;
use crate::audio::{Audio, AudioScene};
use crate::level::{self, LevelSource};
use crate::replay::Replay;
use crate::sim::LevelData;

/// It names a replay that steers the levels opened from the menus, so that a test can win one in a real window.
const AUTOPILOT: &str = "GLOOMERANG_AUTOPILOT";

pub struct Game {
    pub settings: Saved<Settings>,
    pub progress: Saved<Progress>,
    pub audio: Audio,
    pub notices: Notices,
    pub campaign: Vec<&'static str>,
    pub story: Story,
    /// The level being played.
    pub session: Option<Session>,
    settings_on_disk: Settings,
}

/// What a screen sounds like.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Menus,
    Heist,
    Hushed,
    Result,
}

impl Game {
    pub fn new(settings: Saved<Settings>, progress: Saved<Progress>, messages: Vec<String>) -> Self {
        let (mut audio, silence) = Audio::start();
        audio.set_volumes(settings.value.volumes());
        let mut notices = Notices::default();
        notices.tell_all(messages.into_iter().chain(silence));
        let (settings_on_disk, campaign) = (settings.value.clone(), level::campaign());
        Self {
            settings,
            progress,
            audio,
            notices,
            campaign,
            story: Story::read(),
            session: None,
            settings_on_disk,
        }
    }

    /// Does nothing where nothing has changed.
    pub fn save_settings(&mut self) {
        if self.settings.value != self.settings_on_disk {
            self.notices.tell_all(self.settings.save());
            self.settings_on_disk = self.settings.value.clone();
        }
    }

    pub fn save_progress(&mut self) {
        self.notices.tell_all(self.progress.save());
    }

    pub fn toggle_fullscreen(&mut self) {
        let settings = &mut self.settings.value;
        (settings.fullscreen, settings.windowed_for_now) = (!settings.is_fullscreen(), false);
        macroquad::window::set_fullscreen(settings.fullscreen);
        self.save_settings();
    }

    pub fn is_open(&self, room: usize) -> bool {
        self.settings.value.all_rooms_open || self.progress.value.is_open(&self.campaign, room)
    }

    /// Says whether the level could be read, and tells the player if not.
    pub fn open_room(&mut self, room: usize) -> bool {
        self.open(Origin::Campaign(room), &LevelSource::Campaign(self.campaign[room]))
    }

    pub fn open_own_level(&mut self, path: PathBuf) -> bool {
        self.open(Origin::Own, &LevelSource::File(path))
    }

    fn open(&mut self, origin: Origin, source: &LevelSource) -> bool {
        let Ok(draft) = level::load(source).inspect_err(|error| self.notices.tell(error)) else {
            return false;
        };
        if let Some(mistake) = draft.mistakes.first() {
            self.notices.tell(format_args!("warning: {mistake}"));
        }
        let level_data = Arc::new(LevelData::new(draft.level.clone(), self.settings.value.tuning()));
        let autopilot = std::env::var_os(AUTOPILOT).map(|path| Replay::read(path.as_ref()));
        let script = autopilot.and_then(|read| read.inspect_err(|error| self.notices.tell(error)).ok());
        self.session = Some(Session::new(origin, source, &draft, Heist::new(level_data, script, None)));
        true
    }

    /// Keeps the sound true to the screen.
    pub fn sound(&mut self, mood: Mood, out_of_focus: bool) {
        self.audio.update(match (mood, &self.session) {
            _ if out_of_focus => AudioScene::Paused,
            (Mood::Hushed, _) => AudioScene::Paused,
            (Mood::Heist, Some(session)) => session.scene(),
            (Mood::Result, _) => AudioScene::Result,
            _ => AudioScene::Title,
        });
    }
}
