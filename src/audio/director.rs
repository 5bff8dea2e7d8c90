//! What is playing: it starts the sounds of events, and keeps the loops and the music true to the scene.

use fastrand::Rng;

use super::bank::Bank;
use super::ear::Ear;
use super::mixer::{Mixer, Placement, Track, VoiceHandle, Volumes};
use super::music::{Conductor, Piece};
use super::sound::{Cue, Loop, Sound};
use super::source::{Source, source};
use super::synth::vary;
use crate::sim::{Event, Outcome, Phase, Sim};

/// In a crowd only the loudest are heard. Past this the faintest voice gives way to a louder one.
const MAX_VOICES: usize = 32;
/// By what share the level of a sound may differ each time.
const UNEVENNESS: f32 = 0.1;
/// The same wind in each ear at two speeds, so that the pair takes minutes to repeat.
const WINDS: [Placement; 2] =
    [Placement { pan: -0.7, ..Placement::HERE }, Placement { pan: 0.7, rate: 0.787, ..Placement::HERE }];
/// The whirr's rate drops as the boomerang leaves and rises as it comes home. Hovering, it is a noise.
const OUTWARD_RATE: f32 = 0.95;
const HOMEWARD_RATE: f32 = 1.1;
const HOVER_RATE: f32 = 1.35;
const HOVER_GAIN: f32 = 1.7;

/// What the player is looking at.
#[derive(Clone, Copy)]
pub enum AudioScene<'a> {
    /// The title, and the menus and cards that lead from it.
    Title,
    Heist(&'a Sim),
    Rewinding,
    /// All but cues stops, on any screen, and goes on from where it was.
    Paused,
    Result,
}

pub struct Director {
    mixer: Mixer,
    conductor: Option<Conductor>,
    voices: Vec<Playing>,
    winds: [Option<VoiceHandle>; 2],
    whirr: Option<VoiceHandle>,
    rewind: Option<VoiceHandle>,
    /// Whether the voices belong to a heist.
    in_house: bool,
    rng: Rng,
}

struct Playing {
    source: Source,
    gain: f32,
    handle: VoiceHandle,
}

