use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use macroquad::input::KeyCode;
use tempfile::{TempDir, tempdir};

use super::file::Document;
use super::*;
use crate::controls::{Action, Button};
use crate::sim::Mark;

const PROGRESS_1: &str = include_str!("../../../tests/fixtures/saves/progress-1.toml");
const SETTINGS_1: &str = include_str!("../../../tests/fixtures/saves/settings-1.toml");

fn folder_with<T: Document>(bytes: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(format!("{}.toml", T::NAME)), bytes).unwrap();
    folder
}

fn parse<T: Document>(text: &str) -> Result<T, super::file::Refusal> {
    super::file::parse(text).map(|contents| contents.migrated())
}

fn load_quietly<T: Document>(folder: &Path) -> Saved<T> {
    let (saved, messages) = Saved::load_from(folder);
    assert_eq!(messages, [""; 0]);
    saved
}

fn run(mark: Mark, seconds: f64, best_loot: u64) -> LevelRecord {
    LevelRecord { marks: [mark].into(), best_seconds: Some(seconds), best_loot, ..LevelRecord::default() }
}

#[test]
fn files_of_version_1_are_read_and_written_back_the_same() {
    let folder = folder_with::<Settings>(SETTINGS_1);
    fs::write(folder.path().join("progress.toml"), PROGRESS_1).unwrap();
    let mut settings = load_quietly::<Settings>(folder.path());
    let mut progress = load_quietly::<Progress>(folder.path());
    assert_eq!(settings.value.bindings.of(Action::Up)[0], Button::Key(KeyCode::Z));
    assert_eq!(settings.value.speed(), 0.7);
    assert_eq!(progress.value.in_first_edition("03-kitchen"), Some(&run(Mark::AllLoot, 132.5, 1200)));
    assert_eq!(
        progress.value.of("03-kitchen"),
        Some(&LevelRecord { marks: [Mark::AllLoot].into(), ..LevelRecord::default() })
    );
    let campaign = &crate::level::Pack::campaign().names;
    assert_eq!([3, 4].map(|room| progress.value.is_open(campaign, room)), [true, false]);
    assert_eq!((progress.value.marks(campaign).0, progress.value.next(campaign)), (4, Some(0)));
    assert!(!progress.value.of("02-servants-corridor").unwrap().robbed());

    assert!(settings.save().is_empty() && progress.save().is_empty());
    assert_eq!(load_quietly::<Settings>(folder.path()).value, settings.value);
    assert_eq!(load_quietly::<Progress>(folder.path()).value, progress.value);
}

#[test]
fn files_read_the_same_however_an_editor_saved_them() {
    fn check<T: Document + PartialEq + std::fmt::Debug>(text: &str) {
        let text = &text.replace('\r', "");
        let read = |bytes: &[u8]| load_quietly::<T>(folder_with::<T>(bytes).path()).value;
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let loose = text.replace('\n', " \n\n\t").replace(" = ", "\t=\t").replace("MouseLeft", "mouseleft");
        for variant in [&utf16, windows.as_bytes(), loose.as_bytes(), text.trim_end().as_bytes()] {
            assert_eq!(read(variant), read(text.as_bytes()));
        }
    }
    check::<Settings>(SETTINGS_1);
    check::<Progress>(PROGRESS_1);
}

#[test]
fn settings_are_read_as_people_type_them() {
    for text in [
        "brightness = 150\nshake = false",
        "Brightness=150\r\nSHAKE = False",
        "BRIGHTNESS = 150 # dark\rshake = FALSE\r",
    ] {
        let settings = load_quietly::<Settings>(folder_with::<Settings>(text).path()).value;
        assert_eq!(settings, Settings { brightness: 150, shake: false, ..Settings::default() });
    }
    let settings = load_quietly::<Settings>(folder_with::<Settings>("[Bindings]\nUP = 'i'").path()).value;
    assert_eq!(settings.bindings.of(Action::Up), [Button::Key(KeyCode::I)]);
}

#[test]
fn a_bad_line_of_the_settings_costs_that_line_only_and_a_save_keeps_it() {
    let cases = [
        ("brightnes = 90", "line 2: there is no `brightnes`; did you mean `brightness`?"),
        ("game_speed = 0", "`game_speed` must be from 50 to 100"),
        ("bindings.up = ['Unknown']", "no key or button is named `Unknown`"),
        ("bindings.trow = ['X']", "did you mean `throw`?"),
        ("bindings = { up = ['X'], use = ['X'] }", "X is bound twice"),
        ("shake = tr", "line 2"),
        ("shake = [true", "line 2"),
        ("text_size = 90", "line 2"),
        ("Text_Size = 90", "set twice"),
    ];
    for (line, cause) in cases {
        let folder = folder_with::<Settings>(format!("text_size = 120\n{line}\ncaptions = true\n"));
        let (mut settings, messages) = Saved::<Settings>::load_from(folder.path());
        assert!(messages.len() == 1 && messages[0].contains(cause), "{line}: {messages:?}");
        assert!(settings.value.text_size == 120 && settings.value.captions, "{line}");
        settings.value.captions = false;
        assert_eq!(settings.save(), [""; 0]);
        let saved = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
        assert_eq!(saved, format!("text_size = 120\n{line}\ncaptions = false\n"));
    }
}

