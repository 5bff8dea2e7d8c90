//! Packs: making one, and reading those that others made.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::folder::Folder;

const MANIFEST: &str = "\u{feff}Title = 'Opera'\r\nlevels = [' foyer.tmx', 'stage.tmx']\r\n";
const WALK_EAST: &str = "gloomerang replay 2\n0 move 1 0\n200 end";

fn opera() -> Folder {
    let folder = Folder::with_level("foyer", "@.*E");
    folder.succeed(&["new", "stage.tmx", "--from", "sketch.txt"]);
    folder.write("pack.toml", MANIFEST);
    std::fs::create_dir(folder.path("solutions")).unwrap();
    folder
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_pack_is_proved_gathered_and_read_far_from_its_folder() {
    let (folder, friend) = (opera(), Folder::new());
    folder.write("solutions/foyer-quick.replay", WALK_EAST);
    folder.write("solutions/stage.replay", "gloomerang replay 2\n0 teleport 2.5 0.5\n1 move 1 0\n99 end");
    let output = folder.run(&["pack", ".", "-o", friend.path("o.zip").to_str().unwrap()]);
    assert!(
        output.out.contains("foyer.tmx: proved by solutions")
            && output.out.contains("stage.tmx: proved by the solver")
            && output.err.contains("teleports"),
        "{output:?}"
    );
    assert_eq!(friend.succeed(&["check", "o.zip"]).matches("no mistakes found").count(), 2);
    friend.write("run.replay", WALK_EAST);
    assert!(friend.succeed(&["sim", "o.zip/Stage.tmx", "run.replay"]).contains("escaped"));
    assert_eq!(folder.read("pack.toml"), MANIFEST);
}

#[test]
fn a_pack_with_an_error_or_a_file_outside_is_not_made_and_no_other_file_is_overwritten() {
    let folder = opera();
    folder.write("photos.zip", zip(&[("a.jpg", b"")]));
    folder.refuse(&["pack", ".", "-o", "photos.zip"], "is not a pack");
    folder.refuse(&["pack", ".", "-o", "foyer.tmx"], "must end in .zip");
    let stage = folder.read("stage.tmx");
    for (old, new, words) in
        [("\"exit\"", "\"\"", "has errors"), ("kit/mansion.tsx", "../mansion.tsx", "outside the pack")]
    {
        folder.write("stage.tmx", stage.replace(old, new));
        folder.refuse(&["pack", ".", "-o", "o.zip"], words);
    }
    assert!(!folder.path("o.zip").exists());
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_a_folder_pack() {
    let (folder, other) = (opera(), Folder::with_level("secret", "@E"));
    std::fs::remove_file(folder.path("stage.tmx")).unwrap();
    std::os::unix::fs::symlink(other.path("secret.tmx"), folder.path("stage.tmx")).unwrap();
    folder.refuse(&["check", "."], "outside the pack");
}

#[test]
fn a_zip_as_windows_or_macos_makes_it_is_read() {
    let folder = opera();
    let names =
        ["pack.toml", "foyer.tmx", "stage.tmx", "kit/mansion.tsx", "kit/mansion.png", "kit/icons.tsx"];
    let files = names.map(|name| {
        (
            format!("My Opera\\{}", name.to_uppercase().replace('/', "\\")),
            std::fs::read(folder.path(name)).unwrap(),
        )
    });
    let files = files
        .iter()
        .map(|(name, bytes)| (name.as_str(), &bytes[..]))
        .chain([("__MACOSX/pack.toml", &b"junk"[..])]);
    folder.write("O.ZIP", zip(&Vec::from_iter(files)));
    assert_eq!(folder.succeed(&["check", "O.ZIP"]).matches("no mistakes found").count(), 2);
}

#[test]
fn a_bad_zip_is_refused_with_its_cause() {
    let folder = Folder::new();
    let mut linked = ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink("a.tmx", "b.tmx", SimpleFileOptions::default()).unwrap();
    let with_size = |size: u32| {
        let mut bytes = zip(&[("pack.toml", &[b' '; 5000])]);
        let directory = bytes.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
        bytes[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        bytes
    };
    let manifest = |text: &str| zip(&[("pack.toml", text.as_bytes())]);
    for (bytes, words) in [
        (zip(&[("../a.tmx", b"")]), "leads out of the zip"),
        (zip(&[("C:\\a.tmx", b"")]), "leads out of the zip"),
        (linked.finish().unwrap().into_inner(), "is a link"),
        (with_size(1 << 30), "limit of 256 MB"),
        (with_size(10), "cannot read the pack"),
        (zip(&[("a.tmx", b"")]), "has no pack.toml"),
        (zip(&[("a/pack.toml", b""), ("b/pack.toml", b"")]), "two packs"),
        (zip(&[("a", b""), ("A", b"")]), "letter case"),
        (b"not a zip".to_vec(), "not a zip"),
        (manifest("title = 'T'\nlevels = ['../a.tmx']"), "pack.toml:2: `../a.tmx` is no file inside"),
        (manifest("titel = 'T'"), "did you mean `title`?"),
        (manifest("title = 'T'\nlevels = ['a.tmx']"), "not in the zip"),
    ] {
        folder.write("bad.zip", bytes);
        folder.refuse(&["check", "bad.zip"], words);
    }
}
