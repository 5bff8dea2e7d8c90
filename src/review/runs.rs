//! What a winning run shows of its level.

use std::sync::Arc;

use super::{Stretch, Thing, tile_of};
use crate::geom::Vec2;
use crate::replay::{Replay, Usage};
use crate::sim::objects::{Bell, Charge, Chime, HidingPlace, Hook, Key, Sensor, Shield, Stairs, Trippable};
use crate::sim::{Event, Input, LevelData, Mark, Object, Phase, Sim};
use crate::solve::{Trick, Tricks};

/// A stretch that is a smaller share of the way, in hundredths, is not worth telling.
const LEAST_PERCENT: u32 = 10;

pub struct Run {
    pub replay: Replay,
    pub throws: u32,
    pub tricks: Tricks,
    pub has_all_loot: bool,
    usage: Usage,
    /// After each step: where the burglar is, how far he has just walked, and whether he holds the boomerang.
    steps: Vec<(Vec2, f32, bool)>,
}

impl Run {
    pub fn of(level_data: &Arc<LevelData>, inputs: Vec<Input>) -> Self {
        let replay = Replay::new(level_data).followed_by(inputs);
        let (mut tricks, mut usage, mut steps, mut throws) = (Tricks::NONE, Usage::default(), Vec::new(), 0);
        let sim = replay.play(level_data, |sim, input| {
            tricks = tricks.iter().chain(Tricks::of_step(sim, input).iter()).collect();
            usage.observe(sim);
            throws += sim.events().iter().filter(|event| matches!(event, Event::Throw { .. })).count() as u32;
            let (burglar, climbs) = (
                sim.burglar(),
                sim.events().iter().any(|event| matches!(event, Event::Climbed { guard: None, .. })),
            );
            steps.push((
                burglar.pos,
                if climbs { 0.0 } else { burglar.pos.distance(burglar.prev_pos) },
                sim.phase() == Phase::Held,
            ));
        });
        Self { replay, throws, tricks, has_all_loot: sim.marks().contains(&Mark::AllLoot), usage, steps }
    }

    pub fn stretches(&self) -> Vec<Stretch> {
        let length = |steps: &[(Vec2, f32, bool)]| steps.iter().map(|step| step.1).sum::<f32>();
        let whole = length(&self.steps).max(1.0);
        let walks = self.steps.split(|&(.., is_held)| !is_held).filter(|walk| !walk.is_empty());
        let stretches = walks.map(|walk| Stretch {
            from: tile_of(walk[0].0),
            to: tile_of(walk[walk.len() - 1].0),
            tiles: length(walk).round() as u32,
            percent: (length(walk) / whole * 100.0).round() as u32,
            path: walk.iter().map(|step| step.0).collect(),
        });
        let mut stretches = Vec::from_iter(stretches.filter(|stretch| stretch.percent >= LEAST_PERCENT));
        stretches.sort_by_key(|stretch| std::cmp::Reverse(stretch.percent));
        stretches
    }
}

/// The things that are there to be used, and that none of these runs did use.
pub fn unused(level_data: &Arc<LevelData>, runs: &[Run]) -> Vec<Thing> {
    let sim = Sim::new(level_data.clone());
    let query = sim.query();
    let is_tool = |object: Object| {
        query.has::<Hook>(object) || query.has::<Shield>(object) || query.has::<Charge>(object) || query.has::<Trippable>(object)
            || query.has::<HidingPlace>(object) || query.has::<Key>(object) || query.has::<Stairs>(object) || query.has::<Chime>(object)
            || query.is_secret(object)
            // A tripwire does its work by being kept away from.
            || query.has::<Sensor>(object) && query.final_targets(object).into_iter().any(|target| !query.has::<Bell>(target))
    };
    let is_used = |object: Object, run: &Run| {
        if query.has::<Chime>(object) {
            run.tricks.has(Trick::Chime) || !query.targets(object).is_empty()
        } else {
            run.usage.objects.contains(&object.id)
        }
    };
    let idle = level_data
        .objects()
        .iter()
        .filter(|&&object| is_tool(object) && !runs.iter().any(|run| is_used(object, run)));
    idle.map(|&object| Thing {
        object: object.id,
        what: query.kind(object).variant.name.clone(),
        tile: tile_of(object.pos),
    })
    .collect()
}
