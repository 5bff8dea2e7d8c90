//! Running searches on many cores, with the result that one core would give.
//!
//! Jobs are made in a fixed order, some way ahead, on the guess that those before them will fail. Their results are taken in
//! that order too. One that gets farther proves the guess wrong, and all that came after it are dropped.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};

use fastrand::Rng;

use super::constraints::Problem;
use super::pool::{self, Job, Pool, SearchResult, SolveProgress};
use super::{archive, explore, guide};
use crate::sim::Input;

/// For all threads together.
const MEMORY_BYTES: usize = 2 << 30;
/// The jobs ahead at first, and at most. Each failure adds half a job, since the further ahead, the less a job knows.
const LOOKAHEAD: (usize, usize) = (4, 128);

struct Slot {
    job: Job,
    is_dropped: AtomicBool,
    result: Mutex<Option<(SearchResult, u64)>>,
}

struct Queue {
    pool: Pool,
    rng: Rng,
    slots: VecDeque<Arc<Slot>>,
    /// How many of the slots have been begun.
    begun: usize,
    since_progress: usize,
    /// The steps of the jobs that count, since the last that got farther.
    spent: u64,
    is_over: bool,
}

/// The inputs of a win, unless it is stopped or runs out of steps.
pub fn search(
    problem: &Problem,
    threads: usize,
    max_steps: u64,
    stop: &(dyn Fn() -> bool + Sync),
    report: &(dyn Fn(SolveProgress) + Sync),
) -> Option<Vec<Input>> {
    let pool = Pool::new(&problem.sim(), problem.constraints);
    report(pool.progress());
    let mut queue = Queue {
        pool,
        rng: Rng::with_seed(problem.seed),
        slots: VecDeque::new(),
        begun: 0,
        since_progress: 0,
        spent: 0,
        is_over: false,
    };
    queue.take_results(max_steps);
    let (queue, changed) = (Mutex::new(queue), Condvar::new());
    let lock = || queue.lock().expect("no searcher panics");
    let work = || {
        let mut sim = problem.sim();
        while let Some(slot) = next_slot(lock(), &changed) {
            let result = explore::search(&mut sim, &slot.job, problem, max_steps, &|| {
                slot.is_dropped.load(Ordering::Relaxed) || stop()
            });
            *slot.result.lock().expect("no searcher panics") = Some(result);
            let mut queue = lock();
            queue.take_results(if stop() { 0 } else { max_steps });
            report(queue.pool.progress());
            changed.notify_all();
        }
    };
    let threads =
        threads.min((MEMORY_BYTES - pool::MEMORY_BYTES) / (archive::MEMORY_BYTES + 2 * guide::MEMORY_BYTES));
    std::thread::scope(|scope| {
        (1..threads).for_each(|_| _ = scope.spawn(work));
        work();
    });
    lock().pool.win().map(|log| log.inputs())
}

fn next_slot(queue: MutexGuard<Queue>, changed: &Condvar) -> Option<Arc<Slot>> {
    let mut queue = changed
        .wait_while(queue, |queue| !queue.is_over && queue.begun == queue.slots.len())
        .expect("no searcher panics");
    let slot = queue.slots.get(queue.begun)?.clone();
    queue.begun += 1;
    Some(slot)
}

impl Queue {
    /// Takes those that are next in order, and after each makes the jobs that follow from it.
    fn take_results(&mut self, max_steps: u64) {
        while !self.is_over {
            while self.slots.len() < (LOOKAHEAD.0 + self.since_progress / 2).min(LOOKAHEAD.1) {
                self.slots.push_back(Arc::new(Slot {
                    job: self.pool.next_job(&mut self.rng),
                    is_dropped: AtomicBool::new(false),
                    result: Mutex::new(None),
                }));
            }
            let Some((result, steps)) = self.slots[0].result.lock().expect("no searcher panics").take()
            else {
                return;
            };
            let slot = self.slots.pop_front().expect("it was just read");
            (self.begun, self.spent, self.since_progress) =
                (self.begun - 1, self.spent + steps, self.since_progress + 1);
            let got_farther = self.pool.accept(&slot.job, result);
            self.is_over = self.pool.win().is_some() || !got_farther && self.spent >= max_steps;
            if got_farther || self.is_over {
                for slot in self.slots.drain(..) {
                    slot.is_dropped.store(true, Ordering::Relaxed);
                    self.pool.withdraw(&slot.job);
                }
                (self.begun, self.spent, self.since_progress) = (0, 0, 0);
            }
        }
    }
}
