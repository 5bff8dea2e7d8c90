//! A review in words.

use std::fmt::{self, Display, Formatter};

use super::{Pause, Review, Room, Stretch, Thing, Trap};
use crate::solve::Trick;

/// A longer list is cut short. `--json` has all of it.
const MAX_LINES: usize = 12;

impl Display for Review {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self.fewest_throws {
            None => writeln!(out, "No unseen run was found, so only the map itself is reviewed.")?,
            Some(throws) => {
                writeln!(out, "Fewest throws found in an unseen run: {throws}")?;
                let names = |tricks: &[Trick]| match tricks {
                    [] => "none".to_owned(),
                    _ => Vec::from_iter(tricks.iter().map(Trick::to_string)).join(", "),
                };
                let goal = if self.all_loot_found {
                    "all the loot"
                } else {
                    "the prize (no run with all the loot was found)"
                };
                writeln!(
                    out,
                    "Tricks, to take {goal} unseen\n  Needs: {}\n  Could lose: {}",
                    names(&self.needs),
                    names(&self.could_lose)
                )?;
                match &self.narrowest_window {
                    Some(Pause { seconds: 1.0.., .. }) => writeln!(out, "Narrowest window: 1 s or more")?,
                    Some(Pause { seconds, tile: [x, y] }) => {
                        writeln!(out, "Narrowest window: {seconds:.1} s, setting off from tile {x},{y}")?
                    }
                    None => writeln!(out, "Narrowest window: there was no time to measure it")?,
                }
                list(out, "Stretches that need no throw", &self.stretches)?;
                list(out, "Objects that no run used", &self.unused)?;
            }
        }
        list(out, "Rooms that no one watches", &self.unwatched_rooms)?;
        list(out, "Places where the burglar can be shut in for good", &self.shut_in)?;
        write!(out, "Not finding a run is no proof that there is none. More --seconds make it likelier.")
    }
}

fn list(out: &mut Formatter, heading: &str, items: &[impl Display]) -> fmt::Result {
    writeln!(out, "{heading}{}", if items.is_empty() { ": none" } else { "" })?;
    items.iter().take(MAX_LINES).try_for_each(|item| writeln!(out, "  {item}"))?;
    match items.len().saturating_sub(MAX_LINES) {
        0 => Ok(()),
        more => writeln!(out, "  and {more} more"),
    }
}

impl Display for Stretch {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { from: [x, y], to: [to_x, to_y], tiles, percent, .. } = self;
        write!(out, "{percent}% of the way: {tiles} tiles, from {x},{y} to {to_x},{to_y}")
    }
}

impl Display for Room {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { from: [x, y], to: [to_x, to_y], tiles } = self;
        write!(out, "{tiles} tiles, from {x},{y} to {to_x},{to_y}")
    }
}

impl Display for Thing {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { object, what, tile: [x, y] } = self;
        write!(out, "the {what} at tile {x},{y} (object {object})")
    }
}

impl Display for Trap {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { door, tile: [x, y] } = self;
        write!(
            out,
            "warning: at tile {x},{y}, if door {door} shuts: nothing on that side opens it, and no exit is there"
        )
    }
}
