//! What holds for every sample.

use crate::audio::bank::SoundBank;
use crate::audio::clip::AudioClip;
use crate::audio::sound::Effect;
use crate::audio::sound::Sound;
use crate::level::classes::Class;

fn clips() -> impl Iterator<Item = (String, &'static AudioClip)> {
    let bank = SoundBank::wait();
    let sounds = Sound::all()
        .flat_map(|sound| bank.variations(sound).iter().map(move |clip| (format!("{sound:?}"), clip)));
    sounds.chain(bank.songs.samples.iter().map(|(note, clip)| (format!("{note:?}"), clip)))
}

#[test]
fn every_sample_sounds_and_has_no_offset() {
    for (name, clip) in clips() {
        let peak = clip.samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0);
        let peak = f32::from(peak) * clip.scale;
        assert!((0.01..0.9).contains(&peak), "{name} peaks at {peak}");
        let mean =
            clip.samples.iter().map(|&sample| f32::from(sample)).sum::<f32>() / clip.samples.len() as f32;
        assert!(mean.abs() < 100.0, "{name} is off centre by {mean}");
    }
}

#[test]
fn no_sample_clicks_at_its_ends_or_its_seam() {
    for (name, AudioClip { samples, loops, .. }) in clips() {
        let (first, last) = (samples[0], samples[samples.len() - 1]);
        if *loops {
            let steps: f32 = samples.windows(2).map(|pair| f32::from(pair[0].abs_diff(pair[1]))).sum();
            let usual_step = steps / samples.len() as f32;
            assert!(
                f32::from(first.abs_diff(last)) < 4.0 * usual_step,
                "{name} jumps from {last} to {first}"
            );
        } else {
            assert_eq!((first, last), (0, 0), "{name}");
        }
    }
}

#[test]
fn no_two_samples_are_the_same() {
    let mut clips: Vec<_> = clips().collect();
    clips.sort_by_key(|(_, clip)| &clip.samples);
    for pair in clips.windows(2) {
        assert!(pair[0].1.samples != pair[1].1.samples, "{} is {}", pair[0].0, pair[1].0);
    }
}

#[test]
fn the_samples_fit_in_fifteen_megabytes() {
    let bytes: usize = clips().map(|(_, clip)| size_of_val(&*clip.samples)).sum();
    assert!(bytes < 15_000_000, "{bytes}");
}

#[test]
fn every_part_fills_whole_sections_or_divides_one() {
    use crate::audio::music::Music;
    const SECTION: usize = 16 * 8;
    for music in [Music::Title, Music::Heist(Default::default())] {
        for track in &SoundBank::wait().songs.song(music).tracks {
            let quavers = track.steps.len();
            assert!(
                quavers.is_multiple_of(SECTION) || SECTION.is_multiple_of(quavers),
                "{:?}: {quavers}",
                track.part.instrument
            );
        }
    }
}

#[test]
fn every_sound_that_a_class_names_exists() {
    let names = Class::variants().flat_map(|(_, variant)| [false, true].map(|on| variant.sounds.name(on)));
    for name in names.flatten() {
        assert!(name.parse::<Effect>().is_ok(), "{name}");
    }
}
