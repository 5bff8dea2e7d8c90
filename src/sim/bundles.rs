//! The components that the burglar and each guard start with.

use hecs::Bundle;
use serde::Serialize;

use super::animation::{Animation, Facing};
use super::brain::Brain;
use super::components::*;
use super::crowd::BURGLAR_SLOT;
use super::level_data::LevelData;
use super::path::PathFollower;
use super::roles::{Duty, Traits};
use crate::geom::direction;

#[derive(Bundle, Clone, Debug, Serialize)]
pub struct BurglarBundle {
    pub body: Body,
    pub velocity: Velocity,
    pub intent: Intent,
    pub action: Action,
    pub animation: Animation,
    pub burglar: Burglar,
}

impl BurglarBundle {
    pub fn new(level_data: &LevelData) -> Self {
        Self {
            body: Body::new(level_data.level.start, BURGLAR_SLOT),
            velocity: Velocity { cap: level_data.tuning.burglar_speed_cap(), ..Velocity::default() },
            intent: Intent::default(),
            action: Action::default(),
            animation: Animation::facing(Facing::Down),
            burglar: Burglar::default(),
        }
    }
}

#[derive(Bundle, Clone, Debug, Serialize)]
pub struct GuardBundle {
    pub body: Body,
    pub velocity: Velocity,
    pub intent: Intent,
    pub action: Action,
    pub animation: Animation,
    pub guard: Guard,
    pub senses: Senses,
    pub brain: Brain,
    pub path: PathFollower,
}

impl GuardBundle {
    pub fn new(level_data: &LevelData, index: usize) -> Self {
        let placed = &level_data.level.guards[index];
        let (facing, duty) = (placed.facing.rem_euclid(360.0), Duty::of(placed));
        Self {
            body: Body::new(placed.pos, index + 1),
            velocity: Velocity {
                cap: level_data.tuning.guard_speed_cap().max(placed.speed.unwrap_or(0.0)),
                ..Velocity::default()
            },
            intent: Intent::default(),
            action: Action::default(),
            animation: Animation::facing(Facing::of(direction(facing))),
            guard: Guard {
                index,
                id: placed.id,
                role: placed.role,
                duty,
                facing,
                still_for: 0,
                lantern: Traits::of(placed.role).lantern.then_some(Lantern::LIT),
            },
            senses: Senses::default(),
            brain: Brain::new(&level_data.level, placed),
            path: PathFollower::default(),
        }
    }
}
