//! What is left to do in a heist, where each thing can be done from, and which to try first.

use std::collections::BTreeSet;

use super::aim;
use super::constraints::Constraints;
use super::cost_field::{CostField, LOCKED_DOOR_COST};
use super::tricks::Trick;
use crate::geom::{Area, Cell, Vec2, cell_of, cells_between, centre_of};
use crate::sim::objects::{
    Door, Exit, Hint, Hook, Key, Loot, Pickup, Sensor, Source, Trigger, Trippable, Zone,
};
use crate::sim::{Object, Outcome, Sim, Traits, Whereabouts, WorldQuery};

/// What a throw costs, against a walk in tiles: so much a throw, and so much a tile thrown.
const THROW_COST: (f32, f32) = (3.0, 0.8);
/// Where there is no known way to a thing, some trick may work from this near, at this cost.
const TRICK_RANGE: f32 = 24.0;
const TRICK_COST: f32 = 40.0;
/// Taking what is far from the exit first saves walking back.
const FAR_FROM_EXIT_BONUS: f32 = 0.4;
/// An area that only touches a cell's edge is not in that cell.
const AREA_INSET: f32 = 0.01;
/// These only order the subgoals: each is dearer than any walk.
const LATER: f32 = 2_000.0;
const ONLY_IF_STUCK: f32 = 5_000.0;
/// Of more than this many, only the nearest are weighed.
const MAX_RANKED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subgoal {
    Loot(Object),
    /// A key, or loot that is wanted only for what it is wired to.
    Fetch(Object),
    /// Use it, trip it, enter it, light it or hang on it.
    Work(Object),
    Leave,
}

/// A cell from which a subgoal can be done.
#[derive(Clone, Copy)]
pub struct Approach {
    pub cell: Cell,
    pub cost: f32,
    pub means: Means,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Means {
    Hand,
    Throw,
    /// Neither reaches it from here, but a bent throw might.
    Trick,
}

impl Subgoal {
    /// Everything that may count toward a win and stays done, in a fixed order, without the exit.
    pub fn all(query: WorldQuery, constraints: Constraints) -> Vec<Self> {
        let loot = query
            .each::<Loot>()
            .filter(|(_, loot)| constraints.all_loot || loot.prize)
            .map(|(object, _)| Self::Loot(object));
        let locks: BTreeSet<_> = query.each::<Door>().filter_map(|(_, door)| door.key.clone()).collect();
        let keys = query
            .each::<Key>()
            .filter(|(_, key)| locks.contains(&key.name))
            .map(|(object, _)| Self::Fetch(object));
        let sources = query.each::<Source>().filter_map(|(object, source)| {
            let matters = source
                .targets
                .iter()
                .any(|&id| query.level_data.object(id).is_none_or(|target| !query.has::<Hint>(target)));
            let stays = !source.holds && !constraints.without.has(Trick::Switch)
                || query.get::<Trigger>(object).is_some_and(|trigger| trigger.once);
            let is_spare_loot =
                !constraints.all_loot && query.get::<Loot>(object).is_some_and(|loot| !loot.prize);
            (matters && (stays || is_spare_loot)).then_some(if stays {
                Self::Work(object)
            } else {
                Self::Fetch(object)
            })
        });
        loot.chain(keys).chain(sources).collect()
    }

    pub fn is_done(self, sim: &Sim) -> bool {
        match self {
            Self::Loot(object) | Self::Fetch(object) => sim.query().is_at(object, Whereabouts::Taken),
            Self::Work(object) => sim.query().is_on(object),
            Self::Leave => sim.outcome() == Outcome::Escaped,
        }
    }

    /// No win without it.
    pub fn is_required(self) -> bool {
        matches!(self, Self::Loot(_) | Self::Leave)
    }

    pub fn object(self) -> Option<Object> {
        match self {
            Self::Loot(object) | Self::Fetch(object) | Self::Work(object) => Some(object),
            Self::Leave => None,
        }
    }

    /// The point to make for from here.
    pub fn aim(self, query: WorldQuery, from: Vec2) -> Vec2 {
        let gap = |area: &Area| from.distance_squared(from.clamp(area.min, area.max)).to_bits();
        let is_by_hand_in_wall = |object| query.wall_faces(object).is_some();
        match self.object() {
            Some(object) if is_by_hand_in_wall(object) => aim::spot_of(query, object, from),
            Some(object) if !query.has::<Zone>(object) => object.pos,
            // A little way into the nearest part, as the middle of an area may be a wall.
            _ => self.areas(query).into_iter().min_by_key(gap).map_or(from, |area| {
                let inset = (area.size() / 2.0).min(Vec2::splat(0.3));
                from.clamp(area.min + inset, (area.max - inset).max(area.min + inset))
            }),
        }
    }

