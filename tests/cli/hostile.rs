//! Untrusted files: each is refused by name, or does no harm.

use std::fs;
use std::io::Write;

use crate::folder::Folder;

const LEVEL: &str = include_str!("../fixtures/level-format-1.tmx");
const REPLAY: &str = "gloomerang replay 1\n5 end\n";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("good.tmx", LEVEL);
    folder.write("good.replay", REPLAY);
    folder
}

fn edited(old: &str, new: &str) -> String {
    assert!(LEVEL.contains(old), "{old}");
    LEVEL.replacen(old, new, 1)
}

fn with_objects(objects: &str) -> String {
    edited("</objectgroup>", &format!("{objects}</objectgroup>"))
}

fn with_image(source: &str) -> String {
    edited(r#"type="floor"/>"#, &format!(r#"type="floor"><image source="{source}"/></tile>"#))
}

/// The refusal is one short line of plain text, with the file's name and these words.
#[track_caller]
fn assert_refused(folder: &Folder, arguments: &[&str], file: &str, words: &str) {
    let output = folder.run(arguments);
    let message = output.err.trim_end();
    assert!(output.status == Some(1) && message.contains(file) && message.contains(words), "{output:?}");
    assert!(message.len() < 400 && !message.contains(char::is_control), "{output:?}");
}

#[track_caller]
fn assert_level_refused(folder: &Folder, file: &str, words: &str) {
    assert_refused(folder, &["sim", file, "good.replay"], file, words);
    assert_refused(folder, &["map", file, "-o", "plan.png"], file, words);
    assert_refused(folder, &["solve", file], file, words);
    let checked = folder.run(&["check", file]);
    assert!(checked.status == Some(1) && (checked.out + &checked.err).contains(words));
    assert!(!folder.path("plan.png").exists());
}

#[track_caller]
fn assert_refused_as_anything(folder: &Folder, file: &str, words: &str) {
    assert_level_refused(folder, file, words);
    assert_refused(folder, &["sim", "good.tmx", file], file, words);
    assert_refused(folder, &["check", "good.tmx", "--tuning", file], file, words);
    assert_refused(folder, &["new", "new.tmx", "--from", file], file, words);
    assert!(!folder.path("new.tmx").exists());
}

#[test]
fn every_command_refuses_a_bad_level_by_name() {
    let folder = folder();
    let radius = |value| edited(r#""kind" value="lamp""#, &format!(r#""radius" value="{value}""#));
    let route =
        |points| format!(r#"<object type="route"><polyline points="{}"/></object>"#, "9,9 ".repeat(points));
    let groups = "<group>".repeat(100_000) + &"</group>".repeat(100_000);
    for (map, words) in [
        (String::new(), "empty"),
        (LEVEL[..700].to_owned(), "cut off"),
        (REPLAY.to_owned(), "not a Tiled map"),
        (edited(r#""12" height="6""#, r#""100000" height="100000""#), "limit of 1024 x 1024"),
        (edited("</map>", &format!("{groups}</map>")), "nested deeper"),
        (edited(r#"x="15""#, r#"x="NaN""#), "`NaN`"),
        (radius("1e9"), "from 0.1 to 32"),
        (radius("inf"), "from 0.1 to 32"),
        (with_objects(&route(100_000)), "1 to 1000 pairs"),
        (with_objects(&route(1000).repeat(100)), "100000 points in all"),
        (edited(r#"value="1""#, r#"value="3""#).replace("orthogonal", "round"), "get a newer Gloomerang"),
    ] {
        folder.write("l'été dernier.tmx", map);
        assert_level_refused(&folder, "l'été dernier.tmx", words);
    }
}

#[test]
fn a_bad_replay_is_refused_by_name() {
    let folder = folder();
    for (text, words) in [
        ("", "empty"),
        (LEVEL, "not a replay"),
        ("gloomerang replay 3\n0 fly", "a later Gloomerang"),
        ("gloomerang replay 1\n0 move 1", "line 2"),
        ("gloomerang replay 1\n5 use\n3 use", "in order of tick"),
        ("gloomerang replay 1\n0 move NaN 0", "`NaN`"),
        ("gloomerang replay 1\n0 throw 1 -inf", "`-inf`"),
        ("gloomerang replay 1\n99999999999 end", "24 hours"),
        ("gloomerang replay 1\n0 \u{1b}[2J", "unknown command"),
    ] {
        folder.write("bad.replay", text);
        assert_refused(&folder, &["sim", "good.tmx", "bad.replay"], "bad.replay", words);
    }
}

#[test]
fn a_bad_tuning_is_refused_by_name() {
    let folder = folder();
    for text in [
        format!("a = {}", "[".repeat(100_000)),
        format!("a = {}", "{a = ".repeat(100_000)),
        format!("{}a = 1", "a.".repeat(100_000)),
        "walk_speed = nan".to_owned(),
        "walk_speed = inf".to_owned(),
        format!("walk_speed = '{}'", "x".repeat(100_000)),
        r#""\u001b[2J" = 1"#.to_owned(),
    ] {
        folder.write("bad.toml", text);
        assert_refused(&folder, &["check", "good.tmx", "--tuning", "bad.toml"], "bad.toml", "line 1");
    }
}

#[test]
fn a_bad_sketch_is_refused_by_name() {
    let folder = folder();
    let routes = format!("@.\n[objects]\n{}", format!("route {}\n", "@ ".repeat(1000)).repeat(101));
    for (text, words) in [
        (String::new(), "no map"),
        ("#".repeat(100_000), "limit of 1024 x 1024"),
        ("#\n".repeat(100_000), "limit of 1024 x 1024"),
        (("$".repeat(101) + "\n").repeat(100), "limit of 10000 objects"),
        ("@.\n[objects]\nlight 1,0 radius=1e9".to_owned(), "from 0.1 to 32"),
        (routes, ":103: the routes have more than"),
    ] {
        folder.write("bad.txt", text);
        assert_refused(&folder, &["new", "new.tmx", "--from", "bad.txt"], "bad.txt", words);
    }
}

#[test]
fn a_picture_or_a_huge_file_is_refused_whatever_it_is_given_as() {
    let folder = folder();
    folder.write("picture.bin", include_bytes!("../../levels/kit/objects.png"));
    assert_refused_as_anything(&folder, "picture.bin", "not UTF-8 text");
    fs::File::create(folder.path("huge.bin")).unwrap().set_len(65 << 20).unwrap();
    assert_refused_as_anything(&folder, "huge.bin", "larger than the limit");
}

#[cfg(unix)]
#[test]
fn pipes_and_devices_are_never_opened() {
    let folder = folder();
    assert!(std::process::Command::new("mkfifo").arg(folder.path("a.pipe")).status().unwrap().success());
    for endless in ["a.pipe", "/dev/zero"] {
        assert_refused_as_anything(&folder, endless, "not a regular file");
        for map in [
            edited("<tileset ", &format!(r#"<tileset firstgid="50" source="{endless}"/><tileset "#)),
            with_objects(&format!(r#"<object template="{endless}"/>"#)),
            with_image(endless),
        ] {
            folder.write("bad.tmx", map);
            assert_level_refused(&folder, "bad.tmx", &format!("{endless}: it is not a regular file"));
        }
    }
}

fn deflated(zeros: usize) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(&vec![0; zeros]).unwrap();
    encoder.finish().unwrap()
}

/// A PNG that claims this size, holds one pixel, and has a colour profile that inflates to so many bytes.
fn png(side: u32, profile_bytes: usize) -> Vec<u8> {
    let header = [&side.to_be_bytes()[..], &side.to_be_bytes(), &[8, 6, 0, 0, 0]].concat();
    let profile = [b"name\0\0".to_vec(), deflated(profile_bytes)].concat();
    let mut png = b"\x89PNG\r\n\x1a\n".to_vec();
    for (kind, data) in [(b"IHDR", header), (b"iCCP", profile), (b"IDAT", deflated(5)), (b"IEND", vec![])] {
        let body = [kind, &data[..]].concat();
        let mut sum = flate2::Crc::new();
        sum.update(&body);
        png.extend([&(data.len() as u32).to_be_bytes()[..], &body, &sum.sum().to_be_bytes()].concat());
    }
    png
}

#[test]
fn an_image_is_judged_by_its_pixels_and_not_by_its_colour_profile() {
    let folder = folder();
    folder.write("a.tmx", with_image("a.png"));
    folder.write("a.png", png(30_000, 100));
    assert_level_refused(&folder, "a.tmx", "a.png: at 30000 x 30000");
    folder.write("a.png", png(1, 16 << 20));
    assert!(!folder.run(&["check", "a.tmx"]).out.contains("a.png"));
    folder.succeed(&["sim", "a.tmx", "good.replay"]);
}

#[test]
fn a_flood_of_unknown_properties_gives_a_few_lines() {
    let folder = folder();
    let properties: String = (0..1000).map(|number| format!(r#"<property name="p{number}"/>"#)).collect();
    let plant =
        format!(r#"<object type="plant" x="15" y="25"><properties>{properties}</properties></object>"#);
    folder.write("a.tmx", with_objects(&plant));
    assert_eq!(folder.run(&["check", "a.tmx"]).out.matches("has no property").count(), 8);
}

#[test]
fn text_in_any_script_is_escaped_and_kept() {
    const WORDS: &str = "</text> & ]]> <!-- \"ночь\" 夜の館 ليلة नमस्ते e\u{301} \u{202e}🦉 \\n {}";
    let quoted = WORDS.replace('"', "\\\"");
    let sketch =
        format!("title: {WORDS}\n@.E\n[objects]\nhint 1,0 text=\"{quoted}\"\nkey 1,0 key=\"{quoted}\"");
    let folder = Folder::with_level("la nuit d'été", &sketch);
    let map = folder.read("la nuit d'été.tmx");
    let document = roxmltree::Document::parse(&map).unwrap();
    assert_eq!(document.descendants().filter(|node| node.attribute("value") == Some(WORDS)).count(), 3);

    let report = folder.succeed(&["check", "la nuit d'été.tmx", "--json"]);
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["level"], "la nuit d'été.tmx");
    assert!(
        report["problems"][0]["message"].as_str().unwrap().contains("</text> & ]]> <!-- \"ночь\" 夜の館")
    );
    folder.succeed(&["map", "la nuit d'été.tmx", "-o", "à voir.png"]);
}
