//! Tuning files, and the rules at the ends of their ranges.

use proptest::prelude::*;

use super::random::{self, Player};
use crate::sim::*;
use crate::testing::seeded;

fn overridden(text: &str) -> Result<Tuning, String> {
    Tuning::default().overridden(text).map_err(|error| error.to_string())
}

#[test]
fn the_shipped_file_gives_and_describes_every_key() {
    for (key, _) in Tuning::KEYS {
        let line = Rules::default().file().lines().find(|line| line.starts_with(&format!("{key} = ")));
        assert!(line.is_some_and(|line| line.contains("# ")), "{key}");
    }
}

#[test]
fn every_version_of_the_rules_gives_every_key() {
    for (rules, (key, _)) in
        Rules::ALL.into_iter().flat_map(|rules| Tuning::KEYS.iter().map(move |key| (rules, key)))
    {
        assert!(Tuning::of(rules).get(key).is_some_and(f32::is_finite), "{rules:?}: {key}");
    }
}

#[test]
fn a_file_overrides_only_its_own_keys_however_it_is_typed() {
    let expected = Tuning { walk_speed: 4.0, bang_range: 7.5, ..Tuning::default() };
    assert_eq!(overridden("\r\n  Walk_Speed\t= 4 # faster\r\n\r\nbang_range=7.5"), Ok(expected));
    assert_eq!(overridden(""), Ok(Tuning::default()));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (text, said) in [
        ("\nwalk_sped = 4", "line 2: unknown key `walk_sped`; did you mean `walk_speed`?"),
        ("walk_speed = -1", "line 1: `walk_speed` is -1, but must be a number from 0.1 to 20"),
        ("walk_speed = nan", "line 1: `walk_speed` is nan"),
        ("lamp_radius = 1e9", "line 1: `lamp_radius` is"),
        ("walk_speed = \"4\"", "must be a number"),
        ("walk_speed = 4\nWALK_SPEED = 5", "line 2: `walk_speed` is set twice"),
        ("[moving]\nwalk_speed = 4", "no [sections]"),
        ("run_speed = 5\nwalk_speed = 4,5", "line 2: "),
    ] {
        let error = overridden(text).unwrap_err();
        assert!(error.contains(said), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_tuning_that_is_accepted_breaks_the_rules(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let ends = Tuning::KEYS.iter().filter_map(|(key, range)| {
            [range.start(), range.end()].get(rng.usize(..3)).map(|end| format!("{key} = {end}\n"))
        });
        let mut sim = Sim::new(random::room(seed, 6).tuned(&ends.collect::<String>()).level_data());
        let mut player = Player::new(seed);
        for _ in 0..ticks(10.0) {
            sim.step(&player.input(&sim));
            random::assert_sound(&sim);
        }
    }
}
