//! Changing a TOML file in place, so that its comments, its order and the keys that the game does not know all stay.

use serde::Serialize;
use toml_edit::{DocumentMut, Item, TableLike};

/// How a key is compared with the one that the game writes.
pub type Spelling = fn(&str) -> String;

pub fn to_document(value: &impl Serialize) -> DocumentMut {
    toml::to_string(value)
        .ok()
        .and_then(|text| text.parse().ok())
        .expect("settings and progress can be written as TOML")
}

/// Makes in `file` only the changes that lead from `old` to `new`.
pub fn apply(file: &mut dyn TableLike, old: &dyn TableLike, new: &dyn TableLike, spelling: Spelling) {
    let as_written = |file: &dyn TableLike, key: &str| {
        let written = if file.contains_key(key) {
            None
        } else {
            file.iter().map(|(written, _)| written).find(|written| spelling(written) == key)
        };
        written.unwrap_or(key).to_owned()
    };
    for (key, _) in old.iter().filter(|(key, _)| !new.contains_key(key)) {
        file.remove(&as_written(file, key));
    }
    for (key, item) in new.iter().filter(|&(key, item)| !old.get(key).is_some_and(|old| is_same(old, item))) {
        let (written, empty) = (as_written(file, key), toml_edit::Table::new());
        match (file.get_mut(&written), item) {
            (Some(kept), Item::Table(table)) if kept.is_table_like() => {
                let old = old.get(key).and_then(Item::as_table_like).unwrap_or(&empty);
                apply(kept.as_table_like_mut().expect("it was just seen to be one"), old, table, spelling);
            }
            (Some(Item::Value(kept)), Item::Value(value)) => {
                let comments = kept.decor().clone();
                *kept = value.clone();
                *kept.decor_mut() = comments;
            }
            _ => _ = file.insert(&written, item.clone()),
        }
    }
}

fn is_same(one: &Item, other: &Item) -> bool {
    let same_tables = |one: &toml_edit::Table, other: &toml_edit::Table| {
        one.len() == other.len()
            && one.iter().all(|(key, item)| other.get(key).is_some_and(|its| is_same(item, its)))
    };
    match (one, other) {
        (Item::Table(one), Item::Table(other)) => same_tables(one, other),
        (Item::ArrayOfTables(one), Item::ArrayOfTables(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(one, other)| same_tables(one, other))
        }
        _ => one.to_string() == other.to_string(),
    }
}
