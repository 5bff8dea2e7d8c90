//! What a guard is doing. Only this module's siblings can change the task.

use serde::Serialize;

use super::memory::TrickMemory;
use crate::geom::Vec2;
use crate::level::{self, Level};
use crate::sim::event::Alert;
use crate::sim::objects::{Flame, Object};
use crate::sim::query::WorldQuery;
use crate::sim::state::{Clue, ClueKind};
use crate::sim::time::ticks;
use crate::tuning::Tuning;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Brain {
    pub(super) task: Task,
    pub(super) task_since: u32,
    /// Suspends the task.
    pub stare: Option<Stare>,
    pub duty: DutyProgress,
    pub search: SearchProgress,
    pub chase: ChaseProgress,
    /// The level last announced.
    pub alert: Alert,
    /// Ticks for which the level has been below that.
    pub calming: u32,
    pub asleep: bool,
    /// The guard is at least suspicious before this tick.
    pub(super) uneasy_until: u32,
    /// How many searches and chases have made the guard quicker to notice.
    pub wariness: u8,
    pub(super) tricks: TrickMemory,
    /// No chore and no yowl before this tick.
    pub cooldown_until: u32,
    /// A hunter who lost the trail does not take it up before this tick.
    pub withdrawn_until: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub enum Task {
    /// The post, the patrol or wandering.
    #[default]
    Duty,
    Chore(Chore),
    /// Go to a place, and then search it.
    Investigate {
        at: Vec2,
        urgency: Urgency,
    },
    /// Follow the scent to this point.
    Track {
        at: Vec2,
    },
    /// Knock the boomerang off this hook.
    Unhook(Object),
    /// Follow the trail of a burglar who has a prize.
    Hunt,
    Search {
        centre: Vec2,
    },
    /// `cornered`: the guard saw the burglar get into a hiding place.
    Chase {
        last_seen: Vec2,
        cornered: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Urgency {
    Curious,
    /// Someone is certainly here.
    Sure,
    /// Another guard has shouted.
    Called,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Chore {
    Relight(Object),
    Shut(Object),
}

impl Chore {
    /// The one that would put a clue right.
    pub fn for_clue(Clue { kind, object }: Clue, query: WorldQuery) -> Option<Self> {
        match kind {
            ClueKind::OpenDoor => Some(Self::Shut(object)),
            ClueKind::LightOut if query.has::<Flame>(object) => Some(Self::Relight(object)),
            _ => None,
        }
    }

    pub fn object(self) -> Object {
        let (Self::Relight(object) | Self::Shut(object)) = self;
        object
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Stare {
    pub at: Vec2,
    pub until: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct DutyProgress {
    /// Counts the route's points as they are reached, out and back.
    pub leg: usize,
    pub wait_until: u32,
    /// A wanderer's goal.
    pub stroll: Option<Vec2>,
    /// Where the guard came to rest at the post.
    pub settled: Option<Vec2>,
    /// Where to look while waiting at a stop.
    pub facing: Option<f32>,
}

impl DutyProgress {
    /// A patrol begins at its nearest point.
    pub(super) fn toward(points: &[Vec2], pos: Vec2) -> Self {
        let leg =
            (0..points.len()).min_by_key(|&index| points[index].distance_squared(pos).to_bits()).unwrap_or(0);
        Self { leg, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct SearchProgress {
    /// The next place to try.
    pub spot: Option<Vec2>,
    pub look_until: u32,
}

/// What a chaser goes by once the burglar is out of sight.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct ChaseProgress {
    /// The way that the burglar was going.
    pub heading: Vec2,
    /// Where to run to in place of where the burglar was last seen.
    pub onward: Option<Vec2>,
    /// Where the latest chase lost the burglar.
    pub lost_at: Option<Vec2>,
    /// The stairs that the burglar was seen to take.
    pub stairs: Option<Object>,
}

/// A guard's state in one word, for the picture and the tools.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Activity {
    Duty,
    Asleep,
    Staring,
    Tidying,
    Investigating,
    Tracking,
    Hunting,
    Searching,
    Chasing,
}

impl Brain {
    pub fn new(level: &Level, placed: &level::Guard) -> Self {
        let points = placed.route.map_or(&[][..], |route| &level.routes[route].points);
        Self { duty: DutyProgress::toward(points, placed.pos), ..Self::default() }
    }

    pub fn task(&self) -> Task {
        self.task
    }

    /// The tick on which the task began.
    pub fn task_since(&self) -> u32 {
        self.task_since
    }

    pub fn is_chasing(&self) -> bool {
        matches!(self.task, Task::Chase { .. })
    }

    pub fn has_cornered(&self) -> bool {
        matches!(self.task, Task::Chase { cornered: true, .. })
    }

    /// Nothing has called the guard from everyday work.
    pub fn is_at_ease(&self) -> bool {
        matches!(self.task, Task::Duty | Task::Chore(_))
    }

    /// How many tricks in a row the guard has noticed.
    pub fn tricks_noticed(&self, tick: u32, tuning: &Tuning) -> u32 {
        self.tricks.count(tick, ticks(tuning.trick_memory_seconds))
    }

    pub fn alert_level(&self, suspicion: f32, tick: u32) -> Alert {
        match self.task {
            Task::Chase { .. } => Alert::Chasing,
            Task::Investigate { urgency: Urgency::Curious, .. } | Task::Unhook(_) => Alert::Suspicious,
            Task::Investigate { .. } | Task::Track { .. } | Task::Search { .. } | Task::Hunt => {
                Alert::Searching
            }
            _ if self.stare.is_some() || suspicion > 0.0 || tick < self.uneasy_until => Alert::Suspicious,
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
            Task::Investigate { .. } | Task::Unhook(_) => Activity::Investigating,
            Task::Hunt => Activity::Hunting,
            Task::Track { .. } => Activity::Tracking,
            Task::Search { .. } => Activity::Searching,
        }
    }

    /// The place that has the guard's attention.
    pub fn focus(&self) -> Option<Vec2> {
        match self.task {
            Task::Investigate { at, .. } | Task::Track { at } => Some(at),
            Task::Search { centre } => Some(centre),
            Task::Chase { last_seen, .. } => Some(last_seen),
            Task::Unhook(hook) => Some(hook.pos),
            Task::Duty | Task::Chore(_) | Task::Hunt => self.stare.map(|stare| stare.at),
        }
    }
}
