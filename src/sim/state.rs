//! All that changes in a run and belongs to no entity.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use hecs::{Entity, World};
use serde::Serialize;

use super::event::Outcome;
use super::objects::{Loot, Object};
use crate::geom::Vec2;
use crate::level::ObjectId;

#[derive(Clone, Debug, Serialize)]
pub struct WorldState {
    #[serde(skip)]
    pub(super) burglar: Entity,
    #[serde(skip)]
    pub(super) boomerang: Entity,
    /// How many steps have been taken, which is the number of the next.
    pub tick: u32,
    pub outcome: Outcome,
    /// A chase or an alarm has cost the run its mark for being unseen.
    pub ever_chased: bool,
    pub prizes_left: usize,
    /// When a prize last left its place.
    pub(super) prize_gone_at: Option<u32>,
    /// When the last charge runs out. After that none needs to be looked at.
    pub(super) charged_until: u32,
    /// What is out of place and has not been noticed yet, oldest first.
    pub(super) clues: Vec<Clue>,
    /// Where the burglar has been and when, oldest first. Kept only in a house with a hound.
    pub scent: VecDeque<(Vec2, u32)>,
    /// The same, since a prize was lifted. Kept only in a house with one who hunts.
    pub(super) trail: VecDeque<(Vec2, u32)>,
    /// How many sources hold each target that any does.
    pub(super) holders: BTreeMap<ObjectId, u32>,
    /// Doors that their wiring will shut as soon as no one is in them.
    pub(super) closing: Vec<Object>,
    /// The doors that the burglar has just shut, and when.
    pub(super) slammed: Vec<(ObjectId, u32)>,
    /// The relays that have enough sources now, whatever their delay.
    pub(super) satisfied: BTreeSet<ObjectId>,
    /// Changes to come, by their tick: a relay's, or a switch's springing back.
    pub(super) scheduled: BTreeMap<(u32, ObjectId), bool>,
    /// The guards who have been signalled in this step.
    pub(super) signalled: Vec<ObjectId>,
    /// The side objectives that are met.
    pub objectives: BTreeSet<ObjectId>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Clue {
    pub kind: ClueKind,
    pub object: Object,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum ClueKind {
    MissingLoot,
    OpenDoor,
    LightOut,
    /// Something that the boomerang has charged.
    Glowing,
}

impl WorldState {
    pub(super) fn new(world: &World, burglar: Entity, boomerang: Entity) -> Self {
        Self {
            burglar,
            boomerang,
            tick: 0,
            outcome: Outcome::Playing,
            ever_chased: false,
            prizes_left: world.query::<&Loot>().iter().filter(|loot| loot.prize).count(),
            prize_gone_at: None,
            charged_until: 0,
            clues: Vec::new(),
            scent: VecDeque::new(),
            trail: VecDeque::new(),
            holders: BTreeMap::new(),
            closing: Vec::new(),
            slammed: Vec::new(),
            satisfied: BTreeSet::new(),
            scheduled: BTreeMap::new(),
            signalled: Vec::new(),
            objectives: BTreeSet::new(),
        }
    }

    /// An object is one clue at most.
    pub(super) fn set_clue(&mut self, object: Object, kind: Option<ClueKind>) {
        self.clues.retain(|clue| clue.object != object);
        self.clues.extend(kind.map(|kind| Clue { kind, object }));
    }
}
