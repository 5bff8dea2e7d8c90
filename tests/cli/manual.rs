//! docs/level-design.md is true.

use std::fmt::Write;
use std::fs;

use crate::folder::Folder;

const MANUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/level-design.md");

fn manual() -> String {
    fs::read_to_string(MANUAL).unwrap().replace('\r', "")
}

#[test]
fn its_first_steps_work_in_an_empty_folder() {
    let (folder, manual) = (Folder::new(), manual());
    let commands = manual.lines().filter_map(|line| line.strip_prefix("gloomerang "));
    for command in commands.filter(|command| !command.starts_with("play ")) {
        folder.succeed(&command.split(' ').collect::<Vec<_>>());
    }
    assert!(folder.path("study.png").is_file());
    assert!(folder.read("study.tmx").contains(r#"id="10" name="round" type="route""#));
    assert!(folder.succeed(&["sim", "study.tmx", "study.replay"]).contains("\"escaped\""));
}

#[test]
fn it_ends_with_every_tuning_key() {
    let manual = manual();
    let (before, _) = manual.split_once("-->\n").unwrap();
    let mut wanted = format!("{before}-->\n");
    for line in include_str!("../../assets/tuning.toml").lines() {
        if let Some(heading) = line.strip_prefix("# --- ") {
            let heading = heading.trim_end_matches([' ', '-']);
            writeln!(wanted, "\n| {heading} | Default | Meaning |\n|---|---|---|").unwrap();
        } else if let Some((key, rest)) = line.split_once(" = ").filter(|_| !line.starts_with('#')) {
            let (value, meaning) = rest.split_once('#').expect("each key has a comment");
            writeln!(wanted, "| `{key}` | {} | {} |", value.trim(), meaning.trim()).unwrap();
        }
    }
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        fs::write(MANUAL, wanted).unwrap();
    } else {
        assert!(
            manual == wanted,
            "the tuning has changed; run: UPDATE_MANUAL=1 cargo test --test cli manual"
        );
    }
}
