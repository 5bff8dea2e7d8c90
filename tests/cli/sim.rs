//! `sim`: the JSON that programs are written against, and what it says to bad input.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::folder::Folder;

const HALL: &str = "par: 30\n[map]\n############\n#@.$......E#\n#..........#\n############";
const GUARDED: &str = "##########\n#@......F#\n#E########";

fn with_replay(sketch: &str, commands: &str) -> Folder {
    let folder = Folder::with_level("hall", sketch);
    folder.write("run.replay", format!("gloomerang replay 1\n{commands}\n"));
    folder
}

fn sim(folder: &Folder, flags: &[&str]) -> Vec<Value> {
    let printed = folder.succeed(&[&["sim", "hall.tmx", "run.replay"], flags].concat());
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// With every number rounded to two places.
fn rounded(value: &Value) -> Value {
    match value {
        Value::Number(number) if number.is_f64() => json!((number.as_f64().unwrap() * 100.0).round() / 100.0),
        Value::Array(items) => items.iter().map(rounded).collect(),
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), rounded(field))).collect(),
        other => other.clone(),
    }
}

#[test]
fn the_boomerang_and_loot_have_their_events() {
    let commands = "0 throw 4.6 1.5\n60 throw -3 1.5\n90 move 1 0\n400 end";
    let lines: Vec<_> = sim(&with_replay(HALL, commands), &[]).iter().map(rounded).collect();
    let expected = [
        json!({"tick": 0, "event": "throw", "target": [4.6, 1.5]}),
        json!({"tick": 20, "event": "turn", "pos": [4.6, 1.5]}),
        json!({"tick": 38, "event": "catch", "pos": [1.5, 1.5]}),
        json!({"tick": 60, "event": "throw", "target": [-3.0, 1.5]}),
        json!({"tick": 63, "event": "bang", "pos": [1.0, 1.5]}),
        json!({"tick": 65, "event": "catch", "pos": [1.5, 1.5]}),
        json!({"tick": 115, "event": "loot", "value": 100}),
    ];
    assert_eq!(lines[..lines.len() - 1], expected);

    let end = &lines[lines.len() - 1];
    assert_eq!([&end["event"], &end["outcome"]], ["end", "escaped"]);
    assert_eq!((&end["loot"], &end["marks"]), (&json!(100), &json!(["unseen", "all_loot", "under_par"])));
    assert!(end["tick"].as_u64().unwrap() < 400);
}

#[test]
fn a_trace_has_the_state_after_every_step_and_the_end_repeats_the_last() {
    let lines = sim(&with_replay(GUARDED, "3 throw 5.5 1.5\n8 end"), &["--trace"]);
    let states: Vec<_> = lines.iter().filter(|line| line["event"] == "state").map(rounded).collect();
    assert!(states.iter().map(|state| state["tick"].as_u64().unwrap()).eq(0..=8));
    assert_eq!(
        states[0]["boomerang"],
        json!({"state": "held", "pos": [1.5, 1.5], "spin": 0.0, "visible": false, "hooked": false})
    );

    let id = &states[0]["guards"][0]["id"];
    let mut expected = json!({
        "tick": 8,
        "event": "state",
        "player": {"pos": [1.5, 1.5], "vel": [0.0, 0.0], "anim": "throw", "facing": "right", "lit": true},
        "boomerang": {"state": "flying", "pos": [2.4, 1.5], "spin": 72.0, "visible": true, "hooked": false},
        "guards": [{"id": id, "pos": [8.5, 1.5], "facing": 0.0, "alert": "calm", "anim": "idle"}],
    });
    assert_eq!(states[8], expected);

    let end = rounded(lines.last().unwrap());
    let more = json!({"event": "end", "outcome": "playing", "loot": 0, "marks": [], "hash": end["hash"]});
    expected.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    assert_eq!(end, expected);
}

