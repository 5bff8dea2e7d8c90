//! Mansions made from a seed, each proved by the solver. docs/mansions.md has the rules.
//!
//! The `heist` is planned first, as rooms with purposes and the ways between them. Its `layout` then fits a `room` to each,
//! `wiring` and `facade` finish the house, and it is written as a `sketch`. One that cannot be proved is thrown away.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod catalogue;
mod corridor;
mod facade;
mod heist;
mod layout;
mod pose;
mod seed;
mod sketch;
mod story;
#[cfg(test)]
mod tests;
mod wiring;

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

pub use catalogue::Catalogue;
use fastrand::Rng;
pub use seed::{Seed, today};
pub use story::Story;

use crate::check::{Severity, check};
use crate::level::{self, Draft};
use crate::replay::Replay;
use crate::sim::{LevelData, Sim, TICK, ticks};
use crate::solve::{Constraints, Problem, search_within, suggested_par};

pub const DIFFICULTIES: RangeInclusive<u8> = 1..=5;
/// That of tonight's job, and of `generate` unless it is told.
pub const USUAL_DIFFICULTY: u8 = 3;
const FAIR_WINDOW_SECONDS: f32 = 0.5;
/// The solver gives up on a house after this many steps that get it no farther.
const MAX_STEPS: u64 = 50_000;
/// Far more than the game's own rooms ever need. A designer's may be impossible.
const MAX_ATTEMPTS: u32 = 200;
/// Each may take as much memory as a search, and a ninth house is seldom needed.
const MAX_THREADS: usize = 8;

pub struct Mansion {
    /// As Tiled's XML, for a file that lies beside the kit.
    pub map: String,
    /// Unseen, with all the loot.
    pub proof: Replay,
    /// How many houses before it failed their proof.
    pub thrown_away: u32,
}

/// The same for the same seed and rooms, on any machine. `None` if it is stopped, or if the rooms make no house.
///
/// Each thread tries the next house in order, and the first in that order to be proved is the one.
pub fn generate(
    seed: &Seed,
    rooms: &Catalogue,
    threads: usize,
    stop: &(dyn Fn() -> bool + Sync),
) -> Option<Mansion> {
    let (story, mut rng) = (Story::of(seed), seed.rng("house"));
    let seeds = Vec::from_iter((0..MAX_ATTEMPTS).map(|_| rng.u64(..)));
    let (next, first_proved) = (AtomicU32::new(0), AtomicU32::new(MAX_ATTEMPTS));
    let is_needless = |attempt| attempt >= first_proved.load(Ordering::Relaxed) || stop();
    let work = || {
        let attempts = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        attempts.take_while(|&attempt| !is_needless(attempt)).find_map(|attempt| {
            let rng = &mut Rng::with_seed(seeds[attempt as usize]);
            let (map, proof) = proved_house(seed.difficulty, &story, rooms, rng, &|| is_needless(attempt))?;
            first_proved.fetch_min(attempt, Ordering::Relaxed);
            Some(Mansion { map, proof, thrown_away: attempt })
        })
    };
    let mansion = std::thread::scope(|scope| {
        let workers = Vec::from_iter((0..threads.min(MAX_THREADS)).map(|_| scope.spawn(work)));
        let proved = workers.into_iter().filter_map(|worker| worker.join().expect("no generator panics"));
        proved.min_by_key(|mansion| mansion.thrown_away)
    });
    // A search that was stopped may have left its run untidied.
    mansion.filter(|_| !stop())
}

fn proved_house(
    difficulty: u8,
    story: &Story,
    rooms: &Catalogue,
    rng: &mut Rng,
    stop: &(dyn Fn() -> bool + Sync),
) -> Option<(String, Replay)> {
    let heist = heist::plan(difficulty, rng);
    let layout = layout::best(&heist, rooms, rng)?;
    let mut sketch = facade::build(&layout, rng);
    let itinerary = wiring::furnish(&mut sketch, &heist, &layout, story, rng);
    sketch.properties = vec![
        ("title", story.title.clone()),
        ("briefing", story.briefing.clone()),
        ("goal", story.goal.clone()),
    ];

    let (_, draft) = read(&sketch)?;
    let level_data = level_data(&draft);
    if check(&draft, &level_data.tuning).iter().any(|finding| finding.severity == Severity::Error) {
        return None;
    }
    let constraints =
        Constraints { all_loot: true, window: ticks(FAIR_WINDOW_SECONDS), ..Constraints::UNSEEN };
    let problem = Problem { itinerary, ..Problem::new(&Sim::new(level_data), constraints, rng.u64(..)) };
    let inputs = search_within(&problem, 1, MAX_STEPS, stop, &|_| {})?;

    sketch.properties.push(("par", suggested_par(inputs.len() as f32 * TICK).to_string()));
    let (map, draft) = read(&sketch)?;
    Some((map, Replay::new(&self::level_data(&draft)).followed_by(inputs)))
}

fn read(sketch: &sketch::Sketch) -> Option<(String, Draft)> {
    let map = level::sketch::to_map("mansion", sketch.to_string().as_bytes(), "").ok()?;
    let draft = level::load_bytes("mansion", map.as_bytes()).ok()?;
    Some((map, draft))
}

fn level_data(draft: &Draft) -> Arc<LevelData> {
    Arc::new(LevelData::new(draft.level.clone(), draft.level.player_tuning()))
}
