//! The files that follow from `assets/classes.toml` and `assets/tuning.toml`: the kit's objects, and the manual's
//! tables. These tests fail where one is out of date, and under `scripts/build-kit` they write it.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use resvg::usvg;
use serde_json::{Value as Json, json};

use crate::level::Tile;
use crate::level::classes::{Class, Shape, Variant, map_properties};
use crate::level::kit::{self, TILE_PIXELS};
use crate::level::markup::Markup;
use crate::level::property::{Property, PropertyType, Value, names};
use crate::sim::Rules;

const ICON_COLUMNS: u32 = 7;
const SIDE: u32 = TILE_PIXELS as u32;
const OUT_OF_DATE: &str = "is out of date; run scripts/build-kit";

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn is_writing() -> bool {
    std::env::var_os("BUILD_KIT").is_some()
}

pub(super) fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap_or_default().replace('\r', "")
}

#[track_caller]
pub(super) fn assert_current(name: &str, wanted: &str) {
    if is_writing() && read(name) != wanted {
        fs::write(path(name), wanted).unwrap();
    }
    assert!(read(name) == wanted, "{name} {OUT_OF_DATE}");
}

/// Tiled's type for a property, and its default. A number with no default is offered as text, which can be empty.
fn member(property: &Property) -> (&'static str, Json) {
    match (&property.kind, property.default_value()) {
        (PropertyType::Reference { .. }, _) => ("object", json!(0)),
        (_, Value::Flag(flag)) => ("bool", json!(flag)),
        (PropertyType::Whole(..), Value::Number(number)) => ("int", json!(number as i64)),
        (_, Value::Number(_)) => ("float", property.default.parse().unwrap()),
        _ => ("string", json!(property.default)),
    }
}

/// Tiled's panel shows the first few repeats of a property, and a designer adds more by name.
fn offered(class: Class) -> impl Iterator<Item = &'static Property> {
    class.properties().iter().filter(|property| property.repeat.is_none_or(|number| number <= 3))
}

#[test]
fn the_project_has_every_class_property_and_drop_down() {
    let mut types = Vec::new();
    for property in Class::all().flat_map(Class::properties) {
        if let PropertyType::Choice(values) = &property.kind {
            let name = property.drop_down();
            types.push(json!({"name": name, "storageType": "string", "type": "enum", "values": values, "valuesAsFlags": false}));
        }
    }
    let class_type = |name: &str, colour: &str, members: Vec<Json>, used_as: &[&str]| json!({"color": format!("#ff{colour}"), "members": members, "name": name, "type": "class", "useAs": used_as});
    for class in Class::all() {
        let members = offered(class).map(|property| {
            let (kind, value) = member(property);
            let mut member = json!({"name": property.name, "type": kind, "value": value});
            property.drop_down().into_iter().for_each(|name| member["propertyType"] = json!(name));
            member
        });
        types.push(class_type(class.name(), &class.row().colour, members.collect(), &["object", "tile"]));
    }
    types.extend(names::<Tile>().into_iter().map(|name| class_type(name, "8b94ad", Vec::new(), &["tile"])));
    types.iter_mut().zip(1..).for_each(|(kind, id)| kind["id"] = json!(id));

    let name = format!("levels/{}", kit::PROJECT);
    let mut project: Json = serde_json::from_str(&read(&name)).unwrap();
    project["propertyTypes"] = types.into();
    assert_current(&name, &format!("{project:#}\n"));
}

/// Tiled before 1.9 reads classes from this file.
#[test]
fn the_object_types_say_the_same() {
    let mut out = Markup::with_declaration();
    out.open("objecttypes");
    for class in Class::all() {
        out.open("objecttype").set("name", class).set("color", format!("#{}", class.row().colour));
        for property in offered(class) {
            let (kind, default) = member(property);
            out.open("property").set("name", &property.name).set("type", kind);
            out.maybe("propertytype", property.drop_down())
                .set("default", default.to_string().trim_matches('"'))
                .close();
        }
        out.close();
    }
    assert_current(&format!("levels/{}", kit::OBJECT_TYPES), &out.finish());
}

