//! The states that a search has reached, a few for each cell, and which to go on from.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::bot::{Bot, Node};
use crate::geom::{Cell, cell_of};
use crate::sim::objects::{Chime, Target};
use crate::sim::{Alert, Sim, TICK};

const STATES_PER_CELL: usize = 10;
/// For each search, and so for each core. Past this, only an empty cell takes on a state more.
const MEMORY_BUDGET_BYTES: usize = 400 << 20;
/// Guards farther off than this do not make two states differ.
const GUARDS_MATTER_WITHIN: f32 = 12.0;
const GUARD_BIN_TILES: f32 = 2.0;
const GUARD_BIN_DEGREES: f32 = 60.0;

/// A state's cost is in seconds of play. These are what each try from it, and each sign of trouble, add.
const COST_PER_TRY: f32 = 1.5;
const COST_OF_FULL_SUSPICION: f32 = 20.0;
const COST_OF_CHASE: f32 = 30.0;
const COST_PER_TRICK_NOTICED: f32 = 2.0;

pub struct Archive {
    cells: HashMap<Cell, CellStates>,
    /// Every cell, by its priority to the next try.
    queue: BinaryHeap<Reverse<(u32, [i32; 2])>>,
    /// How much a tile nearer the goal is favoured, against having been tried less.
    greed: f32,
    bytes: usize,
}

struct CellStates {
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

    /// Keeps the bot's state if it is new or better. `distance` is its cell's from the goal.
    pub fn offer(&mut self, bot: &mut Bot, distance: f32) {
        let cell = bot.cell();
        let (situation, cost) = evaluate(bot.sim);
        let states = self.cells.entry(cell).or_insert_with(|| {
            self.queue.push(Reverse(((distance * self.greed).to_bits(), cell.to_array())));
            CellStates { distance, tries: 0, entries: Vec::new() }
        });
        let entries = &mut states.entries;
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
        let entry = Entry { node: bot.node(), situation, cost, tries: 0 };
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
        let states = self.cells.get_mut(&Cell::from_array(cell))?;
        states.tries += 1;
        let priority = (1.0 + states.tries as f32).ln() + states.distance * self.greed;
        self.queue.push(Reverse((priority.to_bits(), cell)));
        let entry = states.entries.iter_mut().min_by_key(|entry| entry.staleness().to_bits())?;
        entry.tries += 1;
        Some(&entry.node)
    }

    /// The cheapest state of each cell that is about this far from the goal.
    pub fn states_between(&self, min: f32, max: f32) -> impl Iterator<Item = &Node> {
        let cells = self.cells.values().filter(move |states| (min..=max).contains(&states.distance));
        cells
            .filter_map(|states| states.entries.iter().min_by_key(|entry| entry.cost.to_bits()))
            .map(|entry| &entry.node)
    }
}

/// A number that is equal for states that are much alike, and what this state has cost.
pub fn evaluate(sim: &Sim) -> (u64, f32) {
    let (burglar, query) = (sim.burglar(), sim.query());
    let mut situation = DefaultHasher::new();
    let striking = query.each::<Chime>().any(|(_, chime)| query.is_striking(&chime));
    (sim.boomerang().phase as u8, burglar.hiding_in.map(|place| place.id), striking).hash(&mut situation);
    for &object in sim.level_data().objects_with::<Target>() {
        query.is_on(object).hash(&mut situation);
    }
    let mut cost = sim.tick() as f32 * TICK;
    for guard in sim.guards() {
        cost += guard.suspicion * COST_OF_FULL_SUSPICION
            + guard.tricks_noticed as f32 * COST_PER_TRICK_NOTICED
            + if guard.alert == Alert::Chasing { COST_OF_CHASE } else { 0.0 };
        if guard.pos.distance(burglar.pos) <= GUARDS_MATTER_WITHIN {
            let facing = (guard.facing / GUARD_BIN_DEGREES) as u8;
            (guard.id, cell_of(guard.pos / GUARD_BIN_TILES), facing, guard.activity).hash(&mut situation);
        }
    }
    (situation.finish(), cost)
}
