//! Walking, throwing and rewinding under `play`.

use serde_json::Value;

use crate::harness::*;

/// An empty hall with the exit at its west end. The burglar starts at 15.5, 8.5.
pub fn hall() -> String {
    let row = |west: char, middle: char| format!("#{west}{0}{middle}{0}{0}#\n", ".".repeat(13));
    let (wall, empty) = ("#".repeat(43), row('.', '.').repeat(7));
    format!("{wall}\n{empty}{}{empty}{wall}\n", row('E', '@'))
}

/// The hall, played with a recording that shows what the game has made of the input.
pub struct Hall<'a> {
    desktop: &'a Desktop,
    pub game: Game<'a>,
}

impl<'a> Hall<'a> {
    pub fn open(desktop: &'a Desktop, options: &str) -> Self {
        desktop.level("hall.tmx", &hall());
        Self { desktop, game: desktop.start(&format!("play hall.tmx --record run.replay {options}")) }
    }

    pub fn events(&self, kind: &str) -> Vec<Value> {
        self.desktop.sim("hall.tmx run.replay").into_iter().filter(|line| line["event"] == kind).collect()
    }

    pub fn now(&self) -> Value {
        self.events("end").remove(0)
    }

    pub fn tick(&self) -> u64 {
        self.now()["tick"].as_u64().unwrap()
    }

    pub fn position(&self) -> (f64, f64) {
        pair(&self.now()["player"]["pos"])
    }

    pub fn wait_ticks(&self, ticks: u64) {
        let start = self.tick();
        wait_until("time to pass", || self.tick() >= start + ticks);
    }

    /// Waits until the burglar stands with the boomerang in hand, and the camera has caught up.
    pub fn settle(&self) {
        wait_until("the burglar to rest", || {
            let now = self.now();
            pair(&now["player"]["vel"]) == (0.0, 0.0) && now["boomerang"]["state"] == "held"
        });
        self.wait_ticks(70);
    }

    pub fn walk_east(&self, key: &str) {
        let start = self.position().0;
        self.game.hold(key);
        wait_until("the burglar to walk", || self.position().0 > start + 0.5);
        self.game.release(key);
        self.settle();
    }

    /// Throws this many tiles from the burglar, and finds the target and green light under the pointer.
    pub fn throw_and_look(&self, offset: (f64, f64)) {
        let ((width, height), (x, y), throws) =
            (self.game.size(), self.position(), self.events("throw").len());
        let tile = f64::from(width.min(height)) / TILES_ACROSS;
        let pixel = (
            (f64::from(width / 2) + offset.0 * tile) as u32,
            (f64::from(height / 2) + offset.1 * tile) as u32,
        );
        let is_green = || {
            let [red, green, blue] = colour_near(&self.game.screenshot(), pixel, tile as u32);
            green > 50.0 && green > 1.1 * red && green > 1.1 * blue
        };
        self.game.point(pixel.0, pixel.1);
        assert!(!is_green(), "it is lit before the throw");

        // Should the screenshots miss one hover, there is another.
        wait_until("green light under the pointer", || {
            self.desktop.xdotool(&format!("mousedown {RIGHT}"));
            let catches = self.events("catch").len();
            let seen = wait_for("the hover", || {
                is_green().then_some(true).or_else(|| (self.events("catch").len() > catches).then_some(false))
            });
            self.desktop.xdotool(&format!("mouseup {RIGHT}"));
            seen
        });
        let target =
            wait_for("the throw", || self.events("throw").get(throws).map(|throw| pair(&throw["target"])));
        let miss = (target.0 - x - offset.0).hypot(target.1 - y - offset.1);
        assert!(miss < 0.1, "the target {target:?} is {miss} tiles from the pointer");
        self.settle();
    }
}

pub fn pair(value: &Value) -> (f64, f64) {
    (value[0].as_f64().unwrap(), value[1].as_f64().unwrap())
}

