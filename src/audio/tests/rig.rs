//! A sound device that is a buffer, and ways to measure what it records.

use std::convert::Infallible;

use kira::AudioManager;
use kira::backend::{Backend, Renderer};

use crate::audio::bank::Bank;
use crate::audio::director::Director;
use crate::audio::mixer::Mixer;
use crate::audio::music::Piece;
use crate::audio::{AudioScene, Volumes};

pub const DEVICE_RATE: usize = 48_000;
const FRAMES_PER_TICK: usize = DEVICE_RATE / 60;

struct Offline(Option<Renderer>);

impl Backend for Offline {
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

pub struct Rig {
    pub director: Director,
    manager: AudioManager<Offline>,
}

impl Rig {
    pub fn new() -> Self {
        Bank::wait();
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
    pub fn band(piece: Piece, seconds: f32) -> Tape {
        let mut rig = Self::new();
        let mut mixer = Mixer::new(&mut rig.manager).unwrap();
        mixer.seat_band(&Bank::wait().songs).unwrap().write(Some(piece));
        rig.record(seconds)
    }

    /// Lets the device run, with no word from the game.
    pub fn record(&mut self, seconds: f32) -> Tape {
        let renderer = self.manager.backend_mut().0.as_mut().unwrap();
        let mut samples = vec![0.0; (seconds * 60.0).round() as usize * FRAMES_PER_TICK * 2];
        for tick in samples.chunks_mut(FRAMES_PER_TICK * 2) {
            renderer.on_start_processing();
            renderer.process(tick, 2);
        }
        Tape(samples)
    }

    pub fn show(&mut self, scene: AudioScene, seconds: f32) -> Tape {
        self.director.update(scene);
        self.record(seconds)
    }
}

/// Left and right in turn.
#[derive(Default)]
pub struct Tape(pub Vec<f32>);

fn decibels(samples: impl Iterator<Item = f32>) -> f32 {
    let (count, energy) =
        samples.fold((0.0, 0.0), |(count, sum), sample| (count + 1.0, sum + sample * sample));
    10.0 * f32::log10(energy / count)
}

impl Tape {
    pub fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn between(&self, from: f32, to: f32) -> Self {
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
    pub fn lean(&self) -> f32 {
        let ear = |side: usize| decibels(self.0.iter().copied().skip(side).step_by(2));
        ear(1) - ear(0)
    }

    /// Decibels of its slope over its level, which grows with the share of treble.
    pub fn brightness(&self) -> f32 {
        decibels(self.0.windows(3).map(|three| three[2] - three[0])) - self.level()
    }
}
