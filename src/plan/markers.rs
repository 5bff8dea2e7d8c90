//! A level's objects and the ways between them.

use super::sheet::{Colour, FAINT, INK, PAPER, Sheet, Stroke, TextRole, corners};
use crate::geom::{Area, Vec2, direction, vec2};
use crate::level::classes::Variant;
use crate::level::{ObjectId, Route};
use crate::sim::objects::{Door, Exit, Key, Light, Loot, Pickup, Shield, Stop, Zone};
use crate::sim::{Object, Whereabouts, WorldQuery};

const NAVY: Colour = [0x26, 0x3f, 0x8b];
const WINE: Colour = [0x8e, 0x21, 0x46];
pub const ROUTE: Stroke = Stroke { colour: NAVY, width: 2.0, dash: None };
pub const WIRE: Stroke = Stroke { colour: [0x56, 0x3a, 0x6b], width: 1.5, dash: Some((6.0, 5.0)) };
pub const LIGHT: Stroke = Stroke { colour: [0xb0, 0x7d, 0x10], width: 1.8, dash: Some((0.1, 5.0)) };
const EXIT: Stroke = Stroke { colour: [0x2d, 0x7a, 0x45], width: 3.0, dash: None };
const PLATE: [Stroke; 2] =
    [Stroke { colour: INK, width: 7.0, dash: None }, Stroke { colour: PAPER, width: 3.0, dash: None }];
const HINT: Stroke = Stroke { colour: FAINT, width: 1.0, dash: Some((3.0, 4.0)) };

const MIN_ICON_PIXELS: f32 = 14.0;
/// With tiles of fewer pixels, labels would cover the plan.
const MIN_LABELLED: f32 = 16.0;
const MAX_LABEL: usize = 14;

/// An object as it is shown.
pub struct Marker {
    pub icon: &'static Variant,
    id: Option<ObjectId>,
    pos: Vec2,
    note: String,
}

/// In the order of drawing: areas lie lowest, and pickups on top of what they stand on.
pub fn markers(query: WorldQuery) -> Vec<Marker> {
    let mut objects = query.level_data.objects().to_vec();
    // A stop is a filled point of its route, with an arrow.
    objects.retain(|&object| !query.has::<Stop>(object));
    objects.sort_by_key(|&object| (!query.has::<Zone>(object), query.has::<Pickup>(object)));
    let object_marker = |object: Object| {
        let note = note(query, object).chars().take(MAX_LABEL).collect();
        // Beside its carrier, who would hide it.
        let pos =
            object.pos + if query.is_at(object, Whereabouts::OnBelt) { vec2(0.6, 0.4) } else { Vec2::ZERO };
        Marker { icon: query.kind(object).variant, id: Some(object.id), pos, note }
    };
    let character = |name: &str, id, pos, note: &str| {
        let (_, icon) = Variant::named(name).expect("the start and every role have an icon");
        Marker { icon, id, pos, note: note.to_owned() }
    };
    let level = &query.level_data.level;
    let guards = level.guards.iter().map(|guard| character(guard.role.into(), Some(guard.id), guard.pos, ""));
    objects
        .into_iter()
        .map(object_marker)
        .chain(guards)
        .chain([character("start", None, level.start, "start")])
        .collect()
}

fn note(query: WorldQuery, object: Object) -> String {
    if let Some(door) = query.get::<Door>(object) {
        door.key.as_deref().unwrap_or(if query.is_on(object) { "open" } else { "" }).to_owned()
    } else if let Some(key) = query.get::<Key>(object) {
        key.name.clone()
    } else if let Some(loot) = query.get::<Loot>(object) {
        loot.value.to_string()
    } else if query.has::<Exit>(object) && !query.is_on(object) {
        "barred".to_owned()
    } else if query.is_house_light(object) && !query.is_on(object) {
        "off".to_owned()
    } else {
        String::new()
    }
}

