//! Which bodies are near each other in this step: a spatial hash, so the time grows only with their number.

use crate::geom::{Cell, Vec2, cell_of, cells_between};

/// Each guard's slot is one more than the index in the level.
pub const BURGLAR_SLOT: usize = 0;
/// Far enough to steer round someone, and to meet anyone within one step.
const NEAR: f32 = 2.0;
const FEW: usize = 16;
const NOBODY: u32 = u32::MAX;

#[derive(Default)]
pub struct Crowd {
    /// By slot.
    pub agents: Vec<Agent>,
    /// The boomerang, while it flies out or trips a switch. No door shuts on it.
    pub boomerang: Option<Vec2>,
    neighbours: Vec<Vec<u32>>,
    /// A hash table of squares twice `NEAR` wide: the first slot of each chain.
    chains: Vec<u32>,
    /// Whether any two are near each other. Mostly none are, and there is no steering to do.
    pub any_neighbours: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Agent {
    pub pos: Vec2,
    /// The intended direction and speed. Both are zero for one who stands.
    pub forward: Vec2,
    pub speed: f32,
    pub running: bool,
    pub in_bottleneck: bool,
    pub giving_way_until: Option<u32>,
    /// The higher has the right of way.
    pub rank: u64,
    /// Held up for too long: those in the way should move.
    pub pushing: bool,
    /// The velocity that others have added.
    pub shove: Vec2,
    solid: bool,
    square: Cell,
    next_in_chain: u32,
}

impl Agent {
    pub fn is_giving_way(&self) -> bool {
        self.giving_way_until.is_some()
    }
}

impl Crowd {
    pub fn clear(&mut self, slots: usize) {
        self.agents.clear();
        self.agents.resize(slots, Agent::default());
        self.neighbours.resize_with(slots, Vec::new);
        self.neighbours.iter_mut().for_each(Vec::clear);
        self.chains.clear();
        self.chains.resize((slots * 8).next_power_of_two(), NOBODY);
        self.any_neighbours = false;
    }

    pub fn add(&mut self, slot: usize, pos: Vec2) {
        let mut found = std::mem::take(&mut self.neighbours[slot]);
        self.each_near(pos, |other| found.push(other as u32));
        for &other in &found {
            self.neighbours[other as usize].push(slot as u32);
            self.any_neighbours = true;
        }
        self.neighbours[slot] = found;

        let square = square_of(pos);
        let chain = self.chain_of(square);
        let next_in_chain = std::mem::replace(&mut self.chains[chain], slot as u32);
        self.agents[slot] = Agent { pos, solid: true, square, next_in_chain, ..Agent::default() };
    }

    /// The slots of those who were near this one when the step began.
    pub fn neighbours(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.neighbours[slot].iter().map(|&other| other as usize)
    }

    pub fn has_neighbours(&self, slot: usize) -> bool {
        !self.neighbours[slot].is_empty()
    }

    pub fn positions(&self) -> impl Iterator<Item = Vec2> {
        self.agents.iter().filter(|agent| agent.solid).map(|agent| agent.pos)
    }

    /// Whether one whose slot `counts` is this near, which must be within [`NEAR`].
    pub fn any_near(&self, pos: Vec2, distance: f32, counts: impl Fn(usize) -> bool) -> bool {
        let mut found = false;
        self.each_near(pos, |other| {
            found |= counts(other) && self.agents[other].pos.distance(pos) < distance
        });
        found
    }

    /// Whether a guard other than the one in `slot` is at this door, and would only have to open it again.
    pub fn is_door_in_use(&self, door: Vec2, slot: usize) -> bool {
        const AT_THE_DOOR: f32 = 1.75;
        self.any_near(door, AT_THE_DOOR, |other| other != slot && other != BURGLAR_SLOT)
    }

    fn each_near(&self, pos: Vec2, mut visit: impl FnMut(usize)) {
        // Among few, looking at each is quicker than the table, and mostly finds that no one is near.
        let is_near = |other: Vec2| other.distance_squared(pos) < NEAR * NEAR;
        if self.agents.len() <= FEW && !self.positions().any(is_near) {
            return;
        }
        let first = square_of(pos - NEAR);
        for square in cells_between(first, first + 1) {
            let mut slot = self.chains[self.chain_of(square)];
            while let Some(agent) = self.agents.get(slot as usize) {
                if agent.square == square && is_near(agent.pos) {
                    visit(slot as usize);
                }
                slot = agent.next_in_chain;
            }
        }
    }

    fn chain_of(&self, square: Cell) -> usize {
        const ROW_STRIDE: i32 = 7919;
        square.y.wrapping_mul(ROW_STRIDE).wrapping_add(square.x) as usize & (self.chains.len() - 1)
    }
}

fn square_of(pos: Vec2) -> Cell {
    cell_of(pos * (0.5 / NEAR))
}
