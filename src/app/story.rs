//! The cards shown before each level of the campaign, and after the last.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::ui::Portrait;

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

impl Story {
    pub fn read() -> Self {
        toml::from_str(include_str!("../../assets/text/story.toml")).expect("a test reads the story")
    }

    /// A level that has none gets one with only its name.
    pub fn card(&self, level: &str) -> Card {
        self.levels.get(level).cloned().unwrap_or_else(|| Card { title: level.to_owned(), ..Card::default() })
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
            let told = story.card(level).prize.unwrap().replace('’', "'");
            assert!(told.to_lowercase().contains(&name.to_lowercase()), "{level}: {told} is not {name}");
        }
    }

    #[test]
    fn every_level_has_a_card_whose_pictures_exist() {
        let story = Story::read();
        for level in crate::level::campaign() {
            assert!(!story.card(level).text.is_empty(), "{level} has no card");
        }
        for card in story.levels.values().chain([&story.ending]) {
            let sheets = card.cast.iter().map(|portrait| format!("characters/{}", portrait.sheet));
            for art in sheets.chain(card.prop.iter().map(|prop| format!("props/{prop}"))) {
                assert!(Path::new(&format!("assets/art/{art}.svg")).exists(), "there is no {art}");
            }
        }
    }
}
