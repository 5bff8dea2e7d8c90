//! Which guards the glow is about to give the burglar away to. They are shown before that happens.

use crate::geom::{DistanceField, Vec2, cell_of, centre_of};
use crate::level::Tile;
use crate::sim::{Activity, GuardState, Sim, Traits};

/// From the glow's edge to the guard or the cone, in tiles.
const WARNING_DISTANCE: f32 = 1.5;
/// The floor is measured from cell to cell, and this much more allows for that.
const CELL_SLACK: f32 = 0.75;

/// The floor that the glow lights or nearly does: round corners, through curtains and just past shut doors.
pub struct FairWarning {
    floor: Option<(DistanceField, Vec2, f32)>,
}

impl FairWarning {
    pub fn new(sim: &Sim) -> Self {
        let query = sim.query();
        let floor = query.glow().filter(|glow| !query.smothers_light(cell_of(glow.pos))).map(|glow| {
            let range = glow.radius + WARNING_DISTANCE + CELL_SLACK;
            let cost = |cell| {
                (sim.level().tile(cell) != Tile::Wall).then(|| f32::from(query.shut_door_at(cell).is_some()))
            };
            (DistanceField::new(glow.pos, range, cost), glow.pos, range)
        });
        Self { floor }
    }

    pub fn covers(&self, sim: &Sim, guard: &GuardState) -> bool {
        let Some((floor, glow, range)) = &self.floor else { return false };
        let (query, traits) = (sim.query(), Traits::of(guard.role));
        let watches = traits.guards && guard.activity != Activity::Asleep;
        let cone =
            if traits.sees_light { sim.tuning().spill_range } else { 0.0 }.max(sim.tuning().sight_hidden);
        let in_cone = |(cell, _)| {
            !query.stops_light(cell) && query.in_view(guard.pos, guard.facing, cone, centre_of(cell))
        };
        guard.pos.distance(*glow) <= range + cone
            && (guard.spill.is_some()
                || floor.distance(cell_of(guard.pos)).is_some()
                || watches && floor.reached().any(in_cone))
    }
}
