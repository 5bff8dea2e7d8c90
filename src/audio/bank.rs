//! The finished samples, made once from the recipes.

use std::sync::OnceLock;

use fastrand::Rng;

use super::clip::AudioClip;
use super::music::MusicBank;
use super::recipes;
use super::sound::Sound;

static BANK: OnceLock<SoundBank> = OnceLock::new();

/// No sample but the bang's peaks above this, however brief it is.
const MAX_PEAK: f32 = 0.3;
const MAX_BANG_PEAK: f32 = 0.85;

pub struct SoundBank {
    sounds: Vec<(Sound, Vec<AudioClip>)>,
    pub songs: MusicBank,
}

impl SoundBank {
    /// Makes the samples, or waits for the thread that is making them.
    pub fn wait() -> &'static Self {
        BANK.get_or_init(|| Self {
            sounds: Sound::all().map(|sound| (sound, synthesise(sound))).collect(),
            songs: MusicBank::synthesise(),
        })
    }

    pub fn ready() -> Option<&'static Self> {
        BANK.get()
    }

    pub fn variations(&self, sound: Sound) -> &[AudioClip] {
        self.sounds.iter().find(|(known, _)| *known == sound).map_or(&[], |(_, clips)| clips)
    }
}

fn synthesise(sound: Sound) -> Vec<AudioClip> {
    // Seeded by the variant's name, so that a new sound changes no other. Renaming a variant changes its sound.
    let mut rng = Rng::with_seed(xxhash_rust::xxh3::xxh3_64(format!("{sound:?}").as_bytes()));
    let peak = if sound == Sound::Bang { MAX_BANG_PEAK } else { MAX_PEAK };
    let variation = |_| {
        let wave = recipes::make(sound, &mut rng);
        let clip = if matches!(sound, Sound::Loop(_)) { AudioClip::looping } else { AudioClip::once };
        clip(wave, sound.level(), peak)
    };
    (0..sound.variation_count()).map(variation).collect()
}
