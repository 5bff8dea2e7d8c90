//! Which parts of the window are spoken for.

use macroquad::prelude::Rect;

use crate::geom::{Vec2, vec2};

const GAP: f32 = 3.0;

/// In window units.
#[derive(Clone, Default)]
pub struct Space {
    window: Vec2,
    taken: Vec<Rect>,
}

impl Space {
    /// The places that [`Self::place`] tries, in widths and heights from the anchor's middle.
    const SLOTS: [Vec2; 9] = [
        vec2(0.0, -1.0),
        vec2(0.6, -1.0),
        vec2(-0.6, -1.0),
        vec2(1.0, 0.0),
        vec2(-1.0, 0.0),
        vec2(0.0, 1.0),
        vec2(1.0, -1.0),
        vec2(-1.0, -1.0),
        vec2(0.0, -1.8),
    ];
    pub const ABOVE: usize = 0;
    pub const RIGHT: usize = 3;
    pub const BELOW: usize = 5;

    pub fn new(window: Vec2) -> Self {
        Self { window, taken: Vec::new() }
    }

    pub fn reserve(&mut self, rects: impl IntoIterator<Item = Rect>) {
        self.taken.extend(rects);
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        !self.taken.iter().any(|other| other.overlaps(&rect))
    }

    /// Takes a free place of this size beside `anchor`. It keeps to `slot` while it can, so that text can be read.
    pub fn place(&mut self, anchor: Rect, size: Vec2, slot: &mut usize) -> Option<Rect> {
        let rect_in = |slot: usize| {
            let centre = anchor.center() + Self::SLOTS[slot] * ((anchor.size() + size) / 2.0 + GAP);
            let corner = (centre - size / 2.0).min(self.window - size - GAP).max(Vec2::splat(GAP));
            Rect::new(corner.x, corner.y, size.x, size.y)
        };
        *slot =
            std::iter::once(*slot).chain(0..Self::SLOTS.len()).find(|&slot| self.is_free(rect_in(slot)))?;
        let rect = rect_in(*slot);
        self.taken.push(rect);
        Some(rect)
    }
}

pub fn square(centre: Vec2, half: f32) -> Rect {
    Rect::new(centre.x - half, centre.y - half, 2.0 * half, 2.0 * half)
}
