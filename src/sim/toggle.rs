//! Turning objects on and off: a door opens, a light goes out, a source works its targets.

use super::context::StepContext;
use super::event::{Event, Noise};
use super::objects::{Active, Bell, Charge, Door, Light, Object, Objective, Pickup, Relay, Source};
use super::path::PathFollower;
use super::state::ClueKind;
use super::time::ticks;
use crate::geom::{cell_of, disc_fits};

/// A door counts as shut in the face of a chaser who comes to it within this time.
pub(super) const SLAM_SECONDS: f32 = 4.0;

impl StepContext<'_> {
    /// Opens or shuts a door, or turns anything else on or off, unless its wiring holds it. Says whether it now is so.
    pub fn set_active(&mut self, object: Object, on: bool) -> bool {
        let query = self.query();
        let resists = query.is_held(object)
            && query.get::<Active>(object).is_some_and(|active| active.at_start == on && active.on != on);
        !resists && self.force_active(object, on)
    }

    /// The same, whatever its wiring does: the household has every key.
    pub fn force_active(&mut self, object: Object, on: bool) -> bool {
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
        // Loot that is wired stays the clue that its theft made it.
        if !self.query().has::<Pickup>(object) {
            self.state.set_clue(object, clue);
        }
        self.emit(Event::Toggled { object, on });
        if let Some(holds) = self.query().get::<Source>(object).map(|source| source.holds) {
            // A relay counts a plain switch like any other source.
            let held = self
                .query()
                .targets(object)
                .into_iter()
                .filter(|&target| holds || self.query().has::<Relay>(target));
            Vec::from_iter(held).into_iter().for_each(|target| self.hold(target, on));
            if on || !holds {
                self.signal_guards(object);
            }
        }
        true
    }

    /// Works an object, as the burglar's hand or the boomerang does.
    pub fn operate(&mut self, object: Object) {
        if let Some(seconds) = self.query().get::<Source>(object).and_then(|source| source.seconds) {
            self.state.scheduled.retain(|&(_, id), _| id != object.id);
            self.state.scheduled.insert((self.after(seconds), object.id), false);
            self.force_active(object, true);
            return;
        }
        self.toggle(object);
        for target in self.query().targets(object) {
            if !self.query().has::<Relay>(target) {
                self.toggle(target);
                self.ring(target);
            }
        }
    }

    pub fn meet_objective(&mut self, object: Object) {
        if self.query().has::<Objective>(object) && self.state.objectives.insert(object.id) {
            self.emit(Event::Objective { object });
        }
    }

    /// A target that is no object is a guard.
    fn signal_guards(&mut self, source: Object) {
        let source = source.get::<Source>(self.world).expect("it is a source");
        self.state
            .signalled
            .extend(source.targets.iter().filter(|&&id| self.level_data.object(id).is_none()));
    }

    fn toggle(&mut self, object: Object) {
        let Some(active) = self.query().get::<Active>(object).map(|active| *active) else { return };
        if !self.query().has::<Door>(object) {
            self.set_active(object, !active.on);
        } else if active.on {
            self.slam(object);
        } else if self.set_active(object, true) && !active.at_start {
            // Only here: a door that one of the household opened is no clue.
            self.state.set_clue(object, Some(ClueKind::OpenDoor));
        }
    }

    fn slam(&mut self, door: Object) {
        let has_foot_in =
            self.world.query::<&PathFollower>().iter().any(|path| path.foot_in_door == Some(door));
        if !has_foot_in && self.set_active(door, false) {
            let tick = self.tick();
            self.state.slammed.retain(|&(other, at)| other != door.id && tick - at <= ticks(SLAM_SECONDS));
            self.state.slammed.push((door.id, tick));
        }
    }

    /// One more source holds this target, or one lets go.
    fn hold(&mut self, target: Object, holds: bool) {
        let before = self.state.holders.remove(&target.id).unwrap_or(0);
        let now = if holds { before + 1 } else { before - 1 };
        self.state.holders.extend((now > 0).then_some((target.id, now)));
        if holds {
            self.ring(target);
        }
        // A relay is left to `wiring`, a step at a time, so that no loop of them can recurse.
        if let Some(at_start) = self
            .query()
            .get::<Active>(target)
            .map(|active| active.at_start)
            .filter(|_| (before == 0 || now == 0) && !self.query().has::<Relay>(target))
        {
            self.state.closing.retain(|&door| door != target);
            if !self.force_active(target, at_start != holds) {
                self.state.closing.push(target);
            }
            // The household knows its own wiring, and may well have set it off.
            self.state.set_clue(target, None);
        }
    }

    fn ring(&mut self, object: Object) {
        if let Some(Bell { range, alarm }) = self.query().get::<Bell>(object).map(|bell| *bell) {
            self.state.ever_chased |= alarm;
            self.make_noise(Noise::Bell { alarm }, object.pos, range, object.pos);
        }
    }

    /// No door shuts on a body, or on the boomerang.
    fn is_doorway_blocked(&self, door: Object) -> bool {
        let cell = cell_of(door.pos);
        let clear = |pos| disc_fits(pos, self.tuning.body_radius, |other| other == cell);
        self.crowd.boomerang.map(cell_of) == Some(cell) || !self.crowd.positions().all(clear)
    }
}
