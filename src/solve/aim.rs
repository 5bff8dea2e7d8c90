//! Where to aim so that the boomerang gets to a thing: straight, off shields, or on a way home that is bent.

use super::cost_field::CostField;
use crate::geom::{SIDES, Vec2, cell_of, direction, disc_fits};
use crate::sim::objects::{Hook, Sensor, Shield};
use crate::sim::{FlightEnd, FlightPath, Object, WorldQuery};

/// A person's aim is off by about this much.
pub const AIM_ERROR: f32 = 0.2;
/// A silent throw stops this short of the wall.
pub const SHORT_OF_THE_WALL: f32 = 0.45;
/// Across a shield's plate, in tiles from its middle.
const PLATE: f32 = 0.6;
const MAX_SHIELDS_TRIED: usize = 12;

/// Whether a throw on this path does to the object whatever a throw can.
pub fn works(query: WorldQuery, path: &FlightPath, object: Object) -> bool {
    if query.has::<Hook>(object) {
        path.end == FlightEnd::Hook(object)
    } else if query.has::<Sensor>(object) {
        query.shines_on(path.last(), query.level_data.tuning.glow_radius, object.pos)
    } else {
        query.path_touches(path, object)
    }
}

/// Where the boomerang must pass: for a switch in a wall, just off its face.
pub fn spot_of(query: WorldQuery, object: Object, from: Vec2) -> Vec2 {
    let face =
        query.wall_faces(object).and_then(|faces| faces.min_by_key(|face| face.distance(from).to_bits()));
    face.map_or(object.pos, |face| face + (cell_of(face) - cell_of(object.pos)).as_vec2() * AIM_ERROR)
}

/// At the object or, where something is in the way, just past one side of it.
pub fn straight(query: WorldQuery, from: Vec2, object: Object) -> Option<Vec2> {
    let spot = spot_of(query, object, from);
    let side = (spot - from).normalize_or_zero().perp() * query.level_data.tuning.touch_radius * 0.85;
    let aims = [spot, spot + side, spot - side].into_iter();
    // A sensor behind glass is lit from this side of it.
    let mut aims = aims.map(|aim| {
        if query.has::<Sensor>(object) { short_of_walls(query, from, aim, SHORT_OF_THE_WALL) } else { aim }
    });
    aims.find(|&aim| works(query, &query.flight_path(from, aim), object))
}

/// Tries `samples` points across each shield in sight, and gives the middle of the widest range that works.
pub fn off_shields(
    query: WorldQuery,
    from: Vec2,
    samples: u8,
    works: impl Fn(&FlightPath) -> bool,
) -> Option<Vec2> {
    let in_sight = query.each::<Shield>().filter(|(shield, _)| {
        query.level_data.throw_target(from, shield.pos) == shield.pos
            && query.flight_hit(from, shield.pos).is_none()
    });
    let ranges = in_sight.take(MAX_SHIELDS_TRIED).map(|(object, shield)| {
        let aim = |sample: u8| {
            object.pos
                + direction(shield.facing).perp()
                    * PLATE
                    * ((f32::from(sample) + 0.5) / f32::from(samples) * 2.0 - 1.0)
        };
        Vec::from_iter((0..samples).map(aim).filter(|&aim| works(&query.flight_path(from, aim))))
    });
    ranges.max_by_key(Vec::len).and_then(|aims| aims.get(aims.len() / 2).copied())
}

pub fn direct(query: WorldQuery, from: Vec2, object: Object, samples: u8) -> Option<Vec2> {
    straight(query, from, object)
        .or_else(|| off_shields(query, from, samples, |path| works(query, path, object)))
}

/// The end of a throw toward `aim`, this much short of where it would strike.
pub fn short_of_walls(query: WorldQuery, from: Vec2, aim: Vec2, short: f32) -> Vec2 {
    let farthest = query.level_data.throw_target(from, aim);
    query
        .flight_hit(from, farthest)
        .map_or(farthest, |hit| hit.pos - (farthest - from).normalize_or_zero() * short)
}

/// Whether it ends the same way when it is a little off.
pub fn is_forgiving(query: WorldQuery, from: Vec2, aim: Vec2) -> bool {
    let ending = |aim| std::mem::discriminant(&query.flight_path(from, aim).end);
    let side = (aim - from).normalize_or_zero().perp() * AIM_ERROR;
    [aim + side, aim - side].map(ending) == [ending(aim); 2]
}

/// Whether it ends the same way, and touches the same things, when it is off by `error` to any side.
pub fn tolerates(query: WorldQuery, from: Vec2, aim: Vec2, error: f32) -> bool {
    let effect = |aim| {
        let path = query.flight_path(from, aim);
        let objects = query.level_data.objects().iter().copied();
        let touched = objects
            .filter(|&object| query.responds_to_boomerang(object) && query.path_touches(&path, object));
        (std::mem::discriminant(&path.end), path.legs().count(), Vec::from_iter(touched))
    };
    let meant = effect(aim);
    SIDES.into_iter().all(|side| effect(aim + side.as_vec2() * error) == meant)
}

/// The places, within `walk`, where the burglar could stand for the way home from `apex` to pass over `spot`.
pub fn stands(query: WorldQuery, apex: Vec2, spot: Vec2, walks: &CostField, walk: f32) -> Vec<Vec2> {
    const SPACING: f32 = 0.5;
    const SAMPLES: u8 = 60;
    let Some(heading) = (spot - apex).try_normalize().filter(|_| query.flight_hit(apex, spot).is_none())
    else {
        return Vec::new();
    };
    let points = (1..=SAMPLES).map(|sample| spot + heading * f32::from(sample) * SPACING);
    points
        .filter(|&point| {
            walks.distance(cell_of(point)) <= walk
                && disc_fits(point, query.level_data.tuning.body_radius, |cell| query.stops_walkers(cell))
        })
        .collect()
}
