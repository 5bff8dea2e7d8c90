//! What is left to do in a heist, where each thing can be done from, and which to try first.

use super::Wish;
use super::field::{Field, LOCKED_DOOR_TOLL};
use crate::geom::{Cell, Vec2, cell_of, cells_between, centre_of};
use crate::level::{Exit, Level, SwitchTarget};
use crate::sim::{Item, Outcome, Sim, Traits, Whereabouts};

/// What fetching costs, against a walk in tiles: so much a throw, and so much a tile thrown.
const THROW_COST: (f32, f32) = (3.0, 0.8);
/// Taking what is far from the exit first saves walking back.
const FAR_FROM_EXIT_BONUS: f32 = 0.4;
/// An exit that only touches a cell's edge is not in that cell.
const EXIT_INSET: f32 = 0.01;
/// These only order the errands: each is dearer than any walk.
const LATER: f32 = 2_000.0;
const ONLY_IF_STUCK: f32 = 5_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Take(Item),
    /// Trip this switch, to open this locked door.
    Open {
        switch: usize,
        door: usize,
    },
    Leave,
}

/// A cell from which an errand can be done.
#[derive(Clone, Copy)]
pub struct Approach {
    pub cell: Cell,
    pub cost: f32,
    pub by_throw: bool,
}

impl Errand {
    /// Everything that may count toward this wish, in a fixed order, without the exit.
    pub fn all(level: &Level, wish: Wish) -> Vec<Self> {
        let loot =
            (0..level.loot.len()).filter(|&loot| wish.all_loot || level.loot[loot].prize).map(Item::Loot);
        let opens_a_door =
            |&key: &usize| level.doors.iter().any(|door| door.key.as_ref() == Some(&level.keys[key].name));
        let keys = (0..level.keys.len()).filter(opens_a_door).map(Item::Key);
        let switches = level.switches.iter().enumerate().filter_map(|(switch, placed)| match placed.target {
            Some(SwitchTarget::Door(door)) if level.doors[door].key.is_some() => {
                Some(Self::Open { switch, door })
            }
            _ => None,
        });
        loot.chain(keys).map(Self::Take).chain(switches).collect()
    }

    pub fn is_done(self, sim: &Sim) -> bool {
        match self {
            Self::Take(item) => sim.state().whereabouts(item) == Whereabouts::Taken,
            Self::Open { door, .. } => sim.state().door_open[door],
            Self::Leave => sim.outcome() == Outcome::Escaped,
        }
    }

    /// No win without it.
    pub fn is_required(self) -> bool {
        matches!(self, Self::Take(Item::Loot(_)) | Self::Leave)
    }

    /// The point to make for from here.
    pub fn aim(self, level: &Level, from: Vec2) -> Vec2 {
        match self {
            Self::Take(item) => item.pos(level),
            Self::Open { switch, .. } => level.switches[switch].pos,
            Self::Leave => {
                let gap = |area: &crate::geom::Area| {
                    from.distance_squared(from.clamp(area.min, area.max)).to_bits()
                };
                level.exits.iter().map(|exit| exit.area).min_by_key(gap).map_or(from, |area| area.centre())
            }
        }
    }

    pub fn describe(self, level: &Level) -> String {
        match self {
            Self::Take(Item::Loot(loot)) if level.loot[loot].prize => {
                format!("the prize (object {})", level.loot[loot].id)
            }
            Self::Take(Item::Loot(loot)) => format!("the loot (object {})", level.loot[loot].id),
            Self::Take(Item::Key(key)) => format!("the key (object {})", level.keys[key].id),
            Self::Open { switch, .. } => format!("the switch (object {})", level.switches[switch].id),
            Self::Leave => "the exit".to_owned(),
        }
    }

