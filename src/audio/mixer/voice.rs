//! A playing clip, with its own gain, pan, pitch and low-pass.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::Sound;

use crate::audio::clip::AudioClip;
use crate::audio::playback::{Playhead, Prebuilt, panned};
use crate::audio::synth::{Coefficients, Filter};

/// Parameter changes are smoothed over this time, so that none clicks.
const SMOOTHING_SECONDS: f32 = 0.04;
/// The gain at which a fading voice is finished.
const SILENT_GAIN: f32 = 0.001;

/// How a sound reaches the ears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VoiceParams {
    pub gain: f32,
    /// From -1, left, to 1.
    pub pan: f32,
    /// The low-pass cutoff, in hertz.
    pub cutoff: f32,
    /// Multiplies its speed and pitch.
    pub rate: f32,
}

impl VoiceParams {
    pub const CENTRED: Self = Self { gain: 1.0, pan: 0.0, cutoff: 14_000.0, rate: 1.0 };
}

pub struct Voice {
    playhead: Playhead,
    /// `None` fades it out for good.
    commands: CommandReader<Option<VoiceParams>>,
    target: VoiceParams,
    stopping: bool,
    stereo_gain: Frame,
    cutoff: f32,
    filter: Filter,
    finished: Arc<AtomicBool>,
}

/// Dropping it fades the voice out.
pub struct VoiceHandle {
    commands: CommandWriter<Option<VoiceParams>>,
    finished: Arc<AtomicBool>,
}

impl Voice {
    /// A loop fades in; anything else starts at its full level.
    pub fn new(clip: &'static AudioClip, params: VoiceParams) -> (Prebuilt<Self>, VoiceHandle) {
        let (writer, commands) = command_writer_and_reader();
        let finished = Arc::new(AtomicBool::new(false));
        let voice = Self {
            playhead: Playhead::new(clip, params.rate),
            commands,
            target: params,
            stopping: false,
            stereo_gain: if clip.loops { Frame::ZERO } else { panned(params.gain, params.pan) },
            cutoff: params.cutoff,
            filter: Filter::default(),
            finished: finished.clone(),
        };
        (Prebuilt(voice), VoiceHandle { commands: writer, finished })
    }
}

impl Sound for Voice {
    fn on_start_processing(&mut self) {
        match self.commands.read() {
            Some(Some(params)) => self.target = params,
            Some(None) => (self.target.gain, self.stopping) = (0.0, true),
            None => {}
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let smoothing = dt as f32 / SMOOTHING_SECONDS;
        let block_smoothing = (smoothing * out.len() as f32).min(1.0);
        self.cutoff += (self.target.cutoff - self.cutoff) * block_smoothing;
        self.playhead.rate += (self.target.rate - self.playhead.rate) * block_smoothing;
        let coefficients = Coefficients::flat(self.cutoff * dt as f32);
        let stereo_gain = panned(self.target.gain, self.target.pan);
        for frame in out {
            self.stereo_gain += (stereo_gain - self.stereo_gain) * smoothing;
            *frame = self.stereo_gain * self.filter.process(self.playhead.next(dt), coefficients).low;
        }
        let faded = self.stopping && self.stereo_gain.left.max(self.stereo_gain.right) < SILENT_GAIN;
        self.finished.store(faded || self.playhead.ended(), Ordering::Relaxed);
    }

    fn finished(&self) -> bool {
        self.finished.load(Ordering::Relaxed)
    }
}

impl VoiceHandle {
    pub fn set_params(&mut self, params: VoiceParams) {
        self.commands.write(Some(params));
    }

    pub fn finished(&self) -> bool {
        self.finished.load(Ordering::Relaxed)
    }
}

impl Drop for VoiceHandle {
    fn drop(&mut self) {
        self.commands.write(None);
    }
}
