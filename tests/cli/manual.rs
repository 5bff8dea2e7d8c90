//! docs/level-design.md is true.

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
