//! The designer's manual says what the game reads.

use crate::level::classes::{Class, map_properties};
use crate::level::limits::*;
use crate::level::property::{PropertyType, names};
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

#[test]
fn it_has_every_class_of_tile_and_every_role() {
    assert_eq!(column("Tiles", 0), names::<Tile>());
    assert_eq!(column("Roles", 0), names::<Role>());
}

#[test]
fn each_property_is_described_with_its_range() {
    for property in Class::all()
        .flat_map(Class::properties)
        .chain(map_properties())
        .filter(|property| !property.about.is_empty())
    {
        if let PropertyType::Whole(min, max) | PropertyType::Number(min, max) = property.kind {
            assert!(
                max.is_infinite() || property.about.contains(&format!("from {min} to {max}")),
                "{property:?}"
            );
        }
    }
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
        &TARGETS,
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
        &(JSON_BYTES >> 20),
        &JSON_OBJECTS,
    ];
    let rows =
        include_str!("../../../docs/limits.md").lines().skip_while(|line| !line.starts_with("|---")).skip(1);
    let stated: Vec<_> = rows.map_while(|row| row.split('|').nth(2)).map(str::trim).collect();
    assert_eq!(stated, limits.map(ToString::to_string));
}
