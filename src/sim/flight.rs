//! The boomerang's way out, as straight legs from shield to shield. The step, the aim preview, `check` and the
//! solver all ask here.

use serde::Serialize;

use super::objects::{Hook, Object, Shield};
use super::query::WorldQuery;
use crate::geom::{Hit, Vec2, angle_of, cell_of, direction, first_hit};

/// Keeps a ricochet inside its shield's tile, and off the plate that it has just left.
const EPSILON: f32 = 1e-2;

/// A straight stretch of flight. Shields and hooks never move, so it knows from its start which it will meet,
/// unless a wall or a door comes first.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Leg {
    pub to: Vec2,
    /// Degrees.
    pub angle: f32,
    /// The shield or the hook at its end.
    pub meets: Option<Object>,
    /// How many shields came before it.
    pub ricochets: u32,
}

/// The whole way out, if no door moves meanwhile.
#[derive(Clone, Debug)]
pub struct FlightPath {
    /// From the hand, by each shield, to its end.
    pub points: Vec<Vec2>,
    pub end: FlightEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FlightEnd {
    Turn,
    Bang(Hit),
    Hook(Object),
}

impl FlightPath {
    pub fn legs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.points.windows(2).map(|ends| (ends[0], ends[1]))
    }

    pub fn last(&self) -> Vec2 {
        self.points[self.points.len() - 1]
    }
}

impl WorldQuery<'_> {
    pub fn flight_path(self, from: Vec2, aim: Vec2) -> FlightPath {
        self.known_flight_path(from, aim, |from, to| self.flight_hit(from, to), &|_| true)
    }

    /// As it seems to one who knows only of the walls that `hit` finds, and of the objects that are `known`.
    pub fn known_flight_path(
        self,
        from: Vec2,
        aim: Vec2,
        hit: impl Fn(Vec2, Vec2) -> Option<Hit>,
        known: &dyn Fn(Object) -> bool,
    ) -> FlightPath {
        self.path_from(from, self.leg(from, self.level_data.throw_target(from, aim), known), hit, known)
    }

    /// The rest of the way out, from a point on this leg.
    pub(super) fn path_from(
        self,
        mut pos: Vec2,
        mut leg: Leg,
        hit: impl Fn(Vec2, Vec2) -> Option<Hit>,
        known: &dyn Fn(Object) -> bool,
    ) -> FlightPath {
        let mut points = vec![pos];
        let end = loop {
            if let Some(hit) = hit(pos, leg.to) {
                points.push(hit.pos);
                break FlightEnd::Bang(hit);
            }
            if let Some(hook) = self.hook_at_end(leg) {
                points.push(hook.pos);
                break FlightEnd::Hook(hook);
            }
            pos = leg.to;
            points.push(pos);
            match self.ricochet(leg, known) {
                Some(next) => leg = next,
                None => break FlightEnd::Turn,
            }
        };
        FlightPath { points, end }
    }

    /// The leg toward `target`, as far as the first shield or hook on it.
    pub(super) fn leg(self, from: Vec2, target: Vec2, known: &dyn Fn(Object) -> bool) -> Leg {
        let mut leg = Leg { to: target, angle: angle_of(target - from), meets: None, ricochets: 0 };
        let nearest = |&(pos, _): &(Vec2, Object)| from.distance_squared(pos).to_bits();
        let shields = self.each::<Shield>().filter_map(|(object, shield)| {
            Some((plate_crossing(from, target, object.pos, direction(shield.facing))?, object))
        });
        if let Some((pos, shield)) = shields.filter(|&(_, shield)| known(shield)).min_by_key(nearest) {
            (leg.to, leg.meets) = (pos, Some(shield));
        }
        let (hooks, reach) = (self.level_data.objects_with::<Hook>(), self.level_data.tuning.touch_radius);
        if hooks.is_empty() {
            return leg;
        }
        let wall = |from, to| first_hit(from, to, |cell| self.level_data.cell(cell).0.stops_flight());
        let (heading, length) =
            (direction(leg.angle), from.distance(wall(from, leg.to).map_or(leg.to, |hit| hit.pos)));
        let passing = |&hook: &Object| {
            let along = (hook.pos - from).dot(heading);
            let pos = from + heading * along.min(length - EPSILON).max(0.0);
            // One who stands under a hook can still throw.
            let is_ahead = along > 0.0 && from.distance(hook.pos) > reach;
            (is_ahead && pos.distance(hook.pos) <= reach && known(hook) && wall(pos, hook.pos).is_none())
                .then_some((pos, hook))
        };
        if let Some((pos, hook)) = hooks.iter().filter_map(passing).min_by_key(nearest) {
            (leg.to, leg.meets) = (pos, Some(hook));
        }
        leg
    }

    /// The leg that follows one which ends at a shield, unless the throw has glanced off too many.
    pub(super) fn ricochet(self, leg: Leg, known: &dyn Fn(Object) -> bool) -> Option<Leg> {
        let (tuning, shield) = (&self.level_data.tuning, leg.meets?);
        let (heading, normal) = (direction(leg.angle), direction(self.get::<Shield>(shield)?.facing));
        (leg.ricochets < tuning.max_ricochets as u32).then(|| {
            let target = leg.to + (heading - normal * heading.dot(normal) * 2.0) * tuning.ricochet_distance;
            Leg {
                ricochets: leg.ricochets + 1,
                ..self.leg(leg.to, target, &|other| other != shield && known(other))
            }
        })
    }

    /// The hook that a leg ends by, unless a door has shut it off.
    pub(super) fn hook_at_end(self, leg: Leg) -> Option<Object> {
        leg.meets.filter(|&hook| self.has::<Hook>(hook) && self.flight_hit(leg.to, hook.pos).is_none())
    }
}

/// Where a line meets the plate that runs through a tile's centre. One that ends in the tile is carried on to the
/// plate, so that a click on a shield never falls short of it.
fn plate_crossing(from: Vec2, to: Vec2, centre: Vec2, normal: Vec2) -> Option<Vec2> {
    let heading = (to - from).try_normalize()?;
    let along = (centre - from).dot(normal) / heading.dot(normal);
    let offset = from + heading * along - centre;
    let reaches = along <= from.distance(to) || cell_of(to) == cell_of(centre);
    (along > EPSILON && reaches && offset.abs().max_element() <= 0.5)
        .then(|| centre + offset.clamp(Vec2::splat(EPSILON - 0.5), Vec2::splat(0.5 - EPSILON)))
}
