//! Which item has the focus, and spatial navigation between items.

use macroquad::input::KeyCode;
use macroquad::prelude::Rect;

use crate::controls::{Action, Bindings, Button};
use crate::geom::Vec2;

/// In choosing the next item, distance across the direction of travel costs this many times more.
const CROSS_AXIS_PENALTY: f32 = 3.0;

/// The UI state that lasts between frames.
pub struct Focus {
    /// Items are numbered in the order that they are declared.
    pub item: usize,
    /// Whether the mouse is dragging the focused slider.
    pub(super) dragging: bool,
}

impl Focus {
    pub fn on(item: usize) -> Self {
        Self { item, dragging: false }
    }
}

/// The arrows always navigate, and so do the keys bound to movement.
pub fn direction_of(button: Button, bindings: &Bindings) -> Option<Vec2> {
    let directions = [Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y, Vec2::X];
    let arrows = [KeyCode::Up, KeyCode::Left, KeyCode::Down, KeyCode::Right].map(Button::Key);
    let bound = || Action::MOVES.iter().position(|&action| bindings.action(button) == Some(action));
    match button {
        Button::Mouse(_) | Button::ENTER => None,
        Button::Key(_) => arrows
            .iter()
            .position(|&arrow| arrow == button)
            .or_else(bound)
            .map(|direction| directions[direction]),
    }
}

/// The nearest item in that direction or, past the end of a row or column, the one at its other end.
pub fn neighbour(items: &[Rect], from: usize, direction: Vec2) -> Option<usize> {
    let (here, across) = (items[from], direction.perp().abs());
    let offset = |index: usize| items[index].center() - here.center();
    // Below 0 on an axis along which the two overlap.
    let gap = |index: usize| offset(index).abs() - (items[index].size() + here.size()) / 2.0;
    let cost = |index: usize| {
        let aside = gap(index).dot(across).max(0.0) * CROSS_AXIS_PENALTY
            + (items[index].point() - here.point()).abs().dot(across) / 20.0;
        offset(index).dot(direction) + aside
    };
    let clear = (0..items.len()).filter(|&index| gap(index).dot(direction.abs()) >= -1.0);
    let (ahead, mut behind): (Vec<_>, Vec<_>) = clear.partition(|&index| offset(index).dot(direction) > 0.0);
    behind.retain(|&index| gap(index).dot(across) < 0.0);
    let nearest = |choices: Vec<usize>| choices.into_iter().min_by(|&a, &b| cost(a).total_cmp(&cost(b)));
    nearest(ahead).or_else(|| nearest(behind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_keep_to_rows_and_columns_and_wrap_round() {
        let grid: Vec<Rect> = (0..6)
            .map(|index| Rect::new((index % 2 * 110) as f32, (index / 2 * 50) as f32, 100.0, 40.0))
            .collect();
        assert_eq!(neighbour(&grid, 1, Vec2::Y), Some(3));
        assert_eq!(neighbour(&grid, 3, Vec2::NEG_X), Some(2));
        assert_eq!(neighbour(&grid, 5, Vec2::Y), Some(1));
        assert_eq!(neighbour(&grid[..2], 0, Vec2::Y), None);
    }
}
