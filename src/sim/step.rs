//! What the systems of one step share, and the changes to the house that several of them make.

use hecs::{Entity, World};

use super::components::{BURGLAR_SLOT, Body, Boomerang, Burglar, Member, Presence};
use super::crowd::Crowd;
use super::state::Clue;
use super::{Bark, Event, Item, LevelData, Noise, Tuning, Whereabouts, WorldQuery, WorldState, ticks};
use crate::geom::{Vec2, cell_of, centre_of, disc_fits};
use crate::level::{Level, SwitchTarget};

pub struct Step<'a> {
    pub level_data: &'a LevelData,
    pub level: &'a Level,
    pub tuning: &'a Tuning,
    pub burglar: Entity,
    pub boomerang: Entity,
    pub state: &'a mut WorldState,
    pub events: &'a mut Vec<Event>,
    /// Noises made in this step and not yet heard.
    pub sounds: &'a mut Vec<Sound>,
    pub crowd: &'a mut Crowd,
}

#[derive(Clone, Copy, Debug)]
pub struct Sound {
    pub kind: Noise,
    pub pos: Vec2,
    pub range: f32,
    /// Where the burglar is to be looked for: whence he threw, or where a shouter saw him.
    pub culprit: Vec2,
}

impl Step<'_> {
    pub fn query(&self) -> WorldQuery<'_> {
        WorldQuery { level_data: self.level_data, state: self.state }
    }

    pub fn tick(&self) -> u32 {
        self.state.tick
    }

    /// The tick that comes this long from now.
    pub fn after(&self, seconds: f32) -> u32 {
        self.state.tick + ticks(seconds)
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn make_noise(&mut self, kind: Noise, pos: Vec2, range: f32, culprit: Vec2) {
        if range > 0.0 {
            self.sounds.push(Sound { kind, pos, range, culprit });
        }
    }

    pub fn say(&mut self, member: &Member, about: Bark) {
        self.emit(Event::Bark {
            guard: member.guard.id,
            role: member.guard.role,
            pos: member.body.pos,
            about,
        });
    }

    /// A number from 0 up to 1 that depends only on the tick and on `salt`.
    pub fn dice(&self, salt: [u32; 2]) -> f32 {
        const BITS: u32 = 24;
        let seed = u64::from(salt[0]) << 32 | u64::from(salt[1]);
        let roll = xxhash_rust::xxh3::xxh3_64_with_seed(&self.tick().to_le_bytes(), seed);
        (roll >> (64 - BITS)) as f32 / (1 << BITS) as f32
    }

    pub fn burglar_in(&self, world: &mut World) -> (Body, Burglar) {
        let (body, burglar) = self.burglar_parts::<(&Body, &Burglar)>(world);
        (*body, *burglar)
    }

    pub fn burglar_parts<'w, Q: hecs::Query>(&self, world: &'w mut World) -> Q::Item<'w> {
        world.query_one_mut::<Q>(self.burglar).expect("the burglar is never despawned")
    }

    pub fn boomerang_in<'w>(&self, world: &'w mut World) -> &'w mut Boomerang {
        world.query_one_mut::<&mut Boomerang>(self.boomerang).expect("the boomerang is never despawned")
    }

    /// Opens or shuts a door, and says whether it now is so: it does not shut on anyone.
    pub fn set_door(&mut self, door: usize, open: bool) -> bool {
        let cell = self.level.doors[door].cell;
        if self.state.door_open[door] == open {
            return true;
        }
        let clear = |pos| disc_fits(pos, self.tuning.body_radius, |other| other == cell);
        if !open && (self.crowd.glow.map(cell_of) == Some(cell) || !self.crowd.everyone().all(clear)) {
            return false;
        }
        self.state.door_open[door] = open;
        self.state.set_clue(Clue::OpenDoor(door), false);
        self.emit(Event::Door { pos: centre_of(cell), open });
        true
    }

    /// Whether a guard other than this one is at the door, and would only have to open it again.
    pub fn door_is_in_use(&self, door: usize, slot: usize) -> bool {
        const AT_THE_DOOR: f32 = 1.75;
        let centre = centre_of(self.level.doors[door].cell);
        self.crowd.any_near(centre, AT_THE_DOOR, |other| other != slot && other != BURGLAR_SLOT)
    }

    /// The burglar's doing, which the household may notice.
    pub fn toggle_door(&mut self, door: usize) {
        let open = !self.state.door_open[door];
        if self.set_door(door, open) && open && !self.level.doors[door].open {
            self.state.set_clue(Clue::OpenDoor(door), true);
        }
    }

    pub fn set_light(&mut self, index: usize, on: bool) {
        let light = &self.level.lights[index];
        self.state.light_on[index] = on;
        self.state.set_clue(Clue::LightOut(index), light.on && !on);
        self.emit(Event::Light { pos: light.pos, kind: light.kind, on });
    }

    pub fn trip_switch(&mut self, index: usize) {
        let switch = &self.level.switches[index];
        self.state.switch_flipped[index] ^= true;
        self.emit(Event::Switch { pos: switch.pos });
        match switch.target {
            Some(SwitchTarget::Light(light)) => self.set_light(light, !self.state.light_on[light]),
            Some(SwitchTarget::Door(door)) => self.toggle_door(door),
            None => {}
        }
    }

    /// Lifts an item from its place, or passes it on from the boomerang.
    pub fn move_item(&mut self, item: Item, to: Whereabouts) {
        match item {
            Item::Key(key) => self.state.keys[key] = to,
            Item::Loot(loot) => {
                if std::mem::replace(&mut self.state.loot[loot], to) == Whereabouts::InPlace {
                    self.state.set_clue(Clue::MissingLoot(loot), true);
                    if self.level.loot[loot].prize {
                        self.state.prize_gone_at = Some(self.tick());
                    }
                }
            }
        }
    }
}

impl Member<'_> {
    pub fn wake(&mut self, step: &mut Step) {
        if std::mem::take(&mut self.mind.asleep) {
            (self.mind.stirring, self.mind.duty.settled) = (0, None);
            if self.body.presence == Presence::Away {
                self.body.presence = Presence::Emerging;
            }
            step.say(self, Bark::Woke);
        }
    }
}
