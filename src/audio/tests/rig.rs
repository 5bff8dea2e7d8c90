//! An offline backend that renders to a buffer, and measures of what it records.

use std::convert::Infallible;

use kira::AudioManager;
use kira::backend::{Backend, Renderer};

use crate::audio::bank::SoundBank;
use crate::audio::director::Director;
use crate::audio::mixer::Mixer;
use crate::audio::music::Music;
use crate::audio::{AudioScene, Volumes};

pub const DEVICE_RATE: usize = 48_000;
const FRAMES_PER_TICK: usize = DEVICE_RATE / 60;

struct OfflineBackend(Option<Renderer>);

impl Backend for OfflineBackend {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), DEVICE_RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

pub struct TestRig {
    pub director: Director,
    manager: AudioManager<OfflineBackend>,
}

impl TestRig {
    pub fn new() -> Self {
        SoundBank::wait();
        let mut manager = AudioManager::new(Mixer::settings(())).unwrap();
        Self { director: Director::new(Mixer::new(&mut manager).unwrap()), manager }
    }

    pub fn with(volumes: Volumes) -> Self {
        let mut rig = Self::new();
        rig.director.set_volumes(volumes);
        rig.record(0.1);
        rig
    }

    /// The music by itself.
    pub fn music_only(music: Music, seconds: f32) -> Recording {
        let mut rig = Self::new();
        let mut mixer = Mixer::new(&mut rig.manager).unwrap();
        mixer.start_sequencer(&SoundBank::wait().songs).unwrap().write(Some(music));
        rig.record(seconds)
    }

    /// Renders without updating the director.
    pub fn record(&mut self, seconds: f32) -> Recording {
        let renderer = self.manager.backend_mut().0.as_mut().unwrap();
        let mut samples = vec![0.0; (seconds * 60.0).round() as usize * FRAMES_PER_TICK * 2];
        for tick in samples.chunks_mut(FRAMES_PER_TICK * 2) {
            renderer.on_start_processing();
            renderer.process(tick, 2);
        }
        Recording(samples)
    }

    pub fn record_scene(&mut self, scene: AudioScene, seconds: f32) -> Recording {
        self.director.update(scene);
        self.record(seconds)
    }
}

/// Left and right in turn.
#[derive(Default)]
pub struct Recording(pub Vec<f32>);

fn decibels(samples: impl Iterator<Item = f32>) -> f32 {
    let (count, energy) =
        samples.fold((0.0, 0.0), |(count, sum), sample| (count + 1.0, sum + sample * sample));
    10.0 * f32::log10(energy / count)
}

impl Recording {
    pub fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn slice(&self, from: f32, to: f32) -> Self {
        let index =
            |seconds: f32| ((seconds * DEVICE_RATE as f32) as usize).saturating_mul(2).min(self.0.len());
        Self(self.0[index(from)..index(to)].to_vec())
    }

    pub fn peak(&self) -> f32 {
        assert!(self.0.iter().all(|sample| sample.is_finite()));
        self.0.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    pub fn level(&self) -> f32 {
        decibels(self.0.iter().copied())
    }

    /// Decibels of the loudest tenth of a second.
    pub fn loudest(&self) -> f32 {
        let tenths = self.0.windows(FRAMES_PER_TICK * 12).step_by(FRAMES_PER_TICK * 2);
        tenths.map(|tenth| decibels(tenth.iter().copied())).fold(f32::NEG_INFINITY, f32::max)
    }

    /// Decibels by which the right ear gets more than the left.
    pub fn balance(&self) -> f32 {
        let ear = |side: usize| decibels(self.0.iter().copied().skip(side).step_by(2));
        ear(1) - ear(0)
    }

    /// Decibels of its slope over its level, which grows with the share of treble.
    pub fn brightness(&self) -> f32 {
        decibels(self.0.windows(3).map(|three| three[2] - three[0])) - self.level()
    }
}
