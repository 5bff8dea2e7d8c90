//! Plays the simulation as a player would, with eight directions and two buttons, and keeps the inputs.

use super::delayed_runs::DelayedRuns;
use super::halt::{Halt, MoveResult};
use super::input_log::InputLog;
use super::slack::is_idle;
use crate::geom::{Cell, Vec2, cell_of, centre_of};
use crate::sim::{Cause, Event, Input, Noise, Outcome, Phase, Sim, Snapshot};

/// Long enough to cross a cell at any sane speed, and to give up against a cat.
const MAX_STEP_TICKS: u32 = 90;
/// The keys stay down until the way to go is 30 degrees off.
const SAME_HEADING: f32 = 0.866;
const SIN_22_5: f32 = 0.383;

/// A state that the search can come back to.
#[derive(Clone)]
pub struct Node {
    pub snapshot: Snapshot,
    pub log: InputLog,
    hover_until: u32,
    paused: bool,
    delayed_runs: Vec<Snapshot>,
}

impl Node {
    pub fn start(sim: &Sim) -> Self {
        Self {
            snapshot: sim.snapshot(),
            log: InputLog::default(),
            hover_until: 0,
            paused: true,
            delayed_runs: Vec::new(),
        }
    }

    pub fn size(&self) -> usize {
        self.snapshot.size() * (1 + self.delayed_runs.len())
    }
}

/// How much attention a run may draw before it is dropped.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Tolerance {
    Unnoticed,
    Unchased,
    Uncaught,
}

pub struct Bot<'a> {
    pub sim: &'a mut Sim,
    /// How many steps it has simulated.
    pub spent: u64,
    tolerance: Tolerance,
    is_done: &'a dyn Fn(&Sim) -> bool,
    log: InputLog,
    /// The inputs since `log`.
    pending: Vec<(Input, u32)>,
    hover_until: u32,
    heading: Vec2,
    /// The last input was idle.
    paused: bool,
    delayed_runs: DelayedRuns,
}

impl<'a> Bot<'a> {
    /// Every move must also come off when begun `window` ticks late.
    pub fn new(
        sim: &'a mut Sim,
        tolerance: Tolerance,
        window: u32,
        is_done: &'a dyn Fn(&Sim) -> bool,
    ) -> Self {
        let (log, pending) = Default::default();
        let delayed_runs = DelayedRuns::new(sim, window);
        Self {
            sim,
            spent: 0,
            tolerance,
            is_done,
            log,
            pending,
            hover_until: 0,
            heading: Vec2::ZERO,
            paused: true,
            delayed_runs,
        }
    }

    pub fn resume(&mut self, node: &Node) {
        self.sim.restore(&node.snapshot);
        (self.log, self.hover_until, self.heading) = (node.log.clone(), node.hover_until, Vec2::ZERO);
        self.pending.clear();
        self.paused = node.paused;
        self.delayed_runs.restore(&node.delayed_runs);
    }

    pub fn node(&mut self) -> Node {
        self.log = self.log.extended(std::mem::take(&mut self.pending));
        Node {
            snapshot: self.sim.snapshot(),
            log: self.log.clone(),
            hover_until: self.hover_until,
            paused: self.paused,
            delayed_runs: self.delayed_runs.snapshots(),
        }
    }

    pub fn pos(&self) -> Vec2 {
        self.sim.burglar_pos()
    }

    pub fn cell(&self) -> Cell {
        cell_of(self.pos())
    }

    fn give(&mut self, input: Input) -> MoveResult {
        let input = Input { hover: self.sim.tick() < self.hover_until, ..input };
        match self.pending.last_mut() {
            Some((last, ticks)) if *last == input => *ticks += 1,
            _ => self.pending.push((input, 1)),
        }
        self.spent += 1;
        let was_paused = std::mem::replace(&mut self.paused, is_idle(&input));
        self.delayed_runs.follow(self.sim, &input, was_paused)?;
        self.sim.step(&input);
        for event in self.sim.events() {
            match *event {
                // A thrown glow that draws a guard's eyes may be just what is wanted.
                Event::Noticed { cause: Cause::Spill, .. } if self.sim.boomerang().phase != Phase::Held => {}
                Event::Noise { kind: Noise::Bell { alarm: true }, .. }
                    if self.tolerance < Tolerance::Uncaught =>
                {
                    return Err(Halt::Blocked);
                }
                Event::Noticed { guard, .. } if self.tolerance == Tolerance::Unnoticed => {
                    return Err(Halt::NoticedBy(guard));
                }
                Event::Spotted { guard } if self.tolerance < Tolerance::Uncaught => {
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

    pub fn wait(&mut self, ticks: u32) -> MoveResult {
        (0..ticks).try_for_each(|_| self.give(Input::default()))
    }

    pub fn wait_for_boomerang(&mut self) -> MoveResult {
        self.hover_until = 0;
        while self.sim.boomerang().phase != Phase::Held {
            self.give(Input { recall: self.sim.boomerang().hooked.is_some(), ..Input::default() })?;
        }
        Ok(())
    }

    /// Keeps the button down for `held` ticks.
    pub fn throw(&mut self, target: Vec2, held: u32) -> MoveResult {
        self.hover_until = self.sim.tick() + held;
        // Round numbers keep the replay readable.
        self.give(Input { throw: Some((target * 100.0).round() / 100.0), ..Input::default() })
    }

    pub fn interact(&mut self) -> MoveResult {
        self.give(Input { interact: true, ..Input::default() })
    }

    pub fn leave_wardrobe(&mut self) -> MoveResult {
        if self.sim.burglar().hiding_in.is_some() {
            self.interact().and_then(|()| self.wait(1))
        } else {
            Ok(())
        }
    }

    /// One tick of walking toward a point.
    pub fn press_toward(&mut self, point: Vec2, run: bool) -> MoveResult {
        let input = self.keys_toward(point - self.pos(), run);
        self.give(input)
    }

    /// Makes for a neighbouring cell, opening its door, until the burglar has left this one.
    pub fn step_to(&mut self, next: Cell, run: bool) -> MoveResult {
        let home = self.cell();
        for _ in 0..MAX_STEP_TICKS {
            let pos = self.pos();
            if cell_of(pos) != home {
                return Ok(());
            }
            let query = self.sim.query();
            let opens = |door| !query.is_locked(door) && query.usable_from(pos) == Some(door);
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
