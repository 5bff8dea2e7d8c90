//! What a step tells the picture, the sound and the tools.

use serde::Serialize;
use strum::{EnumIter, IntoStaticStr};

use super::objects::Object;
use crate::geom::Vec2;
use crate::level::{ObjectId, Role, Tile};

/// How far along the floor the player hears a guard's steps, coughs and snores, and so must see them too.
pub const EARSHOT: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Throw {
        target: Vec2,
    },
    /// The boomerang turned for home without a bang.
    Turn {
        pos: Vec2,
    },
    /// `normal` points out of the wall that was struck.
    Bang {
        pos: Vec2,
        normal: Vec2,
    },
    Catch {
        pos: Vec2,
    },
    /// The boomerang lodged on this hook.
    Hooked {
        object: Object,
    },
    /// A guard knocked the boomerang off its hook.
    KnockedDown {
        pos: Vec2,
    },
    /// The boomerang glanced off this shield.
    Ricochet {
        object: Object,
        pos: Vec2,
    },
    Dazzled {
        guard: ObjectId,
        pos: Vec2,
    },
    /// A guard's lantern was lit or snuffed.
    Lantern {
        guard: ObjectId,
        pos: Vec2,
        on: bool,
    },
    /// Someone stepped into a curtain. No guard heeds that.
    Curtain {
        pos: Vec2,
    },
    /// A chaser began to force a door that the burglar shut.
    Pounding {
        pos: Vec2,
    },
    /// The boomerang did something in passing: to this object, or with none to a lantern.
    Brushed {
        object: Option<Object>,
    },
    /// The boomerang picked up a key or loot. It counts once it is home.
    Snatch {
        pos: Vec2,
    },
    Loot {
        object: Object,
        pos: Vec2,
        value: u32,
        prize: bool,
    },
    Key {
        object: Object,
        pos: Vec2,
    },
    /// A chime, or something that guards can hear unless a chime `covered` it.
    Noise {
        kind: Noise,
        pos: Vec2,
        range: f32,
        covered: bool,
    },
    /// A foot of the burglar's, or with a `role` a guard's, came down.
    Footstep {
        pos: Vec2,
        surface: Tile,
        role: Option<Role>,
        running: bool,
    },
    /// A guard who stands still coughed, or one `asleep` snored.
    Cough {
        pos: Vec2,
        role: Role,
        asleep: bool,
    },
    /// A door opened or shut, or any other object was turned on or off.
    Toggled {
        object: Object,
        on: bool,
    },
    /// Someone took the stairs: the burglar, or this guard.
    Climbed {
        from: Object,
        to: Object,
        guard: Option<ObjectId>,
    },
    /// The burglar reads this letter.
    Read {
        object: Object,
    },
    /// A side objective is met.
    Objective {
        object: Object,
    },
    /// The burglar tried a door without its key.
    Locked {
        pos: Vec2,
    },
    /// The burglar went into a hiding place, or came out.
    Hid {
        object: Object,
        entered: bool,
    },
    /// A guard began to notice the burglar.
    Noticed {
        guard: ObjectId,
        cause: Cause,
    },
    /// A guard's suspicion is full, and the chase begins.
    Spotted {
        guard: ObjectId,
    },
    /// A guard's alert changed to `level`.
    Alert {
        guard: ObjectId,
        pos: Vec2,
        level: Alert,
        rising: bool,
    },
    /// A guard says a line. Only the picture and the sound may depend on these.
    Bark {
        guard: ObjectId,
        role: Role,
        pos: Vec2,
        about: Bark,
    },
    Caught {
        guard: ObjectId,
    },
    Escaped,
}

/// What gave the burglar away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Glow,
    /// The glow fell on the guard, or on floor in the guard's cone.
    Spill,
    /// The house's light.
    Light,
    /// Too close to need any light.
    Near,
    /// The guard saw the boomerang come home.
    Catch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Noise {
    Bang,
    /// The boomerang hovering.
    Whirr,
    /// The burglar running.
    Running,
    Creak,
    Shout(Role),
    /// The cat.
    Yowl,
    Chime,
    /// The boomerang on a shield.
    Clink,
    Bell {
        alarm: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, EnumIter)]
#[serde(rename_all = "lowercase")]
pub enum Alert {
    #[default]
    Calm,
    Suspicious,
    Searching,
    Chasing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Bark {
    /// Goes to look at a noise.
    HeardNoise,
    /// Turns to a noise that another will look into.
    TurnedToNoise,
    SawGlow,
    /// Turns to the light of the held glow.
    SawSpill,
    /// Goes to look at it.
    FollowedSpill,
    /// Goes to knock the boomerang off its hook.
    SawHooked,
    KnockedDown,
    LanternOut,
    Dazzled,
    /// Is held up by a door that the burglar shut.
    DoorSlammed,
    /// Makes for a doorway ahead of the burglar.
    CuttingOff,
    HeardAlarm,
    /// Suspicion has begun to rise.
    Glimpsed,
    /// Followed the boomerang into the burglar's hand, so darkness no longer hides the burglar.
    SawCatch,
    /// Makes for the thrower, after too many bangs or throws.
    SawThrough,
    /// The owner knows this trick.
    NotAgain,
    Spotted,
    SawHiding,
    AnsweredShout,
    LostHim,
    Searching,
    GaveUp,
    Woke,
    MissingLoot,
    OpenDoor,
    LightOut,
    GlowingPlant,
    Scent,
    Hunting,
    /// Calls out along the trail.
    OnTheTrail,
    Withdrew,
    /// Takes up another route at a signal.
    Signalled,
    Gotcha,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Playing,
    Escaped,
    Caught,
}
