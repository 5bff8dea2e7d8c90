//! kira's tracks, and what plays on them.
//!
//! ```text
//! far ── echo ── near ── low ceiling ──┐
//!                                bang ─┴─ house ── room ──┐
//!                                         music ── hall ──┼── ceiling
//!                                         front ── room ──┘
//! ```

mod effects;
mod voice;

use std::time::Duration;

use kira::backend::Backend;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, ResourceLimitReached, Tween};
use voice::Voice;
pub use voice::{Placement, VoiceHandle};

use super::clip::Clip;
use super::music::{Band, Conductor, Songbook};

const CEILING: f32 = 0.92;
/// However much else happens in the house at once, it peaks no higher than this, well under a bang.
const HOUSE_CEILING: f32 = 0.28;
const PAUSE_FADE: Duration = Duration::from_millis(120);
const VOLUME_FADE: Duration = Duration::from_millis(30);
const BLOCK: usize = 128;
/// kira's own 128 would take megabytes.
const TRACKS_ON_A_TRACK: usize = 8;

/// Sliders from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub effects: f32,
    pub music: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Track {
    Bang,
    Near,
    /// Round a corner or beyond a door, where more of a sound is echo.
    Far,
    /// Menus and jingles, which no pause stops.
    Front,
}

pub struct Mixer {
    house: TrackHandle,
    near: TrackHandle,
    far: TrackHandle,
    music: TrackHandle,
    front: TrackHandle,
    paused: bool,
}

impl Mixer {
    pub fn settings<B: Backend>(backend_settings: B::Settings) -> AudioManagerSettings<B> {
        AudioManagerSettings {
            capacities: Capacities { sub_track_capacity: TRACKS_ON_A_TRACK, ..Capacities::default() },
            main_track_builder: MainTrackBuilder::new().with_built_effect(effects::limiter(CEILING)),
            internal_buffer_size: BLOCK,
            backend_settings,
        }
    }

    pub fn new<B: Backend>(manager: &mut AudioManager<B>) -> Result<Self, ResourceLimitReached> {
        let with =
            |effect| TrackBuilder::new().sub_track_capacity(TRACKS_ON_A_TRACK).with_built_effect(effect);
        let mut house = manager.add_sub_track(with(effects::room(0.76, 0.04)))?;
        let mut near = house.add_sub_track(with(effects::limiter(HOUSE_CEILING)))?;
        let far = near.add_sub_track(with(effects::room(0.8, 0.2)))?;
        let music = manager.add_sub_track(with(effects::room(0.84, 0.07)))?;
        let front = manager.add_sub_track(with(effects::room(0.8, 0.05)))?;
        Ok(Self { house, near, far, music, front, paused: false })
    }

    /// Gives `None` if the track is full.
    pub fn play(&mut self, track: Track, clip: &'static Clip, placement: Placement) -> Option<VoiceHandle> {
        let track = match track {
            Track::Bang => &mut self.house,
            Track::Near => &mut self.near,
            Track::Far => &mut self.far,
            Track::Front => &mut self.front,
        };
        let (voice, handle) = Voice::new(clip, placement);
        track.play(voice).ok().map(|()| handle)
    }

    pub fn seat_band(&mut self, songs: &'static Songbook) -> Option<Conductor> {
        let (band, conductor) = Band::assemble(songs);
        self.music.play(band).ok().map(|()| conductor)
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        let fade = Tween { duration: VOLUME_FADE, ..Tween::default() };
        let level = |own: f32| decibels(volumes.master.clamp(0.0, 1.0) * own.clamp(0.0, 1.0));
        self.house.set_volume(level(volumes.effects), fade);
        self.front.set_volume(level(volumes.effects), fade);
        self.music.set_volume(level(volumes.music), fade);
    }

    /// kira does no work for a paused track.
    pub fn set_paused(&mut self, paused: bool) {
        if std::mem::replace(&mut self.paused, paused) == paused {
            return;
        }
        let fade = Tween { duration: PAUSE_FADE, ..Tween::default() };
        for track in [&mut self.house, &mut self.music] {
            if paused { track.pause(fade) } else { track.resume(fade) }
        }
    }
}

/// A slider at half is 10 dB down, which sounds half as loud.
fn decibels(slider: f32) -> Decibels {
    Decibels((10.0 * slider.log2()).max(Decibels::SILENCE.0))
}
