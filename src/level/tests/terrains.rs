//! The kit's terrain sets, which follow from the names of its tiles. scripts/build-kit writes them.

use std::collections::BTreeMap;

use super::generated::{assert_current, read};
use crate::level::kit;
use crate::level::markup::Markup;

/// The ends of names, each with its Wang id: clockwise from the top edge, edges and corners in turn.
type Pieces = &'static [(&'static str, &'static str)];

const CORNERS: Pieces = &[
    ("top-left", "00010000"),
    ("top-centre", "00010100"),
    ("top-right", "00000100"),
    ("middle-left", "01010000"),
    ("middle-centre", "01010101"),
    ("middle-right", "00000101"),
    ("bottom-left", "01000000"),
    ("bottom-centre", "01000001"),
    ("bottom-right", "00000001"),
    ("inner", "01010100"),
    ("crossing", "01000100"),
];
const EDGES: Pieces = &[
    ("across-left", "00100000"),
    ("across-centre", "00100010"),
    ("across-right", "00000010"),
    ("down-top", "00001000"),
    ("down-middle", "10001000"),
    ("down-bottom", "10000000"),
    ("corner-nw", "00101000"),
    ("corner-ne", "00001010"),
    ("corner-sw", "10100000"),
    ("corner-se", "10000010"),
    ("end-w", "00100000"),
    ("end-e", "00000010"),
    ("end-n", "00001000"),
    ("end-s", "10000000"),
    ("across", "00100010"),
    ("down", "10001000"),
    ("left", "00100000"),
    ("centre", "00100010"),
    ("right", "00000010"),
    ("top", "00001000"),
    ("bottom", "10000000"),
];
/// These are named for the way that they face, and are whole in themselves.
const NOT_IN_PIECES: [&str; 5] = ["chair", "armchair", "setting", "cobweb", "grass-edge"];

#[test]
fn all_that_comes_in_pieces_has_a_generated_terrain_set() {
    let name = format!("levels/{}", kit::TILESET);
    let text = read(&name);
    let tileset = roxmltree::Document::parse(&text).unwrap();
    let mut sets = BTreeMap::<_, Vec<_>>::new();
    for property in tileset.descendants().filter(|node| node.attribute("name") == Some("name")) {
        let (tile, name) =
            (property.parent().unwrap().parent().unwrap(), property.attribute("value").unwrap());
        let piece = [("corner", CORNERS), ("edge", EDGES)].into_iter().find_map(|(kind, pieces)| {
            pieces
                .iter()
                .find_map(|(end, wang)| Some((name.strip_suffix(end)?.strip_suffix('-')?, kind, wang)))
        });
        if let Some((family, kind, wang)) = piece.filter(|(family, ..)| !NOT_IN_PIECES.contains(family)) {
            sets.entry((family, kind)).or_default().push((tile.attribute("id").unwrap(), *wang));
        }
    }
    sets.retain(|_, pieces| pieces.len() > 1);
    assert!(
        ["rug-red", "runner-blue", "railing", "table-wood", "piano", "hedge"]
            .iter()
            .all(|wanted| sets.keys().any(|(family, _)| family == wanted))
    );

    let mut out = Markup::default();
    out.open("tileset").open("wangsets");
    for (&(family, kind), pieces) in &sets {
        let name = if kind == "edge" && sets.contains_key(&(family, "corner")) {
            format!("{family}-narrow")
        } else {
            family.to_owned()
        };
        out.open("wangset").set("name", &name).set("type", kind).set("tile", pieces[0].0);
        out.open("wangcolor")
            .set("name", &name)
            .set("color", "#e3b23c")
            .set("tile", pieces[0].0)
            .set("probability", 1)
            .close();
        for (id, wang) in pieces {
            out.open("wangtile")
                .set("tileid", id)
                .set("wangid", Vec::from_iter(wang.chars().map(String::from)).join(","))
                .close();
        }
        out.close();
    }
    let tiles = text.split(" <wangsets>").next().unwrap().trim_end_matches("</tileset>\n");
    assert_current(&name, &out.finish().replacen("<tileset>\n", tiles, 1));
}
