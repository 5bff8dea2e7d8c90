//! Formant synthesis of wordless voices: a glottal pulse and breath noise, through resonant filters.

use fastrand::Rng;

use super::filter::{Coefficients, Filter};
use super::generators::vary;
use super::units::{SAMPLE_RATE, samples};
use super::wave::{BLOCK, Wave, curve};

/// The first three formants of an adult male voice, in hertz.
pub type Vowel = [f32; 3];

pub mod vowel {
    use super::Vowel;

    pub const AH: Vowel = [730.0, 1150.0, 2450.0];
    pub const AW: Vowel = [540.0, 860.0, 2400.0];
    pub const EE: Vowel = [320.0, 2100.0, 2800.0];
    pub const EH: Vowel = [540.0, 1750.0, 2480.0];
    pub const OO: Vowel = [330.0, 800.0, 2300.0];
    pub const UH: Vowel = [560.0, 1250.0, 2450.0];
    pub const MM: Vowel = [230.0, 1050.0, 2200.0];
}

/// The higher formants, which are the same for every vowel.
const UPPER_FORMANTS: [f32; 3] = [3400.0, 4400.0, 5500.0];
const BANDWIDTHS: [f32; 6] = [110.0, 130.0, 190.0, 300.0, 450.0, 700.0];

#[derive(Clone, Copy)]
pub struct FormantSynth {
    /// Hertz, at rest.
    pub pitch: f32,
    /// Multiplies the formants: above 1 for a small mouth.
    pub formant_scale: f32,
    /// From 0 to 1, as is `roughness`.
    pub breath: f32,
    pub roughness: f32,
    /// Multiplies the length of every syllable.
    pub time_scale: f32,
}

#[derive(Clone, Copy)]
pub struct Syllable<'a> {
    pub seconds: f32,
    /// The mouth moves through these.
    pub vowels: &'a [Vowel],
    /// A [`curve`] of multiples of the voice's pitch.
    pub tune: &'a [f32],
}

impl FormantSynth {
    pub fn say(self, rng: &mut Rng, syllable: Syllable) -> Wave {
        let seconds = syllable.seconds * self.time_scale;
        let mut voice = self.glottal_source(rng, seconds, syllable.tune);
        let length = voice.0.len() as f32;
        let moving = (0..3).map(|index| syllable.vowels.iter().map(|vowel| vowel[index]).collect());
        for (path, bandwidth) in moving.chain(UPPER_FORMANTS.map(|hertz| vec![hertz])).zip(BANDWIDTHS) {
            let mut filter = Filter::default();
            for (index, block) in voice.0.chunks_mut(BLOCK).enumerate() {
                let hertz = curve(&path, (index * BLOCK) as f32 / length);
                let coefficients =
                    Coefficients::new(hertz * self.formant_scale / SAMPLE_RATE, hertz / bandwidth);
                block.iter_mut().for_each(|sample| *sample = filter.process(*sample, coefficients).low);
            }
        }
        voice.high_pass(90.0).fade(seconds * 0.12, seconds * 0.4)
    }

    /// Pulses with jitter and shimmer. In a rough voice every other one is weak.
    fn glottal_source(self, rng: &mut Rng, seconds: f32, tune: &[f32]) -> Wave {
        let length = samples(seconds);
        let (mut phase, mut step, mut strength, mut weak) = (1.0, 0.0, 0.0, false);
        let sample = |index: usize| {
            if phase >= 1.0 {
                let hertz = self.pitch * curve(tune, index as f32 / length as f32);
                step = hertz / SAMPLE_RATE * vary(rng, 0.012 + 0.08 * self.roughness);
                strength = vary(rng, 0.1) * if weak { 1.0 - self.roughness } else { 1.0 };
                (phase, weak) = (phase - 1.0, !weak);
            }
            // The flow of air is t²(1 - t), and the ear hears its slope.
            let flow = phase * (2.0 - 3.0 * phase) * strength;
            let hiss = (rng.f32() * 2.0 - 1.0) * (0.4 + 0.6 * phase);
            phase += step;
            flow * (1.0 - self.breath) + hiss * self.breath
        };
        Wave((0..length).map(sample).collect())
    }
}
