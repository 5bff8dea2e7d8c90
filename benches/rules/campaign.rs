//! Each campaign level's all-loot run. An item is one step, of which real time takes 60 a second.

use std::path::Path;
use std::sync::Arc;

use divan::Bencher;

use crate::level::{self, LevelSource};
use crate::replay::Replay;
use crate::sim::{Input, LevelData, Outcome, Sim};

#[divan::bench(args = level::campaign(), sample_count = 9, sample_size = 1)]
fn all_loot(bencher: Bencher, name: &'static str) {
    let level = level::load(&LevelSource::Campaign(name)).unwrap().level;
    let level_data = Arc::new(LevelData::new(level.clone(), level.player_tuning()));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("levels/solutions/{name}-all-loot.replay"));
    let inputs: Vec<Input> = Replay::read(&path).unwrap().inputs().collect();
    bencher.counter(inputs.len()).bench_local(|| {
        let mut sim = Sim::new(level_data.clone());
        inputs.iter().for_each(|input| _ = sim.step(input));
        assert_eq!(sim.outcome(), Outcome::Escaped);
    });
}