    pub fn approaches(self, sim: &Sim, wish: Wish) -> Vec<Approach> {
        let (level, tuning, query) = (sim.level(), sim.tuning(), sim.query());
        let walkable = |cell: &Cell| !level.tile(*cell).stops_walkers();
        let (reach, can_throw) = match self {
            Self::Take(Item::Loot(loot)) => (tuning.take_reach, level.loot[loot].small),
            Self::Take(Item::Key(_)) => (tuning.take_reach, true),
            Self::Open { .. } => (tuning.use_reach, true),
            Self::Leave => {
                // Exits may overlap, and each cell counts once.
                let mut inside = level.tiles.map(|_| false);
                let (first, last) = (inside.origin(), inside.origin() + inside.size() - 1);
                for Exit { area, .. } in &level.exits {
                    let (min, max) = (area.min + EXIT_INSET, area.max - EXIT_INSET);
                    let cells = cells_between(cell_of(min).max(first), cell_of(max.max(min)).min(last));
                    cells.for_each(|cell| inside.set(cell, true));
                }
                let cells = inside.cells().filter(|&cell| inside.get(cell) == Some(true)).filter(walkable);
                return cells.map(|cell| Approach { cell, cost: 0.0, by_throw: false }).collect();
            }
        };
        let aim = self.aim(level, Vec2::ZERO);
        let can_throw = can_throw && !wish.no_throw;
        let span = if can_throw {
            Vec2::new(tuning.throw_reach_across, tuning.throw_reach_down)
        } else {
            Vec2::ZERO
        };
        let span = span.max(Vec2::splat(reach + 1.0));
        let approach = |cell: Cell| {
            let (centre, inset) = (centre_of(cell), 0.5 - tuning.body_radius);
            if query.within_reach(aim.clamp(centre - inset, centre + inset), reach, aim) {
                return Some(Approach { cell, cost: centre.distance(aim), by_throw: false });
            }
            let in_line = can_throw
                && query.level_data.throw_target(centre, aim) == aim
                && query.flight_hit(centre, aim).is_none();
            in_line.then(|| Approach {
                cell,
                cost: THROW_COST.0 + THROW_COST.1 * centre.distance(aim),
                by_throw: true,
            })
        };
        cells_between(cell_of(aim - span), cell_of(aim + span))
            .filter(walkable)
            .filter_map(approach)
            .collect()
    }

    /// What is left to do from this state, the likeliest first. Some may be out of reach.
    pub fn ranked(sim: &Sim, wish: Wish) -> Vec<Self> {
        let level = sim.level();
        let from_here = Field::new(sim.query(), [(cell_of(sim.burglar().pos), 0.0)], |_| 0.0);
        let mut left: Vec<Self> =
            Self::all(level, wish).into_iter().filter(|errand| !errand.is_done(sim)).collect();
        if !left.iter().any(|errand| errand.is_required()) {
            left.push(Self::Leave);
        }
        let walk = |errand: Self| {
            let costs =
                errand.approaches(sim, wish).into_iter().map(|way| from_here.distance(way.cell) + way.cost);
            costs.fold(f32::INFINITY, f32::min)
        };
        let mut costed: Vec<(f32, Self)> = left.into_iter().map(|errand| (walk(errand), errand)).collect();
        let locked_out =
            costed.iter().any(|(cost, errand)| errand.is_required() && *cost >= LOCKED_DOOR_TOLL);
        let has_hunter = level.guards.iter().any(|guard| Traits::of(guard.role).hunts);

        for (cost, errand) in &mut costed {
            let aim = errand.aim(level, level.start);
            *cost -= FAR_FROM_EXIT_BONUS * aim.distance(Self::Leave.aim(level, aim));
            *cost += match *errand {
                // What slows him down or rouses the house comes last.
                Self::Take(Item::Loot(loot))
                    if level.loot[loot].heavy || level.loot[loot].prize && has_hunter =>
                {
                    LATER
                }
                _ if !errand.is_required() && !locked_out => ONLY_IF_STUCK,
                _ => 0.0,
            };
        }
        costed.sort_by(|a, b| a.0.total_cmp(&b.0));
        // What lies behind a lock is tried only when nothing else is left.
        let open = costed.iter().take_while(|(cost, _)| *cost < LOCKED_DOOR_TOLL * 0.9).count();
        costed.into_iter().take(open.max(1)).map(|(_, errand)| errand).collect()
    }
}
