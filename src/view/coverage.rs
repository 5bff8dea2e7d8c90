//! A scanline rasteriser for polygon coverage, which anti-aliases shadows in a coarse map.

use std::ops::Range;

use crate::geom::{IVec2, Vec2};

/// Vertical supersampling.
const SCANLINES_PER_ROW: usize = 4;

/// An accumulation buffer: each texel holds its coverage minus that of the texel to its left.
#[derive(Default)]
pub struct Coverage {
    size: IVec2,
    deltas: Vec<f32>,
    spans: Vec<Range<usize>>,
}

impl Coverage {
    pub fn resize(&mut self, size: IVec2) {
        self.size = size;
        self.deltas = vec![0.0; self.stride() * size.y as usize];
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

    /// Gives each touched row with its first column and its deltas, and clears it. The caller does the prefix
    /// sum in its own loop, where it costs almost nothing.
    pub fn drain(&mut self, mut row: impl FnMut(usize, usize, &[f32])) {
        let (stride, width) = (self.stride(), self.size.x as usize);
        for (y, span) in self.spans.iter_mut().enumerate().filter(|(_, span)| span.start < span.end) {
            let span = std::mem::replace(span, EMPTY);
            let deltas = &mut self.deltas[y * stride..][span.clone()];
            row(y, span.start, &deltas[..span.end.min(width) - span.start]);
            deltas.fill(0.0);
        }
    }

    fn add_side(&mut self, from: Vec2, to: Vec2) {
        const LINES: f32 = SCANLINES_PER_ROW as f32;
        let (top, bottom, weight) =
            if to.y < from.y { (to, from, 1.0 / LINES) } else { (from, to, -1.0 / LINES) };
        let line_at = |y: f32| ((y * LINES + 0.5) as usize).min(self.size.y as usize * SCANLINES_PER_ROW);
        let slope = (bottom.x - top.x) / (bottom.y - top.y);
        let stride = self.stride();
        for line in line_at(top.y)..line_at(bottom.y) {
            let x = top.x + ((line as f32 + 0.5) / LINES - top.y) * slope;
            let x = x.clamp(0.0, self.size.x as f32);
            let (row, column) = (line / SCANLINES_PER_ROW, x as usize);
            let beyond = x - column as f32;
            self.deltas[row * stride + column] += weight * (1.0 - beyond);
            self.deltas[row * stride + column + 1] += weight * beyond;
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
