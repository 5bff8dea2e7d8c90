//! The effects on the mixer's tracks. Each sleeps while nothing passes through it.

use kira::effect::reverb::ReverbBuilder;
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;
use kira::{Frame, Mix};

/// `size` is from 0 to 1, as is the share of the sound that is `echo`.
pub fn room(size: f64, echo: f32) -> Box<dyn Effect> {
    const SOFT_FURNISHINGS: f64 = 0.55;
    let (reverb, _) = ReverbBuilder::new().feedback(size).damping(SOFT_FURNISHINGS).mix(Mix(echo)).build();
    Box::new(Sleeper { effect: reverb, quiet_for: Sleeper::TAIL })
}

/// Turns the sound down just ahead of any peak that would pass `ceiling`.
pub fn limiter(ceiling: f32) -> Box<dyn Effect> {
    let ahead = [(Frame::ZERO, 0.0); Limiter::AHEAD];
    let limiter = Limiter { ceiling, peak: 0.0, ahead, next: 0, cuts: 0.0 };
    Box::new(Sleeper { effect: Box::new(limiter), quiet_for: Sleeper::TAIL })
}

fn level(frame: Frame) -> f32 {
    frame.left.abs().max(frame.right.abs())
}

/// Skips an effect once its tail has died, which also keeps that from sinking into slow denormal numbers.
struct Sleeper {
    effect: Box<dyn Effect>,
    /// Seconds.
    quiet_for: f64,
}

impl Sleeper {
    const TAIL: f64 = 2.5;
    const SILENCE: f32 = 1e-6;
}

impl Effect for Sleeper {
    fn init(&mut self, sample_rate: u32, internal_buffer_size: usize) {
        self.effect.init(sample_rate, internal_buffer_size);
    }

    fn on_change_sample_rate(&mut self, sample_rate: u32) {
        self.effect.on_change_sample_rate(sample_rate);
    }

    fn process(&mut self, input: &mut [Frame], dt: f64, info: &Info) {
        let quiet = input.iter().all(|&frame| level(frame) < Self::SILENCE);
        self.quiet_for = if quiet { self.quiet_for + dt * input.len() as f64 } else { 0.0 };
        if self.quiet_for < Self::TAIL {
            self.effect.process(input, dt, info);
        }
    }
}

/// kira's compressor reacts only after a peak, so it cannot promise a ceiling.
struct Limiter {
    ceiling: f32,
    peak: f32,
    /// The frames not yet let out, each with the share by which it must be cut.
    ahead: [(Frame, f32); Self::AHEAD],
    next: usize,
    /// The sum of those shares.
    cuts: f64,
}

impl Limiter {
    const AHEAD: usize = 64;
    /// Seconds.
    const RECOVERY: f32 = 0.2;
}

impl Effect for Limiter {
    fn process(&mut self, input: &mut [Frame], dt: f64, _: &Info) {
        let recovery = 1.0 - dt as f32 / Self::RECOVERY;
        for frame in input {
            let gain = 1.0 - self.cuts as f32 / Self::AHEAD as f32;
            self.peak = (self.peak * recovery).max(level(*frame)).max(self.ceiling);
            let cut = 1.0 - self.ceiling / self.peak;
            let (delayed, old_cut) = std::mem::replace(&mut self.ahead[self.next], (*frame, cut));
            self.cuts += f64::from(cut) - f64::from(old_cut);
            self.next = (self.next + 1) % Self::AHEAD;
            *frame = delayed * gain;
        }
    }
}
