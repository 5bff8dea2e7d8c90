//! Every way of saving a level gives the same level.

use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};

use super::*;
use crate::geom::{ivec2, vec2};

const GIDS: [u32; 12] = [1, 1, 1, 6, 1, 2, 3, 5, 1, 4, 1, 6];

pub fn base64_data(compression: &str, bytes: &[u8]) -> String {
    let mut compressed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut compressed, Compression::fast()).write_all(bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut compressed, Compression::fast()).write_all(bytes).unwrap(),
        "zstd" => compressed = zstd::encode_all(bytes, 1).unwrap(),
        _ => compressed = bytes.to_vec(),
    }
    let text = base64::engine::general_purpose::STANDARD.encode(compressed);
    format!("<data encoding=\"base64\" compression=\"{compression}\">\n   {text}\n  ")
}

pub fn with_data(data: &str) -> String {
    edited(&format!("<data encoding=\"csv\">{CELLS}"), data)
}

fn infinite(chunks: &str) -> String {
    with_data(&format!("<data encoding=\"csv\">{chunks}")).replace("infinite=\"0\"", "infinite=\"1\"")
}

#[test]
fn tiles_take_their_rules_from_their_classes() {
    let level = level(&map_with(""));
    let row = |y| (0..4).map(|x| level.tile(ivec2(x, y))).collect::<Vec<_>>();
    assert_eq!(row(1), [Tile::Floor, Tile::Carpet, Tile::Creaky, Tile::Window]);
    assert_eq!(row(2), [Tile::Floor, Tile::Low, Tile::Floor, Tile::Wall]);
    assert_eq!(level.start, vec2(0.5, 0.5));
}

#[test]
fn every_encoding_gives_the_same_level() {
    let bytes = GIDS.map(u32::to_le_bytes).concat();
    let mut maps =
        ["", "zlib", "gzip", "zstd"].map(|compression| with_data(&base64_data(compression, &bytes))).to_vec();
    maps.push(with_data(&format!("<data>{}", GIDS.map(|gid| format!("<tile gid=\"{gid}\"/>")).concat())));
    maps.push(infinite(
        r#"<chunk x="-2" y="0" width="4" height="3">0,0,1,1,0,0,1,2,0,0,1,4</chunk>
           <chunk x="2" y="0" width="2" height="4">1,6,3,5,1,6,0,0</chunk>"#,
    ));
    for map in maps {
        assert_eq!(level(&map), level(&map_with("")), "{map}");
        assert_eq!(draft(&map).scenery.layers[0].tiles.len(), 12);
    }
}

