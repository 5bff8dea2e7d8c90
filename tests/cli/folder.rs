//! A designer's folder, in which the binary is run.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Output {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    /// An empty one, with a space and an accent in its name.
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("château fort ").tempdir().unwrap())
    }

    /// One with the kit and a level `NAME.tmx` made from this sketch.
    pub fn with_level(name: &str, sketch: &str) -> Self {
        let folder = Self::new();
        folder.write("sketch.txt", sketch);
        folder.succeed(&["new", &format!("{name}.tmx"), "--from", "sketch.txt"]);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gloomerang"));
        let output =
            command.args(arguments).current_dir(self.0.path()).env_remove("DISPLAY").output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Gives what it printed.
    #[track_caller]
    pub fn succeed(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        assert_eq!(output.status, Some(0), "{output:?}");
        output.out
    }

    /// Checks for exit status 1 and a message with these words.
    #[track_caller]
    pub fn refuse(&self, arguments: &[&str], words: &str) {
        let output = self.run(arguments);
        assert!(output.status == Some(1) && output.err.contains(words), "{output:?}");
    }
}
