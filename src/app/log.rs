//! Output on standard error.

use std::fmt::Display;
use std::io::{self, Write};

/// Unlike `eprintln!`, it survives a closed pipe.
pub fn to_terminal(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// With `GLOOMERANG_LOG` set, logs what the game is doing.
pub fn log(line: impl Display) {
    if std::env::var_os("GLOOMERANG_LOG").is_some() {
        to_terminal(format_args!("log: {line}"));
    }
}
