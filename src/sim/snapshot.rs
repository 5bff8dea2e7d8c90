//! Copying the whole state of a run, putting it back, and hashing it.

use hecs::Query;
use serde::Serialize;

use super::clips::Animation;
use super::components::*;
use super::mind::Brain;
use super::path::Walk;
use super::{Sim, WorldState};

#[derive(Clone, Debug, Serialize)]
pub struct Snapshot {
    state: WorldState,
    burglar: BurglarParts,
    boomerang: Boomerang,
    guards: Vec<GuardParts>,
}

impl Snapshot {
    pub fn tick(&self) -> u32 {
        self.state.tick
    }

    /// The memory that it takes, in bytes, near enough to budget by.
    pub fn size(&self) -> usize {
        let state = &self.state;
        let paths: usize = self.guards.iter().map(|guard| size_of_val(&guard.walk.path[..])).sum();
        let flags = state.door_open.len() + state.light_on.len() + state.switch_flipped.len();
        size_of::<Self>()
            + size_of_val(&self.guards[..])
            + paths
            + flags
            + state.loot.len()
            + state.keys.len()
            + size_of_val(&state.plant_glows_until[..])
            + size_of_val(&state.clues[..])
            + state.scent.iter().map(size_of_val).sum::<usize>()
    }
}

/// Copies a bundle of components out of the world and back in place, so entities keep their order.
macro_rules! copy_parts {
    ($parts:ident, $borrow:ident, $borrow_mut:ident, $($field:ident: $component:ty),*) => {
        #[derive(Query)]
        struct $borrow<'a> { $($field: &'a $component),* }

        #[derive(Query)]
        struct $borrow_mut<'a> { $($field: &'a mut $component),* }

        impl $borrow<'_> {
            fn copy(self) -> $parts {
                $parts { $($field: Clone::clone(self.$field)),* }
            }
        }

        impl $borrow_mut<'_> {
            fn overwrite(self, parts: &$parts) {
                $(self.$field.clone_from(&parts.$field);)*
            }
        }
    };
}

copy_parts!(BurglarParts, BurglarRef, BurglarMut,
    body: Body, velocity: Velocity, intent: Intent, animation: Animation, burglar: Burglar);
copy_parts!(GuardParts, GuardRef, GuardMut,
    body: Body, velocity: Velocity, intent: Intent, animation: Animation, guard: Guard, mind: Brain, walk: Walk);

impl Sim {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            state: self.state.clone(),
            burglar: self.with::<BurglarRef, _>(self.burglar, |parts| parts.copy()),
            boomerang: self.with::<&Boomerang, _>(self.boomerang, |boomerang| boomerang.clone()),
            guards: self.world.query::<GuardRef>().iter().map(GuardRef::copy).collect(),
        }
    }

    /// The snapshot must come from a run on the same stage.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.state.clone_from(&snapshot.state);
        self.events.clear();
        let (world, step) = self.split();
        step.burglar_parts::<BurglarMut>(world).overwrite(&snapshot.burglar);
        step.boomerang_in(world).clone_from(&snapshot.boomerang);
        for (guard, parts) in world.query_mut::<GuardMut>().into_iter().zip(&snapshot.guards) {
            guard.overwrite(parts);
        }
    }

    /// Of the whole simulation.
    pub fn hash(&self) -> u64 {
        digest(&self.snapshot())
    }
}

pub(super) fn digest(value: &impl Serialize) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&postcard::to_stdvec(value).expect("plain data always serialises"))
}
