//! Sounds in words, for those who cannot hear them.

use super::listener::Listener;
use super::sound::{Effect, Feet, Sound, Utterance};
use super::source::sound_event;
use crate::geom::Vec2;
use crate::level::Role;
use crate::sim::{Event, Sim};

/// Tiles within which a sound has no direction.
const MIN_DIRECTION_DISTANCE: f32 = 0.75;

/// Footsteps come several a second, so show one caption of each `text` and keep it fresh.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Caption {
    pub text: &'static str,
    /// A unit vector from the burglar, or `None` for a sound right beside the burglar.
    pub direction: Option<Vec2>,
}

/// Describes an event that the burglar hears, except the sounds of the player's own actions.
pub fn caption(sim: &Sim, event: &Event) -> Option<Caption> {
    let emitted = sound_event(sim, event)?;
    let (text, offset) = (caption_text(emitted.sound)?, emitted.pos? - sim.burglar().pos);
    Listener::new(sim, emitted.sound.range()).spatialise(emitted)?;
    Some(Caption { text, direction: (offset.length() > MIN_DIRECTION_DISTANCE).then(|| offset.normalize()) })
}

fn caption_text(sound: Sound) -> Option<&'static str> {
    Some(match sound {
        Sound::Bang => "Bang!",
        Sound::Effect(effect) => return effect_text(effect),
        Sound::Step(Feet::Of(role), _) => match role {
            Role::Watchman => "Heavy boots",
            Role::Footman => "Brisk footsteps",
            Role::Sleeper => "Slippers shuffle",
            Role::Butler => "Shoes squeak",
            Role::Hound => "Paws patter",
            Role::Owner => "A cane taps",
            Role::Cat => "A little bell",
        },
        Sound::Voice(role, utterance) => voice_text(role, utterance),
        _ => return None,
    })
}

fn effect_text(effect: Effect) -> Option<&'static str> {
    use Effect::*;
    Some(match effect {
        Snatch => "Something clinks",
        Creak => "A board creaks",
        DoorOpen => "A door opens",
        DoorShut => "A door shuts",
        Locked => "A lock rattles",
        Switch => "A switch clicks",
        Snuff => "A candle goes out",
        Relight => "A match flares",
        LampOn => "A lamp hums",
        LampOff => "A lamp dies",
        Plant => "A plant shimmers",
        Chime => "The clock chimes",
        Hook => "It catches on a hook",
        KnockDown => "It is knocked off its hook",
        Ricochet => "A shield rings",
        Dazzle => "A flash of green",
        LanternOut => "A lantern goes out",
        Pounding => "Fists on a door",
        PanelOpen | PanelShut => "A panel slides",
        SensorOn => "A sensor wakes",
        SensorOff => "A sensor sleeps",
        Bell => "A bell rings",
        Alarm => "The alarm rings!",
        Curtain => "A curtain rustles",
        Stairs => "Feet on the stairs",
        Throw | Turn | Catch | Loot | Prize | Key | WardrobeIn | WardrobeOut | Paper => return None,
    })
}

fn voice_text(role: Role, utterance: Utterance) -> &'static str {
    use Utterance::*;
    match (role, utterance) {
        (Role::Hound, Query) => "Sniffing",
        (Role::Hound, Mutter | Gloat) => "A growl",
        (Role::Hound, Grumble) => "A whine",
        (Role::Hound, Exclaim | Shout) => "Barking!",
        (Role::Hound, Cough) => "Panting",
        (Role::Cat, Shout) => "A yowl!",
        (Role::Cat, Exclaim) => "A hiss",
        (Role::Cat, Snore) => "Purring",
        (Role::Cat, _) => "A miaow",
        (_, Query) => "A puzzled voice",
        (_, Mutter) => "Muttering",
        (_, Grumble) => "Grumbling",
        (_, Exclaim) => "A cry",
        (_, Shout) => "A shout!",
        (_, Gloat) => "Laughter",
        (_, Cough) => "A cough",
        (_, Snore) => "Snoring",
    }
}
