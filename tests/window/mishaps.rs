//! What happens to windows. None of it may throw by accident, stick a key or jump the world.

use std::time::{Duration, Instant};

use crate::harness::*;
use crate::heist::Hall;

const SMALL: &str = "--size 480x360";

#[test]
fn a_key_let_go_out_of_focus_or_out_of_sight_does_not_stick_and_works_again() {
    let desktop = Desktop::new();
    let hall = Hall::open(&desktop, SMALL);
    for unmapped in [false, true] {
        hall.game.focus(true);
        let start = hall.position().0;
        hall.game.hold("d");
        wait_until("the burglar to walk", || hall.position().0 > start);
        if unmapped {
            desktop.xdotool(&format!("windowunmap --sync {}", hall.game.window));
        }
        hall.game.focus(false);
        desktop.xdotool("mousemove 1300 700 keyup d");
        desktop.xdotool(&format!("windowmap --sync {}", hall.game.window));
        hall.game.focus(true);
        hall.game.point(100, 100);
        hall.settle();
        // A wall would have stopped the burglar too.
        assert!(hall.position().0 < 40.0);
    }
    hall.walk_east("d");
    assert_eq!(hall.events("throw").len(), 0);
}

#[test]
fn dragging_out_of_the_window_and_back_throws_once() {
    let desktop = Desktop::new();
    let hall = Hall::open(&desktop, SMALL);
    hall.game.point(300, 180);
    desktop.xdotool(&format!("mousedown {RIGHT} mousemove 1300 700"));
    wait_until("the catch", || !hall.events("catch").is_empty());
    assert!(
        hall.events("turn")[0]["tick"].as_u64()
            > hall.events("throw")[0]["tick"].as_u64().map(|tick| tick + 100)
    );
    hall.game.point(300, 180);
    hall.settle();
    desktop.xdotool(&format!("mousemove 1300 700 mouseup {RIGHT}"));
    hall.game.point(300, 180);
    hall.settle();
    assert_eq!(hall.events("throw").len(), 1);
    assert!(desktop.read("run.replay").contains("hover off"));
}

#[test]
fn a_stall_of_five_seconds_does_not_jump_the_world() {
    let desktop = Desktop::new();
    let hall = Hall::open(&desktop, SMALL);
    let opened = Instant::now();
    hall.game.press("F5");
    hall.wait_ticks(10);
    hall.game.process.signal("STOP");
    let stall = Duration::from_secs(5);
    std::thread::sleep(stall);
    hall.game.process.signal("CONT");
    hall.wait_ticks(60);
    // However slow the machine, the game cannot be ahead of the time for which it has run.
    let played = hall.tick() as f64 / 60.0;
    assert!(played < (opened.elapsed() - stall).as_secs_f64() + 2.0, "{played} s were played");
}

#[test]
fn tiny_and_very_wide_windows_play_on_and_pause() {
    let desktop = Desktop::new();
    let mut hall = Hall::open(&desktop, SMALL);
    for (width, height) in [(1, 1), (30, 20), (1390, 60), (40, 790)] {
        hall.game.resize(width, height);
        hall.game.point(0, 0);
        hall.wait_ticks(5);
        hall.game.press("F1 Escape");
        hall.game.expect_screen("pause");
        hall.game.press("Escape");
        hall.game.expect_screen("playing");
    }
    hall.game.resize(480, 360);
    hall.settle();
    hall.throw_and_look((6.0, 0.0));
    assert_eq!(
        hall.events("throw")
            .iter()
            .map(|throw| throw["target"].to_string())
            .collect::<std::collections::BTreeSet<_>>()
            .len(),
        1
    );
}

#[test]
fn french_and_russian_layouts_can_play() {
    // X's number for the key that is W on an English layout.
    const PHYSICAL_W: &str = "25";
    for layout in ["fr", "ru"] {
        let desktop = Desktop::new();
        // xdotool's own keyboard takes over the layout when it is first used.
        desktop.xdotool("key Up");
        desktop.run("setxkbmap", layout);
        let mut hall = Hall::open(&desktop, SMALL);
        hall.game.hold(PHYSICAL_W);
        match layout {
            "ru" => hall.game.expect("Use the arrows"),
            _ => wait_until("a step north", || hall.position().1 < 8.4),
        }
        hall.game.release(PHYSICAL_W);
        hall.walk_east("Right");
        hall.game.hold("BackSpace");
        wait_until("the start", || hall.position().0 == 15.5);
    }
}
