//! What the burglar needs and cannot have: keys, loot and a way out.

use std::collections::BTreeSet;

use super::reach::{Access, Reach, needed_objects};
use super::report::Report;
use crate::geom::{Area, Cell, Grid, Vec2, cell_of, cells_between, centre_of, ivec2};
use crate::level::quoted;
use crate::sim::objects::{Door, Exit, Hook, Key, Pickup, Sensor, Shield, Source};
use crate::sim::{Object, Traits, WorldQuery};
use crate::spelling::nearest_word;

/// Only this many names are searched for the one that a door meant.
const MAX_SUGGESTIONS: usize = 50;

pub fn check_locks(query: WorldQuery, report: &mut Report) {
    let keys: BTreeSet<_> = query.each::<Key>().map(|(_, key)| key.name.clone()).collect();
    let locks: BTreeSet<_> = query.each::<Door>().filter_map(|(_, door)| door.key.clone()).collect();
    let wired: BTreeSet<_> = query.each::<Source>().flat_map(|(_, source)| source.targets.clone()).collect();
    let spare: Vec<_> = keys.difference(&locks).map(String::as_str).filter(|name| !name.is_empty()).collect();
    for (object, door) in query.each::<Door>() {
        let Some(name) = door.key.as_deref() else { continue };
        if !keys.contains(name) && !wired.contains(&object.id) && !report.proved.objects.contains(&object.id)
        {
            let advice = match nearest_word(name, spare.iter().copied().take(MAX_SUGGESTIONS)) {
                Some(meant) => format!("did you mean {}?", quoted(meant)),
                None => "add that key or a switch for the door, or clear its `key`".to_owned(),
            };
            report.error(Some(object.id), format!("no key is named {}; {advice}", quoted(name)));
        }
    }
    for (object, key) in
        query.each::<Key>().filter(|(_, key)| spare.binary_search(&key.name.as_str()).is_ok())
    {
        let message = format!("no door asks for the key {}; set a door's `key` to it", quoted(&key.name));
        report.warning(Some(object.id), message);
    }
}

pub fn check_reach(reach: &Reach, query: WorldQuery, report: &mut Report) {
    if reach.guessed {
        let message = "too many things can be reached only by a throw for all to be tried; \
                       use `solve --all-loot`, or play the level";
        report.warning(None, message);
    }
    for &object in &reach.doubtful {
        let what = &query.kind(object).variant.name;
        report.warning(Some(object.id), format!("no straight throw gets to the {what}, though one that bends or glances may; prove it with `solve` and `check --replay`"));
    }
    check_gadgets(reach, query, report);
    for object in needed_objects(query) {
        let access = reach.objects.get(&object.id).copied();
        if access != Some(Access::Free) && !report.misplaced.contains(&object.id) {
            let message = behind_own_door(object, access, query);
            let message = message.unwrap_or_else(|| out_of_reach(&query.kind(object).variant.name, access));
            report_out_of_reach(object, message, access, query, report);
        }
    }

    let (level, free) = (&report.draft.level, SummedAreaTable::of(&reach.cells));
    for (exit, area) in query.zones::<Exit>() {
        // The burglar's centre must be inside it, and that stays a body's radius from any wall.
        let half = (area.size() / 2.0 - query.level_data.tuning.body_radius).max(Vec2::ZERO);
        if !free.any_in(Area::around(area.centre(), half)) {
            let centre = cell_of(area.centre());
            let message = match level.tile(centre).stops_flight() {
                true => "the exit is inside a wall, out of reach; move it onto floor".to_owned(),
                false => out_of_reach("exit", reach.cells.get(centre).flatten()),
            };
            report_out_of_reach(exit, message, reach.cells.get(centre).flatten(), query, report);
        } else if query.state.prizes_left == 0 && area.contains(level.start) {
            report.warning(Some(exit.id), "the level is won at its start; move the exit, or add a prize");
        }
    }
}

