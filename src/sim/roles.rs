//! What is particular to each role. The systems ask for a trait, never for a role.

use serde::Serialize;

use super::exposure::Exposure;
use super::path::Doors;
use crate::level::{Guard, Role};
use crate::tuning::Tuning;

#[derive(Clone, Copy, Debug)]
pub struct Traits {
    /// Notices and catches the burglar.
    pub guards: bool,
    /// Sees farther by light, follows the glow, and notices what is out of place.
    pub sees_light: bool,
    /// Locked ones too: the household has keys.
    pub opens_doors: bool,
    pub lantern: bool,
    /// Sleeps whenever the duty is to stand still.
    pub sleeps: bool,
    /// Relights candles and shuts doors.
    pub tidies: bool,
    pub follows_scent: bool,
    /// Is not lured by the same trick twice.
    pub learns: bool,
    /// Goes after the burglar once a prize is gone.
    pub hunts: bool,
    /// Wanders without being told to.
    pub roams: bool,
    /// Cries out when the burglar runs into it.
    pub yowls: bool,
    pub pace: Pace,
}

/// How a role chases, beside the others.
#[derive(Clone, Copy, Debug)]
pub enum Pace {
    Slow,
    Usual,
    Fast,
}

const PERSON: Traits = Traits {
    guards: true,
    sees_light: true,
    opens_doors: true,
    lantern: false,
    sleeps: false,
    tidies: false,
    follows_scent: false,
    learns: false,
    hunts: false,
    roams: false,
    yowls: false,
    pace: Pace::Usual,
};

const ANIMAL: Traits = Traits { sees_light: false, opens_doors: false, ..PERSON };

/// What a guard does when nothing is amiss.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Duty {
    Post,
    /// With an index into the level's routes.
    Patrol(usize),
    Wander,
}

impl Duty {
    pub fn of(guard: &Guard) -> Self {
        match guard.route {
            Some(route) => Self::Patrol(route),
            None if guard.wander || Traits::of(guard.role).roams => Self::Wander,
            None => Self::Post,
        }
    }
}

impl Traits {
    /// How far one with these traits sees a burglar so lit.
    pub fn sight_range(&self, exposure: Exposure, tuning: &Tuning) -> f32 {
        match exposure {
            _ if !self.guards => 0.0,
            Exposure::HouseLight if self.sees_light => tuning.sight_lit,
            Exposure::Glow if self.sees_light => tuning.sight_glow,
            _ => tuning.sight_hidden,
        }
    }

    pub fn chase_speed(&self, tuning: &Tuning) -> f32 {
        match self.pace {
            Pace::Slow => (tuning.chase_speed - tuning.slow_chaser_lag).max(tuning.chase_speed / 2.0),
            Pace::Usual => tuning.chase_speed,
            Pace::Fast => tuning.chase_speed + tuning.hound_chaser_lead,
        }
    }

    pub fn doors(&self) -> Doors {
        if self.opens_doors { Doors::Household } else { Doors::OpenOnly }
    }

    pub fn of(role: Role) -> &'static Self {
        match role {
            Role::Watchman => &Self { lantern: true, ..PERSON },
            Role::Footman => &PERSON,
            Role::Sleeper => &Self { sleeps: true, pace: Pace::Slow, ..PERSON },
            Role::Butler => &Self { tidies: true, pace: Pace::Slow, ..PERSON },
            Role::Hound => &Self { follows_scent: true, pace: Pace::Fast, ..ANIMAL },
            Role::Owner => &Self { learns: true, hunts: true, ..PERSON },
            Role::Cat => &Self { guards: false, roams: true, yowls: true, ..ANIMAL },
        }
    }
}
