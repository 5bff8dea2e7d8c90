//! The kit offers exactly what the game reads, and every row of the table of classes works.

use strum::IntoEnumIterator;

use super::*;
use crate::level::classes::{Class, Variant};
use crate::level::kit;
use crate::level::property::PropertyType;
use crate::sim::{LevelData, Tuning};

fn kit_file(path: &str) -> &'static str {
    str::from_utf8(kit::files().find(|&(name, _)| name == path).expect(path).1).unwrap()
}

fn placed(attribute: String) -> Level {
    let map = map_with(&format!(r#"<object id="2" {attribute} x="0" y="64"/>"#));
    draft(&map.replace("<layer ", r#"<tileset firstgid="100" source="kit/icons.tsx"/><layer "#)).level
}

#[test]
fn each_template_and_icon_gives_its_own_variant() {
    for (class, Variant { name, tile, .. }) in Class::variants() {
        let level = placed(format!(r#"template="kit/objects/{name}.tx""#));
        assert_eq!(level, placed(format!("gid=\"{}\"", 100 + tile)), "{name}");
        match class.name() {
            "start" => {}
            "guard" => assert_eq!(level.guards[0].role.to_string(), *name),
            _ => assert_eq!(level.objects[0].variant().name, *name),
        }
    }
    assert!(Role::iter().all(|role| Variant::named(role.into()).is_some()));
    assert_eq!(placed(r#"template="kit/objects/route.tx""#.into()).routes[0].points.len(), 4);
}

#[test]
fn every_variant_becomes_an_entity_with_each_of_its_choices() {
    for (class, variant) in Class::variants() {
        let level = placed(format!("gid=\"{}\"", 100 + variant.tile));
        LevelData::new(level.clone(), Tuning::default());
        for property in class.properties().iter().filter(|_| !level.objects.is_empty()) {
            let PropertyType::Choice(choices) = &property.kind else { continue };
            for choice in choices {
                let mut level = level.clone();
                level.objects[0].set(&property.name, choice);
                assert_eq!(LevelData::new(level, Tuning::default()).objects().len(), 1);
            }
        }
    }
}

#[test]
fn the_tileset_has_every_class_and_no_other() {
    let document = roxmltree::Document::parse(kit_file(kit::TILESET)).unwrap();
    let tiles = document.descendants().filter(|node| node.has_tag_name("tile"));
    let classes: Vec<Tile> =
        tiles.filter_map(|tile| Some(tile.attribute("type")?.parse().unwrap())).collect();
    assert!(Tile::iter().all(|class| classes.contains(&class)));
}

#[test]
fn an_object_lands_where_it_is_dropped_and_one_from_an_older_template_stays_where_it_was() {
    let places = ["objects", "templates"]
        .map(|folder| placed(format!(r#"template="kit/{folder}/lamp.tx""#)).objects[0].pos.to_array());
    assert_eq!(places, [[0.0, 2.0], [1.0, 1.0]]);
}

#[test]
fn turning_an_icon_gives_its_facing_unless_the_property_does() {
    let turned = |name: &str| placed(format!(r#"template="kit/objects/{name}.tx" rotation="90""#));
    assert_eq!(turned("footman").guards[0].rotation, Some(90.0));
    assert_eq!(
        ["stop", "shield"].map(|name| turned(name).objects[0].values.number("facing")),
        [Some(90.0), Some(135.0)]
    );
    let both = draft(&map_with(
        r#"<object id="2" type="guard" x="9" y="9" rotation="90"><properties><property name="facing" value="180"/></properties></object>"#,
    ));
    assert!(
        both.level.guards[0].rotation.is_none()
            && both.warnings[0].message.contains("its `facing` counts instead")
    );
}
