use hecs::{Component, Entity, Ref, RefMut, World};
use serde::Serialize;

use crate::geom::Vec2;
use crate::level::ObjectId;

/// Refers to an object, in any run of its level. It carries the position too: only what hangs from a belt ever moves.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Object {
    pub id: ObjectId,
    pub pos: Vec2,
    #[serde(skip)]
    pub(in super::super) entity: Entity,
}

impl Object {
    pub(in super::super) fn get<C: Component>(self, world: &World) -> Option<Ref<'_, C>> {
        world.entity(self.entity).ok()?.get::<&C>()
    }

    pub(in super::super) fn get_mut<C: Component>(self, world: &World) -> Option<RefMut<'_, C>> {
        world.entity(self.entity).ok()?.get::<&mut C>()
    }
}

impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
