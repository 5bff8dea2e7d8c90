//! Going back in time changes nothing about what comes after.

use std::sync::Arc;

use proptest::prelude::*;

use crate::geom::{Vec2, ivec2, vec2};
use crate::replay::log::MAX_TICKS;
use crate::replay::{Replay, Run};
use crate::sim::tests::Room;
use crate::sim::tests::random::{self, Player};
use crate::sim::*;
use crate::testing::seeded;

/// Plays the inputs through, and then from the snapshot of every tick in a new simulation.
fn assert_every_snapshot_resumes(
    level_data: &Arc<LevelData>,
    inputs: &[Input],
    stride: usize,
) -> Vec<(Phase, Alert)> {
    let mut sim = Sim::new(level_data.clone());
    let (mut snapshots, mut moments) = (Vec::new(), Vec::new());
    for input in inputs {
        snapshots.push(sim.snapshot());
        moments.push((sim.boomerang().phase, sim.alert()));
        sim.step(input);
    }
    let mut other = Sim::new(level_data.clone());
    for (tick, snapshot) in snapshots.iter().enumerate().step_by(stride) {
        other.restore(snapshot);
        inputs[tick..].iter().for_each(|input| _ = other.step(input));
        assert_eq!(other.hash(), sim.hash(), "from tick {tick}");
    }
    moments
}

#[test]
fn a_snapshot_from_the_middle_of_a_flight_and_a_chase_resumes_exactly() {
    let room = Room::draw("F.....@.............. ...#.....+.....#..... W..#..D..#..c..#...B.");
    let typed = "gloomerang replay 1\n80 throw 30 0.5\n80 move 1 0\n80 run on\n400 end";
    let inputs: Vec<_> = Replay::parse(typed).unwrap().inputs().collect();
    let moments = assert_every_snapshot_resumes(&room.level_data(), &inputs, 1);
    assert!(moments.contains(&(Phase::Flying, Alert::Chasing)));
}

#[test]
fn a_capture_can_be_rewound_and_so_can_all_the_rest() {
    let level_data = Room::draw("F...@").level_data();
    let mut run = Run::new(level_data.clone());
    (0..600).for_each(|_| _ = run.step(&Input::default()));
    assert_eq!(run.sim().outcome(), Outcome::Caught);
    assert_eq!(run.replay().ticks(), run.sim().tick());
    while run.sim().tick() > 0 {
        run.rewind_to(run.sim().tick() - 1);
        assert_eq!(run.sim().outcome(), Outcome::Playing);
    }
    assert_eq!((run.sim().hash(), run.replay().ticks()), (Sim::new(level_data).hash(), 0));
}

#[test]
fn a_run_stands_still_once_it_is_as_long_as_a_replay_can_be() {
    let mut run = Run::new(Room::draw("@..").level_data());
    (0..MAX_TICKS).for_each(|_| _ = run.step(&Input::default()));
    let throw = Input { throw: Some(vec2(2.5, 0.5)), ..Input::default() };
    assert_eq!(run.step(&throw).len(), 1);
    let hash = run.sim().hash();
    assert_eq!(run.step(&throw), []);
    assert_eq!((run.sim().hash(), run.sim().events().len()), (hash, 0));
    assert_eq!(Replay::parse(&run.replay().to_string()), Ok(run.replay()));
}

#[test]
fn an_hour_of_history_stays_under_fifty_megabytes_and_reaches_back_to_the_start() {
    for guards in [8, 60] {
        let mut room = Room::empty(ivec2(64, 64)).with('#', 1, 0).with('#', 0, 1).with('@', 0, 0);
        for guard in 0..guards {
            room.put(if guard == 0 { 'D' } else { 'W' }, ivec2(3 + guard % 8 * 8, 4 + guard / 8 * 7));
            let post = room.level.guards[guard as usize].pos;
            room.give_route(guard as usize, vec![post, post + Vec2::splat(3.0)], false);
        }
        let mut run = Run::new(room.level_data());
        let mut hash_after_a_minute = 0;
        for tick in 0..ticks(3600.0) {
            if tick == ticks(60.5) {
                hash_after_a_minute = run.sim().hash();
            }
            // An input that changes on every tick is the most that a player can record.
            run.step(&Input { walk: Vec2::splat(tick as f32 / 1e6), ..Input::default() });
        }
        assert_eq!(run.sim().seconds(), 3600.0);
        assert!(run.history_bytes() < 50_000_000, "{}", run.history_bytes());
        run.rewind_to(ticks(60.5));
        assert_eq!(run.sim().hash(), hash_after_a_minute);
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_snapshot_from_any_tick_resumes_exactly(seed: u64) {
        let level_data = random::room(seed, 5).level_data();
        let (mut sim, mut player) = (Sim::new(level_data.clone()), Player::new(seed));
        let mut next_input = |_| {
            let input = player.input(&sim);
            sim.step(&input);
            input
        };
        let inputs: Vec<_> = (0..600).map(&mut next_input).collect();
        assert_every_snapshot_resumes(&level_data, &inputs, 23);
    }

    #[test]
    fn a_recording_with_rewinds_plays_back_exactly(seed: u64, turns in prop::collection::vec((0..400u32, 0..300u32), 1..12)) {
        let level_data = random::room(seed, 5).level_data();
        let (mut run, mut player) = (Run::new(level_data.clone()), Player::new(seed));
        let mut hashes = vec![run.sim().hash()];
        for (forward, back) in turns {
            run.rewind_to(run.sim().tick().saturating_sub(back));
            for _ in 0..forward {
                let tick = run.sim().tick() as usize;
                prop_assert_eq!(run.sim().hash(), hashes[tick]);
                run.step(&player.input(run.sim()));
                hashes.truncate(run.sim().tick() as usize);
                hashes.push(run.sim().hash());
            }
        }
        let mut sim = Sim::new(level_data);
        Replay::parse(&run.replay().to_string()).unwrap().inputs().for_each(|input| _ = sim.step(&input));
        prop_assert_eq!(sim.hash(), run.sim().hash());
    }
}
