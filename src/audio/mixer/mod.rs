//! kira's tracks, and what plays on them.
//!
//! ```text
//! far ── reverb ── near ── limiter ──┐
//!                              bang ─┴─ house ── reverb ──┐
//!                                       music ── reverb ──┼── limiter
//!                                          ui ── reverb ──┘
//! ```

mod effects;
mod voice;

use std::time::Duration;

use kira::backend::Backend;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, ResourceLimitReached, Tween};
use voice::Voice;
pub use voice::{VoiceHandle, VoiceParams};

use super::clip::AudioClip;
use super::music::{MusicBank, Sequencer, SequencerHandle};

const CEILING: f32 = 0.92;
/// Everything in the house but the bang is limited to this, well under a bang.
const HOUSE_CEILING: f32 = 0.28;
const PAUSE_FADE: Duration = Duration::from_millis(120);
const VOLUME_FADE: Duration = Duration::from_millis(30);
const BUFFER_FRAMES: usize = 128;
/// kira's own 128 would take megabytes.
const MAX_SUB_TRACKS: usize = 8;

/// Sliders from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub effects: f32,
    pub music: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bus {
    Bang,
    Near,
    /// Round a corner or beyond a door, where more of a sound is echo.
    Far,
    /// Menus and jingles, which no pause stops.
    Ui,
}

pub struct Mixer {
    house: TrackHandle,
    near: TrackHandle,
    far: TrackHandle,
    music: TrackHandle,
    ui: TrackHandle,
    paused: bool,
}

impl Mixer {
    pub fn settings<B: Backend>(backend_settings: B::Settings) -> AudioManagerSettings<B> {
        AudioManagerSettings {
            capacities: Capacities { sub_track_capacity: MAX_SUB_TRACKS, ..Capacities::default() },
            main_track_builder: MainTrackBuilder::new().with_built_effect(effects::limiter(CEILING)),
            internal_buffer_size: BUFFER_FRAMES,
            backend_settings,
        }
    }

    pub fn new<B: Backend>(manager: &mut AudioManager<B>) -> Result<Self, ResourceLimitReached> {
        let with = |effect| TrackBuilder::new().sub_track_capacity(MAX_SUB_TRACKS).with_built_effect(effect);
        let mut house = manager.add_sub_track(with(effects::reverb(0.76, 0.04)))?;
        let mut near = house.add_sub_track(with(effects::limiter(HOUSE_CEILING)))?;
        let far = near.add_sub_track(with(effects::reverb(0.8, 0.2)))?;
        let music = manager.add_sub_track(with(effects::reverb(0.84, 0.07)))?;
        let ui = manager.add_sub_track(with(effects::reverb(0.8, 0.05)))?;
        Ok(Self { house, near, far, music, ui, paused: false })
    }

    /// Gives `None` if the track is full.
    pub fn play(&mut self, bus: Bus, clip: &'static AudioClip, params: VoiceParams) -> Option<VoiceHandle> {
        let bus = match bus {
            Bus::Bang => &mut self.house,
            Bus::Near => &mut self.near,
            Bus::Far => &mut self.far,
            Bus::Ui => &mut self.ui,
        };
        let (voice, handle) = Voice::new(clip, params);
        bus.play(voice).ok().map(|()| handle)
    }

    pub fn start_sequencer(&mut self, songs: &'static MusicBank) -> Option<SequencerHandle> {
        let (sequencer, handle) = Sequencer::new(songs);
        self.music.play(sequencer).ok().map(|()| handle)
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        let fade = Tween { duration: VOLUME_FADE, ..Tween::default() };
        let level = |own: f32| decibels(volumes.master.clamp(0.0, 1.0) * own.clamp(0.0, 1.0));
        self.house.set_volume(level(volumes.effects), fade);
        self.ui.set_volume(level(volumes.effects), fade);
        self.music.set_volume(level(volumes.music), fade);
    }

    /// kira does no work for a paused track.
    pub fn set_paused(&mut self, paused: bool) {
        if std::mem::replace(&mut self.paused, paused) == paused {
            return;
        }
        let fade = Tween { duration: PAUSE_FADE, ..Tween::default() };
        for bus in [&mut self.house, &mut self.music] {
            if paused { bus.pause(fade) } else { bus.resume(fade) }
        }
    }
}

/// A slider at half is 10 dB down, which sounds half as loud.
fn decibels(slider: f32) -> Decibels {
    Decibels((10.0 * slider.log2()).max(Decibels::SILENCE.0))
}
