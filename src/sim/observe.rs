//! Reading a run from outside: plain copies for the picture, the sound and the tools.

use std::sync::Arc;

use hecs::{Entity, Query};
use serde::{Deserialize, Serialize};

use super::animation::{Anim, Animation, Facing};
use super::brain::{Activity, Brain, Task};
use super::components::{Body, Boomerang, Burglar, Guard, Lantern, Phase, Senses, Velocity};
use super::event::{Alert, Cause, Event, Outcome};
use super::exposure::Exposure;
use super::flight::FlightEnd;
use super::level_data::LevelData;
use super::objects::{Hook, Loot, Object, Objective, Whereabouts};
use super::path::PathFollower;
use super::roles::{Duty, Traits};
use super::simulation::Sim;
use super::state::WorldState;
use super::time::{TICK, TICKS_PER_SECOND, ticks};
use crate::geom::Vec2;
use crate::level::{Level, ObjectId, Role};
use crate::tuning::Tuning;

/// How a character is to be drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub anim: Anim,
    /// Within the clip, from 0.
    pub frame: u32,
    pub facing: Facing,
}

#[derive(Clone, Copy, Debug)]
pub struct BurglarState {
    pub pos: Vec2,
    /// Where the burglar was a step ago, to draw between the two.
    pub prev_pos: Vec2,
    pub vel: Vec2,
    pub pose: Pose,
    pub exposure: Exposure,
    pub hiding_in: Option<Object>,
    /// Carries something too heavy to run with.
    pub burdened: bool,
}

impl BurglarState {
    pub fn lit(&self) -> bool {
        self.exposure != Exposure::Hidden
    }
}

#[derive(Clone, Copy, Debug)]
pub struct BoomerangState {
    pub phase: Phase,
    pub pos: Vec2,
    pub prev_pos: Vec2,
    /// Degrees.
    pub spin: f32,
    /// While it hovers, the share of the longest hover that is spent.
    pub hovering: Option<f32>,
    /// While it is on a hook, that hook, and the share of its time there that is spent.
    pub hooked: Option<(Object, f32)>,
    pub carrying: Option<Object>,
    /// The tick of the latest throw.
    pub thrown_at: u32,
    pub thrown_from: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub struct GuardState {
    pub id: ObjectId,
    pub role: Role,
    pub pos: Vec2,
    pub prev_pos: Vec2,
    /// The direction of the cone, in degrees.
    pub facing: f32,
    /// Where a sentry will look in a moment, if that is another way.
    pub turns_to: Option<f32>,
    pub pose: Pose,
    pub alert: Alert,
    pub activity: Activity,
    /// From 0 to 1, where a chase begins.
    pub suspicion: f32,
    pub sees_burglar: bool,
    /// The guard saw the boomerang come home, and darkness no longer hides the burglar.
    pub saw_catch: bool,
    /// The place that has the guard's attention.
    pub focus: Option<Vec2>,
    /// Where the burglar was lost from sight, while the guard makes for that place and searches it.
    pub lost_at: Option<Vec2>,
    /// Where the guard is walking to.
    pub goal: Option<Vec2>,
    /// How many tricks in a row the guard has noticed.
    pub tricks_noticed: u32,
    /// What last gave the burglar away to this guard.
    pub cause: Option<Cause>,
    /// Where the glow falls that the guard could notice now.
    pub spill: Option<Vec2>,
    /// From 0 to 1, where the glow has the guard's eyes.
    pub attention: f32,
    pub dazzled: bool,
    /// Whether the guard's lantern is lit, if there is one.
    pub lantern: Option<bool>,
    /// The guard cannot be dazzled, or the lantern snuffed, just now.
    pub shields_eyes: bool,
    pub shields_lantern: bool,
}

impl GuardState {
    /// How far this guard would now see a burglar so lit.
    pub fn sight_range(&self, exposure: Exposure, tuning: &Tuning) -> f32 {
        let sees = self.activity != Activity::Asleep && !self.dazzled;
        if sees {
            Traits::of(self.role)
                .sight_range(if self.saw_catch { Exposure::HouseLight } else { exposure }, tuning)
        } else {
            0.0
        }
    }