    /// The exits that are open, or else all; or a trigger's rectangle.
    fn areas(self, query: WorldQuery) -> Vec<Area> {
        let Some(object) = self.object() else {
            let any_open = query.open_exits().next().is_some();
            return query
                .zones::<Exit>()
                .filter(|&(exit, _)| query.is_on(exit) || !any_open)
                .map(|(_, area)| area)
                .collect();
        };
        Vec::from_iter(query.get::<Zone>(object).map(|zone| zone.0))
    }

    pub fn describe(self, query: WorldQuery) -> String {
        match self.object() {
            Some(object) => format!("the {} (object {})", query.kind(object).variant.name, object.id),
            None => "the exit".to_owned(),
        }
    }

    pub fn approaches(self, sim: &Sim, may_throw: bool) -> Vec<Approach> {
        let (level, tuning, query) = (sim.level(), sim.tuning(), sim.query());
        let walkable = |cell: &Cell| !level.tile(*cell).stops_walkers();
        let Some(object) = self.object().filter(|&object| !query.has::<Zone>(object)) else {
            let barred =
                f32::from(self == Self::Leave && query.open_exits().next().is_none()) * LOCKED_DOOR_COST;
            return cells_in(query, &self.areas(query))
                .into_iter()
                .filter(walkable)
                .map(|cell| Approach { cell, cost: barred, means: Means::Hand })
                .collect();
        };
        let may_throw = may_throw
            && (query.responds_to_boomerang(object)
                || query.has::<Hook>(object)
                || query.has::<Sensor>(object));
        if let Some(guard) = carrier(sim, object) {
            return around_carrier(sim, guard);
        }
        let throw_span = Vec2::new(tuning.throw_reach_across, tuning.throw_reach_down) * f32::from(may_throw);
        let span = throw_span.max(Vec2::splat(query.hand_reach(object).unwrap_or(tuning.glow_radius) + 1.0));
        let approach = |cell: Cell| {
            let (centre, inset) = (centre_of(cell), 0.5 - tuning.body_radius);
            let (nearest, distance) =
                (object.pos.clamp(centre - inset, centre + inset), centre.distance(object.pos));
            if query.can_reach(nearest, object)
                || query.has::<Sensor>(object) && query.shines_on(centre, tuning.glow_radius, object.pos)
            {
                return Some(Approach { cell, cost: distance, means: Means::Hand });
            }
            (may_throw && aim::direct(query, centre, object, 3).is_some()).then_some(Approach {
                cell,
                cost: THROW_COST.0 + THROW_COST.1 * distance,
                means: Means::Throw,
            })
        };
        cells_between(cell_of(object.pos - span), cell_of(object.pos + span))
            .filter(walkable)
            .filter_map(approach)
            .collect()
    }

    /// For a thing that no straight way leads to.
    pub fn trick_approaches(self, sim: &Sim) -> Vec<Approach> {
        let Some(object) = self.object().filter(|&object| sim.query().responds_to_boomerang(object)) else {
            return Vec::new();
        };
        let cells = cells_between(cell_of(object.pos - TRICK_RANGE), cell_of(object.pos + TRICK_RANGE))
            .filter(|&cell| !sim.level().tile(cell).stops_walkers());
        cells
            .map(|cell| Approach {
                cell,
                cost: TRICK_COST + centre_of(cell).distance(object.pos) * 0.2,
                means: Means::Trick,
            })
            .collect()
    }

