//! The rules of the game. The same stage and inputs give the same result, bit for bit.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod clips;
mod components;
mod crowd;
mod event;
mod input;
mod level_data;
mod mind;
mod observe;
mod path;
mod query;
mod roles;
mod snapshot;
mod state;
mod step;
mod systems;
#[cfg(test)]
pub mod tests;
mod tuning;

use std::sync::Arc;

use hecs::{Entity, World};

pub use clips::{Anim, Facing};
pub use components::{Exposure, Phase};
pub use event::*;
pub use input::Input;
pub use level_data::LevelData;
pub use mind::Activity;
pub use observe::*;
pub use query::{Usable, WorldQuery};
pub use roles::Traits;
pub use snapshot::Snapshot;
pub use state::{Item, Whereabouts, WorldState};
pub use tuning::*;

use components::{Boomerang, BurglarParts, GuardParts};
use crowd::Crowd;
use step::{Sound, Step};
use systems::*;

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a step, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The whole number of ticks nearest to this time.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// One run through a level.
///
/// No entity or component is added or removed after the start, so queries always give the burglar and
/// then the guards in order of id, also after a snapshot is restored.
pub struct Sim {
    level_data: Arc<LevelData>,
    world: World,
    burglar: Entity,
    boomerang: Entity,
    state: WorldState,
    // Each step makes these three anew, so a snapshot leaves them out.
    events: Vec<Event>,
    sounds: Vec<Sound>,
    crowd: Crowd,
}

impl Sim {
    pub fn new(level_data: Arc<LevelData>) -> Self {
        let mut world = World::new();
        let burglar = world.spawn(BurglarParts::new(&level_data));
        let boomerang = world.spawn((Boomerang::held_at(level_data.level.start),));
        for index in 0..level_data.level.guards.len() {
            world.spawn(GuardParts::new(&level_data, index));
        }
        let state = WorldState::new(&level_data.level);
        let (events, sounds, crowd) = Default::default();
        let mut sim = Self { level_data, world, burglar, boomerang, state, events, sounds, crowd };
        let (world, mut step) = sim.split();
        gathering::settle_in(world, &mut step);
        boomerang::stay_in_hand(world, &step);
        lighting::run(world, &step);
        sim
    }

    /// Advances one tick and gives what happened. Once the run is over, nothing does.
    pub fn step(&mut self, input: &Input) -> &[Event] {
        self.events.clear();
        if self.state.outcome != Outcome::Playing {
            return &self.events;
        }
        let (world, mut step) = self.split();
        let step = &mut step;

        gathering::run(world, step, input);
        control::run(world, step, input);
        using::run(world, step, input);
        conduct::run(world, step);
        steering::run(world, step);
        movement::run(world, step);
        boomerang::run(world, step, input);
        taking::run(world, step);
        footsteps::run(world, step);
        timers::run(step);
        lighting::run(world, step);
        sight::run(world, step);
        noticing::run(world, step);
        scent::run(world, step);
        touch::run(world, step);
        hearing::run(world, step);
        alerts::run(world, step);
        animation::run(world);

        self.state.tick += 1;
        &self.events
    }

    /// For a tick in which no step is taken, so that the last step's events are not told twice.
    pub fn forget_events(&mut self) {
        self.events.clear();
    }

    fn split(&mut self) -> (&mut World, Step<'_>) {
        let step = Step {
            level_data: &self.level_data,
            level: &self.level_data.level,
            tuning: &self.level_data.tuning,
            burglar: self.burglar,
            boomerang: self.boomerang,
            state: &mut self.state,
            events: &mut self.events,
            sounds: &mut self.sounds,
            crowd: &mut self.crowd,
        };
        (&mut self.world, step)
    }
}
