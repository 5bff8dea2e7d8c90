//! Opening the doors on a guard's path, and shutting them again.

use super::actor::{Actor, WalkStatus};
use crate::geom::{Vec2, cell_of};
use crate::sim::brain::Stimulus;
use crate::sim::toggle::SLAM_SECONDS;
use crate::sim::{Event, Object, ticks};

const DOOR_REACH: f32 = 0.55;
/// A door is shut from this far beyond its centre, and forgotten from this far.
const DOOR_BEHIND: (f32, f32) = (0.9, 2.0);

impl Actor<'_, '_> {
    /// Opens the door ahead. A shut one stops the guard, at least for as long as that takes.
    pub(super) fn meet_door(&mut self, heading: Vec2, to_corner: f32) -> Option<WalkStatus> {
        let (pos, traits) = (self.me.body.pos, self.me.guard.traits());
        // Both shoulders too, as the path may meet it aslant.
        let shoulder = heading.perp() * self.ctx.tuning.body_radius * 0.9;
        let ahead = pos + heading * DOOR_REACH.min(to_corner + self.ctx.tuning.body_radius * 0.9);
        let cells = [ahead, ahead + shoulder, ahead - shoulder].map(cell_of);
        // A secret door that is only brushed is a wall like any other.
        let is_met = |&door: &Object| !self.ctx.query().is_secret(door) || cell_of(door.pos) == cells[0];
        let doors = cells.into_iter().filter_map(|cell| self.ctx.level_data.door_at(cell)).filter(is_met);
        let door = doors.min_by_key(|&door| self.ctx.query().is_on(door))?;
        let was_shut = !self.ctx.query().is_on(door);
        if !traits.opens_doors || self.ctx.query().is_secret(door) {
            return was_shut.then_some(WalkStatus::NoWay);
        }
        if was_shut && self.is_forcing(door) {
            return Some(WalkStatus::Going);
        }
        // The household locks up again what it had to unlock.
        if traits.tidies || was_shut && (self.ctx.query().has_lock(door) || self.ctx.query().is_held(door)) {
            self.path.door_behind = Some(door);
        }
        if was_shut {
            self.ctx.force_active(door, true);
            self.path.foot_in_door = Some(door).filter(|_| self.ctx.tuning.door_hold_seconds > 0.0);
            // One who has forced it bursts through.
            if self.path.forcing.take().is_none_or(|(forced, _)| forced != door) {
                self.start_using(heading);
            }
        }
        was_shut.then_some(WalkStatus::Going)
    }

    /// Whether a door that was shut in a chaser's face still holds.
    fn is_forcing(&mut self, door: Object) -> bool {
        let (tick, seconds) = (self.ctx.tick(), self.ctx.tuning.door_hold_seconds);
        // A chaser who had to turn away for a moment does not begin again.
        let is_current =
            |&(forced, until): &(Object, u32)| forced == door && tick <= until + ticks(SLAM_SECONDS);
        if let Some((_, until)) = self.path.forcing.filter(is_current) {
            return tick < until;
        }
        let slammed =
            self.ctx.state.slammed.iter().any(|&(id, at)| id == door.id && tick - at <= ticks(SLAM_SECONDS));
        let holds = slammed && seconds > 0.0 && self.me.brain.is_chasing();
        if holds {
            self.path.forcing = Some((door, self.ctx.after(seconds)));
            self.ctx.emit(Event::Pounding { pos: door.pos });
            self.me.react(Stimulus::DoorSlammed, self.ctx);
        }
        holds
    }

    pub(super) fn shut_door_behind(&mut self) {
        let (pos, walking) = (self.me.body.pos, self.path.goal.is_some());
        self.path.foot_in_door.take_if(|door| !walking || door.pos.distance(pos) > DOOR_BEHIND.1);
        let Some(door) = self.path.door_behind else { return };
        let offset = self.me.body.pos - door.pos;
        let leaving = offset
            .dot(self.me.body.pos - self.path.corners.last().copied().unwrap_or(self.me.body.pos))
            <= 0.0;
        let distance = offset.length();
        if distance > DOOR_BEHIND.1 || distance > DOOR_BEHIND.0 && leaving && self.ctx.set_active(door, false)
        {
            self.path.door_behind = None;
        }
    }
}
