//! The objects of a house: each room's own, its treasure, the locks, and all that the prize sets off.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::heist::{Heist, Lock, Treasure, Way};
use super::layout::Layout;
use super::sketch::{Sketch, quoted};
use super::story::{Story, WORDS, pick};
use crate::geom::{Cell, cell_of, centre_of};
use crate::level::property::Value;
use crate::level::room::{Room, Thing};
use crate::level::sketch::SketchLayer;
use crate::level::{ObjectId, limits};

/// For each room of the house.
const PRIZE_VALUE: usize = 100;
/// In tiles, squared.
const LETTER_CLEARANCE: i32 = 8;

/// Gives the treasures, in the order that the heist is meant to take them.
pub fn furnish(
    sketch: &mut Sketch,
    heist: &Heist,
    layout: &Layout,
    story: &Story,
    rng: &mut Rng,
) -> Vec<ObjectId> {
    let (mut set_off, mut treasures) = (Vec::new(), BTreeMap::new());
    for (index, &(doorway, way)) in layout.openings.iter().enumerate() {
        let words = match way {
            Way::Curtain => continue,
            Way::Door => "door".to_owned(),
            Way::Secret => "door secret".to_owned(),
            Way::Locked if heist.lock == Lock::Levers => "door gate key=none name=lock".to_owned(),
            Way::Locked => "door key=master".to_owned(),
            Way::Portcullis => format!("door gate open key=none name=gate{index}"),
            Way::Escape => format!("door gate key=none name=gate{index}"),
        };
        sketch.add_at(&words, doorway.cell);
        if matches!(way, Way::Portcullis | Way::Escape) {
            set_off.push(format!("gate{index}"));
        }
        if way == Way::Locked && heist.lock == Lock::Levers {
            let levers = heist.stages.iter().filter(|stage| stage.holds == Treasure::Opener).count();
            sketch.add_at(&format!("relay name=levers needs={levers} target=lock"), doorway.cell);
        }
    }
    for (stage, room) in layout.rooms.iter().enumerate() {
        for thing in room.things.iter().filter(|thing| !thing.is_prize()) {
            sketch.add(&words_of(thing, stage), &thing.points);
        }
        // What a room's own prize would work is left for the house's.
        let targets = room.things.iter().filter(|thing| thing.is_prize()).flat_map(|thing| &thing.properties);
        set_off.extend(targets.filter_map(|(name, value)| match value {
            Value::Reference(id) if name.starts_with("target") => Some(name_of(stage, *id)),
            _ => None,
        }));
    }
    for (stage, room) in layout.rooms.iter().enumerate() {
        let Some(spot) = room.things.iter().find(|thing| thing.is_prize()) else { continue };
        let small = if spot.properties.contains_key("small") { "small" } else { "" };
        let words = match heist.stages[stage].holds {
            Treasure::None => continue,
            Treasure::Loot => {
                format!("loot {small} value={}", 50 * u32::from(room.difficulty) + 10 * rng.u32(..6))
            }
            Treasure::SideJob => {
                let (job, look) = pick(&WORDS.side_jobs, rng);
                format!("loot {small} value=250 look={look} objective={}", quoted(job))
            }
            Treasure::Opener => match (heist.lock, walker(room)) {
                (Lock::Levers, _) => "switch target=levers".to_owned(),
                (Lock::Belt, Some(guard)) => format!("key key=master carrier={}", name_of(stage, guard)),
                _ => "key key=master".to_owned(),
            },
            Treasure::Prize => {
                sketch.add("lamp radius=1.1", &spot.points);
                let numbered = set_off.iter().take(limits::TARGETS).zip(1..);
                let targets = numbered.map(|(name, number)| {
                    if number == 1 { format!(" target={name}") } else { format!(" target{number}={name}") }
                });
                format!(
                    "loot prize {small} value={} look={}{}",
                    PRIZE_VALUE * heist.stages.len(),
                    story.look,
                    String::from_iter(targets)
                )
            }
        };
        treasures.insert(stage, sketch.add(&words, &spot.points));
    }
    let (entrance, door) = (&layout.rooms[0], layout.front_door.cell);
    sketch.add("start", &[entrance.start]);
    sketch.add("exit way=door", &[door.as_vec2(), (door + 1).as_vec2()]);
    sketch.add("moon radius=2.5", &[centre_of(door)]);
    // Clear of the doors, since the nearest thing is the one that is used.
    let clearance = |cell: Cell| {
        entrance
            .doorways
            .iter()
            .map(|doorway| doorway.cell.distance_squared(cell))
            .min()
            .unwrap_or(0)
            .min(LETTER_CLEARANCE)
    };
    let is_hidden_by_him = |cell: Cell| [cell, cell + Cell::Y].contains(&cell_of(entrance.start));
    let floor = entrance
        .inside
        .iter()
        .filter(|&&cell| !is_hidden_by_him(cell) && !sketch.is_painted(cell, SketchLayer::Furniture));
    if let Some(&cell) =
        floor.max_by_key(|&&cell| (clearance(cell), -cell.distance_squared(cell_of(entrance.start))))
    {
        sketch.add_at(&format!("letter text={}", quoted(letter(heist, layout, story, rng))), cell);
    }
    heist.order.iter().filter_map(|stage| treasures.get(stage).copied()).collect()
}

fn name_of(stage: usize, id: ObjectId) -> String {
    format!("room{stage}-{id}")
}

fn words_of(thing: &Thing, stage: usize) -> String {
    let properties = thing.properties.iter().map(|(name, value)| match value {
        Value::Reference(id) => format!(" {name}={}", name_of(stage, *id)),
        // One room's key opens no door of another.
        Value::Text(key) if *name == "key" => format!(" key={}", quoted(format_args!("{key} {stage}"))),
        _ => format!(" {name}={}", quoted(value)),
    });
    format!(
        "{} name={}{}{}",
        thing.class,
        name_of(stage, thing.id),
        if thing.looped { " loop" } else { "" },
        String::from_iter(properties)
    )
}

/// A man with a round, and so with a back to creep up on.
fn walker(room: &Room) -> Option<ObjectId> {
    let has_belt = |thing: &Thing| {
        thing.properties.get("role").is_some_and(|role| !["hound", "cat"].contains(&&*role.to_string()))
    };
    room.things
        .iter()
        .find(|thing| thing.properties.contains_key("route") && has_belt(thing))
        .map(|guard| guard.id)
}

/// It tells the burglar where everything is.
fn letter(heist: &Heist, layout: &Layout, story: &Story, rng: &mut Rng) -> String {
    let rooms_with = |treasure| {
        layout
            .rooms
            .iter()
            .zip(&heist.stages)
            .filter(move |(_, stage)| stage.holds == treasure)
            .map(|(room, _)| room)
    };
    let names = |treasure| {
        Vec::from_iter(rooms_with(treasure).map(|room| format!("the {}", room.title.to_lowercase())))
            .join(" and ")
    };
    let lock = match heist.lock {
        Lock::Levers => "The gate is worked from",
        Lock::Belt if rooms_with(Treasure::Opener).any(|room| walker(room).is_some()) => {
            "The key is on the belt of the man in"
        }
        _ => "The key is kept in",
    };
    story
        .letter
        .replace("{room}", &names(Treasure::Prize))
        .replace("{lock}", &format!("{lock} {}", names(Treasure::Opener)))
        .replace("{postscript}", pick::<String>(&WORDS.postscripts, rng))
}
