//! The way to a subgoal as the doors now stand, worked out once for each way that they can stand.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::cost_field::{CostField, LOCKED_DOOR_COST};
use super::subgoal::{Approach, Means, Subgoal};
use crate::geom::{Cell, cell_of, centre_of};
use crate::level::{ObjectId, Tile};
use crate::sim::objects::{Door, Exit};
use crate::sim::{Object, Sim};

/// For the fields of one search.
pub const MEMORY_BYTES: usize = 12 << 20;
const MAX_GUIDES: usize = 96;
const CREAK_COST: f32 = 4.0;
const EXIT_COST: f32 = 200.0;
/// In comparing states, a locked door on the way counts as this many tiles. Opening it is progress, but may not last.
const TILES_PER_LOCK: f32 = 10.0;

/// Where tries have ended, how often, and who last noticed the burglar there.
pub type Failures = BTreeMap<[i32; 2], (u32, ObjectId)>;

pub struct Guide {
    approaches: Vec<Approach>,
    pub field: CostField,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Manner {
    Shortest,
    /// It avoids creaky boards, and the cells where the burglar has been noticed.
    Safest,
    /// With no throw at the end.
    OnFoot,
}

pub struct Guides {
    /// The doors and exits that can be closed to the burglar.
    barriers: Vec<Object>,
    known: BTreeMap<(Option<ObjectId>, Manner, Vec<bool>), Rc<Guide>>,
    may_throw: bool,
    pub failures: Failures,
    /// The cells of all the fields made so far, as a measure of work.
    pub cells_filled: u64,
}

impl Guide {
    pub fn means_at(&self, cell: Cell) -> Option<Means> {
        self.approaches.iter().find(|way| way.cell == cell).map(|way| way.means)
    }

    /// The distance, on a scale on which states can be compared.
    pub fn remoteness(&self, cell: Cell) -> f32 {
        let distance = self.field.distance(cell);
        if distance.is_finite() {
            distance - (distance / LOCKED_DOOR_COST).floor() * (LOCKED_DOOR_COST - TILES_PER_LOCK)
        } else {
            distance
        }
    }
}

impl Guides {
    pub fn new(sim: &Sim, may_throw: bool) -> Self {
        let level_data = sim.level_data();
        let doors = level_data
            .objects_with::<Door>()
            .iter()
            .filter(|&&door| sim.query().has_lock(door) || level_data.is_wired(door.id));
        let exits = level_data.objects_with::<Exit>().iter().filter(|exit| level_data.is_wired(exit.id));
        Self {
            barriers: doors.chain(exits).copied().collect(),
            known: BTreeMap::new(),
            may_throw,
            failures: Failures::new(),
            cells_filled: 0,
        }
    }

    /// They are made anew, from the failures since.
    pub fn forget_safest(&mut self) {
        self.known.retain(|(_, manner, _), _| *manner != Manner::Safest);
    }

    pub fn to(&mut self, subgoal: Subgoal, manner: Manner, sim: &Sim) -> Rc<Guide> {
        let query = sim.query();
        let closed = self.barriers.iter().map(|&barrier| {
            if query.has::<Exit>(barrier) { !query.is_on(barrier) } else { query.is_locked(barrier) }
        });
        let key = (subgoal.object().map(|object| object.id), manner, closed.collect());
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let cells = sim.level().tiles.size().element_product() as usize;
        if self.known.len() >= (MEMORY_BYTES / size_of::<f32>() / cells).clamp(3, MAX_GUIDES) {
            self.known.clear();
        }
        let approaches = match manner {
            Manner::Safest => self.to(subgoal, Manner::Shortest, sim).approaches.clone(),
            _ => subgoal.approaches(sim, self.may_throw && manner != Manner::OnFoot),
        };
        let mut guide = self.make(subgoal, manner, approaches, sim);
        if !guide.field.distance(cell_of(sim.burglar_pos())).is_finite()
            && self.may_throw
            && manner == Manner::Shortest
        {
            guide = self.make(subgoal, manner, subgoal.trick_approaches(sim), sim);
        }
        self.cells_filled += cells as u64;
        self.known.entry(key).or_insert(Rc::new(guide)).clone()
    }

    fn make(&self, subgoal: Subgoal, manner: Manner, approaches: Vec<Approach>, sim: &Sim) -> Guide {
        let would_leave = subgoal != Subgoal::Leave && sim.state().prizes_left == 0;
        let exits: Vec<_> = sim.query().open_exits().map(|(_, area)| area).filter(|_| would_leave).collect();
        let extra_cost = |cell: Cell| {
            let exit = f32::from(exits.iter().any(|exit| exit.contains(centre_of(cell)))) * EXIT_COST;
            if manner != Manner::Safest {
                return exit;
            }
            let noticed =
                self.failures.get(&cell.to_array()).map_or(0.0, |&(count, _)| (count as f32).sqrt() * 2.0);
            exit + noticed + f32::from(sim.level().tile(cell) == Tile::Creaky) * CREAK_COST
        };
        let field = CostField::toward(
            sim.query(),
            approaches.iter().map(|way| (way.cell, way.cost + extra_cost(way.cell))),
            extra_cost,
        );
        Guide { approaches, field }
    }
}