fn write_presets(class: Class, variant: &Variant, out: &mut Markup) {
    let value = |property: &Property| variant.when.get(&property.name).or(variant.preset.get(&property.name));
    let values: Vec<_> =
        class.properties().iter().filter_map(|property| Some((property, value(property)?))).collect();
    if !values.is_empty() {
        out.open("properties");
        for (property, value) in values {
            out.open("property").set("name", &property.name).maybe("type", property.kind.in_tiled());
            out.maybe("propertytype", property.drop_down()).set("value", value).close();
        }
        out.close();
    }
}

fn icon_count() -> u32 {
    Class::variants().count() as u32
}

#[test]
fn each_variant_has_a_tile_and_a_template() {
    let mut variants: Vec<_> = Class::variants().collect();
    variants.sort_by_key(|(_, variant)| variant.tile);
    assert!(
        variants.iter().map(|(_, variant)| variant.tile).eq(0..icon_count()),
        "number the tiles in a row"
    );

    let mut tileset = Markup::with_declaration();
    tileset.open("tileset").set("version", "1.8").set("tiledversion", "1.8.2").set("name", "icons");
    let rows = icon_count().div_ceil(ICON_COLUMNS);
    tileset
        .set("tilewidth", SIDE)
        .set("tileheight", SIDE)
        .set("tilecount", rows * ICON_COLUMNS)
        .set("columns", ICON_COLUMNS)
        .set("objectalignment", "center");
    tileset
        .open("image")
        .set("source", "icons.png")
        .set("width", ICON_COLUMNS * SIDE)
        .set("height", rows * SIDE)
        .close();
    for (class, variant) in variants {
        write_presets(class, variant, tileset.open("tile").set("id", variant.tile).set("type", class));
        tileset.close();

        let mut template = Markup::with_declaration();
        template.open("template").open("tileset").set("firstgid", 1).set("source", "../icons.tsx").close();
        template
            .open("object")
            .set("type", class)
            .set("gid", variant.tile + 1)
            .set("width", SIDE)
            .set("height", SIDE);
        write_presets(class, variant, &mut template);
        assert_current(&format!("levels/kit/objects/{}.tx", variant.name), &template.finish());
    }
    assert_current(&format!("levels/{}", kit::ICON_TILESET), &tileset.finish());
    // A line has no icon, and its template is written by hand.
    let mut lines = Class::all().filter(|class| class.shape() == Shape::Line);
    assert!(lines.all(|class| path(&format!("levels/kit/objects/{class}.tx")).is_file()));
}

/// A drawing, scaled to fit a tile. Of a character's sheet it takes the first frame. A cone shows which way a guard faces.
fn icon(name: &str, has_cone: bool) -> Pixmap {
    const CONE: &[u8] = include_bytes!("../../../assets/art/icons/facing.svg");
    const FIRST_FRAME: [f32; 4] = [8.0, 4.0, 80.0, 80.0];
    let source = fs::read(path(&format!("assets/art/{name}.svg"))).expect(name);
    let tree = usvg::Tree::from_data(&source, &usvg::Options::default(), &Default::default()).expect(name);
    let whole = [0.0, 0.0, tree.size().width(), tree.size().height()];
    let [x, y, width, height] = if name.starts_with("characters/") { FIRST_FRAME } else { whole };
    let scale = TILE_PIXELS / width.max(height) * if has_cone { 0.85 } else { 1.0 };
    let centred = Transform::from_translate(TILE_PIXELS / 2.0, TILE_PIXELS / 2.0).pre_scale(scale, scale);
    let mut pixels = Pixmap::new(SIDE, SIDE).unwrap();
    if has_cone {
        resvg::render(
            &usvg::Tree::from_data(CONE, &usvg::Options::default(), &Default::default()).unwrap(),
            Transform::identity(),
            &mut pixels.as_mut(),
        );
    }
    resvg::render(&tree, centred.pre_translate(-x - width / 2.0, -y - height / 2.0), &mut pixels.as_mut());
    pixels
}

