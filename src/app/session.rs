//! A level on the screen: its heist, with the graphics, sound and recording that follow it.

use std::cell::{RefCell, RefMut};
use std::sync::Arc;

use super::heist::{Heist, Recorder, TimeStep};
use super::notices::Notices;
use super::rivals::{Ghost, Rival, Rivals};
use super::store::Settings;
use super::workbench::Workbench;
use crate::audio::{Audio, AudioScene, caption};
use crate::controls::InputBuffer;
use crate::geom::Vec2;
use crate::hud::Hud;
use crate::level::{LevelSource, Scenery};
use crate::replay::Replay;
use crate::sim::{Event, LevelData, Object, Outcome, Sim};
use crate::view::{Double, View, Viewport};

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// With its index in the game's pack.
    Pack(usize),
    /// Opened from the menu.
    Own,
    /// Generated from the game's seed.
    House,
    /// Given to `play`.
    Command,
}

/// The renderer and the HUD. They animate and cache as they draw, but change nothing in the game.
pub struct Graphics {
    pub view: View,
    pub hud: Hud,
}

pub struct Session {
    pub origin: Origin,
    /// What names this level on the command line.
    pub argument: String,
    pub heist: Heist,
    pub input: InputBuffer,
    /// `None` without a window.
    graphics: Option<RefCell<Graphics>>,
    pub start_at: Option<Vec2>,
    pub recorder: Option<Recorder>,
    pub workbench: Option<Workbench>,
    /// A letter that the burglar has just picked up.
    pub letter: Option<Object>,
    /// The player's own heist, while `heist` is one that is watched.
    own_heist: Option<Heist>,
    /// What is watched goes on from the player's own moment.
    is_shown_the_way: bool,
    pub rivals: Rivals,
    /// The rival who is being raced.
    pub ghost: Option<Ghost>,
    pub name: String,
}

impl Session {
    pub fn new(origin: Origin, source: &LevelSource, heist: Heist) -> Self {
        Self {
            origin,
            argument: source.argument(),
            input: InputBuffer::default(),
            graphics: None,
            heist,
            start_at: None,
            recorder: None,
            workbench: None,
            own_heist: None,
            is_shown_the_way: false,
            rivals: Rivals::default(),
            ghost: None,
            letter: None,
            name: source.name(),
        }
    }

    /// It needs an open window.
    pub fn create_graphics(&mut self, scenery: &Scenery) {
        let sim = self.heist.sim();
        self.graphics = Some(RefCell::new(Graphics { view: View::new(sim, scenery), hud: Hud::new(sim) }));
    }

