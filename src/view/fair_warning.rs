//! Which guards are about to notice the burglar or the glow. They are shown before that happens.

use std::sync::Arc;

use crate::geom::{DistanceField, Vec2, cell_of, centre_of};
use crate::level::{ObjectId, Tile};
use crate::sim::{Event, Exposure, GuardState, Input, Sim, Traits, ticks};

/// From the burglar or the glow's edge to a guard or a cone, in tiles.
const WARNING_DISTANCE: f32 = 1.5;
/// The floor is measured from cell to cell, and this much more allows for that.
const CELL_SLACK: f32 = 0.75;
/// The burglar senses anyone this near, even in the dark.
const PRESENCE_DISTANCE: f32 = 3.5;

/// The floor near the glow and near the burglar: round corners, through curtains and just past shut doors.
pub struct FairWarning {
    near_glow: Option<DistanceField>,
    near_burglar: DistanceField,
    /// The spots that the glow is about to light, and those that the burglar is about to stand on with how they are lit.
    green_spots: Vec<Vec2>,
    steps: Vec<(Vec2, Exposure)>,
}

/// Who would notice the burglar in the next moments, if he kept on as he is going. A guard who is about to turn, or
/// to come round a corner, has no cone near him yet.
pub struct Forecast {
    trial: Sim,
    made_at: Option<u32>,
    noticing: Vec<ObjectId>,
}

impl Forecast {
    pub fn new(sim: &Sim) -> Self {
        Self { trial: Sim::new(sim.level_data().clone()), made_at: None, noticing: Vec::new() }
    }

    pub fn update(&mut self, sim: &Sim) {
        const TICKS_BETWEEN: u32 = 8;
        const SECONDS_AHEAD: f32 = 1.2;
        /// With more, playing ahead would hold up a frame.
        const MAX_GUARDS: usize = 48;
        let period = Some(sim.tick() / TICKS_BETWEEN);
        if std::mem::replace(&mut self.made_at, period) == period || sim.level().guards.len() > MAX_GUARDS {
            return;
        }
        if !Arc::ptr_eq(sim.level_data(), self.trial.level_data()) {
            self.trial = Sim::new(sim.level_data().clone());
        }
        self.trial.restore(&sim.snapshot());
        let input = Input {
            walk: sim.burglar().vel.normalize_or_zero(),
            hover: sim.boomerang().hovering.is_some(),
            ..Input::default()
        };
        self.noticing.clear();
        for _ in 0..ticks(SECONDS_AHEAD) {
            let noticed = self.trial.step(&input).iter().filter_map(|event| {
                if let Event::Noticed { guard, .. } = *event { Some(guard) } else { None }
            });
            self.noticing.extend(noticed);
        }
    }

    pub fn covers(&self, guard: &GuardState) -> bool {
        self.noticing.contains(&guard.id)
    }
}

impl FairWarning {
    pub fn new(sim: &Sim) -> Self {
        let (query, burglar) = (sim.query(), sim.burglar_pos());
        let floor = |from, range| {
            DistanceField::new(from, range, |cell| {
                (sim.level().tile(cell) != Tile::Wall).then(|| f32::from(query.shut_door_at(cell).is_some()))
            })
        };
        let glow = query.glow().filter(|glow| !query.smothers_light(cell_of(glow.pos)));
        let near_glow = glow.map(|glow| floor(glow.pos, glow.radius + WARNING_DISTANCE + CELL_SLACK));
        let green_spots = near_glow
            .iter()
            .flat_map(DistanceField::reached)
            .map(|(cell, _)| cell)
            .filter(|&cell| !query.stops_light(cell))
            .map(centre_of)
            .collect();
        let near_burglar = floor(burglar, PRESENCE_DISTANCE);
        let steps = near_burglar
            .reached()
            .filter(|&(_, distance)| distance <= WARNING_DISTANCE + CELL_SLACK)
            .map(|(cell, _)| (centre_of(cell), query.exposure_at(centre_of(cell))))
            .collect();
        Self { near_glow, near_burglar, green_spots, steps }
    }

    pub fn covers(&self, sim: &Sim, guard: &GuardState) -> bool {
        let (query, tuning, cell) = (sim.query(), sim.tuning(), cell_of(guard.pos));
        let in_cone =
            |range: f32, spot: Vec2| range > 0.0 && query.in_view(guard.pos, guard.facing, range, spot);
        let heeds_glow = Traits::of(guard.role).sees_light && guard.sight_range(Exposure::Glow, tuning) > 0.0;
        self.near_glow.iter().chain([&self.near_burglar]).any(|floor| floor.distance(cell).is_some())
|| heeds_glow && self.green_spots.iter().any(|&spot| in_cone(tuning.spill_range, spot))
// A guard who walks this way comes nearer by as much again.
|| self.steps.iter().any(|&(spot, exposure)| guard.sight_range(exposure, tuning) > 0.0 && in_cone(guard.sight_range(exposure, tuning) + WARNING_DISTANCE, spot))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::tests::random::{self, Player};
    use crate::sim::{Event, Outcome, ticks};

    #[test]
    fn a_guard_is_nearly_always_shown_before_beginning_to_notice() {
        let (mut noticed, mut unwarned) = (0, 0);
        for seed in 0..150 {
            let (mut sim, mut player) = (Sim::new(random::room(seed, 3).level_data()), Player::new(seed));
            let mut first_shown = vec![None; sim.level().guards.len()];
            while sim.outcome() == Outcome::Playing && sim.seconds() < 12.0 {
                let warning = FairWarning::new(&sim);
                for (since, guard) in first_shown.iter_mut().zip(sim.guards()) {
                    *since = warning.covers(&sim, &guard).then(|| since.unwrap_or(sim.tick()));
                }
                sim.step(&player.input(&sim));
                for event in sim.events().iter().filter(|_| sim.tick() > ticks(1.0)) {
                    let Event::Noticed { guard, .. } = *event else { continue };
                    let index = sim.level().guards.iter().position(|placed| placed.id == guard).unwrap();
                    (noticed, unwarned) = (noticed + 1, unwarned + usize::from(first_shown[index].is_none()));
                }
            }
        }
        // The rest turned round, or opened a door, in that very step.
        assert!(noticed > 100 && unwarned * 10 < noticed, "{unwarned} of {noticed}");
    }
}
