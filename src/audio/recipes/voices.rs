//! The guards' voices: pitch contours and vowels. The speech bubbles have the words.

use fastrand::Rng;

use crate::audio::sound::Utterance;
use crate::audio::synth::vowel::{AH, AW, EE, EH, MM, OO, UH};
use crate::audio::synth::{FormantSynth, Syllable, Wave, mix, noise, vary};
use crate::level::Role;

fn voice_of(role: Role) -> FormantSynth {
    let (pitch, formant_scale, breath, roughness, time_scale) = match role {
        Role::Watchman => (98.0, 0.93, 0.15, 0.4, 1.0),
        Role::Footman => (172.0, 1.12, 0.12, 0.05, 0.8),
        Role::Sleeper => (215.0, 1.17, 0.33, 0.15, 1.3),
        Role::Butler => (124.0, 1.0, 0.07, 0.0, 1.2),
        Role::Owner => (78.0, 0.86, 0.18, 0.6, 1.1),
        Role::Hound => (190.0, 0.95, 0.3, 0.7, 1.0),
        Role::Cat => (560.0, 1.7, 0.06, 0.1, 1.0),
    };
    FormantSynth { pitch, formant_scale, breath, roughness, time_scale }
}

/// A syllable's length, its level, its vowels and its tune.
type SyllableSpec<'a> = (f32, f32, &'a [[f32; 3]], &'a [f32]);

fn speak(rng: &mut Rng, synth: FormantSynth, syllables: &[SyllableSpec]) -> Wave {
    const GAP: f32 = 0.02;
    let mut next = 0.0;
    mix(syllables.iter().map(|&(seconds, level, vowels, tune)| {
        let (start, seconds) = (next, seconds * vary(rng, 0.12));
        next += (seconds + GAP) * synth.time_scale;
        (start, level, synth.say(rng, Syllable { seconds, vowels, tune }))
    }))
}

pub fn utter(rng: &mut Rng, role: Role, utterance: Utterance) -> Wave {
    match role {
        Role::Hound => hound(rng, voice_of(role), utterance),
        Role::Cat => cat(rng, voice_of(role), utterance),
        _ => person(rng, voice_of(role), utterance),
    }
}

fn person(rng: &mut Rng, synth: FormantSynth, utterance: Utterance) -> Wave {
    match utterance {
        Utterance::Query => {
            let vowels = [[MM, UH, UH], [UH, EH, EH], [MM, MM, MM]][rng.usize(..3)];
            speak(rng, synth, &[(0.32, 1.0, &vowels, &[1.0, 1.02, 1.6])])
        }
        Utterance::Mutter => {
            let tunes = [[1.1, 1.2], [1.15, 1.0], [1.25, 1.1], [1.0, 0.82]];
            let vowels = tunes.map(|_| [[MM, OO][rng.usize(..2)], [UH, AH, EH, AW][rng.usize(..4)], MM]);
            let syllables: Vec<SyllableSpec> = [(0.12, 0.9), (0.1, 0.6), (0.13, 1.0), (0.2, 0.7)]
                .into_iter()
                .zip(vowels.iter().zip(&tunes))
                .map(|((seconds, level), (vowels, tune))| (seconds, level, &vowels[..], &tune[..]))
                .collect();
            speak(rng, synth, &syllables)
        }
        Utterance::Grumble => speak(
            rng,
            FormantSynth { roughness: synth.roughness.max(0.3), ..synth },
            &[(0.13, 0.7, &[MM, UH], &[1.1, 1.2]), (0.36, 1.0, &[AH, UH, MM], &[1.2, 0.9, 0.72])],
        ),
        Utterance::Exclaim => {
            speak(rng, synth, &[(0.1, 0.6, &[UH, AH], &[1.2, 1.3]), (0.26, 1.0, &[AH, AH], &[1.7, 1.9, 1.3])])
        }
        Utterance::Shout => {
            let oi: SyllableSpec = (0.27, 1.0, &[AW, AW, EE], &[1.7, 2.2, 1.9]);
            speak(rng, synth, &[oi, (0.36, 1.0, &[EH, AH, AW], &[2.0, 2.3, 2.1, 1.4])])
                .saturate(2.5)
                .low_pass(5000.0)
        }
        Utterance::Gloat => {
            let tunes = [[1.9, 1.7], [1.7, 1.5], [1.5, 1.35], [1.35, 1.0]];
            let syllables: Vec<SyllableSpec> =
                tunes.iter().map(|tune| (0.14, tune[0], &[AH, UH][..], &tune[..])).collect();
            speak(rng, FormantSynth { breath: 0.35, ..synth }, &syllables)
        }
        Utterance::Cough => cough(rng, synth),
        Utterance::Snore => snore(rng, synth, 30.0 + synth.pitch * 0.06),
    }
}

