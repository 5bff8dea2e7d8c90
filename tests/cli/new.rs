use crate::folder::Folder;

#[test]
fn a_new_level_anywhere_has_its_kit_and_no_mistake() {
    let folder = Folder::new();
    folder.succeed(&["new", "my levels/R&D.tmx"]);
    assert_eq!(folder.succeed(&["check", "my levels/R&D.tmx"]), "my levels/R&D.tmx: no mistakes found\n");
    assert!(folder.read("my levels/R&D.tmx").contains(r#"name="title" value="R&amp;D""#));
    for file in ["gloomerang.tiled-project", "gloomerang.tiled-session", "kit/templates/hound.tx"] {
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