#[test]
fn the_throw_lands_under_the_pointer_at_two_sizes_and_after_a_resize() {
    for (size, resized) in [("1280x720", None), ("640x480", Some((500, 700)))] {
        let desktop = Desktop::new();
        let hall = Hall::open(&desktop, &format!("--size {size}"));
        hall.walk_east("d");
        hall.throw_and_look((6.0, 3.0));
        if let Some((width, height)) = resized {
            hall.game.resize(width, height);
            hall.settle();
            hall.throw_and_look((-5.0, -4.0));
        }
    }
}

#[test]
fn rewind_goes_back_as_far_as_the_start_and_restart_is_at_once() {
    let desktop = Desktop::new();
    let hall = Hall::open(&desktop, "--size 480x360 --at 20.5,4.5");
    hall.wait_ticks(1);
    hall.walk_east("Right");
    hall.game.hold("r");
    wait_until("the start", || hall.tick() == 0);
    assert_eq!(hall.position(), (20.5, 4.5));
    hall.game.release("r");
    hall.walk_east("Right");
    hall.game.press("F5");
    wait_until("the restart", || hall.position() == (20.5, 4.5));
}

#[test]
fn a_capture_can_be_rewound() {
    let desktop = Desktop::new();
    desktop.level("post.tmx", "##########\n#E@.....1#\n##########\n[objects]\nwatchman 1 facing=180\n");
    let game = desktop.start("play post.tmx --record run.replay --size 480x360");
    let end = || desktop.sim("post.tmx run.replay").pop().unwrap();
    wait_until("the capture", || end()["outcome"] == "caught");
    game.hold("BackSpace");
    wait_until("the start", || end()["tick"] == 0 && end()["outcome"] == "playing");
}

#[test]
fn a_replay_plays_to_the_same_hash_as_without_a_window_and_no_progress_is_kept() {
    let desktop = Desktop::new();
    desktop.level("hall.tmx", &hall());
    desktop.write("win.replay", "gloomerang replay 1\n0 throw 15.5 -3\n0 run on\n20 move -1 0\n600 end\n");
    let mut game = desktop.start("play hall.tmx --replay win.replay --record run.replay --size 480x360");
    game.expect_screen("result");
    game.press("Down Return");
    game.expect_screen("playing");
    game.press("Escape");
    game.expect_screen("result");
    game.press("Down Return");
    assert!(game.exit_status().success());

    let end = desktop.sim("hall.tmx run.replay").pop().unwrap();
    assert_eq!(end["outcome"], "escaped");
    assert_eq!(Some(end), desktop.sim("hall.tmx win.replay").pop());
    assert!(!desktop.path("data").exists());
    assert_eq!(game.stderr().matches("No sound device").count(), 1);
}

#[test]
fn bad_input_and_no_display_get_one_clear_message() {
    let desktop = Desktop::new();
    desktop.level("hall.tmx", &hall());
    let level = desktop.read("hall.tmx");
    for (arguments, has_display, status, cause) in [
        ("", false, 1, "there is no display"),
        ("play hall.tmx", false, 1, "there is no display"),
        ("play gone.tmx", true, 1, "gone.tmx"),
        ("play hall.tmx --replay gone.replay", true, 1, "gone.replay"),
        ("play hall.tmx --at 500,3", true, 1, "no floor"),
        ("play hall.tmx --record hall.tmx", true, 1, "is not a replay"),
        ("play hall.tmx --record gone/run.replay", true, 1, "cannot record"),
        ("play hall.tmx --at nan,3", true, 2, "two numbers"),
        ("play hall.tmx --size 0x9", true, 2, "1280x720"),
    ] {
        let mut command = desktop.command(env!("CARGO_BIN_EXE_gloomerang"));
        if !has_display {
            command.env_remove("DISPLAY");
        }
        let output = command.args(arguments.split_whitespace()).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{arguments}: {stderr}");
        assert!(stderr.contains(cause) && !stderr.contains("panic"), "{arguments}: {stderr}");
    }
    assert_eq!(desktop.read("hall.tmx"), level);
}
