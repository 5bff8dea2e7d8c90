use crate::folder::Folder;

#[test]
fn a_new_level_anywhere_has_its_kit_and_no_mistake() {
    let folder = Folder::new();
    folder.succeed(&["new", "my levels/R&D.tmx"]);
    assert_eq!(folder.succeed(&["check", "my levels/R&D.tmx"]), "my levels/R&D.tmx: no mistakes found\n");
    assert!(folder.read("my levels/R&D.tmx").contains(r#"name="title" value="R&amp;D""#));
    for file in ["gloomerang.tiled-project", "gloomerang.tiled-session", "kit/objects/hound.tx"] {
        assert!(folder.path("my levels").join(file).is_file(), "{file}");
    }
}

#[test]
fn neither_a_level_nor_a_changed_kit_is_overwritten() {
    let folder = Folder::with_level("first", "@.E");
    let first = folder.read("first.tmx");
    folder.write("kit/templates/cat.tx", "mine");
    folder.refuse(&["new", "first.tmx"], "never overwritten");
    assert!(folder.run(&["new", "second.tmx"]).err.contains("kept your"));
    assert_eq!((folder.read("first.tmx"), folder.read("kit/templates/cat.tx")), (first, "mine".to_owned()));
    folder.succeed(&["check", "second.tmx"]);
}

#[test]
fn a_bad_sketch_writes_nothing() {
    let folder = Folder::new();
    for (sketch, words) in
        [("@.\n.!", "s.txt:2: tile 1,1: unknown symbol"), ("..E", "s.txt: the level has no `start`")]
    {
        folder.write("s.txt", sketch);
        folder.refuse(&["new", "a.tmx", "--from", "s.txt"], words);
    }
    folder.refuse(&["new", "a.tmx", "--from", "gone.txt"], "gone.txt: cannot read the sketch");
    folder.refuse(&["new", "a"], "must end in .tmx");
    assert_eq!(folder.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn a_shipped_level_is_handed_over_and_its_proof_wins_the_copy() {
    let folder = Folder::new();
    folder.succeed(&["new", "mine.tmx", "--from", "03-kitchen"]);
    assert!(
        folder
            .succeed(&[
                "sim",
                "mine.tmx",
                concat!(env!("CARGO_MANIFEST_DIR"), "/levels/solutions/03-kitchen-par.replay")
            ])
            .contains("escaped")
    );
    folder.refuse(&["new", "other.tmx", "--from", "kitchen"], "did you mean `03-kitchen`?");
}

#[test]
fn an_old_kit_is_brought_up_to_date_with_its_changes_kept_and_nothing_moved() {
    let (folder, fixtures) =
        (Folder::with_level("curtained", "@|E"), std::path::Path::new(env!("CARGO_MANIFEST_DIR")));
    let released = |name: &str| std::fs::read_to_string(fixtures.join(name)).unwrap();
    folder.write("old.tmx", released("levels/first-edition/03-kitchen.tmx"));
    folder.write(
        "kit/mansion.tsx",
        released("levels/first-edition/kit/mansion.tsx")
            .replace("../../kit/", "")
            .replace(r#"<tile id="15" type="floor">"#, r#"<tile id="15" type="carpet">"#),
    );
    folder.write("gloomerang.tiled-project", r#"{"folders": ["mine"], "commands": [{"name": "Solve", "arguments": "solve %mapfile -o %mapfile.replay"}], "propertyTypes": [{"id": 1, "name": "mood"}]}"#);
    std::fs::remove_dir_all(folder.path("kit/objects")).unwrap();
    folder.write("idle.replay", "gloomerang replay 2\n100 end");
    let before = folder.succeed(&["sim", "old.tmx", "idle.replay"]);
    assert!(!folder.read("kit/mansion.tsx").contains("curtain"));

    assert!(folder.succeed(&["kit"]).contains("mansion.tsx.old-1"));
    assert_eq!(folder.succeed(&["sim", "old.tmx", "idle.replay"]), before);
    folder.succeed(&["check", "curtained.tmx"]);
    let (tiles, project) = (folder.read("kit/mansion.tsx"), folder.read("gloomerang.tiled-project"));
    assert!(
        tiles.contains("curtain")
            && tiles.contains(r#"<tile id="15" type="carpet">"#)
            && tiles.contains("<wangset name=\"rug-red\"")
            && folder.path("kit/objects/stairs.tx").is_file()
    );
    assert!(
        ["mine", "mood", "stairs_look", "--unseen"].iter().all(|words| project.contains(words)),
        "{project}"
    );
    assert!(!folder.succeed(&["kit"]).contains("Updated"));
}

#[test]
fn a_levels_own_tuning_counts_under_the_second_rules_and_a_file_overrides_it() {
    let folder = Folder::with_level("fast", "walk_speed: 10\n@........E");
    let escapes = |rules: u32, more: &[&str]| {
        folder.write("r.replay", format!("gloomerang replay {rules}\n0 move 1 0\n70 end"));
        folder.succeed(&[&["sim", "fast.tmx", "r.replay"], more].concat()).contains("escaped")
    };
    folder.write("t.toml", "walk_speed = 3");
    assert_eq!([escapes(2, &[]), escapes(1, &[]), escapes(2, &["--tuning", "t.toml"])], [true, false, false]);
}
