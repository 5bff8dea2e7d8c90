//! What runs have made use of: the floor that they walked, and the objects that they worked.

use std::collections::BTreeSet;

use crate::geom::{Cell, cell_of};
use crate::level::ObjectId;
use crate::sim::{Event, Sim};

#[derive(Clone, Default)]
pub struct Usage {
    cells: BTreeSet<[i32; 2]>,
    pub objects: BTreeSet<ObjectId>,
}

impl Usage {
    /// Call it after each step.
    pub fn observe(&mut self, sim: &Sim) {
        let cell = cell_of(sim.burglar_pos());
        self.cells.insert(cell.into());
        self.objects.extend(sim.level_data().door_at(cell).map(|door| door.id));
        for event in sim.events() {
            match *event {
                Event::Climbed { from, to, guard: None } => self.objects.extend([from.id, to.id]),
                Event::Hooked { object }
                | Event::Ricochet { object, .. }
                | Event::Brushed { object: Some(object) }
                | Event::Loot { object, .. }
                | Event::Key { object, .. }
                | Event::Read { object }
                | Event::Hid { object, .. } => {
                    self.objects.insert(object.id);
                }
                // A door that a guard opens has not been used.
                Event::Toggled { object, .. } if sim.level_data().door_at(cell_of(object.pos)).is_none() => {
                    self.objects.insert(object.id);
                }
                _ => {}
            }
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(|&cell| cell.into())
    }
}
