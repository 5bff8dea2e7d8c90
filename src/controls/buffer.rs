//! Buffers the player's actions between frames and ticks: a tap is latched until a tick takes it.

use strum::IntoEnumIterator;

use super::{Action, Bindings, Devices};
use crate::geom::{Vec2, vec2};
use crate::sim::Input;

#[derive(Default)]
pub struct InputBuffer {
    held: Vec<Action>,
    tapped: Vec<Action>,
    throw: Option<Vec2>,
    /// Whether the burglar runs, if running is a toggle.
    toggled_run: Option<bool>,
}

impl InputBuffer {
    /// Call it once a frame. `aim` converts a cursor position to a world position.
    pub fn read(
        &mut self,
        devices: &Devices,
        bindings: &Bindings,
        run_toggles: bool,
        aim: impl Fn(Vec2) -> Vec2,
    ) {
        self.held = Action::iter().filter(|&action| devices.is_held(bindings, action)).collect();
        self.toggled_run = run_toggles.then_some(self.toggled_run == Some(true));
        for press in &devices.frame.presses {
            match (bindings.action(press.button), &mut self.toggled_run) {
                (Some(Action::Throw), _) => self.throw = press.cursor.map(&aim),
                (Some(Action::Run), Some(running)) => *running = !*running,
                (action, _) => self.tapped.extend(action),
            }
        }
    }

    /// Whether a throw or a use is waiting for a tick.
    pub fn has_click(&self) -> bool {
        self.throw.is_some() || self.tapped.contains(&Action::Use)
    }

    pub fn runs_by_toggle(&self) -> bool {
        self.toggled_run == Some(true)
    }

    /// For when the movement keys steer something else, such as the free camera.
    pub fn clear_movement(&mut self) {
        for actions in [&mut self.held, &mut self.tapped] {
            actions.retain(|action| !Action::MOVES.contains(action));
        }
    }

    pub fn clear_taps(&mut self) {
        self.tapped.clear();
        self.throw = None;
    }

    /// The input of the next tick.
    pub fn take(&mut self) -> Input {
        let wants = |action| self.held.contains(&action) || self.tapped.contains(&action);
        let axis = |less, more| f32::from(wants(more)) - f32::from(wants(less));
        let input = Input {
            walk: vec2(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down)),
            run: self.toggled_run.unwrap_or(wants(Action::Run)),
            throw: self.throw,
            hover: self.held.contains(&Action::Throw),
            interact: self.tapped.contains(&Action::Use),
            ..Input::default()
        };
        self.clear_taps();
        input
    }
}