#[test]
fn alerts_name_the_guard_by_object_id_and_a_capture_exits_with_zero() {
    let folder = with_replay(GUARDED, "0 throw -1 1.5\n2000 end");
    let lines = sim(&folder, &[]);
    let alerts: Vec<_> = lines.iter().filter(|line| line["event"] == "alert").collect();
    assert!(alerts.iter().map(|alert| &alert["level"]).eq(["suspicious", "chasing"].iter()));
    let map = folder.read("hall.tmx");
    let object = map.lines().find(|line| line.contains(&format!("<object id=\"{}\"", alerts[0]["guard"])));
    assert!(object.is_some_and(|object| object.contains("type=\"guard\"")), "{map}");
    let end = lines.last().unwrap();
    assert_eq!([&end["outcome"], &end["player"]["anim"]], ["caught", "caught"]);
}

#[test]
fn the_hash_is_the_same_for_the_same_run_only() {
    let hash = |commands, flags| sim(&with_replay(GUARDED, commands), flags).last().unwrap()["hash"].clone();
    assert_eq!(hash("0 move 1 0\n20 end", &[]), hash("0 move 5 0\n20 end", &["--trace"]));
    assert_ne!(hash("0 move 1 0\n20 end", &[]), hash("1 move 1 0\n20 end", &[]));
}

#[test]
fn a_replay_of_format_1_still_plays_with_a_warning_that_its_rules_were_others() {
    let folder = Folder::with_level("hall", "############\n#@....+.$.E#\n############");
    folder.write("run.replay", include_str!("../fixtures/replay-format-1.replay"));
    let lines = sim(&folder, &[]);
    assert!(
        lines.iter().map(|line| &line["event"]).eq(["door", "throw", "turn", "catch", "loot", "end"].iter())
    );
    assert_eq!(lines.last().unwrap()["outcome"], "escaped");
    assert!(
        folder.run(&["sim", "hall.tmx", "run.replay"]).err.contains("warning: run.replay was recorded on")
    );
}

#[test]
fn doors_lights_keys_and_being_noticed_have_their_events() {
    let commands = "0 throw 3.5 1.5\n40 move 1 0\n100 use\n400 end";
    let lines = sim(
        &with_replay("[map]\n##########\n#@ki.L..F#\n#E########\n[legend]\nF = footman facing=180", commands),
        &[],
    );
    let first = |event: &str| {
        let mut line = lines.iter().find(|line| line["event"] == event).expect(event).clone();
        line.as_object_mut().unwrap().remove("tick");
        line
    };
    assert_eq!(first("key"), json!({"event": "key", "object": 2}));
    assert_eq!(first("light"), json!({"event": "light", "object": 3, "on": false}));
    assert_eq!(first("door"), json!({"event": "door", "object": 4, "open": true}));
    assert_eq!(first("noticed"), json!({"event": "noticed", "guard": 5, "cause": "glow"}));
}

#[test]
fn a_replay_of_format_2_plays_with_the_tuning_that_it_carries() {
    let folder = Folder::with_level("hall", "############\n#@....+.$.E#\n############");
    folder.write("run.replay", include_str!("../fixtures/replay-format-2.replay"));
    let end = sim(&folder, &[]).pop().unwrap();
    assert_eq!((&end["outcome"], &end["player"]["vel"]), (&json!("escaped"), &json!([4.0, 0.0])));
}

#[test]
fn a_solved_run_carries_its_tuning_and_a_tuning_file_overrides_that() {
    let folder = Folder::with_level("hall", HALL);
    folder.write("fast.toml", "walk_speed = 9\nrun_speed = 9");
    folder.write("slow.toml", "walk_speed = 1\nrun_speed = 1");
    folder.succeed(&["solve", "hall.tmx", "--tuning", "fast.toml", "-o", "run.replay"]);
    assert!(folder.read("run.replay").starts_with("gloomerang replay 2\n"));
    let as_made = folder.run(&["sim", "hall.tmx", "run.replay"]);
    assert!(as_made.out.contains("\"escaped\"") && as_made.err.is_empty(), "{as_made:?}");
    let slowed = folder.run(&["sim", "hall.tmx", "run.replay", "--tuning", "slow.toml"]);
    assert!(slowed.out.contains("\"playing\"") && slowed.err.contains("other rules"), "{slowed:?}");
}