pub fn draw_objects(sheet: &mut Sheet, query: WorldQuery) {
    let size = (sheet.scale * 1.1).max(MIN_ICON_PIXELS);
    for guard in &query.level_data.level.guards {
        for &angle in guard.looks.iter().flat_map(|(angles, _)| angles).chain([&guard.facing]) {
            sheet.arrowhead(
                sheet.at(guard.pos) + direction(angle) * size * 0.7,
                direction(angle),
                size * 0.36,
                INK,
            );
        }
    }
    for (pos, heading) in
        query.each::<Stop>().filter_map(|(object, stop)| Some((object.pos, direction(stop.facing?))))
    {
        sheet.arrowhead(sheet.at(pos) + heading * size * 0.45, heading, size * 0.3, NAVY);
    }
    for Marker { icon, id, pos, note } in markers(query) {
        let centre = sheet.at(pos);
        match id.and_then(|id| query.get::<Shield>(query.level_data.object(id)?)) {
            Some(shield) => {
                let half = direction(shield.facing).perp() * sheet.scale * 0.6;
                PLATE.iter().for_each(|&stroke| sheet.line(&[centre - half, centre + half], stroke));
            }
            None => sheet.icon(icon, centre, size),
        }
        if sheet.scale < MIN_LABELLED {
            continue;
        }
        if let Some(id) = id {
            sheet.text(&id.to_string(), centre + vec2(0.45, -0.3) * size, TextRole::Label(FAINT));
        }
        if !note.is_empty() {
            sheet.text(&note, centre + vec2(0.0, size * 0.4 + 8.0), TextRole::Label(WINE));
        }
    }
}

/// All that is drawn as a line: areas, the reach of lights, wires and routes.
pub fn draw_lines(sheet: &mut Sheet, query: WorldQuery) {
    for (object, area) in query.zones::<Zone>() {
        let stroke = if query.has::<Exit>(object) { EXIT } else { HINT };
        sheet.line(&corners(Area { min: sheet.at(area.min), max: sheet.at(area.max) }), stroke);
    }
    for (object, light) in query.each::<Light>().filter(|&(object, _)| query.is_house_light(object)) {
        let outline = lit_outline(query, object.pos, light.radius);
        sheet.line(&outline.into_iter().map(|point| sheet.at(point)).collect::<Vec<_>>(), LIGHT);
    }
    for wire in query.wires() {
        let [from, to] = wire.map(|end| sheet.at(end));
        sheet.line(&[from, to], WIRE);
        sheet.arrowhead(from.lerp(to, 0.6), (to - from).normalize_or_zero(), 11.0, WIRE.colour);
    }
    let mut searched = 0.0;
    for route in &query.level_data.level.routes {
        draw_route(sheet, route, query, &mut searched);
    }
}

/// The outline of what a light reaches.
fn lit_outline(query: WorldQuery, light: Vec2, radius: f32) -> Vec<Vec2> {
    let ray = |degrees: u16| {
        let end = light + direction(degrees.into()) * radius;
        crate::geom::first_hit(light, end, |cell| query.stops_light(cell)).map_or(end, |hit| hit.pos)
    };
    (0..=360).step_by(4).map(ray).collect()
}

fn draw_route(sheet: &mut Sheet, route: &Route, query: WorldQuery, searched: &mut f32) {
    for way in query.ways_along(route, searched) {
        let points: Vec<_> = way.into_iter().map(|point| sheet.at(point)).collect();
        sheet.line(&points, ROUTE);
        let longest = points.windows(2).max_by_key(|leg| leg[0].distance(leg[1]).to_bits());
        if let Some(&[from, to]) = longest.filter(|_| route.looped) {
            sheet.arrowhead((from + to) / 2.0, (to - from).normalize_or_zero(), 14.0, NAVY);
        }
    }
    for &point in &route.points {
        let fill =
            if query.stop_at(point).map_or(route.wait, |(_, stop)| stop.wait) > 0.0 { NAVY } else { PAPER };
        sheet.ring(sheet.at(point), (sheet.scale / 8.0).max(2.0), Some(fill), ROUTE);
    }
}