    pub fn graphics(&self) -> Option<RefMut<'_, Graphics>> {
        self.graphics.as_ref().map(RefCell::borrow_mut)
    }

    /// That of the last frame drawn. Without a window, cursor positions are world positions.
    pub fn viewport(&self) -> Viewport {
        self.graphics()
            .map_or(Viewport { origin: Vec2::ZERO, scale: 1.0 }, |graphics| graphics.view.viewport())
    }

    pub fn title(&self) -> &str {
        self.heist.sim().level().title.as_deref().unwrap_or(&self.name)
    }

    pub fn audio_scene(&self) -> AudioScene<'_> {
        let script_has_ended = self.heist.is_over() && self.heist.sim().outcome() == Outcome::Playing;
        match self.heist.rewind_speed() {
            Some(_) => AudioScene::Rewinding,
            None if script_has_ended || self.workbench.as_ref().is_some_and(Workbench::is_frozen) => {
                AudioScene::Paused
            }
            None => AudioScene::Heist(self.heist.sim()),
        }
    }

    pub fn advance(&mut self, time: TimeStep, audio: &mut Audio, captions: bool) {
        let Self { heist, input, graphics, workbench, letter, .. } = self;
        let in_control = heist.script().is_none();
        let observe = |sim: &Sim| {
            audio.play_events(sim, sim.events());
            let read = sim
                .events()
                .iter()
                .find_map(|event| if let Event::Read { object } = *event { Some(object) } else { None });
            *letter = read.filter(|_| in_control).or(*letter);
            workbench.iter_mut().for_each(|workbench| workbench.observe(sim));
            let Some(Graphics { view, hud }) = graphics.as_mut().map(RefCell::get_mut) else { return };
            view.observe(sim);
            hud.observe(sim);
            for heard in sim.events().iter().filter(|_| captions).filter_map(|event| caption(sim, event)) {
                hud.captions.show(heard.text, heard.direction);
            }
        };
        match time {
            TimeStep::Seconds(seconds) => heist.advance(seconds, input, observe),
            TimeStep::SingleTick => heist.single_step(input, observe),
            TimeStep::Frozen => heist.freeze(),
        }
    }

    pub fn rewind(&mut self, seconds: f32) {
        self.input.clear_taps();
        if self.heist.rewind(seconds) {
            self.show_jump();
        }
    }

    pub fn run_forward(&mut self, seconds: f32) {
        self.input.clear_taps();
        self.heist.run_forward(seconds);
        self.graphics().iter_mut().for_each(|graphics| graphics.view.rewound(self.heist.sim()));
    }

    pub fn teleport(&mut self, pos: Vec2) {
        self.heist.teleport(pos);
        if let Some(mut graphics) = self.graphics() {
            graphics.view.observe(self.heist.sim());
        }
    }

    /// A level from the menus picks up changed assists here.
    pub fn restart(&mut self, settings: &Settings) {
        let mut level_data = Arc::clone(self.heist.sim().level_data());
        if self.origin != Origin::Command
            && self.heist.script().is_none()
            && level_data.tuning != settings.tuning(&level_data.level)
        {
            level_data =
                Arc::new(LevelData::new(level_data.level.clone(), settings.tuning(&level_data.level)));
        }
        let start_at = self.start_at.filter(|_| !self.is_watching());
        let ended = self.begin(Heist::new(level_data, self.heist.script().cloned(), start_at));
        self.heist.follow(ended);
    }

    /// Returns the heist that it replaces.
    fn begin(&mut self, heist: Heist) -> Heist {
        self.graphics().iter_mut().for_each(|graphics| graphics.hud = Hud::new(heist.sim()));
        self.swap(heist)
    }

    /// The same, keeping what the HUD has told already.
    fn swap(&mut self, heist: Heist) -> Heist {
        let replaced = std::mem::replace(&mut self.heist, heist);
        self.input = InputBuffer::default();
        self.show_jump();
        replaced
    }

    fn show_jump(&self) {
        if let Some(mut graphics) = self.graphics() {
            graphics.view.rewound(self.heist.sim());
            graphics.hud.rewound(self.heist.sim());
        }
    }

    /// The player's own, even while he watches another.
    pub fn own_heist(&self) -> &Heist {
        self.own_heist.as_ref().unwrap_or(&self.heist)
    }

    /// Takes up a run where it ends, unless it was made on another version of the level.
    pub fn resume(&mut self, replay: &Replay, was_rewound: bool) -> bool {
        let level = self.heist.sim().level();
        let level_data = Arc::new(LevelData::new(level.clone(), replay.tuning(level)));
        let fits = replay.fingerprint == Some(level_data.fingerprint());
        if fits {
            self.begin(Heist::resumed(level_data.clone(), replay, was_rewound));
            if let Some(mut graphics) = self.graphics() {
                graphics.view.retrace(
                    Sim::new(level_data),
                    &Vec::from_iter(replay.inputs()),
                    self.heist.sim().burglar_pos(),
                );
            }
        }
        fits
    }

    pub fn is_watching(&self) -> bool {
        self.own_heist.is_some()
    }

    /// Plays a rival's run from its start, or else the finished heist.
    pub fn watch_replay(&mut self, rival: Option<Rival>) {
        let (level_data, replay) = match rival.and_then(|rival| self.rivals.get(rival)) {
            Some(kept) => (kept.level_data.clone(), kept.replay.clone()),
            None => (self.heist.sim().level_data().clone(), self.heist.replay()),
        };
        (self.own_heist, self.is_shown_the_way) =
            (Some(self.begin(Heist::new(level_data, Some(replay), None))), false);
    }

    /// Lets a ghost play on from this moment.
    pub fn watch_ghost(&mut self, ghost: Heist) {
        self.heist.rewind_to(self.heist.sim().tick());
        (self.own_heist, self.is_shown_the_way) = (Some(self.swap(ghost)), true);
    }

    /// Where the burglar himself waits, while a ghost plays.
    pub fn behind_ghost(&self) -> Option<&Sim> {
        self.own_heist.as_ref().map(Heist::sim).filter(|_| self.is_shown_the_way)
    }

    /// The second burglar on the screen, if there is one.
    pub fn double(&self) -> Option<Double> {
        let raced = || self.ghost.as_ref().filter(|_| !self.is_watching())?.double();
        self.behind_ghost().map(Double::of).or_else(raced)
    }

    pub fn stop_watching(&mut self) {
        if let Some(own) = self.own_heist.take() {
            self.swap(own);
        }
    }

    pub fn rewind_to(&mut self, tick: u32) {
        self.heist.rewind_to(tick);
        self.show_jump();
    }

    pub fn record(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.write(self.own_heist.as_ref().unwrap_or(&self.heist).replay());
        }
    }

    /// Updates the recording, and reloads the level if it was saved. Returns whether it was reloaded.
    pub fn poll(&mut self, notices: &mut Notices) -> bool {
        if self.recorder.as_ref().is_some_and(Recorder::is_due) {
            self.record();
        }
        notices.report_all(self.recorder.as_ref().and_then(Recorder::failure));
        let Some((draft, tuning)) =
            self.workbench.as_mut().and_then(|workbench| workbench.reloader.poll(notices))
        else {
            return false;
        };
        self.stop_watching();
        let (sim, script) = (self.heist.sim(), self.heist.script().cloned());
        let escaped = sim.outcome() == Outcome::Escaped;
        let level_data = LevelData::new(draft.level, tuning);
        if escaped || level_data.level != *sim.level() || level_data.tuning != *sim.tuning() {
            let start_at = if escaped || script.is_some() { self.start_at } else { Some(sim.burglar().pos) };
            self.heist = Heist::new(Arc::new(level_data), script, start_at);
        }
        if let Some(mut graphics) = self.graphics() {
            graphics.view.reload(self.heist.sim(), &draft.scenery);
            graphics.hud.observe(self.heist.sim());
        }
        true
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.record();
    }
}
