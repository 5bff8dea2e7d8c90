//! A mansion's name, its owner's vice and its prize.

use std::sync::LazyLock;

use fastrand::Rng;
use serde::Deserialize;

use super::Seed;

pub(super) static WORDS: LazyLock<Words> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/text/mansions.toml")).expect("a test reads the words")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Words {
    pub house_names: [Vec<String>; 3],
    ranks: Vec<String>,
    surnames: Vec<String>,
    vices: Vec<String>,
    /// Each with its `look`.
    pub prizes: Vec<(String, String)>,
    origins: Vec<String>,
    send_offs: Vec<String>,
    pub side_jobs: Vec<(String, String)>,
    goals: Vec<String>,
    letters: Vec<String>,
    lock_clues: Vec<LockClues>,
    pub postscripts: Vec<String>,
    /// The tiles of each list can stand in for each other.
    pub alike: Vec<Vec<String>>,
}

/// How a letter gives each kind of lock away. `{place}` is the room of its key or lever.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LockClues {
    pub hidden: String,
    pub lever: String,
    pub belt: String,
    pub key: String,
}

#[derive(Clone)]
pub struct Story {
    pub title: String,
    pub owner: String,
    pub prize: String,
    /// The prize's picture.
    pub look: String,
    pub briefing: String,
    pub goal: String,
    /// With `{room}`, `{lock}` and `{postscript}` still to be filled in.
    pub letter: String,
    pub(super) lock_clues: &'static LockClues,
}

pub(super) fn pick<'a, T>(choices: &'a [T], rng: &mut Rng) -> &'a T {
    &choices[rng.u32(..choices.len() as u32) as usize]
}

impl Story {
    pub fn of(seed: &Seed) -> Self {
        let rng = &mut seed.rng("story");
        let [first, second, kind] = WORDS.house_names.each_ref().map(|words| pick(words, rng));
        let owner = format!("{} {}", pick(&WORDS.ranks, rng), pick(&WORDS.surnames, rng));
        let (prize, look) = pick(&WORDS.prizes, rng).clone();
        let [vice, origin, send_off] =
            [&WORDS.vices, &WORDS.origins, &WORDS.send_offs].map(|words| pick(words, rng));
        let briefing = format!("{owner} {vice} The pride of the house is {prize}, {origin} {send_off}");
        let [goal, letter] = [&WORDS.goals, &WORDS.letters]
            .map(|forms| pick(forms, rng).replace("{prize}", &prize).replace("{owner}", &owner));
        let lock_clues = pick(&WORDS.lock_clues, rng);
        Self {
            title: format!("{first}{second} {kind}"),
            owner,
            prize,
            look,
            briefing,
            goal,
            letter,
            lock_clues,
        }
    }
}
