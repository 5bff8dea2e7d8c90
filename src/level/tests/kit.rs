//! The Tiled project offers exactly what the game reads.

use serde_json::Value as Json;
use strum::IntoEnumIterator;

use super::*;
use crate::level::classes::{Class, Kind, Property, names};
use crate::level::kit::{self, ICONS};

fn kit_file(path: &str) -> &'static str {
    str::from_utf8(kit::files().find(|&(name, _)| name == path).expect(path).1).unwrap()
}

fn words(list: &Json, field: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap().to_owned()).collect()
}

/// Checks a member of a class, given its type, the name of its drop-down and its default.
fn assert_offered(property: &Property, tiled_type: &str, drop_down: Option<&str>, default: &str) {
    // A number with no default is offered as text, which can be empty.
    let optional = matches!(property.kind, Kind::Number(..)) && property.default.is_empty();
    assert_eq!(tiled_type, property.kind.in_tiled().filter(|_| !optional).unwrap_or("string"));
    assert_eq!(drop_down, matches!(property.kind, Kind::Choice(_)).then_some(property.name));
    assert_eq!(property.parse(default).ok(), Some(property.default_value()), "{}", property.name);
}

#[test]
fn the_project_has_every_class_property_and_drop_down() {
    let project: Json = serde_json::from_str(kit_file(kit::PROJECT)).unwrap();
    let types = &project["propertyTypes"];
    assert_eq!(
        words(types, "name"),
        [vec!["role", "kind", "look"], names::<Class>(), names::<Tile>()].concat()
    );
    assert_eq!(types[0]["values"], Json::from(names::<Role>()));
    assert_eq!(types[1]["values"], Json::from(names::<LightKind>()));
    assert_eq!(types[2]["values"], Json::from(names::<crate::level::LootLook>()));
    for (class, offered) in Class::iter().zip(&types.as_array().unwrap()[3..]) {
        let known: Vec<_> = class.properties().iter().map(|property| property.name).collect();
        assert_eq!(words(&offered["members"], "name"), known);
        for (property, member) in class.properties().iter().zip(offered["members"].as_array().unwrap()) {
            let default = member["value"].to_string().replace('"', "");
            assert_offered(
                property,
                member["type"].as_str().unwrap(),
                member["propertyType"].as_str(),
                &default,
            );
        }
    }
    assert_eq!(words(&project["commands"], "arguments")[..2], ["play %mapfile", "check %mapfile"]);
}

#[test]
fn the_object_types_for_older_versions_of_tiled_say_the_same() {
    let project: Json = serde_json::from_str(kit_file(kit::PROJECT)).unwrap();
    let document =
        roxmltree::Document::parse(kit_file(project["objectTypesFile"].as_str().unwrap())).unwrap();
    let types: Vec<_> = document.descendants().filter(|node| node.has_tag_name("objecttype")).collect();
    assert_eq!(types.iter().filter_map(|node| node.attribute("name")).collect::<Vec<_>>(), names::<Class>());
    for (class, node) in Class::iter().zip(types) {
        let members: Vec<_> = node.children().filter(|node| node.is_element()).collect();
        assert_eq!(members.len(), class.properties().len());
        for (property, member) in class.properties().iter().zip(members) {
            let attribute = |name| member.attribute(name).unwrap();
            assert_eq!(attribute("name"), property.name);
            assert_offered(
                property,
                attribute("type"),
                member.attribute("propertytype"),
                attribute("default"),
            );
        }
    }
}

#[test]
fn every_class_role_and_kind_has_a_template_that_gives_the_same_as_its_icon() {
    let placed = |attribute: String| {
        let map = map_with(&format!(r#"<object id="2" {attribute} x="0" y="64"/>"#));
        draft(&map.replace("<layer ", r#"<tileset firstgid="100" source="kit/objects.tsx"/><layer "#))
    };
    let template = |name: &str| placed(format!(r#"template="kit/templates/{name}.tx""#));
    for (index, name) in ICONS.iter().enumerate() {
        assert!(kit_file(&format!("kit/templates/{name}.tx")).contains(&format!("gid=\"{}\"", index + 1)));
        assert_eq!(template(name).level, placed(format!("gid=\"{}\"", 100 + index)).level, "{name}");
    }
    for class in Class::iter().filter(|class| ![Class::Guard, Class::Light].contains(class)) {
        assert!(kit_file(&format!("kit/templates/{class}.tx")).contains(&format!("type=\"{class}\"")));
    }
    for role in Role::iter() {
        assert_eq!(template(role.into()).level.guards[0].role, role);
    }
    for kind in LightKind::iter() {
        assert_eq!(template(kind.into()).level.lights[0].kind, kind);
    }
    assert!(template("prize").level.loot[0].prize);
}

#[test]
fn the_tileset_has_every_class_and_no_other() {
    let document = roxmltree::Document::parse(kit_file(kit::TILESET)).unwrap();
    let tiles = document.descendants().filter(|node| node.has_tag_name("tile"));
    let classes: Vec<Tile> =
        tiles.filter_map(|tile| Some(tile.attribute("type")?.parse().unwrap())).collect();
    assert!(Tile::iter().all(|class| classes.contains(&class)));
}
