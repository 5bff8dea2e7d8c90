//! What a guard remembers of the burglar's tricks.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct TrickMemory {
    pub bangs: Streak,
    pub throws: Streak,
    pub spills: Streak,
    /// The present spill is a trick that the guard knows.
    pub knows_spill: bool,
    /// The latest throw that was seen on a hook.
    pub throw_hooked: u32,
    /// The latest throw whose noise was answered, and the latest that was seen through.
    pub throw_heard: u32,
    pub throw_seen_through: u32,
    /// A bit for each [`Trick`] that has worked as a lure.
    learned: u16,
}

#[derive(Clone, Copy, Debug)]
pub enum Trick {
    Bang,
    Whirr,
    Plant,
    LightOut,
    OpenDoor,
    Spill,
    Hook,
    Clink,
    Bell,
}

impl TrickMemory {
    /// Notes this trick, and says whether it was known already.
    pub fn learn(&mut self, trick: Trick) -> bool {
        let bit = 1 << trick as u8;
        let known = self.learned & bit != 0;
        self.learned |= bit;
        known
    }

    /// How many bangs or throws, and spills besides, were noticed in a row. `span` is the longest gap between two, in ticks.
    pub fn count(&self, tick: u32, span: u32) -> u32 {
        self.bangs.count(tick, span).max(self.throws.count(tick, span)) + self.spills.count(tick, span)
    }
}

/// Counts the throws noticed in a row.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Streak {
    count: u32,
    last_throw: u32,
    last_tick: u32,
}

impl Streak {
    /// Counts a throw once, however often it is noticed. Says whether it is new.
    pub fn add(&mut self, throw: u32, tick: u32, span: u32) -> bool {
        let is_new = throw != self.last_throw;
        if is_new {
            self.count = self.count(tick, span) + 1;
        }
        (self.last_throw, self.last_tick) = (throw, tick);
        is_new
    }

    fn count(&self, tick: u32, span: u32) -> u32 {
        if tick - self.last_tick > span { 0 } else { self.count }
    }
}
