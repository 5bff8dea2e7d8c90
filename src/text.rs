//! Reading the files that people save and type.

use std::io::{self, Read};
use std::path::Path;

/// Reads a regular file of at most `limit` bytes. Pipes and devices are refused, as they might never end.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    read_at_most(std::fs::File::open(path)?, limit)
}

pub fn read_at_most(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {} MB", limit >> 20)));
    }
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

/// The known word that this one is most likely a misspelling of.
pub fn nearest_word<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.trim().to_lowercase().chars().take(64).collect();
    let distances = known.into_iter().map(|known| (strsim::damerau_levenshtein(&word, known), known));
    distances.filter(|&(distance, known)| distance <= (known.len() / 3).max(2)).min().map(|(_, known)| known)
}
