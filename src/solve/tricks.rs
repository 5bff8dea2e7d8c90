//! The tricks that a run can use, as `--without` and `review` name them.

use serde::Serialize;
use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

use crate::geom::{Vec2, cell_of};
use crate::level::Tile;
use crate::sim::objects::{Charge, Chime, Flame, Pickup, Sensor, Trippable};
use crate::sim::{Event, Input, LightKind, Noise, Object, Phase, Sim};

/// A burglar who has moved this far since the throw has bent its way home.
const BENDING_DISTANCE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumIter, EnumString, Serialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Trick {
    Bang,
    Hover,
    Recall,
    Bend,
    Hook,
    Shield,
    Curtain,
    Snuff,
    Fetch,
    Pocket,
    Plant,
    Switch,
    Sensor,
    Chime,
    Wardrobe,
    Run,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tricks(u16);

impl FromIterator<Trick> for Tricks {
    fn from_iter<I: IntoIterator<Item = Trick>>(tricks: I) -> Self {
        Self(tricks.into_iter().fold(0, |bits, trick| bits | 1 << trick as u8))
    }
}

impl Tricks {
    pub const NONE: Self = Self(0);

    pub fn has(self, trick: Trick) -> bool {
        self.0 >> trick as u8 & 1 == 1
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Trick> {
        Trick::iter().filter(move |&trick| self.has(trick))
    }

    /// Those of the step that `sim` has just taken with this input.
    pub fn of_step(sim: &Sim, input: &Input) -> Self {
        let (query, pos, boomerang) = (sim.query(), sim.burglar_pos(), sim.boomerang());
        let in_curtain = |pos| sim.level().tile(cell_of(pos)) == Tile::Curtain;
        let is_bent =
            boomerang.phase != Phase::Flying && pos.distance(boomerang.thrown_from) > BENDING_DISTANCE;
        let holder = |door| {
            query
                .each::<Sensor>()
                .any(|(sensor, _)| query.is_on(sensor) && query.final_targets(sensor).contains(&door))
        };
        let states = [
            (Trick::Run, input.run && input.walk != Vec2::ZERO),
            (Trick::Recall, input.recall),
            (Trick::Hover, boomerang.hovering.is_some()),
            (
                Trick::Curtain,
                in_curtain(pos) || boomerang.phase == Phase::Flying && in_curtain(boomerang.pos),
            ),
            (
                Trick::Sensor,
                sim.level_data()
                    .door_at(cell_of(pos))
                    .is_some_and(|door| query.is_held(door) && holder(door)),
            ),
            (Trick::Bend, is_bent && sim.events().iter().any(|event| matches!(event, Event::Brushed { .. }))),
        ];
        let events = sim.events().iter().filter_map(|event| of_event(sim, event));
        states
            .into_iter()
            .filter_map(|(trick, is_used)| is_used.then_some(trick))
            .chain(events)
            .chain(under_chime(sim))
            .collect()
    }
}

fn of_event(sim: &Sim, event: &Event) -> Option<Trick> {
    let query = sim.query();
    let was_on_belt =
        |object: Object| query.get::<Pickup>(object).is_some_and(|pickup| pickup.carrier.is_some());
    let is_green = |kind| matches!(kind, LightKind::Glow | LightKind::Plant);
    Some(match *event {
        Event::Bang { .. } => Trick::Bang,
        Event::Hooked { .. } => Trick::Hook,
        Event::Ricochet { .. } => Trick::Shield,
        Event::Hid { .. } => Trick::Wardrobe,
        Event::Brushed { object: None } => Trick::Snuff,
        Event::Brushed { object: Some(object) } if query.has::<Flame>(object) => Trick::Snuff,
        Event::Brushed { object: Some(object) } if query.has::<Charge>(object) => Trick::Plant,
        Event::Brushed { object: Some(object) } | Event::Key { object, .. } | Event::Loot { object, .. }
            if was_on_belt(object) =>
        {
            Trick::Pocket
        }
        Event::Brushed { object: Some(object) } if query.has::<Pickup>(object) => Trick::Fetch,
        Event::Toggled { object, .. } if query.has::<Trippable>(object) => Trick::Switch,
        Event::Toggled { object, on: true }
            if query.has::<Sensor>(object) && query.is_lit_by(object.pos, is_green) =>
        {
            Trick::Sensor
        }
        _ => return None,
    })
}

/// A noise of the burglar's, while a clock strikes near enough to cover it or those who would hear it.
fn under_chime(sim: &Sim) -> Option<Trick> {
    let query = sim.query();
    let is_covered = |event: &Event| match *event {
        Event::Noise { kind: Noise::Chime | Noise::Shout(_), .. } => false,
        Event::Noise { pos, range, .. } => query.each::<Chime>().any(|(clock, chime)| {
            query.is_striking(&chime) && clock.pos.distance(pos) <= range + sim.tuning().chime_range
        }),
        _ => false,
    };
    sim.events().iter().any(is_covered).then_some(Trick::Chime)
}
