use serde_json::{Value, json};

use crate::folder::Folder;

/// A level with a misspelt role and its prize walled in.
fn draft() -> Folder {
    let folder = Folder::with_level("draft", "@.E#*#F");
    folder.write("draft.tmx", folder.read("draft.tmx").replace("footman", "fotman"));
    folder
}

#[test]
fn mistakes_are_errors_for_check_and_warnings_for_sim() {
    let folder = draft();
    let checked = folder.run(&["check", "draft.tmx"]);
    assert_eq!(checked.status, Some(1));
    assert!(
        checked.out.contains("did you mean `footman`?") && checked.out.ends_with("2 errors, 0 warnings\n")
    );
    folder.write("idle.replay", "gloomerang replay 1\n5 end\n");
    let played = folder.run(&["sim", "draft.tmx", "idle.replay"]);
    assert!(played.status == Some(0) && played.err.starts_with("warning: draft.tmx:"), "{played:?}");
}

#[test]
fn json_has_a_line_for_each_level_even_one_that_cannot_be_read() {
    let folder = draft();
    let output = folder.run(&["check", "--json", "gone.tmx", "draft.tmx", "01-cellar"]);
    let lines: Vec<Value> = output.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(output.status, Some(1));
    assert_eq!(lines.iter().map(|line| &line["errors"]).collect::<Vec<_>>(), [1, 2, 0]);
    let line = 1 + folder.read("draft.tmx").lines().position(|line| line.contains("type=\"loot\"")).unwrap();
    let message = "the prize is out of reach from the start; open a way to it, or move it";
    assert_eq!(
        lines[1]["problems"][0],
        json!({"severity": "error", "file": "draft.tmx", "line": line, "object": 3, "tile": [4, 0], "message": message})
    );
}

#[test]
fn a_missing_start_does_not_hide_the_other_mistakes() {
    let folder = Folder::with_level("draft", "@.#\n[objects]\nlamp 2,0 radius=2");
    let map =
        folder.read("draft.tmx").replace("\"start\"", "\"strat\"").replace("value=\"2\"", "value=\"1e9\"");
    folder.write("draft.tmx", map);
    let out = folder.run(&["check", "draft.tmx"]).out;
    for words in ["no `start`", "no `exit`", "did you mean `start`?", "`radius` is `1e9`", "inside a wall"] {
        assert!(out.contains(words), "{out}");
    }
}

#[test]
fn a_warning_alone_passes_and_follows_the_tuning() {
    let folder = Folder::with_level("seen", "F....@.E");
    assert!(folder.succeed(&["check", "seen.tmx"]).contains("sees the start"));
    folder.write("dim.toml", "sight_glow = 3");
    assert!(folder.succeed(&["check", "seen.tmx", "--tuning", "dim.toml"]).contains("no mistakes"));
}

#[test]
fn a_level_that_is_not_there_is_named() {
    let folder = Folder::new();
    folder.refuse(&["check", "cellar"], "did you mean `01-cellar`?");
    folder.refuse(&["check", "gone.tmx"], "gone.tmx: cannot read the level");
    folder.refuse(&["check", "."], "a pack needs this file");
    assert_eq!(folder.run(&["check"]).status, Some(2));
}