#[test]
fn the_way_that_text_is_saved_changes_nothing() {
    let map = map_with("");
    let doctype = "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map ";
    for variant in [
        format!("\u{FEFF}{map}"),
        format!("\n\n{map}\n\n"),
        map.replace('\n', "\r\n"),
        map.replace('\n', "\n\n\t"),
        map.replace("type=\"start\"", "class=\" START \""),
        map.replace("<map ", doctype),
        map.replace("kit/objects", "kit\\objects"),
    ] {
        assert_eq!(level(&variant), level(&map), "{variant}");
    }
    let utf16: Vec<u8> = format!("\u{FEFF}{map}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(load_bytes("test.tmx", &utf16).unwrap().level, level(&map));
}

#[test]
fn neither_the_size_of_a_tile_nor_tileds_rounding_moves_anything() {
    let at = |pixels: f64, x: &str| {
        let map = map_with(&format!(r#"<object id="2" type="loot" x="{x}" y="{pixels}"/>"#));
        let map = map.replace("x=\"16\" y=\"16\"", &format!("x=\"{0}\" y=\"{0}\"", pixels / 2.0));
        level(&map.replacen(
            "tilewidth=\"32\" tileheight=\"32\"",
            &format!("tilewidth=\"{pixels}\" tileheight=\"{pixels}\""),
            1,
        ))
    };
    assert_eq!(at(32.0, "41.6"), at(7.0, "9.1"));
    assert_eq!(at(32.0, "41.6"), at(100.0, "130"));
    // These lie on either side of the middle between two steps of a position.
    assert_eq!(at(32.0, "100.01563"), at(32.0, "100.016"));
    assert_eq!(at(32.0, "100.01562"), at(32.0, "100.016"));
}

#[test]
fn the_topmost_classed_tile_decides_and_notes_do_not_count() {
    let layer = |attributes: &str, first_row: &str| {
        format!(
            r#"<layer {attributes} width="4" height="3"><data encoding="csv">{first_row},0,0,0,0,0,0,0,0</data></layer>"#
        )
    };
    let layers = [
        layer(r#"name="hidden" visible="0""#, "0,4,7,0"),
        layer(r#"name="_notes""#, "6,6,6,6"),
        format!(r#"<group name="_old">{}</group>"#, layer("", "6,6,6,6")),
    ];
    let level = level(&with_layer(&layers.concat()));
    assert_eq!([0, 1, 2].map(|x| level.tile(ivec2(x, 0))), [Tile::Floor, Tile::Low, Tile::Floor]);
}

#[test]
fn a_moved_group_takes_its_tiles_and_objects_along() {
    let map = edited("<layer ", r#"<group offsetx="-64"><group offsety="32"><layer "#);
    let level = level(&map.replace("</map>", "</group></group></map>"));
    assert_eq!((level.tiles.origin(), level.start), (ivec2(-2, 1), vec2(-1.5, 1.5)));
}

#[test]
fn tilesets_may_come_in_any_order() {
    let later =
        r#"<tileset firstgid="20" tilewidth="32" tileheight="32"><tile id="3" type="low"/></tileset>"#;
    let map = edited("<tileset ", &format!("{later}<tileset ")).replace("1,4,1,6", "1,23,1,6");
    assert_eq!(level(&map), level(&map_with("")));
}

#[test]
fn properties_of_every_type_are_read_or_passed_over() {
    let properties = r#"<properties><property name="tint" type="color" value=""/>
        <property name="stats" type="class"><properties><property name="a" value="1"/></properties></property>
        <property name=" Title ">Les
        &lt;Caves&gt; &amp; 地下</property><property name="PAR" type="int" value="90"/></properties>"#;
    let level = level(&edited("<tileset ", &format!("{properties}<tileset ")));
    assert_eq!((level.title.as_deref(), level.par), (Some("Les\n        <Caves> & 地下"), Some(90.0)));
}

#[test]
fn a_map_of_the_largest_size_is_read_and_a_wider_one_is_not() {
    let bytes = 1u32.to_le_bytes().repeat(1024 * 1024);
    let map = with_data(&base64_data("zlib", &bytes))
        .replace(r#"width="4" height="3""#, r#"width="1024" height="1024""#);
    assert_eq!(level(&map).tiles.size(), ivec2(1024, 1024));
    let chunk = |x| format!(r#"<chunk x="{x}" y="0" width="1" height="1">1</chunk>"#);
    assert_eq!(level(&infinite(&(chunk(0) + &chunk(1023)))).tiles.size(), ivec2(1024, 1));
    assert_refused(&infinite(&(chunk(0) + &chunk(1024))), "limit of 1024 x 1024");
}

#[test]
fn a_level_of_the_first_format_still_opens() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/level-format-1.tmx");
    let draft = load(&LevelSource::File(path.into())).unwrap();
    assert_eq!(draft.mistakes, []);
    let level = draft.level;
    assert_eq!(
        (level.title.as_deref(), level.par, level.start),
        (Some("Format 1"), Some(30.0), vec2(1.5, 1.5))
    );
    assert_eq!((level.guards[0].role, level.guards[0].route), (Role::Butler, Some(0)));
    assert_eq!(level.all("switch")[0].values.reference("target"), Some(level.all("light")[0].id));
    assert_eq!(
        level.all("door")[0].values.text("key").unwrap(),
        level.all("key")[0].values.text("key").unwrap()
    );
    assert_eq!(
        (level.all("clock")[0].values.number("every"), level.all("hint")[0].values.text("text").unwrap()),
        (Some(20.0), "Mind the butler.")
    );
}
