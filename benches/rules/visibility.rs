//! One visibility polygon, beside `geo-visibility` given only the walls in range.

use std::hint::black_box;

use geo::{Area, Line, Point};
use geo_visibility::Visibility;

use crate::geom::{Cell, SIDES, Vec2, cell_of, cells_between, centre_of, visible_edges};
use crate::level::Level;
use crate::{mansion, race};

const RADIUS: f32 = 8.0;
const VIEWERS: usize = 1000;

struct WorldState {
    level: Level,
    /// Each with the walls in his range, since the peer is not charged for finding them.
    viewers: Vec<(Vec2, Vec<Line>)>,
}

pub fn run() {
    const SIZES: [usize; 2] = [64, 256];
    let houses = SIZES.map(WorldState::new);
    let [small, large] = &houses;
    let [ours_small, ours_large, theirs_small, theirs_large] = race(
        45,
        [
            &mut || _ = black_box(small.our_areas()),
            &mut || _ = black_box(large.our_areas()),
            &mut || _ = black_box(small.their_areas()),
            &mut || _ = black_box(large.their_areas()),
        ],
    )
    .map(|all| all / VIEWERS as f64 * 1e6);
    let times = [(ours_small, theirs_small), (ours_large, theirs_large)];
    for ((side, house), (ours, theirs)) in SIZES.iter().zip(&houses).zip(times) {
        let areas = house.our_areas().into_iter().zip(house.their_areas());
        let worst = areas.map(|(ours, theirs)| (ours / theirs - 1.0).abs()).fold(0.0, f64::max);
        println!(
            "  {side} a side: {ours:.2} µs against {theirs:.1} µs, {:.1} times as fast; areas differ by {:.4}% at most",
            theirs / ours,
            worst * 100.0
        );
    }
    println!(
        "  the larger map takes {:.2} times as long, and the peer {:.2} times",
        ours_large / ours_small,
        theirs_large / theirs_small
    );
}

impl WorldState {
    fn new(side: usize) -> Self {
        let level = mansion::load(&mansion::map(side, 0)).level;
        let mut rng = fastrand::Rng::with_seed(2);
        // Beside the outer wall there is less to see, which would favour the smaller map.
        let span = mansion::width(side) as f32 - 2.0 * RADIUS;
        let anywhere = std::iter::repeat_with(|| Vec2::new(rng.f32(), rng.f32()) * span + RADIUS);
        let places = anywhere.filter(|&pos| !level.tile(cell_of(pos)).stops_light()).take(VIEWERS);
        Self { viewers: places.map(|viewer| (viewer, walls_in_range(&level, viewer))).collect(), level }
    }

    fn our_areas(&self) -> Vec<f64> {
        let mut edges = Vec::new();
        let area = |&(viewer, _): &(Vec2, _)| {
            edges.clear();
            visible_edges(
                viewer,
                RADIUS,
                |cell| self.level.tile(cell).stops_light(),
                |edge| edges.push(edge),
            );
            f64::from(edges.iter().map(|edge| (edge.from - viewer).perp_dot(edge.to - viewer)).sum::<f32>())
                / 2.0
        };
        self.viewers.iter().map(area).collect()
    }

    fn their_areas(&self) -> Vec<f64> {
        self.viewers
            .iter()
            .map(|(_, walls)| Point::new(0.0, 0.0).visibility(&walls[..]).unsigned_area())
            .collect()
    }
}

/// The square of the range, and the wall faces in it that are turned to the viewer, who is at the origin.
/// Faces in a straight line are one segment.
fn walls_in_range(level: &Level, viewer: Vec2) -> Vec<Line> {
    let (first, last) = (cell_of(viewer - RADIUS), cell_of(viewer + RADIUS));
    let opaque = |cell| level.tile(cell).stops_light();
    let point = |at: Vec2| (at.as_dvec2() - viewer.as_dvec2()).to_array();
    let limit = f64::from(RADIUS);
    let mut segments = Vec::new();
    for side in SIDES {
        let (out, along) = (side.as_vec2(), side.perp());
        let has_face = |cell: Cell| {
            let offset = (viewer - (centre_of(cell) + out / 2.0)).dot(out);
            let in_range = cell.cmpge(first).all() && cell.cmple(last).all();
            in_range && opaque(cell) && !opaque(cell + side) && offset > 0.0 && offset < RADIUS
        };
        for start in cells_between(first, last).filter(|&cell| has_face(cell) && !has_face(cell - along)) {
            let length = (0..).take_while(|&step| has_face(start + along * step)).count() as f32;
            let from = centre_of(start) + (out - out.perp()) / 2.0;
            segments.push(
                [from, from + out.perp() * length]
                    .map(|end| point(end).map(|part| part.clamp(-limit, limit))),
            );
        }
    }
    segments.retain(|[from, to]| from != to);
    // The peer's segments may meet only at their ends, so the square is cut wherever a wall touches it.
    let mut rim = vec![[limit, limit], [-limit, limit], [-limit, -limit], [limit, -limit]];
    rim.extend(segments.iter().flatten().filter(|end| end.iter().any(|part| part.abs() == limit)));
    rim.sort_by(|a, b| a[1].atan2(a[0]).total_cmp(&b[1].atan2(b[0])));
    rim.dedup();
    segments.extend((0..rim.len()).map(|index| [rim[index], rim[(index + 1) % rim.len()]]));
    segments.into_iter().map(|[from, to]| Line::new(from, to)).collect()
}
