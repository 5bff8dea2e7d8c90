//! The solver on small levels that each need one kind of move. How fast it is, scripts/solver-trial measures.

use std::sync::Arc;
use std::time::Duration;

use super::played;
use crate::level::{self, sketch};
use crate::replay::Replay;
use crate::sim::{Event, LevelData, Mark, Sim, Tuning, ticks};
use crate::solve::{Constraints, Problem, Trick, Tricks, narrowest_window, search, solve};

/// Hundreds of times what these take: it only keeps a broken solver from hanging the tests.
const AMPLE: Duration = Duration::from_secs(600);
const PERFECT: Constraints = Constraints { all_loot: true, ..Constraints::UNSEEN };

fn problem(level_data: &Arc<LevelData>, constraints: Constraints) -> Problem {
    Problem::new(&Sim::new(level_data.clone()), constraints, 1)
}

fn window(level_data: &Arc<LevelData>, replay: &Replay, enough: u32) -> u32 {
    narrowest_window(&problem(level_data, PERFECT), &Vec::from_iter(replay.inputs()), enough, &|| false)
        .unwrap()
        .ticks
}

fn tricks_of(level_data: &Arc<LevelData>, replay: &Replay) -> Tricks {
    let mut tricks = Vec::new();
    replay.play(level_data, |sim, input| tricks.extend(Tricks::of_step(sim, input).iter()));
    tricks.into_iter().collect()
}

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
    let found =
        Replay::new(level_data).followed_by(solve(&problem(level_data, constraints), AMPLE, |_| {}).unwrap());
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
    let replay = win(&level_data, Constraints { max_throws: Some(0), ..PERFECT });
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
        window(&level_data, &win(&level_data, Constraints { window: second, ..PERFECT }), second),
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
    assert_eq!(window(&level_data, &starting_at(first + count / 2), ticks(10.0)), (count - 1) * 6);
}

#[test]
fn when_it_finds_nothing_it_says_what_it_could_not_reach() {
    let level_data = level_data_of("[map]\n########\n#@.$E#*#\n########\n");

    // The search is given longer and longer, so that a slow machine changes nothing.
    let searches = [1, 5, 60]
        .into_iter()
        .map(|seconds| solve(&problem(&level_data, PERFECT), Duration::from_secs(seconds), |_| {}));
    let progress = searches
        .map(Result::unwrap_err)
        .find(|progress| progress.taken == 1 && progress.obstacle.is_some())
        .unwrap();
    assert_eq!(progress.wanted, 2);
    assert!(progress.obstacle.unwrap().to_string().contains("no way to the prize"));
}

#[test]
fn it_works_out_each_trick_from_the_level_alone() {
    let puzzles = [
        ("bend", Trick::Bend),
        ("hook-and-walk", Trick::Hook),
        ("shields", Trick::Shield),
        ("sensor", Trick::Sensor),
        ("pocket", Trick::Pocket),
        ("outrun", Trick::Run),
        ("upstairs", Trick::Switch),
        ("hook-first", Trick::Hook),
    ];
    for (name, trick) in puzzles {
        let level_data = puzzle(name);
        assert!(tricks_of(&level_data, &win(&level_data, PERFECT)).has(trick), "{name}");
    }
}

#[test]
fn a_seed_gives_one_run_on_any_number_of_threads() {
    for name in ["lure", "keys", "hook-first"] {
        let problem = problem(&puzzle(name), PERFECT);
        let [one, two, seven] =
            [1, 2, 7].map(|threads| search(&problem, threads, &|| false, &|_| {}).unwrap());
        assert!(one == two && one == seven, "{name}");
    }
}

#[test]
fn a_forbidden_trick_is_not_used() {
    let level_data = level_data_of(
        "[map]\n##########\n#@.TTTTk.#\n#..TTTTT.#\n#........#\n#E#L######\n###*######\n##########\n",
    );
    assert!(tricks_of(&level_data, &win(&level_data, PERFECT)).has(Trick::Run));
    let without = Tricks::from_iter([Trick::Fetch, Trick::Run]);
    assert!(!tricks_of(&level_data, &win(&level_data, Constraints { without, ..PERFECT })).overlaps(without));
}

#[test]
fn a_run_has_no_throw_that_it_could_do_without() {
    for name in ["hide", "snuff", "lure"] {
        let level_data = puzzle(name);
        let inputs = Vec::from_iter(win(&level_data, PERFECT).inputs());
        for at in (0..inputs.len()).filter(|&at| inputs[at].throw.is_some()) {
            let mut fewer = inputs.clone();
            fewer[at].throw = None;
            fewer[at..]
                .iter_mut()
                .take(ticks(level_data.tuning.throw_seconds) as usize)
                .for_each(|input| input.walk *= 0.0);
            let mut is_noticed = false;
            let sim = Replay::default().followed_by(fewer).play(&level_data, |sim, _| {
                is_noticed |= sim.events().iter().any(|event| matches!(event, Event::Noticed { .. }))
            });
            assert!(
                is_noticed || !sim.marks().starts_with(&[Mark::Unseen, Mark::AllLoot]),
                "{name}, tick {at}"
            );
        }
    }
}
