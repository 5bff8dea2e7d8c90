//! Which sound an event makes, and where.

use super::sound::{Cue, Effect, Feet, Sound, Surface, Utterance};
use crate::geom::Vec2;
use crate::level::{Role, Tile};
use crate::sim::{Alert, Bark, Event, Noise, Object, Sim};

/// Tiles out from a wall at which a bang is heard, so that it is on the right side of it.
const OFF_THE_WALL: f32 = 0.1;

#[derive(Clone, Copy)]
pub struct SoundEvent {
    pub sound: Sound,
    /// `None` for what is the burglar's own, or music.
    pub pos: Option<Vec2>,
}

pub fn sound_event(sim: &Sim, event: &Event) -> Option<SoundEvent> {
    let own = |sound| Some(SoundEvent { sound, pos: None });
    let at = |pos, sound| Some(SoundEvent { sound, pos: Some(pos) });
    let effect = |pos, effect| at(pos, Sound::Effect(effect));
    match *event {
        Event::Throw { .. } => own(Sound::Effect(Effect::Throw)),
        Event::Turn { pos } => effect(pos, Effect::Turn),
        Event::Bang { pos, normal } => at(pos + normal * OFF_THE_WALL, Sound::Bang),
        Event::Catch { .. } => own(Sound::Effect(Effect::Catch)),
        Event::Hooked { object } => effect(object.pos, Effect::Hook),
        Event::KnockedDown { pos } => effect(pos, Effect::KnockDown),
        Event::Ricochet { pos, .. } => effect(pos, Effect::Ricochet),
        Event::Dazzled { pos, .. } => effect(pos, Effect::Dazzle),
        Event::Lantern { pos, on, .. } => effect(pos, if on { Effect::Relight } else { Effect::LanternOut }),
        Event::Pounding { pos } => effect(pos, Effect::Pounding),
        Event::Curtain { pos } => effect(pos, Effect::Curtain),
        Event::Snatch { pos } => effect(pos, Effect::Snatch),
        Event::Loot { prize, .. } => own(Sound::Effect(if prize { Effect::Prize } else { Effect::Loot })),
        Event::Key { .. } => own(Sound::Effect(Effect::Key)),
        Event::Noise { kind, pos, .. } => match kind {
            Noise::Creak => effect(pos, Effect::Creak),
            Noise::Chime => effect(pos, Effect::Chime),
            Noise::Shout(role) => at(pos, Sound::Voice(role, Utterance::Shout)),
            Noise::Bell { alarm } => effect(pos, if alarm { Effect::Alarm } else { Effect::Bell }),
            Noise::Yowl => at(pos, Sound::Voice(Role::Cat, Utterance::Shout)),
            // Already sounded by their own events, the whirr's loop and the footsteps.
            Noise::Bang | Noise::Clink | Noise::Whirr | Noise::Running => None,
        },
        Event::Footstep { pos, surface: tile, role, running } => match role {
            Some(role) => at(pos, Sound::Step(Feet::Of(role), surface(tile))),
            None => own(Sound::Step(if running { Feet::Running } else { Feet::Sneaking }, surface(tile))),
        },
        Event::Cough { pos, role, asleep } => {
            at(pos, Sound::Voice(role, if asleep { Utterance::Snore } else { Utterance::Cough }))
        }
        Event::Toggled { object, on } => effect(object.pos, toggle_effect(sim, object, on)?),
        Event::Climbed { guard: None, .. } => own(Sound::Effect(Effect::Stairs)),
        Event::Climbed { to, .. } => effect(to.pos, Effect::Stairs),
        Event::Read { .. } => own(Sound::Effect(Effect::Paper)),
        Event::Objective { .. } => own(Sound::Cue(Cue::Mark)),
        Event::Locked { pos } => effect(pos, Effect::Locked),
        Event::Hid { object, entered } => own(Sound::Effect(toggle_effect(sim, object, entered)?)),
        // The bark and the alert that come with these have the sounds.
        Event::Noticed { .. } | Event::Spotted { .. } => None,
        // What it did has the sound.
        Event::Brushed { .. } => None,
        // The all-clear waits for the last guard.
        Event::Alert { level, rising, .. } => {
            own(Sound::Sting(level)).filter(|_| rising || sim.alert() == Alert::Calm)
        }
        Event::Bark { role, pos, about, .. } => at(pos, Sound::Voice(role, utterance(about))),
        Event::Caught { .. } => own(Sound::Caught),
        Event::Escaped => own(Sound::Escaped),
    }
}

fn toggle_effect(sim: &Sim, object: Object, on: bool) -> Option<Effect> {
    sim.query().kind(object).variant.sounds.name(on)?.parse().ok()
}

fn surface(tile: Tile) -> Surface {
    match tile {
        Tile::Carpet => Surface::Carpet,
        Tile::Creaky => Surface::LooseBoards,
        _ => Surface::Boards,
    }
}

fn utterance(about: Bark) -> Utterance {
    use Bark::*;
    match about {
        HeardNoise | TurnedToNoise | SawGlow | Glimpsed | Woke | GlowingPlant | Scent | SawSpill
        | SawHooked => Utterance::Query,
        Searching | OpenDoor | LightOut | NotAgain | FollowedSpill | KnockedDown | Signalled => {
            Utterance::Mutter
        }
        LostHim | GaveUp | LanternOut | Withdrew => Utterance::Grumble,
        SawCatch | SawThrough | SawHiding | AnsweredShout | MissingLoot | Hunting | Dazzled | DoorSlammed
        | CuttingOff | HeardAlarm => Utterance::Exclaim,
        Spotted => Utterance::Shout,
        Gotcha | OnTheTrail => Utterance::Gloat,
    }
}
