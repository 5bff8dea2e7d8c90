//! Objects that stand where they cannot.

use std::collections::{BTreeSet, HashMap};

use super::report::Report;
use crate::geom::{Cell, Vec2, cell_of};
use crate::level::classes::Placement;
use crate::level::{ObjectId, Tile, TileSprite};
use crate::sim::objects::{Door, Pickup, Shield};
use crate::sim::{Duty, Traits, WorldQuery};

pub fn check(query: WorldQuery, report: &mut Report) {
    let level = &report.draft.level;
    if let Some(start) = report.draft.start {
        check_walker(report, query, start, "start", level.start, Tile::stops_walkers);
    }
    for guard in &level.guards {
        let in_bed = Traits::of(guard.role).sleeps && Duty::of(guard) == Duty::Post;
        let barred = if in_bed { Tile::stops_flight } else { Tile::stops_walkers };
        check_walker(report, query, guard.id, guard.role.into(), guard.pos, barred);
    }
    let (mut doors, mut shields) = (HashMap::new(), HashMap::new());
    for &object in query.level_data.objects() {
        let class = query.kind(object).class;
        let barred = match class.row().placement {
            Placement::Floor => Tile::stops_walkers,
            Placement::Furniture => Tile::stops_flight,
            Placement::Window => |tile| tile == Tile::Wall,
            Placement::Anywhere => continue,
        };
        match query.get::<Pickup>(object).filter(|pickup| pickup.carrier.is_some()) {
            Some(pickup) if !pickup.fetchable => report.error(
                Some(object.id),
                "only small loot can hang from a belt; set `small`, or clear `carrier`",
            ),
            Some(_) => {}
            None => check_tile(report, object.id, class.name(), object.pos, barred),
        }
        if query.has::<Shield>(object)
            && let Some(other) = shields.insert(cell_of(object.pos), object.id)
        {
            report.error(Some(object.id), format!("shield {other} is on the same tile; remove one"));
        }
        if query.has::<Door>(object)
            && let Some(other) = doors.insert(cell_of(object.pos), object.id)
        {
            report.error(Some(object.id), format!("door {other} is on the same tile; remove one"));
        }
    }
    for (door, _) in query.each::<Door>() {
        // Two or more in a row make one wide door.
        let is_frame = |cell| {
            level.tile(cell).stops_walkers()
                || level.tile(cell) == Tile::Curtain
                || query.level_data.door_at(cell).is_some()
        };
        let is_framed = |step: Cell| is_frame(cell_of(door.pos) + step) && is_frame(cell_of(door.pos) - step);
        if !is_framed(Cell::X) && !is_framed(Cell::Y) && !report.misplaced.contains(&door.id) {
            report.warning(
                Some(door.id),
                "the door does not stand between two walls, so people walk round it; move it into a gap",
            );
        }
    }
}

/// Furniture whose picture leaves part of its tile bare, with no floor to show there.
pub fn check_furniture(report: &mut Report) {
    const MAX_NAMED: usize = 8;
    let (level, scenery) = (&report.draft.level, &report.draft.scenery);
    let is_furniture = |sprite: &TileSprite| {
        matches!(sprite.class, Some(Tile::Low | Tile::Wall | Tile::Curtain))
            && (sprite.from_kit || sprite.class != Some(Tile::Wall))
            && !scenery.is_opaque(sprite)
    };
    let furniture: Vec<bool> = scenery.sprites.iter().map(is_furniture).collect();
    let (mut has_floor, mut bare) = (level.tiles.map(|_| false), BTreeSet::new());
    for layer in &scenery.layers {
        // A picture may be the floor of a whole room.
        if !layer.pictures.is_empty() {
            break;
        }
        for placed in &layer.tiles {
            if !furniture[placed.sprite as usize] {
                has_floor.set(placed.cell, true);
            } else if has_floor.get(placed.cell) == Some(false) {
                bare.insert([placed.cell.y, placed.cell.x]);
            }
        }
    }
    let more = if bare.len() > MAX_NAMED { format!(" ({} tiles in all)", bare.len()) } else { String::new() };
    for [y, x] in bare.into_iter().take(MAX_NAMED) {
        report.warning_at(None, Cell::new(x, y), format!("the furniture has no floor beneath{more}; paint floor here, and the furniture on a layer above it"));
    }
}

fn check_walker(
    report: &mut Report,
    query: WorldQuery,
    id: ObjectId,
    what: &str,
    pos: Vec2,
    barred: fn(Tile) -> bool,
) {
    check_tile(report, id, what, pos, barred);
    if query.shut_door_at(cell_of(pos)).is_some() && report.misplaced.insert(id) {
        report.error(Some(id), format!("the {what} is inside a shut door; move it, or set the door `open`"));
    }
}

fn check_tile(report: &mut Report, id: ObjectId, what: &str, pos: Vec2, barred: fn(Tile) -> bool) {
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
    report.error(
        Some(id),
        format!(
            "the {what} is {whereabouts}; move it, or paint floor under it{}",
            if tile == Some(Tile::Wall) { " (a tile with no class counts as wall)" } else { "" }
        ),
    );
}
