//! What is playing: it starts the sounds of events, and keeps the loops and the music true to the scene.

use fastrand::Rng;

use super::bank::SoundBank;
use super::listener::Listener;
use super::mixer::{Bus, Mixer, VoiceHandle, VoiceParams, Volumes};
use super::music::{Music, SequencerHandle};
use super::sound::{Cue, Loop, Sound};
use super::source::{SoundEvent, sound_event};
use super::synth::vary;
use crate::sim::{Event, Outcome, Phase, Sim};

/// Past this, the quietest voice is stolen for a louder one.
const MAX_VOICES: usize = 32;
/// The fraction by which a sound's gain may vary each time.
const GAIN_VARIATION: f32 = 0.1;
/// The same wind in each ear at two speeds, so that the pair takes minutes to repeat.
const WINDS: [VoiceParams; 2] = [
    VoiceParams { pan: -0.7, ..VoiceParams::CENTRED },
    VoiceParams { pan: 0.7, rate: 0.787, ..VoiceParams::CENTRED },
];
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
    /// Everything but cues pauses, on any screen, and later resumes.
    Paused,
    Result,
}

pub struct Director {
    mixer: Mixer,
    sequencer: Option<SequencerHandle>,
    voices: Vec<ActiveVoice>,
    winds: [Option<VoiceHandle>; 2],
    whirr: Option<VoiceHandle>,
    rewind: Option<VoiceHandle>,
    /// Whether the voices belong to a heist.
    in_house: bool,
    rng: Rng,
}

struct ActiveVoice {
    emitted: SoundEvent,
    gain: f32,
    handle: VoiceHandle,
}

