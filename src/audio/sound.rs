//! Every sound, with its level and range. The variants' names seed the synthesis: see `bank.rs`.

use strum::{EnumIter, EnumString, IntoEnumIterator};

use crate::level::Role;
use crate::sim::Alert;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Bang,
    Effect(Effect),
    Step(Feet, Surface),
    Voice(Role, Utterance),
    Sting(Alert),
    Caught,
    Escaped,
    Cue(Cue),
    Loop(Loop),
}

/// `assets/classes.toml` names these in snake case.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Effect {
    Throw,
    Turn,
    Catch,
    Snatch,
    Loot,
    Prize,
    Key,
    Creak,
    DoorOpen,
    DoorShut,
    Locked,
    Switch,
    Snuff,
    Relight,
    LampOn,
    LampOff,
    Plant,
    WardrobeIn,
    WardrobeOut,
    Chime,
    Hook,
    KnockDown,
    Ricochet,
    Dazzle,
    LanternOut,
    Pounding,
    PanelOpen,
    PanelShut,
    SensorOn,
    SensorOff,
    Bell,
    Alarm,
    Curtain,
    Stairs,
    Paper,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feet {
    Sneaking,
    Running,
    Of(Role),
}

#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
pub enum Surface {
    Boards,
    Carpet,
    LooseBoards,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
pub enum Utterance {
    Query,
    Mutter,
    Grumble,
    Exclaim,
    Shout,
    Gloat,
    Cough,
    Snore,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
pub enum Loop {
    Whirr,
    Wind,
    Rewind,
}

/// A sound of the menus.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
pub enum Cue {
    Move,
    Confirm,
    Back,
    /// A mark earned.
    Mark,
    /// A piece of loot counted.
    Coins,
    Perfect,
}

impl Sound {
    pub fn all() -> impl Iterator<Item = Self> {
        let feet = [Feet::Sneaking, Feet::Running].into_iter().chain(Role::iter().map(Feet::Of));
        [Self::Bang, Self::Caught, Self::Escaped]
            .into_iter()
            .chain(Effect::iter().map(Self::Effect))
            .chain(feet.flat_map(|feet| Surface::iter().map(move |surface| Self::Step(feet, surface))))
            .chain(Role::iter().flat_map(|role| Utterance::iter().map(move |said| Self::Voice(role, said))))
            .chain(Alert::iter().map(Self::Sting))
            .chain(Cue::iter().map(Self::Cue))
            .chain(Loop::iter().map(Self::Loop))
    }

    /// The mix: decibels below full scale of its loudest tenth of a second, heard from beside it.
    pub fn level(self) -> f32 {
        use Effect::*;
        match self {
            Self::Bang => -7.0,
            Self::Effect(Chime | Prize | Pounding | Bell | Alarm) => -22.0,
            Self::Effect(Creak | DoorShut | Ricochet | Dazzle | KnockDown) => -24.0,
            Self::Effect(Loot | Key | Catch | Locked | DoorOpen | WardrobeIn | WardrobeOut) => -26.0,
            Self::Effect(
                Throw | Snatch | Switch | Snuff | Relight | Plant | Hook | LanternOut | PanelOpen | PanelShut
                | Stairs,
            ) => -28.0,
            Self::Effect(Turn | LampOn | LampOff | SensorOn | SensorOff | Curtain | Paper) => -34.0,
            Self::Step(feet, surface) => feet.level() - if surface == Surface::Carpet { 6.0 } else { 0.0 },
            Self::Voice(_, Utterance::Shout) => -20.0,
            Self::Voice(_, Utterance::Exclaim | Utterance::Gloat) => -23.0,
            Self::Voice(_, Utterance::Cough | Utterance::Snore) => -29.0,
            Self::Voice(..) => -26.0,
            Self::Sting(Alert::Calm) => -30.0,
            Self::Sting(Alert::Suspicious) => -26.0,
            Self::Sting(Alert::Searching) => -24.0,
            Self::Sting(Alert::Chasing) | Self::Caught | Self::Escaped => -22.5,
            Self::Cue(Cue::Move) => -34.0,
            Self::Cue(_) => -26.0,
            Self::Loop(Loop::Whirr | Loop::Rewind) => -28.0,
            Self::Loop(Loop::Wind) => -49.0,
        }
    }

    /// Tiles along the floor within which the burglar hears it.
    pub fn range(self) -> f32 {
        match self {
            Self::Effect(Effect::Chime) => 28.0,
            Self::Voice(_, Utterance::Shout) => 24.0,
            Self::Step(..) | Self::Voice(_, Utterance::Cough | Utterance::Snore) => crate::sim::EARSHOT,
            _ => 22.0,
        }
    }

    /// How many variations are made, so that a frequent sound does not repeat itself.
    pub fn variation_count(self) -> usize {
        match self {
            Self::Voice(_, Utterance::Cough) => 4,
            Self::Step(..) => 3,
            Self::Effect(Effect::Creak | Effect::Throw | Effect::Catch | Effect::Loot) => 3,
            Self::Bang | Self::Voice(_, Utterance::Query | Utterance::Mutter) => 2,
            _ => 1,
        }
    }

    /// The fraction by which its pitch may vary each time. Musical sounds stay in tune with the music.
    pub fn pitch_variation(self) -> f32 {
        match self {
            Self::Effect(
                Effect::Chime | Effect::Prize | Effect::Plant | Effect::SensorOn | Effect::SensorOff,
            ) => 0.0,
            Self::Bang | Self::Effect(_) | Self::Step(..) | Self::Voice(..) => 0.05,
            Self::Sting(_) | Self::Caught | Self::Escaped | Self::Cue(_) | Self::Loop(_) => 0.0,
        }
    }
}

impl Feet {
    fn level(self) -> f32 {
        match self {
            Self::Sneaking | Self::Of(Role::Cat) => -38.0,
            Self::Of(Role::Hound | Role::Sleeper) => -31.0,
            Self::Running | Self::Of(_) => -28.0,
        }
    }
}