/// A guard who stands still coughs every few seconds, so there are several variations.
fn cough(rng: &mut Rng, synth: FormantSynth) -> Wave {
    let hack = |rng: &mut Rng, seconds, tune| {
        let hoarse = FormantSynth { breath: 0.6, roughness: 0.8, ..synth };
        hoarse.say(rng, Syllable { seconds, vowels: &[AH, UH, OO], tune }).envelope(&[1.0, 0.45, 0.25, 0.1])
    };
    let first = hack(rng, 0.17, &[1.6, 1.1]);
    let second = match rng.u8(..3) {
        0 => hack(rng, 0.26, &[1.4, 0.9]),
        1 => {
            speak(rng, FormantSynth { roughness: 0.6, ..synth }, &[(0.22, 1.0, &[EH, MM, MM], &[1.25, 1.0])])
        }
        _ => {
            noise(rng, 0.2).band_pass(&[1700.0, 2900.0], 4.0).low_pass(4500.0).envelope(&[0.0, 0.5, 1.0, 0.0])
        }
    };
    mix([(0.0, 1.0, first), (0.22 * synth.time_scale * vary(rng, 0.15), 0.6, second)])
}

/// The palate flaps on the way in, and the breath sighs out.
fn snore(rng: &mut Rng, synth: FormantSynth, flaps: f32) -> Wave {
    let palate = FormantSynth { pitch: flaps, breath: 0.12, roughness: 0.25, time_scale: 1.0, ..synth };
    let rasp = palate.say(rng, Syllable { seconds: 0.75, vowels: &[OO, AW, AH], tune: &[0.8, 1.0, 1.25] });
    let sigh = noise(rng, 0.6)
        .band_pass(&[1500.0, 800.0].map(|hertz| hertz * synth.formant_scale), 4.0)
        .low_pass(3000.0);
    mix([(0.0, 1.0, rasp.envelope(&[0.2, 0.8, 1.0])), (0.85, 0.2, sigh.envelope(&[0.0, 1.0, 0.5, 0.0]))])
}

/// Quick breaths through a nose or an open mouth.
fn breaths(rng: &mut Rng, hertz: f32, apart: f32) -> Wave {
    mix([0.7, 1.0, 0.8, 1.0].into_iter().zip(0_u8..).map(|(level, order)| {
        let air = noise(rng, apart * 0.8)
            .band_pass(&[hertz, hertz * (0.7 + level * 0.7)], 3.0)
            .low_pass(hertz * 2.5);
        (f32::from(order) * apart, level, air.envelope(&[0.0, 1.0, 0.6, 0.0]))
    }))
}

fn hound(rng: &mut Rng, synth: FormantSynth, utterance: Utterance) -> Wave {
    let bark: SyllableSpec = (0.17, 1.0, &[OO, AH, AW, OO], &[1.3, 2.3, 1.7, 1.0]);
    let rest: SyllableSpec = (0.08, 0.0, &[OO], &[1.0]);
    match utterance {
        Utterance::Query => breaths(rng, 2300.0, 0.1),
        Utterance::Cough => breaths(rng, 1100.0, 0.16),
        Utterance::Mutter | Utterance::Gloat => {
            speak(rng, synth, &[(0.7, 1.0, &[OO, AW, UH, OO], &[0.35, 0.45, 0.38])]).tremolo(17.0, 0.6)
        }
        Utterance::Grumble => {
            let whine = FormantSynth { breath: 0.1, roughness: 0.0, ..synth };
            speak(rng, whine, &[(0.15, 0.6, &[MM], &[4.2, 4.8]), (0.4, 1.0, &[MM, OO], &[4.6, 5.0, 3.4])])
        }
        Utterance::Exclaim => speak(rng, synth, &[bark]).saturate(2.0),
        Utterance::Shout => speak(rng, synth, &[bark, rest, bark, rest, bark]).saturate(3.0).low_pass(5000.0),
        Utterance::Snore => snore(rng, synth, 24.0),
    }
}

fn cat(rng: &mut Rng, synth: FormantSynth, utterance: Utterance) -> Wave {
    match utterance {
        Utterance::Query => {
            speak(rng, synth, &[(0.25, 1.0, &[MM, OO, EH], &[0.7, 0.8, 1.2])]).tremolo(7.0, 0.6)
        }
        Utterance::Exclaim => noise(rng, 0.5)
            .band_pass(&[2400.0, 3100.0], 3.0)
            .low_pass(4000.0)
            .envelope(&[0.0, 1.0, 0.7, 0.4, 0.0]),
        Utterance::Shout => {
            let yowl: SyllableSpec =
                (0.85, 1.0, &[EE, EH, AH, AH, AW, OO], &[1.0, 1.6, 1.5, 1.55, 1.2, 0.75]);
            speak(rng, FormantSynth { roughness: 0.35, breath: 0.15, ..synth }, &[yowl])
                .saturate(1.8)
                .low_pass(5500.0)
        }
        Utterance::Snore => {
            let purr = FormantSynth { pitch: 26.0, formant_scale: 0.8, ..synth };
            speak(rng, purr, &[(0.6, 1.0, &[OO], &[1.0]), (0.6, 0.6, &[MM], &[0.88])])
        }
        Utterance::Mutter | Utterance::Grumble | Utterance::Gloat | Utterance::Cough => {
            let top = 1.2 * vary(rng, 0.1);
            speak(rng, synth, &[(0.5, 1.0, &[MM, EE, AH, AW, OO], &[0.9, top, 1.1, 0.8])])
        }
    }
}
