//! Plays the simulation as a player would, with eight directions and two buttons, and keeps the inputs.

use super::aim;
use super::constraints::Constraints;
use super::cost_field::Step;
use super::delayed_runs::DelayedRuns;
use super::halt::{Halt, MoveResult};
use super::input_log::InputLog;
use super::slack::is_idle;
use super::tricks::{Trick, Tricks};
use crate::geom::{Cell, Vec2, cell_of, centre_of};
use crate::sim::{Cause, Event, Input, Noise, Object, Outcome, Phase, Sim, Snapshot};

/// Long enough to cross a cell at any sane speed, and to give up against a cat.
const MAX_STEP_TICKS: u32 = 90;
/// The keys stay down until the way to go is 30 degrees off.
const SAME_HEADING: f32 = 0.866;
const CLOSE_ENOUGH: f32 = 0.09;
const SIN_22_5: f32 = 0.383;

/// A state that the search can come back to.
#[derive(Clone)]
pub struct Node {
    pub snapshot: Snapshot,
    pub log: InputLog,
    pub hands: Hands,
    delayed_runs: Vec<Snapshot>,
}

/// What the player's hands have done, and are about to.
#[derive(Clone, Copy, Default)]
pub struct Hands {
    pub throws: u32,
    hover_until: u32,
    pub recall_at: Option<u32>,
    /// The last input was not idle.
    is_busy: bool,
}

impl Node {
    pub fn start(snapshot: Snapshot) -> Self {
        Self { snapshot, log: InputLog::default(), hands: Hands::default(), delayed_runs: Vec::new() }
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
    pub constraints: Constraints,
    pub hands: Hands,
    tolerance: Tolerance,
    is_done: &'a dyn Fn(&Sim) -> bool,
    log: InputLog,
    /// The inputs since `log`.
    pending: Vec<(Input, u32)>,
    heading: Vec2,
    delayed_runs: DelayedRuns,
}

impl<'a> Bot<'a> {
    /// Every move must also come off when begun as late as the constraints' window.
    pub fn new(
        sim: &'a mut Sim,
        tolerance: Tolerance,
        constraints: Constraints,
        is_done: &'a dyn Fn(&Sim) -> bool,
    ) -> Self {
        let (log, pending, hands, heading) = Default::default();
        let delayed_runs = DelayedRuns::new(sim, constraints.window);
        Self { sim, spent: 0, constraints, hands, tolerance, is_done, log, pending, heading, delayed_runs }
    }

    pub fn resume(&mut self, node: &Node) {
        self.sim.restore(&node.snapshot);
        (self.log, self.hands, self.heading) = (node.log.clone(), node.hands, Vec2::ZERO);
        self.pending.clear();
        self.delayed_runs.restore(&node.delayed_runs);
    }

    /// Unless the moves that led here fail when they are begun late.
    pub fn node(&mut self) -> Result<Node, Halt> {
        self.delayed_runs.catch_up()?;
        self.log = self.log.extended(std::mem::take(&mut self.pending));
        Ok(Node {
            snapshot: self.sim.snapshot(),
            log: self.log.clone(),
            hands: self.hands,
            delayed_runs: self.delayed_runs.snapshots(),
        })
    }

    pub fn may(&self, trick: Trick) -> bool {
        !self.constraints.without.has(trick)
    }

    pub fn pos(&self) -> Vec2 {
        self.sim.burglar_pos()
    }

    pub fn cell(&self) -> Cell {
        cell_of(self.pos())
    }

    fn give(&mut self, input: Input) -> MoveResult {
        let tick = self.sim.tick();
        let recall = self.hands.recall_at.take_if(|&mut at| at <= tick).is_some()
            && self.may(Trick::Recall)
            && self.sim.phase() == Phase::Flying;
        let input = Input {
            hover: tick < self.hands.hover_until && self.may(Trick::Hover),
            run: input.run && self.may(Trick::Run),
            recall,
            ..input
        };
        match self.pending.last_mut() {
            Some((last, ticks)) if *last == input => *ticks += 1,
            _ => self.pending.push((input, 1)),
        }
        self.spent += 1;
        let was_paused = !std::mem::replace(&mut self.hands.is_busy, !is_idle(&input));
        self.delayed_runs.follow(self.sim, &input, was_paused);
        self.sim.step(&input);
        let without = self.constraints.without;
        if without != Tricks::NONE && Tricks::of_step(self.sim, &input).overlaps(without) {
            return Err(Halt::Blocked);
        }
        for event in self.sim.events() {
            match *event {
                // A thrown glow that draws a guard's eyes may be just what is wanted.
                Event::Noticed { cause: Cause::Spill, .. } if self.sim.phase() != Phase::Held => {}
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

    /// Ends a hover, and takes it off a hook.
    pub fn let_go(&mut self) {
        self.hands.hover_until = 0;
        if self.sim.boomerang().hooked.is_some() {
            self.hands.recall_at = Some(0);
        }
    }

    pub fn wait_for_boomerang(&mut self) -> MoveResult {
        while self.sim.phase() != Phase::Held {
            self.let_go();
            self.give(Input::default())?;
        }
        Ok(())
    }

    /// Keeps the button down for `held` ticks.
    pub fn throw(&mut self, target: Vec2, held: u32) -> MoveResult {
        let error = self.constraints.aim;
        if !self.constraints.allows_throw(self.hands.throws)
            || error > 0.0 && !aim::tolerates(self.sim.query(), self.pos(), target, error)
        {
            return Err(Halt::Blocked);
        }
        self.hands = Hands {
            throws: self.hands.throws + 1,
            hover_until: self.sim.tick() + held,
            recall_at: None,
            ..self.hands
        };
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

    /// Walks to a point nearby, and stops on it.
    pub fn stop_at(&mut self, point: Vec2) -> MoveResult {
        for _ in 0..MAX_STEP_TICKS {
            // It coasts this far.
            let rest = self.pos() + self.sim.burglar().vel * self.sim.tuning().slow_down_seconds / 2.0;
            if rest.distance(point) < CLOSE_ENOUGH {
                return Ok(());
            }
            self.press_toward(point, false)?;
        }
        Err(Halt::Blocked)
    }

    pub fn take(&mut self, step: Step, run: bool) -> MoveResult {
        match step {
            Step::Walk(next) => self.step_to(next, run),
            Step::Climb(stairs) => self.climb(stairs),
        }
    }

    fn climb(&mut self, stairs: Object) -> MoveResult {
        self.wait_for_boomerang()?;
        if self.sim.usable() != Some(stairs) {
            self.stop_at(stairs.pos)?;
        }
        self.interact()?;
        // One who has just come off the stairs stands still for a step.
        self.wait(1)?;
        if self.cell() == cell_of(stairs.pos) { Err(Halt::Blocked) } else { Ok(()) }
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