impl Director {
    pub fn new(mixer: Mixer) -> Self {
        Self {
            mixer,
            conductor: None,
            voices: Vec::new(),
            winds: [None, None],
            whirr: None,
            rewind: None,
            in_house: false,
            rng: Rng::with_seed(0),
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.mixer.set_volumes(volumes);
    }

    pub fn cue(&mut self, cue: Cue) {
        self.start(Source { sound: Sound::Cue(cue), pos: None }, Track::Front, Placement::HERE);
    }

    pub fn play_events(&mut self, sim: &Sim, events: &[Event]) {
        let sources: Vec<Source> = events.iter().filter_map(|event| source(sim, event)).collect();
        let ear = Ear::new(sim, sources.iter().map(|source| source.sound.reach()).fold(0.0, f32::max));
        let mut heard: Vec<_> =
            sources.iter().filter_map(|&source| Some((source, ear.place(source)?))).collect();
        // The loudest go first, and so win where two cannot both play.
        let loudness =
            |(source, (_, placement)): &(Source, (Track, Placement))| weight(*source, placement.gain);
        heard.sort_by(|one, other| loudness(other).total_cmp(&loudness(one)));
        for (source, (track, placement)) in heard {
            self.start(source, track, placement);
        }
    }

    pub fn update(&mut self, scene: AudioScene) {
        self.mixer.set_paused(matches!(scene, AudioScene::Paused));
        let Some(bank) = Bank::ready() else { return };
        let (piece, whirr) = match scene {
            AudioScene::Paused => return,
            AudioScene::Title => (Some(Piece::Title), None),
            AudioScene::Heist(sim) if sim.outcome() == Outcome::Playing => {
                (Some(Piece::Heist(sim.alert())), whirr(sim))
            }
            AudioScene::Heist(_) | AudioScene::Rewinding | AudioScene::Result => (None, None),
        };
        self.drop_what_is_past(scene);

        if self.conductor.is_none() {
            self.conductor = self.mixer.seat_band(&bank.songs);
        }
        if let Some(conductor) = &mut self.conductor {
            conductor.write(piece);
        }
        let mut keep = |voice: &mut Option<VoiceHandle>, sound, wanted| match (voice.as_mut(), wanted) {
            (Some(voice), Some(placement)) => voice.place(placement),
            (None, Some(placement)) => {
                *voice = self.mixer.play(Track::Near, &bank.takes(Sound::Loop(sound))[0], placement);
            }
            (_, None) => *voice = None,
        };
        keep(&mut self.whirr, Loop::Whirr, whirr);
        keep(
            &mut self.rewind,
            Loop::Rewind,
            matches!(scene, AudioScene::Rewinding).then_some(Placement::HERE),
        );
        for (wind, placement) in self.winds.iter_mut().zip(WINDS) {
            keep(wind, Loop::Wind, Some(placement));
        }
    }

    /// Silences a heist that is left or unwound, and the jingle of an ending that has been undone.
    fn drop_what_is_past(&mut self, scene: AudioScene) {
        let in_house = matches!(scene, AudioScene::Heist(_) | AudioScene::Result);
        let left = std::mem::replace(&mut self.in_house, in_house) && !in_house;
        let under_way = matches!(scene, AudioScene::Heist(sim) if sim.outcome() == Outcome::Playing);
        self.voices.retain(|voice| match voice.source.sound {
            Sound::Cue(_) => true,
            Sound::Caught | Sound::Escaped => !left && !under_way,
            _ => !left,
        });
    }

    fn start(&mut self, source: Source, track: Track, mut placement: Placement) {
        let Some(bank) = Bank::ready() else { return };
        self.voices.retain(|voice| !voice.handle.over());
        if self.voices.iter().any(|voice| drowns(voice.source, source))
            || !self.make_room(source, placement.gain)
        {
            return;
        }
        let gain = placement.gain;
        placement.gain *= vary(&mut self.rng, UNEVENNESS);
        placement.rate *= vary(&mut self.rng, source.sound.detune());
        let handle = self
            .rng
            .choice(bank.takes(source.sound))
            .and_then(|clip| self.mixer.play(track, clip, placement));
        self.voices.extend(handle.map(|handle| Playing { source, gain, handle }));
    }

    fn make_room(&mut self, source: Source, gain: f32) -> bool {
        if self.voices.len() >= MAX_VOICES {
            let weights = self.voices.iter().map(|voice| weight(voice.source, voice.gain)).enumerate();
            let faintest = weights.min_by(|one, other| one.1.total_cmp(&other.1));
            if let Some((index, _)) = faintest.filter(|&(_, faintest)| faintest < weight(source, gain)) {
                self.voices.swap_remove(index);
            }
        }
        self.voices.len() < MAX_VOICES
    }
}

/// Decibels at the ear.
fn weight(source: Source, gain: f32) -> f32 {
    source.sound.level() + 20.0 * gain.log10()
}

/// A sting holds off those no higher than itself, and no one says two things at once.
fn drowns(playing: Source, new: Source) -> bool {
    const SAME_SPEAKER: f32 = 0.4;
    match (playing.sound, new.sound) {
        (Sound::Sting(playing), Sound::Sting(new)) => playing >= new,
        (Sound::Voice(speaker, _), Sound::Voice(role, _)) => {
            let together =
                playing.pos.zip(new.pos).is_some_and(|(one, other)| one.distance(other) < SAME_SPEAKER);
            speaker == role && together && playing.sound.level() >= new.sound.level()
        }
        _ => false,
    }
}

fn whirr(sim: &Sim) -> Option<Placement> {
    let boomerang = sim.boomerang();
    let (rate, gain) = match boomerang.phase {
        Phase::Held => return None,
        Phase::Flying if boomerang.hovering.is_some() => (HOVER_RATE, HOVER_GAIN),
        Phase::Flying => (OUTWARD_RATE, 1.0),
        Phase::Returning => (HOMEWARD_RATE, 1.0),
    };
    let placement = Ear::new(sim, 0.0).follow(boomerang.pos);
    Some(Placement { rate, gain: placement.gain * gain, ..placement })
}
