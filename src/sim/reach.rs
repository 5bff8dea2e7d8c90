//! What the burglar can reach, by hand or by a throw. The step, `check` and the solver all ask here.

use super::objects::{Charge, Door, Flame, Object, Pickup, Trippable, Usable};
use super::query::WorldQuery;
use crate::geom::{self, Cell, Vec2, cell_of, centre_of, distance_to_segment};

/// Keeps a point that is clamped to a cell inside it, and a grazing throw on its object.
const EPSILON: f32 = 1e-3;

impl WorldQuery<'_> {
    /// How far off the burglar can take or use this object, if at all.
    pub fn hand_reach(self, object: Object) -> Option<f32> {
        let tuning = &self.level_data.tuning;
        let reach = self.has::<Pickup>(object).then_some(tuning.take_reach);
        reach.or_else(|| self.has::<Usable>(object).then_some(tuning.use_reach))
    }

    /// Whether the burglar, standing here, can take or use this object.
    pub fn can_reach(self, from: Vec2, object: Object) -> bool {
        let Some(reach) = self.hand_reach(object) else { return false };
        if self.has::<Pickup>(object) {
            return self.has_clear_line(from, reach, object.pos);
        }
        // Its own cell is not in the way: a switch may be set into a wall, and a shut door fills its cell.
        let own = cell_of(object.pos);
        let in_doorway = || !geom::disc_fits(from, self.level_data.tuning.body_radius, |cell| cell == own);
        from.distance(object.pos) <= reach
            && geom::first_hit(from, object.pos, |cell| cell != own && self.stops_boomerang(cell)).is_none()
            && !(self.has::<Door>(object) && in_doorway())
    }

    /// The nearest object that the use button would work from here.
    pub fn usable_from(self, from: Vec2) -> Option<Object> {
        let near = self.level_data.objects_near(from);
        near.filter(|&object| self.has::<Usable>(object) && self.can_reach(from, object))
            .min_by_key(|object| from.distance_squared(object.pos).to_bits())
    }

    /// Where in a cell the burglar can stand that is nearest to a point.
    pub fn standing_spot(self, cell: Cell, toward: Vec2) -> Vec2 {
        let spot = toward.clamp(cell.as_vec2() + EPSILON, cell.as_vec2() + (1.0 - EPSILON));
        geom::push_out_of_tiles(spot, self.level_data.tuning.body_radius, |cell| self.stops_walkers(cell))
    }

    pub fn can_reach_from_cell(self, cell: Cell, object: Object) -> bool {
        self.can_reach(self.standing_spot(cell, object.pos), object)
    }

    /// Whether the boomerang does anything to this object in passing.
    pub fn responds_to_boomerang(self, object: Object) -> bool {
        self.has::<Flame>(object)
            || self.has::<Trippable>(object)
            || self.has::<Charge>(object)
            || self.get::<Pickup>(object).is_some_and(|pickup| pickup.fetchable)
    }

    /// Whether the boomerang touches this object as it moves from one point to the next.
    pub fn boomerang_touches(self, from: Vec2, to: Vec2, object: Object) -> bool {
        distance_to_segment(object.pos, from, to) <= self.level_data.tuning.touch_radius
            && self.flight_hit(to, object.pos).is_none()
    }

    /// Whether a straight throw at `aim` touches this object where its flight ends.
    pub fn throw_touches(self, from: Vec2, aim: Vec2, object: Object) -> bool {
        let target = self.level_data.throw_target(from, aim);
        let end = self.flight_hit(from, target).map_or(target, |hit| hit.pos);
        self.boomerang_touches(end, end, object)
    }

    /// Tries throws from either side of the cell, at the object and just past either side of it.
    pub fn can_hit_from_cell(self, cell: Cell, object: Object) -> bool {
        let centre = centre_of(cell);
        let side = (object.pos - centre).normalize_or_zero().perp();
        let graze = side * (self.level_data.tuning.touch_radius - EPSILON);
        [object.pos, centre + side, centre - side].into_iter().any(|toward| {
            let from = self.standing_spot(cell, toward);
            [Vec2::ZERO, graze, -graze]
                .iter()
                .any(|&past| self.throw_touches(from, object.pos + past, object))
        })
    }

    /// Whether a point is this near, with no wall, window or shut door between.
    pub(super) fn has_clear_line(self, from: Vec2, range: f32, to: Vec2) -> bool {
        from.distance_squared(to) <= range * range && self.flight_hit(from, to).is_none()
    }
}
