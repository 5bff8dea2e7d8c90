//! Tidying a winning run: every throw and every detour that it can do without is taken out.

use super::constraints::Problem;
use super::slack::is_idle;
use super::subgoal_search::has_won;
use super::tricks::Tricks;
use crate::geom::{Vec2, disc_passes};
use crate::sim::{Event, Input, Outcome, Sim, Snapshot, TICK, ticks};

/// It gives up on tidying after this many steps, and this many more for each step of the run.
const MAX_STEPS: (u64, u64) = (15_000, 6);
/// A detour is longer than the straight way by this many tiles, and is over within this many seconds.
const DETOUR: (f32, f32) = (1.5, 10.0);
/// An inventive search may wander for this many seconds before it does what matters.
const WANDER_SECONDS: f32 = 60.0;

struct Polisher<'a> {
    problem: &'a Problem,
    trial: Sim,
    inputs: Vec<Input>,
    /// Before each input and after the last: where the burglar is, and how often he has been noticed.
    trace: Vec<(Vec2, u32)>,
    spent: u64,
}

pub fn polish(problem: &Problem, inputs: Vec<Input>, stop: &dyn Fn() -> bool) -> Vec<Input> {
    let mut sim = problem.sim();
    let mut polisher = Polisher {
        problem,
        trial: problem.sim(),
        inputs: Vec::new(),
        trace: vec![(sim.burglar_pos(), 0)],
        spent: 0,
    };
    if !polisher.try_from(0, &problem.start, inputs.clone(), u32::MAX) {
        return inputs;
    }
    // Throws first, as they matter most if the steps run out.
    for edit in [Polisher::drop_throw, Polisher::cut_wander, Polisher::cut_detour] {
        sim.restore(&problem.start);
        for at in 0.. {
            if at >= polisher.inputs.len()
                || polisher.spent > MAX_STEPS.0 + MAX_STEPS.1 * inputs.len() as u64
                || stop()
            {
                break;
            }
            let allowed = polisher.trace[polisher.inputs.len()].1;
            edit(&polisher, at, &sim)
                .into_iter()
                .any(|rest| polisher.try_from(at, &sim.snapshot(), rest, allowed));
            sim.step(&polisher.inputs[at]);
        }
    }
    polisher.inputs
}

impl Polisher<'_> {
    /// Takes `rest` in place of the inputs from `at` on, if it wins and is noticed no more often than is allowed.
    fn try_from(&mut self, at: usize, state: &Snapshot, mut rest: Vec<Input>, allowed: u32) -> bool {
        let (sim, constraints) = (&mut self.trial, self.problem.constraints);
        let (mut trace, mut noticed) = (Vec::new(), self.trace[at].1);
        sim.restore(state);
        for input in &rest {
            self.spent += 1;
            noticed += sim
                .step(input)
                .iter()
                .filter(|event| matches!(event, Event::Noticed { .. } | Event::Spotted { .. }))
                .count() as u32;
            trace.push((sim.burglar_pos(), noticed));
            let is_forbidden = constraints.without != Tricks::NONE
                && Tricks::of_step(sim, input).overlaps(constraints.without);
            if noticed > allowed || is_forbidden || constraints.unseen && sim.state().ever_chased {
                return false;
            }
            if sim.outcome() != Outcome::Playing {
                break;
            }
        }
        if !has_won(sim, constraints) {
            return false;
        }
        rest.truncate(trace.len());
        self.inputs.splice(at.., rest);
        self.trace.splice(at + 1.., trace);
        true
    }

    /// The rest of the run without the throw at `at`. He stands still for as long, so that all that follows keeps its time.
    fn drop_throw(&self, at: usize, sim: &Sim) -> Vec<Vec<Input>> {
        if self.inputs[at].throw.is_none() {
            return Vec::new();
        }
        let mut rest = self.inputs[at..].to_vec();
        rest[0].throw = None;
        rest.iter_mut()
            .take(ticks(sim.tuning().throw_seconds) as usize)
            .for_each(|input| input.walk = Vec2::ZERO);
        rest.iter_mut()
            .take_while(|input| input.throw.is_none())
            .for_each(|input| (input.hover, input.recall) = (false, false));
        vec![rest]
    }

    /// The rest of the run without a long ramble that begins at `at`.
    fn cut_wander(&self, at: usize, sim: &Sim) -> Vec<Vec<Input>> {
        let mut cuts = self.straightened(at, sim, WANDER_SECONDS);
        cuts.truncate(1);
        cuts.retain(|rest| at + rest.len() + (ticks(DETOUR.1 / 2.0) as usize) < self.inputs.len());
        cuts
    }

    fn cut_detour(&self, at: usize, sim: &Sim) -> Vec<Vec<Input>> {
        self.straightened(at, sim, DETOUR.1)
    }

    /// The rest of the run with the longest detour that begins at `at` walked straight: at once, or with the time saved spent waiting.
    fn straightened(&self, at: usize, sim: &Sim, seconds: f32) -> Vec<Vec<Input>> {
        let turns_at = |index: usize| index == 0 || self.inputs[index].walk != self.inputs[index - 1].walk;
        if !turns_at(at) || is_idle(&self.inputs[at]) {
            return Vec::new();
        }
        let (from, tuning, mut walked, mut end) = (self.trace[at].0, sim.tuning(), 0.0, None);
        let only_walks = |&index: &usize| {
            Input { walk: Vec2::ZERO, run: false, hover: false, ..self.inputs[index - 1] } == Input::default()
        };
        for index in (at + 1..self.inputs.len()).take(ticks(seconds) as usize).take_while(only_walks) {
            let pos = self.trace[index].0;
            walked += pos.distance(self.trace[index - 1].0);
            if turns_at(index)
                && walked > pos.distance(from) * 1.1 + DETOUR.0
                && disc_passes(from, pos, tuning.body_radius, |cell| sim.query().stops_walkers(cell))
            {
                end = Some(index);
            }
        }
        let Some(end) = end else { return Vec::new() };
        // Diagonally first, as with keys.
        let (offset, stride) = (
            self.trace[end].0 - from - (sim.burglar().vel * tuning.slow_down_seconds / 2.0),
            tuning.walk_speed * TICK,
        );
        let diagonal = offset.signum() * offset.abs().min_element();
        let keys = |leg: Vec2| {
            std::iter::repeat_n(
                Input {
                    walk: Vec2::select(leg.abs().cmpgt(Vec2::splat(1e-3)), leg.signum(), Vec2::ZERO),
                    ..Input::default()
                },
                (leg.length() / stride).round() as usize,
            )
        };
        let way: Vec<Input> = keys(diagonal).chain(keys(offset - diagonal)).collect();
        let Some(spare) = (end - at).checked_sub(way.len()) else { return Vec::new() };
        let with_waits = |before: usize, after: usize| {
            let idle = |count| std::iter::repeat_n(Input::default(), count);
            let new = idle(before)
                .chain(way.iter().copied())
                .chain(idle(after))
                .zip(&self.inputs[at..])
                .map(|(input, old)| Input { hover: old.hover, ..input });
            new.chain(self.inputs[end..].iter().copied()).collect()
        };
        vec![with_waits(0, 0), with_waits(0, spare), with_waits(spare, 0)]
    }
}
