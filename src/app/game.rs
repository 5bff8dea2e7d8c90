//! The state that all the screens share.

use std::path::PathBuf;
use std::sync::Arc;

use super::heist::Heist;
use super::notices::Notices;
use super::session::{Origin, Session};
use super::store::{CampaignProgress, Saved, Settings};
use super::story::Story;
use crate::audio::{Audio, AudioScene};
use crate::level::{self, LevelSource};
use crate::replay::Replay;
use crate::sim::LevelData;

/// Names a replay that plays the levels opened from the menus, so that a test can win one in a real window.
const AUTOPILOT: &str = "GLOOMERANG_AUTOPILOT";

pub struct Game {
    pub settings: Saved<Settings>,
    pub progress: Saved<CampaignProgress>,
    pub audio: Audio,
    pub notices: Notices,
    pub campaign: Vec<&'static str>,
    pub story: Story,
    /// The level being played.
    pub session: Option<Session>,
    settings_on_disk: Settings,
    has_window: bool,
}

/// Which music and effects play on a screen.
#[derive(Clone, Copy, PartialEq)]
pub enum AudioMode {
    Menus,
    Heist,
    Paused,
    Result,
}

impl Game {
    /// Call it once the window is open.
    pub fn new(settings: Saved<Settings>, progress: Saved<CampaignProgress>, messages: Vec<String>) -> Self {
        let (mut audio, audio_error) = Audio::start();
        audio.set_volumes(settings.value.volumes());
        let mut game = Self { audio, has_window: true, ..Self::headless(settings, progress) };
        game.notices.report_all(messages.into_iter().chain(audio_error));
        game
    }

    /// A game with neither window nor sound.
    pub fn headless(settings: Saved<Settings>, progress: Saved<CampaignProgress>) -> Self {
        Self {
            settings_on_disk: settings.value.clone(),
            settings,
            progress,
            audio: Audio::default(),
            notices: Notices::default(),
            campaign: level::campaign(),
            story: Story::read(),
            session: None,
            has_window: false,
        }
    }

    /// Does nothing where nothing has changed.
    pub fn save_settings(&mut self) {
        if self.settings.value != self.settings_on_disk {
            self.notices.report_all(self.settings.save());
            self.settings_on_disk = self.settings.value.clone();
        }
    }

    pub fn save_progress(&mut self) {
        self.notices.report_all(self.progress.save());
    }

    /// The main loop makes the window follow the setting.
    pub fn toggle_fullscreen(&mut self) {
        let settings = &mut self.settings.value;
        (settings.fullscreen, settings.force_windowed) = (!settings.is_fullscreen(), false);
        self.save_settings();
    }

    pub fn is_open(&self, room: usize) -> bool {
        self.settings.value.all_rooms_open || self.progress.value.is_open(&self.campaign, room)
    }

    /// Returns whether the level could be read, and reports the error if not.
    pub fn open_room(&mut self, room: usize) -> bool {
        self.open(Origin::Campaign(room), LevelSource::Campaign(self.campaign[room]))
    }

    pub fn open_own_level(&mut self, path: PathBuf) -> bool {
        self.open(Origin::Own, LevelSource::File(path))
    }

    fn open(&mut self, origin: Origin, source: LevelSource) -> bool {
        let autopilot = std::env::var_os(AUTOPILOT).map(|path| Replay::read(path.as_ref()));
        let script = autopilot.and_then(|read| read.inspect_err(|error| self.notices.report(error)).ok());
        let source = script.as_ref().map_or(source.clone(), |script| script.edition_of(source));
        let Ok(draft) = level::load(&source).inspect_err(|error| self.notices.report(error)) else {
            return false;
        };
        if let Some(mistake) = draft.mistakes.first() {
            self.notices.report(format_args!("warning: {mistake}"));
        }
        let tuning = script
            .as_ref()
            .map_or_else(|| self.settings.value.tuning(&draft.level), |script| script.tuning.clone());
        let level_data = Arc::new(LevelData::new(draft.level.clone(), tuning));
        let mut session = Session::new(origin, &source, Heist::new(level_data, script, None));
        if self.has_window {
            session.create_graphics(&draft.scenery);
        }
        self.session = Some(session);
        true
    }

    /// Call it once a frame, and while idle.
    pub fn update_audio(&mut self, audio_mode: AudioMode, out_of_focus: bool) {
        self.audio.update(match (audio_mode, &self.session) {
            _ if out_of_focus => AudioScene::Paused,
            (AudioMode::Paused, _) => AudioScene::Paused,
            (AudioMode::Heist, Some(session)) => session.audio_scene(),
            (AudioMode::Result, _) => AudioScene::Result,
            _ => AudioScene::Title,
        });
    }
}
