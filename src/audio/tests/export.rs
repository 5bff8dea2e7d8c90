//! Not a check: writes everything as WAV files, to be listened to.

use std::path::Path;

use strum::IntoEnumIterator;

use super::heists::failed_heist;
use super::rig::{DEVICE_RATE, Recording, TestRig};
use crate::audio::bank::SoundBank;
use crate::audio::music::Music;
use crate::audio::sound::Sound;
use crate::audio::synth::SAMPLE_RATE;
use crate::sim::Alert;

fn write_wav(path: &Path, rate: u32, channels: u16, samples: &[f32]) {
    const FLOATS: u16 = 3;
    let (data, frame) = (size_of_val(samples) as u32, channels * 4);
    let header: [&[u8]; 12] = [
        b"RIFF",
        &(36 + data).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &FLOATS.to_le_bytes(),
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * u32::from(frame)).to_le_bytes(),
        &frame.to_le_bytes(),
        &32_u16.to_le_bytes(),
        b"data",
        &data.to_le_bytes(),
    ];
    let mut bytes = header.concat();
    bytes.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
    std::fs::write(path, bytes).unwrap();
}

#[test]
#[ignore = "writes files to the folder that SOUNDS names"]
fn export_sounds() {
    let folder = std::env::var("SOUNDS").expect("SOUNDS should name a folder");
    std::fs::create_dir_all(&folder).unwrap();
    let path = |name: String| {
        let words: Vec<_> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        Path::new(&folder).join(words.join("-").to_lowercase() + ".wav")
    };
    let start = std::time::Instant::now();
    let bank = SoundBank::wait();
    println!("synthesis took {:.2?}", start.elapsed());
    for sound in Sound::all() {
        for (take, clip) in bank.variations(sound).iter().enumerate() {
            let samples: Vec<f32> =
                clip.samples.iter().map(|&sample| f32::from(sample) * clip.scale).collect();
            write_wav(&path(format!("{sound:?} {take}")), SAMPLE_RATE as u32, 1, &samples);
        }
    }
    for music in Alert::iter().map(Music::Heist).chain([Music::Title]) {
        let Recording(samples) = TestRig::music_only(music, 110.0);
        write_wav(&path(format!("music {music:?}")), DEVICE_RATE as u32, 2, &samples);
    }
    write_wav(&path("a heist".into()), DEVICE_RATE as u32, 2, &failed_heist(8).0.0);
}
