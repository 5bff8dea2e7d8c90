//! The states that a search has reached, a few for each cell, and which to go on from.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::bot::{Bot, Node};
use super::halt::MoveResult;
use crate::geom::cell_of;
use crate::sim::objects::{Charge, Chime, Flame, Pickup, Source, Target};
use crate::sim::{Alert, Phase, Sim, TICK, Whereabouts};

const STATES_PER_CELL: usize = 10;
/// For the states of one search. Past half of it, only an empty cell takes on a state more.
pub const MEMORY_BYTES: usize = 48 << 20;
/// Guards and lights farther off than this do not make two states differ.
const GUARDS_MATTER_WITHIN: f32 = 12.0;
const GUARD_BIN_TILES: f32 = 2.0;
const GUARD_BIN_DEGREES: f32 = 60.0;

/// A state's cost is in seconds of play. These are what each try from it, and each sign of trouble, add.
const COST_PER_TRY: f32 = 1.5;
const COST_OF_FULL_SUSPICION: f32 = 20.0;
const COST_OF_CHASE: f32 = 30.0;
const COST_PER_TRICK_NOTICED: f32 = 2.0;
/// And each throw, when there are any number and when there are few.
const COST_PER_THROW: (f32, f32) = (0.7, 12.0);

/// A tile, and the state of the house where the search tells those apart.
type Place = ([i32; 2], u64);

pub struct Archive {
    cells: BTreeMap<Place, CellStates>,
    /// Each new state of the house makes every tile new again.
    by_house: bool,
    /// Every cell, by its priority to the next try.
    queue: BinaryHeap<Reverse<(u32, Place)>>,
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
    pub fn new(greed: f32, by_house: bool) -> Self {
        Self { cells: BTreeMap::new(), by_house, queue: BinaryHeap::new(), greed, bytes: 0 }
    }

    pub fn cells_reached(&self) -> usize {
        self.cells.len()
    }

    /// Keeps the bot's state if it is new or better. `distance` is its cell's from the goal.
    pub fn offer(&mut self, bot: &mut Bot, distance: f32) -> MoveResult {
        let cell = (bot.cell().to_array(), if self.by_house { house_state(bot.sim) } else { 0 });
        if self.bytes > MEMORY_BYTES && !self.cells.contains_key(&cell) {
            return Ok(());
        }
        let (situation, cost) = evaluate(bot);
        let entries = self.cells.get(&cell).map_or(&[][..], |states| &states.entries);
        let room = if self.bytes < MEMORY_BYTES / 2 { STATES_PER_CELL } else { 1 };
        let replaces = match entries.iter().position(|entry| entry.situation == situation) {
            Some(same) if entries[same].cost <= cost => return Ok(()),
            Some(same) => Some(same),
            None if entries.len() < room => None,
            None => {
                // The cheapest stays, however often it has been tried: others can be made from it.
                let cheapest = (0..entries.len()).min_by_key(|&index| entries[index].cost.to_bits());
                let others = (0..entries.len()).filter(|&index| Some(index) != cheapest);
                match others.max_by_key(|&index| entries[index].staleness().to_bits()) {
                    Some(stalest) if entries[stalest].staleness() > cost => Some(stalest),
                    _ => return Ok(()),
                }
            }
        };
        let entry = Entry { node: bot.node()?, situation, cost, tries: 0 };
        let CellStates { entries, .. } = self.cells.entry(cell).or_insert_with(|| {
            self.queue.push(Reverse(((distance * self.greed).to_bits(), cell)));
            CellStates { distance, tries: 0, entries: Vec::new() }
        });
        match replaces {
            Some(index) => entries[index] = entry,
            None => {
                self.bytes += entry.node.size();
                entries.push(entry);
            }
        }
        Ok(())
    }

    /// The state to try from next.
    pub fn pick(&mut self) -> Option<&Node> {
        let Reverse((_, cell)) = self.queue.pop()?;
        let states = self.cells.get_mut(&cell)?;
        states.tries += 1;
        let priority = libm::logf(1.0 + states.tries as f32) + states.distance * self.greed;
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

/// FNV-1a over numbers, which is the same on every platform.
fn mix(hash: u64, numbers: impl IntoIterator<Item = u32>) -> u64 {
    numbers.into_iter().fold(hash, |hash, number| (hash ^ u64::from(number)).wrapping_mul(0x100_0000_01b3))
}

/// A number for all that the burglar's tricks have changed: the wiring, the lights nearby, what is taken, and the hook in use.
pub fn house_state(sim: &Sim) -> u64 {
    let (query, level_data, pos) = (sim.query(), sim.level_data(), sim.burglar_pos());
    let wired = level_data.objects_with::<Target>().iter().filter(|target| level_data.is_wired(target.id));
    let lights = level_data
        .objects_with::<Flame>()
        .iter()
        .chain(level_data.objects_with::<Charge>())
        .filter(|light| light.pos.distance(pos) <= GUARDS_MATTER_WITHIN);
    let changed = wired
        .chain(level_data.objects_with::<Source>())
        .chain(lights)
        .filter(|&&object| query.is_on(object) != query.was_on_at_start(object));
    let moved = level_data.objects_with::<Pickup>().iter().filter(|&&pickup| {
        query.is_at(pickup, Whereabouts::Taken) || query.is_at(pickup, Whereabouts::OnBoomerang)
    });
    let striking = query.each::<Chime>().any(|(_, chime)| query.is_striking(&chime));
    let snuffed =
        sim.guards().into_iter().filter(|guard| guard.lantern == Some(false)).map(|guard| guard.id.0);
    mix(
        1 + u64::from(striking),
        changed
            .chain(moved)
            .map(|object| object.id.0)
            .chain(sim.boomerang().hooked.map(|(hook, _)| hook.id.0))
            .chain(snuffed),
    )
}

/// A number that is equal for states that are much alike, and what this state has cost.
pub fn evaluate(bot: &Bot) -> (u64, f32) {
    let (sim, throws, is_rationed) = (&*bot.sim, bot.hands.throws, bot.constraints.max_throws.is_some());
    let (burglar, boomerang, query) = (sim.burglar(), sim.boomerang(), sim.query());
    let striking = query.each::<Chime>().any(|(_, chime)| query.is_striking(&chime));
    let side = if boomerang.phase == Phase::Flying {
        3 + (boomerang.pos - burglar.pos).is_negative_bitmask()
    } else {
        boomerang.phase as u32
    };
    let mut situation = mix(
        1,
        [
            side,
            burglar.hiding_in.map_or(0, |place| place.id.0),
            striking.into(),
            if is_rationed { throws } else { 0 },
        ],
    );
    situation = mix(
        situation,
        sim.level_data().objects_with::<Target>().iter().map(|&object| query.is_on(object).into()),
    );
    let mut cost = sim.tick() as f32 * TICK
        + throws as f32 * if is_rationed { COST_PER_THROW.1 } else { COST_PER_THROW.0 };
    for guard in sim.guards() {
        cost += guard.suspicion * COST_OF_FULL_SUSPICION
            + guard.tricks_noticed as f32 * COST_PER_TRICK_NOTICED
            + if guard.alert == Alert::Chasing { COST_OF_CHASE } else { 0.0 };
        if guard.pos.distance(burglar.pos) <= GUARDS_MATTER_WITHIN {
            let bin = cell_of(guard.pos / GUARD_BIN_TILES).as_uvec2();
            situation = mix(
                situation,
                [guard.id.0, bin.x, bin.y, (guard.facing / GUARD_BIN_DEGREES) as u32, guard.activity as u32],
            );
        }
    }
    (situation, cost)
}
