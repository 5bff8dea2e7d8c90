//! Tiled's JSON formats give what its XML does.

use super::*;

const MAP: &str = r#"{"type": "map", "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 32, "tileheight": 32, "infinite": false,
"properties": [{"name": "title", "type": "string", "value": "R&D <\"1\">"}], "tilesets": [{"firstgid": 1, "source": "t.tsj"}],
"layers": [{"type": "tilelayer", "width": 2, "height": 2, "data": [1, 1,
1, 2]}, {"type": "group", "layers": [{"type": "objectgroup", "objects": [{"id": 1, "type": "start", "point": true, "x": 16, "y": 16},
{"id": 2, "template": "g.tj", "x": 48, "y": 16, "properties": [{"name": "route", "type": "object", "value": 3}]},
{"id": 3, "class": "route", "x": 16, "y": 16, "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": 32}]}]}]}]}"#;
const TILES: &str = r#"{"tilewidth": 32, "tileheight": 32, "tilecount": 2, "image": "t.png", "tiles": [{"id": 0, "type": "floor"}, {"id": 1, "class": "wall"}]}"#;
const GUARD: &str = r#"{"type": "template", "object": {"type": "guard", "properties": [{"name": "role", "value": "hound"}]}}"#;

fn read(map: &str) -> Result<Draft, LoadError> {
    load_files(&[
        ("m.tmj", map.as_bytes()),
        ("t.tsj", TILES.as_bytes()),
        ("g.tj", GUARD.as_bytes()),
        ("t.png", &png(&image::RgbaImage::new(64, 32))),
    ])
}

#[test]
fn a_map_its_tileset_and_its_template_are_read() {
    let Draft { level, mistakes, .. } = read(MAP).unwrap();
    assert_eq!((level.title.as_deref(), mistakes), (Some(r#"R&D <"1">"#), vec![]));
    assert_eq!(
        Vec::from_iter(level.tiles.cells().map(|cell| level.tile(cell))),
        [Tile::Floor, Tile::Floor, Tile::Floor, Tile::Wall]
    );
    assert_eq!(
        (level.guards[0].role, level.guards[0].route, level.routes[0].points[1].y),
        (Role::Hound, Some(0), 1.5)
    );
}

#[test]
fn a_fault_is_named_with_its_line_in_the_json() {
    assert_eq!(read(&MAP.replace("\"route\", \"x", "\"rout\", \"x")).unwrap().mistakes[0].line, Some(6));
    for (old, new, words) in [
        ("1, 2]", "1]", "m.tmj:3: 2 x 2 tiles need 4 cells"),
        ("1, 2]", "1, 2", "m.tmj:4: the JSON is damaged"),
        ("\"map\"", "\"tileset\"", "not a Tiled map"),
    ] {
        let error = read(&MAP.replacen(old, new, 1)).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
