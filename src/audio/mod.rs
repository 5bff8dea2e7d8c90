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

use std::time::{Duration, Instant};

use bank::SoundBank;
pub use captions::caption;
pub use director::AudioScene;
use director::Director;
use kira::AudioManager;
use mixer::Mixer;
pub use mixer::Volumes;
pub use sound::Cue;

use crate::background::Background;
use crate::sim::{Event, Sim};

/// How often a device is looked for while there is none.
const RETRY: Duration = Duration::from_secs(2);

/// The game's sound. The default has no device, looks for none, and does nothing.
#[derive(Default)]
pub struct Audio {
    /// The device stays open while it is kept.
    live: Option<(Director, AudioManager)>,
    volumes: Option<Volumes>,
    next_try: Option<Instant>,
    /// Opening a device can take many frames.
    opening: Option<Background<Option<(Director, AudioManager)>>>,
}

impl Audio {
    /// Opens the device, and makes the samples on another thread. With no device it gives a message to show.
    pub fn start() -> (Self, Option<String>) {
        let audio = Self { live: open(), next_try: Some(Instant::now() + RETRY), ..Self::default() };
        let message = audio
            .live
            .is_none()
            .then(|| "No sound device could be opened, so the game is silent until one comes.".into());
        (audio, message)
    }

    /// Lets go of a device that has failed, and takes up the next that comes. kira would stay silent, and spin.
    fn keep_alive(&mut self) {
        if self.live.take_if(|(_, manager)| device::is_lost(manager)).is_some() {
            self.next_try = Some(Instant::now());
        }
        if let Some(opened) = self.opening.as_ref().and_then(|opening| opening.wait(Duration::ZERO)) {
            (self.live, self.opening, self.next_try) = (opened, None, Some(Instant::now() + RETRY));
            self.volumes.into_iter().for_each(|volumes| self.set_volumes(volumes));
        } else if self.live.is_none()
            && self.opening.is_none()
            && self.next_try.is_some_and(|time| Instant::now() >= time)
        {
            self.opening = Some(Background::start(|_| open()));
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.volumes = Some(volumes);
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
        self.keep_alive();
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

fn open() -> Option<(Director, AudioManager)> {
    let mut manager = device::open().ok()?;
    let director = Director::new(Mixer::new(&mut manager).ok()?);
    std::thread::Builder::new().name("synthesis".into()).spawn(SoundBank::wait).ok()?;
    Some((director, manager))
}