#[test]
fn each_variant_has_its_icon() {
    /// Rasterisers round differently from one processor to another.
    const TOLERANCE: u8 = 8;
    let mut sheet = Pixmap::new(ICON_COLUMNS * SIDE, icon_count().div_ceil(ICON_COLUMNS) * SIDE).unwrap();
    for (class, variant) in Class::variants() {
        let [x, y] =
            [variant.tile % ICON_COLUMNS, variant.tile / ICON_COLUMNS].map(|index| (index * SIDE) as i32);
        sheet.draw_pixmap(
            x,
            y,
            icon(&variant.icon, class.name() == "guard").as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }
    let file = path(&format!("levels/{}", kit::ICON_IMAGE));
    if is_writing() {
        fs::write(&file, sheet.encode_png().unwrap()).unwrap();
    }
    let stored = Pixmap::decode_png(&fs::read(file).unwrap()).unwrap();
    let alike =
        stored.data().iter().zip(sheet.data()).all(|(stored, wanted)| stored.abs_diff(*wanted) <= TOLERANCE);
    assert!(stored.data().len() == sheet.data().len() && alike, "{} {OUT_OF_DATE}", kit::ICON_IMAGE);
}

fn property_row(property: &Property) -> String {
    let default = if property.default.is_empty() { "none" } else { &property.default };
    format!("| `{}`{} | {default} | {} |\n", property.name, since(property.format), property.about)
}

fn since(format: Option<u32>) -> String {
    format.map_or(String::new(), |format| format!(" ({format})"))
}

fn object_table() -> String {
    let mut table = String::from("| Class | Property | Default | Meaning |\n|---|---|---|---|\n");
    for class in Class::all() {
        let name = format!("`{class}`{}", since(class.row().format));
        if !class.row().about.is_empty() {
            writeln!(table, "| {name} | | | {} |", class.row().about).unwrap();
        }
        table.extend(
            class
                .properties()
                .iter()
                .filter(|property| property.repeat.is_none())
                .map(|property| format!("| {name} {}", property_row(property))),
        );
    }
    table
}

fn tuning_tables() -> String {
    let mut tables = String::new();
    for line in Rules::default().file().lines() {
        if let Some(heading) = line.strip_prefix("# --- ") {
            let heading = heading.trim_end_matches([' ', '-']);
            writeln!(tables, "\n| {heading} | Default | Meaning |\n|---|---|---|").unwrap();
        } else if let Some((key, rest)) = line.split_once(" = ").filter(|_| !line.starts_with('#')) {
            let (value, meaning) = rest.split_once('#').expect("each key has a comment");
            writeln!(tables, "| `{key}` | {} | {} |", value.trim(), meaning.trim()).unwrap();
        }
    }
    tables.trim_start().to_owned()
}

#[test]
fn the_manual_has_every_class_property_and_tuning_key() {
    const MANUAL: &str = "docs/level-design.md";
    let map_rows: String =
        map_properties().iter().filter(|property| !property.about.is_empty()).map(property_row).collect();
    let map_table = format!("| Property | Default | Meaning |\n|---|---|---|\n{map_rows}");
    let mut manual = read(MANUAL);
    for (name, table) in
        [("map properties", map_table), ("objects", object_table()), ("tuning", tuning_tables())]
    {
        let opening = format!("<!-- scripts/build-kit: {name} -->\n");
        let start = manual.find(&opening).expect(name) + opening.len();
        let end = start + manual[start..].find("<!-- end -->").expect(name);
        manual.replace_range(start..end, &format!("\n{table}\n"));
    }
    assert_current(MANUAL, &manual);
}
