//! One visibility polygon, beside `geo-visibility` given only the walls in range. An item is one polygon.

use std::sync::Mutex;

use divan::Bencher;
use geo::{Area, Line, Point};
use geo_visibility::Visibility;

use crate::geom::{Cell, SIDES, Vec2, cell_of, cells_between, centre_of, visible_edges};
use crate::level::Level;
use crate::mansion;

const RADIUS: f32 = 8.0;
const VIEWERS: usize = 1000;
/// Tiles a side.
const MAP_SIDES: [usize; 2] = [64, 256];
const MAX_AREA_ERROR: f64 = 0.001;

/// For each map's side, the largest relative difference between our area and the peer's.
static AREA_ERRORS: Mutex<Vec<(usize, f64)>> = Mutex::new(Vec::new());

struct VisibilityCase {
    level: Level,
    /// Each with the walls in range, since the peer is not charged for finding them.
    viewers: Vec<(Vec2, Vec<Line>)>,
}

#[divan::bench(args = MAP_SIDES, sample_count = 45, sample_size = 1)]
fn ours(bencher: Bencher, side: usize) {
    let case = VisibilityCase::new(side);
    bencher.counter(VIEWERS).bench_local(|| case.our_areas());
}

#[divan::bench(args = MAP_SIDES, sample_count = 45, sample_size = 1)]
fn peer(bencher: Bencher, side: usize) {
    let case = VisibilityCase::new(side);
    let areas = case.our_areas().into_iter().zip(case.peer_areas());
    let error = areas.map(|(ours, peer)| (ours / peer - 1.0).abs()).fold(0.0, f64::max);
    assert!(error <= MAX_AREA_ERROR, "areas differ by {error}");
    AREA_ERRORS.lock().unwrap().push((side, error));
    bencher.counter(VIEWERS).bench_local(|| case.peer_areas());
}

/// Divan's table has no column for these, so they follow it.
pub fn print_area_errors() {
    for (side, error) in AREA_ERRORS.lock().unwrap().iter() {
        println!("visibility, {side} a side: areas differ from the peer's by {:.4}% at most", error * 100.0);
    }
}

impl VisibilityCase {
    fn new(side: usize) -> Self {
        let level = mansion::load(&mansion::map(side, 0)).level;
        let mut rng = fastrand::Rng::with_seed(2);
        // Beside the outer wall there is less to see, which would favour the smaller map.
        let span = mansion::width(side) as f32 - 2.0 * RADIUS;
        let anywhere = std::iter::repeat_with(|| Vec2::new(rng.f32(), rng.f32()) * span + RADIUS);
        let positions = anywhere.filter(|&pos| !level.tile(cell_of(pos)).stops_light()).take(VIEWERS);
        Self { viewers: positions.map(|viewer| (viewer, walls_in_range(&level, viewer))).collect(), level }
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

    fn peer_areas(&self) -> Vec<f64> {
        self.viewers
            .iter()
            .map(|(_, walls)| Point::new(0.0, 0.0).visibility(&walls[..]).unsigned_area())
            .collect()
    }
}

/// The square of the range, and the wall faces in it that are turned to the viewer, at the origin.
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
    let mut border = vec![[limit, limit], [-limit, limit], [-limit, -limit], [limit, -limit]];
    border.extend(segments.iter().flatten().filter(|end| end.iter().any(|part| part.abs() == limit)));
    border.sort_by(|a, b| a[1].atan2(a[0]).total_cmp(&b[1].atan2(b[0])));
    border.dedup();
    segments.extend((0..border.len()).map(|index| [border[index], border[(index + 1) % border.len()]]));
    segments.into_iter().map(|[from, to]| Line::new(from, to)).collect()
}
