//! The solver on small levels that each need one kind of move. How fast it is, scripts/solver-trial measures.

use std::sync::Arc;
use std::time::Duration;

use super::played;
use crate::level::{self, sketch};
use crate::replay::Replay;
use crate::sim::{Event, LevelData, Mark, Sim, Tuning, ticks};
use crate::solve::{Constraints, narrowest_window, solve};

/// Hundreds of times what these take: it only keeps a broken solver from hanging the tests.
const AMPLE: Duration = Duration::from_secs(600);
const PERFECT: Constraints = Constraints { unseen: true, all_loot: true, no_throw: false, window: 0 };

fn level_data_of(sketch: &str) -> Arc<LevelData> {
    let map = sketch::to_map("puzzle", sketch.as_bytes(), "puzzle").unwrap();
    Arc::new(LevelData::new(level::load_bytes("puzzle", map.as_bytes()).unwrap().level, Tuning::default()))
}

fn puzzle(name: &str) -> Arc<LevelData> {
    let path = format!("{}/tests/fixtures/puzzles/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    level_data_of(&std::fs::read_to_string(path).unwrap())
}

/// The win as it is read back from its text.
fn win(level_data: &Arc<LevelData>, constraints: Constraints) -> Replay {
    let found = solve(level_data, constraints, AMPLE, |_| {}).unwrap();
    let replay = Replay::parse(&found.to_string()).unwrap();
    assert!(played(level_data, &replay).marks().starts_with(&[Mark::Unseen, Mark::AllLoot]));
    replay
}

fn happens(level_data: &Arc<LevelData>, replay: &Replay, wanted: fn(&Event) -> bool) -> bool {
    let mut sim = Sim::new(level_data.clone());
    replay.inputs().any(|input| sim.step(&input).iter().any(wanted))
}

#[test]
fn it_wins_each_puzzle_unseen_with_all_loot() {
    for name in ["hide", "snuff", "wardrobe", "hound", "keys"] {
        win(&puzzle(name), PERFECT);
    }
}

#[test]
fn it_lures_a_guard_out_of_the_only_doorway() {
    let level_data = puzzle("lure");
    assert!(happens(&level_data, &win(&level_data, PERFECT), |event| matches!(event, Event::Alert { .. })));
}

#[test]
fn it_fetches_and_trips_what_is_beyond_railings() {
    let level_data = puzzle("fetch");
    assert!(happens(&level_data, &win(&level_data, PERFECT), |event| matches!(event, Event::Snatch { .. })));
    let level_data = puzzle("switch");
    assert!(happens(&level_data, &win(&level_data, PERFECT), |event| matches!(event, Event::Toggled { .. })));
}

#[test]
fn without_throws_it_walks_to_what_it_could_have_fetched() {
    let level_data = level_data_of("[map]\n#########\n#@.....k#\n#E#L#####\n###*#####\n#########\n");
    let replay = win(&level_data, Constraints { no_throw: true, ..PERFECT });
    assert!(replay.inputs().all(|input| input.throw.is_none()));
}

#[test]
fn all_loot_does_not_walk_out_through_an_exit_on_the_way() {
    win(&level_data_of("[map]\n#########\n#@..E..$#\n#.......#\n#########\n"), PERFECT);
}

#[test]
fn a_required_window_is_kept() {
    let level_data = puzzle("hide");
    let second = ticks(1.0);
    assert_eq!(
        narrowest_window(&level_data, &win(&level_data, Constraints { window: second, ..PERFECT }), second),
        second
    );
}

#[test]
fn a_run_that_only_just_makes_it_has_a_narrow_window() {
    // A footman crosses the burglar's way. Of the runs that start a tenth of a second apart, those that pass
    // behind are unseen, and the window of one of them must be as wide as they are many.
    let level_data = level_data_of(
        "[map]\n#####1#####\n#####.#####\n#@.......E#\n#####.#####\n#####2#####\n\
         [objects]\nroute 1 2 name=beat wait=0.5\nguard 1 role=watchman route=beat\n",
    );
    let starting_at = |tenths: u32| {
        Replay::parse(&format!("gloomerang replay 1\n{} move 1 0\n{} end", tenths * 6, tenths * 6 + 300))
            .unwrap()
    };
    let unseen = |tenths: &u32| played(&level_data, &starting_at(*tenths)).marks().contains(&Mark::Unseen);
    let first = (0..200).skip_while(unseen).find(unseen).unwrap();
    let count = (first..200).take_while(unseen).count() as u32;
    assert!(first + count < 200);
    assert_eq!(narrowest_window(&level_data, &starting_at(first + count / 2), ticks(10.0)), (count - 1) * 6);
}

#[test]
fn when_it_finds_nothing_it_says_what_it_could_not_reach() {
    let level_data = level_data_of("[map]\n########\n#@.$E#*#\n########\n");

    // The search is given longer and longer, so that a slow machine changes nothing.
    let searches = [1, 5, 60]
        .into_iter()
        .map(|seconds| solve(&level_data, PERFECT, Duration::from_secs(seconds), |_| {}));
    let progress = searches
        .map(Result::unwrap_err)
        .find(|progress| progress.taken == 1 && progress.obstacle.is_some())
        .unwrap();
    assert_eq!(progress.wanted, 2);
    assert!(progress.obstacle.unwrap().to_string().contains("no way to the prize"));
}