impl Director {
    pub fn new(mixer: Mixer) -> Self {
        Self {
            mixer,
            sequencer: None,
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
        self.start(SoundEvent { sound: Sound::Cue(cue), pos: None }, Bus::Ui, VoiceParams::CENTRED);
    }

    pub fn play_events(&mut self, sim: &Sim, events: &[Event]) {
        let sounds: Vec<SoundEvent> = events.iter().filter_map(|event| sound_event(sim, event)).collect();
        let listener =
            Listener::new(sim, sounds.iter().map(|emitted| emitted.sound.range()).fold(0.0, f32::max));
        let mut heard: Vec<_> =
            sounds.iter().filter_map(|&emitted| Some((emitted, listener.spatialise(emitted)?))).collect();
        // The loudest go first, and so win where two cannot both play.
        let loudness =
            |(emitted, (_, params)): &(SoundEvent, (Bus, VoiceParams))| loudness_db(*emitted, params.gain);
        heard.sort_by(|one, other| loudness(other).total_cmp(&loudness(one)));
        for (emitted, (bus, params)) in heard {
            self.start(emitted, bus, params);
        }
    }

    pub fn update(&mut self, scene: AudioScene) {
        self.mixer.set_paused(matches!(scene, AudioScene::Paused));
        let Some(bank) = SoundBank::ready() else { return };
        let (music, whirr) = match scene {
            AudioScene::Paused => return,
            AudioScene::Title => (Some(Music::Title), None),
            AudioScene::Heist(sim) if sim.outcome() == Outcome::Playing => {
                (Some(Music::Heist(sim.alert())), whirr(sim))
            }
            AudioScene::Heist(_) | AudioScene::Rewinding | AudioScene::Result => (None, None),
        };
        self.stop_stale_voices(scene);

        if self.sequencer.is_none() {
            self.sequencer = self.mixer.start_sequencer(&bank.songs);
        }
        if let Some(sequencer) = &mut self.sequencer {
            sequencer.write(music);
        }
        let mut sync_loop = |voice: &mut Option<VoiceHandle>, sound, wanted| match (voice.as_mut(), wanted) {
            (Some(voice), Some(params)) => voice.set_params(params),
            (None, Some(params)) => {
                *voice = self.mixer.play(Bus::Near, &bank.variations(Sound::Loop(sound))[0], params);
            }
            (_, None) => *voice = None,
        };
        sync_loop(&mut self.whirr, Loop::Whirr, whirr);
        sync_loop(
            &mut self.rewind,
            Loop::Rewind,
            matches!(scene, AudioScene::Rewinding).then_some(VoiceParams::CENTRED),
        );
        for (wind, params) in self.winds.iter_mut().zip(WINDS) {
            sync_loop(wind, Loop::Wind, Some(params));
        }
    }

    /// Stops the sounds of a heist that is left or rewound, and the jingle of an ending that was undone.
    fn stop_stale_voices(&mut self, scene: AudioScene) {
        let in_house = matches!(scene, AudioScene::Heist(_) | AudioScene::Result);
        let left = std::mem::replace(&mut self.in_house, in_house) && !in_house;
        let under_way = matches!(scene, AudioScene::Heist(sim) if sim.outcome() == Outcome::Playing);
        self.voices.retain(|voice| match voice.emitted.sound {
            Sound::Cue(_) => true,
            Sound::Caught | Sound::Escaped => !left && !under_way,
            _ => !left,
        });
    }

    fn start(&mut self, emitted: SoundEvent, bus: Bus, mut params: VoiceParams) {
        let Some(bank) = SoundBank::ready() else { return };
        self.voices.retain(|voice| !voice.handle.finished());
        if self.voices.iter().any(|voice| suppresses(voice.emitted, emitted))
            || !self.steal_voice_if_full(emitted, params.gain)
        {
            return;
        }
        let gain = params.gain;
        params.gain *= vary(&mut self.rng, GAIN_VARIATION);
        params.rate *= vary(&mut self.rng, emitted.sound.pitch_variation());
        let handle = self
            .rng
            .choice(bank.variations(emitted.sound))
            .and_then(|clip| self.mixer.play(bus, clip, params));
        self.voices.extend(handle.map(|handle| ActiveVoice { emitted, gain, handle }));
    }

    fn steal_voice_if_full(&mut self, emitted: SoundEvent, gain: f32) -> bool {
        if self.voices.len() >= MAX_VOICES {
            let weights = self.voices.iter().map(|voice| loudness_db(voice.emitted, voice.gain)).enumerate();
            let quietest = weights.min_by(|one, other| one.1.total_cmp(&other.1));
            if let Some((index, _)) = quietest.filter(|&(_, quietest)| quietest < loudness_db(emitted, gain))
            {
                self.voices.swap_remove(index);
            }
        }
        self.voices.len() < MAX_VOICES
    }
}

/// The level at the listener.
fn loudness_db(emitted: SoundEvent, gain: f32) -> f32 {
    emitted.sound.level() + 20.0 * gain.log10()
}

/// A sting suppresses those of no higher alert, and one speaker has one voice at a time.
fn suppresses(playing: SoundEvent, new: SoundEvent) -> bool {
    const SAME_SPEAKER_DISTANCE: f32 = 0.4;
    match (playing.sound, new.sound) {
        (Sound::Sting(playing), Sound::Sting(new)) => playing >= new,
        (Sound::Voice(speaker, _), Sound::Voice(role, _)) => {
            let together = playing
                .pos
                .zip(new.pos)
                .is_some_and(|(one, other)| one.distance(other) < SAME_SPEAKER_DISTANCE);
            speaker == role && together && playing.sound.level() >= new.sound.level()
        }
        _ => false,
    }
}

fn whirr(sim: &Sim) -> Option<VoiceParams> {
    let boomerang = sim.boomerang();
    let (rate, gain) = match boomerang.phase {
        Phase::Held => return None,
        Phase::Flying if boomerang.hooked.is_some() => return None,
        Phase::Flying if boomerang.hovering.is_some() => (HOVER_RATE, HOVER_GAIN),
        Phase::Flying => (OUTWARD_RATE, 1.0),
        Phase::Returning => (HOMEWARD_RATE, 1.0),
    };
    let params = Listener::new(sim, 0.0).spatialise_boomerang(boomerang.pos);
    Some(VoiceParams { rate, gain: params.gain * gain, ..params })
}
