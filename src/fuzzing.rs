//! What must hold for any bytes given to a reader. The fuzz targets and the property tests both call these.

use std::io::{Cursor, Write};
use std::sync::Arc;

use crate::geom::vec2;
use crate::level::{self, Diagnostic, LevelSource, Pack, limits};
use crate::replay::Replay;
use crate::sim::{Input, LevelData, Sim, Tuning};
use crate::text::decode;

const FILE_NAME: &str = "any file";
/// Larger levels are only read, so that each case stays quick.
const MAX_CELLS_PLAYED: i32 = 64 * 64;
const STEPS: u32 = 48;

/// A replay is refused, or is written and read back to the same inputs.
pub fn replay(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    let replay = match Replay::parse(&text) {
        Ok(replay) => replay,
        Err(error) => return assert_one_line(&error.to_string()),
    };
    let again = Replay::parse(&replay.to_string()).expect("what we write can be read");
    assert_eq!((again.ticks(), again.fingerprint), (replay.ticks(), replay.fingerprint));
    // Inputs change only on a tick that the text names, and on the one after it.
    for tick in
        text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|word| word.parse::<u32>().ok())
    {
        for tick in [tick, tick.saturating_add(1)] {
            assert_eq!(again.input_at(tick), replay.input_at(tick), "at tick {tick}");
        }
    }
}

/// A sketch is refused, or gives a map that loads. That map may lack a start, as a draft may.
pub fn sketch(bytes: &[u8]) {
    match level::sketch::to_map(FILE_NAME, bytes, "Untitled") {
        Err(diagnostic) => assert_well_formed(&diagnostic),
        Ok(map) => {
            if let Err(error) = level::load_bytes(FILE_NAME, map.as_bytes()) {
                let message = &error.diagnostic.message;
                let too_large = map.len() > limits::DESCRIPTION_BYTES && message.contains("limit");
                assert!(too_large || message.contains("no `start`"), "the sketched map is refused: {error}");
            }
        }
    }
}

/// A pack is refused, or each of its levels is refused or read. Bytes that are no zip are tried as a manifest.
pub fn pack(bytes: &[u8]) {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(level::pack::MANIFEST, zip::write::SimpleFileOptions::default()).expect("it is in memory");
    zip.write_all(bytes).expect("it is in memory");
    let zipped = if bytes.starts_with(b"PK") {
        bytes.to_vec()
    } else {
        zip.finish().expect("it is in memory").into_inner()
    };
    let pack = match Pack::from_zip(FILE_NAME.as_ref(), Box::new(Cursor::new(zipped))) {
        Ok(pack) => Arc::new(pack),
        Err(diagnostic) => return assert_well_formed(&diagnostic),
    };
    for index in 0..pack.maps.len() {
        assert!(
            pack.maps[index].starts_with(FILE_NAME)
                && pack.proofs(index).iter().all(|proof| proof.starts_with(FILE_NAME))
        );
        if let Err(error) = level::load(&LevelSource::in_pack(&pack, index)) {
            assert_well_formed(&error.diagnostic);
        }
    }
}

/// A level is refused, or can be played.
pub fn level(bytes: &[u8]) {
    let draft = match level::load_bytes(FILE_NAME, bytes) {
        Ok(draft) => draft,
        Err(error) => return assert_well_formed(&error.diagnostic),
    };
    draft.mistakes.iter().for_each(assert_well_formed);
    if draft.level.tiles.size().element_product() > MAX_CELLS_PLAYED {
        return;
    }
    let start = draft.level.start;
    let mut sim = Sim::new(Arc::new(LevelData::new(draft.level, Tuning::default())));
    for step in 0..STEPS {
        sim.step(&Input {
            walk: vec2(1.0, 0.5),
            run: true,
            throw: (step == 0).then_some(start + vec2(3.0, -1.0)),
            interact: step % 16 == 1,
            ..Input::default()
        });
    }
    assert!(sim.burglar().pos.is_finite() && sim.boomerang().pos.is_finite());
    assert!(sim.guards().iter().all(|guard| guard.pos.is_finite() && guard.facing.is_finite()));
}

fn assert_well_formed(diagnostic: &Diagnostic) {
    assert!(!diagnostic.file.is_empty(), "{diagnostic}");
    assert_one_line(&diagnostic.message);
}

/// An untrusted file must not send control characters to the terminal through a message.
fn assert_one_line(message: &str) {
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

#[cfg(test)]
mod tests;
