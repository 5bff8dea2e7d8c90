//! How each sound is synthesised. The numbers in a recipe are seconds, levels and hertz.

mod boomerang;
mod gadgets;
mod house;
mod jingles;
mod loot;
mod steps;
mod voices;

use fastrand::Rng;

use super::sound::{Effect, Loop, Sound};
use super::synth::Wave;

pub fn make(sound: Sound, rng: &mut Rng) -> Wave {
    match sound {
        Sound::Bang => boomerang::bang(rng),
        Sound::Effect(effect) => make_effect(effect, rng),
        Sound::Step(feet, surface) => steps::step(rng, feet, surface),
        Sound::Voice(role, utterance) => voices::utter(rng, role, utterance),
        Sound::Sting(level) => jingles::sting(rng, level),
        Sound::Caught => jingles::caught(rng),
        Sound::Escaped => jingles::escaped(rng),
        Sound::Cue(cue) => jingles::cue(rng, cue),
        Sound::Loop(Loop::Whirr) => boomerang::whirr(rng),
        Sound::Loop(Loop::Wind) => house::wind(rng),
        Sound::Loop(Loop::Rewind) => jingles::rewind(rng),
    }
}

fn make_effect(effect: Effect, rng: &mut Rng) -> Wave {
    match effect {
        Effect::Throw => boomerang::throw(rng),
        Effect::Turn => boomerang::turn(rng),
        Effect::Catch => boomerang::catch(rng),
        Effect::Snatch => loot::snatch(rng),
        Effect::Loot => loot::coins(rng),
        Effect::Prize => loot::prize(rng),
        Effect::Key => loot::key(rng),
        Effect::Creak => house::creak(rng),
        Effect::DoorOpen => house::door_open(rng),
        Effect::DoorShut => house::door_shut(rng),
        Effect::Locked => house::locked(rng),
        Effect::Switch => house::switch(rng),
        Effect::Snuff => house::snuff(rng),
        Effect::Relight => house::relight(rng),
        Effect::LampOn => house::lamp(&[0.0, 1.0, 0.3, 0.8, 0.5, 0.2, 0.0], &[100.0]),
        Effect::LampOff => house::lamp(&[0.0, 1.0, 0.5, 0.2, 0.1, 0.0, 0.0], &[100.0, 55.0]),
        Effect::Plant => house::plant(rng),
        Effect::WardrobeIn => house::wardrobe_in(rng),
        Effect::WardrobeOut => house::wardrobe_out(rng),
        Effect::Hook => boomerang::hook(rng),
        Effect::KnockDown => boomerang::knock_down(rng),
        Effect::Ricochet => boomerang::ricochet(rng),
        Effect::Dazzle => boomerang::dazzle(rng),
        Effect::LanternOut => house::lantern_out(rng),
        Effect::Pounding => house::pounding(rng),
        Effect::Curtain => house::curtain(rng),
        Effect::PanelOpen => gadgets::panel(rng, &[60.0, 110.0, 130.0]),
        Effect::PanelShut => gadgets::panel(rng, &[130.0, 100.0, 50.0]),
        Effect::SensorOn => gadgets::sensor(rng, [880.0, 1174.7]),
        Effect::SensorOff => gadgets::sensor(rng, [880.0, 587.3]),
        Effect::Bell => gadgets::bell(rng),
        Effect::Alarm => gadgets::alarm(rng),
        Effect::Stairs => house::stairs(rng),
        Effect::Paper => house::paper(rng),
        Effect::Chime => house::chime(rng),
    }
}
