//! The objects of a house: each room's own, its treasure, the locks, and all that the prize sets off.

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
/// How far the letter should lie from any door, and may lie from the start. In tiles, squared.
const LETTER_CLEARANCE: i32 = 8;
const LETTER_RANGE: i32 = 10;
/// Round a hidden door, in tiles.
const HINT_RANGE: i32 = 2;

/// Gives the treasures and levers, in the order that the heist is meant to take them.
pub fn furnish(
    sketch: &mut Sketch,
    heist: &Heist,
    layout: &Layout,
    story: &Story,
    rng: &mut Rng,
) -> Vec<ObjectId> {
    let (mut set_off, mut treasures) = (Vec::new(), vec![Vec::new(); layout.rooms.len()]);
    for (index, &(doorway, way)) in layout.openings.iter().enumerate() {
        let words = match way {
            Way::Curtain => continue,
            Way::Door => "door".to_owned(),
            Way::Secret => "door secret".to_owned(),
            Way::Locked if heist.lock == Lock::Lever => "door gate key=none name=lock".to_owned(),
            Way::Locked if heist.lock == Lock::Hidden => {
                let corners =
                    [doorway.cell - HINT_RANGE, doorway.cell + HINT_RANGE + 1].map(|corner| corner.as_vec2());
                sketch.add(
                    "hint text=\"A draught, from a blank wall. The thrown glow shows up a false one.\"",
                    &corners,
                );
                "door secret".to_owned()
            }
            Way::Locked => "door key=master".to_owned(),
            Way::Portcullis => format!("door gate open key=none name=gate{index}"),
            Way::Escape => format!("door gate key=none name=gate{index}"),
        };
        sketch.add_at(&words, doorway.cell);
        if matches!(way, Way::Portcullis | Way::Escape) {
            set_off.push(format!("gate{index}"));
        }
    }
    for (stage, room) in layout.rooms.iter().enumerate() {
        for thing in room.things.iter().filter(|thing| !thing.is_prize()) {
            let id = sketch.add(&words_of(thing, stage), &thing.points);
            let is_lever = thing.class == "switch" && !thing.properties.contains_key("seconds");
            treasures[stage].extend((is_lever || thing.class == "loot").then_some(id));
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
            // A puzzle that guards nothing is only scenery.
            Treasure::None if !room.needs_throw() => continue,
            Treasure::None | Treasure::Loot => {
                format!("loot {small} value={}", 50 * u32::from(room.difficulty) + 10 * rng.u32(..6))
            }
            Treasure::SideJob => {
                let (job, look) = pick(&WORDS.side_jobs, rng);
                format!("loot {small} value=250 look={look} objective={}", quoted(job))
            }
            Treasure::Opener => match (heist.lock, walker(room)) {
                (Lock::Lever, _) => "switch target=lock".to_owned(),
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
        treasures[stage].push(sketch.add(&words, &spot.points));
    }
    let (entrance, door) = (&layout.rooms[0], layout.exit.cell);
    sketch.add("start", &[entrance.start]);
    let is_in_hedge = entrance.shell.contains(&door) && entrance.wall.word == "wall-hedge";
    let way = if is_in_hedge { "gate" } else { "door" };
    sketch.add(&format!("exit way={way}"), &[door.as_vec2(), (door + 1).as_vec2()]);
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
    let is_near = |cell: Cell| cell.distance_squared(cell_of(entrance.start)) <= LETTER_RANGE;
    let floor = entrance
        .inside
        .iter()
        .filter(|&&cell| !is_hidden_by_him(cell) && !sketch.is_painted(cell, SketchLayer::Furniture));
    if let Some(&cell) = floor.max_by_key(|&&cell| (is_near(cell), clearance(cell), rng.u8(..))) {
        sketch.add_at(&format!("letter text={}", quoted(letter(heist, layout, story, rng))), cell);
    }
    [0].iter().chain(&heist.order).flat_map(|&stage| &treasures[stage]).copied().collect()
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
    let room_with = |treasure| {
        let stage = heist.stages.iter().position(|stage| stage.holds == treasure);
        &layout.rooms[stage.expect("a heist has a prize, and an opener for any lock")]
    };
    let name = |treasure| format!("the {}", room_with(treasure).title.to_lowercase());
    let (clues, placed) = (story.lock_clues, |clue: &str| clue.replace("{place}", &name(Treasure::Opener)));
    let lock = match heist.lock {
        Lock::Hidden => clues.hidden.clone(),
        Lock::Lever => placed(&clues.lever),
        Lock::Belt if walker(room_with(Treasure::Opener)).is_some() => placed(&clues.belt),
        _ => placed(&clues.key),
    };
    story
        .letter
        .replace("{room}", &name(Treasure::Prize))
        .replace("{lock}", &lock)
        .replace("{postscript}", pick::<String>(&WORDS.postscripts, rng))
}
