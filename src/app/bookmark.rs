//! The run under way, kept on disk so that “Continue” can take it up after a quit or a kill.
//!
//! It is an ordinary replay, whose last line is a comment that says which level it is of.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::game::Game;
use super::houses;
use super::session::{Origin, Session};
use super::store::Saver;
use crate::disk::replace;
use crate::generate::{DIFFICULTIES, Seed};
use crate::level::Pack;
use crate::replay::Replay;
use crate::sim::Outcome;
use crate::text::read_text;

const FILE: &str = "continue.replay";
const COMMENT: &str = "# continue ";
const INTERVAL: Duration = Duration::from_millis(500);

#[derive(Serialize, Deserialize)]
struct Bookmark {
    place: Place,
    /// It can no longer be the perfect crime.
    was_rewound: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Place {
    /// The game's own packs have no path.
    Room {
        pack: Option<String>,
        level: String,
    },
    Level {
        path: String,
    },
    House {
        seed: String,
        difficulty: u8,
    },
}

pub struct Bookmarker {
    path: Option<PathBuf>,
    pub has_run: bool,
    /// When it was last written, and at which tick.
    written: (Instant, u32),
    has_failed: Arc<AtomicBool>,
}

impl Bookmarker {
    pub fn in_folder(folder: Option<&Path>) -> Self {
        let path = folder.map(|folder| folder.join(FILE));
        Self {
            has_run: path.as_deref().is_some_and(Path::is_file),
            path,
            written: (Instant::now(), 0),
            has_failed: Default::default(),
        }
    }

    fn update(
        &mut self,
        session: &Session,
        place: impl FnOnce() -> Option<Place>,
        is_last_chance: bool,
        saver: &mut Saver,
    ) {
        let (heist, is_due) = (session.own_heist(), self.written.0.elapsed() >= INTERVAL && !saver.is_busy());
        let (tick, has_escaped) = (heist.sim().tick(), heist.sim().outcome() == Outcome::Escaped);
        // A level that was only looked at does not cost the player the one that he left.
        let is_news = tick != self.written.1 && heist.has_begun();
        let Some(path) = self.path.clone().filter(|_| is_news && (is_due || is_last_chance || has_escaped))
        else {
            return;
        };
        let Some(place) = place() else { return };
        (self.written, self.has_run) = ((Instant::now(), tick), !has_escaped);
        if has_escaped {
            return saver.submit(move || {
                let _ = std::fs::remove_file(path);
                Vec::new()
            });
        }
        let (replay, bookmark, has_failed) =
            (heist.replay(), Bookmark { place, was_rewound: heist.was_rewound() }, self.has_failed.clone());
        saver.submit(move || {
            let note = serde_json::to_string(&bookmark).expect("it is plain data");
            let written = std::fs::create_dir_all(path.with_file_name(""))
                .and_then(|()| replace(&path, &format!("{replay}{COMMENT}{note}\n")));
            // Twice a second would be too often to say so.
            let failed_before = has_failed.swap(written.is_err(), Ordering::Relaxed);
            Vec::from_iter(
                written
                    .err()
                    .filter(|_| !failed_before)
                    .map(|error| format!("Your place could not be saved to {}: {error}", path.display())),
            )
        });
    }

    fn read(&self) -> Result<(Bookmark, Replay)> {
        let path = self.path.as_deref().context("There is no run to continue.")?;
        let read = || -> Result<_> {
            let text = read_text(path, Replay::MAX_BYTES)?;
            let note = text
                .rsplit(['\n', '\r'])
                .find_map(|line| line.trim().strip_prefix(COMMENT))
                .context("it does not say which level it is of")?;
            let bookmark: Bookmark = serde_json::from_str(note)?;
            anyhow::ensure!(
                !matches!(bookmark.place, Place::House { difficulty, .. } if !DIFFICULTIES.contains(&difficulty)),
                "it names no difficulty"
            );
            Ok((bookmark, Replay::parse(&text)?))
        };
        read().with_context(|| format!("{} cannot be continued", path.display()))
    }
}

impl Game {
    /// Notes how far the open level has got, now and then, or at once if this is the last chance.
    pub fn keep_place(&mut self, is_last_chance: bool) {
        let Some(session) = &self.session else { return };
        let place = || {
            Some(match session.origin {
                Origin::Pack(room) => Place::Room {
                    pack: self.added.map(|index| self.library.value.added[index].path.clone()),
                    level: self.pack.names[room].clone(),
                },
                Origin::Own => {
                    Place::Level { path: std::path::absolute(&session.argument).ok()?.to_str()?.to_owned() }
                }
                Origin::House => {
                    Place::House { seed: self.seed.text.clone(), difficulty: self.seed.difficulty }
                }
                Origin::Command => return None,
            })
        };
        self.bookmark.update(session, place, is_last_chance, &mut self.saver);
    }

    /// Opens the level that was left, as it was left. It reports any error.
    pub fn resume(&mut self) -> Option<()> {
        self.notices.report_all(self.saver.finish());
        let (bookmark, replay) =
            self.bookmark.read().inspect_err(|error| self.notices.report(format_args!("{error:#}"))).ok()?;
        match bookmark.place {
            Place::Room { pack, level } => {
                match pack {
                    Some(path) => _ = self.open_own(path.into())?,
                    None => self
                        .select_built_in(Pack::built_in().iter().find(|pack| pack.names.contains(&level))?),
                }
                let room = self.pack.names.iter().position(|name| *name == level);
                self.notices
                    .report_all(room.is_none().then(|| "The pack no longer has that level.".to_owned()));
                self.open_room(room?).then_some(())?;
            }
            Place::Level { path } => _ = self.open_own(path.into())?,
            Place::House { seed, difficulty } => {
                self.seed = Seed::new(&seed, difficulty);
                let house = houses::kept(&self.seed, self.progress.folder()?);
                let house = house.inspect_err(|error| self.notices.report(format_args!("{error:#}"))).ok()?;
                self.open_house(house);
            }
        }
        if !self.session.as_mut()?.resume(&replay, bookmark.was_rewound) {
            self.notices.report("The level has changed since you left it, so it begins again.");
        }
        Some(())
    }
}
