use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const SIDE: i32 = 12;

fn walls() -> impl Strategy<Value = Grid<bool>> {
    prop::collection::vec(prop::bool::weighted(0.25), (SIDE * SIDE) as usize).prop_map(|solid| {
        let mut grid = Grid::filled(ivec2(-3, -3), IVec2::splat(SIDE), false);
        grid.cells().zip(solid).for_each(|(cell, solid)| grid.set(cell, solid));
        grid
    })
}

/// Half of these lie on cell centres and grid lines, where rounding is hardest.
fn point() -> impl Strategy<Value = Vec2> {
    let coordinate = || prop_oneof![-3.0f32..9.0, (-6..18).prop_map(|halves| halves as f32 / 2.0)];
    (coordinate(), coordinate()).prop_map(Vec2::from)
}

fn outline(viewer: Vec2, range: f32, opaque: impl Fn(Cell) -> bool) -> Vec<Edge> {
    let mut edges = Vec::new();
    visible_edges(viewer, range, opaque, |edge| edges.push(edge));
    edges
}

/// Whether the point is in a triangle of light, grown by `margin`.
fn covers(viewer: Vec2, edges: &[Edge], point: Vec2, margin: f32) -> bool {
    edges.iter().any(|edge| {
        let inside = |a: Vec2, b: Vec2| (b - a).normalize_or_zero().perp_dot(point - a) >= -margin;
        inside(viewer, edge.from) && inside(edge.from, edge.to) && inside(edge.to, viewer)
    })
}

/// Whether the segment enters a solid cell that is grown by `margin`, found without walking the grid.
fn crosses(walls: &Grid<bool>, from: Vec2, to: Vec2, margin: f32) -> bool {
    walls.cells().filter(|&cell| walls.get(cell) == Some(true)).any(|cell| {
        let travel = (to - from) + 1e-9;
        let (a, b) =
            ((cell.as_vec2() - margin - from) / travel, (cell.as_vec2() + 1.0 + margin - from) / travel);
        a.min(b).max_element().max(0.0) <= a.max(b).min_element().min(1.0)
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn sight_light_and_collision_agree_with_a_plain_segment_test(walls in walls(), from in point(), to in point()) {
        let solid = |cell| walls.get(cell).unwrap_or(true);
        prop_assume!(!solid(cell_of(from)));
        let edges = outline(from, 13.0, solid);
        if crosses(&walls, from, to, -0.01) {
            prop_assert!(!in_sight(from, to, solid));
            prop_assert!(!covers(from, &edges, to, -1e-3));
            prop_assert!(first_hit(from, to, solid).is_some_and(|hit| !solid(cell_of(hit.pos))));
        } else if !crosses(&walls, from, to, 0.01) && from.min(to).min_element() > -2.99 {
            prop_assert!(in_sight(from, to, solid));
            prop_assert!(covers(from, &edges, to, 5e-3));
            prop_assert_eq!(first_hit(from, to, solid), None);
        }
    }

    #[test]
    fn nothing_passes_a_diagonal_of_walls_that_touch_at_their_corners(from in point(), to in point()) {
        let solid = |cell: Cell| cell.x + cell.y == 5;
        let side = |point| (cell_of(point).x + cell_of(point).y - 5).signum();
        prop_assume!(side(from) != 0);
        // Mirror the target across, and keep it off the very corners, which belong to both sides.
        let to = if side(to) == side(from) { 6.0 - to } else { to };
        if side(to) == -side(from) && (to.x + to.y - 6.0).abs() > 0.01 {
            prop_assert!(!in_sight(from, to, solid));
            prop_assert!(!covers(from, &outline(from, 13.0, solid), to, -1e-4));
            prop_assert!(first_hit(from, to, solid).is_some());
            let field = DistanceField::new(from, 20.0, |cell| (!solid(cell)).then_some(0.0));
            prop_assert_eq!(field.distance(cell_of(to)), None);
        }
    }
}

#[test]
fn an_empty_room_is_lit_to_its_walls() {
    let wall = |cell: Cell| !(0..6).contains(&cell.x) || !(0..4).contains(&cell.y);
    let viewer = vec2(1.3, 2.0);
    let edges = outline(viewer, 8.0, wall);
    let area: f32 = edges.iter().map(|edge| (edge.from - viewer).perp_dot(edge.to - viewer) / 2.0).sum();
    assert!((area - 24.0).abs() < 0.01, "{area}");
    assert!(edges.iter().all(|edge| edge.on_wall));
}

#[test]
fn a_distance_field_in_the_open_is_round() {
    let origin = vec2(0.3, 0.8);
    let field = DistanceField::new(origin, 12.0, |_| Some(0.0));
    assert!(field.reached().count() > 400);
    for (cell, distance) in field.reached() {
        assert!((distance - origin.distance(centre_of(cell))).abs() < 0.45, "{cell} at {distance}");
    }
}

#[test]
fn turning_takes_the_shorter_way_across_east() {
    assert_eq!(turn_toward(350.0, 20.0, 15.0), 5.0);
    assert_eq!(turn_toward(10.0, 340.0, 90.0), 340.0);
    assert_eq!(angle_of(vec2(0.0, 1.0)), 90.0);
}
