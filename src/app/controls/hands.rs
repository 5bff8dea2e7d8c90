//! What the player means: held keys, and taps that are kept until a tick takes them.

use strum::IntoEnumIterator;

use super::{Action, Bindings, Devices};
use crate::geom::{Vec2, vec2};
use crate::sim::Input;

#[derive(Default)]
pub struct Hands {
    held: Vec<Action>,
    tapped: Vec<Action>,
    throw: Option<Vec2>,
    /// Whether he runs, where running is a toggle.
    toggled_run: Option<bool>,
}

impl Hands {
    /// Call it once a frame. `aim` gives the point of the world under the pointer.
    pub fn read(
        &mut self,
        devices: &Devices,
        bindings: &Bindings,
        run_toggles: bool,
        aim: impl Fn(Vec2) -> Vec2,
    ) {
        self.held = Action::iter().filter(|&action| devices.holds(bindings, action)).collect();
        self.toggled_run = run_toggles.then_some(self.toggled_run == Some(true));
        for press in &devices.news.presses {
            match (bindings.action(press.button), &mut self.toggled_run) {
                (Some(Action::Throw), _) => self.throw = press.cursor.map(&aim),
                (Some(Action::Run), Some(running)) => *running = !*running,
                (action, _) => self.tapped.extend(action),
            }
        }
    }

    /// A click waits for its tick.
    pub fn has_click(&self) -> bool {
        self.throw.is_some() || self.tapped.contains(&Action::Use)
    }

    pub fn runs_by_toggle(&self) -> bool {
        self.toggled_run == Some(true)
    }

    /// The keys for moving are steering something else.
    pub fn keep_still(&mut self) {
        for actions in [&mut self.held, &mut self.tapped] {
            actions.retain(|action| !Action::MOVES.contains(action));
        }
    }

    pub fn forget_taps(&mut self) {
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
            teleport: None,
        };
        self.forget_taps();
        input
    }
}
