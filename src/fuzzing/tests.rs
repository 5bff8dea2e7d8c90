//! A short, seeded stand-in for the fuzzer: its seeds, with odd words spliced in.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::level::sketch::STARTER;
use crate::testing::seeded;

const REPLAY: &str = include_str!("../../tests/fixtures/seeds/commands.replay");
const LEVELS: &[&str] = &[
    include_str!("../../tests/fixtures/seeds/features.tmx"),
    include_str!("../../tests/fixtures/level-format-1.tmx"),
    include_str!("../../tests/fixtures/seeds/small.tmj"),
];

const ODD_WORDS: &[&str] = &[
    "",
    "0",
    "-0",
    "1",
    "-1",
    "0.5",
    "1e8",
    "1e-45",
    "NaN",
    "inf",
    "1024",
    "5184000",
    "4294967295",
    "é",
    "\"",
    "<",
    "#",
    "\n",
    "\r",
    "\t",
    "\0",
    "\u{1b}",
    "\u{feff}",
    "end",
    "on",
    "route",
    "guard",
    "door",
    "wall",
    "[map]",
];

/// A seed in which a few words are replaced, by odd ones or by others of its own.
fn mutated(seeds: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let change = (any::<Index>(), prop::option::of(select(ODD_WORDS)), any::<Index>());
    (select(seeds), prop::collection::vec(change, 1..4)).prop_map(|(seed, changes)| {
        let is_word = |byte: &u8| byte.is_ascii_alphanumeric();
        let mut words: Vec<_> = seed.as_bytes().chunk_by(|a, b| is_word(a) && is_word(b)).collect();
        for (at, odd, other) in changes {
            let word = odd.map_or(*other.get(&words), str::as_bytes);
            *at.get_mut(&mut words) = word;
        }
        words.concat()
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_replay_is_refused_or_survives_being_written(bytes in mutated(&[REPLAY])) {
        super::replay(&bytes);
    }

    #[test]
    fn a_sketch_is_refused_or_gives_a_map_that_loads(bytes in mutated(&[STARTER])) {
        super::sketch(&bytes);
    }

    #[test]
    fn a_pack_is_refused_or_read(manifest in mutated(&[include_str!("../../levels/pack.toml")]), changes in prop::collection::vec((any::<Index>(), any::<u8>()), 1..4)) {
        let mut zip = include_bytes!("../../tests/fixtures/seeds/pack.zip").to_vec();
        changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut zip) = byte);
        [manifest, zip].iter().for_each(|bytes| super::pack(bytes));
    }

    #[test]
    fn a_level_is_refused_or_can_be_played(bytes in mutated(LEVELS)) {
        super::level(&bytes);
    }
}

#[test]
fn the_seeds_themselves_are_read() {
    crate::replay::Replay::parse(REPLAY).unwrap();
    for seed in LEVELS {
        crate::level::load_bytes("seed.tmx", seed.as_bytes()).unwrap();
    }
}
