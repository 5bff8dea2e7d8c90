use super::task::Chore;
use crate::geom::Vec2;
use crate::sim::context::PendingNoise;
use crate::sim::objects::Object;
use crate::sim::state::Clue;

/// Something that a guard has just sensed, or that has come of the guard's task.
#[derive(Clone, Copy, Debug)]
pub enum Stimulus {
    /// The burglar is in sight, and suspicion is rising.
    Glimpse {
        pos: Vec2,
        first: bool,
    },
    /// The burglar is in sight, and suspicion is full.
    Sighting {
        pos: Vec2,
        velocity: Vec2,
        hiding: bool,
    },
    /// The boomerang came home to a burglar who is in sight.
    Catch,
    /// The chased burglar got into a hiding place in plain sight.
    WentIntoHiding,
    LeftHiding,
    /// The burglar took the stairs in plain sight.
    TookStairs {
        from: Object,
        to: Object,
    },
    /// The wiring sends the guard to this route.
    Signal {
        route: usize,
    },
    /// The thrown glow has the guard's eyes. `throw` is the number of that throw.
    Glow {
        pos: Vec2,
        throw: u32,
        thrown_from: Vec2,
        hook: Option<Object>,
    },
    /// The light of the held glow has had the guard's eyes since this tick.
    Spill {
        source: Vec2,
        since: u32,
    },
    /// A chaser who has lost the burglar sees the held glow's light, or smells the burglar, here.
    Lead {
        pos: Vec2,
    },
    Dazzle,
    LanternOut {
        throw: u32,
        thrown_from: Vec2,
    },
    /// A door that the burglar shut is in a chaser's way.
    DoorSlammed,
    /// The glow has been on a sleeper's face for long enough.
    GlowOnFace {
        pos: Vec2,
    },
    /// `answered`: a nearer guard is going to look already. `doorway`: where to cut off a burglar who is chased.
    Noise {
        noise: PendingNoise,
        throw: u32,
        answered: bool,
        doorway: Option<Vec2>,
    },
    /// Something is out of place. `can_fix`: the chore that would put it right is worth the trip.
    Clue {
        clue: Clue,
        can_fix: bool,
    },
    /// An open door or a dark candle that is no one's doing.
    Untidy(Chore),
    Scent {
        pos: Vec2,
    },
    Touch {
        pos: Vec2,
    },
    /// A prize is gone, and this guard hunts.
    PrizeGone {
        burglar: Vec2,
    },
    /// It is time for a hunter to be heard.
    HuntingCall,
    /// The task is done, or cannot be.
    TaskEnded {
        succeeded: bool,
    },
}
