//! Collision of points and discs with solid cells.

use glam::{IVec2, Vec2};

use super::{Cell, cell_of, cells_between};

/// How deep a disc may sit in a wall before it counts as inside: room for rounding.
const SKIN: f32 = 1e-3;

/// Where a moving point first enters a solid cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub pos: Vec2,
    /// Points out of the face that was struck.
    pub normal: Vec2,
}

/// A DDA ray cast. It steps across one side of a cell at a time, so it never slips between two corners.
/// The cell in which it starts is not tested.
pub fn first_hit(from: Vec2, to: Vec2, solid: impl Fn(Cell) -> bool) -> Option<Hit> {
    let (mut cell, last) = (cell_of(from), cell_of(to));
    let travel = to - from;
    let step = (last - cell).signum();
    while cell != last {
        let boundary = (cell + step.max(IVec2::ZERO)).as_vec2();
        let crossing_time = (boundary - from) / travel;
        let axis =
            if cell.y == last.y || (cell.x != last.x && crossing_time.x <= crossing_time.y) { 0 } else { 1 };
        cell[axis] += step[axis];
        if solid(cell) {
            let mut normal = Vec2::ZERO;
            normal[axis] = -step[axis] as f32;
            let mut pos = from + travel * crossing_time[axis];
            // Rounding must not leave the point in a cell beside the one that it came from.
            let came_from = cell.as_vec2() + normal;
            pos = pos.clamp(came_from + SKIN, came_from + (1.0 - SKIN));
            return Some(Hit { pos, normal });
        }
    }
    None
}

/// Moves a disc the shortest way out of each solid cell that it overlaps, which makes it slide along walls.
/// Its centre must be outside them.
pub fn push_out_of_tiles(mut centre: Vec2, radius: f32, solid: impl Fn(Cell) -> bool) -> Vec2 {
    let centre_cell = cell_of(centre);
    let overhang = cell_of(centre + radius) + cell_of(centre - radius) - centre_cell * 2;
    if overhang == IVec2::ZERO {
        return centre;
    }
    // Sides before the corner, or the seam between two wall tiles would snag.
    for step in [IVec2::new(overhang.x, 0), IVec2::new(0, overhang.y), overhang] {
        if step != IVec2::ZERO && solid(centre_cell + step) {
            let nearest = nearest_in(centre_cell + step, centre);
            let gap = centre - nearest;
            if gap.length_squared() < radius * radius {
                centre = nearest + gap.normalize_or_zero() * radius;
            }
        }
    }
    centre
}

/// Whether a disc overlaps no solid cell.
pub fn disc_fits(centre: Vec2, radius: f32, solid: impl Fn(Cell) -> bool) -> bool {
    let radius = radius - SKIN;
    cells_between(cell_of(centre - radius), cell_of(centre + radius))
        .all(|cell| !solid(cell) || centre.distance_squared(nearest_in(cell, centre)) >= radius * radius)
}

/// Whether a disc narrower than a tile can slide straight from one point to another.
pub fn disc_passes(from: Vec2, to: Vec2, radius: f32, solid: impl Fn(Cell) -> bool) -> bool {
    let side_offset = (to - from).normalize_or_zero().perp() * (radius - SKIN);
    [side_offset, -side_offset]
        .into_iter()
        .all(|side_offset| first_hit(from + side_offset, to + side_offset, &solid).is_none())
}

pub fn distance_to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    point.distance(nearest_on_segment(point, from, to))
}

pub fn nearest_on_segment(point: Vec2, from: Vec2, to: Vec2) -> Vec2 {
    let along = to - from;
    let fraction = (point - from).dot(along) / along.length_squared().max(f32::MIN_POSITIVE);
    from + along * fraction.clamp(0.0, 1.0)
}

fn nearest_in(cell: Cell, point: Vec2) -> Vec2 {
    point.clamp(cell.as_vec2(), cell.as_vec2() + 1.0)
}
