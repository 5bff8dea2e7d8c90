//! What the mixer's voices and the music share to play clips on the audio thread.

use std::convert::Infallible;

use kira::sound::{Sound, SoundData};
use kira::{Frame, Panning, interpolate_frame};

use super::clip::AudioClip;
use super::synth::SAMPLE_RATE;

/// The gain of each channel.
pub fn panned(gain: f32, pan: f32) -> Frame {
    Frame::from_mono(gain).panned(Panning(pan))
}

/// Hands kira a sound that is already built.
pub struct Prebuilt<S>(pub S);

impl<S: Sound + 'static> SoundData for Prebuilt<S> {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self.0), ()))
    }
}

pub struct Playhead {
    clip: &'static AudioClip,
    pub rate: f32,
    /// In samples of the clip.
    position: f64,
}

impl Playhead {
    pub fn new(clip: &'static AudioClip, rate: f32) -> Self {
        Self { clip, rate, position: 0.0 }
    }

    pub fn ended(&self) -> bool {
        !self.clip.loops && self.position as usize >= self.clip.samples.len()
    }

    #[inline]
    pub fn next(&mut self, dt: f64) -> f32 {
        let AudioClip { samples, scale, loops } = self.clip;
        let whole = self.position as usize;
        let sample = |ahead: usize| {
            let index = if *loops { (whole + ahead) % samples.len() } else { whole + ahead };
            Frame::from_mono(samples.get(index).map_or(0.0, |&sample| f32::from(sample)))
        };
        let fraction = (self.position - whole as f64) as f32;
        self.position += dt * f64::from(SAMPLE_RATE * self.rate);
        interpolate_frame(sample(0), sample(1), sample(2), sample(3), fraction).left * scale
    }
}
