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
    /// The prop that stands in front of them.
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

    #[test]
    fn every_card_names_the_prize_of_its_level() {
        let story = Story::read();
        for level in crate::level::campaign() {
            let text = std::fs::read_to_string(format!("levels/{level}.tmx")).unwrap();
            let map = roxmltree::Document::parse(&text).unwrap();
            let is_prize = |node: &roxmltree::Node| {
                node.attribute("template").is_some_and(|file| file.ends_with("prize.tx"))
            };
            let name = map.descendants().find(is_prize).unwrap().attribute("name").unwrap();
            let told = story.card(level).unwrap().prize.as_ref().unwrap().replace('’', "'");
            assert!(told.to_lowercase().contains(&name.to_lowercase()), "{level}: {told} is not {name}");
        }
    }

    #[test]
    fn every_level_has_a_card_whose_pictures_exist() {
        let story = Story::read();
        for level in crate::level::campaign() {
            assert!(story.card(level).is_some(), "{level} has no card");
        }
        for card in story.levels.values().chain([&story.ending]) {
            let sheets = card.cast.iter().map(|portrait| format!("characters/{}", portrait.sheet));
            for art in sheets.chain(card.prop.iter().map(|prop| format!("props/{prop}"))) {
                assert!(Path::new(&format!("assets/art/{art}.svg")).exists(), "there is no {art}");
            }
        }
    }
}
