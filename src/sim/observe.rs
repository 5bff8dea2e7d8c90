//! Reading a run from outside: plain copies for the picture, the sound and the tools.

use std::sync::Arc;

use hecs::{Entity, Query};
use serde::{Deserialize, Serialize};

use super::clips::Animation;
use super::components::{Body, Boomerang, Burglar, Guard, Velocity};
use super::mind::{Brain, Task};
use super::path::Walk;
use super::*;
use crate::geom::{Vec2, cell_of};
use crate::level::{Level, LightKind, ObjectId, Role};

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
    /// Where he was a step ago, to draw between the two.
    pub prev_pos: Vec2,
    pub vel: Vec2,
    pub pose: Pose,
    pub exposure: Exposure,
    /// The wardrobe that he is in.
    pub wardrobe: Option<usize>,
    /// He carries something too heavy to run with.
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
    pub carrying: Option<Item>,
}

#[derive(Clone, Copy, Debug)]
pub struct GuardState {
    pub id: ObjectId,
    pub role: Role,
    pub pos: Vec2,
    pub prev_pos: Vec2,
    /// Where he looks, in degrees.
    pub facing: f32,
    pub pose: Pose,
    pub alert: Alert,
    pub activity: Activity,
    /// From 0 to 1, when he gives chase.
    pub suspicion: f32,
    pub sees_burglar: bool,
    /// The place that has his attention.
    pub cause: Option<Vec2>,
    /// Where he last saw a burglar whom he has lost, while he makes for it and searches it.
    pub lost_at: Option<Vec2>,
    /// Where he is walking to.
    pub goal: Option<Vec2>,
    /// How many bangs or throws in a row he has noticed.
    pub tricks_noticed: u32,
}

/// A light that is shining. Whatever is in its sight and within its radius counts as lit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shine {
    pub source: Source,
    pub pos: Vec2,
    pub prev_pos: Vec2,
    pub radius: f32,
}

/// An index is into the level's lights, plants or guards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Glow,
    Fixed(usize, LightKind),
    Plant(usize),
    Lantern(usize),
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

    pub fn query(&self) -> WorldQuery<'_> {
        WorldQuery { level_data: &self.level_data, state: &self.state }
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
        self.with::<(&Body, &Velocity, &Animation, &Burglar), _>(self.burglar, |parts| {
            let (body, velocity, animation, burglar) = parts;
            BurglarState {
                pos: body.pos,
                prev_pos: body.prev_pos,
                vel: velocity.now,
                pose: pose(animation),
                exposure: burglar.exposure,
                wardrobe: burglar.wardrobe,
                burdened: burglar.burdened,
            }
        })
    }

    pub fn boomerang(&self) -> BoomerangState {
        self.with::<&Boomerang, _>(self.boomerang, |boomerang| {
            let flight = &boomerang.flight;
            let hovering = boomerang.phase == Phase::Flying && flight.hovered > 0;
            BoomerangState {
                phase: boomerang.phase,
                pos: boomerang.pos,
                prev_pos: boomerang.prev_pos,
                spin: boomerang.spin,

                hovering: hovering.then(|| flight.hovered as f32 / ticks(self.tuning().hover_seconds) as f32),
                carrying: flight.carrying,
            }
        })
    }

    /// In the level's order.
    pub fn guards(&self) -> Vec<GuardState> {
        let memory = ticks(self.tuning().trick_memory_seconds);
        let mut query = self.world.query::<(&Body, &Guard, &Brain, &Walk, &Animation)>();
        let states = query.iter().map(|(body, guard, mind, walk, animation)| GuardState {
            id: guard.id,
            role: guard.role,
            pos: body.pos,
            prev_pos: body.prev_pos,
            facing: guard.facing,
            pose: pose(animation),
            alert: mind.alert,
            activity: mind.activity(),
            suspicion: mind.suspicion,
            sees_burglar: mind.sees,
            cause: mind.cause(),
            lost_at: match mind.task {
                Task::Chase { last_seen, cornered: false } if !mind.sees => Some(last_seen),
                Task::Search { centre, .. } if mind.suspicion >= 1.0 && !mind.sees => Some(centre),
                _ => None,
            },
            goal: walk.goal,
            tricks_noticed: mind.tricks_noticed(self.tick(), memory),
        });
        states.collect()
    }

    /// The highest alert in the house.
    pub fn alert(&self) -> Alert {
        self.world.query::<&Brain>().iter().map(|mind| mind.alert).max().unwrap_or_default()
    }

    /// Every light that is shining.
    pub fn shines(&self) -> Vec<Shine> {
        let (level, tuning, state) = (self.level(), self.tuning(), &self.state);
        let still = |source, pos, radius| Shine { source, pos, prev_pos: pos, radius };
        let mut shines = Vec::new();
        let boomerang = self.boomerang();
        if boomerang.phase != Phase::Held || self.burglar().wardrobe.is_none() {
            shines.push(Shine {
                prev_pos: boomerang.prev_pos,
                ..still(Source::Glow, boomerang.pos, tuning.glow_radius)
            });
        }
        for (index, light) in level.lights.iter().enumerate().filter(|(index, _)| state.light_on[*index]) {
            shines.push(still(
                Source::Fixed(index, light.kind),
                light.pos,
                self.level_data.light_radius(index),
            ));
        }
        for (index, plant) in level.plants.iter().enumerate().filter(|(index, _)| state.plant_glows(*index)) {
            shines.push(still(Source::Plant(index), plant.pos, tuning.plant_radius));
        }
        for (body, guard) in
            self.world.query::<(&Body, &Guard)>().iter().filter(|(_, guard)| guard.traits().lantern)
        {
            let lantern = still(Source::Lantern(guard.index), body.pos, tuning.lantern_radius);
            shines.push(Shine { prev_pos: body.prev_pos, ..lantern });
        }
        shines.retain(|shine| !self.query().stops_light(cell_of(shine.pos)));
        shines
    }

    /// What the use button would act on now, and where that is.
    pub fn usable(&self) -> Option<(Usable, Vec2)> {
        let burglar = self.burglar();
        match burglar.wardrobe {
            Some(index) => Some((Usable::Wardrobe(index), self.level().wardrobes[index].pos)),
            None => self.query().usable_from(burglar.pos),
        }
    }

    /// The value of all that he has taken.
    pub fn loot_value(&self) -> u64 {
        let all = self.level().loot.iter().zip(&self.state.loot);
        all.filter(|(_, at)| **at == Whereabouts::Taken).map(|(loot, _)| u64::from(loot.value)).sum()
    }

    /// Marks are earned by escaping.
    pub fn marks(&self) -> Vec<Mark> {
        let earned = [
            (Mark::Unseen, !self.state.ever_chased),
            (Mark::AllLoot, self.state.loot.iter().all(|&at| at == Whereabouts::Taken)),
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
