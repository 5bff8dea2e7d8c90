//! The effects on the mixer's tracks. Each is bypassed while its input is silent.

use kira::effect::reverb::ReverbBuilder;
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;
use kira::{Frame, Mix};

/// `size` and the `wet` mix are both from 0 to 1.
pub fn reverb(size: f64, wet: f32) -> Box<dyn Effect> {
    const DAMPING: f64 = 0.55;
    let (reverb, _) = ReverbBuilder::new().feedback(size).damping(DAMPING).mix(Mix(wet)).build();
    Box::new(SilenceBypass { effect: reverb, quiet_for: SilenceBypass::TAIL_SECONDS })
}

/// A look-ahead limiter, which keeps every peak under `ceiling`.
pub fn limiter(ceiling: f32) -> Box<dyn Effect> {
    let delay_line = [(Frame::ZERO, 0.0); Limiter::LOOKAHEAD];
    let limiter = Limiter { ceiling, peak: 0.0, delay_line, next: 0, reduction_sum: 0.0 };
    Box::new(SilenceBypass { effect: Box::new(limiter), quiet_for: SilenceBypass::TAIL_SECONDS })
}

fn level(frame: Frame) -> f32 {
    frame.left.abs().max(frame.right.abs())
}

/// Skips an effect once its tail has died, which also keeps that from sinking into slow denormal numbers.
struct SilenceBypass {
    effect: Box<dyn Effect>,
    /// Seconds.
    quiet_for: f64,
}

impl SilenceBypass {
    const TAIL_SECONDS: f64 = 2.5;
    const SILENCE: f32 = 1e-6;
}

impl Effect for SilenceBypass {
    fn init(&mut self, sample_rate: u32, internal_buffer_size: usize) {
        self.effect.init(sample_rate, internal_buffer_size);
    }

    fn on_change_sample_rate(&mut self, sample_rate: u32) {
        self.effect.on_change_sample_rate(sample_rate);
    }

    fn process(&mut self, input: &mut [Frame], dt: f64, info: &Info) {
        let quiet = input.iter().all(|&frame| level(frame) < Self::SILENCE);
        self.quiet_for = if quiet { self.quiet_for + dt * input.len() as f64 } else { 0.0 };
        if self.quiet_for < Self::TAIL_SECONDS {
            self.effect.process(input, dt, info);
        }
    }
}

/// kira's compressor reacts only after a peak, so it cannot promise a ceiling.
struct Limiter {
    ceiling: f32,
    peak: f32,
    /// The delayed frames, each with the gain reduction that it needs.
    delay_line: [(Frame, f32); Self::LOOKAHEAD],
    next: usize,
    /// The sum of those reductions, for their moving average.
    reduction_sum: f64,
}

impl Limiter {
    const LOOKAHEAD: usize = 64;
    /// Seconds.
    const RELEASE_SECONDS: f32 = 0.2;
}

impl Effect for Limiter {
    fn process(&mut self, input: &mut [Frame], dt: f64, _: &Info) {
        let release = 1.0 - dt as f32 / Self::RELEASE_SECONDS;
        for frame in input {
            let gain = 1.0 - self.reduction_sum as f32 / Self::LOOKAHEAD as f32;
            self.peak = (self.peak * release).max(level(*frame)).max(self.ceiling);
            let reduction = 1.0 - self.ceiling / self.peak;
            let (delayed, old_reduction) =
                std::mem::replace(&mut self.delay_line[self.next], (*frame, reduction));
            self.reduction_sum += f64::from(reduction) - f64::from(old_reduction);
            self.next = (self.next + 1) % Self::LOOKAHEAD;
            *frame = delayed * gain;
        }
    }
}
