//! What a mansion is made from: some text, and a difficulty.

use std::time::SystemTime;

use caseless::Caseless;
use fastrand::Rng;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::USUAL_DIFFICULTY;
use super::story::{WORDS, pick};

#[derive(Clone, Debug, PartialEq)]
pub struct Seed {
    /// In one spelling for all letter cases and ways of typing an accent.
    pub text: String,
    pub difficulty: u8,
}

impl Seed {
    pub fn new(typed: &str, difficulty: u8) -> Self {
        let text: String = typed.nfkd().default_case_fold().nfkc().collect();
        Self { text: text.trim().to_owned(), difficulty }
    }

    /// Some words by chance, which are easy to tell a friend.
    pub fn draw() -> String {
        let rng = &mut Rng::new();
        let [first, second, _] = WORDS.house_names.each_ref().map(|words| pick(words, rng).to_lowercase());
        format!("{first} {second} {}", rng.u32(1..1000))
    }

    pub fn of_night(date: Date) -> Self {
        Self::new(&date.to_string(), USUAL_DIFFICULTY)
    }

    /// The date, if it is the seed of a night's job.
    pub fn night(&self) -> Option<Date> {
        self.text.parse().ok().filter(|&date| Self::of_night(date) == *self)
    }

    /// A name for its files that is safe on any system, whatever the text.
    pub fn file_stem(&self) -> String {
        const MAX_LETTERS: usize = 24;
        if let Some(date) = self.night() {
            return format!("night-{date}");
        }
        let plain = self.text.replace(|letter: char| !letter.is_ascii_alphanumeric(), " ");
        let words = Vec::from_iter(plain[..plain.len().min(MAX_LETTERS)].split_whitespace().chain([""]));
        format!("house-{}-{}{:016x}", self.difficulty, words.join("-"), self.rng("file").u64(..))
    }

    /// Each purpose has a stream of its own, so that the story is known before the house is built.
    pub(super) fn rng(&self, purpose: &str) -> Rng {
        Rng::with_seed(xxh3_64_with_seed(
            format!("{purpose} {}", self.text).as_bytes(),
            self.difficulty.into(),
        ))
    }
}

/// In UTC, so that it is the same night everywhere.
pub fn today() -> Date {
    Timestamp::try_from(SystemTime::now()).unwrap_or_default().to_zoned_datetime(TimeZone::UTC).date()
}
