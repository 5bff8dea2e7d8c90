//! A random player, with rewinds, in every campaign level and as many random rooms.
//! `GLOOMERANG_SOAK_STEPS=10000000 cargo test --lib soak -- --nocapture` is the long run.

use std::sync::Arc;

use crate::geom::{cell_of, centre_of};
use crate::level::{self, LevelSource};
use crate::replay::Run;
use crate::sim::tests::random::{self, Player, assert_sound};
use crate::sim::*;

const USUAL_STEPS: u64 = 150_000;
const STEPS_PER_RUN: u64 = 6_000;
/// Six seconds on the longest way out, ten on a hook, and the rest to come home across a large level.
const MAX_THROW_SECONDS: f32 = 30.0;
/// What a snapshot may gain over the first: paths, clues and a scent trail, all of which come and go.
const SNAPSHOT_SLACK_BYTES: usize = 4096;
const SLACK_BYTES_PER_GUARD: usize = 512;

#[test]
fn soak() {
    let steps =
        std::env::var("GLOOMERANG_SOAK_STEPS").map_or(USUAL_STEPS, |text| text.parse().expect("a number"));
    let load = |name| level::load(&LevelSource::Campaign(name)).expect("the campaign loads").level;
    let campaign: Vec<_> = level::campaign()
        .into_iter()
        .map(|name| (name, load(name)))
        .map(|(name, level)| (name, Arc::new(LevelData::new(level.clone(), level.player_tuning()))))
        .collect();
    let mut most_history = 0;
    for seed in 0..steps.div_ceil(STEPS_PER_RUN) {
        let level = campaign.get(seed as usize / 2 % campaign.len().max(1)).filter(|_| seed % 2 == 0);
        let (name, level_data) =
            level.cloned().unwrap_or_else(|| ("a random room", random::room(seed, 10).level_data()));
        let history = std::panic::catch_unwind(|| soak_in(level_data, seed));
        most_history = most_history.max(history.unwrap_or_else(|_| panic!("in {name}, with seed {seed}")));
    }
    println!(
        "{steps} steps in {} levels and in random rooms; at most {most_history} bytes of history",
        campaign.len()
    );
}

/// Gives the most memory that the history took.
fn soak_in(level_data: Arc<LevelData>, seed: u64) -> usize {
    let (mut run, mut player, mut rng) =
        (Run::new(level_data.clone()), Player::new(seed), fastrand::Rng::with_seed(seed));
    let largest_snapshot = run.sim().snapshot().size()
        + SNAPSHOT_SLACK_BYTES
        + SLACK_BYTES_PER_GUARD * level_data.level.guards.len();
    let region = level_data.region(cell_of(run.sim().burglar().pos));
    let floor: Vec<_> =
        level_data.level.tiles.cells().filter(|&cell| level_data.region(cell) == region).collect();
    let (mut held, mut most_history) = (vec![0], 0);
    for _ in 0..STEPS_PER_RUN {
        let over = run.sim().outcome() != Outcome::Playing;
        if over || rng.u32(..500) == 0 {
            run.rewind_to(run.sim().tick().saturating_sub(rng.u32(1..300)));
            held.truncate(run.sim().tick() as usize + 1);
        }
        // A random walk alone would never get far from the start.
        let teleport = (rng.u32(..400) == 0).then(|| centre_of(floor[rng.usize(..floor.len())]));
        run.step(&Input { teleport, ..player.input(run.sim()) });

        let sim = run.sim();
        assert_sound(sim);
        let last_held = if sim.boomerang().phase == Phase::Held { sim.tick() } else { held[held.len() - 1] };
        held.push(last_held);
        assert!(sim.tick() - last_held < ticks(MAX_THROW_SECONDS), "the boomerang is lost");
        if sim.tick().is_multiple_of(TICKS_PER_SECOND) {
            assert!(sim.snapshot().size() <= largest_snapshot, "the state grows");
            most_history = most_history.max(run.history_bytes());
        }
    }
    run.rewind_to(0);
    assert_eq!(run.sim().hash(), Sim::new(level_data).hash());
    let log_room = 2 * STEPS_PER_RUN as usize * size_of::<(u32, Input)>();
    assert!(run.history_bytes() <= largest_snapshot + log_room, "rewound history was kept");
    most_history
}
