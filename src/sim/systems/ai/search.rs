//! A search: the guard looks round, and then tries the places nearby where someone could hide.

use super::actor::{Actor, WalkStatus};
use crate::geom::{DistanceField, SIDES, Vec2, cell_of, centre_of};
use crate::sim::brain::Task;
use crate::sim::objects::{HidingPlace, Object, Pickup, Zone};
use crate::sim::{TICK, ticks};

/// Spots stay this far inside the search radius, to allow for momentum.
const RADIUS_MARGIN: f32 = 0.5;
const MIN_WALK: f32 = 1.5;

impl Actor<'_, '_> {
    pub(super) fn is_mid_search(&self) -> bool {
        matches!(self.me.brain.task(), Task::Search { .. })
            && self.ctx.tick() - self.me.brain.task_since() < ticks(self.ctx.tuning.search_seconds)
    }

    pub(super) fn search(&mut self, centre: Vec2) {
        let (tuning, mut search) = (self.ctx.tuning, self.me.brain.search);
        if !self.is_mid_search() {
            return self.end_task(false);
        }
        if self.ctx.tick() < search.look_until {
            let clockwise = search.look_until.wrapping_add(self.me.guard.id.0).is_multiple_of(2);
            let turn =
                if clockwise { 1.0 } else { -1.0 } * tuning.turn_speed * tuning.search_turn_share * TICK;
            return self.turn_to(self.me.guard.facing + turn);
        }
        search.spot = search.spot.or_else(|| self.likely_spot(centre));
        if search.spot.is_none_or(|spot| self.walk_to(spot, tuning.investigate_speed) != WalkStatus::Going) {
            (search.spot, search.look_until) = (None, self.ctx.after(tuning.search_look_seconds));
        }
        self.me.brain.search = search;
    }

    fn likely_spot(&self, centre: Vec2) -> Option<Vec2> {
        let (query, pos, tuning) = (self.ctx.query(), self.me.body.pos, self.ctx.tuning);
        let range = tuning.search_radius - RADIUS_MARGIN;
        // From where the guard stands: a cause on a railing must not mean the long way round to its other side.
        let within = |cell| !query.stops_walkers(cell) && centre_of(cell).distance(centre) <= range;
        let floor = DistanceField::new(pos, range + pos.distance(centre), |cell| within(cell).then_some(0.0));
        let score = |index: usize, spot: Vec2| {
            let hides = |object: Object| object.pos.distance(spot) <= 1.0 && query.has::<HidingPlace>(object);
            let sheltered = SIDES.iter().filter(|&&side| query.stops_walkers(cell_of(spot) + side)).count();
            f32::from(!query.in_sight(pos, spot)) * tuning.search_bias_hidden
                + f32::from(self.ctx.level_data.objects_near(spot).any(hides)) * tuning.search_bias_wardrobe
                + sheltered as f32 * tuning.search_bias_shelter
                + self.random(index as u32)
        };
        let cells = floor.reached().map(|(cell, _)| cell).filter(|&cell| within(cell));
        let is_furnishing = |object: Object| {
            query.kind(object).variant.art.is_some()
                && !query.has::<Pickup>(object)
                && !query.has::<Zone>(object)
        };
        let is_taken = |spot: Vec2| {
            self.ctx
                .level_data
                .objects_near(spot)
                .any(|object| object.pos.distance(spot) < tuning.clue_distance && is_furnishing(object))
        };
        let spots = cells
            .map(centre_of)
            .filter(|&spot| spot.distance(pos) >= MIN_WALK && !is_taken(spot))
            .enumerate();
        spots.max_by_key(|&(index, spot)| score(index, spot).to_bits()).map(|(_, spot)| spot)
    }
}
