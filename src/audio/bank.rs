//! The finished samples, made once from the recipes.

use std::sync::OnceLock;

use fastrand::Rng;

use super::clip::Clip;
use super::music::Songbook;
use super::recipes;
use super::sound::Sound;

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
