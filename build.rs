//! Lists the campaign and the designer's kit for embedding, and rebuilds when they or the assets change.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");
    let mut files = Vec::new();
    collect(Path::new("levels"), "", &mut files)?;
    files.sort();
    let entries = files.iter().map(|name| {
        format!(
            "({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/levels/\", {name:?}))),\n"
        )
    });
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("levels.rs"), format!("&[\n{}]", entries.collect::<String>()))
}

fn collect(folder: &Path, prefix: &str, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name == "solutions" || name.starts_with('.') || name.ends_with(".tiled-session") {
            continue;
        }
        if entry.path().is_dir() {
            collect(&entry.path(), &format!("{prefix}{name}/"), files)?;
        } else {
            files.push(format!("{prefix}{name}"));
        }
    }
    Ok(())
}
