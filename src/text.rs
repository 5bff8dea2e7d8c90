//! Reading the files that people save and type.

use std::io::{self, Read};
use std::path::Path;

/// Reads a regular file of at most `limit` bytes. Pipes and devices are refused, as they might never end.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    // Asked before it is opened, since opening a pipe waits for a writer.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    // The size is that of the file opened: a save may just have put another in its place.
    let file = std::fs::File::open(path)?;
    let metadata = file.metadata()?;
    if metadata.len() > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {} MB", limit >> 20)));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    // No further than its stated size: some of a system's own files pass for regular, state 0 and never end.
    file.take(metadata.len()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// UTF-8, or whatever a byte order mark says.
pub fn decode(bytes: &[u8]) -> io::Result<String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let line = text.split('\u{FFFD}').next().map_or(1, |before| line_at(before, before.len()));
        return Err(io::Error::other(format!("line {line} is not UTF-8 text; save the file as UTF-8")));
    }
    Ok(text.into_owned())
}

pub fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    decode(&read_bytes(path, limit)?)
}

/// The number, from 1, of the line that holds this byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_file_that_is_being_replaced_is_read_whole() {
        const VERSIONS: [&str; 2] = ["short", "a good deal longer"];
        let folder = tempfile::tempdir().unwrap();
        let (path, draft) = (folder.path().join("level"), folder.path().join("draft"));
        let save = |text| fs::write(&draft, text).and_then(|()| fs::rename(&draft, &path)).unwrap();
        save(VERSIONS[0]);
        std::thread::scope(|scope| {
            let saver = scope.spawn(|| VERSIONS.into_iter().cycle().take(2000).for_each(save));
            loop {
                let text = read_text(&path, 100).unwrap();
                assert!(VERSIONS.contains(&text.as_str()), "{text}");
                if saver.is_finished() {
                    break;
                }
            }
        });
    }
}
