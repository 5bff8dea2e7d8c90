//! A level that the real Tiled has saved again is the same game.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::folder::Folder;

const WANDERING_REPLAY: &str =
    "gloomerang replay 1\n0 move 1 0.3\n90 throw 20 5\n200 move -0.2 1\n260 use\n600 end\n";

fn resave(folder: &Folder, from: &str, to: &str, options: &[&str]) {
    let mut tiled = Command::new("tiled");
    tiled.args(options).args(["--export-map", "tmx"]).args([folder.path(from), folder.path(to)]);
    tiled.env("QT_QPA_PLATFORM", "offscreen").env("LC_ALL", "C.UTF-8");
    for settings in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
        tiled.env(settings, folder.path("settings"));
    }
    let output = tiled.output().expect("this test needs Tiled: install the `tiled` package");
    assert!(output.status.success(), "{output:?}");
}

/// The last line of the run, which has the hash. A mistake or another fingerprint would be warned of.
fn last_line(folder: &Folder, level: &str, replay: &str) -> String {
    let output = folder.run(&["sim", level, replay]);
    assert!(output.status == Some(0) && output.out.contains("\"hash\""), "{output:?}");
    format!("{}{}", output.err, output.out.lines().last().unwrap())
}

#[test]
fn every_campaign_level_plays_to_the_same_hash() {
    let folder = Folder::with_level("kit", "@");
    folder.write("wandering.replay", WANDERING_REPLAY);
    let levels = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let files = |folder: &Path| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let maps: Vec<_> = files(&levels).filter(|path| path.extension() == Some("tmx".as_ref())).collect();
    assert!(!maps.is_empty());
    for path in maps {
        let name = path.file_stem().unwrap().to_str().unwrap();
        fs::copy(&path, folder.path("shipped.tmx")).unwrap();
        resave(&folder, "shipped.tmx", "saved.tmx", &[]);
        let solutions = files(&levels.join("solutions")).map(|path| path.to_str().unwrap().to_owned());
        for replay in solutions.filter(|path| path.contains(name)).chain(["wandering.replay".to_owned()]) {
            assert_eq!(
                last_line(&folder, "saved.tmx", &replay),
                last_line(&folder, "shipped.tmx", &replay),
                "{replay} on {name}"
            );
        }
    }
}

#[test]
fn a_level_saved_as_infinite_or_with_everything_embedded_plays_to_the_same_hash() {
    let folder = Folder::new();
    folder.succeed(&["new", "a.tmx"]);
    folder.write("wandering.replay", WANDERING_REPLAY);
    let added = r#"<object id="50" template="kit/templates/butler.tx" x="130.123456789" y="300.987654321" rotation="33.3333333"/>
        <object id="51" template="kit/templates/lamp.tx" x="200.015625" y="200"/></objectgroup>"#;
    let map = folder.read("a.tmx").replace("</objectgroup>", added);
    folder.write("a.tmx", &map);
    folder.write("endless.tmx", map.replace("infinite=\"0\"", "infinite=\"1\""));
    resave(&folder, "endless.tmx", "chunks.tmx", &[]);
    resave(&folder, "a.tmx", "whole.tmx", &["--embed-tilesets", "--detach-templates", "--minimize"]);
    assert!(folder.read("chunks.tmx").contains("<chunk") && !folder.read("whole.tmx").contains(".tsx"));
    for saved in ["chunks.tmx", "whole.tmx"] {
        assert_eq!(
            last_line(&folder, saved, "wandering.replay"),
            last_line(&folder, "a.tmx", "wandering.replay")
        );
    }
}
