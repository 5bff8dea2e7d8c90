//! The states that a leg has reached, a few for each cell, and which to go on from.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::pilot::{Node, Pilot};
use crate::geom::{Cell, cell_of};
use crate::sim::{Alert, Sim, TICK};

const STATES_PER_CELL: usize = 10;
/// For each leg, and so for each core. Past this, only an empty cell takes on a state more.
const MEMORY_BUDGET_BYTES: usize = 400 << 20;
/// Guards farther off than this do not make two states differ.
const GUARDS_MATTER_WITHIN: f32 = 12.0;
const GUARD_GRAIN_TILES: f32 = 2.0;
const GUARD_GRAIN_DEGREES: f32 = 60.0;

/// A state's cost is in seconds of play. These are what each try from it, and each sign of trouble, add.
const COST_PER_TRY: f32 = 1.5;
const COST_OF_A_FULL_METER: f32 = 20.0;
const COST_OF_A_CHASE: f32 = 30.0;
const COST_PER_TRICK_NOTICED: f32 = 2.0;

pub struct Archive {
    cells: HashMap<Cell, Shelf>,
    /// Every cell, by its claim to the next try.
    queue: BinaryHeap<Reverse<(u32, [i32; 2])>>,
    /// How much a tile nearer the goal is favoured, against having been tried less.
    greed: f32,
    bytes: usize,
}

struct Shelf {
    distance: f32,
    tries: u32,
    entries: Vec<Entry>,
}

struct Entry {
    node: Node,
    situation: u64,
    cost: f32,
    tries: u32,
}

impl Entry {
    fn staleness(&self) -> f32 {
        self.cost + self.tries as f32 * COST_PER_TRY
    }
}

impl Archive {
    pub fn new(greed: f32) -> Self {
        Self { cells: HashMap::new(), queue: BinaryHeap::new(), greed, bytes: 0 }
    }

    pub fn cells_reached(&self) -> usize {
        self.cells.len()
    }

    /// Keeps the pilot's state if it is new or better. `distance` is its cell's from the goal.
    pub fn offer(&mut self, pilot: &mut Pilot, distance: f32) {
        let cell = pilot.cell();
        let (situation, cost) = appraise(pilot.sim);
        let shelf = self.cells.entry(cell).or_insert_with(|| {
            self.queue.push(Reverse(((distance * self.greed).to_bits(), cell.to_array())));
            Shelf { distance, tries: 0, entries: Vec::new() }
        });
        let entries = &mut shelf.entries;
        let room = if self.bytes < MEMORY_BUDGET_BYTES { STATES_PER_CELL } else { 1 };
        let replaces = match entries.iter().position(|entry| entry.situation == situation) {
            Some(same) if entries[same].cost <= cost => return,
            Some(same) => Some(same),
            None if entries.len() < room => None,
            None => {
                // The cheapest stays, however often it has been tried: others can be made from it.
                let cheapest = (0..entries.len()).min_by_key(|&index| entries[index].cost.to_bits());
                let others = (0..entries.len()).filter(|&index| Some(index) != cheapest);
                match others.max_by_key(|&index| entries[index].staleness().to_bits()) {
                    Some(stalest) if entries[stalest].staleness() > cost => Some(stalest),
                    _ => return,
                }
            }
        };
        let entry = Entry { node: pilot.node(), situation, cost, tries: 0 };
        match replaces {
            Some(index) => entries[index] = entry,
            None => {
                self.bytes += entry.node.size();
                entries.push(entry);
            }
        }
    }

    /// The state to try from next.
    pub fn pick(&mut self) -> Option<&Node> {
        let Reverse((_, cell)) = self.queue.pop()?;
        let shelf = self.cells.get_mut(&Cell::from_array(cell))?;
        shelf.tries += 1;
        let claim = (1.0 + shelf.tries as f32).ln() + shelf.distance * self.greed;
        self.queue.push(Reverse((claim.to_bits(), cell)));
        let entry = shelf.entries.iter_mut().min_by_key(|entry| entry.staleness().to_bits())?;
        entry.tries += 1;
        Some(&entry.node)
    }

    /// The cheapest state of each cell that is about this far from the goal.
    pub fn states_between(&self, least: f32, most: f32) -> impl Iterator<Item = &Node> {
        let shelves = self.cells.values().filter(move |shelf| (least..=most).contains(&shelf.distance));
        shelves
            .filter_map(|shelf| shelf.entries.iter().min_by_key(|entry| entry.cost.to_bits()))
            .map(|entry| &entry.node)
    }
}

/// A number that is equal for states that are much alike, and what this state has cost.
pub fn appraise(sim: &Sim) -> (u64, f32) {
    let (burglar, state) = (sim.burglar(), sim.state());
    let mut situation = DefaultHasher::new();
    let striking = (0..sim.level().clocks.len()).any(|clock| sim.query().chimes(clock));
    (sim.boomerang().phase as u8, burglar.wardrobe, striking).hash(&mut situation);
    (&state.door_open, &state.light_on).hash(&mut situation);
    let mut cost = sim.tick() as f32 * TICK;
    for guard in sim.guards() {
        cost += guard.suspicion * COST_OF_A_FULL_METER
            + guard.tricks_noticed as f32 * COST_PER_TRICK_NOTICED
            + if guard.alert == Alert::Chasing { COST_OF_A_CHASE } else { 0.0 };
        if guard.pos.distance(burglar.pos) <= GUARDS_MATTER_WITHIN {
            let facing = (guard.facing / GUARD_GRAIN_DEGREES) as u8;
            (guard.id, cell_of(guard.pos / GUARD_GRAIN_TILES), facing, guard.activity).hash(&mut situation);
        }
    }
    (situation.finish(), cost)
}
