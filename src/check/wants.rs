//! What the burglar needs and cannot have: keys, loot and a way out.

use std::collections::BTreeSet;

use super::Report;
use super::reach::{Access, Reach};
use crate::geom::{Area, Cell, Grid, Vec2, cell_of, ivec2};
use crate::level::{Level, SwitchTarget, quoted};
use crate::sim::Tuning;
use crate::spelling::nearest_word;

/// Only this many names are searched for the one that a door meant.
const MAX_SUGGESTIONS: usize = 50;

pub fn check_locks(report: &mut Report) {
    let level = &report.draft.level;
    let keys: BTreeSet<_> = level.keys.iter().map(|key| key.name.as_str()).collect();
    let locks: BTreeSet<_> = level.doors.iter().filter_map(|door| door.key.as_deref()).collect();
    let switched = level.switches.iter().filter_map(|switch| match switch.target? {
        SwitchTarget::Door(door) => Some(door),
        SwitchTarget::Light(_) => None,
    });
    let switched: BTreeSet<_> = switched.collect();
    let spare: Vec<_> = keys.difference(&locks).copied().filter(|name| !name.is_empty()).collect();
    for (index, door) in level.doors.iter().enumerate() {
        let Some(name) = door.key.as_deref() else { continue };
        if !keys.contains(name) && !switched.contains(&index) {
            let advice = match nearest_word(name, spare.iter().copied().take(MAX_SUGGESTIONS)) {
                Some(meant) => format!("did you mean {}?", quoted(meant)),
                None => "add that key or a switch for the door, or clear its `key`".to_owned(),
            };
            report.error(Some(door.id), format!("no key is named {}; {advice}", quoted(name)));
        }
    }
    for key in level.keys.iter().filter(|key| spare.binary_search(&key.name.as_str()).is_ok()) {
        let message = format!("no door asks for the key {}; set a door's `key` to it", quoted(&key.name));
        report.warning(Some(key.id), message);
    }
}

pub fn check_reach(reach: &Reach, tuning: &Tuning, report: &mut Report) {
    let level = &report.draft.level;
    if reach.guessed {
        let message = "too many things can be reached only by a throw for all to be tried; \
                       use `solve --all-loot`, or play the level";
        report.warning(None, message);
    }
    let misplaced = std::mem::take(&mut report.misplaced);
    // `Some` for a thing that he cannot have.
    let lacking = |id| {
        let access = reach.things.get(&id).copied();
        (access != Some(Access::Free) && !misplaced.contains(&id)).then_some(access)
    };
    for (loot, access) in level.loot.iter().filter_map(|loot| Some((loot, lacking(loot.id)?))) {
        report.error(Some(loot.id), out_of_reach(if loot.prize { "prize" } else { "loot" }, access, level));
    }
    for (key, access) in level.keys.iter().filter_map(|key| Some((key, lacking(key.id)?))) {
        let message = match access {
            Some(Access::Behind(door)) if level.doors[door].key.as_ref() == Some(&key.name) => format!(
                "the key {} is behind its own door, object {}; move it to where the burglar or his boomerang can get",
                quoted(&key.name),
                level.doors[door].id
            ),
            _ => out_of_reach("key", access, level),
        };
        report.error(Some(key.id), message);
    }
    let switches = level.switches.iter().map(|switch| (switch.id, "switch"));
    for (id, what) in switches.chain(level.wardrobes.iter().map(|wardrobe| (wardrobe.id, "wardrobe"))) {
        if let Some(access) = lacking(id) {
            report.error(Some(id), out_of_reach(what, access, level));
        }
    }

    let free = Tally::of(&reach.cells);
    let has_prize = level.loot.iter().any(|loot| loot.prize);
    for exit in &level.exits {
        // His centre must be inside it, and that stays a body's radius from any wall.
        let half = (exit.area.size() / 2.0 - tuning.body_radius).max(Vec2::ZERO);
        if !free.any_in(Area::around(exit.area.centre(), half)) {
            let centre = cell_of(exit.area.centre());
            let message = match level.tile(centre).stops_flight() {
                true => "the exit is inside a wall, out of reach; move it onto floor".to_owned(),
                false => out_of_reach("exit", reach.cells.get(centre).flatten(), level),
            };
            report.error(Some(exit.id), message);
        } else if !has_prize && exit.area.contains(level.start) {
            report.warning(Some(exit.id), "the level is won at its start; move the exit, or add a prize");
        }
    }
}

fn out_of_reach(what: &str, access: Option<Access>, level: &Level) -> String {
    match access {
        Some(Access::Behind(door)) => format!(
            "the {what} is out of reach behind the locked door {}; put its key or a switch within reach",
            level.doors[door].id
        ),
        _ => format!("the {what} is out of reach from the start; open a way to it, or move it"),
    }
}

/// For each cell, how many that are freely reached lie neither below it nor to its right.
struct Tally(Grid<u32>);

impl Tally {
    fn of(cells: &Grid<Option<Access>>) -> Self {
        let mut tally = Self(cells.map(|_| 0));
        for cell in cells.cells() {
            let own = u32::from(cells.get(cell) == Some(Some(Access::Free)));
            tally.0.set(cell, own + tally.at(cell - Cell::X) + tally.at(cell - Cell::Y) - tally.at(cell - 1));
        }
        tally
    }

    fn at(&self, cell: Cell) -> u32 {
        self.0.get(cell.min(self.0.origin() + self.0.size() - 1)).unwrap_or(0)
    }

    fn any_in(&self, area: Area) -> bool {
        let (before, last) = (cell_of(area.min) - 1, cell_of(area.max));
        self.at(last) + self.at(before) > self.at(ivec2(before.x, last.y)) + self.at(ivec2(last.x, before.y))
    }
}