    /// What is left to do from this state, the likeliest first. Some may be out of reach.
    pub fn ranked(sim: &Sim, constraints: Constraints) -> Vec<Self> {
        let (level, query, pos) = (sim.level(), sim.query(), sim.burglar_pos());
        let from_here = CostField::from(query, cell_of(pos), f32::INFINITY);
        let mut left: Vec<Self> =
            Self::all(query, constraints).into_iter().filter(|subgoal| !subgoal.is_done(sim)).collect();
        let may_leave = !left.iter().any(|subgoal| subgoal.is_required());
        if left.len() > MAX_RANKED {
            left.sort_by_key(|subgoal| subgoal.aim(query, pos).distance(pos).to_bits());
            let farther_required = left[MAX_RANKED..].iter().copied().find(|subgoal| subgoal.is_required());
            left.splice(MAX_RANKED.., farther_required);
        }
        left.extend(may_leave.then_some(Self::Leave));
        let cheapest = |ways: Vec<Approach>| {
            ways.into_iter().map(|way| from_here.distance(way.cell) + way.cost).fold(f32::INFINITY, f32::min)
        };
        let walk = |subgoal: Self| match cheapest(subgoal.approaches(sim, constraints.allows_throw(0))) {
            f32::INFINITY => cheapest(subgoal.trick_approaches(sim)),
            cost => cost,
        };
        let mut costed: Vec<(f32, Self)> = left.into_iter().map(|subgoal| (walk(subgoal), subgoal)).collect();
        let locked_out =
            costed.iter().any(|(cost, subgoal)| subgoal.is_required() && *cost >= LOCKED_DOOR_COST);
        let has_hunter = level.guards.iter().any(|guard| Traits::of(guard.role).hunts);
        for (cost, subgoal) in &mut costed {
            let aim = subgoal.aim(query, level.start);
            *cost -= FAR_FROM_EXIT_BONUS * aim.distance(Self::Leave.aim(query, aim));
            let opens_nothing = |switch| {
                query.has::<Trippable>(switch)
                    && !query
                        .final_targets(switch)
                        .into_iter()
                        .any(|target| query.has::<Door>(target) || query.has::<Exit>(target))
            };
            *cost += match *subgoal {
                // What slows the burglar or changes the house comes last.
                Self::Loot(object)
                    if query.has::<Source>(object)
                        || query
                            .get::<Loot>(object)
                            .is_some_and(|loot| loot.heavy || loot.prize && has_hunter) =>
                {
                    LATER
                }
                Self::Work(switch) if opens_nothing(switch) => ONLY_IF_STUCK,
                _ if !subgoal.is_required() && !locked_out => ONLY_IF_STUCK,
                _ => 0.0,
            };
        }
        costed.sort_by(|a, b| a.0.total_cmp(&b.0));
        costed.into_iter().map(|(_, subgoal)| subgoal).collect()
    }
}

/// The index of the guard whose belt it still hangs from.
pub fn carrier(sim: &Sim, object: Object) -> Option<usize> {
    let id = sim
        .query()
        .get::<Pickup>(object)
        .filter(|_| sim.query().is_at(object, Whereabouts::OnBelt))?
        .carrier?;
    sim.level().guards.iter().position(|guard| guard.id == id)
}

/// The floor around wherever a guard is or goes, the nearer the cheaper.
fn around_carrier(sim: &Sim, guard: usize) -> Vec<Approach> {
    const RANGE: f32 = 12.0;
    const MAX_POINTS: usize = 12;
    let level = sim.level();
    let route = level.guards[guard].route.map_or(&[][..], |route| &level.routes[route].points);
    let points = std::iter::once(sim.guards()[guard].pos).chain(route.iter().copied().take(MAX_POINTS));
    let cells = points.flat_map(|point| {
        cells_between(cell_of(point - RANGE), cell_of(point + RANGE)).map(move |cell| (cell, point))
    });
    let in_line = cells.filter(|&(cell, point)| {
        !level.tile(cell).stops_walkers() && sim.query().flight_hit(centre_of(cell), point).is_none()
    });
    in_line
        .map(|(cell, point)| Approach {
            cell,
            cost: centre_of(cell).distance(point).max(4.0) * 1.5,
            means: Means::Throw,
        })
        .collect()
}

/// Areas may overlap, and each cell counts once.
fn cells_in(query: WorldQuery, areas: &[Area]) -> Vec<Cell> {
    let mut inside = query.level_data.level.tiles.map(|_| false);
    let (first, last) = (inside.origin(), inside.origin() + inside.size() - 1);
    for area in areas {
        let (min, max) = (area.min + AREA_INSET, area.max - AREA_INSET);
        cells_between(cell_of(min).max(first), cell_of(max.max(min)).min(last))
            .for_each(|cell| inside.set(cell, true));
    }
    inside.cells().filter(|&cell| inside.get(cell) == Some(true)).collect()
}
