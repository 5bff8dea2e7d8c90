//! What is left to do in a heist, where each thing can be done from, and which to try first.

use super::constraints::Constraints;
use super::cost_field::{CostField, LOCKED_DOOR_COST};
use crate::geom::{Area, Cell, Vec2, cell_of, cells_between, centre_of};
use crate::sim::objects::{Door, Exit, Key, Loot, Source};
use crate::sim::{Object, Outcome, Sim, Traits, Whereabouts, WorldQuery};

/// What fetching costs, against a walk in tiles: so much a throw, and so much a tile thrown.
const THROW_COST: (f32, f32) = (3.0, 0.8);
/// Taking what is far from the exit first saves walking back.
const FAR_FROM_EXIT_BONUS: f32 = 0.4;
/// An exit that only touches a cell's edge is not in that cell.
const EXIT_INSET: f32 = 0.01;
/// These only order the subgoals: each is dearer than any walk.
const LATER: f32 = 2_000.0;
const ONLY_IF_STUCK: f32 = 5_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subgoal {
    Loot(Object),
    Key(Object),
    /// Trip this switch, to open this locked door.
    Open {
        switch: Object,
        door: Object,
    },
    Leave,
}

/// A cell from which a subgoal can be done.
#[derive(Clone, Copy)]
pub struct Approach {
    pub cell: Cell,
    pub cost: f32,
    pub by_throw: bool,
}

impl Subgoal {
    /// Everything that may count toward a win, in a fixed order, without the exit.
    pub fn all(query: WorldQuery, constraints: Constraints) -> Vec<Self> {
        let loot = query.each::<Loot>().filter(|(_, loot)| constraints.all_loot || loot.prize);
        let opens_a_door =
            |key: &Key| query.each::<Door>().any(|(_, door)| door.key.as_ref() == Some(&key.name));
        let keys = query.each::<Key>().filter(|(_, key)| opens_a_door(key));
        let switches = query.each::<Source>().flat_map(|(switch, _)| {
            let locked = query.targets(switch).into_iter().filter(|&target| query.has_lock(target));
            locked.map(move |door| Self::Open { switch, door })
        });
        let loot = loot.map(|(object, _)| Self::Loot(object));
        loot.chain(keys.map(|(object, _)| Self::Key(object))).chain(switches).collect()
    }

    pub fn is_done(self, sim: &Sim) -> bool {
        match self {
            Self::Loot(object) | Self::Key(object) => sim.query().is_at(object, Whereabouts::Taken),
            Self::Open { door, .. } => sim.query().is_on(door),
            Self::Leave => sim.outcome() == Outcome::Escaped,
        }
    }

    /// No win without it.
    pub fn is_required(self) -> bool {
        matches!(self, Self::Loot(_) | Self::Leave)
    }

    /// What has to be touched.
    pub fn object(self) -> Option<Object> {
        match self {
            Self::Loot(object) | Self::Key(object) | Self::Open { switch: object, .. } => Some(object),
            Self::Leave => None,
        }
    }

    /// The point to make for from here.
    pub fn aim(self, query: WorldQuery, from: Vec2) -> Vec2 {
        let gap = |area: &Area| from.distance_squared(from.clamp(area.min, area.max)).to_bits();
        let exit = || query.zones::<Exit>().map(|(_, area)| area).min_by_key(gap).map_or(from, Area::centre);
        self.object().map_or_else(exit, |object| object.pos)
    }

    pub fn describe(self, query: WorldQuery) -> String {
        match self.object() {
            Some(object) => format!("the {} (object {})", query.kind(object).variant.name, object.id),
            None => "the exit".to_owned(),
        }
    }

