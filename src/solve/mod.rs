//! The search for a winning run. It plays the real simulation, with no hints from the level.
//!
//! A heist is a chain of errands: a key, a piece of loot, the exit. Each `leg` searches for one errand by
//! trying short random `gambit`s from the most promising states that it has reached. What a leg achieves
//! goes into the `pool`, from which every thread picks its next leg. docs/solver.md has the reasons.

mod archive;
mod errand;
mod field;
mod gambit;
mod latecomers;
mod leeway;
mod leg;
mod pilot;
mod pool;
#[cfg(test)]
mod tests;
mod trail;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

pub use leeway::narrowest_window;
pub use pool::Headway;

use crate::replay::Replay;
use crate::sim::{LevelData, Sim};
use pool::Pool;

const REPORT_EVERY: Duration = Duration::from_millis(100);

/// What kind of win is wanted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wish {
    pub unseen: bool,
    pub all_loot: bool,
    pub no_throw: bool,
    /// The leeway, in ticks, that every pause on the way to the prize must leave.
    pub window: u32,
}

/// Searches on every core until it has a win or the time is up, and reports now and then how far it is.
pub fn solve(
    level_data: &Arc<LevelData>,
    wish: Wish,
    time: Duration,
    report: impl Fn(&Headway),
) -> Result<Replay, Headway> {
    let began = Instant::now();
    let pool = Mutex::new(Pool::new(&Sim::new(level_data.clone()), wish));
    let lock = || pool.lock().expect("no searcher panics");
    let stop = AtomicBool::new(false);
    let overseer = thread::current();

    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                let (mut sim, mut rng) = (Sim::new(level_data.clone()), fastrand::Rng::new());
                while !stop.load(Ordering::Relaxed) {
                    let task = lock().next_task(&mut rng);
                    let result =
                        leg::search(&mut sim, &task, wish, &mut rng, &|| stop.load(Ordering::Relaxed));
                    if lock().accept(&task, result) {
                        stop.store(true, Ordering::Relaxed);
                        overseer.unpark();
                    }
                }
            });
        }
        while !stop.load(Ordering::Relaxed) && began.elapsed() < time {
            report(&lock().headway());
            thread::park_timeout(REPORT_EVERY.min(time.saturating_sub(began.elapsed())));
        }
        stop.store(true, Ordering::Relaxed);
    });
    let pool = lock();
    pool.win().map(|trail| trail.replay(level_data)).ok_or_else(|| pool.headway())
}

/// A par that leaves a person room to look, wait and think, from the seconds that the solver's run took.
pub fn suggested_par(seconds: f32) -> u32 {
    const ROUNDED_TO: u32 = 5;
    ((seconds * 1.5 + 20.0) as u32).next_multiple_of(ROUNDED_TO)
}
