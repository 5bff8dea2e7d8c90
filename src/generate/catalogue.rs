//! The rooms that mansions are made of.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow};

use crate::level::room::Room;
use crate::level::{self, Draft, LevelSource};

static BUILT_IN: LazyLock<Catalogue> = LazyLock::new(|| {
    let maps = level::embedded_under("rooms").filter(|(path, _)| path.ends_with(".tmx"));
    let read = |(path, bytes)| room_of(&level::load_bytes(path, bytes)?);
    Catalogue(maps.map(read).collect::<Result<_>>().expect("a test checks the game's own rooms"))
});

#[derive(Clone)]
pub struct Catalogue(pub(super) Vec<Room>);

impl Catalogue {
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// The game's own, and every `.tmx` in a folder.
    pub fn with_folder(folder: &Path) -> Result<Self> {
        let entries = folder
            .read_dir()
            .with_context(|| format!("{}: cannot read the folder of rooms", folder.display()))?;
        let mut paths = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
        paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tmx")));
        paths.sort();
        let mut rooms = Self::built_in().clone();
        for path in paths {
            let room = room_of(&level::load(&LevelSource::File(path))?)?;
            rooms.0.retain(|other| other.title != room.title);
            rooms.0.push(room);
        }
        Ok(rooms)
    }
}

fn room_of(draft: &Draft) -> Result<Room> {
    let unmarked = (None, "the map is no room; give it the property `room`, or move it".to_owned());
    let room = Room::read(draft).unwrap_or(Err(unmarked));
    match draft.mistakes.first() {
        Some(mistake) => Err(anyhow!("{mistake}")),
        None => room.map_err(|(object, message)| anyhow!("{}", draft.location(object).diagnostic(message))),
    }
}
