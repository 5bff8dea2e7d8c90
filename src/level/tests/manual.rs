//! The designer's manual says what the game reads.

use strum::IntoEnumIterator;

use crate::level::classes::{Class, Kind, MAP_PROPERTIES, Property, names};
use crate::level::limits::*;
use crate::level::{Role, Tile};

const MANUAL: &str = include_str!("../../../docs/level-design.md");

/// The cells of the first table under a heading, without its head.
fn table(heading: &str) -> Vec<Vec<&'static str>> {
    let lines = MANUAL.lines().skip_while(|line| line.strip_prefix("### ") != Some(heading));
    let rows =
        lines.skip_while(|line| !line.starts_with('|')).take_while(|line| line.starts_with('|')).skip(2);
    rows.map(|row| row.split('|').skip(1).map(|cell| cell.trim().trim_matches('`')).collect()).collect()
}

fn column(heading: &str, index: usize) -> Vec<&'static str> {
    table(heading).iter().map(|row| row[index]).collect()
}

fn assert_described(property: &Property, row: &[&str]) {
    let default = if property.default.is_empty() { "none" } else { property.default };
    assert_eq!(row[..2], [property.name, default]);
    match property.kind {
        Kind::Whole(least, most) | Kind::Number(least, most) if most < f64::MAX => {
            assert!(row[2].contains(&format!("from {least} to {most}")), "{row:?}");
        }
        Kind::Choice(choices) => {
            assert!(choices().iter().all(|choice| MANUAL.contains(&format!("`{choice}`"))))
        }
        _ => {}
    }
}

#[test]
fn it_has_every_class_and_property_with_its_default_and_range() {
    assert_eq!(column("Tiles", 0), names::<Tile>());
    assert_eq!(column("Roles", 0), names::<Role>());
    let (mut classes, rows) = (column("Objects", 0), table("Objects"));
    classes.dedup();
    assert_eq!(classes, names::<Class>());
    for class in Class::iter() {
        let rows: Vec<_> =
            rows.iter().filter(|row| row[0] == class.to_string() && !row[1].is_empty()).collect();
        assert_eq!(rows.len(), class.properties().len(), "{class}");
        class.properties().iter().zip(rows).for_each(|(property, row)| assert_described(property, &row[1..]));
    }
    let rows = table("Map properties");
    assert_eq!(rows.len(), MAP_PROPERTIES.len());
    MAP_PROPERTIES.iter().zip(rows).for_each(|(property, row)| assert_described(property, &row));
}

#[test]
fn the_page_of_limits_states_those_of_a_level() {
    let limits: [&dyn ToString; _] = [
        &MAP_SIDE,
        &FROM_ORIGIN,
        &CELLS,
        &LAYERS,
        &GROUP_DEPTH,
        &0,
        &OBJECTS,
        &ROUTE_POINTS,
        &ALL_ROUTE_POINTS,
        &TEXT_LETTERS,
        &TILESETS,
        &TILES,
        &IMAGE_SIDE,
        &PIXELS,
        &FILES,
        &(FILE_BYTES >> 20),
        &(LEVEL_BYTES >> 20),
        &(VALUE_BYTES >> 20),
        &(DESCRIPTION_BYTES >> 20),
        &XML_NODES,
    ];
    let rows =
        include_str!("../../../docs/limits.md").lines().skip_while(|line| !line.starts_with("|---")).skip(1);
    let stated: Vec<_> = rows.map_while(|row| row.split('|').nth(2)).map(str::trim).collect();
    assert_eq!(stated, limits.map(ToString::to_string));
}
