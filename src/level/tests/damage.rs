//! Damaged and oversized files are refused, with their cause and their location.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::encodings::{base64_data, with_data};
use super::objects::object;
use super::*;
use crate::testing::seeded;

#[test]
fn files_of_the_wrong_kind_are_named_as_such() {
    assert_refused("", "the file is empty");
    assert_refused("{\"name\": \"map\"}", "this is JSON, but not a Tiled map");
    assert_refused("gloomerang replay 1", "not a Tiled map");
    assert_refused(TILESET, "this is a `tileset` file");
    assert_refused(&map_with("")[..600], "cut off");
    for orientation in ["isometric", "staggered", "hexagonal", "oblique"] {
        assert_refused(&edited("orthogonal", orientation), "only orthogonal maps are supported");
    }
    let format = r#"<properties><property name="format" value="3"/></properties><tileset "#;
    assert_refused(&edited("<tileset ", format), ":3: the level has format 3");
}

#[test]
fn damage_is_refused_with_its_line() {
    for (old, new, words) in [
        ("1,4,1,6", "1,4,1", ":10: 4 x 3 tiles need 12 cells, but the layer's data has 11"),
        ("1,4,1,6", "1,4,1,6,1", "has more"),
        ("1,4,1,6", "1,x,1,6", ":13: `x` in the layer's data"),
        ("1,4,1,6", "1,999,1,6", ":13: tile 1,2: tile 998 is beyond"),
        ("tilewidth=\"32\"", "tilewidth=\"0\"", ":2: `tilewidth` of <map> is `0`"),
        ("tilewidth=\"32\"", "tilewidth=\"16\"", "must be square"),
        ("x=\"16\"", "x=\"NaN\"", ":16: object 1: `x` of <object> is `NaN`"),
        ("y=\"16\"", "y=\"-inf\"", "`-inf`"),
        ("<point/>", "<polygon points=\"0,0 nan,1\"/>", "`points`"),
        ("x=\"16\"", "gid=\"9\"", "beyond its tileset"),
        (
            "</objectgroup>",
            "<object id=\"1\"/></objectgroup>",
            ":18: object 1: the object on line 16 has the same id",
        ),
        ("<layer ", "<<<<<<< HEAD\n<layer ", ":9: a merge conflict"),
        ("<layer ", "=======\n<layer ", ":9: stray text `=======`"),
        ("</layer>", "</lair>", ":14: the XML is damaged"),
        ("type=\"start\"", "", "no `start`"),
        ("x=\"16\"", "template=\"gone.tx\"", "cannot read the template gone.tx"),
        ("x=\"16\"", "template=\"\\\\host\\a.tx\"", "a file on this computer"),
    ] {
        assert_refused(&edited(old, new), words);
    }
    let twice = object("loot", &[("value", "1"), ("Value", "2")]);
    assert_refused(&map_with(&twice), "`value` is given two values");
}

#[test]
fn whatever_passes_a_limit_is_refused() {
    assert_refused(
        &map_with("").replace(r#""4" height="3""#, r#""100000" height="100000""#),
        "limit of 1024 x 1024",
    );
    assert_refused(&edited(r#"ground" width="4""#, r#"ground" width="4000000000""#), "limit of 1024 x 1024");
    assert_refused(&edited("tilecount=\"8\"", "tilecount=\"4000000000\""), "`tilecount`");
    assert_refused(&with_layer(&("<group>".repeat(100_000) + &"</group>".repeat(100_000))), "nested deeper");
    assert_refused(&with_layer(&"<group/>".repeat(1000)), "limit of 1000 layers");
    assert_refused(&map_with(&"<object/>".repeat(10_000)), "limit of 10000 objects");
    assert_refused(&edited("<map ", "<!DOCTYPE map [<!ENTITY a \"b\">]><map "), "Tiled writes no such XML");
    assert_refused(&map_with(&object(&"a".repeat(2 << 20), &[])), "`type` is longer than the limit of 1 MB");
    let attributes: String = (0..100).map(|number| format!(" a{number}=''")).collect();
    assert_refused(&edited("<map", &format!("<map{attributes}")), "Tiled writes no such XML");
    for compression in ["zlib", "gzip", "zstd"] {
        assert_refused(&with_data(&base64_data(compression, &vec![0; 1 << 22])), "has more");
    }
    let data = base64_data("zstd", &vec![0; 1 << 22]);
    let full = format!(r#"<layer width="1024" height="1024">{data}</data></layer>"#);
    assert_refused(&with_layer(&full.repeat(16)), "cells; merge some");
    for radius in ["1000000000", "NaN", "inf", "32.5"] {
        assert_refused(&map_with(&object("light", &[("radius", radius)])), "use a number from 0.1 to 32");
    }
    assert_eq!(level(&map_with(&"<object type='plant'/>".repeat(9999))).all("plant").len(), 9999);
}

#[test]
fn templates_can_neither_nest_nor_multiply_without_bound() {
    let error = |uses, template: &str| {
        let map = map_with(&r#"<object template="a.tx"/>"#.repeat(uses));
        load_files(&[("m.tmx", map.as_bytes()), ("a.tx", template.as_bytes())]).unwrap_err()
    };
    let looped = error(1, r#"<template><object template="a.tx"/></template>"#);
    assert!(looped.to_string().contains("a.tx:1: a template may not refer to a template"), "{looped}");
    assert_eq!(looped.files.len(), 2);
    let large = format!("<template>{}</template>", object("hint", &[("text", &"a".repeat(100_000))]));
    assert!(error(9000, &large).to_string().contains("limit of 16 MB"));
}

#[test]
fn only_regular_files_are_read() {
    let map = edited("<tileset ", r#"<tileset firstgid="50" source="folder"/><tileset "#);
    let error = load_files(&[("m.tmx", map.as_bytes()), ("folder/file", b"")]).unwrap_err();
    assert!(error.to_string().contains("not a regular file"), "{error}");
}

const ODD_VALUES: &[&str] = &[
    "",
    "0",
    "-1",
    "0.5",
    "1e8",
    "-1e8",
    "1e-40",
    "NaN",
    "8192",
    "2147483648",
    "4294967295",
    "é",
    "route",
    "wall",
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_value_in_any_attribute_gives_a_sane_level_or_one_line(
        changes in prop::collection::vec((any::<Index>(), select(ODD_VALUES)), 1..4),
    ) {
        let mut parts: Vec<_> = include_str!("../../../tests/fixtures/level-format-1.tmx").split('"').collect();
        for (index, value) in changes {
            let quoted = index.index(parts.len() / 2) * 2 + 1;
            parts[quoted] = value;
        }
        match load_bytes("test.tmx", parts.join("\"").as_bytes()) {
            Err(error) => prop_assert!(!error.to_string().contains('\n')),
            Ok(Draft { level, .. }) => {
                let routes = level.routes.iter().flat_map(|route| route.points.clone());
                let mut points = routes.chain(level.guards.iter().map(|guard| guard.pos)).chain([level.start]);
                prop_assert!(points.all(|point| point.abs().max_element() < 14.0));
            }
        }
    }
}
