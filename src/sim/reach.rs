//! What the burglar can reach, by hand or by a throw. The step, `check` and the solver all ask here.

use super::flight::FlightPath;
use super::level_data::MAX_TOUCH_DISTANCE;
use super::objects::{Charge, Door, Flame, HidingPlace, Object, Pickup, Trippable, Usable};
use super::query::WorldQuery;
use crate::geom::{self, Cell, SIDES, Vec2, cell_of, centre_of, distance_to_segment};

/// Keeps a point that is clamped to a cell inside it, and a grazing throw on its object.
const EPSILON: f32 = 1e-3;

impl WorldQuery<'_> {
    /// How far off the burglar can take or use this object, if at all.
    pub fn hand_reach(self, object: Object) -> Option<f32> {
        let tuning = &self.level_data.tuning;
        let reach = self.has::<Pickup>(object).then_some(tuning.take_reach);
        let extra = if self.has::<HidingPlace>(object) { tuning.wardrobe_extra_reach } else { 0.0 };
        reach.or_else(|| {
            self.has::<Usable>(object).then_some((tuning.use_reach + extra).min(MAX_TOUCH_DISTANCE))
        })
    }

    /// Whether the burglar, standing here, can take or use this object.
    pub fn can_reach(self, from: Vec2, object: Object) -> bool {
        let Some(reach) = self.hand_reach(object) else { return false };
        if self.has::<Pickup>(object) {
            return self.has_clear_line(from, reach, object.pos);
        }
        if let Some(mut faces) = self.wall_faces(object) {
            return faces.any(|face| self.has_clear_line(from, reach, face));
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
        near.filter(|&object| {
            self.has::<Usable>(object) && self.can_reach(from, object) && !self.stays_open(object)
        })
        .min_by_key(|object| from.distance_squared(object.pos).to_bits())
    }

    /// Whether its wiring holds it open, or he might shut himself in for good with it.
    fn stays_open(self, object: Object) -> bool {
        let can_shut_keyless = self.level_data.tuning.can_shut_keyless_doors != 0.0;
        self.is_on(object)
            && (self.is_held(object)
                || !can_shut_keyless && self.has_lock(object) && !self.has_keyhole(object))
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
        let touches = |point| {
            distance_to_segment(point, from, to) <= self.level_data.tuning.touch_radius
                && self.flight_hit(to, point).is_none()
        };
        match self.wall_faces(object) {
            Some(mut faces) => faces.any(touches),
            None => touches(object.pos),
        }
    }

    /// Whether the boomerang passes over a guard who stands here as it moves from one point to the next.
    pub fn boomerang_touches_guard(self, from: Vec2, to: Vec2, guard: Vec2) -> bool {
        let tuning = &self.level_data.tuning;
        distance_to_segment(guard, from, to) <= tuning.touch_radius + tuning.body_radius
            && self.flight_hit(to, guard).is_none()
    }

    /// For a switch in a wall, the points just outside the wall from which it is worked: on the open side that it
    /// stands nearest to, or on each if it stands in the middle.
    pub fn wall_faces(self, object: Object) -> Option<impl Iterator<Item = Vec2>> {
        /// Two sides are equally near if their distances differ by less.
        const SAME_DISTANCE: f32 = 0.2;
        let (cell, solid) = (cell_of(object.pos), move |cell| self.level_data.cell(cell).0.stops_flight());
        if !solid(cell) || self.level_data.tuning.one_sided_switches == 0.0 || !self.has::<Trippable>(object)
        {
            return None;
        }
        let depth = move |side: Cell| 0.5 - (object.pos - centre_of(cell)).dot(side.as_vec2());
        let open = SIDES.into_iter().filter(move |&side| !solid(cell + side));
        let least = open.clone().map(depth).fold(f32::INFINITY, f32::min);
        Some(
            open.filter(move |&side| depth(side) < least + SAME_DISTANCE)
                .map(move |side| object.pos + side.as_vec2() * (depth(side) + EPSILON)),
        )
    }

    /// Whether a hand can lift something off the belt of a guard: from outside the cone, or while the guard sleeps.
    pub fn can_pick_pocket(self, from: Vec2, guard: Vec2, facing: f32, asleep: bool) -> bool {
        let reach = self.level_data.tuning.take_reach;
        self.has_clear_line(from, reach, guard) && (asleep || !self.in_view(guard, facing, reach, from))
    }

    /// Whether the boomerang touches this object anywhere on its way out.
    pub fn path_touches(self, path: &FlightPath, object: Object) -> bool {
        path.legs().any(|(from, to)| {
            let nearest = geom::nearest_on_segment(object.pos, from, to);
            self.boomerang_touches(nearest, nearest, object)
        })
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
