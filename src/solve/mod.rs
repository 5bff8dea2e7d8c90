//! The search for a winning run. It plays the real simulation, with no hints from the level.
//!
//! A heist is a chain of subgoals: a key, a piece of loot, the exit. The search for one is Go-Explore: it goes back
//! to a promising state in its `archive`, and tries a short random `action` from there. What it achieves becomes a
//! checkpoint in the `pool`, from which every thread picks its next search. docs/solver.md has the reasons.

mod action;
mod archive;
mod bot;
mod constraints;
mod cost_field;
mod delayed_runs;
mod explore;
mod halt;
mod input_log;
mod pool;
mod slack;
mod subgoal;
mod subgoal_search;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

pub use constraints::Constraints;
pub use pool::SolveProgress;
pub use slack::narrowest_window;

use crate::replay::Replay;
use crate::sim::{LevelData, Sim};
use pool::Pool;

const REPORT_EVERY: Duration = Duration::from_millis(100);

/// Searches on every core until it has a win or the time is up, and reports now and then how far it is.
pub fn solve(
    level_data: &Arc<LevelData>,
    constraints: Constraints,
    time: Duration,
    report: impl Fn(&SolveProgress),
) -> Result<Replay, SolveProgress> {
    let began = Instant::now();
    let pool = Mutex::new(Pool::new(&Sim::new(level_data.clone()), constraints));
    let lock = || pool.lock().expect("no searcher panics");
    let stop = AtomicBool::new(false);
    let main_thread = thread::current();

    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                let (mut sim, mut rng) = (Sim::new(level_data.clone()), fastrand::Rng::new());
                while !stop.load(Ordering::Relaxed) {
                    let job = lock().next_job(&mut rng);
                    let result = explore::search(&mut sim, &job, constraints, &mut rng, &|| {
                        stop.load(Ordering::Relaxed)
                    });
                    if lock().accept(&job, result) {
                        stop.store(true, Ordering::Relaxed);
                        main_thread.unpark();
                    }
                }
            });
        }
        while !stop.load(Ordering::Relaxed) && began.elapsed() < time {
            report(&lock().progress());
            thread::park_timeout(REPORT_EVERY.min(time.saturating_sub(began.elapsed())));
        }
        stop.store(true, Ordering::Relaxed);
    });
    let pool = lock();
    pool.win().map(|log| log.replay(level_data)).ok_or_else(|| pool.progress())
}

/// A par that leaves a person room to look, wait and think, from the seconds that the solver's run took.
pub fn suggested_par(seconds: f32) -> u32 {
    const ROUNDED_TO: u32 = 5;
    ((seconds * 1.5 + 20.0) as u32).next_multiple_of(ROUNDED_TO)
}
