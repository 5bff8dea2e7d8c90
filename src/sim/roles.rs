//! What is particular to each role. The systems ask for a trait, never for a role.

use crate::level::Role;

#[derive(Clone, Copy, Debug)]
pub struct Traits {
    /// Notices the burglar at all, and catches him.
    pub guards: bool,
    /// Light lets him see farther, and draws his eyes; he notices what is out of place.
    pub heeds_light: bool,
    /// Locked ones too: the household has keys.
    pub opens_doors: bool,
    pub lantern: bool,
    /// Sleeps whenever duty leaves him standing.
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
}

const PERSON: Traits = Traits {
    guards: true,
    heeds_light: true,
    opens_doors: true,
    lantern: false,
    sleeps: false,
    tidies: false,
    follows_scent: false,
    learns: false,
    hunts: false,
    roams: false,
    yowls: false,
};

const ANIMAL: Traits = Traits { heeds_light: false, opens_doors: false, ..PERSON };

impl Traits {
    pub fn of(role: Role) -> &'static Self {
        match role {
            Role::Watchman => &Self { lantern: true, ..PERSON },
            Role::Footman => &PERSON,
            Role::Sleeper => &Self { sleeps: true, ..PERSON },
            Role::Butler => &Self { tidies: true, ..PERSON },
            Role::Hound => &Self { follows_scent: true, ..ANIMAL },
            Role::Owner => &Self { learns: true, hunts: true, ..PERSON },
            Role::Cat => &Self { guards: false, roams: true, yowls: true, ..ANIMAL },
        }
    }
}
