//! Keeps a text panel from hiding a guard.

use macroquad::prelude::Rect;

use crate::view::curves::approach;

pub const FADE_SECONDS: f32 = 0.3;
/// The opacity of a panel that covers a guard wherever it goes.
const MIN_OPACITY: f32 = 0.3;

#[derive(Default)]
pub struct PanelPlacement {
    chosen: usize,
    /// From 0, opaque, to 1.
    fade: f32,
}

impl PanelPlacement {
    /// Returns one of `slots` and an opacity. The panel moves only when it must, so that it can be read.
    pub fn choose(&mut self, slots: &[Rect], guards: &[Rect], dt: f32) -> (Rect, f32) {
        let is_clear = |place: &Rect| !guards.iter().any(|guard| guard.overlaps(place));
        if !is_clear(&slots[self.chosen]) {
            self.chosen = slots.iter().position(is_clear).unwrap_or(self.chosen);
        }
        let place = slots[self.chosen];
        self.fade = approach(self.fade, f32::from(!is_clear(&place)), dt / FADE_SECONDS);
        (place, 1.0 - self.fade * (1.0 - MIN_OPACITY))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panel_moves_off_a_guard_stays_there_and_fades_when_it_has_nowhere_to_go() {
        let slots @ [bottom, top] = [650.0, 10.0].map(|y| Rect::new(300.0, y, 600.0, 50.0));
        let [south, north] = [600.0, 0.0].map(|y| Rect::new(500.0, y, 50.0, 100.0));
        let mut placement = PanelPlacement::default();
        assert_eq!(placement.choose(&slots, &[north], 1.0), (bottom, 1.0));
        assert_eq!(placement.choose(&slots, &[south], 1.0), (top, 1.0));
        assert_eq!(placement.choose(&slots, &[], 1.0), (top, 1.0));
        let (place, visibility) = placement.choose(&slots, &[north, south], 1.0);
        assert!(place == top && visibility < 0.35);
        assert_eq!(placement.choose(&slots, &[north], 1.0), (bottom, 1.0));
    }
}
