//! Who stands near whom in this step, found in time that grows only with their number.

use crate::geom::{Cell, Vec2, cell_of, cells_between};

/// Far enough to steer round someone, and to meet anyone within one step.
const NEAR: f32 = 2.0;
const NOBODY: u32 = u32::MAX;

#[derive(Default)]
pub struct Crowd {
    /// By slot.
    pub people: Vec<Person>,
    /// The boomerang, while it flies out or trips a switch. No door shuts on it.
    pub glow: Option<Vec2>,
    neighbours: Vec<Vec<u32>>,
    /// A hash table of squares twice `NEAR` wide: the first slot of each chain.
    chains: Vec<u32>,
    /// Whether any two are near each other. Mostly none are, and there is no steering to do.
    pub anyone_has_company: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Person {
    pub pos: Vec2,
    /// The direction and speed that he would like. Both are zero if he stands.
    pub forward: Vec2,
    pub speed: f32,
    pub in_a_hurry: bool,
    pub in_narrows: bool,
    pub giving_way_until: Option<u32>,
    /// His right of way.
    pub rank: u64,
    /// He is held up, and those in his way should move.
    pub pushing: bool,
    /// The velocity that others have given him.
    pub shove: Vec2,
    solid: bool,
    square: Cell,
    next_in_chain: u32,
}

impl Person {
    pub fn is_giving_way(&self) -> bool {
        self.giving_way_until.is_some()
    }
}

impl Crowd {
    pub fn clear(&mut self, slots: usize) {
        self.people.clear();
        self.people.resize(slots, Person::default());
        self.neighbours.resize_with(slots, Vec::new);
        self.neighbours.iter_mut().for_each(Vec::clear);
        self.chains.clear();
        self.chains.resize((slots * 8).next_power_of_two(), NOBODY);
        self.anyone_has_company = false;
    }

    pub fn add(&mut self, slot: usize, pos: Vec2) {
        let mut found = std::mem::take(&mut self.neighbours[slot]);
        self.each_near(pos, |other| found.push(other as u32));
        for &other in &found {
            self.neighbours[other as usize].push(slot as u32);
            self.anyone_has_company = true;
        }
        self.neighbours[slot] = found;

        let square = square_of(pos);
        let chain = self.chain_of(square);
        let next_in_chain = std::mem::replace(&mut self.chains[chain], slot as u32);
        self.people[slot] = Person { pos, solid: true, square, next_in_chain, ..Person::default() };
    }

    /// The slots of those who were near this one when the step began.
    pub fn neighbours(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.neighbours[slot].iter().map(|&other| other as usize)
    }

    pub fn has_company(&self, slot: usize) -> bool {
        !self.neighbours[slot].is_empty()
    }

    pub fn everyone(&self) -> impl Iterator<Item = Vec2> {
        self.people.iter().filter(|person| person.solid).map(|person| person.pos)
    }

    /// Whether one whose slot `counts` is this near, which must be within [`NEAR`].
    pub fn any_near(&self, pos: Vec2, distance: f32, counts: impl Fn(usize) -> bool) -> bool {
        let mut found = false;
        self.each_near(pos, |other| {
            found |= counts(other) && self.people[other].pos.distance(pos) < distance
        });
        found
    }

    fn each_near(&self, pos: Vec2, mut visit: impl FnMut(usize)) {
        let first = square_of(pos - NEAR);
        for square in cells_between(first, first + 1) {
            let mut slot = self.chains[self.chain_of(square)];
            while let Some(person) = self.people.get(slot as usize) {
                if person.square == square && person.pos.distance_squared(pos) < NEAR * NEAR {
                    visit(slot as usize);
                }
                slot = person.next_in_chain;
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
