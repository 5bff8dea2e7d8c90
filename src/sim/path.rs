//! Finding a guard's path with A*, and the guard's progress along it.

use pathfinding::prelude::{astar, bfs};
use serde::Serialize;

use super::level_data::LevelData;
use super::objects::Object;
use super::query::WorldQuery;
use crate::geom::{self, Cell, IVec2, Vec2, cell_of, cells_between, centre_of};
use crate::level::Route;

/// How far from an unreachable goal a substitute may lie.
const MAX_SUBSTITUTE_DISTANCE: i32 = 12;
/// Shut doors can wall an animal in, so its search gives up after this many cells.
const ANIMAL_SEARCH_LIMIT: u32 = 4000;
const STRAIGHT_COST: u32 = 100;
const DIAGONAL_COST: u32 = 141;
/// Smoothing looks no more cells ahead than this, which keeps it linear in the path's length.
const MAX_SHORTCUT: usize = 24;

/// The doors that a walker can pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doors {
    OpenOnly,
    /// All but the secret ones that are shut.
    Household,
    All,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct PathFollower {
    /// What the path was planned for.
    pub goal: Option<Vec2>,
    /// The corners still to pass, the next one last.
    pub corners: Vec<Vec2>,
    /// The tick of setting out. Whoever set out first has the right of way.
    pub since: u32,
    /// The least distance to the next corner so far, and the ticks since then.
    pub nearest: f32,
    pub stalled: u32,
    /// Grows without progress, through new plans too, and shrinks with it.
    pub held_up: u32,
    pub giving_way: Option<GivingWay>,
    /// A door to shut once through it.
    pub door_behind: Option<Object>,
    /// A door that the guard has opened and not yet passed. The burglar cannot shut it.
    pub foot_in_door: Option<Object>,
    /// A door that the guard is forcing, and the tick on which it gives.
    pub forcing: Option<(Object, u32)>,
}