    pub fn approaches(self, sim: &Sim, constraints: Constraints) -> Vec<Approach> {
        let (level, tuning, query) = (sim.level(), sim.tuning(), sim.query());
        let walkable = |cell: &Cell| !level.tile(*cell).stops_walkers();
        let Some(object) = self.object() else {
            let cells = exit_cells(query).into_iter().filter(walkable);
            return cells.map(|cell| Approach { cell, cost: 0.0, by_throw: false }).collect();
        };
        let (aim, can_throw) = (object.pos, query.responds_to_boomerang(object) && !constraints.no_throw);
        let throw_span = Vec2::new(tuning.throw_reach_across, tuning.throw_reach_down) * f32::from(can_throw);
        let span = throw_span.max(Vec2::splat(query.hand_reach(object).unwrap_or_default() + 1.0));
        let approach = |cell: Cell| {
            let (centre, inset) = (centre_of(cell), 0.5 - tuning.body_radius);
            if query.can_reach(aim.clamp(centre - inset, centre + inset), object) {
                return Some(Approach { cell, cost: centre.distance(aim), by_throw: false });
            }
            let in_line = can_throw && query.throw_touches(centre, aim, object);
            in_line.then(|| Approach {
                cell,
                cost: THROW_COST.0 + THROW_COST.1 * centre.distance(aim),
                by_throw: true,
            })
        };
        cells_between(cell_of(aim - span), cell_of(aim + span))
            .filter(walkable)
            .filter_map(approach)
            .collect()
    }

    /// What is left to do from this state, the likeliest first. Some may be out of reach.
    pub fn ranked(sim: &Sim, constraints: Constraints) -> Vec<Self> {
        let (level, query) = (sim.level(), sim.query());
        let from_here = CostField::new(sim.query(), [(cell_of(sim.burglar().pos), 0.0)], |_| 0.0);
        let mut left: Vec<Self> =
            Self::all(query, constraints).into_iter().filter(|subgoal| !subgoal.is_done(sim)).collect();
        if !left.iter().any(|subgoal| subgoal.is_required()) {
            left.push(Self::Leave);
        }
        let walk = |subgoal: Self| {
            let costs = subgoal
                .approaches(sim, constraints)
                .into_iter()
                .map(|way| from_here.distance(way.cell) + way.cost);
            costs.fold(f32::INFINITY, f32::min)
        };
        let mut costed: Vec<(f32, Self)> = left.into_iter().map(|subgoal| (walk(subgoal), subgoal)).collect();
        let locked_out =
            costed.iter().any(|(cost, subgoal)| subgoal.is_required() && *cost >= LOCKED_DOOR_COST);
        let has_hunter = level.guards.iter().any(|guard| Traits::of(guard.role).hunts);

        for (cost, subgoal) in &mut costed {
            let aim = subgoal.aim(query, level.start);
            *cost -= FAR_FROM_EXIT_BONUS * aim.distance(Self::Leave.aim(query, aim));
            *cost += match *subgoal {
                // What slows the burglar or rouses the house comes last.
                Self::Loot(object)
                    if query
                        .get::<Loot>(object)
                        .is_some_and(|loot| loot.heavy || loot.prize && has_hunter) =>
                {
                    LATER
                }
                _ if !subgoal.is_required() && !locked_out => ONLY_IF_STUCK,
                _ => 0.0,
            };
        }
        costed.sort_by(|a, b| a.0.total_cmp(&b.0));
        // What lies behind a lock is tried only when nothing else is left.
        let open = costed.iter().take_while(|(cost, _)| *cost < LOCKED_DOOR_COST * 0.9).count();
        costed.into_iter().take(open.max(1)).map(|(_, subgoal)| subgoal).collect()
    }
}

/// Exits may overlap, and each cell counts once.
fn exit_cells(query: WorldQuery) -> Vec<Cell> {
    let mut inside = query.level_data.level.tiles.map(|_| false);
    let (first, last) = (inside.origin(), inside.origin() + inside.size() - 1);
    for (_, area) in query.zones::<Exit>() {
        let (min, max) = (area.min + EXIT_INSET, area.max - EXIT_INSET);
        let cells = cells_between(cell_of(min).max(first), cell_of(max.max(min)).min(last));
        cells.for_each(|cell| inside.set(cell, true));
    }
    inside.cells().filter(|&cell| inside.get(cell) == Some(true)).collect()
}
