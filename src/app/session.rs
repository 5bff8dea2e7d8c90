//! A level on the screen: its heist, with the picture, sound and recording that follow it.

use std::sync::Arc;

use super::controls::Hands;
use super::heist::{Heist, Recorder};
use super::notices::Notices;
use super::store::Settings;
use super::workbench::Workbench;
use crate::audio::{Audio, AudioScene, caption};
use crate::geom::Vec2;
use crate::level::{Draft, LevelSource};
use crate::sim::{LevelData, Outcome, Sim};
use crate::view::View;
use crate::view::hud::Hud;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// With its place in the campaign.
    Campaign(usize),
    /// Opened from the menu.
    Own,
    /// Given to `play`.
    Command,
}

/// How far time moves in a frame.
#[derive(Clone, Copy)]
pub enum Time {
    Seconds(f32),
    OneStep,
    Still,
}

pub struct Session {
    pub origin: Origin,
    /// What names this level on the command line.
    pub argument: String,
    pub heist: Heist,
    pub hands: Hands,
    pub view: View,
    pub hud: Hud,
    pub start_at: Option<Vec2>,
    pub recorder: Option<Recorder>,
    pub workbench: Option<Workbench>,
    /// The finished heist, while `heist` is its replay.
    shelved: Option<Heist>,
    name: String,
}

impl Session {
    pub fn new(origin: Origin, source: &LevelSource, draft: &Draft, heist: Heist) -> Self {
        Self {
            origin,
            argument: match source {
                LevelSource::Campaign(name) => (*name).to_owned(),
                LevelSource::File(path) => path.display().to_string(),
            },
            hands: Hands::default(),
            view: View::new(heist.sim(), &draft.scenery),
            hud: Hud::new(heist.sim()),
            heist,
            start_at: None,
            recorder: None,
            workbench: None,
            shelved: None,
            name: source.name(),
        }
    }

    pub fn title(&self) -> &str {
        self.heist.sim().level().title.as_deref().unwrap_or(&self.name)
    }

    pub fn scene(&self) -> AudioScene<'_> {
        let script_has_ended = self.heist.is_over() && self.heist.sim().outcome() == Outcome::Playing;
        match self.heist.rewind_speed() {
            Some(_) => AudioScene::Rewinding,
            None if script_has_ended || self.workbench.as_ref().is_some_and(Workbench::is_frozen) => {
                AudioScene::Paused
            }
            None => AudioScene::Heist(self.heist.sim()),
        }
    }

    pub fn advance(&mut self, time: Time, audio: &mut Audio, captions: bool) {
        let Self { heist, hands, view, hud, workbench, .. } = self;
        let observe = |sim: &Sim| {
            view.observe(sim);
            hud.observe(sim);
            audio.play_events(sim, sim.events());
            workbench.iter_mut().for_each(|workbench| workbench.observe(sim));
            for heard in sim.events().iter().filter(|_| captions).filter_map(|event| caption(sim, event)) {
                hud.captions.show(heard.text, heard.direction);
            }
        };
        match time {
            Time::Seconds(seconds) => heist.advance(seconds, hands, observe),
            Time::OneStep => heist.single_step(hands, observe),
            Time::Still => heist.stand_still(),
        }
    }

    pub fn rewind(&mut self, seconds: f32) {
        self.hands.forget_taps();
        if self.heist.rewind(seconds) {
            self.view.rewound(self.heist.sim());
        }
    }

    /// A level from the menus takes up a change of the assists here.
    pub fn restart(&mut self, settings: &Settings) {
        let mut level_data = Arc::clone(self.heist.sim().level_data());
        if self.origin != Origin::Command && !self.is_watching() && level_data.tuning != settings.tuning() {
            level_data = Arc::new(LevelData::new(level_data.level.clone(), settings.tuning()));
        }
        let start_at = self.start_at.filter(|_| !self.is_watching());
        self.begin(Heist::new(level_data, self.heist.script().cloned(), start_at));
    }

    /// Gives the heist that it replaces.
    fn begin(&mut self, heist: Heist) -> Heist {
        self.view.rewound(heist.sim());
        (self.hud, self.hands) = (Hud::new(heist.sim()), Hands::default());
        std::mem::replace(&mut self.heist, heist)
    }

    pub fn is_watching(&self) -> bool {
        self.shelved.is_some()
    }

    /// Plays the finished heist again from its start.
    pub fn watch_replay(&mut self) {
        let again = Heist::new(Arc::clone(self.heist.sim().level_data()), Some(self.heist.replay()), None);
        self.shelved = Some(self.begin(again));
    }

    pub fn stop_watching(&mut self) {
        if let Some(finished) = self.shelved.take() {
            self.begin(finished);
        }
    }

    pub fn record(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.write(self.shelved.as_ref().unwrap_or(&self.heist).replay());
        }
    }

    /// Keeps the recording fresh and takes in a saved level. Says whether the level was loaded anew.
    pub fn tend(&mut self, notices: &mut Notices) -> bool {
        if self.recorder.as_ref().is_some_and(Recorder::is_due) {
            self.record();
        }
        notices.tell_all(self.recorder.as_ref().and_then(Recorder::failure));
        let Some((draft, tuning)) = self.workbench.as_mut().and_then(|bench| bench.reload(notices)) else {
            return false;
        };
        self.stop_watching();
        let (sim, script) = (self.heist.sim(), self.heist.script().cloned());
        let escaped = sim.outcome() == Outcome::Escaped;
        if escaped || draft.level != *sim.level() || tuning != *sim.tuning() {
            let place = if escaped || script.is_some() { self.start_at } else { Some(sim.burglar().pos) };
            self.heist = Heist::new(Arc::new(LevelData::new(draft.level, tuning)), script, place);
        }
        self.view.reload(self.heist.sim(), &draft.scenery);
        self.hud.observe(self.heist.sim());
        true
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.record();
    }
}