#[test]
fn a_save_keeps_comments_and_what_was_typed_while_the_game_ran() {
    let folder = folder_with::<Settings>("brightness = 150");
    let (mut settings, path) = (load_quietly::<Settings>(folder.path()), folder.path().join("settings.toml"));
    fs::write(&path, "# Mine\nBrightness = 160 # a dim screen\nShake = true # or not\n").unwrap();
    (settings.value.shake, settings.value.music_volume) = (false, 5);
    assert_eq!(settings.save(), [""; 0]);
    let saved = fs::read_to_string(path).unwrap();
    assert_eq!(saved, "# Mine\nBrightness = 160 # a dim screen\nShake = false # or not\nmusic_volume = 5\n");
}

#[test]
fn an_unknown_key_in_the_progress_costs_nothing_and_is_kept() {
    let folder =
        folder_with::<Progress>("version = 2\nmood = 1\n[levels.attic]\nbest_loot = 7\nmedals = 3\n");
    let mut progress = load_quietly::<Progress>(folder.path());
    progress.value.record("attic", run(Mark::Unseen, 1.0, 1));
    assert_eq!(progress.save(), [""; 0]);
    assert_eq!(load_quietly::<Progress>(folder.path()).value.of("attic"), Some(&run(Mark::Unseen, 1.0, 7)));
    let saved = fs::read_to_string(folder.path().join("progress.toml")).unwrap();
    assert!(saved.contains("mood = 1") && saved.contains("medals = 3"));
}

#[test]
fn progress_that_cannot_be_read_is_set_aside_whole_and_the_cause_is_named() {
    let cases: [(&[u8], &str); 3] =
        [(b"", "no `version`"), (b"version = 2\n[levels", "line 2"), (b"\x89PNG\r\n", "not UTF-8")];
    let folder = tempdir().unwrap();
    for (index, (bytes, cause)) in cases.into_iter().enumerate() {
        fs::write(folder.path().join("progress.toml"), bytes).unwrap();
        let (mut progress, messages) = Saved::<Progress>::load_from(folder.path());
        let aside = format!("progress.set-aside-{}.toml", index + 1);
        assert!(messages[0].contains(cause) && messages[0].contains(&aside), "{messages:?}");
        assert!(progress.save().is_empty());
        assert_eq!(fs::read(folder.path().join(aside)).unwrap(), bytes);
    }
}

#[test]
fn a_newer_file_is_left_where_it_is_and_this_version_keeps_its_own_beside_it() {
    let folder = tempdir().unwrap();
    let mut progress = load_quietly::<Progress>(folder.path());
    fs::write(folder.path().join("progress.toml"), "version = 9").unwrap();
    progress.value.skip("attic");
    assert!(progress.save()[0].contains("newer"));
    assert!(Saved::<Progress>::load_from(folder.path()).0.value.of("attic").is_some());
    assert_eq!(fs::read(folder.path().join("progress.toml")).unwrap(), b"version = 9");
}

#[test]
fn a_save_that_fails_says_so_keeps_the_old_file_and_is_made_good_by_the_next() {
    let folder = folder_with::<Progress>(PROGRESS_1);
    let mut progress = load_quietly::<Progress>(folder.path());
    let obstacle = folder.path().join("progress.toml.saving");
    fs::create_dir(&obstacle).unwrap();
    progress.value.skip("04-bedrooms");
    assert!(progress.save()[0].contains("could not be saved"));
    assert_eq!(fs::read_to_string(folder.path().join("progress.toml")).unwrap(), PROGRESS_1);

    fs::remove_dir(obstacle).unwrap();
    assert!(progress.save().is_empty());
    assert!(load_quietly::<Progress>(folder.path()).value.of("04-bedrooms").is_some());
}

#[test]
fn a_worse_run_takes_nothing_away_and_levels_open_in_order() {
    let campaign = ["a", "b", "c", "d"].map(String::from);
    let mut progress = Progress::default();
    progress.record("a", run(Mark::Unseen, 30.0, 100));
    progress.record("a", run(Mark::AllLoot, 50.0, 900));
    progress.skip("a");
    progress.skip("b");
    let best = LevelRecord {
        marks: [Mark::Unseen, Mark::AllLoot].into(),
        best_seconds: Some(30.0),
        best_loot: 900,
        ..LevelRecord::default()
    };
    assert_eq!(progress.of("a"), Some(&best));
    assert_eq!([0, 1, 2, 3].map(|index| progress.is_open(&campaign, index)), [true, true, true, false]);
    assert_eq!(progress.next(&campaign), Some(2));
}

