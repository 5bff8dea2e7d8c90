//! Routes that cannot be walked.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::report::Report;
use crate::geom::{Cell, Grid, SIDES, cell_of};
use crate::level::{Guard, Route};
use crate::sim::objects::{Door, Stop};
use crate::sim::{Doors, Traits, WorldQuery};

const MIN_ROUTE_TILES: f32 = 0.75;

pub fn check(query: WorldQuery, report: &mut Report) {
    let level = &report.draft.level;
    let first_routes: BTreeSet<_> = level.guards.iter().filter_map(|guard| guard.route).collect();
    for (index, route) in level.routes.iter().enumerate() {
        check_points(route, query, report);
        // A short `route_after` gives a guard a new post.
        let is_post = route.points.len() == 1 || !first_routes.contains(&index);
        if route.points.iter().all(|point| point.distance(route.points[0]) < MIN_ROUTE_TILES) && !is_post {
            report.warning(Some(route.id), "the route is too short to walk; spread its points, or give the guard no route and let him keep a post");
        }
    }
    let used: BTreeSet<_> = level
        .routes
        .iter()
        .flat_map(|route| &route.points)
        .filter_map(|&point| query.stop_at(point))
        .map(|(stop, _)| stop.id)
        .collect();
    for (stop, _) in query.each::<Stop>().filter(|(stop, _)| !used.contains(&stop.id)) {
        report.warning(Some(stop.id), "no one waits at the stop; move it to within half a tile of a route's point, and give each point one at most");
    }
    let [rooms, wings] =
        [Doors::OpenOnly, Doors::Household].map(|doors| LazyCell::new(move || rooms(query, doors)));
    let has_secret = query.each::<Door>().any(|(_, door)| door.secret);
    for (guard, route) in
        level.guards.iter().flat_map(|guard| guard.routes().map(move |route| (guard, &level.routes[route])))
    {
        if report.misplaced.contains(&guard.id) || report.misplaced.contains(&route.id) {
            continue;
        }
        let (home, role, id) = (cell_of(guard.pos), guard.role, route.id);
        if query.level_data.region(home) != query.level_data.region(cell_of(route.points[0])) {
            let message = format!("the {role} cannot get to route {id}; open a way, or move one of them");
            report.error(Some(guard.id), message);
        } else if !Traits::of(role).opens_doors
            && let Some(cell) = cells(route).find(|&cell| rooms.get(cell) != rooms.get(home))
        {
            let message = format!(
                "the {role} cannot walk route {id}, as it opens no doors and tile {},{} is behind a shut one; \
                 set that door `open`, or move the point",
                cell.x, cell.y
            );
            report.error(Some(guard.id), message);
        } else if has_secret && let Some(cell) = cells(route).find(|&cell| wings.get(cell) != wings.get(home))
        {
            let message = format!(
                "the {role} cannot walk route {id}, as tile {},{} is behind a secret door; open another way, or move the point",
                cell.x, cell.y
            );
            report.error(Some(guard.id), message);
        }
    }
    let walked: BTreeSet<_> = level.guards.iter().flat_map(Guard::routes).collect();
    for (_, route) in level.routes.iter().enumerate().filter(|(index, _)| !walked.contains(index)) {
        report
            .warning(Some(route.id), "no guard walks this route; set a guard's `route` to it, or delete it");
    }
}

fn cells(route: &Route) -> impl Iterator<Item = Cell> {
    route.points.iter().copied().map(cell_of)
}

fn check_points(route: &Route, query: WorldQuery, report: &mut Report) {
    let mut before = None;
    for (cell, number) in cells(route).zip(1..) {
        let region = query.level_data.region(cell);
        let trouble = match (query.level_data.level.tiles.get(cell), region) {
            // The reader has named what lies outside the map.
            (None, _) => None,
            (Some(tile), None) => Some(format!("is on a `{tile}` tile; move it onto floor")),
            _ if before.replace(region).is_none_or(|before| before == region) => continue,
            _ => Some("cannot be walked to from the one before; open a way, or move it".to_owned()),
        };
        report.misplaced.insert(route.id);
        if let Some(trouble) = trouble {
            report.error_at(route.id, cell, format!("point {number} of the route {trouble}"));
        }
    }
}

/// Numbers the parts of the house that doors divide for such a walker.
fn rooms(query: WorldQuery, doors: Doors) -> Grid<u32> {
    let mut rooms = query.level_data.level.tiles.map(|_| 0);
    let mut open = Vec::new();
    for (seed, number) in rooms.cells().zip(1..) {
        open.push(seed);
        while let Some(cell) = open.pop() {
            if rooms.get(cell) == Some(0) && !query.blocks(cell, doors) {
                rooms.set(cell, number);
                open.extend(SIDES.map(|side| cell + side));
            }
        }
    }
    rooms
}
