//! What objects are made of. Those that change in play are listed in `snapshot.rs`.

use serde::{Deserialize, Serialize};

use crate::geom::Area;
use crate::level::ObjectId;
use crate::level::classes::{Class, Variant};

/// Every object has one: its row of the table, for its name, icon, art and sounds.
#[derive(Clone, Copy)]
pub struct Kind {
    pub class: Class,
    pub variant: &'static Variant,
}

/// The rectangle of an object that is an area.
#[derive(Clone, Copy)]
pub struct Zone(pub Area);

/// A light that is lit, a door that is open, a switch that is down.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "bool")]
pub struct Active {
    pub on: bool,
    pub at_start: bool,
}

impl From<bool> for Active {
    fn from(on: bool) -> Self {
        Self { on, at_start: on }
    }
}

/// Fills its tile like a wall unless it is active.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Door {
    pub key: Option<String>,
    /// The household never opens it.
    pub secret: bool,
}

/// Shines while it is active.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Light {
    pub kind: LightKind,
    pub radius: f32,
}

/// Gives a light its colour. To the rules, only the glow differs from the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LightKind {
    Glow,
    Plant,
    Lantern,
    Candle,
    Lamp,
    Moon,
}

/// The boomerang snuffs it in passing, and the butler relights it.
#[derive(Clone, Copy, Deserialize)]
pub struct Flame {}

/// The boomerang turns it on in passing, for a time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charge {
    pub seconds: f32,
    /// The tick on which it runs out.
    #[serde(default)]
    pub until: u32,
}

/// The use button works it. The prompt shows one of these verbs.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Usable {
    pub turn_on: String,
    pub turn_off: String,
}

/// The boomerang works it in passing, once a throw.
#[derive(Clone, Copy, Deserialize)]
pub struct Trippable {}

/// Using it puts the burglar inside.
#[derive(Clone, Copy, Deserialize)]
pub struct HidingPlace {}

/// It is wired to other objects.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub targets: Vec<ObjectId>,
    /// It holds its targets while it is active. Otherwise it flips them each time that it is worked.
    pub holds: bool,
    /// Once worked, it springs back after this long.
    pub seconds: Option<f32>,
}

/// A [`Source`] may be wired to it.
#[derive(Clone, Copy, Deserialize)]
pub struct Target {}

/// The burglar takes it by walking up to it. It comes with [`Whereabouts`].
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pickup {
    /// The boomerang can bring it home.
    pub fetchable: bool,
    /// The guard whose belt it hangs from.
    pub carrier: Option<ObjectId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Whereabouts {
    InPlace,
    OnBelt,
    OnBoomerang,
    Taken,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    pub value: u32,
    pub prize: bool,
    pub heavy: bool,
    pub look: LootLook,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LootLook {
    /// The game picks one that suits.
    Any,
    Coins,
    Purse,
    Ring,
    Goblet,
    Candlestick,
    Necklace,
    Gem,
    Crown,
    Statue,
    Bottle,
    Casket,
    Tureen,
    Book,
    Orchid,
    Pendulum,
    Collar,
}

/// Once taken, it opens every [`Door`] that asks for its name.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Key {
    #[serde(default)]
    pub name: String,
}

/// Strikes at an interval, and covers other noise while it does.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chime {
    /// Seconds.
    pub every: f32,
}

/// The burglar escapes in its [`Zone`] while it is active, once every prize is taken.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exit {
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    /// The game picks one that suits the walls beside it.
    Any,
    Door,
    Window,
    Gate,
    Hatch,
}

/// Shown while the burglar is in its [`Zone`].
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hint {
    #[serde(default)]
    pub text: String,
}

/// The boomerang lodges on it on its way out.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hook {
    pub seconds: f32,
}

/// The boomerang glances off it on its way out.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shield {
    /// The direction of its normal, in degrees.
    pub facing: f32,
}

/// Active while light falls on it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sensor {
    /// Only the glow and what the glow has charged count.
    pub green: bool,
    /// It does not change before this tick.
    #[serde(default)]
    pub steady_until: u32,
}

/// Makes a noise when a [`Source`] signals it.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bell {
    pub range: f32,
    pub alarm: bool,
}

/// Active while someone is in its [`Zone`].
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub by: TriggeredBy,
    pub once: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TriggeredBy {
    Burglar,
    Anyone,
}

/// Active while enough of the sources that point at it are, some seconds later.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relay {
    pub needs: u32,
    pub delay: f32,
}

/// A side objective, met by taking or entering the object.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    pub words: String,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Letter {
    #[serde(default)]
    pub text: String,
}

/// Using them leads to other stairs: see `LevelData::stairs_from`.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stairs {
    pub target: Option<ObjectId>,
}

/// A guard waits at the point of a route that lies within [`Stop::REACH`] of it.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    pub wait: f32,
    pub facing: Option<f32>,
}

impl Stop {
    pub const REACH: f32 = 0.5;
}
