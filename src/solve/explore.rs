//! The loop of Go-Explore, for one subgoal.

use fastrand::Rng;

use super::action::Pace;
use super::bot::{Bot, Tolerance};
use super::constraints::Constraints;
use super::pool::{Job, SearchResult};
use super::subgoal::Subgoal;
use super::subgoal_search::{SubgoalSearch, has_won};
use crate::sim::{Outcome, Sim};

/// The safe field is made anew after this many tries, and one more for every so many cells that it has.
const TRIES_BETWEEN_FIELDS: (u32, u32) = (150, 50);
/// What a try counts as beyond its steps, so that even one that takes none uses up patience.
const STEPS_PER_TRY: u64 = 10;

pub fn search(
    sim: &mut Sim,
    job: &Job,
    constraints: Constraints,
    rng: &mut Rng,
    stop: &dyn Fn() -> bool,
) -> SearchResult {
    sim.restore(&job.starts[0].snapshot);
    let subgoal = choose_subgoal(&Subgoal::ranked(sim, constraints), job.attempt, rng);
    let needs_window = constraints.window > 0 && (sim.state().prizes_left > 0 || sim.haul().prizes == 0);
    let is_done = |sim: &Sim| {
        subgoal.is_done(sim)
            && (subgoal == Subgoal::Leave || sim.outcome() == Outcome::Playing || has_won(sim, constraints))
    };
    let window = if needs_window { constraints.window } else { 0 };
    let bot = Bot::new(sim, choose_tolerance(constraints, job.attempt, rng), window, &is_done);
    let mut search = SubgoalSearch::new(bot, subgoal, constraints, job.attempt, rng);
    explore(&mut search, job, stop);
    search.result(needs_window, stop)
}

/// The likeliest at first, and after failures any, the likelier more often.
fn choose_subgoal(ranked: &[Subgoal], attempt: u32, rng: &mut Rng) -> Subgoal {
    let passed_over = if attempt < 2 { 0 } else { (0..).take_while(|_| rng.bool()).count() };
    ranked[passed_over % ranked.len()]
}

/// A run in which no one so much as glimpses the burglar leaves the most room for a person, so it is tried first.
fn choose_tolerance(constraints: Constraints, attempt: u32, rng: &mut Rng) -> Tolerance {
    let caution = if constraints.window > 0 { 0.75 } else { 0.4 };
    match () {
        _ if attempt < 2 || rng.f32() < caution => Tolerance::Unnoticed,
        _ if constraints.unseen || rng.bool() => Tolerance::Unchased,
        _ => Tolerance::Uncaught,
    }
}

fn explore(search: &mut SubgoalSearch, job: &Job, stop: &dyn Fn() -> bool) {
    let frontier =
        job.frontier.iter().filter(|(subgoal, _)| *subgoal == search.subgoal).map(|(_, node)| node);
    for start in job.starts.iter().chain(frontier.collect::<Vec<_>>()) {
        search.bot.resume(start);
        let moved = search.archive_state().and_then(|()| search.advance(Pace::RunUnheard, false));
        search.record(moved);
    }
    let cells = search.bot.sim.level().tiles.size().element_product() as u32;
    let mut tries = 0;
    while search.has_patience() && !stop() {
        let Some(node) = search.archive.pick() else { break };
        search.bot.resume(node);
        search.bot.spent += STEPS_PER_TRY;
        let moved = search.try_random_action();
        search.record(moved);
        tries += 1;
        if tries % (TRIES_BETWEEN_FIELDS.0 + cells / TRIES_BETWEEN_FIELDS.1) == 0 {
            search.update_safe_field();
        }
    }
}
