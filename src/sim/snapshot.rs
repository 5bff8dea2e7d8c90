//! Copying the whole state of a run, putting it back, and hashing it.

use hecs::{Component, Query, World};
use serde::Serialize;

use super::animation::Animation;
use super::brain::Brain;
use super::bundles::{BurglarBundle, GuardBundle};
use super::components::*;
use super::objects::{Active, Charge, Sensor, Whereabouts};
use super::path::PathFollower;
use super::simulation::Sim;
use super::state::WorldState;

/// Each list is in the order of a query, which is the same in every run of one level.
#[derive(Clone, Debug, Serialize)]
pub struct Snapshot {
    state: WorldState,
    burglar: BurglarBundle,
    boomerang: Boomerang,
    guards: Vec<GuardBundle>,
    active: Vec<Active>,
    whereabouts: Vec<Whereabouts>,
    charges: Vec<Charge>,
    sensors: Vec<Sensor>,
}

impl Snapshot {
    pub fn tick(&self) -> u32 {
        self.state.tick
    }

    /// The memory that it takes, in bytes, near enough to budget by.
    pub fn size(&self) -> usize {
        let paths: usize = self.guards.iter().map(|guard| size_of_val(&guard.path.corners[..])).sum();
        size_of::<Self>()
            + size_of_val(&self.guards[..])
            + paths
            + size_of_val(&self.active[..])
            + size_of_val(&self.whereabouts[..])
            + size_of_val(&self.charges[..])
            + size_of_val(&self.sensors[..])
            + size_of_val(&self.state.clues[..])
            + 32 * (self.state.holders.len() + self.state.satisfied.len() + self.state.scheduled.len())
            + self.state.scent.iter().chain(&self.state.trail).map(size_of_val).sum::<usize>()
    }
}

/// Copies a bundle of components out of the world and back in place, so entities keep their order.
macro_rules! copy_bundle {
    ($bundle:ident, $borrow:ident, $borrow_mut:ident, $($field:ident: $component:ty),*) => {
        #[derive(Query)]
        struct $borrow<'a> { $($field: &'a $component),* }

        #[derive(Query)]
        struct $borrow_mut<'a> { $($field: &'a mut $component),* }

        impl $borrow<'_> {
            fn copy(self) -> $bundle {
                $bundle { $($field: Clone::clone(self.$field)),* }
            }
        }

        impl $borrow_mut<'_> {
            fn overwrite(self, bundle: &$bundle) {
                $(self.$field.clone_from(&bundle.$field);)*
            }
        }
    };
}

copy_bundle!(BurglarBundle, ReadBurglar, WriteBurglar,
    body: Body, velocity: Velocity, intent: Intent, action: Action, animation: Animation, burglar: Burglar);
copy_bundle!(GuardBundle, ReadGuard, WriteGuard,
    body: Body, velocity: Velocity, intent: Intent, action: Action, animation: Animation,
    guard: Guard, senses: Senses, brain: Brain, path: PathFollower);

impl Sim {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            state: self.state.clone(),
            burglar: self.with::<ReadBurglar, _>(self.state.burglar, |burglar| burglar.copy()),
            boomerang: self.with::<&Boomerang, _>(self.state.boomerang, |boomerang| boomerang.clone()),
            guards: self.world.query::<ReadGuard>().iter().map(ReadGuard::copy).collect(),
            active: copy_all(&self.world),
            whereabouts: copy_all(&self.world),
            charges: copy_all(&self.world),
            sensors: copy_all(&self.world),
        }
    }

    /// The snapshot must come from a run with the same level data.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.state.clone_from(&snapshot.state);
        self.events.clear();
        let world = &mut self.world;
        world.query_mut::<WriteBurglar>().into_iter().for_each(|it| it.overwrite(&snapshot.burglar));
        world.query_mut::<&mut Boomerang>().into_iter().for_each(|it| it.clone_from(&snapshot.boomerang));
        for (guard, bundle) in world.query_mut::<WriteGuard>().into_iter().zip(&snapshot.guards) {
            guard.overwrite(bundle);
        }
        overwrite_all(world, &snapshot.active);
        overwrite_all(world, &snapshot.whereabouts);
        overwrite_all(world, &snapshot.charges);
        overwrite_all(world, &snapshot.sensors);
    }

    /// Of the whole simulation.
    pub fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(
            &postcard::to_stdvec(&self.snapshot()).expect("plain data always serialises"),
        )
    }
}

fn copy_all<C: Component + Copy>(world: &World) -> Vec<C> {
    world.query::<&C>().iter().copied().collect()
}

fn overwrite_all<C: Component + Copy>(world: &mut World, saved: &[C]) {
    world.query_mut::<&mut C>().into_iter().zip(saved).for_each(|(component, saved)| *component = *saved);
}
