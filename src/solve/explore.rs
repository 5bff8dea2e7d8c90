//! The loop of Go-Explore, for one subgoal.

use fastrand::Rng;

use super::bot::{Bot, Tolerance};
use super::constraints::{Constraints, Problem};
use super::cost_field::LOCKED_DOOR_COST;
use super::guide::{Guides, Manner};
use super::moves::Pace;
use super::pool::{Job, SearchResult};
use super::subgoal::{Means, Subgoal};
use super::subgoal_search::{SubgoalSearch, has_won};
use crate::geom::cell_of;
use crate::level::ObjectId;
use crate::sim::{Outcome, Sim};

/// The safest ways are worked out anew after this many tries, and one more for every so many cells.
const TRIES_BETWEEN_FIELDS: (u32, u32) = (150, 50);
/// What a try counts as beyond its steps, so that even one that takes none uses up patience.
const STEPS_PER_TRY: u64 = 20;

/// Gives its result and the steps that it took, which depend on the job alone unless it is stopped.
pub fn search(
    sim: &mut Sim,
    job: &Job,
    problem: &Problem,
    max_steps: u64,
    stop: &dyn Fn() -> bool,
) -> (SearchResult, u64) {
    let (rng, mut constraints) = (&mut Rng::with_seed(job.seed), problem.constraints);
    sim.restore(&job.starts[0].snapshot);
    let subgoal = next_of(&problem.itinerary, sim, constraints)
        .unwrap_or_else(|| choose_subgoal(&Subgoal::ranked(sim, constraints), job.attempt, rng));
    // What went wrong later may have had to be prepared before this.
    let prepares =
        job.attempt >= 2 && !job.dead_ends.is_empty() && sim.level_data().has_wiring && rng.u32(..3) == 0;
    let inventive = prepares
        || is_stumped(sim, subgoal, constraints)
        || job.attempt >= 2 && rng.u32(..if constraints.allows_throw(0) { 2 } else { 8 }) == 0;
    if sim.state().prizes_left == 0 && sim.haul().prizes > 0 {
        constraints.window = 0;
    }
    // Where throws are few, some searches must leave a share for later.
    if let Some(max) = constraints.max_throws.filter(|_| subgoal != Subgoal::Leave && rng.bool()) {
        constraints.max_throws = Some(rng.u32(job.starts[0].hands.throws.min(max)..=max));
    }
    let is_done = |sim: &Sim| {
        if sim.outcome() == Outcome::Playing { subgoal.is_done(sim) } else { has_won(sim, constraints) }
    };
    let bot = Bot::new(sim, choose_tolerance(constraints, job.attempt, rng), constraints, &is_done);
    let mut search = SubgoalSearch::new(bot, subgoal, job.attempt, inventive, rng);
    if subgoal != Subgoal::Leave && job.attempt > 0 {
        search.dead_ends =
            job.dead_ends.iter().map(|state| if prepares { state.house } else { state.situation }).collect();
    }
    explore(&mut search, job, max_steps, stop);
    let spent = search.bot.spent;
    (search.result(problem, stop), spent)
}

fn next_of(itinerary: &[ObjectId], sim: &Sim, constraints: Constraints) -> Option<Subgoal> {
    let all = Subgoal::all(sim.query(), constraints);
    let subgoal_at = |&id: &ObjectId| {
        all.iter().copied().find(|subgoal| subgoal.object().is_some_and(|object| object.id == id))
    };
    itinerary.iter().filter_map(subgoal_at).find(|subgoal| !subgoal.is_done(sim))
}

/// The likeliest at first, and after failures any, the likelier more often.
fn choose_subgoal(ranked: &[Subgoal], attempt: u32, rng: &mut Rng) -> Subgoal {
    let passed_over = if attempt < 2 { 0 } else { (0..).take_while(|_| rng.bool()).count() };
    ranked[passed_over % ranked.len()]
}

/// Whether it would be out of reach even with no guards about, unless something is done to the house.
fn is_stumped(sim: &Sim, subgoal: Subgoal, constraints: Constraints) -> bool {
    let (guide, cell) = (
        Guides::new(sim, constraints.allows_throw(0)).to(subgoal, Manner::Shortest, sim),
        cell_of(sim.burglar_pos()),
    );
    guide.field.distance(cell) >= LOCKED_DOOR_COST || guide.means_at(cell) == Some(Means::Trick)
}

/// A run in which no one so much as glimpses the burglar leaves the most room for a person, so it is tried first.
fn choose_tolerance(constraints: Constraints, attempt: u32, rng: &mut Rng) -> Tolerance {
    let caution = if constraints.window > 0 { 0.75 } else { 0.3 };
    match () {
        _ if attempt < 1 || rng.f32() < caution => Tolerance::Unnoticed,
        _ if constraints.unseen || attempt < 2 || rng.bool() => Tolerance::Unchased,
        _ => Tolerance::Uncaught,
    }
}

fn explore(search: &mut SubgoalSearch, job: &Job, max_steps: u64, stop: &dyn Fn() -> bool) {
    let subgoal = search.subgoal;
    let frontier = job.frontier.iter().filter(|(toward, _)| *toward == subgoal).map(|(_, node)| node);
    for start in job.starts.iter().chain(frontier) {
        search.bot.resume(start);
        let moved = search.archive_state().and_then(|()| search.advance(Pace::RunUnheard, Manner::Shortest));
        search.record(moved);
    }
    // Nothing beats going straight there, unless that has led nowhere before.
    if search.is_refining() && job.attempt == 0 {
        return;
    }
    let cells = search.bot.sim.level().tiles.size().element_product() as u32;
    let mut tries = 0;
    while search.has_patience(tries) && search.bot.spent < max_steps && !stop() {
        let Some(node) = search.archive.pick() else { break };
        search.bot.resume(node);
        search.bot.spent += STEPS_PER_TRY;
        let moved = search.try_random_action();
        search.record(moved);
        tries += 1;
        if tries % (TRIES_BETWEEN_FIELDS.0 + cells / TRIES_BETWEEN_FIELDS.1) == 0 {
            search.guides.forget_safest();
        }
    }
}
