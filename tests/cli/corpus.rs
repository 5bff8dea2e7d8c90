//! Released replays play the same run for ever.
//!
//! `tests/fixtures/first-rules/` holds replays of format 1, each with what `sim` printed for it at commit
//! e2fd84c, without `hash`. Never regenerate them: a failure here means that the first rules have changed.

use std::fs;
use std::path::Path;

use flate2::Crc;
use serde_json::Value;

use crate::folder::Folder;

const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/first-rules");
/// Later releases may print other events too.
const RELEASED_EVENTS: [&str; 7] = ["throw", "turn", "bang", "catch", "alert", "loot", "end"];

struct Run<'a> {
    name: &'a str,
    replay: &'a str,
    prints: Vec<Value>,
    /// The CRC-32 of the state after every step. Only some runs have one, as a trace is slow to read.
    trace: Option<u32>,
}

impl<'a> Run<'a> {
    fn parse(text: &'a str) -> Self {
        let (name, rest) = text.split_once('\n').unwrap();
        let (replay, rest) = rest.split_once("-- prints\n").unwrap();
        let (prints, trace) = rest.split_once("-- trace ").map_or((rest, None), |(a, b)| (a, Some(b)));
        let trace = trace.map(|hex| u32::from_str_radix(hex.trim(), 16).unwrap());
        Self { name, replay, prints: json_lines(prints).collect(), trace }
    }

    fn assert_plays_the_same(&self, level: &str, folder: &Folder) {
        let name = format!("{level}, {}", self.name);
        folder.write("run.replay", self.replay);
        let flags: &[_] = if self.trace.is_some() { &["--trace"] } else { &[] };
        let output = folder.run(&[&["sim", level, "run.replay"], flags].concat());
        assert_eq!((output.status, output.err.as_str()), (Some(0), ""), "{name}");

        let (mut expected, end) = (self.prints.iter(), self.prints.last().unwrap());
        let mut trace = Crc::new();
        for line in json_lines(&output.out) {
            if line["event"] == "state" {
                for part in ["boomerang", "guards", "player"] {
                    digest(&released_fields(&line[part], &end[part]), &mut trace);
                }
            } else if RELEASED_EVENTS.iter().any(|&event| line["event"] == event) {
                let expected = expected.next().unwrap_or_else(|| panic!("{name}: {line} is extra"));
                assert_eq!(&released_fields(&line, expected), expected, "{name}");
            }
        }
        assert_eq!(expected.next(), None, "{name}");
        assert!(self.trace.is_none_or(|crc| crc == trace.sum()), "{name}: the trace differs");
    }
}

fn json_lines(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

/// `value` without the fields that `released` lacks.
fn released_fields(value: &Value, released: &Value) -> Value {
    match (value, released) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().map(|(name, field)| (name.clone(), released_fields(&value[name], field))).collect()
        }
        (Value::Array(items), Value::Array(others)) if items.len() == others.len() => {
            items.iter().zip(others).map(|(item, other)| released_fields(item, other)).collect()
        }
        _ => value.clone(),
    }
}

/// Fields go in alphabetical order, and numbers as the bits of an `f32`.
fn digest(value: &Value, crc: &mut Crc) {
    match value {
        Value::Object(fields) => fields.values().for_each(|field| digest(field, crc)),
        Value::Array(items) => items.iter().for_each(|item| digest(item, crc)),
        Value::Number(number) => crc.update(&(number.as_f64().unwrap() as f32).to_le_bytes()),
        Value::String(text) => crc.update(text.as_bytes()),
        Value::Bool(flag) => crc.update(&[u8::from(*flag)]),
        Value::Null => {}
    }
}

/// Plays the runs of each level whose name starts so, and counts them.
fn play_corpus(prefix: &str) -> usize {
    let (folder, mut count) = (Folder::new(), 0);
    for entry in fs::read_dir(CORPUS).unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        let Some(name) = file.strip_suffix(".runs").filter(|name| name.starts_with(prefix)) else { continue };
        let map = Path::new(CORPUS).join(format!("{name}.tmx"));
        let level = if map.exists() { map.to_str().unwrap() } else { name };
        for text in fs::read_to_string(Path::new(CORPUS).join(&file)).unwrap().split("== ").skip(1) {
            Run::parse(text).assert_plays_the_same(level, &folder);
            count += 1;
        }
    }
    count
}

#[test]
fn runs_in_the_first_nine_levels_play_as_released() {
    assert_eq!(play_corpus("0"), 198);
}

#[test]
fn runs_in_the_last_three_levels_play_as_released() {
    assert_eq!(play_corpus("1"), 66);
}

/// These have what the campaign lacks: switches in walls, wanderers, rotated guards and stacked objects.
#[test]
fn runs_in_random_houses_play_as_released() {
    assert_eq!(play_corpus("house"), 80);
}
