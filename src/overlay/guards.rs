//! The guards' routes, vision cones and AI states.

use super::world_canvas::WorldCanvas;
use crate::geom::{Vec2, direction, first_hit};
use crate::sim::{Activity, Sim, Traits, Whereabouts};
use crate::view::palette::{self, faded};

const RAYS_PER_CONE: usize = 60;
/// More in view than this are bare lines. Their arrows and numbers could not be read, and would take gigabytes.
const MAX_DRESSED_LEGS: usize = 1500;

pub fn draw_routes(world: &mut WorldCanvas, sim: &Sim) {
    let routes = &sim.level().routes;
    let legs = routes.iter().flat_map(|route| {
        let closing = route.points.first().filter(|_| route.looped);
        route.points.iter().copied().zip(route.points.iter().skip(1).chain(closing).copied())
    });
    let legs = Vec::from_iter(legs.filter(|&(from, to)| world.is_visible(from, from.distance(to))));
    if legs.len() > MAX_DRESSED_LEGS {
        return legs.into_iter().for_each(|(from, to)| world.line(from, to, 1.0, palette::ROSE));
    }
    for (from, to) in legs {
        world.line(from, to, 5.0, palette::INK);
        world.line(from, to, 2.0, palette::ROSE);
        let (middle, way) = (world.to_canvas(from.lerp(to, 0.5)), (to - from).normalize_or_zero());
        world.canvas.arrow(middle, way, 18.0, palette::ROSE);
    }
    for route in routes {
        for (index, &point) in route.points.iter().enumerate() {
            if world.is_visible(point, 2.0) {
                let wait = sim.query().stop_at(point).map_or(route.wait, |(_, stop)| stop.wait);
                let wait = if wait > 0.0 { format!(" ({wait} s)") } else { String::new() };
                world.tag(point, 0.0, &format!("{}{wait}", index + 1), palette::ROSE);
            }
        }
    }
}

/// Each cone has three zones: for a burglar who is hidden, lit by the glow, and lit by the house.
pub fn draw_cones(world: &mut WorldCanvas, sim: &Sim) {
    let (tuning, query) = (sim.tuning(), sim.query());
    let zones = [tuning.sight_hidden, tuning.sight_glow, tuning.sight_lit];
    for guard in sim.guards() {
        let traits = Traits::of(guard.role);
        if !traits.guards
            || guard.activity == Activity::Asleep
            || !world.is_visible(guard.pos, tuning.sight_lit)
        {
            continue;
        }
        for &range in &zones[..if traits.sees_light { zones.len() } else { 1 }] {
            let ray = |index: usize| {
                let angle = guard.facing + tuning.cone_degrees * (index as f32 / RAYS_PER_CONE as f32 - 0.5);
                let end = guard.pos + direction(angle) * range;
                first_hit(guard.pos, end, |cell| query.stops_light(cell)).map_or(end, |hit| hit.pos)
            };
            let (unit, fill) = (world.canvas.unit, faded(palette::RED, 0.16));
            let rim: Vec<Vec2> =
                (0..=RAYS_PER_CONE).map(|index| world.to_canvas(ray(index)) * unit).collect();
            let eye = world.to_canvas(guard.pos) * unit;
            world.canvas.painter.shapes(|batch| {
                for pair in rim.windows(2) {
                    batch.gradient_triangle([(eye, fill), (pair[0], fill), (pair[1], fill)]);
                    batch.line(pair[0], pair[1], 1.5 * unit, palette::RED);
                }
            });
        }
    }
}

pub fn draw_states(world: &mut WorldCanvas, sim: &Sim) {
    for (index, guard) in sim.guards().into_iter().enumerate() {
        if !world.is_visible(guard.pos, 2.0) {
            continue;
        }
        if let Some(goal) = guard.goal {
            world.line(guard.pos, goal, 1.0, faded(palette::PAPER, 0.6));
        }
        if let Some(focus) = guard.focus {
            world.line(guard.pos, focus, 1.5, palette::RED);
            world.tag(focus, 0.0, &format!("#{} heeds this", guard.id), palette::FLAME);
        }
        let mut state =
            format!("#{} {}: {:?}, {}", guard.id, guard.role, guard.alert, guard.activity).to_lowercase();
        if guard.suspicion > 0.0 {
            state += &format!(", meter {:.0}%", guard.suspicion * 100.0);
        }
        if guard.tricks_noticed > 0 {
            state += &format!(", tricks {}", guard.tricks_noticed);
        }
        if let Some(spot) = guard.spill {
            world.line(guard.pos, spot, 1.5, palette::GLOW);
            state += &format!(", spill {:.0}%", guard.attention * 100.0);
        }
        for (applies, words) in
            [(guard.dazzled, ", dazzled"), (guard.lantern == Some(false), ", lantern out")]
        {
            state.extend(applies.then_some(words));
        }
        for object in
            sim.level_data().belt_of(index).filter(|&object| sim.query().is_at(object, Whereabouts::OnBelt))
        {
            state += &format!(", carries #{}", object.id);
        }
        world.tag(guard.pos, 24.0, &state, palette::FLAME);
    }
}
