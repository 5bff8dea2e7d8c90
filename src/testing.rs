//! What the tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same cases on every run. `PROPTEST_CASES` asks for more of them.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|text| text.parse().ok()).unwrap_or(cases);
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_global_rejects: u32::MAX,
        max_shrink_iters: 200,
        ..Config::default()
    }
}