/// It is an error only where nothing that the household does could bring it within reach.
fn report_out_of_reach(
    object: Object,
    message: String,
    access: Option<Access>,
    query: WorldQuery,
    report: &mut Report,
) {
    let (level_data, level) = (query.level_data, &report.draft.level);
    let is_opened = |door: Object| {
        let region = level_data.region(cell_of(door.pos));
        !query.is_secret(door)
            && level.guards.iter().any(|guard| {
                Traits::of(guard.role).opens_doors && level_data.region_near(guard.pos) == region
            })
    };
    let doubt = match access {
        _ if query.get::<Pickup>(object).is_some_and(|pickup| pickup.carrier.is_some()) => {
            "unless its carrier can be lured nearer"
        }
        Some(Access::Behind(door)) if level_data.object(door).is_some_and(is_opened) => {
            "unless he can slip through when one of the household opens it"
        }
        _ => return report.error(Some(object.id), message),
    };
    report.warning(Some(object.id), message.replacen("; ", &format!(", {doubt}; "), 1));
}

/// Hooks and shields that the boomerang cannot get to, and sensors that no light can.
fn check_gadgets(reach: &Reach, query: WorldQuery, report: &mut Report) {
    let level_data = query.level_data;
    let is_flown = |cell| reach.cells.get(cell).flatten().is_some() || reach.air.contains(&cell);
    let is_locked_away = |cell| reach.cells.get(cell).flatten().is_some_and(|access| access != Access::Free);
    let any_near = |object: Object, radius: f32, counts: &dyn Fn(Cell) -> bool| {
        cells_between(cell_of(object.pos - radius), cell_of(object.pos + radius))
            .any(|cell| counts(cell) && query.in_sight(centre_of(cell), object.pos))
    };
    for &object in level_data.objects_with::<Hook>().iter().chain(level_data.objects_with::<Shield>()) {
        if !is_flown(cell_of(object.pos))
            && !any_near(object, 1.0, &is_locked_away)
            && !report.proved.objects.contains(&object.id)
            && !report.misplaced.contains(&object.id)
        {
            let what = &query.kind(object).variant.name;
            report.warning(
                Some(object.id),
                format!("no throw can get to the {what}; open a way to it, or move it"),
            );
        }
    }
    let has_lantern = report.draft.level.guards.iter().any(|guard| Traits::of(guard.role).lantern);
    for (object, sensor) in query.each::<Sensor>() {
        let may_be_lit = has_lantern && !sensor.green
            || level_data.lights_near(object.pos).next().is_some()
            || any_near(object, level_data.tuning.glow_radius, &is_flown);
        if !may_be_lit && !report.misplaced.contains(&object.id) {
            report
                .warning(Some(object.id), "no light can fall on the sensor; move it, or put a light near it");
        }
    }
}

fn behind_own_door(object: Object, access: Option<Access>, query: WorldQuery) -> Option<String> {
    let (Access::Behind(door), key) = (access?, query.get::<Key>(object)?) else { return None };
    (query.get::<Door>(query.level_data.object(door)?)?.key.as_ref() == Some(&key.name)).then(|| {
        format!(
            "the key {} is behind its own door, object {door}; move it to where the burglar or his boomerang can get",
            quoted(&key.name)
        )
    })
}

fn out_of_reach(what: &str, access: Option<Access>) -> String {
    match access {
        Some(Access::Behind(door)) => format!(
            "the {what} is out of reach behind the locked door {door}; put its key or a switch within reach"
        ),
        _ => format!("the {what} is out of reach from the start; open a way to it, or move it"),
    }
}

/// For each cell, how many that are freely reached lie neither below it nor to its right.
struct SummedAreaTable(Grid<u32>);

impl SummedAreaTable {
    fn of(cells: &Grid<Option<Access>>) -> Self {
        let mut table = Self(cells.map(|_| 0));
        for cell in cells.cells() {
            let own = u32::from(cells.get(cell) == Some(Some(Access::Free)));
            table.0.set(cell, own + table.at(cell - Cell::X) + table.at(cell - Cell::Y) - table.at(cell - 1));
        }
        table
    }

    fn at(&self, cell: Cell) -> u32 {
        self.0.get(cell.min(self.0.origin() + self.0.size() - 1)).unwrap_or(0)
    }

    fn any_in(&self, area: Area) -> bool {
        let (before, last) = (cell_of(area.min) - 1, cell_of(area.max));
        self.at(last) + self.at(before) > self.at(ivec2(before.x, last.y)) + self.at(ivec2(last.x, before.y))
    }
}