#[test]
fn files_read_the_same_with_a_byte_order_mark_and_windows_line_ends() {
    let folder = with_replay(HALL, "0 move 1 0\n30 end");
    folder.write("slow.toml", "# slow\nwalk_speed = 1\n");
    let clean = sim(&folder, &["--tuning", "slow.toml"]);
    assert_eq!(clean[0]["player"]["vel"], json!([1.0, 0.0]));
    for name in ["run.replay", "slow.toml"] {
        folder.write(name, format!("\u{feff}{}", folder.read(name).replace('\n', "\r\n")));
    }
    assert_eq!(sim(&folder, &["--tuning", "slow.toml"]), clean);
}

#[test]
fn a_bad_replay_or_tuning_is_refused_with_its_name_and_line() {
    let folder = with_replay(HALL, "5 use\n3 use");
    folder.write("good.replay", "gloomerang replay 1");
    folder.write("empty.replay", "");
    folder.write("later.replay", "gloomerang replay 3");
    folder.write("bad.toml", "\nwalk_sped = 2");
    for (replay, words) in [
        ("run.replay", "run.replay: line 3: tick 3 comes after tick 5"),
        ("gone.replay", "gone.replay: cannot read the replay"),
        ("empty.replay", "empty.replay: line 1: the file is empty"),
        ("later.replay", "update the game"),
        ("hall.tmx", "this is not a replay"),
        ("kit", "not a regular file"),
        ("kit/mansion.png", "not UTF-8 text"),
    ] {
        folder.refuse(&["sim", "hall.tmx", replay], words);
    }
    for (tuning, words) in [
        ("bad.toml", "bad.toml: line 2: unknown key `walk_sped`"),
        ("gone.toml", "gone.toml: cannot read the tuning"),
        ("hall.tmx", "hall.tmx: line 1"),
    ] {
        folder.refuse(&["sim", "hall.tmx", "good.replay", "--tuning", tuning], words);
    }
    folder.refuse(&["sim", "gone.tmx", "good.replay"], "gone.tmx");
    assert_eq!(folder.run(&["sim", "hall.tmx"]).status, Some(2));
}

#[test]
fn it_ends_quietly_when_its_reader_has_seen_enough() {
    let folder = with_replay(HALL, "5000000 end");
    let mut child = Command::new(env!("CARGO_BIN_EXE_gloomerang"))
        .args(["sim", "hall.tmx", "run.replay", "--trace"])
        .current_dir(folder.path(""))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with(r#"{"tick":0,"event":"state""#));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()), (Some(0), ""));
}

#[test]
fn a_level_of_format_2_plays_with_the_events_of_shields_hooks_lanterns_and_dazzles() {
    let folder = Folder::with_level("hall", HALL);
    folder.write("hall.tmx", include_str!("../fixtures/level-format-2.tmx"));
    let commands = "0 throw 4.5 4.5\n120 teleport 7.5 2.5\n121 throw 11 2.5\n200 recall\n300 teleport 27.5 9.5\n370 throw 23.5 9.5\n420 end";
    folder.write("run.replay", format!("gloomerang replay 2\n{commands}"));
    let mut lines: Vec<_> = sim(&folder, &["--trace"]).iter().map(rounded).collect();
    let hooked = lines.iter().filter(|line| line["boomerang"]["hooked"] == true);
    assert!(hooked.map(|line| line["tick"].as_u64().unwrap()).eq(141..200));
    lines.retain(|line| ["ricochet", "hook", "dazzle", "light"].iter().any(|&event| line["event"] == event));
    lines.iter_mut().for_each(|line| _ = line.as_object_mut().unwrap().remove("tick"));
    let expected = [
        json!({"event": "ricochet", "object": 5, "pos": [4.5, 4.5]}),
        json!({"event": "ricochet", "object": 2, "pos": [4.5, 2.5]}),
        json!({"event": "hook", "object": 3, "pos": [10.5, 2.5]}),
        json!({"event": "dazzle", "guard": 15}),
        json!({"event": "light", "object": 15, "on": false}),
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_level_that_asks_for_the_first_rules_is_solved_under_them() {
    let folder = Folder::with_level("hall", &format!("rules: 1\n{HALL}"));
    assert!(folder.run(&["solve", "hall.tmx"]).out.starts_with("gloomerang replay 1\n"));
}
