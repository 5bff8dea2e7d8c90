//! What the systems of one step share.

use hecs::{Component, Entity, EntityRef, RefMut, World};

use super::components::Boomerang;
use super::crowd::{BURGLAR_SLOT, Crowd};
use super::event::{Event, Noise};
use super::level_data::LevelData;
use super::query::WorldQuery;
use super::state::WorldState;
use super::time::ticks;
use crate::geom::Vec2;
use crate::level::Level;
use crate::tuning::Tuning;

pub struct StepContext<'a> {
    pub level_data: &'a LevelData,
    pub level: &'a Level,
    pub tuning: &'a Tuning,
    /// Shared, so that a system can ask about objects while it changes guards. hecs checks each borrow.
    pub world: &'a World,
    pub burglar_entity: EntityRef<'a>,
    pub boomerang_entity: EntityRef<'a>,
    pub state: &'a mut WorldState,
    pub events: &'a mut Vec<Event>,
    pub noises: &'a mut Vec<PendingNoise>,
    pub crowd: &'a mut Crowd,
}

/// For a system that asks nothing about objects. With the world to itself it needs none of hecs's checks of each
/// borrow, which are most of what a small system costs.
pub struct OwnContext<'a> {
    pub level: &'a Level,
    pub tuning: &'a Tuning,
    pub world: &'a mut World,
    pub burglar: Entity,
    pub tick: u32,
    pub events: &'a mut Vec<Event>,
    pub noises: &'a mut Vec<PendingNoise>,
}

/// A noise made in this step and not yet heard.
#[derive(Clone, Copy, Debug)]
pub struct PendingNoise {
    pub kind: Noise,
    pub pos: Vec2,
    pub range: f32,
    /// Where to look for the burglar: where a throw came from, or where a shouter saw the burglar.
    pub culprit: Vec2,
}

impl PendingNoise {
    /// None if it has no range.
    pub fn new(kind: Noise, pos: Vec2, range: f32, culprit: Vec2) -> Option<Self> {
        (range > 0.0).then_some(Self { kind, pos, range, culprit })
    }
}

impl<'a> StepContext<'a> {
    pub fn query(&self) -> WorldQuery<'_> {
        WorldQuery { level_data: self.level_data, world: self.world, state: self.state }
    }

    pub fn tick(&self) -> u32 {
        self.state.tick
    }

    /// The tick that comes this long from now.
    pub fn after(&self, seconds: f32) -> u32 {
        self.state.tick + ticks(seconds)
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn make_noise(&mut self, kind: Noise, pos: Vec2, range: f32, culprit: Vec2) {
        self.noises.extend(PendingNoise::new(kind, pos, range, culprit));
    }

    /// A number from 0 up to 1 that depends only on the tick and on `salt`.
    pub fn random(&self, salt: [u32; 2]) -> f32 {
        const BITS: u32 = 24;
        let seed = u64::from(salt[0]) << 32 | u64::from(salt[1]);
        let roll = xxhash_rust::xxh3::xxh3_64_with_seed(&self.tick().to_le_bytes(), seed);
        (roll >> (64 - BITS)) as f32 / (1 << BITS) as f32
    }

    /// Quicker than borrowing the body.
    pub fn burglar_pos(&self) -> Vec2 {
        self.crowd.agents[BURGLAR_SLOT].pos
    }

    /// One of the burglar's components.
    pub fn burglar<C: Component>(&self) -> RefMut<'a, C> {
        self.burglar_entity.get::<&mut C>().expect("the burglar has this component")
    }

    pub fn boomerang(&self) -> RefMut<'a, Boomerang> {
        self.boomerang_entity.get::<&mut Boomerang>().expect("the boomerang is never despawned")
    }
}
