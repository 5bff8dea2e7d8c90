//! Plays the simulation as a player would, with eight directions and two buttons, and keeps the inputs.

use super::latecomers::Latecomers;
use super::leeway::is_idle;
use super::trail::Trail;
use crate::geom::{Cell, Vec2, cell_of, centre_of};
use crate::level::ObjectId;
use crate::sim::{Bark, Event, Input, Outcome, Phase, Sim, Snapshot, Usable};

/// Long enough to cross a cell at any sane speed, and to give up against a cat.
const STEP_PATIENCE: u32 = 90;
/// He keeps his keys down until the way to go is 30 degrees off.
const SAME_HEADING: f32 = 0.866;
const SIN_22_5: f32 = 0.383;

/// A state that the search can come back to.
#[derive(Clone)]
pub struct Node {
    pub snapshot: Snapshot,
    pub trail: Trail,
    hover_until: u32,
    paused: bool,
    latecomers: Vec<Snapshot>,
}

impl Node {
    pub fn start(sim: &Sim) -> Self {
        Self {
            snapshot: sim.snapshot(),
            trail: Trail::default(),
            hover_until: 0,
            paused: true,
            latecomers: Vec::new(),
        }
    }

    pub fn size(&self) -> usize {
        self.snapshot.size() * (1 + self.latecomers.len())
    }
}

/// How much attention a run may draw before it is dropped.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Nerve {
    Unglimpsed,
    Unchased,
    Uncaught,
}

/// Why a move ended before its time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halt {
    NoticedBy(ObjectId),
    /// What the pilot was told to look out for has happened.
    Done,
    /// The move cannot be made.
    Blocked,
}

pub type Moved = Result<(), Halt>;

pub struct Pilot<'a> {
    pub sim: &'a mut Sim,
    /// How many steps it has simulated.
    pub spent: u64,
    nerve: Nerve,
    is_done: &'a dyn Fn(&Sim) -> bool,
    trail: Trail,
    /// The inputs since `trail`.
    fresh: Vec<(Input, u32)>,
    hover_until: u32,
    heading: Vec2,
    /// The last input was idle.
    paused: bool,
    latecomers: Latecomers,
}

impl<'a> Pilot<'a> {
    /// Every move must also come off when begun `window` ticks late.
    pub fn new(sim: &'a mut Sim, nerve: Nerve, window: u32, is_done: &'a dyn Fn(&Sim) -> bool) -> Self {
        let (trail, fresh) = Default::default();
        let latecomers = Latecomers::new(sim, window);
        Self {
            sim,
            spent: 0,
            nerve,
            is_done,
            trail,
            fresh,
            hover_until: 0,
            heading: Vec2::ZERO,
            paused: true,
            latecomers,
        }
    }

    pub fn resume(&mut self, node: &Node) {
        self.sim.restore(&node.snapshot);
        (self.trail, self.hover_until, self.heading) = (node.trail.clone(), node.hover_until, Vec2::ZERO);
        self.fresh.clear();
        self.paused = node.paused;
        self.latecomers.restore(&node.latecomers);
    }

    pub fn node(&mut self) -> Node {
        self.trail = self.trail.extended(std::mem::take(&mut self.fresh));
        Node {
            snapshot: self.sim.snapshot(),
            trail: self.trail.clone(),
            hover_until: self.hover_until,
            paused: self.paused,
            latecomers: self.latecomers.snapshots(),
        }
    }

    pub fn pos(&self) -> Vec2 {
        self.sim.burglar().pos
    }

    pub fn cell(&self) -> Cell {
        cell_of(self.pos())
    }

    fn give(&mut self, input: Input) -> Moved {
        let input = Input { hover: self.sim.tick() < self.hover_until, ..input };
        match self.fresh.last_mut() {
            Some((last, ticks)) if *last == input => *ticks += 1,
            _ => self.fresh.push((input, 1)),
        }
        self.spent += 1;
        let was_paused = std::mem::replace(&mut self.paused, is_idle(&input));
        self.latecomers.follow(self.sim, &input, was_paused)?;
        for event in self.sim.step(&input) {
            match *event {
                Event::Bark { guard, about: Bark::Glimpsed, .. } if self.nerve == Nerve::Unglimpsed => {
                    return Err(Halt::NoticedBy(guard));
                }
                Event::Bark { guard, about: Bark::Spotted | Bark::SawHiding, .. }
                    if self.nerve < Nerve::Uncaught =>
                {
                    return Err(Halt::NoticedBy(guard));
                }
                Event::Caught { guard } => return Err(Halt::NoticedBy(guard)),
                _ => {}
            }
        }
        match self.sim.outcome() {
            _ if (self.is_done)(self.sim) => Err(Halt::Done),
            Outcome::Playing => Ok(()),
            Outcome::Escaped | Outcome::Caught => Err(Halt::Blocked),
        }
    }

    pub fn wait(&mut self, ticks: u32) -> Moved {
        (0..ticks).try_for_each(|_| self.give(Input::default()))
    }

    pub fn wait_for_boomerang(&mut self) -> Moved {
        self.hover_until = 0;
        while self.sim.boomerang().phase != Phase::Held {
            self.wait(1)?;
        }
        Ok(())
    }

    /// Keeps the button down for `held` ticks.
    pub fn throw(&mut self, target: Vec2, held: u32) -> Moved {
        self.hover_until = self.sim.tick() + held;
        // Round numbers keep the replay readable.
        self.give(Input { throw: Some((target * 100.0).round() / 100.0), ..Input::default() })
    }

    pub fn interact(&mut self) -> Moved {
        self.give(Input { interact: true, ..Input::default() })
    }

    pub fn leave_wardrobe(&mut self) -> Moved {
        if self.sim.burglar().wardrobe.is_some() {
            self.interact().and_then(|()| self.wait(1))
        } else {
            Ok(())
        }
    }

    /// One tick of walking toward a point.
    pub fn press_toward(&mut self, point: Vec2, run: bool) -> Moved {
        let input = self.keys_toward(point - self.pos(), run);
        self.give(input)
    }

    /// Makes for a neighbouring cell, opening its door, until he has left the one that he is in.
    pub fn step_to(&mut self, next: Cell, run: bool) -> Moved {
        let home = self.cell();
        for _ in 0..STEP_PATIENCE {
            let pos = self.pos();
            if cell_of(pos) != home {
                return Ok(());
            }
            let query = self.sim.query();
            let opens = |door| {
                query.can_unlock(door)
                    && query.usable_from(pos).is_some_and(|(it, _)| it == Usable::Door(door))
            };
            let interact = query.shut_door_at(next).is_some_and(opens);
            let input = self.keys_toward(centre_of(next) - pos, run);
            self.give(Input { interact, ..input })?;
        }
        Err(Halt::Blocked)
    }

    fn keys_toward(&mut self, offset: Vec2, run: bool) -> Input {
        let wanted = offset.normalize_or_zero();
        if self.heading.normalize_or_zero().dot(wanted) < SAME_HEADING {
            let key = |part: f32| if part.abs() < SIN_22_5 { 0.0 } else { part.signum() };
            self.heading = Vec2::new(key(wanted.x), key(wanted.y));
        }
        Input { walk: self.heading, run, ..Input::default() }
    }
}
