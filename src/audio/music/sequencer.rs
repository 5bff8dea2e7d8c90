//! Plays the scores on the audio thread, in time to the sample.

use fastrand::Rng;
use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::Sound;

use super::bank::{Music, MusicBank};
use crate::audio::playback::{Playhead, Prebuilt, panned};
use crate::audio::synth::{curve, vary};
use crate::sim::Alert;

/// The fraction of a beat that its first quaver takes.
const SWING: f32 = 0.62;
/// Alert levels per second by which the music follows: up almost at once, down slowly.
const TENSION_RISE_PER_SECOND: f32 = 6.0;
const TENSION_FALL_PER_SECOND: f32 = 0.5;
const MAX_NOTES: usize = 48;
/// The fraction by which a note's level may vary.
const VELOCITY_VARIATION: f32 = 0.15;
const OFFBEAT_LEVEL: f32 = 0.8;
/// From the command to play to the first note.
const COUNT_IN_SECONDS: f32 = 0.3;

/// Tells the sequencer what to play. At `None` it lets its notes decay, and keeps its position.
pub type SequencerHandle = CommandWriter<Option<Music>>;

pub struct Sequencer {
    songs: &'static MusicBank,
    commands: CommandReader<Option<Music>>,
    music: Music,
    playing: bool,
    /// The alert as a number, which moves smoothly.
    tension: f32,
    step: usize,
    /// Seconds to the next quaver.
    wait: f32,
    /// Each with its stereo gain.
    notes: Vec<(Playhead, Frame)>,
    rng: Rng,
}

impl Sequencer {
    pub fn new(songs: &'static MusicBank) -> (Prebuilt<Self>, SequencerHandle) {
        let (handle, commands) = command_writer_and_reader();
        let sequencer = Self {
            songs,
            commands,
            music: Music::Title,
            playing: false,
            tension: 0.0,
            step: 0,
            wait: 0.0,
            notes: Vec::with_capacity(MAX_NOTES),
            rng: Rng::with_seed(0),
        };
        (Prebuilt(sequencer), handle)
    }

    fn target_tension(&self) -> f32 {
        match self.music {
            Music::Title => 0.0,
            Music::Heist(alert) => f32::from(alert as u8),
        }
    }

    /// Starts the notes of the next quaver.
    fn trigger_step(&mut self) {
        let song = self.songs.song(self.music);
        let progress = self.tension / f32::from(Alert::Chasing as u8);
        let (beat_fraction, accent) =
            if self.step.is_multiple_of(2) { (SWING, 1.0) } else { (1.0 - SWING, OFFBEAT_LEVEL) };
        for track in &song.tracks {
            // Parts switch rather than crossfade, so that the two bass parts never play at once.
            let level = track.part.levels[self.tension.round() as usize] * accent;
            for &note in &track.steps[self.step % track.steps.len()] {
                if level > 0.0 && self.notes.len() < MAX_NOTES {
                    let (clip, rate) = self.songs.sample(track.part.instrument, note);
                    let stereo_gain = panned(level * vary(&mut self.rng, VELOCITY_VARIATION), track.part.pan);
                    self.notes.push((Playhead::new(clip, rate), stereo_gain));
                }
            }
        }
        self.step += 1;
        self.wait += beat_fraction * 60.0 / curve(&song.tempo, progress);
    }
}

impl Sound for Sequencer {
    fn on_start_processing(&mut self) {
        let Some(command) = self.commands.read() else { return };
        if let Some(music) = command {
            let changed = (music == Music::Title) != (self.music == Music::Title);
            self.music = music;
            if changed {
                self.step = 0;
            }
            if changed || !self.playing {
                (self.tension, self.wait) = (self.target_tension(), COUNT_IN_SECONDS);
            }
        }
        self.playing = command.is_some();
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let seconds = dt as f32 * out.len() as f32;
        self.tension += (self.target_tension() - self.tension)
            .clamp(-TENSION_FALL_PER_SECOND * seconds, TENSION_RISE_PER_SECOND * seconds);
        for frame in out {
            if self.playing {
                self.wait -= dt as f32;
                if self.wait <= 0.0 {
                    self.trigger_step();
                }
            }
            *frame = self
                .notes
                .iter_mut()
                .fold(Frame::ZERO, |sum, (note, stereo_gain)| sum + *stereo_gain * note.next(dt));
        }
        self.notes.retain(|(note, _)| !note.ended());
    }

    fn finished(&self) -> bool {
        false
    }
}
