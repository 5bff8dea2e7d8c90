//! How much of each texel a polygon covers, which gives shadows smooth edges in a coarse map.

use std::ops::Range;

use crate::geom::{IVec2, Vec2};

/// Each row is measured along this many lines.
const LINES_PER_ROW: usize = 4;

/// Holds, for each texel, how its cover differs from that of the one to its left.
#[derive(Default)]
pub struct Cover {
    size: IVec2,
    steps: Vec<f32>,
    spans: Vec<Range<usize>>,
}

impl Cover {
    pub fn resize(&mut self, size: IVec2) {
        self.size = size;
        self.steps = vec![0.0; self.stride() * size.y as usize];
        self.spans = vec![EMPTY; size.y as usize];
    }

    /// Adds a closed, clockwise outline, in texels. It may reach beyond the map.
    pub fn add(&mut self, outline: impl Iterator<Item = Vec2> + Clone) {
        let Some(mut from) = outline.clone().last() else { return };
        for to in outline {
            self.add_side(from, to);
            from = to;
        }
    }

    /// Gives each row that was touched, with its first column and the steps from there on, and is then empty.
    /// The caller adds them up as it goes, which costs nothing beside its own work.
    pub fn drain(&mut self, mut row: impl FnMut(usize, usize, &[f32])) {
        let (stride, width) = (self.stride(), self.size.x as usize);
        for (y, span) in self.spans.iter_mut().enumerate().filter(|(_, span)| span.start < span.end) {
            let span = std::mem::replace(span, EMPTY);
            let steps = &mut self.steps[y * stride..][span.clone()];
            row(y, span.start, &steps[..span.end.min(width) - span.start]);
            steps.fill(0.0);
        }
    }

    fn add_side(&mut self, from: Vec2, to: Vec2) {
        const LINES: f32 = LINES_PER_ROW as f32;
        let (top, bottom, weight) =
            if to.y < from.y { (to, from, 1.0 / LINES) } else { (from, to, -1.0 / LINES) };
        let line_at = |y: f32| ((y * LINES + 0.5) as usize).min(self.size.y as usize * LINES_PER_ROW);
        let slope = (bottom.x - top.x) / (bottom.y - top.y);
        let stride = self.stride();
        for line in line_at(top.y)..line_at(bottom.y) {
            let x = top.x + ((line as f32 + 0.5) / LINES - top.y) * slope;
            let x = x.clamp(0.0, self.size.x as f32);
            let (row, column) = (line / LINES_PER_ROW, x as usize);
            let beyond = x - column as f32;
            self.steps[row * stride + column] += weight * (1.0 - beyond);
            self.steps[row * stride + column + 1] += weight * beyond;
            let span = &mut self.spans[row];
            *span = span.start.min(column)..span.end.max(column + 2);
        }
    }

    /// A side on the map's right edge writes two texels beyond it.
    fn stride(&self) -> usize {
        self.size.x as usize + 2
    }
}

const EMPTY: Range<usize> = Range { start: usize::MAX, end: 0 };
