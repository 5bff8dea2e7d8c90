//! A search: he looks round, and then tries the places nearby where someone could hide.

use super::Actor;
use super::walking::Progress;
use crate::geom::{DistanceField, SIDES, Vec2, cell_of, centre_of};
use crate::sim::level_data::Thing;
use crate::sim::mind::Task;
use crate::sim::{Bark, ticks};

const FIRST_LOOK_SECONDS: f32 = 1.6;
const LOOK_SECONDS: f32 = 0.9;
/// He looks round at this share of his turning speed.
const LOOK_PACE: f32 = 0.6;
/// He stops short of the search radius by this much, for the sake of his momentum.
const RADIUS_MARGIN: f32 = 0.5;

/// What makes a spot worth a look. Chance adds up to 1.
const OUT_OF_SIGHT: f32 = 2.0;
const BY_A_WARDROBE: f32 = 1.5;
const EACH_SHELTERED_SIDE: f32 = 0.35;
const MIN_WALK: f32 = 1.5;

impl Actor<'_, '_> {
    pub(super) fn begin_search(&mut self, cause: Vec2, why: Bark) {
        let pos = self.me.body.pos;
        let centre = if pos.distance(cause) <= MIN_WALK { cause } else { pos };
        let look_until = self.step.after(FIRST_LOOK_SECONDS);
        self.stop_walking();
        self.me.mind.begin(Task::Search { centre, spot: None, look_until }, self.step.tick());
        self.step.say(&self.me, why);
    }

    pub(super) fn is_mid_search(&self) -> bool {
        matches!(self.me.mind.task, Task::Search { .. })
            && self.step.tick() - self.me.mind.task_since < ticks(self.step.tuning.search_seconds)
    }

    pub(super) fn search(&mut self, centre: Vec2, mut spot: Option<Vec2>, mut look_until: u32) {
        let (tick, tuning) = (self.step.tick(), self.step.tuning);
        if !self.is_mid_search() {
            self.me.mind.begin(Task::Duty, tick);
            self.me.mind.uneasy_until = self.step.after(tuning.uneasy_seconds);
            self.me.mind.grow_wary();
            return self.step.say(&self.me, Bark::GaveUp);
        }
        if tick < look_until {
            let way = if (look_until + self.me.guard.id).is_multiple_of(2) { 1.0 } else { -1.0 };
            return self
                .turn_to(self.me.guard.facing + way * tuning.turn_speed * LOOK_PACE * crate::sim::TICK);
        }
        spot = spot.or_else(|| self.likely_spot(centre));
        if spot.is_none_or(|spot| self.walk_to(spot, tuning.investigate_speed) != Progress::Going) {
            (spot, look_until) = (None, self.step.after(LOOK_SECONDS));
        }
        self.me.mind.task = Task::Search { centre, spot, look_until };
    }

    fn likely_spot(&self, centre: Vec2) -> Option<Vec2> {
        let (query, pos) = (self.step.query(), self.me.body.pos);
        let range = self.step.tuning.search_radius - RADIUS_MARGIN;
        // From where he stands: a cause on a railing must not send him the long way round to its other side.
        let within = |cell| !query.stops_walkers(cell) && centre_of(cell).distance(centre) <= range;
        let floor = DistanceField::new(pos, range + pos.distance(centre), |cell| within(cell).then_some(0.0));
        let promise = |index: usize, spot: Vec2| {
            let is_wardrobe =
                |(thing, at): (Thing, Vec2)| matches!(thing, Thing::Wardrobe(_)) && at.distance(spot) <= 1.0;
            let sheltered = SIDES.iter().filter(|&&side| query.stops_walkers(cell_of(spot) + side)).count();
            f32::from(!query.in_sight(pos, spot)) * OUT_OF_SIGHT
                + f32::from(self.step.level_data.things_near(spot).any(is_wardrobe)) * BY_A_WARDROBE
                + sheltered as f32 * EACH_SHELTERED_SIDE
                + self.dice(index as u32)
        };
        let cells = floor.reached().map(|(cell, _)| cell).filter(|&cell| within(cell));
        let spots = cells.map(centre_of).filter(|spot| spot.distance(pos) >= MIN_WALK).enumerate();
        spots.max_by_key(|&(index, spot)| promise(index, spot).to_bits()).map(|(_, spot)| spot)
    }
}
