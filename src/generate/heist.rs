//! The plan of a heist, before it has a floor: from the entrance to the prize, and back or out by another door, with a wing for the key.

use fastrand::Rng;

use super::story::pick;

/// The difficulties of a house's rooms.
struct Rooms {
    way_in: &'static [u8],
    wing: u8,
    vault: u8,
    way_out: &'static [u8],
}

/// For each difficulty of house.
const ROOMS: [Rooms; 5] = [
    Rooms { way_in: &[1], wing: 1, vault: 1, way_out: &[] },
    Rooms { way_in: &[1], wing: 2, vault: 1, way_out: &[1] },
    Rooms { way_in: &[2, 2], wing: 2, vault: 2, way_out: &[1] },
    Rooms { way_in: &[2, 2], wing: 2, vault: 3, way_out: &[3] },
    Rooms { way_in: &[2, 2], wing: 3, vault: 3, way_out: &[2, 2] },
];
/// From this difficulty up, the key or the prize is out of reach but for a throw.
const NEEDS_THROW_FROM: u8 = 3;
/// Of the rooms that he only passes through, this many in five have loot.
const LOOT_IN_FIVE: u8 = 3;
/// The front of the house leads to the family's rooms, and the way out is below stairs.
const FRONT: &[&str] = &["state", "state", "study", "garden"];
const PRIVATE: &[&str] = &["state", "study", "bedroom", "bedroom"];
const WING: &[&str] = &["garden", "bedroom", "study", "service", "cellar"];
/// Where a prize that needs a throw is kept.
const SHOWROOMS: &[&str] = &["state", "study", "study", "garden", "garden"];
const BELOW_STAIRS: &[&str] = &["service", "cellar"];

pub struct Heist {
    /// The entrance first, and each after the one that it is entered from.
    pub stages: Vec<Stage>,
    /// That in which a burglar would rob them.
    pub order: Vec<usize>,
    pub lock: Lock,
    pub way_out: WayOut,
    /// A secret passage, which a house is worth having without.
    pub shortcut: Link,
}

/// One room of the plan.
pub struct Stage {
    pub style: &'static str,
    pub difficulty: u8,
    pub holds: Treasure,
    /// The stage that it is entered from, and how.
    pub entry: Option<(usize, Way)>,
    /// It is entered from the far end of that room, so that its question cannot be dodged.
    pub is_beyond: bool,
    /// It should lie near the entrance, to keep the loop short.
    pub turns_home: bool,
    pub needs_throw: bool,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub stages: [usize; 2],
    pub ways: [Way; 2],
}

#[derive(Clone, Copy)]
pub enum WayOut {
    /// Back to the front door.
    Loop(Link),
    /// By a door at the far end of this stage.
    BackDoor(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Treasure {
    None,
    Loot,
    /// A key or a lever.
    Opener,
    Prize,
    SideJob,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Door,
    Curtain,
    Secret,
    /// By the heist's lock.
    Locked,
    /// A gate that the prize drops.
    Portcullis,
    /// A gate that the prize lifts.
    Escape,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Lock {
    Key,
    /// A key, on a belt if the room has a man who walks.
    Belt,
    Lever,
    /// No lock, but a door that looks like the wall.
    Hidden,
}

pub fn plan(difficulty: u8, rng: &mut Rng) -> Heist {
    let Rooms { way_in, wing, vault, way_out } = ROOMS[usize::from(difficulty) - 1];
    let lock = *pick(&[Lock::Key, Lock::Belt, Lock::Lever, Lock::Hidden], rng);
    // The rooms round the prize are of one kind, as in a real house.
    let private = &[*pick(PRIVATE, rng)];
    let entrance = Stage {
        style: "entrance",
        difficulty: 1,
        holds: Treasure::None,
        entry: None,
        is_beyond: false,
        turns_home: false,
        needs_throw: false,
    };
    // A belt is picked by hand, and a hidden door has no key.
    let out_of_reach = (difficulty >= NEEDS_THROW_FROM).then_some(match lock {
        Lock::Key | Lock::Lever => Treasure::Opener,
        Lock::Belt | Lock::Hidden => Treasure::Prize,
    });
    let mut stages = vec![entrance];
    let mut add = |styles: &[&'static str], difficulty, holds, entry, is_beyond, rng: &mut Rng| {
        let turns_home = styles == BELOW_STAIRS || holds == Treasure::Prize;
        stages.push(Stage {
            style: pick::<&str>(styles, rng),
            difficulty,
            holds,
            entry: Some(entry),
            is_beyond,
            turns_home,
            needs_throw: out_of_reach == Some(holds),
        });
        stages.len() - 1
    };
    let plain = |rng: &mut Rng| *pick(&[Way::Door, Way::Door, Way::Curtain], rng);
    let maybe_loot = |rng: &mut Rng| if rng.u8(..5) < LOOT_IN_FIVE { Treasure::Loot } else { Treasure::None };

    let mut last = 0;
    for (index, &difficulty) in way_in.iter().enumerate() {
        let way = if index > 0 && rng.bool() {
            Way::Portcullis
        } else if index > 0 {
            plain(rng)
        } else {
            Way::Door
        };
        last = add(
            if index == 0 { FRONT } else { private },
            difficulty,
            maybe_loot(rng),
            (last, way),
            true,
            rng,
        );
    }
    let antechamber = last;
    let vault_styles = if out_of_reach == Some(Treasure::Prize) { SHOWROOMS } else { private };
    last = add(vault_styles, vault, Treasure::Prize, (last, Way::Locked), true, rng);
    for (index, &difficulty) in way_out.iter().enumerate() {
        let way = if index == 0 { Way::Escape } else { Way::Door };
        last = add(BELOW_STAIRS, difficulty, maybe_loot(rng), (last, way), true, rng);
    }
    let way_out = match way_out {
        [] => WayOut::Loop(Link { stages: [last, 0], ways: [Way::Escape; 2] }),
        _ if rng.bool() => WayOut::BackDoor(last),
        _ => WayOut::Loop(Link { stages: [last, 0], ways: [Way::Door, Way::Escape] }),
    };

    // No key lies near its lock: the wing leaves from any room before the antechamber.
    let fork = rng.u32(..antechamber as u32) as usize;
    let holds = if lock == Lock::Hidden { Treasure::Loot } else { Treasure::Opener };
    let wing = add(WING, wing, holds, (fork, Way::Door), true, rng);
    let shortcut = Link { stages: [wing, antechamber], ways: [Way::Secret; 2] };
    let mut order = Vec::from_iter((1..=fork).chain([wing]).chain(fork + 1..=last));
    let hiding_place = rng.u32(..order.len() as u32) as usize;
    let closet = add(&["closet"], 1, Treasure::SideJob, (order[hiding_place], Way::Secret), false, rng);
    order.insert(hiding_place + 1, closet);
    Heist { stages, order, lock, way_out, shortcut }
}
