//! What a guard is doing and what he remembers. His alert level follows from these.

use serde::Serialize;

use super::Alert;
use crate::geom::{Vec2, centre_of};
use crate::level::{self, Level};

const MAX_WARINESS: u8 = 3;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Brain {
    pub task: Task,
    /// The tick on which the task began.
    pub task_since: u32,
    /// Suspends the task.
    pub stare: Option<Stare>,
    pub duty: Duty,
    /// The level last announced.
    pub alert: Alert,
    /// Ticks for which his level has been below that.
    pub calming: u32,
    /// From 0 to 1, when he gives chase.
    pub suspicion: f32,
    /// He sees the burglar now.
    pub sees: bool,
    /// He has had his eyes on him since he saw the boomerang come home to him.
    pub saw_catch: bool,
    pub last_saw_at: u32,
    /// His eyes follow the flying glow.
    pub watching: bool,
    pub asleep: bool,
    /// Ticks for which the glow has been on his sleeping face.
    pub stirring: u32,
    /// He is at least suspicious before this tick.
    pub uneasy_until: u32,
    /// How many scares have sharpened him.
    pub wariness: u8,
    pub bangs: Tally,
    pub throws: Tally,
    /// The latest throw whose noise he answered, and the latest that he saw through.
    pub throw_heard: u32,
    pub throw_seen_through: u32,
    /// A bit for each [`Trick`] that has lured him.
    tricks: u8,
    /// The tick of the freshest scent that he has followed.
    pub scent_followed: u32,
    /// He takes up no chore, and does not yowl, before this tick.
    pub cooldown_until: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub enum Task {
    /// His route, his post, or wandering.
    #[default]
    Duty,
    Chore(Chore),
    /// He goes to a place, and then searches it.
    Investigate {
        at: Vec2,
        urgency: Urgency,
    },
    /// He follows the scent to this mark.
    Track {
        at: Vec2,
    },
    Search {
        centre: Vec2,
        spot: Option<Vec2>,
        look_until: u32,
    },
    /// `cornered`: he saw the burglar get into a wardrobe.
    Chase {
        last_seen: Vec2,
        cornered: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Urgency {
    Curious,
    /// He knows that someone is here.
    Sure,
    /// Another has shouted.
    Called,
}

/// With an index into the level's lights or doors.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Chore {
    Relight(usize),
    Shut(usize),
}

impl Chore {
    /// With his taper he lights a candle in the middle of a wide table too.
    pub const MAX_REACH: f32 = 2.5;

    pub fn pos(self, level: &Level) -> Vec2 {
        match self {
            Self::Relight(light) => level.lights[light].pos,
            Self::Shut(door) => centre_of(level.doors[door].cell),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Stare {
    pub at: Vec2,
    pub until: u32,
}

/// How far along his everyday round he is.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Duty {
    /// Counts the route's points as he reaches them, out and back.
    pub leg: usize,
    pub wait_until: u32,
    /// A wanderer's goal.
    pub stroll: Option<Vec2>,
    /// Where he came to rest at his post.
    pub settled: Option<Vec2>,
}

#[derive(Clone, Copy, Debug)]
pub enum Trick {
    Bang,
    Whirr,
    Plant,
    LightOut,
    OpenDoor,
}

/// Counts the throws that he has noticed in a row.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    count: u32,
    last_throw: u32,
    last_tick: u32,
}

impl Tally {
    /// Notes a throw, once however often it is noticed.
    pub fn note(&mut self, throw: u32, tick: u32, memory: u32) {
        if throw != self.last_throw {
            self.count = self.count(tick, memory) + 1;
        }
        (self.last_throw, self.last_tick) = (throw, tick);
    }

    fn count(&self, tick: u32, memory: u32) -> u32 {
        if tick - self.last_tick > memory { 0 } else { self.count }
    }

    pub fn has_noted(&self, throw: u32) -> bool {
        self.last_throw == throw
    }
}

/// What a guard is at, for those who watch him.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Activity {
    Duty,
    Asleep,
    Staring,
    Tidying,
    Investigating,
    Tracking,
    Searching,
    Chasing,
}

impl Brain {
    pub fn new(level: &Level, placed: &level::Guard) -> Self {
        let points = placed.route.map_or(&[][..], |route| &level.routes[route].points);
        let away = |&index: &usize| points[index].distance_squared(placed.pos).to_bits();
        let leg = (0..points.len()).min_by_key(away).unwrap_or(0);
        Self { duty: Duty { leg, ..Duty::default() }, ..Self::default() }
    }

    pub fn begin(&mut self, task: Task, tick: u32) {
        (self.task, self.task_since) = (task, tick);
        (self.duty.settled, self.duty.stroll) = (None, None);
    }

    /// Goes to look, no less urgently than what he was at.
    pub fn investigate(&mut self, at: Vec2, urgency: Urgency, tick: u32) {
        let so_far = match self.task {
            Task::Duty | Task::Chore(_) => Urgency::Curious,
            Task::Investigate { urgency, .. } => urgency,
            Task::Track { .. } | Task::Search { .. } | Task::Chase { .. } => Urgency::Sure,
        };
        self.begin(Task::Investigate { at, urgency: urgency.max(so_far) }, tick);
    }

    pub fn stare_at(&mut self, at: Vec2, until: u32) {
        self.stare = Some(Stare { at, until });
    }

    pub fn is_chasing(&self) -> bool {
        matches!(self.task, Task::Chase { .. })
    }

    /// Nothing has called him from his everyday work.
    pub fn is_at_ease(&self) -> bool {
        matches!(self.task, Task::Duty | Task::Chore(_))
    }

    /// Notes that this trick was played on him, and says whether it had been before.
    pub fn recall(&mut self, trick: Trick) -> bool {
        let bit = 1 << trick as u8;
        let known = self.tricks & bit != 0;
        self.tricks |= bit;
        known
    }

    /// How many bangs or throws in a row he has noticed.
    pub fn tricks_noticed(&self, tick: u32, memory: u32) -> u32 {
        self.bangs.count(tick, memory).max(self.throws.count(tick, memory))
    }

    pub fn grow_wary(&mut self) {
        self.wariness = (self.wariness + 1).min(MAX_WARINESS);
    }

    pub fn level(&self, tick: u32) -> Alert {
        match self.task {
            Task::Chase { .. } => Alert::Chasing,
            Task::Investigate { urgency: Urgency::Curious, .. } => Alert::Suspicious,
            Task::Investigate { .. } | Task::Track { .. } | Task::Search { .. } => Alert::Searching,
            _ if self.stare.is_some() || self.suspicion > 0.0 || tick < self.uneasy_until => {
                Alert::Suspicious
            }
            Task::Duty | Task::Chore(_) => Alert::Calm,
        }
    }

    pub fn activity(&self) -> Activity {
        match self.task {
            Task::Chase { .. } => Activity::Chasing,
            _ if self.asleep => Activity::Asleep,
            _ if self.stare.is_some() => Activity::Staring,
            Task::Duty => Activity::Duty,
            Task::Chore(_) => Activity::Tidying,
            Task::Investigate { .. } => Activity::Investigating,
            Task::Track { .. } => Activity::Tracking,
            Task::Search { .. } => Activity::Searching,
        }
    }

    /// The place that has his attention.
    pub fn cause(&self) -> Option<Vec2> {
        match self.task {
            Task::Investigate { at, .. } | Task::Track { at } => Some(at),
            Task::Search { centre, .. } => Some(centre),
            Task::Chase { last_seen, .. } => Some(last_seen),
            Task::Duty | Task::Chore(_) => self.stare.map(|stare| stare.at),
        }
    }
}
