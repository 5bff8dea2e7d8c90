//! The state that all the screens share.

use std::path::PathBuf;
use std::sync::Arc;

use super::bookmark::Bookmarker;
use super::heist::Heist;
use super::houses::{self, House};
use super::notices::Notices;
use super::rivals::Rivals;
use super::session::{Origin, Session};
use super::store::{Added, LevelRecord, Library, Progress, Saved, Saver, Settings};
use super::story::{Card, Story};
use crate::audio::{Audio, AudioScene};
use crate::controls::Bindings;
use crate::generate::{Seed, USUAL_DIFFICULTY};
use crate::level::{self, Draft, LevelSource, Pack};
use crate::replay::Replay;
use crate::sim::{LevelData, Mark};

/// Names a replay that plays the levels opened from the menus, so that a test can win one in a real window.
const AUTOPILOT: &str = "GLOOMERANG_AUTOPILOT";

/// A folder beside the progress.
const BEST_RUNS: &str = "runs";

pub struct Game {
    pub settings: Saved<Settings>,
    /// That of the game's own packs.
    pub progress: Saved<Progress>,
    pub library: Saved<Library>,
    pub audio: Audio,
    pub notices: Notices,
    /// The pack whose levels the menus offer.
    pub pack: Arc<Pack>,
    /// Its index in the library, unless it is one of the game's own.
    pub(super) added: Option<usize>,
    pub story: Story,
    /// How many of the town's lamps are shown lit. It catches up with the loot, one by one.
    pub lamps_shown: f32,
    /// That of the house which is open, or was last.
    pub seed: Seed,
    /// The main loop puts it on the clipboard.
    pub to_copy: Option<String>,
    /// The level being played.
    pub session: Option<Session>,
    pub saver: Saver,
    pub bookmark: Bookmarker,
    /// What the default buttons are on this keyboard.
    pub usual_bindings: Bindings,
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
            saver: Saver::start(),
            bookmark: Bookmarker::in_folder(progress.folder()),
            usual_bindings: Bindings::default(),
            settings_on_disk: settings.value.clone(),
            settings,
            progress,
            audio: Audio::default(),
            notices: Notices::default(),
            library: Saved::in_memory(),
            pack: Pack::campaign().clone(),
            added: None,
            story: Story::read(),
            lamps_shown: 0.0,
            seed: Seed::new("", USUAL_DIFFICULTY),
            to_copy: None,
            session: None,
            has_window: false,
        }
    }

    /// Does nothing where nothing has changed.
    pub fn save_settings(&mut self) {
        if self.settings.value != self.settings_on_disk {
            self.settings_on_disk = self.settings.value.clone();
            let mut stored = self.settings.value.clone();
            // So that they go on following the layout.
            if stored.bindings == self.usual_bindings {
                stored.bindings = Bindings::default();
            }
            self.saver.submit(self.settings.saving(stored));
        }
    }

    /// Gives the keyboard's own default buttons to a player who has changed none.
    pub fn adopt_layout(&mut self, usual: Bindings) {
        if self.settings.value.bindings == self.usual_bindings {
            (self.settings.value.bindings, self.settings_on_disk.bindings) = (usual.clone(), usual.clone());
        }
        self.usual_bindings = usual;
    }

    pub fn pack_progress(&self) -> &Progress {
        self.added.map_or(&self.progress.value, |index| &self.library.value.added[index].progress)
    }

    pub fn record_of(&self, room: usize) -> Option<&LevelRecord> {
        self.pack_progress().of(&self.pack.names[room])
    }

    /// What the progress knows the open level by, if it keeps any for it.
    fn record_name(&self) -> Option<String> {
        match self.session.as_ref()?.origin {
            Origin::Pack(room) => Some(self.pack.names[room].clone()),
            Origin::House => Some(houses::record_name(&self.seed)),
            Origin::Own | Origin::Command => None,
        }
    }

    /// That of the open level.
    pub fn own_record(&self) -> Option<&LevelRecord> {
        self.pack_progress().of(&self.record_name()?)
    }

    pub fn record_of_house(&self, seed: &Seed) -> Option<&LevelRecord> {
        self.progress.value.of(&houses::record_name(seed))
    }

    /// Keeps the better of this and what is known of the open level, and saves it.
    pub fn record(&mut self, run: LevelRecord) {
        let Some(name) = &self.record_name() else { return };
        let (library, campaign) = (&mut self.library, &mut self.progress);
        match self.added {
            Some(index) => {
                library.value.added[index].progress.record(name, run);
                self.saver.submit(library.saving(library.value.clone()));
            }
            None => {
                campaign.value.record(name, run);
                self.saver.submit(campaign.saving(campaign.value.clone()));
            }
        }
    }

    pub fn select_built_in(&mut self, pack: &Arc<Pack>) {
        (self.pack, self.added) = (pack.clone(), None);
    }

    /// How many of Nether Wick's lamps the loot has paid for.
    pub fn lamps_lit(&self) -> u32 {
        self.story.town.lamps_for(self.progress.value.loot(&Pack::campaign().names))
    }

    pub fn model_run(&self, room: usize) -> Option<Replay> {
        Replay::parse(self.pack.model_run(room)?).ok()
    }

    /// Her ghost comes out once par is made.
    pub fn has_made_par(&self) -> bool {
        self.own_record().is_some_and(|record| record.marks.contains(&Mark::UnderPar))
    }

    /// The marks of the campaign that are still wanted before this exercise opens.
    pub fn marks_wanted(&self, exercise: usize) -> usize {
        exercise.saturating_sub(self.progress.value.marks(&Pack::campaign().names).0)
    }

    pub fn select_pack(&mut self, pack: Pack) {
        (self.added, self.pack) = (Some(self.add(Added::of_pack(&pack))), Arc::new(pack));
    }

    fn add(&mut self, added: Added) -> usize {
        let index = self.library.value.add(added);
        self.saver.submit(self.library.saving(self.library.value.clone()));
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
        let own = Card::of_level(session.title(), session.heist.sim());
        Some(told.map_or(own.clone(), |told| Card { prop: own.prop, ..told.clone() }))
    }

    /// The main loop makes the window follow the setting.
    pub fn toggle_fullscreen(&mut self) {
        let settings = &mut self.settings.value;
        (settings.fullscreen, settings.force_windowed) = (!settings.is_fullscreen(), false);
        self.save_settings();
    }

    pub fn is_open(&self, room: usize) -> bool {
        let is_earned = if self.pack.is_exercises() {
            self.marks_wanted(room) == 0
        } else {
            self.pack_progress().is_open(&self.pack.names, room)
        };
        is_earned || self.settings.value.all_rooms_open
    }

    /// Returns whether the level could be read, and reports the error if not.
    pub fn open_room(&mut self, room: usize) -> bool {
        if !self.open(Origin::Pack(room), LevelSource::in_pack(&self.pack, room)) {
            return false;
        }
        let pack = self.added.map_or(String::new(), |index| format!("pack-{}/", index + 1));
        self.load_rivals(&format!("{pack}{}", self.pack.names[room]), self.model_run(room));
        true
    }

    /// The one that was made from the game's seed.
    pub fn open_house(&mut self, house: House) {
        self.select_built_in(Pack::campaign());
        self.notices.report_all(house.trouble);
        self.begin(Origin::House, &LevelSource::File(house.map_path), &house.draft, None);
        self.load_rivals_from(
            self.progress.folder().map(|folder| houses::best_run_path(folder, &self.seed)),
            house.proof,
        );
    }

    fn load_rivals(&mut self, name: &str, model_run: Option<Replay>) {
        let path = self.progress.folder().map(|folder| folder.join(BEST_RUNS).join(format!("{name}.replay")));
        self.load_rivals_from(path, model_run);
    }

    fn load_rivals_from(&mut self, path: Option<PathBuf>, model_run: Option<Replay>) {
        self.notices.report_all(self.saver.finish());
        if let Some(session) = self.session.as_mut() {
            session.rivals = Rivals::load(session.heist.sim().level(), path, model_run);
        }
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
        let index = self.add(Added::of_level(&path, &title));
        self.load_rivals(&format!("level-{}", index + 1), None);
        Some(Opened::Level)
    }

    fn open(&mut self, origin: Origin, source: LevelSource) -> bool {
        let autopilot = std::env::var_os(AUTOPILOT).map(|path| Replay::read(path.as_ref()));
        let script = autopilot.and_then(|read| read.inspect_err(|error| self.notices.report(error)).ok());
        let source = script.as_ref().map_or(source.clone(), |script| script.edition_of(source));
        let Ok(draft) = level::load(&source).inspect_err(|error| self.notices.report(error)) else {
            return false;
        };
        self.begin(origin, &source, &draft, script);
        true
    }

    fn begin(&mut self, origin: Origin, source: &LevelSource, draft: &Draft, script: Option<Replay>) {
        if let Some(mistake) = draft.mistakes.first() {
            self.notices.report(format_args!("warning: {mistake}"));
        }
        let tuning = script
            .as_ref()
            .map_or_else(|| self.settings.value.tuning(&draft.level), |script| script.tuning(&draft.level));
        let level_data = Arc::new(LevelData::new(draft.level.clone(), tuning));
        let mut session = Session::new(origin, source, Heist::new(level_data, script, None));
        if self.has_window {
            session.create_graphics(&draft.scenery);
        }
        self.session = Some(session);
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
