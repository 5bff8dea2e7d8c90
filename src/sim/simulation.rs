//! One run through a level, and the order of the systems in its step.

use std::sync::Arc;

use hecs::World;

use super::bundles::{BurglarBundle, GuardBundle};
use super::components::Boomerang;
use super::context::{OwnContext, PendingNoise, StepContext};
use super::crowd::Crowd;
use super::event::{Event, Outcome};
use super::input::Input;
use super::level_data::LevelData;
use super::objects::{Active, Object};
use super::query::WorldQuery;
use super::state::WorldState;
use super::systems::*;

/// No entity or component is added or removed after the start. So queries always give the burglar and then the
/// guards in order of id, and an entity is the same in every run of one level.
pub struct Sim {
    pub(super) level_data: Arc<LevelData>,
    pub(super) world: World,
    pub(super) state: WorldState,
    // Each step makes these three anew, so a snapshot leaves them out.
    pub(super) events: Vec<Event>,
    noises: Vec<PendingNoise>,
    crowd: Crowd,
}

impl Sim {
    pub fn new(level_data: Arc<LevelData>) -> Self {
        let mut world = level_data.spawn_objects();
        let burglar = world.spawn(BurglarBundle::new(&level_data));
        let boomerang = world.spawn((Boomerang::held_at(level_data.level.start),));
        for index in 0..level_data.level.guards.len() {
            world.spawn(GuardBundle::new(&level_data, index));
        }
        let state = WorldState::new(&world, burglar, boomerang);
        let (events, noises, crowd) = Default::default();
        let mut sim = Self { level_data, world, state, events, noises, crowd };
        let ctx = &mut sim.context();
        broadphase::place_everyone(ctx);
        boomerang::put_in_hand(ctx);
        exposure::run(ctx);
        sim
    }

    /// Advances one tick and gives what happened. Once the run is over, nothing does.
    pub fn step(&mut self, input: &Input) -> &[Event] {
        self.events.clear();
        if self.state.outcome != Outcome::Playing {
            return &self.events;
        }
        let ctx = &mut self.context();

        broadphase::run(ctx, input);
        control::run(ctx, input);
        interact::run(ctx, input);
        ai::run(ctx);
        steering::run(ctx);
        movement::run(ctx);
        boomerang::run(ctx, input);
        pickup::run(ctx);
        footsteps::run(&mut self.own_context());
        let ctx = &mut self.context();
        timers::strike_clocks(ctx);
        wiring::run(ctx);
        exposure::run(ctx);
        sight::run(ctx);
        clues::run(ctx);
        scent::run(ctx);
        touch::run(ctx);
        hearing::run(ctx);
        alerts::run(&mut self.own_context());
        animation::run(&mut self.own_context());
        timers::next_tick(&mut self.context());

        &self.events
    }

    /// For a tick in which no step is taken, so that the last step's events are not told twice.
    pub fn forget_events(&mut self) {
        self.events.clear();
    }

    pub fn query(&self) -> WorldQuery<'_> {
        WorldQuery { level_data: &self.level_data, world: &self.world, state: &self.state }
    }

    /// Opens a door outside the rules, for a tool that asks what lies behind it.
    pub fn force_open(&mut self, door: Object) {
        door.get_mut::<Active>(&self.world).expect("a door can be open or shut").on = true;
    }

    fn own_context(&mut self) -> OwnContext<'_> {
        let Self { level_data, world, state, events, noises, .. } = self;
        OwnContext {
            level: &level_data.level,
            tuning: &level_data.tuning,
            world,
            burglar: state.burglar,
            tick: state.tick,
            events,
            noises,
        }
    }

    fn context(&mut self) -> StepContext<'_> {
        let entity = |id| self.world.entity(id).expect("entities are never despawned");
        StepContext {
            level_data: &self.level_data,
            level: &self.level_data.level,
            tuning: &self.level_data.tuning,
            world: &self.world,
            burglar_entity: entity(self.state.burglar),
            boomerang_entity: entity(self.state.boomerang),
            state: &mut self.state,
            events: &mut self.events,
            noises: &mut self.noises,
            crowd: &mut self.crowd,
        }
    }
}
