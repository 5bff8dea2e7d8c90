//! Keeps a box of words from hiding a guard.

use macroquad::prelude::Rect;

use super::FADE_SECONDS;
use crate::view::curves::approach;

/// What is left of a box that has nowhere to go.
const SEE_THROUGH: f32 = 0.3;

#[derive(Default)]
pub struct Berth {
    chosen: usize,
    /// From 0, solid, to 1.
    thinned: f32,
}

impl Berth {
    /// Gives one of `places`, and how solid to draw it. It moves only when it must, so that it can be read.
    pub fn settle(&mut self, places: &[Rect], guards: &[Rect], dt: f32) -> (Rect, f32) {
        let is_clear = |place: &Rect| !guards.iter().any(|guard| guard.overlaps(place));
        if !is_clear(&places[self.chosen]) {
            self.chosen = places.iter().position(is_clear).unwrap_or(self.chosen);
        }
        let place = places[self.chosen];
        self.thinned = approach(self.thinned, f32::from(!is_clear(&place)), dt / FADE_SECONDS);
        (place, 1.0 - self.thinned * (1.0 - SEE_THROUGH))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_box_moves_off_a_guard_stays_there_and_thins_when_it_has_nowhere_to_go() {
        let places @ [bottom, top] = [650.0, 10.0].map(|y| Rect::new(300.0, y, 600.0, 50.0));
        let [south, north] = [600.0, 0.0].map(|y| Rect::new(500.0, y, 50.0, 100.0));
        let mut berth = Berth::default();
        assert_eq!(berth.settle(&places, &[north], 1.0), (bottom, 1.0));
        assert_eq!(berth.settle(&places, &[south], 1.0), (top, 1.0));
        assert_eq!(berth.settle(&places, &[], 1.0), (top, 1.0));
        let (place, solidity) = berth.settle(&places, &[north, south], 1.0);
        assert!(place == top && solidity < 0.35);
        assert_eq!(berth.settle(&places, &[north], 1.0), (bottom, 1.0));
    }
}
