//! The finished samples, made once from the recipes.

use std::sync::OnceLock;

use fastrand::Rng;

use super::music::Songbook;
use super::recipes;
use super::sound::Sound;
use super::synth::{Wave, amplitude};

static BANK: OnceLock<Bank> = OnceLock::new();

/// No sample but the bang's peaks above this, however brief it is.
const PEAK: f32 = 0.3;
const BANG_PEAK: f32 = 0.85;

pub struct Bank {
    sounds: Vec<(Sound, Vec<Clip>)>,
    pub songs: Songbook,
}

impl Bank {
    /// Makes the samples, or waits for the thread that is making them.
    pub fn wait() -> &'static Self {
        BANK.get_or_init(|| Self {
            sounds: Sound::all().map(|sound| (sound, record(sound))).collect(),
            songs: Songbook::record(),
        })
    }

    pub fn ready() -> Option<&'static Self> {
        BANK.get()
    }

    pub fn takes(&self, sound: Sound) -> &[Clip] {
        self.sounds.iter().find(|(known, _)| *known == sound).map_or(&[], |(_, takes)| takes)
    }
}

fn record(sound: Sound) -> Vec<Clip> {
    // Seeded by name, so that a new sound changes no other.
    let mut rng = Rng::with_seed(xxhash_rust::xxh3::xxh3_64(format!("{sound:?}").as_bytes()));
    let peak = if sound == Sound::Bang { BANG_PEAK } else { PEAK };
    let take = |_| {
        let wave = recipes::make(sound, &mut rng);
        let clip = if matches!(sound, Sound::Loop(_)) { Clip::looping } else { Clip::once };
        clip(wave, sound.level(), peak)
    };
    (0..sound.takes()).map(take).collect()
}

/// Mono and 16 bits: a quarter of the size of kira's own samples.
pub struct Clip {
    pub samples: Box<[i16]>,
    /// What a sample is multiplied by.
    pub scale: f32,
    pub loops: bool,
}

impl Clip {
    /// Takes out rumble and the inaudible tail, and starts and ends in silence.
    pub fn once(wave: Wave, level: f32, peak: f32) -> Self {
        let mut wave = wave.above(35.0);
        let inaudible = wave.peak() * amplitude(-54.0);
        wave.0.truncate(wave.0.iter().rposition(|sample| sample.abs() > inaudible).unwrap_or(0));
        Self { loops: false, ..Self::looping(wave.eased(0.0003, 0.015), level, peak) }
    }

    fn looping(wave: Wave, level: f32, peak: f32) -> Self {
        let to_bits = f32::from(i16::MAX) / wave.peak();
        let gain = (amplitude(level) / wave.loudness()).min(peak / wave.peak());
        let samples = wave.0.iter().map(|sample| (sample * to_bits).round() as i16).collect();
        Self { samples, scale: gain / to_bits, loops: true }
    }
}
