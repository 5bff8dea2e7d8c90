//! Maps written as text, and what is read from them.

mod builder;
mod damage;
mod encodings;
mod generated;
mod json;
mod kit;
mod manual;
mod objects;
mod scenery;
mod terrains;

use super::*;

/// Tiles 1 to 6 are the classes, 7 is decoration and 8 a hound.
const TILESET: &str = r#"<tileset firstgid="1" name="plain" tilewidth="32" tileheight="32" tilecount="8" columns="8">
 <image source="kit/objects.png" width="448" height="192"/>
 <tile id="0" type="floor"/><tile id="1" type="carpet"/><tile id="2" class=" Creaky "/>
 <tile id="3" type="low"/><tile id="4" type="window"/><tile id="5" type="wall"/>
 <tile id="7" type="guard"><properties><property name="role" value="hound"/><property name="facing" value="90"/></properties></tile>
</tileset>"#;

const CELLS: &str = "\n1,1,1,6,\n1,2,3,5,\n1,4,1,6\n";
const START: &str = r#"<object id="1" type="start" x="16" y="16"><point/></object>"#;

/// A map of 4 x 3 tiles of 32 pixels with these objects beside the start, from line 17 on.
fn map_with(objects: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="4" height="3" tilewidth="32" tileheight="32" infinite="0">
{TILESET}
<layer id="1" name="ground" width="4" height="3">
<data encoding="csv">{CELLS}</data></layer>
<objectgroup id="2" name="things">
{START}
{objects}
</objectgroup>
</map>
"#
    )
}

/// The plain map with one piece of its text replaced.
fn edited(old: &str, new: &str) -> String {
    let map = map_with("");
    assert!(map.contains(old), "{old}");
    map.replacen(old, new, 1)
}

fn with_layer(layer: &str) -> String {
    edited("</map>", &format!("{layer}</map>"))
}

fn draft(map: &str) -> Draft {
    load_bytes("test.tmx", map.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

fn level(map: &str) -> Level {
    let draft = draft(map);
    assert_eq!(draft.mistakes, []);
    draft.level
}

#[track_caller]
fn assert_refused(map: &str, words: &str) {
    let error = load_bytes("test.tmx", map.as_bytes()).map(|_| ()).expect_err(words).to_string();
    assert!(error.starts_with("test.tmx") && error.contains(words) && !error.contains('\n'), "{error}");
}

/// Writes files to a new folder and loads the first.
fn load_files(files: &[(&str, &[u8])]) -> Result<Draft, LoadError> {
    let folder = tempfile::Builder::new().prefix("château fort ").tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    load(&LevelSource::File(folder.path().join(files[0].0)))
}

fn png(picture: &image::RgbaImage) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}
