//! One clip as it plays, with its own level, pan, pitch and muffling.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::Sound;

use crate::audio::clip::Clip;
use crate::audio::playback::{Playhead, Ready, panned};
use crate::audio::synth::{Filter, Tuning};

/// Seconds in which a voice follows a change, so that none clicks.
const EASE: f32 = 0.04;
/// The level at which a voice that fades out is over.
const GONE: f32 = 0.001;

/// How a sound reaches the ears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub gain: f32,
    /// From -1, left, to 1.
    pub pan: f32,
    /// Hertz above which it is lost.
    pub cutoff: f32,
    /// Multiplies its speed and pitch.
    pub rate: f32,
}

impl Placement {
    pub const HERE: Self = Self { gain: 1.0, pan: 0.0, cutoff: 14_000.0, rate: 1.0 };
}

pub struct Voice {
    playhead: Playhead,
    /// `None` fades it out for good.
    orders: CommandReader<Option<Placement>>,
    wanted: Placement,
    stopping: bool,
    ears: Frame,
    cutoff: f32,
    filter: Filter,
    over: Arc<AtomicBool>,
}

/// Dropping it fades the voice out.
pub struct VoiceHandle {
    orders: CommandWriter<Option<Placement>>,
    over: Arc<AtomicBool>,
}

impl Voice {
    /// A loop fades in; anything else starts at its full level.
    pub fn new(clip: &'static Clip, placement: Placement) -> (Ready<Self>, VoiceHandle) {
        let (writer, orders) = command_writer_and_reader();
        let over = Arc::new(AtomicBool::new(false));
        let voice = Self {
            playhead: Playhead::new(clip, placement.rate),
            orders,
            wanted: placement,
            stopping: false,
            ears: if clip.loops { Frame::ZERO } else { panned(placement.gain, placement.pan) },
            cutoff: placement.cutoff,
            filter: Filter::default(),
            over: over.clone(),
        };
        (Ready(voice), VoiceHandle { orders: writer, over })
    }
}

impl Sound for Voice {
    fn on_start_processing(&mut self) {
        match self.orders.read() {
            Some(Some(placement)) => self.wanted = placement,
            Some(None) => (self.wanted.gain, self.stopping) = (0.0, true),
            None => {}
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let ease = dt as f32 / EASE;
        let block_ease = (ease * out.len() as f32).min(1.0);
        self.cutoff += (self.wanted.cutoff - self.cutoff) * block_ease;
        self.playhead.rate += (self.wanted.rate - self.playhead.rate) * block_ease;
        let tuning = Tuning::flat(self.cutoff * dt as f32);
        let ears = panned(self.wanted.gain, self.wanted.pan);
        for frame in out {
            self.ears += (ears - self.ears) * ease;
            *frame = self.ears * self.filter.split(self.playhead.next(dt), tuning).low;
        }
        let faded = self.stopping && self.ears.left.max(self.ears.right) < GONE;
        self.over.store(faded || self.playhead.ended(), Ordering::Relaxed);
    }

    fn finished(&self) -> bool {
        self.over.load(Ordering::Relaxed)
    }
}

impl VoiceHandle {
    pub fn place(&mut self, placement: Placement) {
        self.orders.write(Some(placement));
    }

    pub fn over(&self) -> bool {
        self.over.load(Ordering::Relaxed)
    }
}

impl Drop for VoiceHandle {
    fn drop(&mut self) {
        self.orders.write(None);
    }
}
