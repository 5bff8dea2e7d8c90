//! A finished sample.

use super::synth::{Wave, amplitude};

/// Mono and 16 bits: a quarter of the size of kira's own samples.
pub struct AudioClip {
    pub samples: Box<[i16]>,
    /// What a sample is multiplied by.
    pub scale: f32,
    pub loops: bool,
}

impl AudioClip {
    /// Takes out rumble and the inaudible tail, and starts and ends in silence.
    pub fn once(wave: Wave, level: f32, peak: f32) -> Self {
        let mut wave = wave.high_pass(35.0);
        let inaudible = wave.peak() * amplitude(-54.0);
        wave.0.truncate(wave.0.iter().rposition(|sample| sample.abs() > inaudible).unwrap_or(0));
        Self { loops: false, ..Self::looping(wave.fade(0.0003, 0.015), level, peak) }
    }

    pub fn looping(wave: Wave, level: f32, peak: f32) -> Self {
        let to_bits = f32::from(i16::MAX) / wave.peak();
        let gain = (amplitude(level) / wave.loudness()).min(peak / wave.peak());
        let samples = wave.0.iter().map(|sample| (sample * to_bits).round() as i16).collect();
        Self { samples, scale: gain / to_bits, loops: true }
    }
}
