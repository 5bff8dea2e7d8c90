//! Recursive shadow casting. It both draws light and decides who sees whom, so the two cannot disagree.
//!
//! A beam is a range of slopes in one quadrant. It crosses the grid row by row, and each run of opaque
//! cells cuts an exact piece out of it. Walls that touch at a corner cut pieces that meet, and leave no gap.

use glam::{IVec2, Vec2};

use super::grid::{Cell, SIDES, floor};

/// A sight line is a beam this thin on either side, in slope.
const RAY_HALF_WIDTH: f32 = 1e-5;
/// Keeps slopes finite for a viewer who stands exactly on a grid line.
const EPSILON: f32 = 1e-4;

/// A piece of the outline of what can be seen. With the viewer it makes one triangle of light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub from: Vec2,
    pub to: Vec2,
    /// It lies on a wall's face, rather than at the limit of the range.
    pub on_wall: bool,
}

/// Gives, clockwise, the outline of all that is visible in the square `range` around the viewer.
/// The viewer's own cell casts no shadow.
pub fn visible_edges(viewer: Vec2, range: f32, opaque: impl Fn(Cell) -> bool, mut edge: impl FnMut(Edge)) {
    for forward in SIDES {
        Quadrant::new(viewer, forward, range, &opaque).cast(0, -1.0, 1.0, &mut edge);
    }
}

/// Whether `target` lies within the outline that [`visible_edges`] gives for this viewer.
pub fn in_sight(viewer: Vec2, target: Vec2, opaque: impl Fn(Cell) -> bool) -> bool {
    let offset = target - viewer;
    let forward = if offset.x.abs() >= offset.y.abs() {
        IVec2::X * offset.x.signum() as i32
    } else {
        IVec2::Y * offset.y.signum() as i32
    };
    let depth = offset.dot(forward.as_vec2());
    if depth < EPSILON {
        return true;
    }
    let slope = offset.dot(forward.perp().as_vec2()) / depth;
    let mut reached = false;
    let mut note = |edge: Edge| reached |= !edge.on_wall;
    Quadrant::new(viewer, forward, depth, &opaque).cast(
        0,
        slope - RAY_HALF_WIDTH,
        slope + RAY_HALF_WIDTH,
        &mut note,
    );
    reached
}

struct Quadrant<'a, F> {
    viewer: Vec2,
    viewer_cell: Cell,
    forward: IVec2,
    /// Where the viewer stands in the cell, from 0 to 1: `x` across the beam, `y` along it.
    inset: Vec2,
    range: f32,
    opaque: &'a F,
}

impl<'a, F: Fn(Cell) -> bool> Quadrant<'a, F> {
    fn new(viewer: Vec2, forward: IVec2, range: f32, opaque: &'a F) -> Self {
        let viewer_cell = super::cell_of(viewer);
        let from_centre = viewer - super::centre_of(viewer_cell);
        let inset = Vec2::new(from_centre.dot(forward.perp().as_vec2()), from_centre.dot(forward.as_vec2()));
        let inset = (inset + 0.5).clamp(Vec2::splat(EPSILON), Vec2::splat(1.0 - EPSILON));
        Self { viewer, viewer_cell, forward, inset, range, opaque }
    }

    /// Follows the beam between slopes `low` and `high`, from `row` outward.
    fn cast(&self, mut row: i32, mut low: f32, high: f32, out: &mut impl FnMut(Edge)) {
        while low < high {
            let near = (row as f32 - self.inset.y).max(EPSILON / 2.0);
            if near >= self.range {
                return out(self.edge(
                    self.at_depth(self.range, low),
                    self.at_depth(self.range, high),
                    false,
                ));
            }
            let far = ((row + 1) as f32 - self.inset.y).min(self.range);
            // The margin brings in a cell that rounding would leave out; its slopes decide whether it counts.
            let mut column = floor(self.inset.x + (low * near).min(low * far) - EPSILON);
            let last = floor(self.inset.x + (high * near).max(high * far) + EPSILON);
            while column <= last {
                let first = column;
                while column <= last && self.is_opaque(row, column) {
                    column += 1;
                }
                if column > first {
                    let run = WallRun {
                        left: first as f32 - self.inset.x,
                        right: column as f32 - self.inset.x,
                        near,
                        far,
                    };
                    let (start, end) = run.shadow();
                    if end > low && start < high {
                        self.cast(row + 1, low, start, out);
                        self.faces(run, low, high, out);
                        low = end;
                    }
                }
                column += 1;
            }
            row += 1;
        }
    }

    fn is_opaque(&self, row: i32, column: i32) -> bool {
        (row, column) != (0, 0)
            && (self.opaque)(self.viewer_cell + self.forward * row + self.forward.perp() * column)
    }

    /// Gives the parts of the run's front and side that the beam strikes.
    fn faces(&self, run: WallRun, low: f32, high: f32, out: &mut impl FnMut(Edge)) {
        let (start, end) = run.shadow();
        let (front_start, front_end) = (run.left / run.near, run.right / run.near);
        let mut face = |from: f32, to: f32, point: &dyn Fn(f32) -> Vec2| {
            let (from, to) = (from.max(low), to.min(high));
            if from < to {
                out(self.edge(point(from), point(to), true));
            }
        };
        face(start, front_start, &|slope| Vec2::new(run.left, run.left / slope));
        face(front_start, front_end, &|slope| self.at_depth(run.near, slope));
        face(front_end, end, &|slope| Vec2::new(run.right, run.right / slope));
    }

    fn at_depth(&self, depth: f32, slope: f32) -> Vec2 {
        Vec2::new(slope * depth, depth)
    }

    fn edge(&self, from: Vec2, to: Vec2, on_wall: bool) -> Edge {
        let (across, along) = (self.forward.perp().as_vec2(), self.forward.as_vec2());
        let world = |point: Vec2| self.viewer + across * point.x + along * point.y;
        Edge { from: world(from), to: world(to), on_wall }
    }
}

/// Neighbouring opaque cells of one row, measured from the viewer.
#[derive(Clone, Copy)]
struct WallRun {
    left: f32,
    right: f32,
    near: f32,
    far: f32,
}

impl WallRun {
    /// The slopes that it blocks.
    fn shadow(self) -> (f32, f32) {
        let start = self.left / if self.left > 0.0 { self.far } else { self.near };
        let end = self.right / if self.right < 0.0 { self.far } else { self.near };
        (start, end)
    }
}
