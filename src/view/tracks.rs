//! The worn tracks of patrols, which the thrown glow shows up and the blueprint keeps.

use std::collections::{BTreeSet, HashMap};

use super::context::DrawContext;
use super::curves::smoothstep;
use super::gpu::Batch;
use super::palette::{self, faded, mix};
use crate::geom::{Cell, Vec2, cell_of, cells_between};
use crate::sim::{Phase, Sim};

const SPACING: f32 = 0.6;
/// More marks than this in one cell could not be told apart.
const MAX_MARKS_PER_CELL: usize = 3;
const MAX_MARKS_TRIED: usize = 400_000;
/// A mark stays green for this long after the glow has left it.
const AFTERGLOW_SECONDS: f32 = 1.5;

struct TrackMark {
    pos: Vec2,
    heading: Vec2,
    /// A route that is walked there and back has no one direction.
    both_ways: bool,
}

pub struct Tracks(HashMap<Cell, Vec<TrackMark>>);

impl Tracks {
    pub fn new(sim: &Sim) -> Self {
        let walked: BTreeSet<usize> = sim.level().guards.iter().filter_map(|guard| guard.route).collect();
        let (mut marks, mut searched, mut tried) = (HashMap::<_, Vec<_>>::new(), 0.0, 0);
        for route in walked.into_iter().map(|route| &sim.level().routes[route]) {
            let mut along = 0.0;
            for leg in sim.query().ways_along(route, &mut searched).iter().flat_map(|way| way.windows(2)) {
                let (length, heading) = (leg[0].distance(leg[1]), (leg[1] - leg[0]).normalize_or_zero());
                while along < length && tried < MAX_MARKS_TRIED {
                    let pos = leg[0] + heading * along;
                    let in_cell = marks.entry(cell_of(pos)).or_default();
                    in_cell.extend((in_cell.len() < MAX_MARKS_PER_CELL).then_some(TrackMark {
                        pos,
                        heading,
                        both_ways: !route.looped,
                    }));
                    (along, tried) = (along + SPACING, tried + 1);
                }
                along -= length;
            }
        }
        Self(marks)
    }

    pub fn marks_in(&self, cell: Cell) -> impl Iterator<Item = Vec2> {
        self.0.get(&cell).into_iter().flatten().map(|mark| mark.pos)
    }

    pub fn draw(&self, ctx: &DrawContext, shapes: &mut Batch) {
        let (first, last) = ctx.visible_cells();
        let in_flight = ctx.sim.boomerang().phase != Phase::Held;
        for cell in cells_between(first, last) {
            let Some(age) = ctx.fog.scouted_ago(cell) else { continue };
            let fresh = smoothstep(AFTERGLOW_SECONDS, if in_flight { 0.3 } else { 0.0 }, age);
            let colour = mix(faded(palette::ROSE, 0.5), faded(palette::PAPER, 0.95), fresh);
            for &TrackMark { pos, heading, both_ways } in self.0.get(&cell).into_iter().flatten() {
                let mut stroke = |from: Vec2, to: Vec2| {
                    let [from, to] = [from, to].map(|end| ctx.to_window(pos + heading.rotate(end)));
                    shapes.line(from, to, 3.6 * ctx.ui_scale(), faded(palette::INK, 0.5 * colour.a));
                    shapes.line(from, to, 1.8 * ctx.ui_scale(), colour);
                };
                match both_ways {
                    true => stroke(Vec2::X * -0.12, Vec2::X * 0.12),
                    false => [-0.1, 0.1]
                        .into_iter()
                        .for_each(|side| stroke(Vec2::new(-0.06, side), Vec2::X * 0.06)),
                }
            }
        }
    }
}
