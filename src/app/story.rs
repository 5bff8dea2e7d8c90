//! The cards shown before each level of the campaign, and after the last.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::hud::objective;
use crate::sim::Sim;
use crate::sim::objects::Loot;
use crate::ui::Portrait;
use crate::view::pickup_art;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    /// By the level's name.
    levels: BTreeMap<String, Card>,
    pub ending: Card,
    pub town: Town,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Town {
    pub lamps: u32,
    /// All that the campaign holds, which lights them all.
    loot: u64,
}

impl Town {
    pub fn lamps_for(&self, loot: u64) -> u32 {
        (loot.min(self.loot) * u64::from(self.lamps) / self.loot) as u32
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub title: String,
    pub tagline: String,
    pub text: String,
    /// What the level calls its prize.
    pub prize: Option<String>,
    /// Left to right.
    pub cast: Vec<Portrait>,
    /// The picture of the level's own prize, which stands in front of them.
    #[serde(skip)]
    pub prop: Option<String>,
}

impl Card {
    /// For a level that the story does not tell of.
    pub fn of_level(title: &str, sim: &Sim) -> Self {
        let prize = sim
            .query()
            .each::<Loot>()
            .find(|(_, loot)| loot.prize)
            .map(|(prize, _)| pickup_art(sim.query(), prize).to_owned());
        let text = sim
            .level()
            .briefing
            .clone()
            .unwrap_or_else(|| format!("{}.", objective(sim).trim_end_matches('.')));
        Self { text, prop: prize, ..Self::titled(title) }
    }

    /// With only the burglar on it.
    pub fn titled(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            cast: vec![Portrait { sheet: "burglar".into(), frame: [0, 0], mirrored: false }],
            ..Self::default()
        }
    }
}

impl Story {
    pub fn read() -> Self {
        toml::from_str(include_str!("../../assets/text/story.toml")).expect("a test reads the story")
    }

    pub fn card(&self, level: &str) -> Option<&Card> {
        self.levels.get(level)
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn sim_of(level: &'static str) -> Sim {
        let level = crate::level::load(&crate::level::LevelSource::Campaign(level)).unwrap().level;
        Sim::new(crate::sim::LevelData::new(level, crate::sim::Tuning::default()).into())
    }

    #[test]
    fn a_level_and_its_card_agree_on_its_name_and_that_of_its_prize() {
        let story = Story::read();
        for name in crate::level::campaign() {
            let (sim, card) = (sim_of(name), story.card(name).unwrap());
            assert_eq!(sim.level().title.as_ref(), Some(&card.title));
            assert!(objective(&sim).contains(card.prize.as_ref().unwrap()), "{name}: {}", objective(&sim));
        }
    }

    #[test]
    fn all_the_loot_lights_all_the_lamps_and_no_less_does() {
        let (town, loot) = (
            Story::read().town,
            crate::level::campaign().into_iter().map(|name| sim_of(name).haul().value).sum(),
        );
        assert_eq!(
            [0, loot - 1, loot].map(|loot| town.lamps_for(loot)),
            [0, town.lamps - 1, town.lamps],
            "there is £{loot}"
        );
    }

    #[test]
    fn every_level_has_a_card_whose_pictures_exist() {
        let story = Story::read();
        for level in crate::level::campaign() {
            assert!(story.card(level).is_some(), "{level} has no card");
        }
        for card in story.levels.values().chain([&story.ending]) {
            for art in card.cast.iter().map(|portrait| format!("characters/{}", portrait.sheet)) {
                assert!(Path::new(&format!("assets/art/{art}.svg")).exists(), "there is no {art}");
            }
        }
    }
}
