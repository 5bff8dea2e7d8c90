//! The screens around a heist, and what they keep.

use crate::harness::*;

const PROGRESS: &str = "data/gloomerang/progress.toml";
const SETTINGS: &str = "config/gloomerang/settings.toml";

fn cellar_record(desktop: &Desktop) -> toml::Value {
    desktop.read(PROGRESS).parse::<toml::Table>().unwrap()["levels"]["01-cellar"].clone()
}

#[test]
fn title_level_one_result_quit_and_the_progress_is_there_next_time() {
    let desktop = Desktop::new();
    desktop.write("win.replay", include_str!("../../levels/solutions/01-cellar-par.replay"));
    let mut game = desktop.start_with("", &[("GLOOMERANG_AUTOPILOT", "win.replay")]);
    game.resize(480, 360);
    game.point(1, 1);
    for screen in ["card", "playing"] {
        game.press("Return");
        game.expect_screen(screen);
    }
    game.expect_screen("result");
    // The first key skips the tally.
    game.press("x Escape Escape Up Return");
    assert!(game.exit_status().success());
    let (record, end) = (cellar_record(&desktop), desktop.sim("01-cellar win.replay").pop().unwrap());
    assert_eq!(serde_json::to_value(&record["marks"]).unwrap(), end["marks"]);

    // The first choice now leads to the second room, and skipping that keeps the first one's marks.
    let mut game = desktop.start("");
    game.point(1, 1);
    game.press("Return Return");
    game.expect_screen("playing");
    game.press("Escape Down Down Down Down Return");
    game.expect_screen("card");
    assert!(desktop.read(PROGRESS).contains("[levels.02-"));
    assert_eq!(cellar_record(&desktop), record);
}

#[test]
fn a_rebound_key_works_after_a_restart_in_a_level_opened_with_the_mouse() {
    let desktop = Desktop::new();
    desktop.level("mine/pantry.tmx", "#######\n#@.*.E#\n#######\n");
    let mut game = desktop.start("");
    game.point(1, 1);
    game.press("Up Up Return");
    game.expect_screen("settings");
    game.press("Right Right Down Down Down Down Return l Escape Down Return");
    assert!(game.exit_status().success());
    assert!(desktop.read(SETTINGS).contains(r#"right = ["L", "Right"]"#), "{}", desktop.read(SETTINGS));

    let mut game = desktop.start("");
    game.click(LEFT, 200, 455);
    game.expect_screen("library");
    game.press("Right Return");
    game.expect_screen("browser");
    // Up one folder, config, mine; then up one folder, pantry.tmx.
    game.click(LEFT, 400, 322);
    game.click(LEFT, 400, 278);
    game.expect_screen("playing");
    game.hold("l");
    game.expect_screen("result");
    assert!(!desktop.path(PROGRESS).exists());
}

#[test]
fn damaged_progress_is_set_aside_and_a_folder_that_cannot_be_written_stops_nothing() {
    let desktop = Desktop::new();
    desktop.write(PROGRESS, "version = 1\n[levels.01-cel");
    let mut game = desktop.start("");
    game.expect("progress.toml cannot be read: line 2");
    assert_eq!(desktop.read("data/gloomerang/progress.set-aside-1.toml"), "version = 1\n[levels.01-cel");

    std::fs::remove_dir_all(desktop.path("data")).unwrap();
    desktop.write("data", "a file where the folder should be");
    game.point(1, 1);
    game.press("Return Return");
    game.expect_screen("playing");
    game.press("Escape Down Down Down Down Return");
    game.expect("Your progress could not be saved");
    game.expect_screen("card");
}

#[test]
fn losing_the_focus_pauses_and_a_paused_game_comes_to_rest() {
    let desktop = Desktop::new();
    let mut game = desktop.start("");
    game.point(1, 1);
    game.focus(true);
    game.press("Return Return");
    game.expect_screen("playing");
    game.focus(false);
    game.expect_screen("pause");
    wait_until("a second in which it does next to nothing", || {
        let before = game.processor_time();
        std::thread::sleep(std::time::Duration::from_secs(1));
        game.processor_time() - before <= 1
    });
    game.resize(1390, 790);
    wait_until("the pause screen to fill the window", || {
        colour_near(&game.screenshot(), (1380, 760), 4)[2] > 30.0
    });
    game.focus(true);
    game.press("Escape");
    game.expect_screen("playing");
}

#[test]
fn the_pointer_stays_in_the_window_during_play_and_is_let_go_in_a_pause() {
    let desktop = Desktop::new();
    let can_leave = || desktop.xdotool("mousemove 1390 790 getmouselocation").starts_with("x:1390 y:790");
    let mut game = desktop.start("");
    game.point(1, 1);
    game.focus(true);
    game.press("Return Return");
    game.expect_screen("playing");
    wait_until("the pointer to be kept in, time after time", || (0..10).all(|_| !can_leave()));
    game.press("Escape");
    game.expect_screen("pause");
    wait_until("the pointer to be let go", can_leave);
}
