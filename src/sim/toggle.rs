//! Turning objects on and off: a door opens, a light goes out, a switch works its targets.

use super::context::StepContext;
use super::event::Event;
use super::objects::{Active, Charge, Door, Light, Object};
use super::state::ClueKind;
use crate::geom::{cell_of, disc_fits};

impl StepContext<'_> {
    /// Opens or shuts a door, or turns anything else on or off. Says whether it now is so.
    pub fn set_active(&mut self, object: Object, on: bool) -> bool {
        let query = self.query();
        let Some(active) = query.get::<Active>(object).map(|active| *active) else { return false };
        if active.on == on {
            return true;
        }
        if !on && query.has::<Door>(object) && self.is_doorway_blocked(object) {
            return false;
        }
        let clue = match on {
            true => query.has::<Charge>(object).then_some(ClueKind::Glowing),
            false => (active.at_start && query.has::<Light>(object)).then_some(ClueKind::LightOut),
        };
        object.get_mut::<Active>(self.world).expect("it was just read").on = on;
        self.state.set_clue(object, clue);
        self.emit(Event::Toggled { object, on });
        true
    }

    /// Toggles an object and its targets, as the burglar's hand or the boomerang does.
    pub fn operate(&mut self, object: Object) {
        self.toggle(object);
        for target in self.query().targets(object) {
            self.toggle(target);
        }
    }

    fn toggle(&mut self, object: Object) {
        let Some(active) = self.query().get::<Active>(object).map(|active| *active) else { return };
        self.set_active(object, !active.on);
        // Only here: a door that one of the household opened is no clue.
        if !active.on && !active.at_start && self.query().has::<Door>(object) {
            self.state.set_clue(object, Some(ClueKind::OpenDoor));
        }
    }

    /// No door shuts on a body, or on the boomerang.
    fn is_doorway_blocked(&self, door: Object) -> bool {
        let cell = cell_of(door.pos);
        let clear = |pos| disc_fits(pos, self.tuning.body_radius, |other| other == cell);
        self.crowd.boomerang.map(cell_of) == Some(cell) || !self.crowd.positions().all(clear)
    }
}
