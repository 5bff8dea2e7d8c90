//! Objects stand where Tiled shows them, with the properties that it shows.

use super::*;
use crate::geom::{Area, vec2};

/// An object with id 2 and these properties.
pub fn object(class: &str, properties: &[(&str, &str)]) -> String {
    let property = |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    let properties: String = properties.iter().map(property).collect();
    format!(r#"<object id="2" type="{class}" x="48" y="16"><properties>{properties}</properties></object>"#)
}

#[test]
fn an_object_stands_at_the_centre_of_its_shape() {
    let location = |attributes: &str, alignment: &str| {
        let map = map_with(&format!(r#"<object id="2" type="loot" x="64" y="32" {attributes}/>"#));
        level(&map.replace("name=\"plain\"", &format!("objectalignment=\"{alignment}\""))).all("loot")[0].pos
    };
    assert_eq!(location(r#"width="32" height="64""#, ""), vec2(2.5, 2.0));
    assert_eq!(location(r#"width="32" height="64" rotation="90""#, ""), vec2(1.0, 1.5));
    assert_eq!(location(r#"gid="7" width="64" height="32""#, ""), vec2(3.0, 0.5));
    assert_eq!(location(r#"gid="7""#, "center"), vec2(2.0, 1.0));
    assert_eq!(location(r#"gid="4026531847""#, "topright"), vec2(1.5, 1.5));
}

#[test]
fn a_rotated_polyline_is_turned_about_its_origin() {
    let route =
        r#"<object id="2" type="route" x="16" y="16" rotation="90"><polyline points="0,0 64,0"/></object>"#;
    let route = &level(&map_with(route)).routes[0];
    assert_eq!((&route.points[..], route.looped), (&[vec2(0.5, 0.5), vec2(0.5, 2.5)][..], false));
}

#[test]
fn an_exit_is_its_rectangle_or_else_a_tile() {
    let exits = r#"<object id="3" type="exit" x="0" y="32" width="64" height="32"/><object id="2" type="exit" x="48" y="16"/>"#;
    let areas: Vec<_> = level(&map_with(exits)).all("exit").iter().map(|exit| exit.area.unwrap()).collect();
    let area = |min, max| Area { min, max };
    assert_eq!(areas, [area(vec2(1.0, 0.0), vec2(2.0, 1.0)), area(vec2(0.0, 1.0), vec2(2.0, 2.0))]);
}

#[test]
fn a_value_comes_from_the_instance_then_the_template_then_the_tile() {
    let tileset = TILESET.replace("firstgid=\"1\"", "").replace("kit/", "");
    let template = br#"<template><tileset firstgid="5" source="..\plain.tsx"/>
        <object gid="12" width="32" height="32"><properties>
        <property name="Facing" value="-90"/><property name="wander" value="true"/></properties></object></template>"#;
    let map = map_with(
        r#"<object id="2" template="t/dog.tx" x="0" y="32"><properties><property name="WANDER" value="False"/></properties></object>
           <object id="3" template="t/dog.tx" x="0" y="64"/>
           <object id="4" gid="8" x="0" y="96"/>"#,
    );
    let files = [("m.tmx", map.as_bytes()), ("t/dog.tx", template), ("plain.tsx", tileset.as_bytes())];
    let draft = load_files(&files).unwrap();
    let guards: Vec<_> =
        draft.level.guards.iter().map(|guard| (guard.role, guard.facing, guard.wander)).collect();
    assert_eq!(guards, [(Role::Hound, 270.0, false), (Role::Hound, 270.0, true), (Role::Hound, 90.0, false)]);
    let read: Vec<_> = draft.files.iter().map(|path| path.file_name().unwrap()).collect();
    assert_eq!(read, ["m.tmx", "dog.tx", "plain.tsx", "objects.png"]);
}

#[test]
fn an_instance_may_change_its_templates_class() {
    let level = level(&map_with(
        r#"<object id="2" template="kit/templates/wardrobe.tx" class="plant" x="0" y="64"/>"#,
    ));
    assert_eq!((level.all("wardrobe").len(), level.all("plant")[0].pos), (0, vec2(1.0, 1.0)));
}

#[test]
fn objects_with_no_id_get_the_next_free_ones() {
    let level =
        level(&map_with(r#"<object type="plant"/><object id="9" type="plant"/><object type="plant"/>"#));
    assert_eq!(level.all("plant").iter().map(|plant| plant.id.0).collect::<Vec<_>>(), [9, 10, 11]);
}

#[test]
fn mistakes_of_design_are_named_and_the_level_still_plays() {
    for (object, words) in [
        (object("gaurd", &[]), "unknown class `gaurd`; did you mean `guard`?"),
        (object("hound", &[]), "did you mean `guard`, with `role` set to hound?"),
        (object("wall", &[]), "paint it on a tile layer"),
        (object("guard", &[("rol", "cat")]), "did you mean `role`?"),
        (object("guard", &[("role", "buttler")]), "did you mean `butler`?"),
        (object("guard", &[("wander", "ture")]), "did you mean `true`?"),
        (object("guard", &[("route", "99")]), "refers to object 99, which is not in the level"),
        (object("guard", &[("route", "1")]), "refers to object 1, a `start`; pick a route"),
        (object("loot", &[("value", "1,5")]), "use a whole number from 0"),
        (object("switch", &[("target", "0")]), "the switch does nothing"),
        (object("route", &[]), "draw it as a polygon"),
        (object("key", &[]), "the key has no name"),
        (object("start", &[]), "keep only one"),
    ] {
        let mistakes: Vec<_> = draft(&map_with(&object)).mistakes.iter().map(Diagnostic::to_string).collect();
        let [mistake] = &mistakes[..] else { panic!("{words}: {mistakes:?}") };
        assert!(
            mistake.starts_with("test.tmx:17: object 2 at tile 1,0: ") && mistake.contains(words),
            "{mistake}"
        );
    }
}

#[test]
fn notes_are_no_mistakes() {
    level(&map_with(&object("", &[("anything", "goes")])));
    level(&map_with(&object("guard", &[("_why", "to guard"), ("route", "0")])));
}

#[test]
fn a_misspelt_tile_class_is_named_where_it_is_written() {
    let mistakes = draft(&edited("\"carpet\"", "\"carpit\"")).mistakes;
    assert_eq!(
        mistakes[0].to_string(),
        "test.tmx:5: tile 1,1: unknown tile class `carpit`; did you mean `carpet`?"
    );
}

#[test]
fn an_object_far_from_the_map_is_drawn_in_and_named() {
    let draft = draft(&map_with(r#"<object id="2" type="loot" x="-9e7" y="9e7"/>"#));
    assert_eq!(draft.level.all("loot")[0].pos, vec2(-0.5, 3.5));
    assert!(draft.mistakes[0].message.contains("outside the map"));
}
