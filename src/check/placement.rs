//! Things that stand where they cannot.

use std::collections::HashMap;

use super::Report;
use crate::geom::{Vec2, cell_of, centre_of};
use crate::level::{ObjectId, Tile};
use crate::sim::{Traits, WorldQuery};

pub fn check(query: WorldQuery, report: &mut Report) {
    let level = &report.draft.level;
    if let Some(start) = report.draft.start {
        walker(report, query, start, "start", level.start, Tile::stops_walkers);
    }
    for guard in &level.guards {
        let in_bed = Traits::of(guard.role).sleeps && guard.route.is_none() && !guard.wander;
        let barred = if in_bed { Tile::stops_flight } else { Tile::stops_walkers };
        walker(report, query, guard.id, guard.role.into(), guard.pos, barred);
    }
    let mut doors = HashMap::new();
    for door in &level.doors {
        stands(report, door.id, "door", centre_of(door.cell), Tile::stops_walkers);
        if let Some(other) = doors.insert(door.cell, door.id) {
            report.error(Some(door.id), format!("door {other} is on the same tile; remove one"));
        }
    }
    for light in &level.lights {
        stands(report, light.id, "light", light.pos, Tile::stops_light);
    }
    // A switch is not among these, as it may be set into a wall.
    let things = (level.loot.iter().map(|loot| (loot.id, "loot", loot.pos)))
        .chain(level.keys.iter().map(|key| (key.id, "key", key.pos)))
        .chain(level.wardrobes.iter().map(|wardrobe| (wardrobe.id, "wardrobe", wardrobe.pos)))
        .chain(level.plants.iter().map(|plant| (plant.id, "plant", plant.pos)))
        .chain(level.clocks.iter().map(|clock| (clock.id, "clock", clock.pos)));
    for (id, what, pos) in things {
        stands(report, id, what, pos, Tile::stops_flight);
    }
}

fn walker(
    report: &mut Report,
    query: WorldQuery,
    id: ObjectId,
    what: &str,
    pos: Vec2,
    barred: fn(Tile) -> bool,
) {
    stands(report, id, what, pos, barred);
    if query.shut_door_at(cell_of(pos)).is_some() && report.misplaced.insert(id) {
        report.error(Some(id), format!("the {what} is inside a shut door; move it, or set the door `open`"));
    }
}

fn stands(report: &mut Report, id: ObjectId, what: &str, pos: Vec2, barred: fn(Tile) -> bool) {
    let tile = report.draft.level.tiles.get(cell_of(pos));
    if tile.is_none_or(barred) {
        report.misplaced.insert(id);
    }
    // The reader has named what lies outside the map.
    let whereabouts = match tile.filter(|&tile| barred(tile)) {
        None => return,
        Some(Tile::Low) => "on low furniture",
        Some(Tile::Window) => "inside a window",
        Some(_) => "inside a wall",
    };
    report.error(Some(id), format!("the {what} is {whereabouts}; move it, or paint floor under it"));
}
