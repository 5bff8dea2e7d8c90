//! The search for a winning run. It plays the real simulation, with no hints from the level.
//!
//! A heist is a chain of subgoals: a key, a piece of loot, the exit. The search for one is Go-Explore: it goes back
//! to a promising state in its `archive`, and tries a short random `action` from there. What it achieves becomes a
//! checkpoint in the `pool`, from which every thread picks its next search. docs/solver.md has the reasons.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod action;
mod aim;
mod archive;
mod bot;
mod constraints;
mod cost_field;
mod delayed_runs;
mod explore;
mod guide;
mod halt;
mod input_log;
mod moves;
mod polish;
mod pool;
mod schedule;
mod slack;
mod subgoal;
mod subgoal_search;
#[cfg(test)]
mod tests;
mod tricks;

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

pub use constraints::{Constraints, Problem};
pub use pool::SolveProgress;
pub use slack::{Window, narrowest_window};
pub use tricks::{Trick, Tricks};

use crate::background::Background;
use crate::sim::{Input, ticks};

const REPORT_EVERY: Duration = Duration::from_millis(100);
/// A run of up to this many seconds whose window is under this many is sought again with that window, for this many steps.
const WIDENING: (f32, f32, u64) = (20.0, 0.5, 150_000);

pub fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Searches until it has a win or is stopped. The win depends on the problem alone, not on the threads or the time.
pub fn search(
    problem: &Problem,
    threads: usize,
    stop: &(dyn Fn() -> bool + Sync),
    report: &(dyn Fn(SolveProgress) + Sync),
) -> Option<Vec<Input>> {
    search_within(problem, threads, u64::MAX, stop, report)
}

/// The same, giving up after a number of steps that get it no farther, and so at the same point on every machine.
pub fn search_within(
    problem: &Problem,
    threads: usize,
    max_steps: u64,
    stop: &(dyn Fn() -> bool + Sync),
    report: &(dyn Fn(SolveProgress) + Sync),
) -> Option<Vec<Input>> {
    let tidied = |problem: &Problem, inputs: Vec<Input>| {
        let (polished, window) = (polish::polish(problem, inputs.clone(), stop), problem.constraints.window);
        if polished != inputs
            && (window == 0 || is_wide(problem, &polished, window, stop))
            && slack::survives_poor_aim(problem, &polished, stop)
        {
            polished
        } else {
            inputs
        }
    };
    let found = tidied(problem, schedule::search(problem, threads, max_steps, stop, report)?);
    let window = ticks(WIDENING.1);
    if problem.constraints.window > 0
        || !problem.constraints.unseen
        || found.len() > ticks(WIDENING.0) as usize
        || is_wide(problem, &found, window, stop)
    {
        return Some(found);
    }
    let wider = Problem { constraints: Constraints { window, ..problem.constraints }, ..problem.clone() };
    Some(
        schedule::search(&wider, threads, WIDENING.2, stop, &|_| {})
            .map_or(found, |inputs| tidied(&wider, inputs)),
    )
}

fn is_wide(problem: &Problem, inputs: &[Input], window: u32, stop: &dyn Fn() -> bool) -> bool {
    slack::too_tight(problem, slack::to_last_prize(problem, inputs), window, None, stop).is_none()
}

/// Searches on every core, reports now and then how far it is, and returns soon after `time` however slow a step may be.
pub fn solve(
    problem: &Problem,
    time: Duration,
    mut report: impl FnMut(&SolveProgress),
) -> Result<Vec<Input>, SolveProgress> {
    /// For the threads to end their tries, and hand in what they have.
    const GRACE: Duration = Duration::from_millis(250);
    let (began, problem, progress) =
        (Instant::now(), problem.clone(), Arc::new(Mutex::new(SolveProgress::default())));
    let shared = progress.clone();
    let latest = || progress.lock().expect("no searcher panics").clone();
    let search = Background::start(move |stop| {
        search(&problem, all_cores(), &|| stop() || began.elapsed() >= time, &|now| {
            *shared.lock().expect("no searcher panics") = now
        })
    });
    while let Some(left) = (time + GRACE).checked_sub(began.elapsed()) {
        match search.wait(left.min(REPORT_EVERY)) {
            Some(found) => return found.ok_or_else(latest),
            None => report(&latest()),
        }
    }
    Err(latest())
}

/// A par that leaves a person room to look, wait and think, from the seconds that the solver's run took.
pub fn suggested_par(seconds: f32) -> u32 {
    const ROUNDED_TO: u32 = 5;
    ((seconds * 1.5 + 20.0) as u32).next_multiple_of(ROUNDED_TO)
}
