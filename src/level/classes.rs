//! The classes of object, as `assets/classes.toml` gives them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::property::Property;
use crate::tuning::Tuning;

/// The newest `format` of level that this version reads.
pub const FORMAT: f32 = 2.0;

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table: Table =
        toml::from_str(include_str!("../../assets/classes.toml")).expect("the table of classes is valid");
    for row in &mut table.class {
        row.properties = row.properties.iter().flat_map(Property::with_repeats).collect();
    }
    table.map_properties.extend(Tuning::KEYS.iter().map(|(key, range)| Property::of_tuning(key, range)));
    table
});

#[derive(Deserialize)]
struct Table {
    map_properties: Vec<Property>,
    class: Vec<ClassRow>,
}

/// A row of the table. Classes sort in its order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Class(usize);

/// Each component's fields by its name, with `$` references still to be filled in.
pub type ComponentSpecs = serde_json::Map<String, serde_json::Value>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(test), expect(dead_code, reason = "only the kit's generator reads some fields"))]
pub struct ClassRow {
    pub name: String,
    /// For the manual, where the class has no properties to describe it.
    #[serde(default)]
    pub about: String,
    /// In Tiled, as `rrggbb`.
    pub colour: String,
    #[serde(default)]
    pub shape: Shape,
    #[serde(default)]
    pub placement: Placement,
    /// It fills its tile as low furniture does.
    #[serde(default)]
    pub solid: bool,
    /// The player is never shown it, nor its wires.
    #[serde(default)]
    pub unseen: bool,
    /// The format that brought it in, if later than 1.
    pub format: Option<u32>,
    #[serde(default)]
    pub properties: Vec<Property>,
    #[serde(default)]
    pub components: ComponentSpecs,
    /// Further components, by the property that must be set for them.
    #[serde(default)]
    pub if_set: BTreeMap<String, ComponentSpecs>,
    #[serde(default)]
    pub variants: Vec<Variant>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    #[default]
    Point,
    /// It snaps to the centre of its tile.
    Tile,
    Area,
    Line,
}

/// The most solid tile that an object may stand on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Placement {
    Floor,
    #[default]
    Furniture,
    Window,
    Anywhere,
}

/// One form of a class, with an icon and a template of its own: a candle, a lamp.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(test), expect(dead_code, reason = "only the kit's generator reads some fields"))]
pub struct Variant {
    pub name: String,
    /// The property values that select it.
    #[serde(default)]
    pub when: BTreeMap<String, String>,
    /// Further values that its template starts with.
    #[serde(default)]
    pub preset: BTreeMap<String, String>,
    /// Its icon's id in the kit's tileset. Maps hold these, so they never change.
    pub tile: u32,
    /// The icon's drawing, under `assets/art/`.
    pub icon: String,
    /// In addition to its class's.
    #[serde(default)]
    pub components: ComponentSpecs,
    pub art: Option<PropArt>,
    #[serde(default)]
    pub sounds: ToggleSounds,
}

/// Drawings in `assets/art/props/`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PropArt {
    off: String,
    on: Option<String>,
    /// The size of the halo around a light that is on, in tiles.
    pub halo: Option<f32>,
    /// For a door in a wall that runs north to south.
    pub turned: Option<Box<PropArt>>,
}

/// The names of the effects that sound as it is turned on and off.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToggleSounds {
    on: Option<String>,
    off: Option<String>,
}

/// The keys of the tuning come last.
pub fn map_properties() -> &'static [Property] {
    &TABLE.map_properties
}

impl Class {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.class.len()).map(Self)
    }

    pub fn names() -> Vec<&'static str> {
        Self::all().map(Self::name).collect()
    }

    /// Letter case does not matter.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|class| class.name().eq_ignore_ascii_case(name))
    }

    pub fn row(self) -> &'static ClassRow {
        &TABLE.class[self.0]
    }

    pub fn name(self) -> &'static str {
        &self.row().name
    }

    pub fn shape(self) -> Shape {
        self.row().shape
    }

    pub fn properties(self) -> &'static [Property] {
        &self.row().properties
    }

    /// The last variant that these property values select.
    pub fn variant(self, value: impl Fn(&str) -> Option<String>) -> Option<&'static Variant> {
        let selected = |variant: &&Variant| {
            variant.when.iter().all(|(name, wanted)| value(name).is_some_and(|value| value == *wanted))
        };
        self.row().variants.iter().rfind(selected)
    }

    /// The variants of all classes.
    pub fn variants() -> impl Iterator<Item = (Self, &'static Variant)> {
        Self::all().flat_map(|class| class.row().variants.iter().map(move |variant| (class, variant)))
    }
}

impl Variant {
    /// With its class. Letter case does not matter.
    pub fn named(name: &str) -> Option<(Class, &'static Self)> {
        Class::variants().find(|(_, variant)| variant.name.eq_ignore_ascii_case(name))
    }
}

impl PropArt {
    pub fn name(&self, on: bool) -> &str {
        self.on.as_ref().filter(|_| on).unwrap_or(&self.off)
    }
}

impl ToggleSounds {
    pub fn name(&self, on: bool) -> Option<&str> {
        if on { self.on.as_deref() } else { self.off.as_deref() }
    }
}

impl std::fmt::Display for Class {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(self.name())
    }
}

impl std::fmt::Debug for Class {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(self.name())
    }
}
