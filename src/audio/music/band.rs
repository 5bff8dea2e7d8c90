//! Plays the scores on the audio thread, in time to the sample.

use fastrand::Rng;
use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::Sound;

use super::songbook::{Piece, Songbook};
use crate::audio::playback::{Playhead, Ready, panned};
use crate::audio::synth::{curve, vary};
use crate::sim::Alert;

/// The share of a beat that its first quaver takes.
const SWING: f32 = 0.62;
/// Levels of alert a second by which the band follows: up almost at once, down slowly.
const RISE: f32 = 6.0;
const FALL: f32 = 0.5;
const MAX_NOTES: usize = 48;
/// How unevenly the notes are struck.
const TOUCH: f32 = 0.15;
const OFFBEAT_LEVEL: f32 = 0.8;
/// Seconds from the call for a piece to its first note.
const COUNT_IN: f32 = 0.3;

/// Tells the band what to play. At `None` it lets its notes die, and keeps its place.
pub type Conductor = CommandWriter<Option<Piece>>;

pub struct Band {
    songs: &'static Songbook,
    calls: CommandReader<Option<Piece>>,
    piece: Piece,
    playing: bool,
    /// The alert as a number, which moves smoothly.
    tension: f32,
    slot: usize,
    /// Seconds to the next quaver.
    wait: f32,
    /// Each with its level in the two ears.
    notes: Vec<(Playhead, Frame)>,
    rng: Rng,
}

impl Band {
    pub fn assemble(songs: &'static Songbook) -> (Ready<Self>, Conductor) {
        let (conductor, calls) = command_writer_and_reader();
        let band = Self {
            songs,
            calls,
            piece: Piece::Title,
            playing: false,
            tension: 0.0,
            slot: 0,
            wait: 0.0,
            notes: Vec::with_capacity(MAX_NOTES),
            rng: Rng::with_seed(0),
        };
        (Ready(band), conductor)
    }

    fn wanted_tension(&self) -> f32 {
        match self.piece {
            Piece::Title => 0.0,
            Piece::Heist(alert) => f32::from(alert as u8),
        }
    }

    /// Starts the notes of the next quaver.
    fn strike(&mut self) {
        let song = self.songs.song(self.piece);
        let progress = self.tension / f32::from(Alert::Chasing as u8);
        let (share, accent) =
            if self.slot.is_multiple_of(2) { (SWING, 1.0) } else { (1.0 - SWING, OFFBEAT_LEVEL) };
        for line in &song.lines {
            // A line is in or out, lest the two bass lines play at once.
            let level = line.part.levels[self.tension.round() as usize] * accent;
            for &note in &line.slots[self.slot % line.slots.len()] {
                if level > 0.0 && self.notes.len() < MAX_NOTES {
                    let (clip, rate) = self.songs.sample(line.part.instrument, note);
                    let ears = panned(level * vary(&mut self.rng, TOUCH), line.part.pan);
                    self.notes.push((Playhead::new(clip, rate), ears));
                }
            }
        }
        self.slot += 1;
        self.wait += share * 60.0 / curve(&song.tempo, progress);
    }
}

impl Sound for Band {
    fn on_start_processing(&mut self) {
        let Some(call) = self.calls.read() else { return };
        if let Some(piece) = call {
            let another = (piece == Piece::Title) != (self.piece == Piece::Title);
            self.piece = piece;
            if another {
                self.slot = 0;
            }
            if another || !self.playing {
                (self.tension, self.wait) = (self.wanted_tension(), COUNT_IN);
            }
        }
        self.playing = call.is_some();
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let seconds = dt as f32 * out.len() as f32;
        self.tension += (self.wanted_tension() - self.tension).clamp(-FALL * seconds, RISE * seconds);
        for frame in out {
            if self.playing {
                self.wait -= dt as f32;
                if self.wait <= 0.0 {
                    self.strike();
                }
            }
            *frame = self.notes.iter_mut().fold(Frame::ZERO, |sum, (note, ears)| sum + *ears * note.next(dt));
        }
        self.notes.retain(|(note, _)| !note.ended());
    }

    fn finished(&self) -> bool {
        false
    }
}
