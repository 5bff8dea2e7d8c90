//! A private X server and home folder, and the real binary running in them.
//!
//! The machine may be very slow, so nothing here sleeps for a fixed time: it waits until something is so.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use image::{Rgb, RgbImage};
use serde_json::Value;
use tempfile::TempDir;

const TIMEOUT: Duration = Duration::from_secs(90);
const POLL: Duration = Duration::from_millis(40);
/// The window's shorter side spans this many tiles.
pub const TILES_ACROSS: f64 = 18.0;

pub const LEFT: u8 = 1;
pub const RIGHT: u8 = 3;

/// Polls until there is an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = probe() {
            return answer;
        }
        assert!(start.elapsed() < TIMEOUT, "gave up waiting for {what}");
        std::thread::sleep(POLL);
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    wait_for(what, || condition().then_some(()));
}

/// It is ended when it is dropped.
pub struct Process(Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("cannot start {:?}: {error}", command.get_program())),
        )
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // A gentle signal lets Xvfb remove its socket.
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal("TERM");
            self.signal("CONT");
            let _ = self.0.wait();
        }
    }
}

pub struct Desktop {
    _server: Process,
    display: String,
    home: TempDir,
}

impl Desktop {
    /// Large enough for the game's usual window, with room beside it.
    pub fn new() -> Self {
        Self::of_size(1400, 800)
    }

