//! A level's objects and the ways between them.

use std::sync::Arc;

use super::sheet::{Colour, FAINT, INK, PAPER, Pen, Sheet, Type, corners, length};
use crate::geom::{Area, Vec2, centre_of, direction, vec2};
use crate::level::{Level, ObjectId, Route, SwitchTarget};
use crate::sim::{LevelData, Sim, WorldQuery};

const NAVY: Colour = [0x26, 0x3f, 0x8b];
const WINE: Colour = [0x8e, 0x21, 0x46];
pub const ROUTE: Pen = Pen { colour: NAVY, width: 2.0, dash: None };
pub const WIRE: Pen = Pen { colour: [0x56, 0x3a, 0x6b], width: 1.5, dash: Some((6.0, 5.0)) };
pub const LIGHT: Pen = Pen { colour: [0xb0, 0x7d, 0x10], width: 1.8, dash: Some((0.1, 5.0)) };
const EXIT: Pen = Pen { colour: [0x2d, 0x7a, 0x45], width: 3.0, dash: None };
const HINT: Pen = Pen { colour: FAINT, width: 1.0, dash: Some((3.0, 4.0)) };

const SMALLEST_ICON: f32 = 14.0;
/// With tiles of fewer pixels, labels would cover the plan.
const MIN_LABELLED: f32 = 16.0;
const MAX_LABEL: usize = 14;
/// Once finding the ways that are walked may have searched this many cells, the remaining points are joined straight.
const MAX_CELLS_SEARCHED: f32 = 3e6;

/// An object as it is shown.
pub struct Mark {
    /// One of the kit's icons.
    pub icon: &'static str,
    id: Option<ObjectId>,
    pos: Vec2,
    note: String,
}

pub fn marks(level: &Level) -> Vec<Mark> {
    let mut marks = Vec::new();
    let mut add = |icon, id, pos, note: &str| {
        marks.push(Mark { icon, id, pos, note: note.chars().take(MAX_LABEL).collect() });
    };
    for hint in &level.hints {
        add("hint", Some(hint.id), hint.area.centre(), "");
    }
    for exit in &level.exits {
        add("exit", Some(exit.id), exit.area.centre(), "");
    }
    for door in &level.doors {
        let note = door.key.as_deref().unwrap_or(if door.open { "open" } else { "" });
        add("door", Some(door.id), centre_of(door.cell), note);
    }
    level.wardrobes.iter().for_each(|spot| add("wardrobe", Some(spot.id), spot.pos, ""));
    level.plants.iter().for_each(|spot| add("plant", Some(spot.id), spot.pos, ""));
    level.clocks.iter().for_each(|clock| add("clock", Some(clock.id), clock.pos, ""));
    level.switches.iter().for_each(|switch| add("switch", Some(switch.id), switch.pos, ""));
    for light in &level.lights {
        add(light.kind.into(), Some(light.id), light.pos, if light.on { "" } else { "off" });
    }
    level.keys.iter().for_each(|key| add("key", Some(key.id), key.pos, &key.name));
    for loot in &level.loot {
        add(if loot.prize { "prize" } else { "loot" }, Some(loot.id), loot.pos, &loot.value.to_string());
    }
    level.guards.iter().for_each(|guard| add(guard.role.into(), Some(guard.id), guard.pos, ""));
    add("start", None, level.start, "start");
    marks
}

pub fn draw_objects(sheet: &mut Sheet, level: &Level) {
    let size = (sheet.scale * 1.1).max(SMALLEST_ICON);
    for guard in &level.guards {
        let heading = direction(guard.facing);
        sheet.arrowhead(sheet.at(guard.pos) + heading * size * 0.7, heading, size * 0.36, INK);
    }
    for Mark { icon, id, pos, note } in marks(level) {
        let centre = sheet.at(pos);
        sheet.icon(icon, centre, size);
        if sheet.scale < MIN_LABELLED {
            continue;
        }
        if let Some(id) = id {
            sheet.text(&id.to_string(), centre + vec2(0.45, -0.3) * size, Type::Label(FAINT));
        }
        if !note.is_empty() {
            sheet.text(&note, centre + vec2(0.0, size * 0.4 + 8.0), Type::Label(WINE));
        }
    }
}

/// All that is drawn as a line: areas, the reach of lights, wires and routes.
pub fn draw_ways(sheet: &mut Sheet, level_data: &Arc<LevelData>) {
    let level = &level_data.level;
    let exits = level.exits.iter().map(|exit| (exit.area, EXIT));
    for (area, pen) in level.hints.iter().map(|hint| (hint.area, HINT)).chain(exits) {
        sheet.line(&corners(Area { min: sheet.at(area.min), max: sheet.at(area.max) }), pen);
    }
    let sim = Sim::new(level_data.clone());
    for (index, light) in level.lights.iter().enumerate() {
        let outline = pool(sim.query(), light.pos, level_data.light_radius(index));
        sheet.line(&outline.into_iter().map(|point| sheet.at(point)).collect::<Vec<_>>(), LIGHT);
    }
    for switch in &level.switches {
        let target = match switch.target {
            Some(SwitchTarget::Light(light)) => level.lights[light].pos,
            Some(SwitchTarget::Door(door)) => centre_of(level.doors[door].cell),
            None => continue,
        };
        sheet.line(&[sheet.at(switch.pos), sheet.at(target)], WIRE);
    }
    let mut searched = 0.0;
    for route in &level.routes {
        draw_route(sheet, route, sim.query(), &mut searched);
    }
}

/// The outline of what a light reaches.
fn pool(query: WorldQuery, light: Vec2, radius: f32) -> Vec<Vec2> {
    let ray = |degrees: u16| {
        let end = light + direction(degrees.into()) * radius;
        crate::geom::first_hit(light, end, |cell| query.stops_light(cell)).map_or(end, |hit| hit.pos)
    };
    (0..=360).step_by(4).map(ray).collect()
}

/// The corners of the way that is walked, both ends included. Adds what finding it may have cost to `searched`.
pub fn way(query: WorldQuery, from: Vec2, to: Vec2, searched: &mut f32) -> Vec<Vec2> {
    let found = (*searched < MAX_CELLS_SEARCHED).then(|| query.find_path(from, to, true)).flatten();
    let way: Vec<_> = [from].into_iter().chain(found.unwrap_or(vec![to])).collect();
    let (tiles, cells) = (length(&way), query.level_data.level.tiles.size().element_product() as f32);
    // A straight way takes no search, and no search strays further than the way is long.
    *searched += if way.len() == 2 { tiles } else { (tiles * tiles).min(cells) };
    way
}

fn draw_route(sheet: &mut Sheet, route: &Route, query: WorldQuery, searched: &mut f32) {
    let stops: Vec<_> =
        route.points.iter().chain(route.looped.then_some(&route.points[0])).copied().collect();
    for (&from, &to) in stops.iter().zip(&stops[1..]) {
        let points: Vec<_> =
            way(query, from, to, searched).into_iter().map(|point| sheet.at(point)).collect();
        sheet.line(&points, ROUTE);
        let longest = points.windows(2).max_by_key(|leg| leg[0].distance(leg[1]).to_bits());
        if let Some(&[from, to]) = longest.filter(|_| route.looped) {
            sheet.arrowhead((from + to) / 2.0, (to - from).normalize_or_zero(), 14.0, NAVY);
        }
    }
    for &point in &route.points {
        let fill = if route.wait > 0.0 { NAVY } else { PAPER };
        sheet.ring(sheet.at(point), (sheet.scale / 8.0).max(2.0), Some(fill), ROUTE);
    }
}
