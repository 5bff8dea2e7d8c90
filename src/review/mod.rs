//! What a level asks of a player, by what the solver can and cannot find in it.

mod notes;
mod page;
mod rooms;
mod runs;
mod searches;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use crate::check::traps::{self, Trap};
use crate::geom::{Cell, Vec2, cell_of};
use crate::level::ObjectId;
use crate::plan::Heatmap;
use crate::replay::Replay;
use crate::sim::LevelData;
use crate::solve::Trick;

/// Programs are written against these names: add to them, but never rename or remove.
#[derive(Serialize)]
pub struct Review {
    /// Of an unseen run. None if no such run was found.
    pub fewest_throws: Option<u32>,
    pub all_loot_found: bool,
    /// No unseen run was found without these: with all the loot, if any such was found.
    pub needs: Vec<Trick>,
    /// The level offers these, and a run was found without each.
    pub could_lose: Vec<Trick>,
    /// Of the run with the fewest throws, the longest first.
    pub stretches: Vec<Stretch>,
    pub narrowest_window: Option<Pause>,
    pub unwatched_rooms: Vec<Room>,
    pub unused: Vec<Thing>,
    pub shut_in: Vec<Trap>,
    /// The run with the fewest throws.
    #[serde(skip)]
    pub run: Option<Replay>,
}

/// A walk with the boomerang in hand.
#[derive(Serialize)]
pub struct Stretch {
    pub from: [i32; 2],
    pub to: [i32; 2],
    pub tiles: u32,
    /// Of the whole way, in hundredths.
    pub percent: u32,
    #[serde(skip)]
    path: Vec<Vec2>,
}

#[derive(Serialize)]
pub struct Pause {
    pub seconds: f32,
    pub tile: [i32; 2],
}

#[derive(Serialize)]
pub struct Room {
    pub from: [i32; 2],
    pub to: [i32; 2],
    pub tiles: usize,
}

#[derive(Serialize)]
pub struct Thing {
    pub object: ObjectId,
    pub what: String,
    pub tile: [i32; 2],
}

/// `report` is told now and then what is being sought.
pub fn review(
    level_data: &Arc<LevelData>,
    heatmap: &Heatmap,
    time: Duration,
    report: &mut dyn FnMut(&str),
) -> Review {
    let shut_in = traps::find(level_data);
    let found = searches::run_all(level_data, time, report);
    let leanest = found.runs.iter().min_by_key(|run| (run.throws, run.replay.ticks()));
    Review {
        fewest_throws: leanest.map(|run| run.throws),
        all_loot_found: found.runs.iter().any(|run| run.has_all_loot),
        stretches: leanest.map_or(Vec::new(), runs::Run::stretches),
        narrowest_window: found.window,
        unwatched_rooms: rooms::unwatched(level_data, heatmap),
        unused: if found.runs.is_empty() { Vec::new() } else { runs::unused(level_data, &found.runs) },
        run: leanest.map(|run| run.replay.clone()),
        needs: found.needs,
        could_lose: found.could_lose,
        shut_in,
    }
}

fn tile_of(point: Vec2) -> [i32; 2] {
    Cell::to_array(&cell_of(point))
}