    pub fn of_size(width: u32, height: u32) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut server = Process::start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"])
                .arg(format!("{width}x{height}x24"))
                .arg("-fbdir")
                .arg(home.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.trim().is_empty(), "Xvfb did not start");
        let desktop = Self { _server: server, display: format!(":{}", number.trim()), home };
        desktop.write("no-sound.conf", "");
        // Few frames leave the processor to the other tests.
        desktop.write("config/gloomerang/settings.toml", "version = 1\nframe_limit = 30\n");
        desktop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// Empty where there is no such file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// A program that sees this desktop only, and no sound device.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.home.path()).env("DISPLAY", &self.display).env("HOME", self.home.path());
        command.env("XDG_DATA_HOME", self.path("data")).env("XDG_CONFIG_HOME", self.path("config"));
        command.env("ALSA_CONFIG_PATH", self.path("no-sound.conf"));
        command
    }

    /// Runs a program to its successful end, and returns its output.
    #[track_caller]
    pub fn run(&self, program: &str, arguments: &str) -> String {
        let output = self.command(program).args(arguments.split_whitespace()).output();
        let output = output.unwrap_or_else(|error| panic!("cannot start {program}: {error}"));
        assert!(
            output.status.success(),
            "{program} {arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn xdotool(&self, arguments: &str) -> String {
        self.run("xdotool", arguments)
    }

    /// Makes a level from a sketch.
    pub fn level(&self, name: &str, sketch: &str) {
        self.write("sketch.txt", sketch);
        self.run(env!("CARGO_BIN_EXE_gloomerang"), &format!("new {name} --from sketch.txt"));
    }

    /// What `sim` prints for these arguments.
    pub fn sim(&self, arguments: &str) -> Vec<Value> {
        let lines = self.run(env!("CARGO_BIN_EXE_gloomerang"), &format!("sim {arguments}"));
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Starts the game and waits for its first frame. The pointer is then in the middle of the window.
    pub fn start(&self, arguments: &str) -> Game<'_> {
        self.start_with(arguments, &[])
    }

    pub fn start_with(&self, arguments: &str, environment: &[(&str, &str)]) -> Game<'_> {
        let mut command = self.command(env!("CARGO_BIN_EXE_gloomerang"));
        command.envs(environment.iter().copied());
        command.args(arguments.split_whitespace()).env("GLOOMERANG_LOG", "1");
        let process = Process::start(command.stderr(File::create(self.path("stderr.txt")).unwrap()));
        let mut game = Game { desktop: self, process, window: String::new(), matched: 0 };
        game.expect("log: screen");
        game.matched = 0;
        game.window = self.xdotool("search --name ^Gloomerang").trim().to_owned();
        let (width, height) = game.size();
        game.point(width / 2, height / 2);
        game
    }

    /// The whole screen, from the XWD file in which Xvfb keeps it.
    fn screen(&self) -> RgbImage {
        let bytes = fs::read(self.path("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(bytes[4 * index..][..4].try_into().unwrap());
        let (header, width, height, stride, colours) = (field(0), field(4), field(5), field(12), field(19));
        RgbImage::from_fn(width, height, |x, y| {
            let at = (header + 12 * colours + y * stride + 4 * x) as usize;
            Rgb([bytes[at + 2], bytes[at + 1], bytes[at]])
        })
    }
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    pub window: String,
    /// How much of its standard error has been matched.
    matched: usize,
}

impl Game<'_> {
    pub fn stderr(&self) -> String {
        self.desktop.read("stderr.txt")
    }

    /// Waits for these words on standard error, after the last that were expected.
    #[track_caller]
    pub fn expect(&mut self, words: &str) {
        let start = Instant::now();
        loop {
            let (ended, stderr) = (self.process.0.try_wait().unwrap().is_some(), self.stderr());
            if let Some(at) = stderr[self.matched..].find(words) {
                return self.matched += at + words.len();
            }
            assert!(!ended && start.elapsed() < TIMEOUT, "the game never said `{words}`:\n{stderr}");
            std::thread::sleep(POLL);
        }
    }

    /// Waits until this screen has come up and been drawn.
    #[track_caller]
    pub fn expect_screen(&mut self, name: &str) {
        self.expect(&format!("log: screen {name}\n"));
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        wait_for("the game to end", || self.process.0.try_wait().unwrap())
    }

    /// Taps keys one after another, by their X names.
    pub fn press(&self, keys: &str) {
        self.desktop.xdotool(&format!("key {keys}"));
    }

    pub fn hold(&self, key: &str) {
        self.desktop.xdotool(&format!("keydown {key}"));
    }

    pub fn release(&self, key: &str) {
        self.desktop.xdotool(&format!("keyup {key}"));
    }

    /// In pixels from the window's corner.
    pub fn point(&self, x: u32, y: u32) {
        self.desktop.xdotool(&format!("mousemove --window {} {x} {y}", self.window));
    }

    pub fn click(&self, button: u8, x: u32, y: u32) {
        self.point(x, y);
        self.desktop.xdotool(&format!("click {button}"));
    }

    /// With no window manager, the focus is either on the game or on the bare screen.
    pub fn focus(&self, focused: bool) {
        let root = self.desktop.xdotool("search --maxdepth 0 --name .*");
        self.desktop.xdotool(&format!("windowfocus {}", if focused { &self.window } else { root.trim() }));
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.desktop.xdotool(&format!("windowsize {} {width} {height}", self.window));
        wait_until("the new size", || self.size() == (width, height));
    }

    pub fn size(&self) -> (u32, u32) {
        let [_, _, width, height] = self.geometry();
        (width, height)
    }

    pub fn screenshot(&self) -> RgbImage {
        let [x, y, width, height] = self.geometry();
        image::imageops::crop_imm(&self.desktop.screen(), x, y, width, height).to_image()
    }

    /// The processor time that it has used, in hundredths of a second.
    pub fn processor_time(&self) -> u64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.0.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
    }

    fn geometry(&self) -> [u32; 4] {
        let text = self.desktop.xdotool(&format!("getwindowgeometry --shell {}", self.window));
        let value = |name| text.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap_or(0);
        ["X=", "Y=", "WIDTH=", "HEIGHT="].map(value)
    }
}

/// The mean colour of the square that reaches this far from a pixel.
pub fn colour_near(image: &RgbImage, (x, y): (u32, u32), reach: u32) -> [f64; 3] {
    let square =
        image::imageops::crop_imm(image, x - reach, y - reach, 2 * reach + 1, 2 * reach + 1).to_image();
    let count = square.pixels().len().max(1) as f64;
    [0, 1, 2].map(|channel| square.pixels().map(|pixel| f64::from(pixel[channel])).sum::<f64>() / count)
}
