//! Lists the levels and the designer's kit for embedding, and gives the Windows program its icon.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "windows") {
        winresource::WindowsResource::new()
            .set_icon("packaging/gloomerang.ico")
            .set("FileDescription", "Gloomerang")
            .compile()?;
    }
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
        if name.ends_with("-all-loot.replay") || name.starts_with('.') || name.ends_with(".tiled-session") {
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