impl PathFollower {
    /// Whether the rest of the path from `pos` leads into this cell.
    pub fn leads_through(&self, mut pos: Vec2, radius: f32, cell: Cell) -> bool {
        self.corners.iter().rev().any(|&corner| {
            !geom::disc_passes(std::mem::replace(&mut pos, corner), corner, radius, |other| other == cell)
        })
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct GivingWay {
    pub heading: Vec2,
    /// Lent by the pusher, so that those behind make room too.
    pub rank: u64,
    /// Backs off rather than steps aside, and those behind must too.
    pub pressed: bool,
    pub until: u32,
}

impl WorldQuery<'_> {
    /// The corners of a smooth path to `to`, or to the nearest free spot, in order.
    pub fn find_path(self, from: Vec2, to: Vec2, doors: Doors) -> Option<Vec<Vec2>> {
        let solid = |cell| self.blocks(cell, doors);
        let radius = self.level_data.tuning.body_radius;
        let to = self.nearest_free_spot(from, to, doors)?;
        if geom::disc_passes(from, to, radius, solid) {
            return Some(vec![to]);
        }

        let goal = cell_of(to);
        let mut budget = if doors == Doors::OpenOnly { ANIMAL_SEARCH_LIMIT } else { u32::MAX };
        let steps = |&cell: &Cell| {
            budget = budget.saturating_sub(1);
            let spent = budget == 0;
            cells_between(cell - 1, cell + 1).filter_map(move |next| {
                let cost = match (next - cell).abs().element_sum() {
                    0 => return None,
                    1 => STRAIGHT_COST,
                    _ if solid(IVec2::new(cell.x, next.y)) || solid(IVec2::new(next.x, cell.y)) => {
                        return None;
                    }
                    _ => DIAGONAL_COST,
                };
                (!spent && !solid(next)).then_some((next, cost))
            })
        };
        let estimate = |&cell: &Cell| {
            let span = (goal - cell).abs().as_uvec2();
            span.max_element() * STRAIGHT_COST + span.min_element() * (DIAGONAL_COST - STRAIGHT_COST)
        };
        let (cells, _) = astar(&cell_of(from), steps, estimate, |&cell| cell == goal)?;
        let points: Vec<Vec2> = cells.into_iter().map(centre_of).chain([to]).collect();
        Some(string_pull(from, &points, |a, b| geom::disc_passes(a, b, radius, solid)))
    }

    /// For each leg of a route, the corners of the way that is walked, both ends included. `searched` counts what
    /// that may have cost, and past a limit the points are joined straight.
    pub fn ways_along(self, route: &Route, searched: &mut f32) -> Vec<Vec<Vec2>> {
        const MAX_CELLS_SEARCHED: f32 = 3e6;
        let cells = self.level_data.level.tiles.size().element_product() as f32;
        let next_points = route.points.iter().skip(1).chain(route.looped.then_some(&route.points[0]));
        let way = |(&from, &to)| {
            let found = (*searched < MAX_CELLS_SEARCHED)
                .then(|| self.find_path(from, to, Doors::Household))
                .flatten();
            let failed = found.is_none();
            let way: Vec<Vec2> = [from].into_iter().chain(found.unwrap_or(vec![to])).collect();
            let tiles: f32 = way.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
            // A straight way takes no search, and no search that succeeds strays further than the way is long.
            *searched += if failed {
                cells
            } else if way.len() == 2 {
                tiles
            } else {
                (tiles * tiles).min(cells)
            };
            way
        };
        route.points.iter().zip(next_points).map(way).collect()
    }

    /// Whether a walker with every key could get from `from` to within `reach` of a point.
    pub(super) fn can_approach(self, from: Vec2, reach: f32, point: Vec2) -> bool {
        let region = self.level_data.region(cell_of(from));
        cells_between(cell_of(point - reach), cell_of(point + reach)).any(|cell| {
            self.level_data.region(cell) == region && self.has_clear_line(centre_of(cell), reach, point)
        })
    }

    /// Whether this cell is closed to a walker.
    pub fn blocks(self, cell: Cell, doors: Doors) -> bool {
        let (tile, door) = self.level_data.cell(cell);
        tile.stops_walkers()
            || door.is_some_and(|door| match doors {
                Doors::OpenOnly => !self.is_on(door),
                Doors::Household => self.is_secret(door) && !self.is_on(door),
                Doors::All => false,
            })
    }

    /// The spot nearest `to` that lies in the same part of the house as `from`.
    fn nearest_free_spot(self, from: Vec2, to: Vec2, doors: Doors) -> Option<Vec2> {
        let region = self.level_data.region(cell_of(from))?;
        let open = |cell| self.level_data.region(cell) == Some(region) && !self.blocks(cell, doors);
        let home = cell_of(to);
        if open(home) {
            return Some(geom::push_out_of_tiles(to, self.level_data.tuning.body_radius, |cell| !open(cell)));
        }
        let nearest = |reach: i32, on_its_side: bool| {
            let spots = cells_between(home - reach, home + reach).filter(|&cell| open(cell)).map(centre_of);
            spots.filter(|&spot| !on_its_side || self.flight_hit(to, spot).is_none()).min_by_key(|spot| {
                (spot.distance_squared(to).to_bits(), spot.distance_squared(from).to_bits())
            })
        };
        nearest(2, true).or_else(|| nearest(MAX_SUBSTITUTE_DISTANCE, true)).or_else(|| nearest(2, false))
    }
}

impl LevelData {
    /// The stairs that begin the way with the fewest flights, if the goal is on another floor.
    pub fn first_flight(&self, pos: Vec2, goal: Vec2) -> Option<Object> {
        let floor = |point| self.region_near(point);
        let leaving = |from| self.flights().filter(move |(foot, _)| floor(foot.pos) == from);
        let floors = bfs(
            &floor(pos),
            |&from| leaving(from).map(|(_, head)| floor(head.pos)),
            |&at| at == floor(goal),
        )?;
        let next = *floors.get(1)?;
        // Not by the distance from `pos`, which would change the choice on the way.
        let flights = leaving(floors[0]).filter(|(_, head)| floor(head.pos) == next);
        flights.min_by_key(|(_, head)| head.pos.distance(goal).to_bits()).map(|(foot, _)| foot)
    }
}

/// String pulling: keeps only the points at which a string through all of them would bend.
fn string_pull(mut anchor: Vec2, mut points: &[Vec2], passes: impl Fn(Vec2, Vec2) -> bool) -> Vec<Vec2> {
    let mut corners = Vec::new();
    while !points.is_empty() {
        let ahead = &points[..points.len().min(MAX_SHORTCUT)];
        let farthest = ahead.iter().rposition(|&point| passes(anchor, point)).unwrap_or(0);
        anchor = points[farthest];
        corners.push(anchor);
        points = &points[farthest + 1..];
    }
    corners
}
