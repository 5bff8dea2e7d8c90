//! Events into sound. Every sound is synthesised from its recipe when the game starts.

mod bank;
mod captions;
mod clip;
mod device;
mod director;
mod listener;
mod mixer;
mod music;
mod playback;
mod recipes;
mod sound;
mod source;
mod synth;
#[cfg(test)]
mod tests;

use bank::SoundBank;
pub use captions::caption;
pub use director::AudioScene;
use director::Director;
use kira::AudioManager;
use mixer::Mixer;
pub use mixer::Volumes;
pub use sound::Cue;

use crate::sim::{Event, Sim};

/// The game's sound. The default has no device, and does nothing.
#[derive(Default)]
pub struct Audio {
    /// The device stays open while it is kept.
    live: Option<(Director, AudioManager)>,
}

impl Audio {
    /// Opens the device, and makes the samples on another thread. With no device it gives a message to show.
    pub fn start() -> (Self, Option<String>) {
        match Self::open() {
            Ok(audio) => (audio, None),
            Err(_) => {
                (Self::default(), Some("No sound device could be opened, so the game is silent.".into()))
            }
        }
    }

    fn open() -> anyhow::Result<Self> {
        let mut manager = device::open()?;
        let director = Director::new(Mixer::new(&mut manager)?);
        std::thread::Builder::new().name("synthesis".into()).spawn(SoundBank::wait)?;
        Ok(Self { live: Some((director, manager)) })
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if let Some((director, _)) = &mut self.live {
            director.set_volumes(volumes);
        }
    }

    /// Call it with the events of the steps just taken.
    pub fn play_events(&mut self, sim: &Sim, events: &[Event]) {
        if let Some((director, _)) = &mut self.live {
            director.play_events(sim, events);
        }
    }

    /// Call it once a frame.
    pub fn update(&mut self, scene: AudioScene) {
        if let Some((director, _)) = &mut self.live {
            director.update(scene);
        }
    }

    pub fn cue(&mut self, cue: Cue) {
        if let Some((director, _)) = &mut self.live {
            director.cue(cue);
        }
    }
}
