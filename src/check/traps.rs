//! Places where a door can shut on the burglar, with no way for him to open it and no other way out.

use std::cell::LazyCell;
use std::sync::Arc;

use serde::Serialize;

use super::reach::{Access, Outset, Reach, explore};
use crate::geom::{SIDES, cell_of, cells_between, centre_of};
use crate::level::ObjectId;
use crate::sim::objects::{Chime, Door, Exit, Key, Loot, Sensor, Source, Trigger, Zone};
use crate::sim::{LevelData, Object, Sim, WorldQuery};

/// Each door takes two passes over the map, so only as many are tried as keep the cells within this.
const MAX_CELLS: usize = 4_000_000;

#[derive(Serialize)]
pub struct Trap {
    pub door: ObjectId,
    /// On the side of it from which there is no way out.
    pub tile: [i32; 2],
}

pub fn find(level_data: &Arc<LevelData>) -> Vec<Trap> {
    among(level_data, |_, _| true)
}

/// Only the gates that a prize drops. Whoever takes that is shut in for certain.
pub fn sprung_by_prizes(level_data: &Arc<LevelData>) -> Vec<Trap> {
    among(level_data, |query, door| {
        query.was_on_at_start(door)
            && query.each::<Loot>().any(|(object, loot)| loot.prize && query.targets(object).contains(&door))
    })
}

fn among(level_data: &Arc<LevelData>, is_tried: impl Fn(WorldQuery, Object) -> bool) -> Vec<Trap> {
    let sim = Sim::new(level_data.clone());
    let (query, from_start) = (sim.query(), LazyCell::new(|| explore(level_data, &Outset::default())));
    let wiring = LazyCell::new(|| {
        Vec::from_iter(query.each::<Source>().map(|(source, _)| (source, query.final_targets(source))))
    });
    let doors = level_data
        .objects_with::<Door>()
        .iter()
        .filter(|&&door| level_data.is_wired(door.id) && is_tried(query, door));
    let mut traps = Vec::new();
    for &door in doors.take(MAX_CELLS / level_data.level.tiles.size().element_product() as usize) {
        let sources = Vec::from_iter(
            wiring.iter().filter(|(_, targets)| targets.contains(&door)).map(|&(source, _)| source),
        );
        for side in
            SIDES.map(|side| cell_of(door.pos) + side).into_iter().filter(|&side| from_start.is_free(side))
        {
            let inside = explore(level_data, &Outset { proved: None, shut_in: Some((side, door)) });
            let has_exit =
                level_data.objects_with::<Exit>().iter().any(|&exit| can_work(query, &inside, exit));
            if !has_exit && stays_shut(query, &inside, door, &sources) {
                traps.push(Trap { door: door.id, tile: side.into() });
            }
        }
    }
    traps
}

fn stays_shut(query: WorldQuery, inside: &Reach, door: Object, sources: &[Object]) -> bool {
    let is_for_good = |&source: &Object| {
        query.has::<Loot>(source) || query.get::<Trigger>(source).is_some_and(|trigger| trigger.once)
    };
    let only_holds =
        sources.iter().all(|&source| query.get::<Source>(source).is_some_and(|source| source.holds));
    if query.was_on_at_start(door) && only_holds {
        // A gate, which goes up again as soon as it is let go.
        return sources.iter().any(|source| is_for_good(source) && can_work(query, inside, *source));
    }
    let lock = query.get::<Door>(door).and_then(|door| door.key.clone());
    let is_at_hand = |(object, key): (Object, hecs::Ref<Key>)| {
        Some(&key.name) == lock.as_ref() && can_work(query, inside, object)
    };
    let opens = |source: &Object| {
        is_for_good(source) || query.has::<Chime>(*source) || can_work(query, inside, *source)
    };
    lock.is_some() && !query.each::<Key>().any(is_at_hand) && !sources.iter().any(opens)
}

fn can_work(query: WorldQuery, inside: &Reach, object: Object) -> bool {
    if let Some(zone) = query.get::<Zone>(object) {
        return cells_between(cell_of(zone.0.min + 0.01), cell_of(zone.0.max - 0.01))
            .any(|cell| inside.is_free(cell));
    }
    if query.has::<Sensor>(object) {
        let radius = query.level_data.tuning.glow_radius;
        return cells_between(cell_of(object.pos - radius), cell_of(object.pos + radius)).any(|cell| {
            (inside.is_free(cell) || inside.air.contains(&cell))
                && query.shines_on(centre_of(cell), radius, object.pos)
        });
    }
    inside.objects.get(&object.id) == Some(&Access::Free)
}
