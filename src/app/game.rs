//! The state that all the screens share.

use std::path::PathBuf;
use std::sync::Arc;

use super::heist::Heist;
use super::notices::Notices;
use super::session::{Origin, Session};
use super::store::{Added, LevelRecord, Library, Progress, Saved, Settings};
use super::story::{Card, Story};
use crate::audio::{Audio, AudioScene};
use crate::level::{self, LevelSource, Pack};
use crate::replay::Replay;
use crate::sim::LevelData;

/// Names a replay that plays the levels opened from the menus, so that a test can win one in a real window.
const AUTOPILOT: &str = "GLOOMERANG_AUTOPILOT";

pub struct Game {
    pub settings: Saved<Settings>,
    /// The campaign's.
    pub progress: Saved<Progress>,
    pub library: Saved<Library>,
    pub audio: Audio,
    pub notices: Notices,
    /// The pack whose levels the menus offer.
    pub pack: Arc<Pack>,
    /// Its index in the library, unless it is the campaign.
    added: Option<usize>,
    pub story: Story,
    /// The level being played.
    pub session: Option<Session>,
    settings_on_disk: Settings,
    has_window: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opened {
    Pack,
    Level,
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
    pub fn new(settings: Saved<Settings>, progress: Saved<Progress>, messages: Vec<String>) -> Self {
        let (mut audio, audio_error) = Audio::start();
        audio.set_volumes(settings.value.volumes());
        let mut game = Self { audio, has_window: true, ..Self::headless(settings, progress) };
        game.notices.report_all(messages.into_iter().chain(audio_error));
        game
    }

    /// A game with neither window nor sound.
    pub fn headless(settings: Saved<Settings>, progress: Saved<Progress>) -> Self {
        Self {
            settings_on_disk: settings.value.clone(),
            settings,
            progress,
            audio: Audio::default(),
            notices: Notices::default(),
            library: Saved::in_memory(),
            pack: Pack::campaign().clone(),
            added: None,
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

    pub fn pack_progress(&self) -> &Progress {
        self.added.map_or(&self.progress.value, |index| &self.library.value.added[index].progress)
    }

    pub fn record_of(&self, room: usize) -> Option<&LevelRecord> {
        self.pack_progress().of(&self.pack.names[room])
    }

    /// Keeps the better of this and what is known of the room, and saves it.
    pub fn record(&mut self, room: usize, run: LevelRecord) {
        let (name, library, campaign) = (&self.pack.names[room], &mut self.library, &mut self.progress);
        self.notices.report_all(match self.added {
            Some(index) => {
                library.value.added[index].progress.record(name, run);
                library.save()
            }
            None => {
                campaign.value.record(name, run);
                campaign.save()
            }
        });
    }

    pub fn select_campaign(&mut self) {
        (self.pack, self.added) = (Pack::campaign().clone(), None);
    }

    pub fn select_pack(&mut self, pack: Pack) {
        (self.added, self.pack) = (Some(self.add(Added::of_pack(&pack))), Arc::new(pack));
    }

    fn add(&mut self, added: Added) -> usize {
        let index = self.library.value.add(added);
        self.notices.report_all(self.library.save());
        index
    }

    /// The card of the level that is open.
    pub fn card(&self) -> Option<Card> {
        let session = self.session.as_ref()?;
        let room = if let Origin::Pack(room) = session.origin {
            Some(room).filter(|_| self.pack.is_campaign())
        } else {
            None
        };
        let told = room.and_then(|room| self.story.card(&self.pack.names[room]));
        Some(told.cloned().unwrap_or_else(|| Card::of_level(session.title(), session.heist.sim())))
    }

    /// The main loop makes the window follow the setting.
    pub fn toggle_fullscreen(&mut self) {
        let settings = &mut self.settings.value;
        (settings.fullscreen, settings.force_windowed) = (!settings.is_fullscreen(), false);
        self.save_settings();
    }

    pub fn is_open(&self, room: usize) -> bool {
        self.settings.value.all_rooms_open || self.pack_progress().is_open(&self.pack.names, room)
    }

    /// Returns whether the level could be read, and reports the error if not.
    pub fn open_room(&mut self, room: usize) -> bool {
        self.open(Origin::Pack(room), LevelSource::in_pack(&self.pack, room))
    }

    /// Opens a pack or a level, adds it to the library, and says which it was. It reports any error.
    pub fn open_own(&mut self, path: PathBuf) -> Option<Opened> {
        if Pack::is_at(&path) {
            let pack = Pack::open(&path).inspect_err(|error| self.notices.report(error)).ok()?;
            self.session = None;
            self.select_pack(pack);
            return Some(Opened::Pack);
        }
        self.open(Origin::Own, LevelSource::File(path.clone())).then_some(())?;
        let title = self.session.as_ref()?.title().to_owned();
        self.add(Added::of_level(&path, &title));
        Some(Opened::Level)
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
            .map_or_else(|| self.settings.value.tuning(&draft.level), |script| script.tuning(&draft.level));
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
