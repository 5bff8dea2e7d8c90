//! What the tests share.

use crate::audio::Volumes;
use crate::sim::objects::Door;
use crate::sim::tests::Room;
use crate::sim::{Event, Object, Sim};

pub const NO_MUSIC: Volumes = Volumes { master: 1.0, effects: 1.0, music: 0.0 };

/// With the symbols of [`Room`], and `w` for a watchman who faces west.
pub fn sim_from(rows: &[&str]) -> Sim {
    let room = Room::draw(&rows.join("\n").replace('w', "W"));
    Sim::new(room.edit(|level| level.guards.iter_mut().for_each(|guard| guard.facing = 180.0)).level_data())
}

/// The first door's shutting.
pub fn slam(sim: &Sim) -> Event {
    let object: Object = sim.level_data().objects_with::<Door>()[0];
    Event::Toggled { object, on: false }
}