/// Another copy of the game, which saves this many marks one by one.
fn start_saver(folder: &Path, name: &str, saves: u32) -> Child {
    Command::new(std::env::current_exe().unwrap())
        .args(["--exact", "app::store::tests::saver", "--ignored", "--nocapture"])
        .env("SAVER", format!("{name}\n{saves}\n{}", folder.display()))
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
#[ignore = "other tests start it as a process of its own"]
fn saver() {
    let Ok(arguments) = std::env::var("SAVER") else { return };
    let [name, saves, folder] = arguments.lines().collect::<Vec<_>>()[..] else { panic!("bad orders") };
    let mut progress = load_quietly::<Progress>(Path::new(folder));
    for number in 0..saves.parse::<u32>().unwrap() {
        progress.value.record(&format!("{name}-{number}"), run(Mark::Unseen, 1.0, 1));
        assert_eq!(progress.save(), [""; 0]);
        eprintln!("saved");
    }
}

#[test]
fn killed_200_times_while_saving_progress_is_always_whole() {
    let mut random = fastrand::Rng::with_seed(1);
    let original = parse::<Progress>(PROGRESS_1).unwrap();
    for _ in 0..200 {
        let folder = folder_with::<Progress>(PROGRESS_1);
        let mut saver = start_saver(folder.path(), "room", u32::MAX);
        let mut reports = BufReader::new(saver.stderr.take().unwrap()).lines();
        assert_eq!(reports.next().unwrap().unwrap(), "saved");
        std::thread::sleep(Duration::from_micros(random.u64(0..3000)));
        saver.kill().unwrap();
        saver.wait().unwrap();

        let last_reported = reports.map_while(Result::ok).filter(|line| line == "saved").count();
        let progress = load_quietly::<Progress>(folder.path()).value;
        assert_eq!(progress.of("01-cellar"), original.of("01-cellar"));
        assert!((0..=last_reported).all(|number| progress.of(&format!("room-{number}")).is_some()));
    }
}

#[test]
fn two_copies_saving_at_once_lose_no_mark() {
    const SAVES: u32 = 40;
    let (folder, copies) = (tempdir().unwrap(), ["one", "other"]);
    for mut saver in copies.map(|name| start_saver(folder.path(), name, SAVES)) {
        assert!(saver.wait().unwrap().success());
    }
    let progress = load_quietly::<Progress>(folder.path()).value;
    for name in copies {
        assert!((0..SAVES).all(|number| progress.of(&format!("{name}-{number}")).is_some()));
    }
}

#[test]
fn packs_with_one_title_keep_apart_and_a_new_edition_keeps_its_progress() {
    let pack = |path: &str, author: &str, id: Option<&str>, levels: &str| Added {
        path: path.into(),
        title: "Opera".into(),
        author: author.into(),
        id: id.map(String::from),
        levels: levels.split(' ').map(String::from).collect(),
        ..Added::default()
    };
    let folder = tempfile::tempdir().unwrap();
    let (mut library, _) = Saved::<Library>::load_from(folder.path());
    let others = [
        pack("a.zip", "", Some("1"), "foyer"),
        pack("b.zip", "", Some("2"), "foyer"),
        pack("c", "", None, "foyer"),
        pack("d", "", None, "foyer"),
        pack("e", "Ann", None, "foyer"),
    ];
    assert_eq!(others.map(|other| library.value.add(other)), [0, 1, 2, 3, 4]);
    library.value.added[0].progress.record("foyer", run(Mark::Unseen, 30.0, 100));
    assert_eq!(library.save(), [""; 0]);

    let (mut library, _) = Saved::<Library>::load_from(folder.path());
    let editions = [
        pack("a (1).zip", "Bo", Some("1"), "foyer stage"),
        pack("d", "", None, "stage"),
        pack("f", "Ann", None, "foyer stage"),
    ];
    assert_eq!(editions.map(|edition| library.value.add(edition)), [0, 3, 4]);
    assert_eq!(
        library.value.add(pack("b.zip", "", Some("3"), "foyer")),
        5,
        "another pack, saved over the second"
    );
    library.save();
    assert_eq!(
        Vec::from_iter(library.value.added.iter().map(|added| added.progress.of("foyer").is_some())),
        [true, false, false, false, false, false]
    );
}

#[test]
fn the_first_format_of_the_library_opens_whole() {
    let library: Library = parse(include_str!("../../../tests/fixtures/saves/packs-1.toml")).unwrap();
    assert_eq!(
        library.added[0].progress.of("foyer"),
        Some(&LevelRecord { objectives: true, ..run(Mark::Unseen, 30.5, 700) })
    );
    assert_eq!(
        (library.added[0].id.as_deref(), library.added[1].title.as_str()),
        (Some("0123456789abcdef"), "The Attic")
    );
}

#[test]
fn the_second_format_of_progress_opens_whole() {
    let progress: Progress = parse(include_str!("../../../tests/fixtures/saves/progress-2.toml")).unwrap();
    let cellar = progress.of("01-cellar").unwrap();
    assert!(cellar.perfect && cellar.objectives && cellar.best_seconds == Some(88.5));
    assert_eq!(progress.in_first_edition("01-cellar"), Some(&run(Mark::Unseen, 41.27, 850)));
}