    /// The guard has begun to notice the burglar or the glow, and is not yet sure.
    pub fn is_noticing(&self) -> bool {
        self.alert != Alert::Chasing && (self.sees_burglar || self.spill.is_some())
    }
}

/// The level's loot, and how much of it the burglar has.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Haul {
    pub pieces: usize,
    pub prizes: usize,
    pub value: u64,
    pub pieces_taken: usize,
    pub value_taken: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Unseen,
    AllLoot,
    UnderPar,
}

impl Sim {
    pub fn level_data(&self) -> &Arc<LevelData> {
        &self.level_data
    }

    pub fn level(&self) -> &Level {
        &self.level_data.level
    }

    pub fn tuning(&self) -> &Tuning {
        &self.level_data.tuning
    }

    pub fn state(&self) -> &WorldState {
        &self.state
    }

    /// How many steps have been taken, which is the number of the next.
    pub fn tick(&self) -> u32 {
        self.state.tick
    }

    pub fn seconds(&self) -> f32 {
        self.tick() as f32 / TICKS_PER_SECOND as f32
    }

    pub fn outcome(&self) -> Outcome {
        self.state.outcome
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn burglar(&self) -> BurglarState {
        self.with::<(&Body, &Velocity, &Animation, &Burglar), _>(self.state.burglar, |parts| {
            let (body, velocity, animation, burglar) = parts;
            BurglarState {
                pos: body.pos,
                prev_pos: body.prev_pos,
                vel: velocity.now,
                pose: pose(animation),
                exposure: burglar.exposure,
                hiding_in: burglar.hiding_in,
                burdened: burglar.burdened,
            }
        })
    }

    /// Quicker than [`Self::burglar`], for those who ask on every tick.
    pub fn burglar_pos(&self) -> Vec2 {
        self.with::<&Body, _>(self.state.burglar, |body| body.pos)
    }

    /// Quicker than [`Self::boomerang`], likewise.
    pub fn phase(&self) -> Phase {
        self.with::<&Boomerang, _>(self.state.boomerang, |boomerang| boomerang.phase)
    }

    /// Quicker than [`Self::guards`], likewise.
    pub fn is_anyone_within(&self, range: f32, pos: Vec2) -> bool {
        self.world.query::<&Body>().with::<&Guard>().iter().any(|body| body.pos.distance(pos) <= range)
    }

    pub fn boomerang(&self) -> BoomerangState {
        self.with::<&Boomerang, _>(self.state.boomerang, |boomerang| {
            let flight = &boomerang.flight;
            let hovering = boomerang.phase == Phase::Flying && flight.hover_ticks > 0;
            BoomerangState {
                phase: boomerang.phase,
                pos: boomerang.pos,
                prev_pos: boomerang.prev_pos,
                spin: boomerang.spin,
                hovering: hovering
                    .then(|| flight.hover_ticks as f32 / ticks(self.tuning().hover_seconds) as f32),
                hooked: boomerang.hook().zip(flight.hooked_until).and_then(|(hook, until)| {
                    let seconds = self.query().get::<Hook>(hook)?.seconds;
                    Some((hook, 1.0 - until.saturating_sub(self.tick()) as f32 / ticks(seconds) as f32))
                }),
                carrying: flight.carrying,
                thrown_at: flight.thrown_at,
                thrown_from: flight.from,
            }
        })
    }

    /// How long the boomerang will be away if the burglar stands still, and neither recalls it nor lets go of a hover.
    pub fn seconds_to_catch(&self) -> f32 {
        let (query, tuning, hand) = (self.query(), self.tuning(), self.burglar_pos());
        self.with::<&Boomerang, _>(self.state.boomerang, |Boomerang { phase, pos, flight, .. }| {
            let (mut end, mut seconds) = (*pos, 0.0);
            match (phase, flight.hooked_until) {
                (Phase::Flying, Some(until)) => seconds = until.saturating_sub(self.tick()) as f32 * TICK,
                (Phase::Flying, None) if flight.hover_ticks > 0 => {
                    seconds = tuning.hover_seconds - flight.hover_ticks as f32 * TICK
                }
                (Phase::Flying, None) => {
                    let path =
                        query.path_from(*pos, flight.leg, |from, to| query.flight_hit(from, to), &|_| true);
                    let length: f32 = path.legs().map(|(from, to)| from.distance(to)).sum();
                    let hook =
                        if let FlightEnd::Hook(hook) = path.end { query.get::<Hook>(hook) } else { None };
                    (end, seconds) =
                        (path.last(), length / tuning.throw_speed + hook.map_or(0.0, |hook| hook.seconds));
                }
                (Phase::Held | Phase::Returning, _) => {}
            }
            seconds + end.distance(hand) / tuning.return_speed
        })
    }

    /// In the level's order.
    pub fn guards(&self) -> Vec<GuardState> {
        let mut query = self.world.query::<(&Body, &Guard, &Senses, &Brain, &PathFollower, &Animation)>();
        let states = query.iter().map(|(body, guard, senses, brain, path, animation)| GuardState {
            id: guard.id,
            role: guard.role,
            pos: body.pos,
            prev_pos: body.prev_pos,
            facing: guard.facing,
            turns_to: self.next_look(guard, brain),
            pose: pose(animation),
            alert: brain.alert,
            activity: brain.activity(),
            suspicion: senses.suspicion,
            sees_burglar: senses.sees_burglar,
            saw_catch: senses.saw_catch,
            focus: brain.focus(),
            lost_at: match brain.task() {
                Task::Chase { last_seen, cornered: false } if !senses.sees_burglar => Some(last_seen),
                Task::Search { .. } if senses.suspicion >= 1.0 && !senses.sees_burglar => brain.chase.lost_at,
                _ => None,
            },
            goal: path.goal,
            cause: senses.cause,
            spill: senses.spill,
            attention: senses.attention,
            dazzled: senses.is_dazzled(self.tick()),
            lantern: guard.lantern.map(Lantern::is_lit),
            shields_eyes: senses.shields_eyes(self.tick(), self.tuning()),
            shields_lantern: guard.lantern.is_some_and(|lantern| lantern.is_shielded(self.tick())),
            tricks_noticed: brain.tricks_noticed(self.tick(), self.tuning()),
        });
        states.collect()
    }

    fn next_look(&self, guard: &Guard, brain: &Brain) -> Option<f32> {
        const WARNING_SECONDS: f32 = 1.2;
        let is_at_post = matches!(guard.duty, Duty::Post)
            && brain.activity() == Activity::Duty
            && brain.duty.settled.is_some();
        let [now, soon] = [0, ticks(WARNING_SECONDS)]
            .map(|ahead| self.level_data().post_facing(guard.index, self.tick() + ahead));
        (is_at_post && soon != now).then_some(soon)
    }

    /// The highest alert in the house.
    pub fn alert(&self) -> Alert {
        self.world.query::<&Brain>().iter().map(|brain| brain.alert).max().unwrap_or_default()
    }

    /// What the use button would act on now.
    pub fn usable(&self) -> Option<Object> {
        let burglar = self.burglar();
        burglar.hiding_in.or_else(|| self.query().usable_from(burglar.pos))
    }

    pub fn haul(&self) -> Haul {
        let mut haul = Haul::default();
        for (loot, whereabouts) in &mut self.world.query::<(&Loot, &Whereabouts)>() {
            haul.pieces += 1;
            haul.value += u64::from(loot.value);
            haul.prizes += usize::from(loot.prize);
            if *whereabouts == Whereabouts::Taken {
                haul.pieces_taken += 1;
                haul.value_taken += u64::from(loot.value);
            }
        }
        haul
    }

    /// The words of each side objective, and whether it is met.
    pub fn objectives(&self) -> Vec<(String, bool)> {
        self.query()
            .each::<Objective>()
            .map(|(object, objective)| (objective.words.clone(), self.state.objectives.contains(&object.id)))
            .collect()
    }

    /// Marks are earned by escaping.
    pub fn marks(&self) -> Vec<Mark> {
        let haul = self.haul();
        let earned = [
            (Mark::Unseen, !self.state.ever_chased),
            (Mark::AllLoot, haul.pieces_taken == haul.pieces),
            (Mark::UnderPar, self.level().par.is_some_and(|par| self.seconds() <= par)),
        ];
        let escaped = self.outcome() == Outcome::Escaped;
        earned.into_iter().filter(|&(_, earned)| earned && escaped).map(|(mark, _)| mark).collect()
    }

    pub(super) fn with<Q: Query, T>(&self, entity: Entity, read: impl FnOnce(Q::Item<'_>) -> T) -> T {
        read(self.world.query_one::<Q>(entity).get().expect("entities are never despawned"))
    }
}

fn pose(animation: &Animation) -> Pose {
    Pose { anim: animation.anim, frame: animation.frame(), facing: animation.facing }
}
